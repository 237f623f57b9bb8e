#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

using Op = Expression::Op;

/// Whether `2i + 4j` has two coordinates, or a third that is 0.
constexpr Doubt zero_k{.is_convention = true};

constexpr auto usual_axes =
    std::to_array<std::string_view>({"x y z w", "α β γ δ", "alpha beta gamma delta", "a b c d",
                                     "column row", "col row", "u v", "i j", "l r", "left right"});

/// The `y` of `y`, `y0`, `p.y`, `y(t)` and `dy/dt`.
std::string_view axis_in(std::string_view label) {
  label = label.substr(0, label.find_first_of("(/'0123456789", 1));
  label.remove_prefix(label.rfind('.') + 1);
  return label.size() == 2 && is_letter(label[0]) ? label.substr(1) : label;
}

/// The coordinates in the order of their letters.
Reading by_axes(const Reader& in, const Record& labelled) {
  std::vector<std::string_view> orders = in.notation().axes;
  append(orders, usual_axes);
  for (const std::string_view order : orders) {
    const std::vector<std::string_view> axes = split_words(order);
    const auto position = [&](std::string_view label) {
      return position_of(axes, has(axes, label) ? label : axis_in(label)).value_or(nowhere);
    };
    if (auto sorted = in_order(labelled, position)) return *std::move(sorted);
  }
  return std::nullopt;
}

bool take_transpose(Reader& in) {
  return in.take_any_phrase("^t|^{t}") || (!in.peek().spaced && in.take_any("' t"));
}

/// The sign between two coordinates, or " " for a space.
std::string_view take_separator(Reader& in) {
  const bool is_marked = in.take_any(in.peek().spaced ? ", ; & /" : ", ; &");
  const bool is_comma = is_marked && in.follows(",");
  const bool is_line = in.at("\n");
  in.skip_any("\n");
  if (is_comma) return is_line || in.peek().spaced ? ", " : ",";
  if (is_marked || is_line) return is_marked ? ";" : "\n";
  return in.peek().spaced ? " " : "";
}

Reading read_coordinate(Reader& in, const Shape& shape) {
  const bool is_number = shape.form == Form::number;
  in.is_item = true;
  in.take("•");
  // A coordinate that has a letter goes by that letter.
  if (is_number && in.sees(take_formula)) return std::nullopt;
  if (is_number && in.at("[")) {  // A row of a column vector.
    const auto number = in.in_brackets(read_number);
    return in.chosen(doubts::decimal_comma) == 0 ? as_reading(number) : std::nullopt;
  }
  const bool is_slashed =
      shape.is_count && in.peek().is_whole() && in.peek(1).is("/") && in.peek(1).spaced;
  if (is_slashed && in.take_next()) return as_reading(whole_number(in.previous().text));
  // `0-1, 0-2` is not a pair of indices that are negative.
  return shape.is_count && in.peek(1).is("-") ? std::nullopt : read_value(in, shape);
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
  const bool is_joined = in.chosen(doubts::decimal_comma) + in.chosen(doubts::inner_space) > 0;
  if (items.empty() || (items.size() == 1 && is_joined)) return std::nullopt;
  if (shape.holds(items.size())) return items;
  if (!is_bracketed || !in.done() || is_joined || is_named(shape.item())) return std::nullopt;
  return in.needs(shape.holds(2) ? "a pair of numbers" : "another number of coordinates");
}

/// `[1][2]`.
Reading read_two_indices(Reader& in) {
  const auto column = in.at("[") ? in.in_brackets(read_number) : std::nullopt;
  return as_pair(column, column && !in.peek().spaced ? in.in_brackets(read_number) : std::nullopt);
}

/// `y = 2, x = 1`.
Reading read_by_axes(Reader& in, const Shape& shape) {
  const auto labelled = in.peek().is_word() ? read_labelled(in, shape.item()) : std::nullopt;
  const bool fits = labelled && labelled->size() > 1 && shape.holds(labelled->size());
  return fits ? by_axes(in, *labelled) : std::nullopt;
}

