

#include "core/base/strings.hpp"
#include "math/mesh/file_reader.hpp"
#include "math/mesh/files.hpp"

namespace showwork {
namespace {

using Words = MeshFileReader::Words;

/// Textures, normals, groups, materials, loose lines and curves: none of them changes the faces.
// clang-format off
constexpr auto ignored_statements = std::to_array<std::string_view>({
    "vt", "vn", "vp", "vc", "vw", "g", "o", "s", "mg", "usemtl", "mtllib", "usemap", "maplib",
    "l", "p", "lod", "bevel", "c_interp", "d_interp", "shadow_obj", "trace_obj", "ctech", "stech",
    "cstype", "deg", "bmat", "step", "curv", "curv2", "surf", "parm", "trim", "hole", "scrv", "sp",
    "con", "end",
});
// clang-format on

class ObjReader {
 public:
  explicit ObjReader(const Source& source) : file_(source, 1) {}

  BuiltMesh read(MeshOptions options) && {
    for (Words line = file_.next_line(); !line.empty(); line = file_.next_line()) {
      read_statement(line[0], line.subspan(1));
    }
    if (std::cmp_greater(highest_index_, file_.vertex_count())) refuse_corner(highest_place_);
    return std::move(file_).build(options);
  }

 private:
  void read_statement(std::string_view keyword, Words rest) {
    const auto is = [&](std::string_view known) {
      return std::ranges::equal(keyword, known, {}, to_lower);
    };
    if (is("v")) {
      if (rest.empty()) file_.fail(keyword, "this vertex has no coordinates; give it x, y and z");
      file_.add_vertex(rest);
    } else if (is("f") || is("fo")) {
      corners_.clear();
      for (const std::string_view word : rest) corners_.push_back(read_corner(word));
      file_.add_face(corners_, keyword);
    } else if (none_of(ignored_statements, is)) {
      file_.fail(keyword, fmt::format("{} is not an OBJ statement; begin a vertex with \"v\", a "
                                      "face with \"f\" and a comment with \"#\"",
                                      in_quotes(keyword)));
    }
  }

  /// `v`, `v/vt`, `v//vn` or `v/vt/vn`. A negative index counts back from the latest vertex; a
  /// positive one may refer to a vertex that comes later.
  Vertex read_corner(std::string_view word) {
    const std::string_view digits = word.substr(0, word.find('/'));
    const std::int64_t index = MeshFileReader::to_integer(digits).value_or(0);
    const std::int64_t position =
        index < 0 ? static_cast<std::int64_t>(file_.vertex_count()) + index : index - 1;
    if (position < 0) refuse_corner(digits);
    if (index > highest_index_) {
      highest_index_ = index;
      highest_place_ = digits;
    }
    return Vertex(position);
  }

  [[noreturn]] void refuse_corner(std::string_view word) const {
    file_.fail(word,
               fmt::format("no vertex has the index {}; OBJ counts from 1, or back from -1, "
                           "and the file has {} so far",
                           in_quotes(word), counted(file_.vertex_count(), "vertex", "vertices")));
  }

  MeshFileReader file_;
  std::vector<Vertex> corners_;
  std::int64_t highest_index_ = 0;
  std::string_view highest_place_;
};

}  // namespace

BuiltMesh read_obj(const Source& source, MeshOptions options) {
  return ObjReader(source).read(options);
}

}  // namespace showwork
