#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

/// Whether a list of names goes on in the next line, or that line is about something else.
constexpr Doubt ends_here;
/// In a lenient reading: whether more items come after words of their own, or those begin a
/// comment.
constexpr Doubt has_labels{.is_convention = true};

bool is_numeric(const Shape& shape) { return shape.form == Form::number && !shape.nameable; }
bool may_be_name(const Shape& shape) { return shape.form == Form::name || shape.nameable; }
bool at_label(Reader in, const Shape& item) { return item.nameable && in.take_label(); }

/// `->`, `-` or `--3-->`.
std::optional<Gap> take_arrow(Reader& in, const Shape& item) {
  if (in.take_any(is_numeric(item) ? "-> =>" : "-> => >")) return Gap::arrow;
  if (in.take("<-")) return Gap::back_arrow;
  // Where an item may be "none", a dash may be that item.
  if (is_numeric(item) || !item.absent.empty() || in.starts_line() || !in.at("-")) return {};
  const auto take_labelled = [](Reader& arrow) {
    arrow.skip_any("-");
    if (arrow.at_name() || is_negation(arrow.peek())) return false;
    arrow.skip_unit();
    return arrow.take("->");
  };
  if (is_named(item) && in.attempt(take_labelled)) return Gap::arrow;
  if (in.take_any("-", "-")) return Gap::dash;
  // The stroke in `a -b` or `(1, 2) -(3, 4)` is a minus sign.
  const bool is_minus = in.peek().spaced && !in.peek(1).spaced;
  return !is_minus && in.take("-") ? std::optional(Gap::dash) : std::nullopt;
}

bool take_connective(Reader& in, const Shape& shape) {
  constexpr std::string_view travel =
      "go to|goes to|move to|end at|ends at|ending at|finish at|straight to|to";
  if (!in.peek().is_word() || in.at_name()) return false;
  const bool travels = shape.form == Form::path || may_be_name(shape.item());
  return in.take_any(shape.form == Form::map ? "and then so"
                                             : "and then next finally lastly last") ||
         in.take_any_phrase("back to|followed by") || (travels && in.take_any_phrase(travel));
}

Gap take_gap(Reader& in, const Shape& shape) {
  const Shape& item = shape.item();
  const bool is_slash =
      in.at("/") &&
      (item.form == Form::truth || (item.form == Form::name && shape.form == Form::list) ||
       (in.peek().spaced && (shape.form == Form::map || is_named(item) || holds_names(item))));
  const bool is_size = in.at("|") && in.after(2).at("|", "=");  // `|E| =`.
  Gap gap = Gap::space;
  if (in.take(",")) {
    gap = in.peek().spaced || in.at("\n") ? Gap::comma : Gap::tight_comma;
  } else if (!is_size && in.take_any(is_slash ? "/" : "; | &")) {
    gap = Gap::semicolon;
  } else if (in.at(".", "\n")) {
    in.skip();
  }
  if (may_be_name(item) && in.take_any("... .. through")) {
    in.take(",");
    return Gap::range;
  }
  if (gap == Gap::space) gap = take_arrow(in, item).value_or(gap);
  while (in.take("\n") || take_prose(in)) gap = gap == Gap::space ? Gap::line : gap;
  while (take_connective(in, shape)) gap = gap == Gap::space ? Gap::word : gap;
  return gap;
}

/// Whether numbers may stand on both sides of this gap, given the one before it.
bool separates_numbers(const Reader& in, Gap gap, Gap last) {
  if (gap == Gap::tight_comma && in.chosen(doubts::decimal_comma) == 1) return false;
  if (gap == Gap::space && (in.chosen(doubts::inner_space) == 1 || !in.peek().spaced)) return false;
  // Numbers in rows and columns are not in any one order.
  const auto nests_in = [](Gap inner, Gap outer) {
    if (inner == Gap::space) return outer == Gap::line;
    return (inner == Gap::comma || inner == Gap::tight_comma) &&
           (outer == Gap::space || outer == Gap::semicolon);
  };
  return !nests_in(gap, last) && !nests_in(last, gap);
}

/// What is written before an item: a marker, or a symbol such as `v1 =`.
struct Tag {
  std::optional<std::size_t> number;
  /// The first word of the symbol.
  std::string symbol;
};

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
    in.take("\n");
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

/// The same with any marker, which may be a part of the item too.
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

