#include "marking/answers/read_measure.hpp"

#include <algorithm>

#include "core/base/strings.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {

std::optional<Value> read_measure(std::string_view text,
                                  std::initializer_list<std::string_view> units) {
  for (const std::string_view unit : units) {
    if (text.size() <= unit.size()) continue;
    std::string_view figure = text.substr(0, text.size() - unit.size());
    if (!std::ranges::equal(text.substr(figure.size()), unit, {}, to_lower)) continue;
    if (figure.ends_with('-')) figure.remove_suffix(1);
    if (auto number = attempt([&] { return Value(read_number(trim(figure))); })) return number;
  }
  return std::nullopt;
}

std::optional<Value> read_seconds(std::string_view text, const Lexicon& /*lexicon*/) {
  return read_measure(text, {"seconds", "second", "secs", "sec", "s"});
}

}  // namespace showwork
