
#include "core/base/strings.hpp"
#include "core/number/algebra.hpp"
#include "marking/answers/grammar.hpp"
#include "marking/answers/words.hpp"

namespace showwork {
namespace {

using Op = Expression::Op;

/// Whether `2i + 4j` has two coordinates, or a third that is 0.
constexpr Doubt zero_k{.is_convention = true};

constexpr std::array<std::string_view, 7> usual_axes{
    "x y z w", "α β γ δ", "alpha beta gamma delta", "a b c d", "column row", "col row", "u v"};

/// The `y` of `y`, `y0`, `p.y`, `y(t)` and `dy/dt`.
std::string_view axis_in(std::string_view label) {
  label = label.substr(0, label.find_first_of("(/'0123456789", 1));
  label.remove_prefix(label.rfind('.') + 1);
  return label.size() == 2 && is_letter(label[0]) ? label.substr(1) : label;
}

/// The coordinates in the order of their letters.
std::optional<List> by_axes(const Reader& in, const Record& labelled) {
  std::vector<std::string_view> orders = in.notation().axes;
  orders.insert(orders.end(), usual_axes.begin(), usual_axes.end());
  for (const std::string_view order : orders) {
    const std::vector<std::string_view> axes = split_words(order);
    auto sorted = in_order(labelled, [&](std::string_view label) -> std::size_t {
      auto axis = std::ranges::find(axes, label);
      if (axis == axes.end()) axis = std::ranges::find(axes, axis_in(label));
      return axis == axes.end() ? nowhere : axis - axes.begin();
    });
    if (sorted) return sorted;
  }
  return std::nullopt;
}

bool take_transpose(Reader& in) {
  if (in.peek().spaced && !in.peek().is("^")) return false;
  return in.take_phrase("^t") || in.take_phrase("^{t}") || in.take_any("' t");
}

/// The sign between two coordinates, or " " for a space.
std::string_view take_separator(Reader& in) {
  if (in.take(",")) {
    const bool is_tight = !in.peek().spaced && !in.peek().is("\n");
    while (in.take("\n")) continue;
    return is_tight ? "," : ", ";
  }
  const bool is_marked = in.take_any("; &");
  const bool is_line = in.peek().is("\n");
  while (in.take("\n")) continue;
  if (is_marked || is_line) return is_marked ? ";" : "\n";
  return in.peek().spaced ? " " : "";
}

Reading read_coordinate(Reader& in, const Shape& shape) {
  in.is_item = true;
  in.take("•");
  // A coordinate that has a letter goes by that letter.
  if (shape.form == Shape::Form::number && in.sees(take_formula)) return std::nullopt;
  if (shape.form == Shape::Form::number && in.peek().is("[")) {  // A row of a column vector.
    const auto number = in.in_brackets(read_number);
    return number && in.chosen(doubts::decimal_comma) == 0 ? Reading(*number) : std::nullopt;
  }
  // `0-1, 0-2` is not a pair of indices that are negative.
  if (shape.is_count && in.peek(1).is("-")) return std::nullopt;
  return read_value(in, shape);
}

/// Whether `sign` may follow a coordinate, where `first` follows the first of them.
bool goes_between(const Reader& in, std::string_view sign, std::string_view first,
                  bool is_bracketed) {
  const bool is_same = sign == first || (is_bracketed && trim(sign) == "," && trim(first) == ",");
  if (sign.empty() || !is_same) return false;
  if (in.is_item && !is_bracketed && (sign == "\n" || sign == ";")) return false;
  if (sign == ",") return in.chosen(doubts::decimal_comma) == 0;
  return sign != " " || in.chosen(doubts::inner_space) == 0;
}

/// Coordinates with the same sign between each two.
Reading read_coordinates(Reader& in, const Shape& shape, bool is_bracketed) {
  List items;
  std::string_view first;
  for (Reader next = in;; in.move_to(next.position()), next = in) {
    const std::string_view sign = items.empty() ? "" : take_separator(next);
    if (items.size() == 1) first = sign;
    if (!items.empty() && !goes_between(in, sign, first, is_bracketed)) break;
    Reading item = read_coordinate(next, shape.item(items.size()));
    if (!item) break;
    items.push_back(*std::move(item));
  }
  // One number is not a vector if it could be two.
  const bool is_joined =
      in.chosen(doubts::decimal_comma) == 1 || in.chosen(doubts::inner_space) == 1;
  if (items.empty() || (items.size() == 1 && is_joined)) return std::nullopt;
  if (shape.holds(items.size())) return items;
  if (is_bracketed && in.done() && !is_joined && !is_named(shape.item())) {
    in.needs(shape.holds(2) ? "a pair of numbers" : "another number of coordinates");
  }
  return std::nullopt;
}

/// `[1][2]`.
Reading read_two_indices(Reader& in) {
  const auto column = in.peek().is("[") ? in.in_brackets(read_number) : std::nullopt;
  const auto row = column && !in.peek().spaced ? in.in_brackets(read_number) : std::nullopt;
  return row ? Reading(List{*column, *row}) : std::nullopt;
}

Reading read_literal(Reader& in, const Shape& shape, bool is_bracketed) {
  if (in.peek().is_word() && !is_named(shape.item())) {
    Reader after = in;
    const auto labelled = read_labelled(after, shape.item());
    auto sorted = labelled && labelled->size() > 1 ? by_axes(in, *labelled) : std::nullopt;
    if (sorted && shape.holds(sorted->size())) {
      in = after;
      return Value(*std::move(sorted));
    }
  }
  return read_coordinates(in, shape, is_bracketed);
}

/// `(1, 2)/√5`, `-(2, 0)`, `2i + 4j - k`; and `(5, 3) - (1, 2)` as working.
Reading read_worked(Reader& in, const Shape& shape) {
  Reader term = in;
  auto expression = read_expression(in, {.variables = "ijk", .lists = true});
  if (!expression) return std::nullopt;
  const bool has_units = expression->contains(Op::symbol);
  if (in.is_item && !has_units && !in.peek().is_any("= ~")) {
    expression = read_expression(term, {.lists = true, .one_term = true});
    in = term;
  }
  if (!expression || expression->op == Op::list ||
      (!has_units && !expression->contains(Op::list))) {
    return std::nullopt;
  }
  in.attempt(take_transpose);
  return computed(in, [&]() -> Reading {
    const std::vector<Polynomial> parts = expand(*expression, in.slack);
    if (has_units) {
      const auto vector = coefficients_in(parts.front(), {"i", "j", "k"});

      const bool has_k =
          std::any_of(term.position(), in.position(), [](auto& t) { return t.is("k"); });
      if (parts.size() > 1 || !vector) return std::nullopt;
      const bool is_in_space =
          has_k || !shape.holds(2) || (shape.holds(3) && in.choose(zero_k) == 1);
      const Vector sized = vector->resized(is_in_space ? 3 : 2);
      return shape.holds(sized.size()) ? Reading(sized) : std::nullopt;
    }
    if (!shape.holds(parts.size())) return std::nullopt;
    return list_of(parts, [](const Polynomial& part) { return (*coefficients_in(part, {""}))[0]; });
  });
}

/// The letters of `(y, x) =`, if that is next.
std::optional<Record> take_order(Reader& in) {
  const auto formula = in.peek().opens() ? take_formula(in) : std::nullopt;
  if (!formula || formula->op != Op::list) return std::nullopt;
  Record letters;
  for (const Expression& letter : formula->operands) {
    if (letter.op != Op::symbol) return std::nullopt;
    letters.push_back({letter.text, {}});
  }
  return letters;
}

Reading read_ends(Reader& in, std::string* axis) {
  in.is_item = true;
  const bool is_between = in.take("between");
  in.take("from");
  Reader dashed = in;
  auto low = in.sees(take_formula) ? std::nullopt : read_number(in);
  if (low && in.take_any("< <=") && in.peek().is_word() && in.peek(1).is_any("< <=")) {
    if (axis != nullptr) *axis = in.peek().text;
    in.skip(2);
  } else if (!low || in.previous().is_any("< <=") || !in.take_any(is_between ? "and" : "to ..")) {
    in = dashed;
    low = read_quantity(in, true);
    const bool is_ellipsis = in.peek().spaced && in.take("...");
    if (!low || (!is_ellipsis && (in.peek().spaced != in.peek(1).spaced || !in.take("-")))) {
      return std::nullopt;
    }
    // `1 - 1/2` may be one number.
    const auto high = read_quantity(in, true);
    return high && *low < *high ? Reading(List{*low, *high}) : std::nullopt;
  }
  const auto high = read_number(in);
  return high ? Reading(List{*low, *high}) : std::nullopt;
}

/// Rows of one length, as many as that; or all the entries in one row.
Reading squared(const List& rows) {
  const List& first = rows.front().list();
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(first.size())));
  if (rows.size() == 1 && side * side == first.size()) {
    List cut;
    for (auto row = first.begin(); row != first.end(); row += std::ssize(cut.back().list())) {
      cut.emplace_back(List(row, row + static_cast<std::ptrdiff_t>(side)));
    }
    return cut;
  }
  const auto fits = [&](const Value& row) { return row.list().size() == rows.size(); };
  return all_of(rows, fits) ? Reading(rows) : std::nullopt;
}

