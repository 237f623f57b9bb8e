#include "marking/answers/counts.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/type.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {

bool same_noun(std::string_view word, std::string_view plural) {
  struct Ending {
    std::string_view plural;
    std::string_view singular;
  };
  for (const Ending ending : {Ending{"ices", "ex"}, {"axes", "axis"}, {"ies", "y"}, {"s", ""}}) {
    if (!plural.ends_with(ending.plural)) continue;
    const std::string stem(plural.substr(0, plural.size() - ending.plural.size()));
    if (same_keyword(word, stem + std::string(ending.singular))) return true;
  }
  return same_keyword(word, plural);
}

bool is_unit(std::string_view word, const Field& field) {
  const auto is_word = [&](std::string_view name) {
    constexpr std::string_view opening = "number of ";
    return same_noun(word, name.substr(name.starts_with(opening) ? opening.size() : 0));
  };
  // A shorter word may be a variable: `2 N`.
  return field.shape.form == Shape::Form::number && word.size() > 2 && is_letter(word.front()) &&
         (is_word(field.name) || std::ranges::any_of(field.aliases, is_word));
}

std::string_view without_lead_in(std::string_view text) {
  for (const std::string_view words : {"there are ", "there is ", "about ", "approximately ",
                                       "approx. ", "approx ", "roughly ", "exactly "}) {
    if (fold_case(text.substr(0, words.size())) == words) text = trim(text.substr(words.size()));
  }
  return text;
}

std::optional<int> number_in_words(std::string_view text) {
  constexpr auto words =
      std::to_array<std::string_view>({"zero", "one", "two", "three", "four", "five", "six",
                                       "seven", "eight", "nine", "ten", "eleven", "twelve"});
  const auto number = std::ranges::find(words, fold_case(text)) - words.begin();
  return number < std::ssize(words) ? std::optional(static_cast<int>(number)) : std::nullopt;
}

void refuse_angle(std::string_view text) {
  const std::string_view unit = trim(text.substr(text.find_last_of("0123456789") + 1));
  if (unit.starts_with("deg") || unit.starts_with("°")) {
    throw Misreading(text, fmt::format("{} is an angle, but a count is needed", in_quotes(text)));
  }
}

}  // namespace showwork
