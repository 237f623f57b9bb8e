#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "marking/answers/equations.hpp"
#include "marking/answers/line_numbers.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/read_shapes.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

bool holds_only(const Shape& tuple, Form form) {
  return std::ranges::all_of(tuple.members, [&](const Shape& item) { return item.form == form; });
}

List read_each(const Pieces& pieces, const Shape& item, const Lexicon& lexicon) {
  return list_of(pieces, [&](std::string_view piece) { return read_value(piece, item, lexicon); });
}

/// Each bracketed group, and each run of other text between separators.
Pieces split_groups(std::string_view text) {
  Pieces pieces;
  const auto add = [&](std::string_view piece) {
    piece = trim(piece);
    if (piece.starts_with("->")) piece = trim(piece.substr(2));
    if (piece.ends_with("->")) piece = trim(piece.substr(0, piece.size() - 2));
    if (!strip(piece, "->").empty()) pieces.push_back(piece);
  };
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t close = text[at] == '<' ? text.find('>', at) : nowhere;
    const std::size_t end = close != nowhere ? close + 1 : skip_unit(text, at);
    const bool is_subscript = at > 0 && text[at - 1] == '_';
    const bool group = end > at + 1 && text[at] != '"' && !is_subscript;
    if (group || text[at] == ',' || text[at] == ';' || text[at] == '\n') {
      add(text.substr(start, at - start));
      if (group) add(text.substr(at, end - at));
      start = end;
    }
    at = end;
  }
  add(text.substr(start));
  return pieces;
}

/// The text between two commas may be several tuples: `ab bc`, `e0 e1`, `a -> b -> c`.
void add_tuples(List& items, std::string_view piece, const Shape& tuple, const Lexicon& lexicon) {
  if (auto one = attempt([&] { return read_value(piece, tuple, lexicon); })) {
    return items.push_back(*std::move(one));
  }
  const Pieces links = split_loose(piece, ">");
  const bool pairs = tuple.members.size() == 2 && holds_only(tuple, Form::name);
  const auto is_name = [&](std::string_view link) { return lexicon.names.find(link) != nullptr; };
  if (pairs && links.size() > 2 && std::ranges::all_of(links, is_name)) {
    for (std::size_t i = 1; i < links.size(); ++i) {
      items.emplace_back(List{lexicon.names.read(links[i - 1]), lexicon.names.read(links[i])});
    }
    return;
  }
  const Pieces words = split_loose(piece, " \t");
  Pieces without_and = words;
  std::erase(without_and, "and");
  for (const Pieces& parts : {words, links, without_and}) {
    if (auto several = attempt([&] { return read_each(parts, tuple, lexicon); })) {
      items.insert(items.end(), several->begin(), several->end());
      return;
    }
  }
  read_value(piece, tuple, lexicon);  // For its Misreading.
}

/// Whether the tuples are a graph's edges, and no number could be the name of a node.
bool may_have_weights(const Shape& tuple, const Vocabulary& names) {
  const auto is_numeral = [](const std::string& name) {
    return name.find_first_of("0123456789") == 0;
  };
  return tuple.members.size() == 2 && holds_only(tuple, Form::name) && !tuple.nameable &&
         !names.is_open() && std::ranges::none_of(names.names(), is_numeral);
}

/// Without the weight that follows an edge: `ab (1)`, `ab = 1`, `(a, b): 1`.
Pieces without_weights(const Pieces& pieces) {
  const auto is_weight = [](std::string_view text) {
    return std::ranges::any_of(text, is_digit) && text.find('=') == nowhere &&
           attempt([&] { return read_number(trim(text)); });
  };
  Pieces edges;
  for (const std::string_view piece : pieces) {
    // Only space may come between the two, and an edge has one weight.
    const bool follows_edge =
        !edges.empty() && trim(before(piece, spanning(edges.back(), piece))) == edges.back();
    const std::size_t sign = find_loose(piece, "=:");
    if (sign != nowhere && (sign > 0 || follows_edge) && is_weight(piece.substr(sign + 1))) {
      if (sign > 0) edges.push_back(trim(piece.substr(0, sign)));
    } else if (!follows_edge || !inside_brackets(piece) || !is_weight(piece)) {
      edges.push_back(piece);
    }
  }
  return edges;
}

List read_tuples(std::string_view text, const Shape& tuple, const Lexicon& lexicon) {
  if (text.find_first_of("([{<") == nowhere) {
    // Without brackets, a line may be one tuple with a comma in it: `3, 4`.
    const Pieces lines = split_loose(text, ";\n");
    if (auto by_line = attempt([&] { return read_each(lines, tuple, lexicon); })) return *by_line;
  }
  Pieces pieces = split_groups(text);
  if (may_have_weights(tuple, lexicon.names)) pieces = without_weights(pieces);
  List items;
  for (const std::string_view piece : pieces) add_tuples(items, piece, tuple, lexicon);
  return items;
}