/// In a list, `4 - 2.5 - 1` is more likely three numbers than one.
Reading read_listed_number(Reader& in, const Shape& shape) {
  const Reader start = in;
  Reading value = read_item(in, shape);
  // A count has no decimals, so `{0,1}` holds two.
  const bool has_decimals =
      in.chosen(doubts::decimal_comma) == 1 && in.chosen(doubts::thousands) != 1;
  if (!value || (shape.is_count && has_decimals)) return std::nullopt;
  const std::span<const Token> typed = start.until(in).rest();
  const auto is_plain = [](const Token& token) { return token.is_number() || token.is("-"); };
  if (!all_of(typed, is_plain) || count_if(typed, &Token::is_number) < 2) return value;
  return start.fail("these dashes could be minus signs; put commas between the numbers");
}

/// `a: u, p`, which is the edges from a to each of the others.
Reading read_neighbours(Reader& in, const Shape& edge) {
  if (!edge.holds(2) || in.peek().is_number()) return std::nullopt;
  const Reading from = read_name(in, edge.item());
  List edges;
  for (Reader next = in; from && next.take_any(edges.empty() ? ":" : ","); in = next) {
    const Reading to = read_name(next, edge.item());
    if (!to || next.at(": - ->")) break;
    edges.emplace_back(List{*from, *to});
  }
  return edges.empty() ? std::nullopt : Reading(edges);
}

/// `0-6` or `0 to 6`, in a lenient reading.
Reading read_range(Reader& in) {
  constexpr std::size_t most = 1000;
  const auto first = whole_number(in.peek().text);
  const auto last = whole_number(in.peek(2).text);
  if (!first || !last || *first >= *last || *last > most || in.peek(3).is("-")) return {};
  if (!in.run().is_lenient || !in.peek(1).is_any("- to through .. ...")) return {};
  in.skip(3);
  return mapped_up_to(*last - *first + 1, [&](std::size_t i) { return Value(*first + i); });
}

/// An item, in a list of its own: one chain of names may be several pairs.
Reading read_some(const Shape& item, Reader& in) {
  in.ends_with_line = item.form == Form::list || item.form == Form::record;
  if (in.at_harmless()) in.take_any("edge triangle square cell point face");
  if (in.peek(1).opens()) in.take_any("△ ∆ δ");
  if (item.form == Form::tuple && holds_names(item) && !at_label(in, item)) {
    if (auto pairs = in.attempt(read_joined_names, item)) return *std::move(pairs);
    if (Reading pairs = in.attempt(read_neighbours, item)) return pairs;
  }
  const bool is_in_set = item.is_count && in.shape().form != Form::path;
  if (Reading range = is_in_set ? read_range(in) : std::nullopt) return range;
  Reading value = is_numeric(item) ? read_listed_number(in, item) : read_item(in, item);
  return value ? Reading(List{*std::move(value)}) : std::nullopt;
}

/// Whether a list whose last two items have `last` between them ends at this gap.
bool ends_at(const Reader& next, Gap gap, std::optional<Gap> last, const Shape& shape) {
  const bool is_list = !shape.is_scalar() && shape.form != Form::map;
  const bool has_numbers = is_list && is_numeric(shape.item());
  if (has_numbers && !separates_numbers(next, gap, last.value_or(gap))) return true;
  // `0; 1 2` is two groups of indices.
  const bool is_group = next.ends_with_line && is_list && shape.item().is_count;
  if (is_group && (gap == Gap::line || gap == Gap::semicolon)) return true;
  const bool is_row_done = last && last != Gap::line;
  const bool is_new_line = gap == Gap::line || (gap == Gap::semicolon && next.starts_line());
  if (next.ends_with_line && is_new_line && (is_row_done || next.sees(take_marker))) return true;
  if (gap != Gap::line || !is_row_done || !is_list || !holds_names(shape)) return false;
  return next.up_to("\n").finds("is are was were has have") || next.choose(ends_here) == 1;
}

/// Whether an item is tagged as the one before it is, and so is not working or a comment.
bool is_like(const Tag& tag, const Tag& before, Gap gap, const Reader& rest) {
  const bool is_in_row = before.number && !tag.number && gap != Gap::line;
  if (is_in_row && before.symbol.empty() &&
      rest.after(rest.up_to("\n").size() + 1).sees(take_marker))
    return false;
  return tag.symbol == before.symbol ||
         (rest.run().is_lenient && (gap == Gap::line || tag.symbol.empty() || tag.number) &&
          rest.choose(has_labels) == 0);
}

/// Whether arrows join the items in twos, as in `p -> q, r -> s`, and those do not make a chain.
bool is_in_pairs(const Items& items) {
  for (std::size_t i = 0; i < items.gaps.size(); ++i) {
    if ((items.gaps[i] == Gap::arrow) != (i % 2 == 0)) return false;
  }
  return items.values.size() >= 4 && items.values[1] != items.values[2];
}

