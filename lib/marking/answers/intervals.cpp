#include "marking/answers/intervals.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "marking/answers/line_numbers.hpp"
#include "marking/answers/read_number.hpp"

namespace showwork {
namespace {

/// The numbers on either side of `joint`, which must appear in `text` exactly once.
std::optional<Pieces> numbers_around(std::string_view joint, std::string_view text) {
  const std::size_t at = text.find(joint);
  if (at == nowhere || at != text.rfind(joint)) return std::nullopt;
  Pieces ends{trim(text.substr(0, at)), trim(text.substr(at + joint.size()))};
  for (const std::string_view end : ends) {
    if (!attempt([&] { return read_number(end); })) return std::nullopt;
  }
  return ends;
}

}  // namespace

std::optional<Pieces> ends_of_range(std::string_view text) {
  if (text.find_first_of(",;=") != nowhere) return std::nullopt;
  const std::string opening = fold_case(first_word(text));
  if (opening == "between") return numbers_around(" and ", text.substr(opening.size()));
  if (opening == "from") text.remove_prefix(opening.size());
  // Three dots need a space after them: `0...5` may end at .5 or at 5.
  for (const std::string_view joint : {" to ", "... ", "..", " - ", "–"}) {
    if (auto ends = numbers_around(joint, text)) return ends;
  }
  // With anything but decimals around it, a bare hyphen is more likely a minus sign.
  return text.find_first_not_of("0123456789.-") == nowhere ? numbers_around("-", text)
                                                           : std::nullopt;
}

std::optional<Value> read_ranges(std::string_view text, const Shape& shape) {
  if (shape.form != Shape::Form::list || !shape.item().is_interval || text.empty()) {
    return std::nullopt;
  }
  List intervals;
  for (const std::string_view item : without_line_numbers(split_loose(text, ",;\n>"))) {
    const auto ends = ends_of_range(inside_brackets(item).value_or(item));
    if (!ends) return std::nullopt;
    intervals.emplace_back(list_of(*ends, read_number));
  }
  return intervals;
}

}  // namespace showwork
