#include "core/base/names.hpp"

#include "core/base/edit_distance.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

/// A string whose bytes sort as the name does. A run of digits is written behind its length.
std::string sort_key(std::string_view name) {
  const std::string letters = strip_accents(fold_case(name));
  std::string key;
  for (auto at = letters.begin(); at != letters.end();) {
    if (!is_digit(*at)) {
      key += *at++;
      continue;
    }
    const auto end = std::find_if_not(at, letters.end(), is_digit);
    const auto first = std::find_if(at, end, [](char digit) { return digit != '0'; });
    const auto length = end - first;
    key += {'\0', static_cast<char>(length >> 8), static_cast<char>(length)};
    key.append(first, end);
    at = end;
  }
  return key;
}

/// The edits between two words, with case ignored.
std::size_t edits_between(std::string_view first, std::string_view second) {
  constexpr std::size_t longest = 64;
  const std::string a = fold_case(first.substr(0, longest));
  const std::string b = fold_case(second.substr(0, longest));
  return edit_distance(a.size(), b.size(),
                       [&](std::size_t i, std::size_t j) { return a[i] == b[j]; });
}

}  // namespace

bool alphabetically_before(std::string_view a, std::string_view b) {
  return std::pair(sort_key(a), a) < std::pair(sort_key(b), b);
}

std::vector<std::size_t> alphabetical_order(const std::vector<std::string>& names) {
  std::vector<std::string> keys(names.size());
  std::ranges::transform(names, keys.begin(), sort_key);
  std::vector<std::size_t> order(names.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, [&](std::size_t i, std::size_t j) {
    return std::tie(keys[i], names[i]) < std::tie(keys[j], names[j]);
  });
  return order;
}

bool is_slip_for(std::string_view word, std::string_view meant) {
  const std::size_t size = std::max(word.size(), meant.size());
  return edits_between(word, meant) <= std::max<std::size_t>(size / 4, size > 1 ? 1 : 0);
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates) {
  const auto best = std::ranges::min_element(
      candidates, {}, [&](const std::string& one) { return edits_between(word, one); });
  if (best == candidates.end() || !is_slip_for(word, *best)) return "";
  return fmt::format(" (did you mean {}?)", in_quotes(*best));
}

}  // namespace showwork
