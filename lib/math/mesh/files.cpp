// Meshes in OFF and OBJ files.

#include <charconv>

#include "core/number/parse.hpp"
#include "math/mesh/build.hpp"

namespace showwork {
namespace {

using Words = std::span<const std::string_view>;

/// The value of a word that is a whole number. One that is too large to hold is clamped.
std::optional<std::int64_t> integer_in(std::string_view word) {
  take_leading(word, "+");
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
  if (word.empty() || end != word.data() + word.size()) return std::nullopt;
  if (error == std::errc()) return value;
  return (word.starts_with('-') ? -1 : 1) * std::numeric_limits<std::int64_t>::max();
}

/// What the two formats have in common: lines of words in, a mesh out. Every word is a view into
/// the source, so an error can show its place.
class MeshFile {
 public:
  explicit MeshFile(const Source& source) : source_(source), rest_(source.text) {}

 protected:
  /// The next line that has words, or none at the end. `#` begins a comment, and a backslash at the
  /// end of a line joins the next line to it. Each call replaces the words of the previous call.
  Words next_line() {
    words_.clear();
    for (bool continued = false; !rest_.empty() && (continued || words_.empty());) {
      std::string_view line = take_bytes(rest_, rest_.find('\n'));
      take_bytes(rest_, 1);
      line = trim(line.substr(0, line.find('#')));
      continued = line.ends_with('\\');
      if (continued) line.remove_suffix(1);
      while (!line.empty()) {
        spend(steps_per_word);
        words_.push_back(take_run(line, [](char c) { return !is_space(c); }));
        take_run(line, [](char c) { return is_space(c); });
      }
    }
    return words_;
  }

  /// `numbers` begins with two or three coordinates; any more are not read.
  void add_vertex(std::size_t name, Words numbers) {
    spend(steps_per_vertex);
    const std::size_t dimension = std::min<std::size_t>(numbers.size(), 3);
    Rational x = read_coordinate(numbers[0]);
    if (dimension == 1) fail(numbers[0], "this vertex has 1 coordinate; give it x, y and z");
    const std::size_t usual = listing_.heights.empty() ? 2 : 3;
    if (vertex_count() > 0 && dimension != usual) {
      fail(numbers[0],
           "this vertex has {} coordinates and the first has {}; give every vertex the same number",
           dimension, usual);
    }
    listing_.vertices.names.add(std::to_string(name));
    listing_.vertices.points.add({std::move(x), read_coordinate(numbers[1])});
    if (dimension == 3) listing_.heights.add(read_coordinate(numbers[2]));
  }

  template <class ReadCorner>
  void add_face(std::string_view place, Words corners, ReadCorner read_corner) {
    corners_.clear();
    for (const std::string_view word : corners) corners_.push_back(read_corner(word));
    listing_.faces.add(corners_);
    face_offsets_.push_back(static_cast<std::uint32_t>(source_.offset_of(place)));
  }

  std::size_t vertex_count() const { return listing_.vertices.names.size(); }
  std::string_view start() const { return source_.text; }

  BuiltMesh build(MeshOptions options) {
    if (face_offsets_.empty()) fail(start(), "this file lists no faces; a mesh needs at least one");
    try {
      return build_mesh(std::move(listing_), options);
    } catch (const MeshError& error) {
      throw LocatedError(source_, face_offsets_[error.item()], error.what());
    }
  }

  template <class... Args>
  [[noreturn]] void fail(std::string_view place, fmt::format_string<Args...> pattern,
                         Args&&... args) const {
    source_.fail(source_.offset_of(place), pattern, std::forward<Args>(args)...);
  }

 private:
  // These also pay for the memory that is used.
  static constexpr std::size_t steps_per_word = 6;
  static constexpr std::size_t steps_per_vertex = 50;

  Rational read_coordinate(std::string_view word) const {
    try {
      return read_decimal(word).value();
    } catch (const Error& error) {
      fail(word, "{}; write a coordinate such as -1.5 or 2e-3", error.what());
    }
  }

