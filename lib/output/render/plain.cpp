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

std::string spell_span(const Words& words, const NumberStyle& style) {
  std::string text = printable(words.text);
  if (!style.ascii) return text;
  const bool literal = words.role == Words::Role::name || words.role == Words::Role::code;
  return literal ? escape_non_ascii(text) : transliterate(text);
}

std::string spell_span(const Numeral& numeral, const NumberStyle& style) {
  if (numeral.look == Numeral::Look::rounded) {
    return spell_rounded(numeral.value, numeral.places > 0 ? numeral.places : style.places);
  }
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

/// Stands for a space at which a line should not break. No printable text holds it.
constexpr char glue = '\x01';
/// The same for one at which it must not: within quotes, a line break would not be read back.
constexpr char weld = '\x02';

constexpr std::string_view breakable = " \x01";
constexpr std::string_view glued_equals = "\x01=";

/// The bytes of `text` that fit in `width` columns; one character at least.
std::size_t bytes_that_fit(std::string_view text, std::size_t width) {
  if (is_ascii(text.substr(0, width + 1))) {
    return std::min(text.size(), std::max<std::size_t>(width, 1));
  }
  std::string_view rest = text;
  for (std::size_t used = 0; !rest.empty();) {
    std::string_view after = rest;
    const bool narrow = take_character(after) < 0x80;
    used += narrow ? 1 : display_width(text_before(after, rest));
    if (used > width && rest.size() < text.size()) break;
    rest = after;
  }
  return text.size() - rest.size();
}

/// The space at which to end a line that has room for `room` bytes, if there is one.
std::size_t break_point(std::string_view text, std::size_t room) {
  const std::string_view head = text.substr(0, room + 1);
  const std::size_t space = head.rfind(' ');
  if (space != nowhere && space >= room / 2) return space;
  // A long formula is broken before an equals sign, or failing that at any of its spaces.
  const std::size_t relation = head.rfind(glued_equals);
  if (relation != nowhere && relation >= room / 3) return relation;
  return head.find_last_of(breakable);
}

bool must_cut_first_word(std::string_view text, std::size_t width) {
  const std::size_t room = bytes_that_fit(text, width);
  return room < text.size() && text.substr(0, room + 1).find_first_of(breakable) > room;
}

/// Where to cut a word that is longer than `width`. After a backslash of its own, ours would not be
/// read as a cut; and a space that began the next line would be taken for its indent.
std::size_t cut_point(std::string_view text, std::size_t width) {
  const std::size_t most = bytes_that_fit(text, width);
  for (std::size_t end = most; end > 0; end = character_start(text, end - 1)) {
    if (text[end - 1] != '\\' && !text.substr(end).starts_with(weld)) return end;
  }
  return most;
}

/// Lines of one width.
using Slab = std::vector<std::string>;

std::size_t width_of(const Slab& slab) { return slab.empty() ? 0 : display_width(slab.front()); }

Slab slab_of(const Array& matrix, const NumberStyle& style) {
  Slab slab(matrix.rows.size(), "[");
  const std::size_t columns =
      std::ranges::max(matrix.rows, {}, [](const auto& row) { return row.size(); }).size();
  for (std::size_t j = 0; j < columns; ++j) {
    const Slab entries = mapped(matrix.rows, [&](const std::vector<Text>& row) {
      return j < row.size() ? plain(row[j], style) : "";
    });
    const std::size_t widest = std::ranges::max(mapped(entries, display_width));
    for (std::size_t i = 0; i < slab.size(); ++i) {
      slab[i].append(widest - display_width(entries[i]) + (j == 0 ? 1 : 2), ' ') += entries[i];
    }
  }
  for (std::string& line : slab) line += " ]";
  return slab;
}

/// Side by side, about their middles.
Slab side_by_side(std::span<const Slab> slabs) {
  Slab whole(std::ranges::max(slabs, {}, &Slab::size).size());
  for (const Slab& slab : slabs) {
    const std::size_t top = (whole.size() - slab.size()) / 2;
    for (std::size_t i = 0; i < whole.size(); ++i) {
      const bool within = i >= top && i - top < slab.size();
      whole[i] += within ? slab[i - top] : std::string(width_of(slab), ' ');
    }
  }
  return whole;
}

bool is_array(const Span& span) { return std::holds_alternative<Array>(span.content); }

/// Each matrix, and each word between them with the space before it.
std::vector<Slab> slabs_of(const Text& formula, const NumberStyle& style) {
  std::vector<Slab> slabs;
  for (const Span& span : formula.spans()) {
    if (is_array(span)) {
      slabs.push_back(slab_of(std::get<Array>(span.content), style));
      continue;
    }
    for (const char c : plain(span, style)) {
      if (c == ' ' || slabs.empty() || slabs.back().size() > 1) slabs.emplace_back(1);
      slabs.back().front() += c;
    }
  }
  return slabs;
}

/// How many go on one line: all that fit, but if that is not all, only up to an equals sign.
std::size_t slabs_on_line(std::span<const Slab> slabs, std::size_t width) {
  std::size_t count = 0;
  for (std::size_t used = 0; count < slabs.size(); ++count) {
    used += width_of(slabs[count]);
    if (used > width) break;
  }
  for (std::size_t at = count; at > 1 && count < slabs.size(); --at) {
    if (slabs[at].front() == " =") return at;
  }
  return count;
}

}  // namespace