/// Whether a sign for the transpose follows its brackets. That is then taken off.
bool take_transpose(std::string_view& text) {
  constexpr std::array<std::string_view, 5> signs{"T", "t", "ᵀ", "⊤", "'"};
  const std::string_view body = text.substr(0, text.find_last_of(")]>") + 1);
  const std::string_view sign = strip(text.substr(body.size()), "^{}");
  if (std::ranges::count(signs, sign) == 0 || !inside_brackets(body)) return false;
  text = body;
  return true;
}

/// Its last side, if that is in brackets; or else all of it.
std::string_view without_working(std::string_view text) {
  std::string_view side = last_side(text);
  return inside_brackets(side) || take_transpose(side) ? last_side(text) : text;
}

/// Without the `M =` before it.
std::string_view without_symbol(std::string_view text) {
  const std::string_view rest = trim(text.substr(first_word(text).size()));
  return rest.starts_with('=') && is_letter(text.front()) ? trim(rest.substr(1)) : text;
}

/// The numbers of a tuple. In a column, each may have brackets or bars of its own.
Pieces split_coordinates(std::string_view text, std::optional<std::size_t> count) {
  Pieces rows = split_loose(text, ",;|\n");
  const auto is_entry = [](std::string_view row) {
    return row.starts_with('[') && inside_brackets(row);
  };
  if (std::ranges::all_of(rows, is_entry)) {
    for (std::string_view& row : rows) row = *inside_brackets(row);
    if (rows.size() > 1) return rows;
  }
  return text.starts_with('|') && text.find('\n') != nowhere ? rows : split_numbers(text, count);
}

/// Vectors of any length: in brackets each, or with a `;` or a new line between them.
List read_vectors(std::string_view text, const Shape& vector, const Lexicon& lexicon) {
  const auto is_group = [](std::string_view piece) { return inside_brackets(piece).has_value(); };
  text = inside_brackets(text).value_or(text);
  Pieces groups = split_groups(text);
  std::erase(groups, "and");
  const Pieces rows = std::ranges::all_of(groups, is_group) ? groups : split_loose(text, ";\n|");
  return read_each(without_line_numbers(rows), vector, lexicon);
}

/// The rows of a matrix, whose entries may all have been written in one.
List as_square(List rows, std::string_view text) {
  if (rows.size() == 1) {
    const List entries = rows.front().list();
    const auto size = static_cast<std::ptrdiff_t>(std::sqrt(entries.size()));
    if (size * size == std::ssize(entries)) {
      rows.clear();
      for (auto row = entries.begin(); row != entries.end(); row += size) {
        rows.emplace_back(List(row, row + size));
      }
    }
  }
  const auto is_full = [&](const Value& row) { return row.list().size() == rows.size(); };
  if (std::ranges::all_of(rows, is_full)) return rows;
  throw Misreading(text, "this matrix is not square; write it row by row, as [[1, 0], [0, 1]]");
}

List read_matrix(std::string_view text, const Shape& row, const Lexicon& lexicon) {
  text = without_symbol(without_working(text));
  const bool by_columns = take_transpose(text);
  const List rows = as_square(read_vectors(text, row, lexicon), text);
  return by_columns && !rows.empty() ? Value(transposed(Value(rows).matrix())).list() : rows;
}

/// Items that have commas of their own: a line for each, or brackets around each.
List read_compound_items(std::string_view text, const Shape& item, const Lexicon& lexicon) {
  const Pieces lines = split_loose(text, "\n");
  if (lines.size() > 1 || without_line_number(text) != text) {
    return read_each(without_line_numbers(lines), item, lexicon);
  }
  if (item.form == Form::text) return read_each(split_loose(text, ",;"), item, lexicon);
  const Pieces groups = split_groups(text);
  const bool of_tuples = !item.is_scalar() && !item.item().is_scalar();
  const auto is_item = [&](std::string_view group) {
    const auto inner = inside_brackets(group);
    return inner && (!of_tuples || inner->find_first_of("([") != nowhere);
  };
  return read_each(std::ranges::all_of(groups, is_item) ? groups : Pieces{text}, item, lexicon);
}

/// The last two numbers may have `and` between them, unless that could make one number: `1 and
/// 1/2`.
Pieces split_listed_numbers(std::string_view text) {
  Pieces pieces = split_numbers(text);
  if (pieces.empty()) return pieces;
  const std::string_view last = pieces.back();
  if (pieces.size() > 1 && could_be_decimal(pieces[pieces.size() - 2], last)) return pieces;
  const Pieces words = split_loose(last, " ");
  const auto conjunction = std::ranges::find(words, "and");
  if (conjunction == words.end() || conjunction + 1 == words.end()) return pieces;
  const std::string_view first = trim(before(*conjunction, last));
  const std::string_view second = spanning(conjunction[1], last);
  const bool is_whole = !first.empty() && std::ranges::all_of(strip(first, "-"), is_digit);
  if (is_whole && second.find('/') != nowhere) return pieces;
  pieces.pop_back();
  if (!first.empty()) pieces.push_back(first);
  pieces.push_back(second);
  return pieces;
}

