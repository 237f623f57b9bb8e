// The ways that students write a quaternion or a vector.

#include <algorithm>
#include <span>

#include "core/base/strings.hpp"
#include "kinds/animation/quaternion/kind.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork::quaternion {
namespace {

/// The sides of `a = b ≈ c`. A ≈ that follows a sign belongs to its number.
Pieces sides_of(std::string_view text) {
  Pieces sides;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); at = skip_unit(text, at)) {
    if (text[at] != '=' && text[at] != '~') continue;
    const std::string_view side = trim(text.substr(start, at - start));
    if (side.empty() || std::string_view("+-,;").find(side.back()) != nowhere) continue;
    sides.push_back(side);
    start = at + 1;
  }
  sides.push_back(trim(text.substr(start)));
  return sides;
}

/// In the usual notation of `shape`, or else as a quaternion.
Vector read_side(std::string_view side, const Shape& shape, const Lexicon& lexicon) {
  // A vector of one number is more likely a sum, or a scalar.
  const auto usual = attempt([&] { return read_value(side, shape, lexicon).vector(); });
  if (usual && usual->size() > 1) return *usual;
  try {
    return parse_quaternion(side);
  } catch (const Error& error) {
    throw Misreading(side, error.what());
  }
}

/// `s=1, x=2, y=0, z=0`, in any order, with `w` for `s`; or the last three alone.
std::optional<Vector> read_named(std::string_view text) {
  const Pieces pieces = split_loose(inside_brackets(text).value_or(text), ",;\n");
  if (pieces.size() != 3 && pieces.size() != 4) return std::nullopt;
  const std::string_view names = std::string_view("sxyz").substr(4 - pieces.size());
  Vector result = Vector::zero(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto piece = std::ranges::find_if(pieces, [&](std::string_view one) {
      const std::string_view name = first_word(one);
      return name == names.substr(i, 1) || (name == "w" && names[i] == 's');
    });
    if (piece == pieces.end()) return std::nullopt;
    result[i] = read_number(*piece);
  }
  return result;
}

}  // namespace

bool are_close(const Vector& a, const Vector& b) {
  constexpr int parts = 50;  // They may differ by one part in so many.
  return a.size() != b.size() ||
         squared_length(parts * (a - b)) <= std::max<Number>(squared_length(a), 1);
}

OwnReader answer_reader(Shape shape) {
  return [shape = std::move(shape)](std::string_view text,
                                    const Lexicon& lexicon) -> std::optional<Value> {
    if (says_nothing(text)) return std::nullopt;
    if (const auto named = read_named(text)) return *named;
    const Pieces sides = sides_of(text);
    Vector last = read_side(sides.back(), shape, lexicon);
    for (const std::string_view side : std::span(sides).first(sides.size() - 1)) {
      if (find_loose(side, ",;") != nowhere) {
        throw Misreading(side, "name each part once, as in s=1, x=2, y=0, z=0, or name none");
      }
      const auto earlier = attempt([&] { return read_side(side, shape, lexicon); });
      if (earlier && !are_close(*earlier, last)) {
        throw Misreading(sides.back(),
                         in_quotes(sides.back()) + " is not equal to what stands before it");
      }
    }
    return last;
  };
}

}  // namespace showwork::quaternion
