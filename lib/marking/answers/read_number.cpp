#include "marking/answers/read_number.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/work.hpp"
#include "core/number/parse.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

std::string_view without_unit(std::string_view text) {
  for (const std::string_view unit : {" units", " unit", " degrees", " deg"}) {
    if (text.ends_with(unit)) return trim(text.substr(0, text.size() - unit.size()));
  }
  return text;
}

Number parse(std::string_view text) {
  if (const auto inner = inside_brackets(text); inner && find_loose(*inner, ",") != nowhere) {
    throw Misreading(text, fmt::format("{} is a pair, but a number is needed", in_quotes(text)));
  }
  try {
    return parse_number(without_unit(text));
  } catch (const Error& error) {
    spend(1'000);  // Two exceptions and a message.
    const std::string_view message = error.what();
    // The advice for a problem file, with its quotes, is not for a sheet.
    throw Misreading(text, std::string(message.substr(0, message.find("; write one like"))));
  }
}

/// The place of the last decimal that `text` shows, or 0 if it shows none.
int decimals_shown(std::string_view text) {
  const std::size_t point = text.find_last_of(".,");
  if (point == nowhere) return 0;
  return static_cast<int>(leading_digits(text.substr(point + 1)).size());
}

/// One side of a chain of equals signs.
struct Link {
  Number value;
  int decimals;
  bool is_plain_decimal;
};

/// How far it may be from the true value. Working may magnify a rounding error, but a result such
/// as 8.5 cannot mean 8.
double slack(const Link& link) {
  if (link.decimals == 0) return 0;
  constexpr double most_share_of_result = 0.01;
  const double last_place = std::pow(10.0, -link.decimals);
  const double share =
      link.is_plain_decimal ? std::min(last_place, most_share_of_result) : last_place;
  return std::max(last_place, share * std::abs(link.value.to_double()));
}

/// Whether two links of a chain could be one value, each rounded as it is shown.
bool agree(const Link& a, const Link& b) {
  const double size = std::abs(a.value.to_double());
  return std::abs(a.value.to_double() - b.value.to_double()) <=
         slack(a) + slack(b) + 1e-9 * (1 + size);
}

/// Symbols may lead up to a number, but not those of `a = 11, b = 10`, `t = 1 or t = 2`, `t <= 2`.
void refuse_if_no_step(std::string_view piece, std::string_view chain) {
  const std::string_view sign =
      spanning(piece, chain).substr(piece.empty() ? 0 : piece.size() - 1, 2);
  if (sign == "<=" || sign == ">=" || sign == "!=") {
    throw Misreading(sign, "this is an inequality, but a number is needed");
  }
  const std::size_t end =
      std::min({find_loose(piece, ",;"), piece.find(" or "), piece.find(" and ")});
  if (end == nowhere || !attempt([&] { return parse(trim(piece.substr(0, end))); })) return;
  throw Misreading(piece, "this gives several values, but one number is needed");
}

/// Splits at every comma but those between two digits.
Pieces split_at_spaced_commas(std::string_view text) {
  Pieces pieces;
  for (const std::string_view piece : split_loose(text, ",\n>")) {
    if (!pieces.empty() && could_be_decimal(pieces.back(), piece)) {
      pieces.back() = spanning(pieces.back(), piece);
    } else {
      pieces.push_back(piece);
    }
  }
  return pieces;
}

}  // namespace

bool could_be_decimal(std::string_view before, std::string_view after) {
  return spanning(before, after).size() == before.size() + 1 + after.size() &&
         spanning(before, after)[before.size()] == ',' && is_digit(before.back()) &&
         is_digit(after.front());
}

Number read_number(std::string_view text) {
  if (text.find_first_of("=~") == nowhere && !text.ends_with('.')) return parse(text);
  const Pieces pieces = split_loose(text, "=~");
  std::vector<Link> chain;
  for (const std::string_view& whole : pieces) {
    const std::string_view piece = trim(whole.substr(0, whole.find_last_not_of('.') + 1));
    // All but the last may be symbols: D = log N / log(1/σ) = ...
    const bool may_be_symbols = &whole != &pieces.back();
    const auto value = may_be_symbols ? attempt([&] { return parse(piece); }) : parse(piece);
    if (!value) {
      refuse_if_no_step(piece, text);
      continue;
    }
    const Link link{*value, decimals_shown(piece),
                    piece.find_first_not_of("+-0123456789.,") == nowhere};
    if (!chain.empty() && !agree(chain.front(), link)) {
      throw Misreading(piece,
                       fmt::format("{} is not equal to the value before it", in_quotes(piece)));
    }
    chain.push_back(link);
  }
  if (chain.empty()) throw Misreading(text, "a number is missing here");
  // An exact form is the answer. Without one, rounded steps lead up to the last.
  return chain.front().decimals == 0 ? chain.front().value : chain.back().value;
}

Pieces split_numbers(std::string_view text, std::optional<std::size_t> count) {
  if (find_loose(text, ";\t") != nowhere) {
    auto pieces = split_loose(text, ";\t\n");
    if (std::ranges::none_of(pieces, [](auto piece) { return piece.find(", ") != nowhere; })) {
      return pieces;
    }
  }
  Pieces pieces = split_loose(text, ",;\n>");
  Pieces spaced = split_at_spaced_commas(text);
  const bool mixed = text.find(", ") != nowhere && spaced.size() < pieces.size();
  if (mixed && pieces.size() != count) {
    if (spaced.size() == count) return spaced;
    throw Misreading(text,
                     "some of these commas could be decimal commas; put ; between the numbers");
  }
  if (pieces.size() != 1) return pieces;

  Pieces words = split_loose(text, " \t");
  const auto stands_alone = [](std::string_view word) {
    return !word.starts_with('+') && attempt([&] { return read_number(word); }).has_value();
  };
  return std::ranges::all_of(words, stands_alone) ? words : pieces;
}

}  // namespace showwork
