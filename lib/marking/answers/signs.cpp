#include "marking/answers/signs.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "core/base/spacing.hpp"
#include "core/base/strings.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

using namespace std::string_view_literals;

// No replacement is longer than its sign.
// clang-format off
constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"→", "->"}, {"⟶", "->"}, {"⇒", "->"}, {"➔", "->"}, {"↦", "->"}, {"⟨", "("}, {"⟩", ")"},
    {"〈", "("}, {"〉", ")"}, {"≈", "~"}, {"…", "..."}, {"：", ":"}, {"，", ","}, {"•", "*"},
    {"│", "|"}, {"“", "\""}, {"”", "\""}, {"`", ""}, {"$", ""}, {"\\rightarrow", "->"},
    {"\\top", "T"}, {"\\to", "->"},
    {"\\infty", "inf"}, {"\\approx", "~"}, {"\\sqrt", "sqrt"}, {"\\log", "log"}, {"\\ln", "ln"},
    {"\\langle", "("}, {"\\rangle", ")"}, {"\\cdot", "*"}, {"\\hline", ""}, {"\\\\", ""},
    {"\\*", "*"}, {"\\(", ""}, {"\\)", ""}, {"\\leftarrow", "<-"}, {"\\left", ""}, {"\\right", ""},
    {"\\{", "{"}, {"\\}", "}"}, {"\\times", "*"}, {"\\pi", "pi"}, {"\\boxed", ""},
    {"^\\circ", "°"}, {"^{\\circ}", "°"}, {"\\emptyset", "∅"},
    {"⎡", "["}, {"⎢", "["}, {"⎣", "["}, {"⎤", "]"}, {"⎥", "]"}, {"⎦", "]"},
});
// clang-format on

/// How far the end of a matrix or a fraction is looked for.
constexpr std::size_t longest_form = 2'000;

/// Fills the rest of those `size` bytes with spaces, so that all after them keeps its place.
void overwrite(std::string& text, std::size_t at, std::size_t size, std::string plain) {
  plain.resize(size, ' ');
  text.replace(at, size, plain);
}

/// Makes the `pmatrix` or `bmatrix` at `at` rows in brackets, and tells whether one was there.
bool replace_matrix(std::string& text, std::size_t at) {
  const std::string_view rest = std::string_view(text).substr(at, longest_form);
  for (const auto& [opening, closing] : {std::pair(R"(\begin{pmatrix})"sv, R"(\end{pmatrix})"sv),
                                         {R"(\begin{bmatrix})", R"(\end{bmatrix})"}}) {
    const std::size_t end = rest.starts_with(opening) ? rest.find(closing) : nowhere;
    if (end == nowhere) continue;
    const std::string_view body = rest.substr(opening.size(), end - opening.size());
    const std::string rows = replace_all(replace_all(body, "\\\\", "; "), "&", "\t");
    overwrite(text, at, end + closing.size(),
              fmt::format("({:{}}{})", "", opening.size() - 1, rows));
    return true;
  }
  return false;
}

/// Makes the `\frac{a}{b}` at `at` a quotient, and tells whether it did.
bool replace_fraction(std::string& text, std::size_t at) {
  const std::string_view rest = std::string_view(text).substr(at, longest_form);
  if (!rest.starts_with("\\frac{") && !rest.starts_with("\\dfrac{") &&
      !rest.starts_with("\\tfrac{")) {
    return false;
  }
  const std::size_t top = rest.find('{');
  const std::size_t bottom = skip_unit(rest, top);
  if (!rest.substr(bottom).starts_with('{')) return false;
  const std::size_t end = skip_unit(rest, bottom);
  // 2\frac{1}{2} may be two and a half, or a product.
  const bool is_of_integers = rest.find_first_not_of("{}0123456789", top) >= end;
  if (at > 0 && is_digit(text[at - 1]) && is_of_integers) return false;
  const std::string quotient =
      fmt::format("({}/{}", rest.substr(top, bottom - top), rest.substr(bottom, end - bottom));
  overwrite(text, at, end - 1, quotient);
  text[at + end - 1] = ')';
  return true;
}

/// Replaces the sign at `at`, if one is there, and returns the position after it.
std::size_t replace_sign(std::string& text, std::size_t at) {
  const std::string_view rest = std::string_view(text).substr(at);
  if (rest.starts_with("\x1b[")) {
    const std::size_t size =
        std::min(rest.find_first_not_of("0123456789;", 2), rest.size() - 1) + 1;
    text.replace(at, size, size, ' ');
    return at + size;
  }
  if (const auto space = leading_odd_space(rest)) {
    // The padding goes before a line break, so that it does not indent the next line.
    const std::size_t size = space->typed.size();
    text.replace(at, size, fmt::format("{:>{}}", space->plain, size));
    return at + size;
  }
  if (replace_matrix(text, at) || replace_fraction(text, at)) return at + 1;
  for (const auto& [sign, plain] : signs) {
    if (!rest.starts_with(sign)) continue;
    // The padding goes outside quotes and brackets.
    const bool closes = sign == "”" || plain == ")" || plain == "}";
    std::string padded(sign.size() - plain.size(), ' ');
    padded.insert(closes ? 0 : padded.size(), plain);
    text.replace(at, sign.size(), padded);
    return at + sign.size();
  }
  return at + 1;
}

/// Joins each line that ends in a lone `\` to the next. The bytes saved become spaces at its end.
std::string with_cut_words_joined(std::string_view text) {
  std::string joined;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool cut = text.substr(at).starts_with("\\\n") && at > 0 && text[at - 1] != '\\';
    if (cut) at = std::min(text.find_first_not_of(' ', at + 2), text.size()) - 1;
    if (!cut && text[at] == '\n') joined.resize(at, ' ');
    if (!cut) joined += text[at];
  }
  joined.resize(text.size(), ' ');
  return joined;
}

}  // namespace

std::string plain_signs(std::string_view text) {
  std::string plain = with_cut_words_joined(text);
  for (std::size_t at = 0; at < plain.size();) {
    const char c = plain[at];
    const bool ordinary = c >= ' ' && c <= '~' && c != '\\' && c != '`' && c != '$' && c != '^';
    if (c == '"') {
      at = skip_unit(plain, at);
    } else {
      at = ordinary ? at + 1 : replace_sign(plain, at);
    }
  }
  return plain;
}

}  // namespace showwork