Reading read_one_matrix(Reader& in) {
  static const Shape rows = shape::list(shape::vector());
  const Rule read_entries = [](Reader& content) -> Reading {
    content.ends_with_line = false;
    const auto items = read_items(content, rows, [](Reader& row) -> Reading {
      if (row.peek().is("|") && row.starts_line()) row.skip();
      Reader cells = row.up_to("\n ;");
      cells.is_item = cells.up_to("&").rest().size() == cells.rest().size();
      Reading value = read_plain_tuple(cells, rows.item());
      row.move_to(cells.position());
      if (row.peek(1).is("\n") || row.rest().size() == 1) row.take("|");
      return value;
    });
    if (!items) return std::nullopt;
    Reading matrix = squared(items->values);
    if (!matrix) content.needs("as many numbers in each row as there are rows");
    return matrix;
  };
  const std::optional<Number> factor = in.attempt([](Reader& front) {
    const auto number = read_quantity(front, true);
    front.take("*");
    return front.peek().is("[") ? number : std::nullopt;
  });
  Reading matrix = in.attempt([&](Reader& whole) { return whole.in_brackets(read_entries); });
  if (!matrix) return factor ? std::nullopt : read_entries(in);
  if (in.attempt(take_transpose)) matrix = transposed(matrix->matrix());
  if (!factor) return matrix;
  return list_of(matrix->matrix().rows, [&](const Vector& row) { return *factor * row; });
}

}  // namespace

