#include "sheet/read_worked_vector.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "geometry/linear.hpp"
#include "sheet/equations.hpp"
#include "sheet/read_list.hpp"
#include "sheet/read_number.hpp"
#include "sheet/scan.hpp"

namespace showwork {
namespace {

/// The first brackets with a comma in them.
std::optional<std::string_view> find_coordinates(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at = skip_unit(text, at)) {
    const std::string_view unit = text.substr(at, skip_unit(text, at) - at);
    const auto inner = inside_brackets(unit);
    if (inner && find_loose(*inner, ",") != nowhere) return unit;
  }
  return std::nullopt;
}

Number factor_before(std::string_view text) {
  for (const std::string_view times : {"*", "·", "×"}) {
    if (text.ends_with(times)) return read_number(trim(text.substr(0, text.size() - times.size())));
  }
  if (text == "-" || text == "−") return -1;
  return text.empty() ? 1 : read_number(text);
}

Number factor_after(std::string_view text) {
  if (text.empty()) return 1;
  if (text.front() == '*') return read_number(trim(text.substr(1)));
  const Number divisor = text.front() == '/' ? read_number(trim(text.substr(1))) : 0;
  if (divisor == 0) throw Misreading(text, "this is not a factor");
  return 1 / divisor;
}

}  // namespace

std::optional<Value> read_worked_vector(std::string_view text, const Shape& shape,
                                        const Lexicon& lexicon) {
  const auto is_number = [](const Shape& item) {
    return item.form == Shape::Form::number && item.absent.empty();
  };
  if (shape.form != Shape::Form::tuple || !std::ranges::all_of(shape.members, is_number)) {
    return std::nullopt;
  }
  const std::string_view last = last_side(text);
  // Otherwise it is a list, such as `x = 1, y = 2`.
  if (find_loose(last, ",;\n") != nowhere) return std::nullopt;
  const auto coordinates = find_coordinates(last);
  if (!coordinates || *coordinates == last) return std::nullopt;

  const std::string_view head = before(*coordinates, last);
  const std::string_view tail = last.substr(head.size() + coordinates->size());
  return attempt([&] {
    const Number factor = factor_before(trim(head)) * factor_after(trim(tail));
    return Value(factor * Value(read_tuple(*coordinates, shape, lexicon)).vector());
  });
}

}  // namespace showwork
