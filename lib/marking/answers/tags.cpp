// What is written before an item of a list: a bullet, a number, a symbol or a label.

#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

/// In a lenient reading: whether more items come after words of their own, or those begin a
/// comment.
constexpr Doubt has_labels{.is_convention = true};

/// Takes what comes before the number of an item: `Step` or `n =`.
bool take_step_title(Reader& in) {
  constexpr std::string_view titles =
      "# step stage iteration iter round gen generation row line rule path route query missile cut "
      "halving region solution sample";
  const bool is_index = in.starts_line() && in.at("n k", "=") && in.peek(3).is_any(": (");
  const std::size_t size = is_index ? 2 : 1;
  const bool is_item = in.at("#") && !in.starts_line();  // `#3 #5`.
  return in.peek(size).is_whole() && (is_index || in.at(titles)) && !in.at_name() && !is_item &&
         in.take_next(size);
}

/// Whether one coordinate's letter has several numbers. In `x: 1, 2; y: 3, 4`, no point is (3, 4).
bool lists_one_axis(Reader in, const Shape& item) {
  constexpr std::size_t most_tokens = 3;
  if (item.form != Form::tuple || !in.peek().is_word() || in.at_name()) return false;
  std::string label;
  for (std::size_t size = 0; !in.take_any("= :"); ++size, in.skip()) {
    if (size == most_tokens || in.done()) return false;
    if (!in.at("_")) label += in.peek().text;
  }
  const auto has_label = [&](std::string_view axes) { return is_word_in(label, axes); };
  if (!has_label("y vy") && none_of(in.notation().axes, has_label)) return false;
  const Reading numbers = read_plain_tuple(in, item);
  return numbers && numbers->list().size() > 1;
}

/// Takes `q1`, and what stands between it and its item.
bool take_numbered_symbol(Reader& in, const Shape& item, Tag& tag) {
  in.skip();
  in.take("_");
  if (!in.peek().is_whole() || (in.peek().spaced && !in.follows("face sample"))) return false;
  tag.number = whole_number(in.peek().text);
  in.skip();
  if (is_numeric(item)) return in.take_any("= :");
  if (item.form == Form::truth) return in.take_any("= : -> -") || in.peek().is_word();
  return in.peek().opens() || in.take_any("= : ->");
}

std::optional<Tag> take_symbol(Reader& in, const Shape& item) {
  const Token& word = in.peek();
  const bool is_truth = item.form == Form::truth;
  // `cd = 1` is an edge.
  const bool is_item = (holds_names(item) && in.at_name()) || at_label(in, item);
  if (word.is_word() && (casts_doubt(word) || is_item)) return std::nullopt;
  Tag tag{.symbol = word.is_one_letter() ? "x" : word.text};
  if (word.is_word() && in.attempt(take_numbered_symbol, item, tag)) return tag;
  if (is_truth || word.opens()) return std::nullopt;
  tag.number.reset();
  if (word.is_one_letter()) {  // `A:`, `A(1, 2)` or `A'(1, 2)`.
    if (in.peek(1).is(":") && !in.at_name() && in.take_next(2)) return tag;
    const std::size_t size = in.peek(1).is("'") ? 2 : 1;
    const bool has_bracket = in.peek(size).opens() && !is_numeric(item);
    if (has_bracket && !in.sees(take_formula) && in.take_next(size)) return tag;
  }
  const auto formula = take_formula(in);
  if (!formula) return std::nullopt;
  return word.is_word() && formula->op == Expression::Op::symbol ? tag : Tag{.symbol = "formula"};
}

/// Whether the symbol at `second` is for another item than that at `first`: `w0 = w1 =`, `a = b =`.
bool is_shared(const Reader& first, Reader second, const Shape& item) {
  const auto at_letter = [](auto& in) { return in.peek().text.size() == 1 && in.peek(1).is("="); };
  const bool are_letters = is_numeric(item) && at_letter(first) && at_letter(second);
  const bool are_alike = are_letters || first.peek().text == second.peek().text;
  const auto formula = are_alike ? take_formula(second) : std::nullopt;
  return formula && formula->op == Expression::Op::symbol;
}

bool may_have_symbols(const Shape& item) {
  const bool is_group = item.form == Form::list && item.item().is_count;
  return is_numeric(item) || is_group || item.form == Form::tuple || item.form == Form::truth;
}