std::string plain(const Span& span, const NumberStyle& style) {
  return std::visit([&](const auto& content) { return spell_span(content, style); }, span.content);
}

std::string plain(const Text& text, const NumberStyle& style) {
  return total_of(text.spans(), [&](const Span& span) { return plain(span, style); });
}

std::string glued(const Text& text, const NumberStyle& style) {
  return total_of(text.spans(), [&](const Span& span) {
    std::string piece = plain(span, style);
    const bool is_name = span.is(Words::Role::name);
    if (span.math || is_name) {
      std::ranges::replace(piece, ' ', is_name && piece.starts_with('"') ? weld : glue);
    }
    return piece;
  });
}

std::vector<std::string> wrap_glued(std::string_view text, std::size_t first_width,
                                    std::size_t width) {
  std::vector<std::string> lines;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t columns = lines.empty() ? first_width : width;
    const std::size_t room = bytes_that_fit(rest, columns);
    std::size_t end = room == rest.size() ? room : break_point(rest, room);
    // Moving a word to the next line is no use if it must be cut there too.
    const std::string_view next = end < rest.size() ? rest.substr(end + 1) : "";
    const bool hopeless = end + 2 < room && must_cut_first_word(next, width);
    const bool cuts = end == nowhere || hopeless;
    if (cuts) end = cut_point(rest, columns - 1);
    std::string& line = lines.emplace_back(rest.substr(0, end));
    std::ranges::replace_if(line, [](char c) { return c == glue || c == weld; }, ' ');
    if (cuts) line += '\\';
    rest = cuts ? rest.substr(end) : next;
  }
  return lines;
}

std::vector<std::string> wrap(const Text& text, const NumberStyle& style, std::size_t first_width,
                              std::size_t width) {
  return wrap_glued(glued(text, style), first_width, width);
}

std::vector<std::string> stacked(const Text& formula, const NumberStyle& style, std::size_t width) {
  if (none_of(formula.spans(), is_array)) return {};
  const std::vector<Slab> slabs = slabs_of(formula, style);
  std::vector<std::string> lines;
  for (std::span<const Slab> rest = slabs; !rest.empty();) {
    const std::size_t count = slabs_on_line(rest, width);
    if (count == 0) return {};
    if (!lines.empty()) lines.emplace_back();
    for (const std::string& line : side_by_side(rest.first(count))) {
      lines.push_back(line.substr(0, line.find_last_not_of(' ') + 1));
    }
    rest = rest.subspan(count);
  }
  return lines;
}

}  // namespace showwork