  const Source& source_;
  std::string_view rest_;
  std::vector<std::string_view> words_;
  std::vector<Vertex> corners_;
  MeshListing listing_;
  std::vector<std::uint32_t> face_offsets_;
};

class OffFile : MeshFile {
 public:
  using MeshFile::MeshFile;

  BuiltMesh read(MeshOptions options) && {
    read_header();
    for (std::size_t i = 0; i < vertices_.value; ++i) {
      const Words line = declared_line(vertices_, i, "vertex", "vertices");
      add_vertex(i, line.first(std::min(line.size(), dimension_)));
    }
    for (std::size_t i = 0; i < faces_.value; ++i) {
      read_face(declared_line(faces_, i, "face", "faces"));
    }
    // Some programs list the edges last. Anything else could be a face that the count leaves out.
    Words line = next_line();
    for (std::size_t i = 0; i < edges_.value && line.size() == 2; ++i) line = next_line();
    if (line.empty()) return build(options);
    fail(line[0],
         "the header declares {}, but the file has more lines; correct the count, or remove the "
         "rest",
         counted(faces_.value, "face"));
  }

 private:
  /// A number in the header.
  struct Count {
    std::size_t value = 0;
    std::string_view place;
  };

  /// The keyword may be missing, and the numbers may follow it on its line or on later ones.
  void read_header() {
    Words line = next_line();
    if (line.empty()) fail(start(), "this file is empty; an OFF file begins with \"OFF\"");
    std::vector<std::string_view> numbers(line.begin(), line.end());
    // Qhull writes the dimension alone in place of a keyword.
    const bool has_dimension = integer_in(line[0]) ? line.size() == 1 : take_keyword(numbers);
    const std::size_t first = has_dimension ? 1 : 0;
    if (!numbers.empty() && fold_case(numbers[0]) == "binary") {
      fail(numbers[0], "this is binary OFF; export the mesh as text");
    }
    while (numbers.size() < first + 2) {
      line = next_line();
      if (line.empty()) fail(start(), "the file ends before the counts of vertices and faces");
      append(numbers, line);
    }
    if (has_dimension) dimension_ = read_count(numbers[0]).value;
    if (dimension_ != 2 && dimension_ != 3) fail(numbers[0], "the dimension must be 2 or 3");
    vertices_ = read_count(numbers[first]);
    faces_ = read_count(numbers[first + 1]);
    if (numbers.size() > first + 2) edges_ = read_count(numbers[first + 2]);
    if (numbers.size() > first + 3) {
      fail(numbers[first + 3], "expected the end of the header; give each vertex its own line");
    }
  }

  /// Removes `[ST][C][N][n]OFF` from the words, and says whether it has the n that announces a
  /// dimension. A count may be stuck to it, as in "OFF8 6 0".
  bool take_keyword(std::vector<std::string_view>& words) const {
    const std::string_view word = words[0];
    const auto found = std::ranges::search(word, std::string_view("off"), {}, to_lower);
    const std::string_view flags(word.begin(), found.begin());
    if (found.empty() || flags.find_first_not_of("STCN4stcn") != nowhere) {
      fail(word, "expected \"OFF\", not {}; is this an OFF file?", in_quotes(word));
    }
    if (has(flags, '4')) {
      fail(word, "these vertices have four coordinates; export the mesh as plain OFF");
    }
    words[0] = {found.end(), word.end()};
    if (words[0].empty()) words.erase(words.begin());
    return flags.ends_with('n') && found.front() == 'O';
  }

  Count read_count(std::string_view word) const {
    const std::int64_t value = integer_in(word).value_or(-1);
    if (value >= 0) return {static_cast<std::size_t>(value), word};
    fail(word,
         "expected a count, not {}; the header gives the numbers of vertices, faces and edges",
         in_quotes(word));
  }

  /// No memory is reserved for the header's counts, so a huge false count costs nothing.
  Words declared_line(const Count& count, std::size_t done, std::string_view singular,
                      std::string_view plural) {
    if (const Words line = next_line(); !line.empty()) return line;
    fail(count.place,
         "the header declares {}, but the file ends after {}; correct the count, or export the "
         "mesh again",
         counted(count.value, singular, plural), grouped(done));
  }

