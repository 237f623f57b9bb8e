#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

/// Whether a list of names goes on in the next line, or that line is about something else.
constexpr Doubt ends_here;

bool may_be_name(const Shape& shape) { return shape.form == Form::name || shape.nameable; }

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

/// The items' numbers must count up from 0 or 1, or be all the same, as Markdown's may be.
void check_numbering(const Reader& in, const std::vector<std::size_t>& numbers, const Shape& shape,
                     bool are_in_symbols) {
  if (numbers.empty()) return;
  const auto [least, most] = std::ranges::minmax(numbers);
  // Those of `d3 =, d7 =, d1 =` say what each item is about.
  if (in.run().is_lenient && are_in_symbols && most - least >= numbers.size()) return;
  const std::size_t step = numbers.size() > 1 && numbers[1] == numbers[0] ? 0 : 1;
  const auto jumps = [&](std::size_t a, std::size_t b) { return b != a + step; };
  const bool is_in_order =
      shape.form == Form::map || std::ranges::adjacent_find(numbers, jumps) == numbers.end();
  if (least <= 1 && is_in_order) return;
  in.refuse("the items are not numbered 1, 2, 3 and so on, so one may be missing or out of place");
}

}  // namespace

List Items::flat() const {
  List all;
  for (const Value& some : values) append(all, some.list());
  return all;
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
  check_numbering(in, numbers, shape, !before.symbol.empty());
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
