
#include "core/base/strings.hpp"
#include "marking/answers/grammar.hpp"
#include "marking/answers/words.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

/// Whether a list of names goes on in the next line, or that line is about something else.
constexpr Doubt ends_here;

bool is_numeric(const Shape& shape) { return shape.form == Form::number && !shape.nameable; }

/// `->`, `-` or `--3-->`.
std::optional<Gap> take_arrow(Reader& in, const Shape& item) {
  if (in.take_any("-> =>") || (!is_numeric(item) && in.take(">"))) return Gap::arrow;
  if (in.take("<-")) return Gap::back_arrow;
  if (is_numeric(item) || in.starts_line() || !in.peek().is("-")) return std::nullopt;
  // The stroke in `a -b` or `(1, 2) -(3, 4)` is a minus sign.
  if (Reader label = in; is_named(item)) {
    while (label.take("-")) continue;
    if (!label.at_name() && !is_negation(label.peek())) {
      label.skip_unit();
      if (label.take("->")) {
        in = label;
        return Gap::arrow;
      }
    }
  }
  if (in.peek().spaced && !in.peek(1).spaced && !in.peek(1).is("-")) return std::nullopt;
  in.skip();
  in.take("-");
  return Gap::dash;
}

bool take_connecting_words(Reader& in, const Shape& shape) {
  static constexpr std::array travel{"go to",     "goes to",   "move to",     "end at", "ends at",
                                     "ending at", "finish at", "straight to", "to"};
  const bool travels = shape.form == Form::path || is_named(shape.item()) || shape.item().nameable;
  const Token* start = in.position();
  while (in.peek().is_word() && !in.at_name()) {
    const auto take = [&](std::string_view phrase) { return travels && in.take_phrase(phrase); };
    if (!in.take_any(shape.form == Form::map ? "and then so"
                                             : "and then next finally lastly last") &&
        !in.take_phrase("back to") && !in.take_phrase("followed by") && none_of(travel, take)) {
      break;
    }
  }
  return in.position() != start;
}

Gap take_gap(Reader& in, const Shape& shape) {
  const Shape& item = shape.item();
  Gap gap = Gap::space;
  if (in.take(",")) gap = in.peek().spaced || in.peek().is("\n") ? Gap::comma : Gap::tight_comma;
  const bool is_slash =
      in.peek().is("/") && in.peek().spaced &&
      (shape.form == Form::map || is_named(item) || (!item.is_scalar() && is_named(item.item())));
  const bool is_size = in.peek().is("|") && in.peek(2).is("|") && in.peek(3).is("=");  // `|E| =`.
  if (gap == Gap::space && !is_size && in.take_any(is_slash ? "/" : "; | &")) gap = Gap::semicolon;
  if (gap == Gap::space && in.peek(1).is("\n")) in.take(".");
  const bool is_named_item = is_named(item) || item.nameable;
  if (is_named_item && in.take_any("... .. through")) {
    in.take(",");
    return Gap::range;
  }
  if (gap == Gap::space) gap = in.attempt(take_arrow, shape.item()).value_or(gap);
  while (in.take("\n") || in.attempt(take_prose)) {
    if (gap == Gap::space) gap = Gap::line;
  }
  return take_connecting_words(in, shape) && gap == Gap::space ? Gap::word : gap;
}

/// Whether numbers may stand on both sides of this gap, given the ones before it.
bool separates_numbers(const Reader& in, Gap gap, const std::vector<Gap>& earlier) {
  const auto is_comma = [](Gap one) { return one == Gap::comma || one == Gap::tight_comma; };
  if (gap == Gap::tight_comma && in.chosen(doubts::decimal_comma) == 1) return false;
  if (gap == Gap::space && in.chosen(doubts::inner_space) == 1) return false;
  if (gap == Gap::space && !in.peek().spaced) return false;
  // Numbers in rows and columns are not in any one order.
  if (!earlier.empty() && std::minmax(gap, earlier.back()) == std::minmax(Gap::space, Gap::line)) {
    return false;
  }
  const auto is_mixed = [&](Gap a, Gap b) { return is_comma(a) && b == Gap::semicolon; };
  if (!earlier.empty() && (is_mixed(gap, earlier.back()) || is_mixed(earlier.back(), gap))) {
    return false;
  }
  return earlier.empty() || (gap == Gap::space ? !is_comma(earlier.back())
                                               : !is_comma(gap) || earlier.back() != Gap::space);
}