Reading read_literal(Reader& in, const Shape& shape, bool is_bracketed) {
  const bool is_of_names = is_named(shape.item());
  if (!is_of_names || in.at("l r left right")) {
    if (Reading sorted = in.attempt(read_by_axes, shape)) return sorted;
  }
  if (const auto pairs = is_of_names ? in.attempt(read_joined_names, shape) : std::nullopt) {
    return pairs->size() == 1 ? Reading(pairs->front()) : std::nullopt;
  }
  return read_coordinates(in, shape, is_bracketed);
}

/// The `i j` above two columns is not the product k.
bool multiplies_units(const Expression& e) {
  const auto has_unit = [](const Expression& factor) { return factor.contains(Op::symbol); };
  return (e.op == Op::multiply && all_of(e.operands, has_unit)) ||
         any_of(e.operands, multiplies_units);
}

/// `(1, 2)/√5`, `-(2, 0)`, `2i + 4j - k`; and `(5, 3) - (1, 2)` as working.
Reading read_worked(Reader& in, const Shape& shape) {
  const Reader start = in;
  if (in.at("i j", "= | .")) return std::nullopt;
  auto e = read_expression(in, {.variables = "ijk", .lists = true});
  const bool is_cut = in.chosen(doubts::decimal_comma) == 1 && !start.contains(";");  // `2(1,1,1)`.
  if (!e || multiplies_units(*e) || (is_cut && e->contains(Op::list))) return std::nullopt;
  const bool has_units = e->contains(Op::symbol);
  if (in.is_item && !has_units && !in.at("= ~")) {
    e = read_expression(in = start, {.lists = true, .one_term = true});
  }
  if (!e || e->op == Op::list || (!has_units && !e->contains(Op::list))) return std::nullopt;
  take_transpose(in);
  return computed(in, [&]() -> Reading {
    const std::vector<Polynomial> parts = expand(*e, in.slack);
    const auto constant = [](const Polynomial& part) { return (*coefficients_in(part, {""}))[0]; };
    if (!has_units && shape.holds(parts.size())) return list_of(parts, constant);
    const auto vector = coefficients_in(parts.front(), {"i", "j", "k"});
    if (!has_units || parts.size() > 1 || !vector) return std::nullopt;
    const bool is_in_space = start.until(in).contains("k") || !shape.holds(2) ||
                             (shape.holds(3) && in.choose(zero_k) == 1);
    const std::size_t size = is_in_space ? 3 : 2;
    return shape.holds(size) ? Reading(vector->resized(size)) : std::nullopt;
  });
}

/// The letters of `(y, x) =`, if that is next.
std::optional<Record> take_order(Reader& in) {
  const auto formula = in.peek().opens() ? take_formula(in) : std::nullopt;
  const auto is_symbol = [](const Expression& letter) { return letter.op == Op::symbol; };
  if (!formula || formula->op != Op::list || !all_of(formula->operands, is_symbol)) return {};
  return mapped(formula->operands, [](const Expression& letter) { return Member{letter.text}; });
}

/// `0 - 1`, `0 ... 1`.
Reading read_dashed_ends(Reader& in) {
  const auto low = read_quantity(in, true);
  const bool is_even = in.peek().spaced == in.peek(1).spaced;
  const bool has_dash = (in.peek().spaced && in.take("...")) || (is_even && in.take("-"));
  if (!low || !has_dash) return std::nullopt;
  const auto high = read_quantity(in, true);
  return high && *low < *high ? Reading(List{*low, *high}) : std::nullopt;  // `1 - 1/2` may be one.
}

Reading read_ends(Reader& in, std::string& axis) {
  in.is_item = true;
  const bool is_between = in.take("between");
  in.take("from");
  const Reader start = in;
  const auto low = in.sees(take_formula) ? std::nullopt : read_number(in);
  if (low && in.at("< <=") && in.peek(1).is_word() && in.peek(2).is_any("< <=")) {
    axis = in.peek(1).text;
    in.skip(3);
  } else if (!low || !in.take_any(is_between ? "and" : "to ..")) {
    return read_dashed_ends(in = start);
  }
  return as_pair(low, read_number(in));
}