/// An item with any symbol. What looks like one may be the start of the item itself.
Reading read_with_symbol(Reader& in, const Shape& shape, const Rule& read_one, Tag& tag) {
  const bool is_list = shape.form == Form::list || shape.form == Form::path;
  const bool is_name = in.run().is_lenient && in.at_name();
  if (is_list && is_name && !has_names(shape.item())) return std::nullopt;
  if (!is_list || is_name || !may_have_symbols(shape.item())) return read_one(in);
  if (lists_one_axis(in, shape.item())) {
    in.refuse("write the items one by one, each with all its coordinates");
  }
  Reader item = in;
  const std::optional<Tag> symbol = take_symbol(item, shape.item());
  if (symbol && is_shared(in, item, shape.item())) {
    item.refuse("this gives one value for two items; write each item by itself");
  }
  Reading value = symbol ? read_one(item) : std::nullopt;
  // The 2 of `x = 2` is a coordinate, and not the number of a point.
  if (!value || (in.at("x y") && in.peek(2).is_number() && shape.item().nameable)) {
    return read_one(in);
  }
  in = item;
  tag = *symbol;
  return value;
}

/// Takes a little of what a lenient reading allows before an item: `up to`, `M1`, `elbow up:`.
bool take_label_part(Reader& in, const Shape& shape, Tag& tag) {
  if (in.at_name() || is_hedge(in.peek())) return false;
  // Among nodes or indices, a label may begin a list of those that are left out.
  if (shape.form == Form::list && (is_named(shape.item()) || shape.item().is_count)) {
    return in.take_any("the also now stays ends in at");
  }
  if (const auto ordinal = take_ordinal(in)) {
    tag.number = ordinal;
  } else if (in.attempt(take_heading)) {
    in.skip_any("\n •");
  } else if (in.peek().is_word() && !is_negation(in.peek()) && in.peek(1).is_whole() &&
             (!in.peek(1).spaced || in.peek(2).opens())) {
    tag = {whole_number(in.peek(1).text), "x"};
    in.skip(2);
  } else if (!at_filler(in) || (shape.form == Form::map && in.at("from to")) || !in.take_next()) {
    return false;
  }
  in.take_any("= :");
  return true;
}

Reading read_after_label(Reader& in, const Shape& shape, const Rule& read_one, Tag& tag) {
  Reader label = in;
  Reading value = read_with_symbol(in, shape, read_one, tag);
  while (!value && in.run().is_lenient && in.choose(has_labels) == 0 &&
         take_label_part(label, shape, tag)) {
    value = read_with_symbol(in = label, shape, read_one, tag);
  }
  return value;
}

}  // namespace

std::optional<std::size_t> take_marker(Reader& in) {
  const bool starts_line = in.starts_line();
  if (in.take("•")) return 0;
  if (starts_line && in.peek(1).spaced && (in.take("*") || take_dash(in))) return 0;
  const bool is_bracketed = in.take("(");
  const bool is_titled = !is_bracketed && take_step_title(in);
  const auto number = in.peek().is_whole() ? whole_number(in.peek().text) : std::nullopt;
  if (!number) return std::nullopt;
  const bool may_be_marker = starts_line || is_titled || !in.at_name();
  in.skip();
  if (is_bracketed) return starts_line && in.take(")") && in.peek().spaced ? number : std::nullopt;
  const bool may_stop = in.peek(1).spaced && !in.peek(1).is("\n");
  if (in.take(")") || (may_be_marker && in.take_any(may_stop ? ": ." : ":"))) return number;
  if (is_titled && in.peek(1).spaced) in.take_any("- -> = .");
  const Shape& shape = in.shape();  // `1 (2, 3)`.
  const bool is_row = starts_line && in.peek().spaced && in.at("( [") && in.after().finds(",") &&
                      shape.form == Form::list && shape.item().form == Form::tuple &&
                      !shape.item().nameable;
  return is_titled || is_row ? number : std::nullopt;
}

Reading read_tagged(Reader& in, const Shape& shape, const Rule& read_one, Tag& tag) {
  in.is_item = true;
  if (Reader item = in; const auto number = take_marker(item)) {
    const bool has_title = item.peek().is_word() && item.peek(2).is(":");  // `- step 2:`.
    if (!item.follows("- • *")) tag.number = number;
    if (!tag.number && has_title) tag.number = item.attempt(take_marker);
    if (Reading value = read_after_label(item, shape, read_one, tag)) {
      in = item;
      return value;
    }
  }
  tag = {};
  return read_after_label(in, shape, read_one, tag);
}

bool is_like(const Tag& tag, const Tag& before, Gap gap, const Reader& rest) {
  const bool is_in_row = before.number && !tag.number && gap != Gap::line;
  if (is_in_row && before.symbol.empty() &&
      rest.after(rest.up_to("\n").size() + 1).sees(take_marker)) {
    return false;
  }
  return tag.symbol == before.symbol ||
         (rest.run().is_lenient && (gap == Gap::line || tag.symbol.empty() || tag.number) &&
          rest.choose(has_labels) == 0);
}

}  // namespace showwork
