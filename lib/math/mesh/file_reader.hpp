#pragma once

#include "core/base/error.hpp"
#include "math/mesh/build.hpp"
#include "math/mesh/listing.hpp"

namespace showwork {

/// What reading OFF and reading OBJ have in common: lines of words in, a mesh out. Every word is a
/// view into the source, so an error can show its place.
class MeshFileReader {
 public:
  using Words = std::span<const std::string_view>;

  /// `first_name` is the index that the format gives to its first vertex.
  MeshFileReader(const Source& source, std::size_t first_name)
      : source_(source), rest_(source.text), first_name_(first_name) {}

  /// The next line that has words, or none at the end. `#` begins a comment, and a backslash at the
  /// end of a line joins the next line to it. Each call replaces the words of the previous call.
  Words next_line();

  /// The value of a word that is a whole number. One that is too large to hold is clamped.
  static std::optional<std::int64_t> to_integer(std::string_view word);

  /// `numbers` begins with two or three coordinates; any more are not read.
  void add_vertex(Words numbers);
  void add_face(std::span<const Vertex> corners, std::string_view place);
  std::size_t vertex_count() const { return listing_.vertices.names.size(); }

  BuiltMesh build(MeshOptions options) &&;

  [[noreturn]] void fail(std::string_view place, std::string_view message) const;

 private:
  Rational read_coordinate(std::string_view word) const;

  const Source& source_;
  std::string_view rest_;
  std::vector<std::string_view> words_;

  std::size_t first_name_;
  std::size_t dimension_ = 0;
  MeshListing listing_;
  std::vector<std::uint32_t> face_offsets_;
};

}  // namespace showwork