/// What is written before an item: a marker, or a symbol such as `v1 =`.
struct Tag {
  std::optional<std::size_t> number;
  /// The first word of the symbol.
  std::string symbol;
};

/// Takes what stands between `q1` and its item.
bool take_after_number(Reader& in, const Shape& item) {
  if (is_numeric(item)) return in.take_any("= :");
  if (item.form == Form::truth) return in.take_any("= : -> -") || in.peek().is_word();
  return in.peek().opens() || in.take_any("= : ->");
}

/// Whether one coordinate's letter has several numbers. In `x: 1, 2; y: 3, 4`, no point is (3, 4).
bool lists_one_axis(Reader in, const Shape& item) {
  constexpr std::size_t most_tokens = 3;
  if (item.form != Form::tuple || !in.peek().is_word() || in.at_name()) return false;
  Token label;
  for (std::size_t size = 0; !in.take_any("= :"); ++size, in.skip()) {
    if (size == most_tokens || in.done()) return false;
    if (!in.peek().is("_")) label.text += in.peek().text;
  }
  const auto has_label = [&](std::string_view axes) { return label.is_any(axes); };
  if (!has_label("y vy") && none_of(in.notation().axes, has_label)) return false;
  const Reading numbers = read_plain_tuple(in, item);
  return numbers && numbers->list().size() > 1;
}

bool take_symbol(Reader& in, const Shape& item, Tag& tag) {
  const Reader start = in;
  if (!in.peek().is_word()) {
    tag.symbol = "formula";
    return !in.peek().opens() && item.form != Form::truth && take_formula(in);
  }
  if (is_hedge(in.peek()) || is_negation(in.peek())) return false;
  if (!item.is_scalar() && is_named(item.item()) && in.at_name()) {
    return false;  // `cd = 1` is an edge.
  }
  if (Reader label = in; item.nameable && in.lexicon().labels.take(label) != nullptr) return false;
  tag.symbol = in.peek().text.size() == 1 ? "x" : in.peek().text;
  in.skip();
  in.take("_");
  if (in.peek().is_whole() && (!in.peek().spaced || in.previous().is_any("face sample"))) {
    tag.number = whole_number(in.peek().text);
    in.skip();
    if (take_after_number(in, item)) return true;
  }
  if (item.form == Form::truth) return false;
  tag.number.reset();
  in = start;
  if (in.peek(1).is(":") && in.peek().text.size() == 1 && !in.at_name()) {
    in.skip(2);
    return true;
  }
  const std::size_t size = in.peek(1).is("'") ? 2 : 1;
  if (in.peek(size).opens() && in.peek().text.size() == 1 && !is_numeric(item) &&
      !in.sees(take_formula)) {
    in.skip(size);
    return true;
  }
  const auto formula = take_formula(in);
  if (formula && formula->op != Expression::Op::symbol) tag.symbol = "formula";
  return formula.has_value();
}

/// Whether the symbol at `second` is for another item than that at `first`: `w0 = w1 =`, `a = b =`.
bool is_shared(const Reader& first, Reader second, const Shape& item) {
  const bool are_letters = is_numeric(item) && first.peek(1).is("=") && second.peek(1).is("=") &&
                           first.peek().text.size() == 1 && second.peek().text.size() == 1;
  const bool are_alike = are_letters || first.peek().text == second.peek().text;
  const auto formula = are_alike ? take_formula(second) : std::nullopt;
  return formula && formula->op == Expression::Op::symbol;
}

/// Whether the numbers count up from 0 or 1, or are all the same, as Markdown's may be.
bool is_numbered_well(const std::vector<std::size_t>& numbers) {
  if (numbers.empty()) return true;
  const std::size_t step = numbers.size() > 1 && numbers[1] == numbers[0] ? 0 : 1;
  return numbers[0] <= 1 && std::ranges::adjacent_find(numbers, [&](auto a, auto b) {
                              return b != a + step;
                            }) == numbers.end();
}

bool may_have_symbol(const Shape& item) {
  const bool is_group = item.form == Form::list && item.item().is_count;
  return is_numeric(item) || is_group || item.form == Form::tuple || item.form == Form::truth;
}

