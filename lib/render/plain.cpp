#include "render/plain.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "render/ascii.hpp"

namespace showwork {
namespace {

/// Stands for a space at which a line should not break. No printable text holds it.
constexpr char glue = '\x01';
/// The same for one at which it must not: within quotes, a line break would not be read back.
constexpr char weld = '\x02';

std::string spell_text(const Text& text, const NumberStyle& style);

std::string unglued(std::string text) {
  std::ranges::replace(text, glue, ' ');
  std::ranges::replace(text, weld, ' ');
  return text;
}

/// `text` without what its brackets hold. The bars of |x| and ‖v‖ are brackets too.
std::string outside_brackets(std::string_view text) {
  std::string loose;
  int depth = 0;
  bool in_bars = false;
  const std::string barred = replace_all(text, "‖", "|");
  const bool paired = std::ranges::count(barred, '|') % 2 == 0;
  for (const char c : barred) {
    if (c == '(' || c == '[') ++depth;
    if (c == ')' || c == ']') --depth;
    if (c == '|' && paired && depth == 0) in_bars = !in_bars;
    if (depth == 0 && !in_bars) loose += c;
  }
  return loose;
}

/// Whether `text` has one of `signs` outside all brackets.
bool has_loose(std::string_view text, std::string_view signs) {
  return outside_brackets(text).find_first_of(signs) != std::string::npos;
}

std::string bracketed_if(bool needed, const std::string& text) {
  return needed ? "(" + text + ")" : text;
}

std::string spell_words(const Words& words, const NumberStyle& style) {
  std::string text = printable(words.text);
  if (!style.ascii) return text;
  const bool literal = words.role == Words::Role::name || words.role == Words::Role::code;
  return literal ? escape_non_ascii(text) : transliterate(text);
}

std::string spell_numeral(const Numeral& numeral, const NumberStyle& style) {
  if (numeral.look == Numeral::Look::rounded) {
    return spell_rounded(numeral.value, numeral.places > 0 ? numeral.places : style.places);
  }
  std::string text = spell(numeral.value, style);
  if (numeral.look != Numeral::Look::factor) return text;
  return bracketed_if(has_loose(text, "+-") || !numeral.value.is_exact(), text);
}

std::string spell_fraction(const Fraction& fraction, const NumberStyle& style) {
  const std::string top = unglued(spell_text(fraction.top, style));
  const std::string bottom = unglued(spell_text(fraction.bottom, style));
  const auto is_sum = [](const std::string& text) {
    const std::string loose = outside_brackets(text);
    return has_loose(text, "+-/") || loose.find("−") != std::string::npos ||
           loose.find("±") != std::string::npos;
  };
  const std::string loose = outside_brackets(bottom);
  const bool is_product = has_loose(bottom, "*") || loose.find("·") != std::string::npos ||
                          loose.find("√", 1) != std::string::npos;
  const bool spaced = has_loose(top, " |") || has_loose(bottom, " ");
  return bracketed_if(is_sum(top), top) + (spaced ? " / " : "/") +
         bracketed_if(is_sum(bottom) || is_product, bottom);
}

std::string spell_root(const SquareRoot& root, const NumberStyle& style) {
  const std::string radicand = spell_text(root.radicand, style);
  if (style.ascii) return "sqrt(" + radicand + ")";
  return "√" + bracketed_if(!std::ranges::all_of(radicand, is_digit), radicand);
}

std::string spell_array(const Array& matrix, const NumberStyle& style) {
  std::vector<std::string> rows;
  rows.reserve(matrix.rows.size());
  for (const std::vector<Text>& row : matrix.rows) rows.push_back(spell_text(joined(row), style));
  return "[[" + join(rows, "], [") + "]]";
}

void append_spelled(std::string& line, const Text& text, const NumberStyle& style) {
  const Overloaded spell_span{
      [&](const Array& matrix) { return spell_array(matrix, style); },
      [&](const Words& words) { return spell_words(words, style); },
      [&](const Numeral& numeral) { return spell_numeral(numeral, style); },
      [&](const Fraction& fraction) { return spell_fraction(fraction, style); },
      [&](const SquareRoot& root) { return spell_root(root, style); },
  };
  for (const Span& span : text.spans()) {
    std::string piece = std::visit(spell_span, span.content);
    const auto* words = std::get_if<Words>(&span.content);
    const bool is_name = words != nullptr && words->role == Words::Role::name;
    if (span.math || is_name) {
      std::ranges::replace(piece, ' ', is_name && piece.starts_with('"') ? weld : glue);
    }
    line += piece;
  }
}

std::string spell_text(const Text& text, const NumberStyle& style) {
  std::string line;
  append_spelled(line, text, style);
  return line;
}

/// The bytes of `text` that fit in `width` columns; one character at least.
std::size_t fitting(std::string_view text, std::size_t width) {
  if (is_ascii(text.substr(0, width + 1))) {
    return std::min(text.size(), std::max<std::size_t>(width, 1));
  }
  std::string_view rest = text;
  for (std::size_t used = 0; !rest.empty();) {
    std::string_view after = rest;
    const bool narrow = take_character(after) < 0x80;
    used += narrow ? 1 : display_width(rest.substr(0, rest.size() - after.size()));
    if (used > width && rest.size() < text.size()) break;
    rest = after;
  }
  return text.size() - rest.size();
}

/// The space at which to end a line that has room for `room` bytes, if there is one.
std::size_t break_point(std::string_view text, std::size_t room) {
  const std::string_view head = text.substr(0, room + 1);
  const std::size_t space = head.rfind(' ');
  if (space != std::string_view::npos && space >= room / 2) return space;
  // A long formula is broken before an equals sign, or failing that at any of its spaces.
  const std::size_t relation = head.rfind("\x01=");
  if (relation != std::string_view::npos && relation >= room / 3) return relation;
  return head.find_last_of(" \x01");
}

/// Where to cut a word that is longer than `width`. After a backslash of its own, ours would not be
/// read as a cut; and a space that began the next line would be taken for its indent.
std::size_t cut_point(std::string_view text, std::size_t width) {
  const std::size_t most = fitting(text, width);
  for (std::size_t end = most; end > 0; end = character_start(text, end - 1)) {
    if (text[end - 1] != '\\' && !text.substr(end).starts_with(weld)) return end;
  }
  return most;
}

}  // namespace

std::string plain(const Text& text, const NumberStyle& style) {
  return unglued(spell_text(text, style));
}

void Wrapping::add(const Text& text) { append_spelled(spelled_, text, style_); }

std::vector<std::string> Wrapping::lines(std::size_t first_width, std::size_t width) const {
  std::vector<std::string> lines;
  for (std::string_view rest = spelled_; !rest.empty();) {
    const std::size_t columns = lines.empty() ? first_width : width;
    const std::size_t room = fitting(rest, columns);
    std::size_t end = room == rest.size() ? room : break_point(rest, room);
    // Moving a word to the next line is no use if it must be cut there too.
    const std::string_view next = end < rest.size() ? rest.substr(end + 1) : "";
    const bool hopeless = next.substr(0, 4 * width).find_first_of(" \x01") > fitting(next, width) &&
                          fitting(next, width) < next.size() && end + 2 < room;
    if (end == std::string_view::npos || hopeless) {
      end = cut_point(rest, columns - 1);
      lines.push_back(unglued(std::string(rest.substr(0, end))) + '\\');
      rest.remove_prefix(end);
    } else {
      lines.push_back(unglued(std::string(rest.substr(0, end))));
      rest = next;
    }
  }
  return lines;
}

std::vector<std::string> wrap(const Text& text, const NumberStyle& style, std::size_t first_width,
                              std::size_t width) {
  Wrapping wrapping(style);
  wrapping.add(text);
  return wrapping.lines(first_width, width);
}

}  // namespace showwork
