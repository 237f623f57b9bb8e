#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "math/mesh/build.hpp"
#include "math/mesh/limits.hpp"
#include "math/mesh/listing.hpp"

namespace showwork {

/// What reading OFF and reading OBJ have in common: lines of words in, a mesh out. Every word is a
/// view into the source, and so knows its place. Coordinates are checked as they come, and computed
/// only at the end, so that a file past a limit is refused soon.
class MeshFileReader {
 public:
  using Words = std::span<const std::string_view>;

  /// `first_name` is the number by which the format calls its first vertex.
  MeshFileReader(const Source& source, std::size_t first_name, const MeshLimits& limits)
      : source_(source), rest_(source.text), first_name_(first_name), tally_(limits) {}

  /// The next line that has words, or none at the end. `#` begins a comment, and a backslash at the
  /// end of a line joins the next line to it. Each call replaces the words of the last.
  Words next_line();

  /// The value of a word that is a whole number. One that is too large to hold is clamped.
  static std::optional<std::int64_t> to_integer(std::string_view word);

  /// `numbers` begins with two or three coordinates; any more are not read.
  void add_vertex(Words numbers);
  void add_face(std::span<const Vertex> corners, std::string_view place);
  std::size_t vertex_count() const { return tally_.vertices(); }

  BuiltMesh build() &&;

  [[noreturn]] void fail(std::string_view place, std::string_view message) const;

 private:
  /// Half the size of a view, which matters in a file of millions.
  struct Extent {
    std::uint32_t offset;
    std::uint32_t size;
  };

  void add_coordinate(std::string_view word);
  void list_vertices();

  const Source& source_;
  std::string_view rest_;
  std::vector<std::string_view> words_;

  std::size_t first_name_;
  VertexTally tally_;
  std::size_t dimension_ = 0;
  std::deque<Extent> coordinates_;
  MeshListing listing_;
  std::deque<std::uint32_t> face_offsets_;
};

}  // namespace showwork
