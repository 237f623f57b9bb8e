// A quaternion is a sum of terms. A term is a number, or holds one "carrier" among numbers that
// scale it: a unit i, j or k, or a bracket that holds units or commas.

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/number/parse.hpp"
#include "kinds/animation/quaternion/kind.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork::quaternion {
namespace {

constexpr std::size_t longest_text = 4 * limits::number_bytes;
constexpr int deepest_brackets = 16;

[[noreturn]] void refuse(std::string_view text) {
  throw Error(fmt::format(
      "{} is not a quaternion; write one like 1 + 2i - k, (1, 2, 0, -1) or (1, (2, 0, -1))",
      in_quotes(text)));
}

Number number_in(std::string_view text) {
  try {
    return parse_number(text);
  } catch (const Error& error) {
    if (std::string_view(error.what()).find("is not a number") == nowhere) throw;
    refuse(text);
  }
}

/// The run of letters at `at`, or else the bracket or the byte there.
std::string_view token_at(std::string_view text, std::size_t at) {
  std::size_t end = at;
  while (end < text.size() && is_letter(text[end])) ++end;
  return text.substr(at, (end > at ? end : skip_unit(text, at)) - at);
}

bool is_of_units(std::string_view word) { return word.find_first_not_of("ijkIJK") == nowhere; }

bool is_carrier(std::string_view token) {
  if (!inside_brackets(token)) return is_of_units(token);
  for (std::size_t at = 0; at < token.size(); ++at) {
    if (token[at] == ',' || token[at] == ';') return true;
    if (!is_letter(token[at])) continue;
    const std::string_view word = token_at(token, at);
    if (is_of_units(word)) return true;
    at += word.size() - 1;
  }
  return false;
}

Quaternion read_sum(std::string_view text, int depth);

/// (s, x, y, z), (s, vector) or, as a vector, (x, y, z).
Quaternion read_items(const Pieces& items, std::string_view whole, int depth) {
  if (items.size() == 2) {
    const Quaternion vector = read_sum(items[1], depth);
    const bool is_number = items[1].find_first_of("([<ijkIJK") == nowhere;
    if (is_number || vector[0] != 0) refuse(whole);
    return from_parts(number_in(items[0]), vector_part(vector));
  }
  if (items.size() != 3 && items.size() != 4) refuse(whole);
  Quaternion result = Vector::zero(4);
  for (std::size_t i = 0; i < items.size(); ++i) result[4 - items.size() + i] = number_in(items[i]);
  return result;
}

Quaternion read_term(std::string_view term, int depth) {
  std::optional<std::string_view> carrier;
  for (std::size_t at = 0; at < term.size();) {
    const std::string_view token = token_at(term, at);
    at += token.size();
    if (!is_carrier(token)) continue;
    if (carrier || (token.size() > 1 && is_letter(token.front()))) {
      throw Error(fmt::format("{} is a product of quaternions; multiply it out", in_quotes(term)));
    }
    carrier = token;
  }
  if (!carrier) return from_parts(number_in(term), Vector::zero(3));

  std::string left(trim(before(*carrier, term)));
  const std::string_view after = spanning(*carrier, term).substr(carrier->size());
  // Either could be a power: i2, i**2.
  if (!after.empty() && (is_digit(after.front()) || trim(after).starts_with("**"))) refuse(term);
  std::string right(trim(after));
  if (strip(left, "+-").empty() || left.ends_with('*')) left += '1';
  const bool is_joined = right.empty() || right.starts_with('/') || right.starts_with('*');
  right.insert(0, is_joined ? "1" : "1*");
  const auto inner = inside_brackets(*carrier);
  return number_in(left) * number_in(right) *
         (inner ? read_sum(*inner, depth + 1)
                : Vector::basis(4, 1 + to_lower(carrier->front()) - 'i'));
}

Quaternion read_sum(std::string_view text, int depth) {
  if (depth > deepest_brackets) {
    throw Error(fmt::format("brackets are nested deeper than the limit of {}", deepest_brackets));
  }
  if (find_loose(text, ",;") != nowhere) {
    return read_items(split_loose(text, ",;"), text, depth + 1);
  }
  Quaternion sum = Vector::zero(4);
  for (const std::string_view term : terms_of(text)) sum += read_term(term, depth);
  return sum;
}

/// The sides of `a = b ≈ c`. A ≈ that follows a sign belongs to its number.
Pieces sides_of(std::string_view text) {
  Pieces sides;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size(); at = skip_unit(text, at)) {
    if (text[at] != '=' && text[at] != '~') continue;
    const std::string_view side = trim(text.substr(start, at - start));
    if (side.empty() || std::string_view("+-,;").find(side.back()) != nowhere) continue;
    sides.push_back(side);
    start = at + 1;
  }
  sides.push_back(trim(text.substr(start)));
  return sides;
}

