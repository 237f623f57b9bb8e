#include "marking/answers/line_numbers.hpp"

#include <algorithm>
#include <set>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

constexpr const char* out_of_order = "the line numbers are out of order; put the lines in order";

}  // namespace

std::string_view list_marker(std::string_view line) {
  std::string_view rest = trim(line);
  const std::string word = fold_case(first_word(rest));
  const bool titled = word == "stage" || word == "step" || word == "gen" || word == "generation";
  if (titled) rest = trim(rest.substr(word.size()));
  const bool indexed = rest.starts_with("n=") || rest.starts_with("n = ");  // `n = 2: ...`
  if (indexed) rest = trim(rest.substr(rest.find('=') + 1));

  const std::size_t digits = leading_digits(rest).size();
  const char after = digits < rest.size() ? rest[digits] : '\0';
  std::size_t size = 0;
  if (indexed) {
    size = digits > 0 && after == ':' ? digits + 1 : 0;
  } else if (digits > 0 && (after == '.' || after == ')' || (titled && after == ':'))) {
    size = digits + 1;
  } else if (titled) {
    size = digits;
  } else if (digits == 0 && (after == '-' || after == '*')) {
    size = 1;
  }
  const bool marks = size > 0 && size < rest.size() && is_space(rest[size]);
  return marks ? spanning(line.substr(0, 0), rest.substr(0, size)) : line.substr(0, 0);
}

void require_in_order(const Pieces& markers) {
  std::set<std::uint64_t> seen;
  std::optional<std::string_view> misplaced;
  for (const std::string_view marker : markers) {
    const std::size_t digit = std::min(marker.find_first_of("0123456789"), marker.size());
    const auto number = whole_number(leading_digits(marker.substr(digit)));
    if (!number) continue;
    if (!seen.insert(*number).second) return;
    if (!misplaced && *number < *seen.rbegin()) misplaced = trim(marker);
  }
  if (misplaced) throw Misreading(*misplaced, out_of_order);
}

std::string_view without_line_number(std::string_view line) {
  const std::size_t digits = leading_digits(line).size();
  const std::string_view rest = trim(line.substr(digits));
  return digits > 0 && rest.starts_with(':') ? trim(rest.substr(1)) : line;
}

Pieces without_line_numbers(Pieces lines) {
  std::optional<std::uint64_t> last;
  for (std::string_view& line : lines) {
    const std::string_view item = without_line_number(line);
    if (item == line) continue;
    const auto number = whole_number(leading_digits(line));
    if (number < last) throw Misreading(line, out_of_order);
    last = number;
    line = item;
  }
  return lines;
}

}  // namespace showwork
