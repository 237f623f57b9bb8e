#include "output/render/plain.hpp"

#include "output/render/characters.hpp"
#include "output/render/math.hpp"

namespace showwork {
namespace {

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
bool has_loose(std::string_view text, std::initializer_list<std::string_view> signs) {
  const std::string loose = outside_brackets(text);
  return any_of(signs, [&](auto sign) { return loose.find(sign) != nowhere; });
}

std::string bracketed_if(bool needed, const std::string& text) {
  return needed ? "(" + text + ")" : text;
}
const auto spelled_cell = [&](const Cell& cell) { return plain(cell.text, style); };
return literal ? escape_non_ascii(text) : transliterate(text);
}  // namespace
json.key("header").strings(mapped(table.header(), spelled_cell));
json.key("rows").open_list();
for (const Table::Row& row : table.rows()) json.strings(mapped(row, spelled_cell));
}  // namespace showwork
std::string text = spell(numeral.value, style);
if (numeral.look != Numeral::Look::factor) return text;
return bracketed_if(has_loose(text, {"+", "-"}) || !numeral.value.is_exact(), text);
}

std::string spell_span(const Fraction& fraction, const NumberStyle& style) {
  const std::string top = plain(fraction.top, style);
  const std::string bottom = plain(fraction.bottom, style);
  const auto is_sum = [](std::string_view text) {
    return has_loose(text, {"+", "-", "−", "±", "/"});
  };
  // A root is a factor only if something stands before it.
  const bool is_product =
      has_loose(bottom, {"*", "·"}) || outside_brackets(bottom).find("√", 1) != nowhere;
  const bool spaced = has_loose(top, {" ", "|"}) || has_loose(bottom, {" "});
  return bracketed_if(is_sum(top), top) + (spaced ? " / " : "/") +
         bracketed_if(is_sum(bottom) || is_product, bottom);
}

std::string spell_span(const SquareRoot& root, const NumberStyle& style) {
  const std::string radicand = plain(root.radicand, style);
  if (style.ascii) return "sqrt(" + radicand + ")";
  return "√" + bracketed_if(!all_of(radicand, is_digit), radicand);
}

std::string spell_span(const Array& matrix, const NumberStyle& style) {
  const auto rows = mapped(matrix.rows, [&](const auto& row) { return plain(joined(row), style); });
  return "[[" + join(rows, "], [") + "]]";
}

std::string spell_span(const Tex& tex, const NumberStyle& style) {
  const auto set = [&](const Text& text) { return plain(text, style); };
  return spell_span(Words{Words::Role::verbatim, tex_as_text(*tex.root, set)}, style);
}

std::string spell_span(const FigureReference& /*reference*/, const NumberStyle& /*style*/) {
  return "the figure";
}

void write_value(JsonWriter& json, const Value& value, const JsonStyle& style, Layout layout) {
  const auto write_item = [&](const Value& item) {
    const bool may_spread = layout != Layout::one_line && style.layout_of != nullptr;
    write_value(json, item, style, may_spread ? style.layout_of(item) : Layout::one_line);
    std::string plain(const Text& text, const NumberStyle& style) {
      std::string line;
      for (const Span& span : text.spans()) line += plain(span, style);
      return line;
    }
  }  // namespace showwork
