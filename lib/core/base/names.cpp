#include "core/base/names.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork {
namespace {

/// A string whose bytes sort as the name does. A run of digits is written behind its length.
std::string sort_key(std::string_view name) {
  const std::string letters = strip_accents(fold_case(name));
  std::string key;
  for (std::string_view rest = letters; !rest.empty();) {
    key += take_run(rest, [](char c) { return !is_digit(c); });
    if (rest.empty()) break;
    take_run(rest, [](char c) { return c == '0'; });
    const std::string_view digits = take_digits(rest);
    key += {'\0', static_cast<char>(digits.size() >> 8), static_cast<char>(digits.size())};
    key += digits;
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
  const std::vector<std::string> keys = mapped(names, sort_key);
  std::vector<std::size_t> order = mapped_up_to(names.size(), std::identity());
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

std::size_t NameTable::add(std::string_view name) {
  if (2 * size() >= slots_.size()) {
    const std::size_t count = std::max<std::size_t>(16, 2 * slots_.size());
    for (const Slot& old : std::exchange(slots_, std::vector<Slot>(count))) {
      if (old.number != vacant) slot_of(names_[old.number], old.hash) = old;
    }
  }
  const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
  Slot& slot = slot_of(name, hash);
  if (slot.number == vacant) {
    slot = {hash, static_cast<std::uint32_t>(size())};
    names_.emplace_back(name);
  }
  return slot.number;
}

NameTable::Slot& NameTable::slot_of(std::string_view name, std::uint32_t hash) {
  for (std::size_t at = hash;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.number == vacant || (slot.hash == hash && names_[slot.number] == name)) return slot;
  }
}

}  // namespace showwork
