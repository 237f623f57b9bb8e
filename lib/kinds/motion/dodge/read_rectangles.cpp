// Rectangles as students write them.

#include <algorithm>
#include <array>

#include "core/base/strings.hpp"
#include "kinds/motion/dodge/kind.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/scan.hpp"

namespace showwork::dodge {
namespace {

/// One side of a rectangle, and the axis that it was said to lie along, if any.
struct Side {
  std::string_view axis;
  Interval interval;
};

bool is_axis(std::string_view word) { return word == "t" || word == "x"; }

/// With one spelling for each sign: `<` in an inequality, `>` in a range, and `;` between sides.
std::string in_plain_signs(std::string_view line) {
  // clang-format off
  constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"<=", "<"}, {"≤", "<"}, {"∈", "="}, {" in ", "="}, {" from ", "="}, {" to ", ">"},
      {"..", ">"}, {" and ", ";"}, {"×", ";"}, {"] x [", "];["}, {") x (", ");("}, {"]x[", "];["},
      {")x(", ");("},
  });
  // clang-format on
  std::string plain(line);
  std::ranges::transform(plain, plain.begin(), to_lower);
  for (const auto& [sign, replacement] : signs) plain = replace_all(plain, sign, replacement);
  return plain;
}

/// Without the bullet, `3.`, `3)`, `3:`, `m3:` or `missile 3:` before it.
std::string_view without_label(std::string_view line) {
  line = trim(line);
  const std::string_view marker = line.substr(0, line.find(' '));
  const std::string_view sign =
      marker.substr(std::min(marker.find_first_not_of("0123456789"), marker.size()));
  if (sign == "." || sign == ")" || marker == "-" || marker == "*") {
    line.remove_prefix(marker.size());
  }
  const std::size_t colon = find_loose(line, ":");
  if (colon == nowhere) return line;
  const std::string_view label = trim(line.substr(0, colon));
  const bool is_label =
      !label.empty() && is_digit(label.back()) && label.find_first_of("=<>,;") == nowhere;
  return is_label ? line.substr(colon + 1) : line;
}

std::optional<Side> read_side(std::string_view text) {
  if (const Pieces terms = split(text, '<'); terms.size() == 3 && is_axis(trim(terms[1]))) {
    return Side{trim(terms[1]), {read_number(trim(terms[0])), read_number(trim(terms[2]))}};
  }
  const std::string_view axis = is_axis(first_word(text)) ? first_word(text) : "";
  text = strip(text.substr(axis.size()), "=:");
  const Pieces ends = split_numbers(inside_brackets(text).value_or(text), 2);
  if (ends.size() != 2) return std::nullopt;
  return Side{axis, {read_number(ends[0]), read_number(ends[1])}};
}

/// They are parted by a comma, or else the first ends with its bracket.
Pieces sides_of(std::string_view text) {
  Pieces sides = split_loose(text, ",;");
  const std::size_t bracket = text.find_first_of(")]");
  if (sides.size() != 1 || bracket == nowhere) return sides;
  return {trim(text.substr(0, bracket + 1)), trim(text.substr(bracket + 1))};
}

/// Without their names, the side along t comes first.
std::optional<Rectangle> read_rectangle(std::string_view one, std::string_view other) {
  const auto side_in = [](std::string_view text) {
    return attempt([&] { return read_side(text); }).value_or(std::nullopt);
  };
  const std::optional<Side> first = side_in(one);
  const std::optional<Side> second = side_in(other);
  if (!first || !second) return std::nullopt;
  if (!first->axis.empty() && first->axis == second->axis) return std::nullopt;
  const bool is_x_first = first->axis == "x" || second->axis == "t";
  return is_x_first ? Rectangle{second->interval, first->interval}
                    : Rectangle{first->interval, second->interval};
}

}  // namespace

std::optional<Value> read_rectangles(std::string_view text, const Lexicon& /*lexicon*/) {
  std::vector<Rectangle> rectangles;
  for (const std::string_view line : split(text, '\n')) {
    const std::string plain = in_plain_signs(line);
    const Pieces sides = sides_of(without_label(plain));
    if (sides.size() % 2 != 0) return std::nullopt;
    for (std::size_t i = 0; i < sides.size(); i += 2) {
      const std::optional<Rectangle> rectangle = read_rectangle(sides[i], sides[i + 1]);
      if (!rectangle) return std::nullopt;
      rectangles.push_back(*rectangle);
    }
  }
  if (rectangles.empty()) return std::nullopt;
  return rectangles_value(rectangles);
}

}  // namespace showwork::dodge