/// An item with whatever is before it. What looks like a tag may be the start of the item itself.
Reading read_tagged(Reader& in, const Shape& shape, const Rule& read_one, Tag& tag) {
  in.is_item = true;
  const bool has_symbols =
      (shape.form == Form::list || shape.form == Form::path) && may_have_symbol(shape.item());
  for (const bool with_marker : {true, false}) {
    Reader marked = in;
    const auto number = with_marker ? marked.attempt(take_marker) : std::nullopt;
    if (with_marker && !number) continue;
    if (has_symbols && lists_one_axis(marked, shape.item())) {
      throw Misreading(marked.here(), "write the items one by one, each with all its coordinates");
    }
    if (Reader named = marked; has_symbols && take_symbol(named, shape.item(), tag)) {
      if (is_shared(marked, named, shape.item())) {
        throw Misreading(named.here(),
                         "this gives one value for two items; write each item by itself");
      }
      if (Reading value = read_one(named)) {
        in = named;
        return value;
      }
    }
    tag = {marked.previous().is_any("- • *") ? std::nullopt : number};
    if (Reading value = read_one(marked)) {
      in = marked;
      return value;
    }
  }
  return std::nullopt;
}

/// In a list, `4 - 2.5 - 1` is more likely three numbers than one.
Reading read_listed_number(Reader& in, const Shape& shape) {
  const Reader start = in;
  Reading value = read_item(in, shape);
  // A count has no decimals, so `{0,1}` holds two.
  if (shape.is_count && in.chosen(doubts::decimal_comma) == 1 &&
      in.chosen(doubts::thousands) != 1) {
    return std::nullopt;
  }
  const std::span<const Token> typed(start.position(), in.position());
  const bool is_plain =
      all_of(typed, [](const Token& token) { return token.is_number() || token.is("-"); });
  if (value && is_plain && count_if(typed, &Token::is_number) > 1) {
    return start.fail("these dashes could be minus signs; put commas between the numbers");
  }
  return value;
}

/// `a: u, p`, which is the edges from a to each of the others.
Reading read_neighbours(Reader& in, const Shape& edge) {
  const Reading from =
      edge.holds(2) && !in.peek().is_number() ? read_name(in, edge.item()) : std::nullopt;
  List edges;
  for (Reader next = in; from && next.take_any(edges.empty() ? ":" : ","); in = next) {
    const Reading to = read_name(next, edge.item());
    if (!to || next.peek().is_any(": - ->")) break;
    edges.emplace_back(List{*from, *to});
  }
  return edges.empty() ? std::nullopt : Reading(edges);
}

/// An item, in a list of its own: one chain of names may be several pairs.
Reading read_some(const Shape& item, Reader& in) {
  in.ends_with_line = item.form == Form::list || item.form == Form::record;
  if (in.at_harmless()) in.take_any("edge triangle square cell point face");
  if (in.peek(1).opens()) in.take_any("△ ∆ δ");
  const bool has_names = item.form == Form::tuple && is_named(item.item());
  if (Reader label = in;
      has_names && (!item.nameable || in.lexicon().labels.take(label) == nullptr)) {
    if (auto pairs = in.attempt(read_joined_names, item)) return *std::move(pairs);
    if (Reading pairs = in.attempt(read_neighbours, item)) return pairs;
  }
  Reading value = is_numeric(item) ? read_listed_number(in, item) : read_item(in, item);
  return value ? Reading(List{*std::move(value)}) : std::nullopt;
}

/// Whether a list whose items so far have `earlier` between them ends at this gap.
bool ends_at(const Reader& next, Gap gap, const std::vector<Gap>& earlier, const Shape& shape) {
  const bool is_list = !shape.is_scalar() && shape.form != Form::map;
  if (is_list && is_numeric(shape.item()) && !separates_numbers(next, gap, earlier)) return true;
  // `0; 1 2` is two groups of indices.
  const bool is_group = next.ends_with_line && is_list && shape.item().is_count;
  if (is_group && (gap == Gap::line || gap == Gap::semicolon)) return true;
  const bool is_row_done = !earlier.empty() && earlier.back() != Gap::line;
  const bool is_new_line = gap == Gap::line || (gap == Gap::semicolon && next.starts_line());
  if (next.ends_with_line && is_new_line && (is_row_done || next.sees(take_marker))) return true;
  return gap == Gap::line && is_row_done && is_list && is_named(shape.item()) &&
         next.choose(ends_here) == 1;
}

