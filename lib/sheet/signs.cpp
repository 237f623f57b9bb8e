#include "sheet/signs.hpp"

#include <algorithm>
#include <array>

#include "sheet/scan.hpp"

namespace showwork {
namespace {

// No replacement is longer than its sign.
// clang-format off
constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"→", "->"}, {"⟶", "->"}, {"⇒", "->"}, {"➔", "->"}, {"↦", "->"}, {"⟨", "("}, {"⟩", ")"},
    {"〈", "("}, {"〉", ")"}, {"≈", "~"}, {"…", "..."}, {"：", ":"}, {"，", ","}, {"•", "*"},
    {"│", "|"}, {"“", "\""}, {"”", "\""}, {"\u00A0", ""}, {"\u202F", ""}, {"\u2009", ""},
    {"\u200B", ""}, {"\uFEFF", ""}, {"`", ""}, {"$", ""}, {"\\rightarrow", "->"}, {"\\to", "->"},
    {"\\infty", "inf"}, {"\\approx", "~"}, {"\\sqrt", "sqrt"}, {"\\log", "log"}, {"\\ln", "ln"},
    {"\\langle", "("}, {"\\rangle", ")"}, {"\\cdot", "*"}, {"\\hline", ""}, {"\\\\", ""},
    {"\\*", "*"}, {"\\(", ""}, {"\\)", ""},
});
// clang-format on

/// Replaces the sign at `at`, if one is there, and returns the position after it.
std::size_t replace_sign(std::string& text, std::size_t at) {
  const std::string_view rest = std::string_view(text).substr(at);
  if (rest.starts_with("\x1b[")) {
    const std::size_t size =
        std::min(rest.find_first_not_of("0123456789;", 2), rest.size() - 1) + 1;
    text.replace(at, size, size, ' ');
    return at + size;
  }
  for (const auto& [sign, plain] : signs) {
    if (!rest.starts_with(sign)) continue;
    // The padding goes outside quotes and brackets.
    const bool closes = sign == "”" || plain == ")";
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
    const bool ordinary = c >= ' ' && c <= '~' && c != '\\' && c != '`' && c != '$';
    if (c == '"') {
      at = skip_unit(plain, at);
    } else {
      at = ordinary ? at + 1 : replace_sign(plain, at);
    }
  }
  return plain;
}

}  // namespace showwork