/// `[0, 1]`, `0 to 1`, `0 < t < 1`. `axis` gets the `t`.
Reading read_interval(Reader& in, std::string* axis) {
  static const Shape pair = shape::point();
  std::string letter;
  if (in.peek().is_word() && in.peek().text.size() <= 2 &&
      in.peek(1).is_any("in = : from between")) {
    letter = in.peek().text;
    in.skip(in.peek(1).is_any("from between") ? 1 : 2);
  }
  const bool may_be_axis = axis != nullptr && in.peek(1).spaced && !in.peek(1).is_any("< <=");
  if (may_be_axis && in.take_any("t x y")) letter = in.previous().text;
  Reading ends = in.attempt(read_ends, letter);
  if (!ends) ends = in.in_brackets(read_ends, letter);
  if (axis != nullptr) *axis = letter;
  return ends ? ends : in.in_brackets(read_coordinates, pair, true);
}

/// Rows of one length, as many as that; or all the entries in one row.
Reading squared(const List& rows) {
  const std::span<const Value> first = rows.front().list();
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(first.size())));
  if (rows.size() == 1 && side * side == first.size()) {
    const auto row_at = [&](auto i) { return Value(list_of(first.subspan(i * side, side))); };
    return mapped_up_to(side, row_at);
  }
  const auto fits = [&](const Value& row) { return row.list().size() == rows.size(); };
  return all_of(rows, fits) ? Reading(rows) : std::nullopt;
}

Reading read_matrix_rows(Reader& in) {
  static const Shape rows = shape::list(shape::vector());
  in.ends_with_line = false;
  const auto items = read_items(in, rows, [](Reader& row) {
    if (row.starts_line()) row.take("|");
    Reader cells = row.up_to("\n ;");
    cells.is_item = !cells.finds("&");
    Reading value = read_plain_tuple(cells, rows.item());
    row.move_to(cells.position());
    if (row.peek(1).is("\n") || row.size() == 1) row.take("|");
    return value;
  });
  if (!items) return std::nullopt;
  const Reading matrix = squared(items->values);
  return matrix ? matrix : in.needs("as many numbers in each row as there are rows");
}

Reading read_one_matrix(Reader& in) {
  const std::optional<Number> factor = in.attempt([](Reader& front) {
    const auto number = read_quantity(front, true);
    front.take("*");
    return front.at("[") ? number : std::nullopt;
  });
  Reading matrix = in.in_brackets(read_matrix_rows);
  if (!matrix) return factor ? std::nullopt : read_matrix_rows(in);
  if (take_transpose(in)) matrix = transposed(matrix->matrix());
  if (!factor) return matrix;
  return list_of(matrix->matrix().rows, [&](const Vector& row) { return *factor * row; });
}

/// Takes `x =`, `00:` or `lower left`, and gives the text of its tokens.
std::optional<std::string> take_key(Reader& in) {
  constexpr std::size_t longest = 16;
  Reader label = in.up_to("= ~ : , ; \n");
  const std::size_t words = in.at("lower upper top bottom") ? 2 : 1;
  const bool is_place = in.peek(words - 1).is_any("left right r g b") && in.peek(words).spaced &&
                        (in.peek(words).is_number() || in.peek(words).is_any("- frac"));
  if (is_place) label = label.first(words);
  in.skip(label.size());
  if (label.done() || label.size() > longest || !(in.take_any("= ~ :") || is_place)) return {};
  const bool is_number = label.peek().is_number() && (label.size() > 1 || !in.follows(":"));
  if (is_number || label.at("-") || label.contains("+ * ^")) return std::nullopt;
  if (any_of(label.rest(), casts_doubt)) return std::nullopt;
  return total_of(label.rest(),
                  [](auto& token) { return token.is_any("_ { }") ? "" : token.text; });
}

}  // namespace