/// The items in the order that their arrows point.
std::optional<Items> forwards(const Reader& in, Items items) {
  const auto back_arrows = std::ranges::count(items.gaps, Gap::back_arrow);
  if (back_arrows > 0 && std::cmp_less(back_arrows, items.gaps.size())) {
    return in.fail("only some of the arrows point backwards; make them all point the same way");
  }
  if (back_arrows > 0) std::ranges::reverse(items.values);
  return items;
}

/// Whether arrows join the items in twos, as in `p -> q, r -> s`, and those do not make a chain.
bool is_in_pairs(const Items& items) {
  for (std::size_t i = 0; i < items.gaps.size(); ++i) {
    if ((items.gaps[i] == Gap::arrow) != (i % 2 == 0)) return false;
  }
  return items.values.size() >= 4 && items.values[1] != items.values[2];
}

Reading read_plain_list(Reader& in, const Shape& shape) {
  const Shape& item = shape.item();
  if (is_named(item)) return read_names(in, shape);
  Reader labels = in;
  Reading only_labels = item.nameable ? read_names(labels, shape) : std::nullopt;
  const std::optional<Items> items =
      read_items(in, shape, std::bind_front(read_some, std::cref(item)));
  if (only_labels && (!items || labels.position() >= in.position())) {
    in = labels;
    return only_labels;
  }
  if (!items || std::ranges::count(items->gaps, Gap::range) > 0) return std::nullopt;
  if (is_in_pairs(*items)) return in.fail("these are pairs; write only the items of the list");
  List all;
  for (const Value& some : items->values) {
    all.insert(all.end(), some.list().begin(), some.list().end());
  }
  return all;
}

}  // namespace

std::optional<std::size_t> take_marker(Reader& in) {
  const bool starts_line = in.starts_line();
  if (in.take("•")) return 0;
  if (starts_line && in.peek(1).spaced && (in.take("*") || take_dash(in))) return 0;
  const bool is_bracketed = in.take("(");
  const bool is_titled =
      !is_bracketed && (in.peek().is("#") || in.peek().is_word()) && in.peek(1).is_whole() &&
      !in.at_name() &&
      in.take_any(
          "# step stage iteration iter round gen generation row line rule path route query "
          "missile cut halving region solution");
  const bool may_be_name = !is_titled && in.at_name();
  const auto number = in.peek().is_whole() ? whole_number(in.peek().text) : std::nullopt;
  if (!number) return std::nullopt;
  in.skip();
  const Token& after = in.peek(1);
  if (is_bracketed) return starts_line && in.take(")") && in.peek().spaced ? number : std::nullopt;
  if (in.take(")")) return number;
  if (in.peek().is(".") && after.spaced && !after.is("\n") && (starts_line || !may_be_name)) {
    in.skip();
    return number;
  }
  if ((starts_line || !may_be_name) && in.take(":")) return number;
  if (is_titled && in.peek(1).spaced) in.take_any("- -> = .");
  return is_titled ? number : std::nullopt;
}

std::optional<Items> read_items(Reader& in, const Shape& shape, const Rule& read_one) {
  Items items;
  std::vector<std::size_t> numbers;
  std::string symbol;
  for (Reader next = in;; in.move_to(next.position()), next = in) {
    const bool is_first = items.values.empty();
    const Gap gap = is_first ? Gap::line : take_gap(next, shape);
    if (!is_first && ends_at(next, gap, items.gaps, shape)) break;
    Tag tag;
    Reading value = read_tagged(next, shape, read_one, tag);
    // Either every item has a symbol or none has, so that a line of working is not taken for more.
    if (!value || (!is_first && tag.symbol != symbol)) break;
    symbol = tag.symbol;
    if (tag.number) numbers.push_back(*tag.number);
    while (next.attempt(take_note, *value)) continue;
    if (!is_first) items.gaps.push_back(gap);
    items.values.push_back(*std::move(value));
  }
  if (items.values.empty()) return std::nullopt;
  // The order of a map does not matter.
  if (shape.form == Form::map && !numbers.empty()) numbers = {std::ranges::min(numbers)};
  if (!is_numbered_well(numbers)) {
    throw Misreading(in.here(),
                     "the items are not numbered 1, 2, 3 and so on, so one may be "
                     "missing or out of place");
  }
  return forwards(in, std::move(items));
}

Reading maybe_bracketed(Reader& in, const Rule& rule) {
  if (!in.peek().opens() && !in.peek().is("<")) return rule(in);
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