  void read_face(Words line) {
    constexpr std::size_t colour_words = 4;
    const std::size_t count = std::max<std::int64_t>(integer_in(line[0]).value_or(0), 0);
    if (count < 3) {
      fail(line[0],
           "expected a face's number of corners, 3 or more, not {}; check this line and the "
           "header's count of vertices",
           in_quotes(line[0]));
    }
    const Words rest = line.subspan(1);
    if (rest.size() < count || rest.size() > count + colour_words) {
      fail(line[0],
           "this face declares {} but lists {}; give each face a line of its own: the count, then "
           "the corners",
           counted(count, "corner"), grouped(rest.size()));
    }
    add_face(line[0], rest.first(count), [&](std::string_view word) {
      const std::int64_t index = integer_in(word).value_or(-1);
      if (index >= 0 && std::cmp_less(index, vertices_.value)) return Vertex(index);
      fail(word, "no vertex has the index {}; the file has {}, counted from 0", in_quotes(word),
           counted(vertices_.value, "vertex", "vertices"));
    });
  }

  std::size_t dimension_ = 3;
  Count vertices_;
  Count faces_;
  Count edges_;
};

class ObjFile : MeshFile {
 public:
  using MeshFile::MeshFile;

  BuiltMesh read(MeshOptions options) && {
    for (Words line = next_line(); !line.empty(); line = next_line()) {
      read_statement(line[0], line.subspan(1));
    }
    if (std::cmp_greater(highest_index_, vertex_count())) refuse_corner(highest_place_);
    return build(options);
  }

 private:
  /// Textures, normals, groups, materials, loose lines and curves: none of them changes the faces.
  static constexpr std::string_view ignored_statements =
      "vt vn vp vc vw g o s mg usemtl mtllib usemap maplib l p lod bevel c_interp d_interp "
      "shadow_obj trace_obj ctech stech cstype deg bmat step curv curv2 surf parm trim hole scrv "
      "sp con end";

  void read_statement(std::string_view keyword, Words rest) {
    const std::string word = fold_case(keyword);
    if (word == "v") {
      if (rest.empty()) fail(keyword, "this vertex has no coordinates; give it x, y and z");
      add_vertex(vertex_count() + 1, rest);
    } else if (word == "f" || word == "fo") {
      add_face(keyword, rest, [&](std::string_view corner) { return read_corner(corner); });
    } else if (!is_ascii(keyword) || !is_word_in(word, ignored_statements)) {
      fail(keyword,
           R"({} is not an OBJ statement; begin a vertex with "v", a face with "f" and a )"
           R"(comment with "#")",
           in_quotes(keyword));
    }
  }

  /// `v`, `v/vt`, `v//vn` or `v/vt/vn`. A negative index counts back from the latest vertex; a
  /// positive one may refer to a vertex that comes later.
  Vertex read_corner(std::string_view word) {
    const std::string_view digits = word.substr(0, word.find('/'));
    const std::int64_t index = integer_in(digits).value_or(0);
    const std::int64_t position =
        index < 0 ? static_cast<std::int64_t>(vertex_count()) + index : index - 1;
    if (position < 0) refuse_corner(digits);
    if (index > highest_index_) {
      highest_index_ = index;
      highest_place_ = digits;
    }
    return Vertex(position);
  }

  [[noreturn]] void refuse_corner(std::string_view word) const {
    fail(word,
         "no vertex has the index {}; OBJ counts from 1, or back from -1, and the file has {} so "
         "far",
         in_quotes(word), counted(vertex_count(), "vertex", "vertices"));
  }

  std::int64_t highest_index_ = 0;
  std::string_view highest_place_;
};

}  // namespace

BuiltMesh read_off(const Source& source, MeshOptions options) {
  return OffFile(source).read(options);
}

BuiltMesh read_obj(const Source& source, MeshOptions options) {
  return ObjFile(source).read(options);
}

}  // namespace showwork