Reading read_plain_tuple(Reader& in, const Shape& shape) {
  const bool has_names = is_named(shape.item());
  const bool is_pair = !has_names && shape.fewest == 0 && shape.holds(2);
  if (Reading indices = is_pair ? in.attempt(read_two_indices) : std::nullopt) return indices;
  Reader literal = in;
  Reading value = literal.in_brackets(read_literal, shape, true);
  if (value) take_transpose(literal);
  const bool is_single = value && value->list().size() == 1;
  const bool may_go_on =
      !has_names && (!value || literal.at("* / + -") || (is_single && !literal.done()));
  if (Reading worked = may_go_on ? in.attempt(read_worked, shape) : std::nullopt) return worked;
  // In `(1/2), 3`, the brackets are only the first number's.
  const bool may_be_bare = !value || (is_single && !in.is_item);
  if (Reading bare = may_be_bare ? in.attempt(read_literal, shape, false) : Reading()) return bare;
  in = literal;
  return value;
}

Reading read_tuple(Reader& in, const Shape& shape) {
  if (auto ends = shape.is_interval ? in.attempt(read_interval, nullptr) : Reading()) return ends;
  std::optional<Record> letters = in.attempt(take_order);
  Reading value = read_chain(in, [&](Reader& side) { return read_plain_tuple(side, shape); });
  if (!value || !letters) return value;
  if (letters->size() != value->list().size()) return in.fail("each letter needs one number");
  for (std::size_t i = 0; i < letters->size(); ++i) (*letters)[i].value = (*value)[i];
  const Reading sorted = by_axes(in, *letters);
  if (!sorted && in.run().is_lenient) return value;
  return sorted ? sorted : in.fail("it is not clear what order these letters give");
}

std::optional<List> read_box(Reader& in, std::string_view axes) {
  std::array<std::string, 2> named;
  const Reading first = read_interval(in, named.data());
  const bool is_product = in.peek(1).opens() && in.take_any("* x by");
  in.take_any(", ;");
  in.take("and");
  const Reading second = first ? read_interval(in, &named[1]) : std::nullopt;
  const bool is_marked = is_product || !named[0].empty() || !named[1].empty();
  if (!second || (!is_marked && axes != "tx")) return std::nullopt;
  const auto is_axis = [&](std::size_t side, std::size_t axis) {
    return named[side].empty() || named[side] == axes.substr(axis, 1);
  };
  if (is_axis(0, 0) && is_axis(1, 1)) return List{*first, *second};
  return is_axis(0, 1) && is_axis(1, 0) ? std::optional(List{*second, *first}) : std::nullopt;
}

Reading read_matrix(Reader& in) { return read_chain(in, read_one_matrix); }

std::optional<Record> read_labelled(Reader& in, const Shape& item) {
  Record labelled;
  const Rule read_one = [&](Reader& one) -> Reading {
    const std::string& letter = one.peek().text;
    std::vector<std::string> keys;
    // Several may share a value: `w00 = w10 = 1/4`.
    while (const auto key = keys.empty() || one.at(letter) ? one.attempt(take_key) : std::nullopt) {
      keys.push_back(*key);
    }
    // The next tuple of a list begins with the same letter.
    if (keys.empty() || find(labelled, keys.front()) != nullptr) return std::nullopt;
    // A label that is much longer than the first is of something else: `x`, `y`, `solution 2`.
    const std::size_t first_size = labelled.empty() ? keys[0].size() : labelled[0].key.size();
    if (keys[0].size() > 2 * first_size && keys[0].size() > first_size + 3) return std::nullopt;
    Reading value = read_value(one, item);
    if (value) append(labelled, mapped(keys, [&](auto& key) { return Member{key, *value}; }));
    return value;
  };
  return read_items(in, shape::map(item), read_one) ? std::optional(labelled) : std::nullopt;
}

std::optional<List> in_order(const Record& labelled,
                             const Callback<std::size_t(std::string_view)>& position_of) {
  std::map<std::size_t, Value> sorted;
  for (const auto& [label, value] : labelled) {
    const std::size_t position = position_of(label);
    if (position >= labelled.size() || !sorted.emplace(position, value).second) return std::nullopt;
  }
  return mapped(sorted, [](const auto& placed) { return placed.second; });
}

}  // namespace showwork
