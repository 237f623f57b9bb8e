#include "marking/answers/grammar.hpp"

namespace showwork {
namespace {

using Form = Shape::Form;

/// Whether `e0 - e7` is two names, or all the names from the one to the other.
constexpr Doubt range;
/// Whether `at` is the names a and t, or the English word.
constexpr Doubt english;

const Vocabulary& names_for(const Reader& in, const Shape& shape) {
  return shape.form == Form::name ? in.lexicon().names : in.lexicon().labels;
}

/// One name, or several that are typed as one word; or none.
List read_word(Reader& in, const Shape& shape) {
  if (Reading name = in.attempt(read_name, shape)) return {*std::move(name)};
  const Token& word = in.peek();
  const std::vector<std::string> names = names_for(in, shape).take_joined(in);
  const bool is_english = is_small_word(word) || is_noun(word, in.field()) || casts_doubt(word);
  return names.empty() || (is_english && in.choose(english) == 1) ? List() : list_of(names);
}

/// The names after `first` and before `last`, if both are the same letters and a number.
std::optional<List> names_between(const Value& first, const Value& last, const Vocabulary& names) {
  constexpr std::uint64_t most = 1000;
  const auto* a = std::get_if<std::string>(&first.content());
  const auto* b = std::get_if<std::string>(&last.content());
  if (a == nullptr || b == nullptr) return std::nullopt;
  List between;
  const auto add = [&](const std::string& typed) {
    const std::string* name = names.find(typed);
    if (name != nullptr) between.emplace_back(*name);
    return name != nullptr;
  };
  if (a->size() == 1 && b->size() == 1 && is_letter(a->front()) && *a < *b) {
    for (char letter = a->front(); ++letter < b->front();) add({letter});
    return between;
  }
  const std::string stem = a->substr(0, a->find_last_not_of("0123456789") + 1);
  const auto from = whole_number(a->substr(stem.size()));
  const auto to = b->starts_with(stem) ? whole_number(b->substr(stem.size())) : std::nullopt;
  if (!from || !to || *from >= *to || *to - *from > most) return std::nullopt;
  for (std::uint64_t number = *from + 1; number < *to; ++number) {
    if (!add(stem + std::to_string(number))) return std::nullopt;
  }
  return between;
}

/// A path that is given in pieces, each of which begins where the last one ends: `sa, ab, bt`.
Reading joined_up(const Reader& in, const std::vector<List>& pieces) {
  List path{pieces[0][0]};
  for (const List& piece : pieces) {
    if (piece.size() < 2 || piece.front() != path.back()) {
      return in.fail("these pieces do not join up into one path");
    }
    append(path, std::span(piece).subspan(1));
  }
  return path;
}

/// Each of the items is a list of names.
Reading flattened(const Reader& in, const Items& items, const Shape& shape, bool has_to) {
  std::vector<List> pieces{items.values.front().list()};
  List all = pieces.front();
  for (std::size_t i = 0; i < items.gaps.size(); ++i) {
    const Gap gap = items.gaps[i];
    const List& next = items.values[i + 1].list();
    const bool may_be_range = shape.form == Form::list && items.gaps.size() == 1 &&
                              (gap == Gap::dash || (gap == Gap::word && has_to));
    if (gap == Gap::range || may_be_range) {
      const auto between = names_between(all.back(), next.front(), names_for(in, shape.item()));
      if (!between && gap == Gap::range) return in.fail("write out the names that are left out");
      if (between && (gap == Gap::range || in.choose(range) == 1)) append(all, *between);
    }
    if (gap == Gap::line && all.size() > 2 && next.front() == all.front() && i > 0 &&
        items.gaps[i - 1] != Gap::line && i + 1 < items.gaps.size()) {
      return in.fail("this line seems to begin the answer again; keep only one");
    }
    if (!has(std::array{Gap::dash, Gap::arrow, Gap::back_arrow}, gap)) pieces.emplace_back();
    append(pieces.back(), next);
    append(all, next);
  }
  if (shape.form != Form::path || pieces.size() == 1 || pieces.size() == all.size()) return all;
  if (all.size() != 2 * pieces.size() && has(items.gaps, Gap::space)) {
    return in.fail("an arrow seems to be missing between two names");
  }
  return joined_up(in, pieces);
}

/// Adds the names that are linked to the first, and puts them in the order that the arrows point.
bool take_linked_names(Reader& in, List& names, const Shape& item) {
  std::size_t back_arrows = 0;
  for (Reader ahead = in; ahead.take_any("-", "-") || ahead.take_any("- -> <- <-> to");
       in = ahead) {
    const Reading next = read_name(ahead, item);
    if (!next) break;
    names.push_back(*next);
    if (in.at("<-")) ++back_arrows;
  }
  if (back_arrows > 0) std::ranges::reverse(names);
  return back_arrows == 0 || back_arrows + 1 == names.size();
}

/// The name in `d[a]`, `d(a)`, `d_a` or `d_{a}`, after the `d`.
Reading read_subscript(Reader& in) {
  const bool is_lowered = in.take("_");
  if (in.peek().spaced && (is_lowered || !in.at("["))) return std::nullopt;
  if (!is_lowered && !in.peek().opens()) return std::nullopt;
  if (Reading name = in.take_name()) return name;
  return in.in_brackets([](Reader& inner) { return inner.take_name(); });
}

}  // namespace

bool is_named(const Shape& shape) {
  return shape.form == Form::name || (shape.form == Form::number && shape.nameable);
}

Reading read_name(Reader& in, const Shape& shape) {
  if (in.at("node vertex point state") && in.peek(1).spaced && !in.at_name()) in.skip();
  if (in.peek(1).is_whole() && !in.peek(1).spaced) in.take("#");
  if (Reading name = in.take_one_of(names_for(in, shape))) return name;
  // An index that is too large is wrong, and not unreadable.
  const bool is_index = shape.form == Form::number && in.peek().is_whole() && !in.peek(1).is_word();
  const auto index = is_index ? whole_number(in.peek().text) : std::nullopt;
  return index && in.take_next() ? Reading(*index) : in.needs("a name", &names_for(in, shape));
}

Reading read_names(Reader& in, const Shape& list) {
  const Shape& item = list.item();
  const bool has_edges = list.form == Form::path && in.at_bracket() && is_named(item);
  const Reader start = in;
  const auto items = read_items(in, list, [&](Reader& one) -> Reading {
    if (has_edges && !one.at_name()) {
      return one.at_bracket() ? read_tuple(one, shape::tuple({item, item})) : std::nullopt;
    }
    const Rule& own = one.notation().read_item;
    Reading name = own ? one.attempt(own) : std::nullopt;
    if (!name && !is_named(item)) name = one.take_label();
    if (name) return List{*name};
    List names =
        is_named(item) ? read_word(one, item) : list_of(one.lexicon().labels.take_joined(one));
    return names.empty() ? std::nullopt : Reading(std::move(names));
  });
  return items ? flattened(in, *items, list, start.until(in).contains("to")) : std::nullopt;
}

std::optional<List> read_joined_names(Reader& in, const Shape& tuple) {
  const Shape& item = tuple.item();
  const std::size_t size = tuple.members.size();
  in.take_any("△ ∆ δ");
  const bool is_digits =  // `24` is (2, 4).
      in.peek().is_whole() && item.form == Form::number && !in.peek(1).is_any("- -> <-");
  const auto index_of = [](char digit) { return digit - '0'; };
  List names =
      is_digits && in.take_next() ? list_of(in.previous().text, index_of) : read_word(in, item);
  const bool is_chain = names.size() == 1;
  if (is_chain && !take_linked_names(in, names, item)) return std::nullopt;
  if (names.size() == size) return List{Value(names)};
  if (!is_chain || size != 2 || names.size() < size) return std::nullopt;
  const auto pair_at = [&](std::size_t i) { return Value(List{names[i], names[i + 1]}); };
  return mapped_up_to(names.size() - 1, pair_at);
}

Reading read_key(Reader& in, std::string* symbol) {
  while (in.at_harmless() && in.peek(1).spaced) in.skip();
  Reader call = in.after();
  if (Reading name = in.peek().is_word() ? read_subscript(call) : std::nullopt) {
    // `d[a]` is not the node d, but `a(s)` and `d(7)` may be a node and its value.
    const bool is_assigned = call.at("= : := <- ~ to is") || (in.at("d g") && !call.at(","));
    if (!in.at_name() || call.follows("]") || is_assigned) {
      if (symbol != nullptr) *symbol = in.peek().text;
      in = call;
      return name;
    }
  }
  if (Reading name = in.take_name()) return name;
  return in.needs("a name", &in.lexicon().names);
}

}  // namespace showwork
