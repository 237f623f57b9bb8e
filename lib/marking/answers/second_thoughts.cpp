#include "marking/answers/second_thoughts.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <span>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/remarks.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

constexpr auto hedges =
    std::to_array<std::string_view>({"actually", "correction", "maybe", "mean", "meant", "oops",
                                     "perhaps", "possibly", "rather", "sorry", "wait"});
constexpr auto fillers =
    std::to_array<std::string_view>({"be", "is", "it", "it's", "its", "make", "should", "that"});
constexpr std::string_view punctuation = ",:;.?!";

bool is_listed(std::string_view word, std::span<const std::string_view> words) {
  return std::ranges::count(words, fold_case(strip(word, punctuation))) > 0;
}

/// What follows the last hedge, and any words that only lead up to it. It may be empty.
std::string_view after_hedge(std::string_view remark, const Lexicon& lexicon) {
  const Pieces words = split_loose(remark, " \t");
  const auto is_hedge = [&](std::string_view word) {
    return is_listed(word, hedges) && !lexicon.knows(strip(word, punctuation));
  };
  const auto hedge = std::ranges::find_if(std::views::reverse(words), is_hedge);
  if (hedge == words.rend()) return {};
  const auto is_filler = [](std::string_view word) { return is_listed(word, fillers); };
  const auto first = std::find_if_not(hedge.base(), words.end(), is_filler);
  if (first == words.end()) return {};
  const std::string_view rest = spanning(*first, remark);
  return trim(rest.substr(0, rest.find_last_not_of(punctuation) + 1));
}

/// Whether any words at all could be read as an answer.
bool takes_any_words(const Shape& shape, const Lexicon& lexicon) {
  if (shape.form == Shape::Form::name) return lexicon.names.is_open();
  return shape.form == Shape::Form::text ||
         std::ranges::any_of(shape.members,
                             [&](const Shape& member) { return takes_any_words(member, lexicon); });
}

}  // namespace

std::optional<std::string_view> second_thought(std::string_view line, const Field& field) {
  if (field.shape.writer != nullptr || takes_any_words(field.shape, *field.lexicon)) return {};
  const std::string_view aside = strip(trailing_remark(line, field), ".");
  const std::string_view offer =
      after_hedge(aside.empty() ? line : inside_brackets(aside).value_or(aside), *field.lexicon);
  // "Actually no edge is too short" gives a reason, and not a verdict.
  const bool is_reason = field.shape.form == Shape::Form::truth && first_word(offer) != offer;
  if (offer.empty() || is_reason || !can_read(offer, field)) return {};
  return offer;
}

}  // namespace showwork
