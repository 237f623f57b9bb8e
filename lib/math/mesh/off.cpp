

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "math/mesh/file_reader.hpp"
#include "math/mesh/files.hpp"

namespace showwork {
namespace {

using Words = MeshFileReader::Words;

/// A number in the header.
struct Count {
  std::size_t value = 0;
  std::string_view place;
};

class OffReader {
 public:
  explicit OffReader(const Source& source) : file_(source, 0), start_(source.text) {}

  BuiltMesh read(MeshOptions options) && {
    read_header();
    for (std::size_t i = 0; i < vertices_.value; ++i) {
      const Words line = declared_line(vertices_, i, "vertex", "vertices");
      file_.add_vertex(line.first(std::min(line.size(), dimension_)));
    }
    for (std::size_t i = 0; i < faces_.value; ++i) {
      read_face(declared_line(faces_, i, "face", "faces"));
    }
    check_end();
    return std::move(file_).build(options);
  }

 private:
  /// The keyword may be missing, and the numbers may follow it on its line or on later ones.
  void read_header() {
    Words line = file_.next_line();
    if (line.empty()) file_.fail(start_, "this file is empty; an OFF file begins with \"OFF\"");
    std::vector<std::string_view> numbers(line.begin(), line.end());
    // Qhull writes the dimension alone in place of a keyword.
    const bool has_dimension =
        MeshFileReader::to_integer(line[0]) ? line.size() == 1 : take_keyword(numbers);
    const std::size_t first = has_dimension ? 1 : 0;
    if (!numbers.empty() && fold_case(numbers[0]) == "binary") {
      file_.fail(numbers[0], "this is binary OFF; export the mesh as text");
    }
    while (numbers.size() < first + 2) {
      line = file_.next_line();
      if (line.empty()) file_.fail(start_, "the file ends before the counts of vertices and faces");
      numbers.insert(numbers.end(), line.begin(), line.end());
    }
    if (has_dimension) dimension_ = read_count(numbers[0]).value;
    if (dimension_ != 2 && dimension_ != 3) file_.fail(numbers[0], "the dimension must be 2 or 3");
    vertices_ = read_count(numbers[first]);
    faces_ = read_count(numbers[first + 1]);
    if (numbers.size() > first + 2) edges_ = read_count(numbers[first + 2]);
    if (numbers.size() > first + 3) {
      file_.fail(numbers[first + 3],
                 "expected the end of the header; give each vertex its own line");
    }
  }

  /// Removes `[ST][C][N][n]OFF` from the words, and says whether it has the n that announces a
  /// dimension. A count may be stuck to it, as in "OFF8 6 0".
  bool take_keyword(std::vector<std::string_view>& words) const {
    constexpr std::string_view off = "off";
    const std::string_view word = words[0];
    const auto found = std::ranges::search(word, off, {}, to_lower);
    const std::string_view flags(word.begin(), found.begin());
    if (found.empty() || flags.find_first_not_of("STCN4stcn") != std::string_view::npos) {
      file_.fail(word,
                 fmt::format("expected \"OFF\", not {}; is this an OFF file?", in_quotes(word)));
    }
    if (flags.find('4') != std::string_view::npos) {
      file_.fail(word, "these vertices have four coordinates; export the mesh as plain OFF");
    }
    words[0] = {found.end(), word.end()};
    if (words[0].empty()) words.erase(words.begin());
    return flags.ends_with('n') && found.front() == 'O';
  }

  Count read_count(std::string_view word) const {
    const auto value = MeshFileReader::to_integer(word);
    if (!value || *value < 0) {
      file_.fail(word, fmt::format("expected a count, not {}; the header gives the numbers of "
                                   "vertices, faces and edges",
                                   in_quotes(word)));
    }
    return {static_cast<std::size_t>(*value), word};
  }

  /// No memory is reserved for the header's counts, so a huge false count costs nothing.
  Words declared_line(const Count& count, std::size_t done, std::string_view singular,
                      std::string_view plural) {
    const Words line = file_.next_line();
    if (!line.empty()) return line;
    file_.fail(count.place,
               fmt::format("the header declares {}, but the file ends after {}; correct "
                           "the count, or export the mesh again",
                           counted(count.value, singular, plural), grouped(done)));
  }

  void read_face(Words line) {
    constexpr std::size_t colour_words = 4;
    const auto size = MeshFileReader::to_integer(line[0]);
    if (!size || *size < 3) {
      file_.fail(line[0], fmt::format("expected a face's number of corners, 3 or more, not {}; "
                                      "check this line and the header's count of vertices",
                                      in_quotes(line[0])));
    }
    const auto count = static_cast<std::size_t>(*size);
    const Words rest = line.subspan(1);
    if (rest.size() < count || rest.size() > count + colour_words) {
      file_.fail(line[0], fmt::format("this face declares {} but lists {}; give each face a line "
                                      "of its own: the count, then the corners",
                                      counted(count, "corner"), grouped(rest.size())));
    }
    corners_.clear();
    for (const std::string_view word : rest.first(count)) corners_.push_back(read_corner(word));
    file_.add_face(corners_, line[0]);
  }

  Vertex read_corner(std::string_view word) const {
    const auto index = MeshFileReader::to_integer(word);
    if (index && *index >= 0 && std::cmp_less(*index, vertices_.value)) return Vertex(*index);
    file_.fail(word, fmt::format("no vertex has the index {}; the file has {}, counted from 0",
                                 in_quotes(word), counted(vertices_.value, "vertex", "vertices")));
  }

  /// Some programs list the edges last. Anything else could be a face that the count leaves out.
  void check_end() {
    Words line = file_.next_line();
    for (std::size_t i = 0; i < edges_.value && line.size() == 2; ++i) line = file_.next_line();
    if (line.empty()) return;
    file_.fail(
        line[0],
        fmt::format("the header declares {}, but the file has more lines; correct the count, "
                    "or remove the rest",
                    counted(faces_.value, "face")));
  }

  MeshFileReader file_;
  std::string_view start_;
  std::size_t dimension_ = 3;
  Count vertices_;
  Count faces_;
  Count edges_;
  std::vector<Vertex> corners_;
};

}  // namespace

BuiltMesh read_off(const Source& source, MeshOptions options) {
  return OffReader(source).read(options);
}

}  // namespace showwork
