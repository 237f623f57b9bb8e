
#include "core/base/strings.hpp"
#include "marking/answers/grammar.hpp"
#include "marking/answers/words.hpp"

namespace showwork {
namespace {

/// Whether `e0 - e7` is two names, or all the names from the one to the other.
constexpr Doubt range;

const Vocabulary& names_for(const Reader& in, const Shape& shape) {
  return shape.form == Shape::Form::name ? in.lexicon().names : in.lexicon().labels;
}

/// One name, or several that are typed as one word.
std::optional<List> read_word(Reader& in, const Shape& shape) {
  if (Reading name = in.attempt(read_name, shape)) return List{*std::move(name)};
  const bool is_english = is_small_word(in.peek()) || is_noun(in.peek(), in.field()) ||
                          is_hedge(in.peek()) || is_negation(in.peek());
  const std::vector<std::string> names = names_for(in, shape).take_joined(in);
  if (names.empty() || (is_english && in.choose(doubts::english) == 1)) return std::nullopt;
  return list_of(names);
}

/// The names after `first` and before `last`, if both are the same letters and a number.
std::optional<List> names_between(const Value& first, const Value& last, const Vocabulary& names) {
  constexpr std::uint64_t most = 1000;
  const auto* a = std::get_if<std::string>(&first.content());
  const auto* b = std::get_if<std::string>(&last.content());
  if (a == nullptr || b == nullptr) return std::nullopt;
  if (a->size() == 1 && b->size() == 1 && is_letter(a->front()) && *a < *b) {
    List letters;
    for (char letter = a->front(); ++letter < b->front();) {
      if (const std::string* name = names.find({&letter, 1})) letters.emplace_back(*name);
    }
    return letters;
  }
  const std::string stem = a->substr(0, a->find_last_not_of("0123456789") + 1);
  const auto from = whole_number(a->substr(stem.size()));
  const auto to = b->starts_with(stem) ? whole_number(b->substr(stem.size())) : std::nullopt;
  if (!from || !to || *from >= *to || *to - *from > most) return std::nullopt;
  List between;
  for (std::uint64_t number = *from + 1; number < *to; ++number) {
    const std::string* name = names.find(stem + std::to_string(number));
    if (name == nullptr) return std::nullopt;
    between.emplace_back(*name);
  }
  return between;
}

bool is_link(Gap gap) { return gap == Gap::dash || gap == Gap::arrow || gap == Gap::back_arrow; }

/// A path that is given in pieces, each of which begins where the last one ends: `sa, ab, bt`.
Reading joined_up(const Reader& in, const std::vector<List>& pieces) {
  List path = pieces.front();
  for (const List& piece : std::span(pieces).subspan(1)) {
    if (piece.size() < 2 || pieces.front().size() < 2 || piece.front() != path.back()) {
      return in.fail("these pieces do not join up into one path");
    }
    path.insert(path.end(), piece.begin() + 1, piece.end());
  }
  return path;
}

/// `all` the names of a path, which arrows link into these `pieces`.
Reading as_one_path(Reader& in, const List& all, const std::vector<List>& pieces,
                    const std::vector<Gap>& gaps) {
  if (pieces.size() == 1 || pieces.size() == all.size()) return all;
  if (all.size() != 2 * pieces.size() && std::ranges::count(gaps, Gap::space) > 0) {
    return in.fail("an arrow seems to be missing between two names");
  }
  return joined_up(in, pieces);
}

/// Each of the items is a list of names.
Reading flattened(Reader& in, const Token* start, const Items& items, const Shape& shape,
                  const Vocabulary& names) {
  const bool has_to =
      std::any_of(start, in.position(), [](const Token& token) { return token.is("to"); });
  std::vector<List> pieces{items.values.front().list()};
  List all = pieces.front();
  for (std::size_t i = 0; i < items.gaps.size(); ++i) {
    const Gap gap = items.gaps[i];
    const List& next = items.values[i + 1].list();
    const bool may_be_range = shape.form == Shape::Form::list && items.gaps.size() == 1 &&
                              (gap == Gap::dash || (gap == Gap::word && has_to));
    if (gap == Gap::range || may_be_range) {
      const auto between = names_between(all.back(), next.front(), names);
      if (!between && gap == Gap::range) return in.fail("write out the names that are left out");
      if (between && (gap == Gap::range || in.choose(range) == 1)) {
        all.insert(all.end(), between->begin(), between->end());
      }
    }
    if (gap == Gap::line && all.size() > 2 && next.front() == all.front() &&
        items.gaps[i - std::min<std::size_t>(i, 1)] != Gap::line && i + 2 < items.values.size()) {
      return in.fail("this line seems to begin the answer again; keep only one");
    }
    if (!is_link(gap)) pieces.emplace_back();
    pieces.back().insert(pieces.back().end(), next.begin(), next.end());
    all.insert(all.end(), next.begin(), next.end());
  }
  return shape.form == Shape::Form::path ? as_one_path(in, all, pieces, items.gaps) : Reading(all);
}

/// `first` and the names that are linked to it, in the order that the arrows point.
std::optional<List> read_linked_names(Reader& in, Value first, const Shape& item) {
  List names{std::move(first)};
  std::size_t back_arrows = 0;
  for (Reader ahead = in; ahead.take_any("- -> <- <-> to"); in = ahead) {
    const bool is_back = ahead.previous().is("<-");
    if (ahead.previous().is("-")) ahead.take("-");
    Reading next = read_name(ahead, item);
    if (!next) break;
    names.push_back(*std::move(next));
    back_arrows += is_back ? 1 : 0;
  }
  if (back_arrows > 0) std::ranges::reverse(names);
  return back_arrows == 0 || back_arrows + 1 == names.size() ? std::optional(names) : std::nullopt;
}

/// The name in `d[a]`, `d(a)`, `d_a` or `d_{a}`, after the `d`.
const std::string* take_subscript(Reader& in) {
  const Vocabulary& names = in.lexicon().names;
  const bool is_lowered = in.take("_");
  if (in.peek().spaced && (is_lowered || !in.peek().is("["))) return nullptr;
  if (!is_lowered && !in.peek().opens()) return nullptr;
  if (const std::string* name = names.take(in)) return name;
  return in.in_brackets([&](Reader& inner) { return names.take(inner); });
}

}  // namespace

bool is_named(const Shape& shape) {
  return shape.form == Shape::Form::name || (shape.form == Shape::Form::number && shape.nameable);
}

Reading read_name(Reader& in, const Shape& shape) {
  const Vocabulary& names = names_for(in, shape);
  if (in.peek().is_any("node vertex point state") && in.peek(1).spaced && !in.at_name()) in.skip();
  if (in.peek(1).is_whole() && !in.peek(1).spaced) in.take("#");
  if (const std::string* name = names.take(in)) return *name;
  if (shape.form == Shape::Form::number && in.peek().is_whole() && !in.peek(1).is_word()) {
    // An index that is too large is wrong, and not unreadable.
    if (const auto index = whole_number(in.peek().text)) {
      in.skip();
      return Value(*index);
    }
  }
  return in.needs("a name", &names);
}

Reading read_names(Reader& in, const Shape& list) {
  const Shape& item = list.item();
  const bool has_edges = list.form == Shape::Form::path && (in.peek().opens() || in.peek().is("<"));
  const Rule read_one = [&](Reader& one) -> Reading {
    if (has_edges && is_named(item) && !one.at_name()) {
      if (!one.peek().opens() && !one.peek().is("<")) return std::nullopt;
      return read_tuple(one, shape::tuple({item, item}));
    }
    if (const Rule& own = one.notation().read_item; own) {
      if (Reading name = one.attempt(own)) return List{*std::move(name)};
    }
    if (!is_named(item)) {
      if (const std::string* label = one.lexicon().labels.take(one)) return List{*label};
      const std::vector<std::string> labels = one.lexicon().labels.take_joined(one);
      return labels.empty() ? std::nullopt : Reading(list_of(labels));
    }
    if (auto names = read_word(one, item)) return *std::move(names);
    return std::nullopt;
  };
  const Token* start = in.position();
  const std::optional<Items> items = read_items(in, list, read_one);
  return items ? flattened(in, start, *items, list, names_for(in, item)) : std::nullopt;
}

std::optional<List> read_joined_names(Reader& in, const Shape& tuple) {
  const Shape& item = tuple.item();
  const std::size_t size = tuple.members.size();
  in.take_any("△ ∆ δ");
  List names;
  if (in.peek().is_whole() && item.form == Shape::Form::number && !in.peek(1).is_any("- -> <-")) {
    for (const char digit : in.peek().text) names.emplace_back(digit - '0');  // `24` is (2, 4).
    in.skip();
  } else {
    names = read_word(in, item).value_or(List());
  }
  const bool is_chain = names.size() == 1;
  if (is_chain) names = read_linked_names(in, names.front(), item).value_or(List());
  if (names.size() == size) return List{Value(names)};
  if (!is_chain || size != 2 || names.size() < size) return std::nullopt;
  List pairs;
  for (std::size_t i = 1; i < names.size(); ++i) pairs.emplace_back(List{names[i - 1], names[i]});
  return pairs;
}

Reading read_key(Reader& in, std::string* symbol) {
  const Vocabulary& names = in.lexicon().names;
  while (in.at_harmless() && in.peek(1).spaced) in.skip();
  // `d[a]` is not the node d, but `a(s)` and `d(7)` may be a node and its value.
  if (Reader call = in; call.peek().is_word()) {
    call.skip();
    const std::string* name = take_subscript(call);
    const bool is_assigned = call.peek().is_any("= : := <- ~ to is ,") || call.done();
    const bool is_own_name = in.at_name() && (!call.previous().is("]") && call.peek().is(","));
    if (name != nullptr && !is_own_name &&
        (!in.at_name() || (is_assigned && !call.done()) || call.previous().is("]") ||
         in.peek().is_any("d g"))) {
      if (symbol != nullptr) *symbol = in.peek().text;
      in = call;
      return *name;
    }
  }
  if (const std::string* name = names.take(in)) return *name;
  return in.needs("a name", &names);
}

}  // namespace showwork