List read_items(std::string_view text, const Shape& item, const Lexicon& lexicon) {
  switch (item.form) {
    case Form::name: return list_of(lexicon.names.read_all(text));
    case Form::number: return read_each(split_listed_numbers(text), item, lexicon);
    case Form::truth: return read_each(split_loose(text, ",; \t\n"), item, lexicon);
    case Form::tuple: return read_tuples(text, item, lexicon);
    default: return read_compound_items(text, item, lexicon);
  }
}

/// The numbers on either side of `joint`, which must appear in `text` exactly once.
std::optional<Pieces> numbers_around(std::string_view joint, std::string_view text) {
  const std::size_t at = text.find(joint);
  if (at == nowhere || at != text.rfind(joint)) return std::nullopt;
  Pieces ends{trim(text.substr(0, at)), trim(text.substr(at + joint.size()))};
  for (const std::string_view end : ends) {
    if (!attempt([&] { return read_number(end); })) return std::nullopt;
  }
  return ends;
}

}  // namespace

std::size_t items_needed(const Shape& tuple) {
  return tuple.fewest > 0 ? tuple.fewest : tuple.members.size();
}

List read_tuple(std::string_view text, const Shape& shape, const Lexicon& lexicon) {
  if (holds_only(shape, Form::number)) {
    text = without_working(text);
    take_transpose(text);
  }
  const std::string_view inner = inside_brackets(text).value_or(text);
  const auto size = shape.fewest > 0 ? std::nullopt : std::optional(shape.members.size());
  List items;
  if (holds_only(shape, Form::name)) {
    items = list_of(lexicon.names.read_all(inner));
  } else {
    const Pieces pieces = holds_only(shape, Form::number)
                              ? in_order_of_letters(split_coordinates(inner, size))
                              : split_loose(inner, ",;");
    items.resize(pieces.size());
    for (std::size_t i = 0; i < pieces.size() && shape.holds(pieces.size()); ++i) {
      items[i] = read_value(pieces[i], shape.item(i), lexicon);
    }
  }
  if (shape.holds(items.size())) return items;
  throw Misreading(text, fmt::format("{} has {}, but needs {}", in_quotes(text),
                                     counted(items.size(), "item"), items_needed(shape)));
}

List read_list(std::string_view text, const Shape& shape, const Lexicon& lexicon) {
  if (shape.is_matrix) return read_matrix(text, shape.item(), lexicon);
  const bool of_vectors = shape.item().fewest > 0 && holds_only(shape.item(), Form::number);
  if (of_vectors) return read_vectors(text, shape.item(), lexicon);
  // In a text or a record, a letter and an equals sign mean something.
  if (shape.item().form != Form::text && shape.item().form != Form::record) {
    text = without_own_symbol(text, lexicon);
  }
  const auto inner = inside_brackets(text);
  if (!inner) return read_items(text, shape.item(), lexicon);
  // The brackets may be the list's, or those of its only item: (3, 4).
  if (shape.item().form == Form::name && lexicon.names.find(text) != nullptr) {
    return {lexicon.names.read(text)};
  }
  const bool of_points = shape.item().form == Form::tuple && holds_only(shape.item(), Form::number);
  if (of_points && inner->find_first_of("([;\n") == nowhere) {
    return {read_value(text, shape.item(), lexicon)};
  }
  if (!shape.item().is_scalar()) {
    if (auto one = attempt([&] { return read_value(text, shape.item(), lexicon); })) return {*one};
  }
  return read_items(*inner, shape.item(), lexicon);
}

std::optional<Pieces> ends_of_range(std::string_view text) {
  if (text.find_first_of(",;=") != nowhere) return std::nullopt;
  const std::string opening = fold_case(first_word(text));
  if (opening == "between") return numbers_around(" and ", text.substr(opening.size()));
  if (opening == "from") text.remove_prefix(opening.size());
  // Three dots need a space after them: `0...5` may end at .5 or at 5.
  for (const std::string_view joint : {" to ", "... ", "..", " - ", "–"}) {
    if (auto ends = numbers_around(joint, text)) return ends;
  }
  // With anything but decimals around it, a bare hyphen is more likely a minus sign.
  return text.find_first_not_of("0123456789.-") == nowhere ? numbers_around("-", text)
                                                           : std::nullopt;
}

std::optional<Value> read_ranges(std::string_view text, const Shape& shape) {
  if (shape.form != Shape::Form::list || !shape.item().is_interval || text.empty()) {
    return std::nullopt;
  }
  List intervals;
  for (const std::string_view item : without_line_numbers(split_loose(text, ",;\n>"))) {
    const auto ends = ends_of_range(inside_brackets(item).value_or(item));
    if (!ends) return std::nullopt;
    intervals.emplace_back(list_of(*ends, read_number));
  }
  return intervals;
}

}  // namespace showwork