Reading read_plain_tuple(Reader& in, const Shape& shape) {
  const bool has_names = is_named(shape.item());
  if (!has_names && shape.fewest == 0 && shape.holds(2)) {
    if (Reading indices = in.attempt(read_two_indices)) return indices;
  }
  Reader literal = in;
  Reading value = literal.in_brackets([&](Reader& inner) -> Reading {
    if (auto pairs = has_names ? inner.attempt(read_joined_names, shape) : std::nullopt) {
      return pairs->size() == 1 ? Reading(pairs->front()) : std::nullopt;
    }
    return read_literal(inner, shape, true);
  });
  if (value) literal.attempt(take_transpose);
  const bool may_go_on = literal.peek().is_any("* / + -") || value == std::nullopt ||
                         (value->list().size() == 1 && !literal.done());
  if (Reading worked = may_go_on && !has_names ? in.attempt(read_worked, shape) : std::nullopt) {
    return worked;
  }
  // In `(1/2), 3`, the brackets are only the first number's.
  const bool is_first_of_more = value && value->list().size() == 1 && !in.is_item;
  if (Reader bare = in; !value || is_first_of_more) {
    if (auto pairs = has_names ? bare.attempt(read_joined_names, shape) : std::nullopt) {
      in = bare;
      return pairs->size() == 1 ? Reading(pairs->front()) : std::nullopt;
    }
    if (Reading items = read_literal(bare, shape, false)) {
      in = bare;
      return items;
    }
  }
  in = literal;
  return value;
}

