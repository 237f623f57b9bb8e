#include "math/mesh/file_reader.hpp"

#include <charconv>

#include "core/base/strings.hpp"
#include "core/base/work.hpp"
#include "core/number/decimal.hpp"

namespace showwork {
namespace {

// These also pay for the memory that is used.
constexpr std::size_t steps_per_word = 6;
constexpr std::size_t steps_per_vertex = 50;

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(text.size(), line.size() + 1));
  return line;
}

/// Removes the first word of `text`, and returns it; it is empty if there is none.
std::string_view take_word(std::string_view& text) {
  const auto ends_word = [](char c) { return is_space(c); };  // Unlike a pointer, it is inlined.
  const auto* first = std::ranges::find_if_not(text, ends_word);
  const auto* last = std::find_if(first, text.end(), ends_word);
  text = {last, text.end()};
  return {first, last};
}

}  // namespace

MeshFileReader::Words MeshFileReader::next_line() {
  words_.clear();
  for (bool continued = false; !rest_.empty() && (continued || words_.empty());) {
    std::string_view line = take_line(rest_);
    line = trim(line.substr(0, line.find('#')));
    continued = line.ends_with('\\');
    if (continued) line.remove_suffix(1);
    for (auto word = take_word(line); !word.empty(); word = take_word(line)) {
      spend(steps_per_word);
      words_.push_back(word);
    }
  }
  return words_;
}

std::optional<std::int64_t> MeshFileReader::to_integer(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), value);
  if (word.empty() || end != word.end()) return std::nullopt;
  if (error == std::errc()) return value;
  constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
  return word.starts_with('-') ? -largest : largest;
}

Rational MeshFileReader::read_coordinate(std::string_view word) const {
  try {
    return read_decimal(word).value();
  } catch (const Error& error) {
    fail(word, fmt::format("{}; write a coordinate such as -1.5 or 2e-3", error.what()));
  }
}

void MeshFileReader::add_vertex(Words numbers) {
  spend(steps_per_vertex);
  const std::size_t dimension = std::min<std::size_t>(numbers.size(), 3);
  Rational x = read_coordinate(numbers[0]);
  if (dimension == 1) fail(numbers[0], "this vertex has 1 coordinate; give it x, y and z");
  if (vertex_count() == 0) dimension_ = dimension;
  if (dimension != dimension_) {
    fail(numbers[0], fmt::format("this vertex has {} coordinates and the first has {}; give every "
                                 "vertex the same number",
                                 dimension, dimension_));
  }
  listing_.vertices.names.add(std::to_string(first_name_ + vertex_count()));
  listing_.vertices.points.add({std::move(x), read_coordinate(numbers[1])});
  if (dimension == 3) listing_.heights.add(read_coordinate(numbers[2]));
}

void MeshFileReader::add_face(std::span<const Vertex> corners, std::string_view place) {
  listing_.faces.add(corners);
  face_offsets_.push_back(static_cast<std::uint32_t>(source_.offset_of(place)));
}

BuiltMesh MeshFileReader::build(MeshOptions options) && {
  if (face_offsets_.empty()) {
    fail(source_.text, "this file lists no faces; a mesh needs at least one");
  }
  try {
    return build_mesh(std::move(listing_), options);
  } catch (const MeshError& error) {
    throw LocatedError(source_, face_offsets_[error.item()], error.what());
  }
}

void MeshFileReader::fail(std::string_view place, std::string_view message) const {
  throw LocatedError(source_, source_.offset_of(place), message);
}

}  // namespace showwork