/// Whether it has several lines, and begins with two numbers on one.
bool has_columns(const Reader& in) {
  const Reader line = in.up_to("\n");
  return line.size() < in.size() && line.size() <= 3 &&
         count_if(line.rest(), &Token::is_number) == 2;
}

Reading read_plain_list(Reader& in, const Shape& shape) {
  const Shape& item = shape.item();
  Reader labels = in;
  Reading only_labels = is_named(item) || item.nameable ? read_names(labels, shape) : std::nullopt;
  // Numbers in columns may be coordinates, and not the numbers of points.
  if (only_labels && item.nameable && has_columns(in.until(labels))) {
    return in.fail("write each point in brackets, or its number alone");
  }
  const Rule read_one = std::bind_front(read_some, std::cref(item));
  const auto items = is_named(item) ? std::nullopt : read_items(in, shape, read_one);
  if (only_labels && (!items || labels.position() >= in.position())) {
    in = labels;
    return only_labels;
  }
  if (!items || has(items->gaps, Gap::range)) return std::nullopt;
  if (is_in_pairs(*items)) return in.fail("these are pairs; write only the items of the list");
  return items->flat();
}

/// Whether the items' numbers count up from 0 or 1, or are all the same, as Markdown's may be.
bool count_up(const std::vector<std::size_t>& numbers, const Shape& shape) {
  if (numbers.empty()) return true;
  if (shape.form == Form::map) return std::ranges::min(numbers) <= 1;  // Its order does not matter.
  const std::size_t step = numbers.size() > 1 && numbers[1] == numbers[0] ? 0 : 1;
  const auto jumps = [&](std::size_t a, std::size_t b) { return b != a + step; };
  return numbers[0] <= 1 && std::ranges::adjacent_find(numbers, jumps) == numbers.end();
}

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

}  // namespace

List Items::flat() const {
  List all;
  for (const Value& some : values) append(all, some.list());
  return all;
}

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

std::optional<Items> read_items(Reader& in, const Shape& shape, const Rule& read_one) {
  Items items;
  auto& [values, gaps] = items;
  std::vector<std::size_t> numbers;
  Tag before;
  // A comment is taken only if another item comes after it.
  for (Reader rest = in, next = in;; next = rest) {
    const Gap gap = values.empty() ? Gap::line : take_gap(next, shape);
    const auto last = gaps.empty() ? std::nullopt : std::optional(gaps.back());
    const bool is_end = !values.empty() && ends_at(next, gap, last, shape);
    Tag tag;
    Reading value = is_end ? std::nullopt : read_tagged(next, shape, read_one, tag);
    if (!value || (!values.empty() && !is_like(tag, before, gap, next))) {
      if (values.empty() || !take_comment(rest, values, ", ; \n")) break;
      continue;
    }
    before = tag;
    if (tag.number) numbers.push_back(*tag.number);
    while (next.attempt(take_note, *value)) continue;
    if (!values.empty()) gaps.push_back(gap);
    values.push_back(*std::move(value));
    in.move_to(next.position());
    rest = in;
  }
  if (values.empty()) return std::nullopt;
  // The numbers in `d3 =, d5 =, d1 =` say what each item is about.
  const auto [least, most] = std::minmax_element(numbers.begin(), numbers.end());
  const bool are_subjects = in.run().is_lenient && !before.symbol.empty() && !numbers.empty() &&
                            *most - *least >= numbers.size();
  if (!count_up(numbers, shape) && !are_subjects) {
    in.refuse(
        "the items are not numbered 1, 2, 3 and so on, so one may be missing or out of place");
  }
  if (!has(gaps, Gap::back_arrow)) return items;
  std::ranges::reverse(values);
  if (std::ranges::count(gaps, Gap::back_arrow) == std::ssize(gaps)) return items;
  return in.fail("only some of the arrows point backwards; make them all point the same way");
}

Reading maybe_bracketed(Reader& in, const Rule& rule) {
  if (!in.at_bracket()) return rule(in);
  if (Reading bare = in.attempt(rule)) return bare;
  return in.in_brackets(rule);
}

Reading read_list(Reader& in, const Shape& shape) {
  const Rule read_all = [&](Reader& content) { return read_plain_list(content, shape); };
  // In `{0}, {3}`, the brackets make two groups, and are not those of two numbers.
  const bool is_group = in.is_item && shape.item().is_count && in.peek().opens();
  return is_group ? in.in_brackets(read_all) : maybe_bracketed(in, read_all);
}

}  // namespace showwork