Reading read_tuple(Reader& in, const Shape& shape) {
  if (Reading ends = shape.is_interval ? in.attempt(read_interval, nullptr) : std::nullopt) {
    return ends;
  }
  std::optional<Record> letters = in.attempt(take_order);
  Reading value = read_chain(in, [&](Reader& side) { return read_plain_tuple(side, shape); });
  if (!value || !letters) return value;
  if (letters->size() != value->list().size()) return in.fail("each letter needs one number");
  for (std::size_t i = 0; i < letters->size(); ++i) (*letters)[i].value = (*value)[i];
  if (auto sorted = by_axes(in, *letters)) return *std::move(sorted);
  return in.fail("it is not clear what order these letters give");
}

Reading read_interval(Reader& in, std::string* axis) {
  if (in.peek().is_word() && in.peek().text.size() <= 2 &&
      in.peek(1).is_any("in = : from between")) {
    if (axis != nullptr) *axis = in.peek().text;
    in.skip(in.peek(1).is_any("from between") ? 1 : 2);
  }
  if (axis != nullptr && in.peek().is_any("t x y") && in.peek(1).spaced &&
      !in.peek(1).is_any("< <=")) {
    *axis = in.peek().text;
    in.skip();
  }
  if (Reading ends = in.attempt(read_ends, axis)) return ends;
  const auto within = [&](Reader& inner) { return read_ends(inner, axis); };
  if (Reading ends = in.attempt([&](Reader& all) { return all.in_brackets(within); })) return ends;
  static const Shape pair = shape::point();
  return in.in_brackets([](Reader& inner) { return read_coordinates(inner, pair, true); });
}

std::optional<List> read_box(Reader& in, std::string_view axes) {
  std::array<std::string, 2> named;
  const Reading first = read_interval(in, named.data());
  const bool is_product = in.peek().is_any("* x by") && (in.peek(1).opens());
  if (is_product) in.skip();
  in.take_any(", ;");
  in.take("and");
  const Reading second = first ? read_interval(in, &named[1]) : std::nullopt;
  if (!second) return std::nullopt;
  const auto is_axis = [&](std::size_t side, std::size_t axis) {
    return named[side].empty() || named[side] == axes.substr(axis, 1);
  };
  if (!is_product && named[0].empty() && named[1].empty() && axes != "tx") return std::nullopt;
  if (is_axis(0, 0) && is_axis(1, 1)) return List{*first, *second};
  return is_axis(0, 1) && is_axis(1, 0) ? std::optional(List{*second, *first}) : std::nullopt;
}

Reading read_matrix(Reader& in) { return read_chain(in, read_one_matrix); }

std::optional<Record> read_labelled(Reader& in, const Shape& item) {
  constexpr std::size_t longest_label = 16;
  Record labelled;
  const Shape whole = shape::map(item);
  const Rule read_one = [&](Reader& one) -> Reading {
    const Reader label = one.up_to("= ~ : , ; \n");
    const std::span<const Token> typed = label.rest();
    if (typed.empty() || typed.size() > longest_label || typed[0].is_any("- +") ||
        typed[0].is_number() || !one.peek(typed.size()).is_any("= ~ :")) {
      return std::nullopt;
    }
    std::string key;
    for (const Token& token : typed) {
      if (is_hedge(token) || is_negation(token) || token.is_any("+ * ^")) return std::nullopt;
      if (!token.is_any("_ { }")) key += token.text;
    }
    // The next tuple of a list begins with the same letter.
    if (find(labelled, key) != nullptr) return std::nullopt;
    one.skip(typed.size() + 1);
    Reading value = read_value(one, item);
    if (value) labelled.push_back({key, *value});
    return value;
  };
  return read_items(in, whole, read_one) ? std::optional(labelled) : std::nullopt;
}

std::optional<List> in_order(const Record& labelled,
                             const std::function<std::size_t(std::string_view)>& position_of) {
  List sorted(labelled.size());
  std::vector<bool> is_filled(labelled.size());
  for (const auto& [label, value] : labelled) {
    const std::size_t position = position_of(label);
    if (position >= sorted.size() || is_filled[position]) return std::nullopt;
    is_filled[position] = true;
    sorted[position] = value;
  }
  return sorted;
}

}  // namespace showwork