/// In the usual notation of `shape`, or else as a quaternion.
Vector read_side(std::string_view side, const Shape& shape, const Lexicon& lexicon) {
  // A vector of one number is more likely a sum, or a scalar.
  const auto usual = attempt([&] { return read_value(side, shape, lexicon).vector(); });
  if (usual && usual->size() > 1) return *usual;
  try {
    return parse_quaternion(side);
  } catch (const Error& error) {
    throw Misreading(side, error.what());
  }
}

/// `s=1, x=2, y=0, z=0`, in any order, with `w` for `s`; or the last three alone.
std::optional<Vector> read_named(std::string_view text) {
  const Pieces pieces = split_loose(inside_brackets(text).value_or(text), ",;\n");
  if (pieces.size() != 3 && pieces.size() != 4) return std::nullopt;
  const std::string_view names = std::string_view("sxyz").substr(4 - pieces.size());
  Vector result = Vector::zero(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto piece = std::ranges::find_if(pieces, [&](std::string_view one) {
      const std::string_view name = first_word(one);
      return name == names.substr(i, 1) || (name == "w" && names[i] == 's');
    });
    if (piece == pieces.end()) return std::nullopt;
    result[i] = read_number(*piece);
  }
  return result;
}

}  // namespace

Quaternion parse_quaternion(std::string_view text) {
  if (text.size() > longest_text) {
    throw Error(
        fmt::format("this is longer than the limit of {} characters", grouped(longest_text)));
  }
  std::string plain(text);
  for (const auto& [sign, usual] : {std::pair("−", "-"),
                                    {"–", "-"},
                                    {"·", "*"},
                                    {"⋅", "*"},
                                    {"×", "*"},
                                    {"<", "("},
                                    {">", ")"},
                                    {"~", ""},
                                    {"≈", ""}}) {
    plain = replace_all(plain, sign, usual);
  }
  // Three numbers alone are more likely an error than a quaternion with no scalar part.
  if (split_loose(inside_brackets(trim(plain)).value_or(plain), ",;").size() == 3) refuse(text);
  return read_sum(plain, 0);
}

bool are_close(const Vector& a, const Vector& b) {
  constexpr int parts = 50;  // They may differ by one part in this many.
  return a.size() != b.size() ||
         squared_length(parts * (a - b)) <= std::max<Number>(squared_length(a), 1);
}

OwnReader answer_reader(Shape shape) {
  return [shape = std::move(shape)](std::string_view text,
                                    const Lexicon& lexicon) -> std::optional<Value> {
    if (says_nothing(text)) return std::nullopt;
    if (const auto named = read_named(text)) return *named;
    const Pieces sides = sides_of(text);
    Vector last = read_side(sides.back(), shape, lexicon);
    for (const std::string_view side : std::span(sides).first(sides.size() - 1)) {
      if (find_loose(side, ",;") != nowhere) {
        throw Misreading(side, "name each part once, as in s=1, x=2, y=0, z=0, or name none");
      }
      const auto earlier = attempt([&] { return read_side(side, shape, lexicon); });
      if (earlier && !are_close(*earlier, last)) {
        throw Misreading(sides.back(),
                         in_quotes(sides.back()) + " is not equal to the expression before it");
      }
    }
    return last;
  };
}

}  // namespace showwork::quaternion
