#include "core/base/names.hpp"

#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

/// Whether `e0 - e7` is two names, or all the names from the one to the other.
constexpr Doubt range;
/// Whether `at` is the names a and t, or the English word.
constexpr Doubt english;

/// The underscore of `n1_27` is kept, as it tells that name from `n12_7`.
bool is_lost_in_name(const Cursor& in) {
  const bool is_in_numbers = in.previous().is_number() && in.peek(1).is_number();
  return in.at("{ } \n") || (in.at("_") && !is_in_numbers);
}

std::string key_of(std::string_view name) {
  std::string key;
  if (all_of(name, [](char c) { return is_letter(c) || is_digit(c); })) {
    for (const char c : name) key += to_lower(c);
    return key;
  }
  const std::vector<Token> tokens = tokens_of(name);
  for (Cursor in(tokens); !in.done(); in.skip()) {
    if (!is_lost_in_name(in)) key += in.peek().text;
  }
  return key;
}

/// Only its letters, which keep their case.
std::string letters_of(std::string_view name) {
  std::string letters;
  while (!name.empty()) {
    const char32_t c = take_character(name);
    const bool is_numeral = (c >= U'0' && c <= U'9') || (c >= U'₀' && c <= U'₉');
    if (is_word_character(c) && c != U'_' && !is_numeral) append_character(letters, c);
  }
  return letters;
}

/// Takes letters and digits with no space between them, and gives them without the signs of their
/// subscripts: as a key, and in the case that they were typed in. Empty if too long to be split up.
std::pair<std::string, std::string> take_word(Cursor& in) {
  constexpr std::size_t longest = 200;
  std::string key;
  std::string cased;
  for (; key.size() <= longest; in.skip()) {
    const Token& token = in.peek();
    if (!key.empty() && token.spaced) return {key, cased};
    if (!key.empty() && in.at("}") && in.position()[-2].is("{")) continue;
    if (!key.empty() && (in.at("_") || (in.at("{") && in.follows("_")))) continue;
    if (!token.is_alphanumeric()) return {key, cased};
    key += token.text;
    cased += token.typed.size() == token.text.size() ? token.typed : token.text;
  }
  return {};
}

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

/// Nothing if the next token goes on with the word: the 1 of `v1`, or the second v of `v0v1`.
std::optional<Cursor> end_of_name(Cursor in, const Token* start) {
  if (in.position() - start > 1 && in.position()[-2].is("{")) in.take("}");
  const bool touches = !in.peek().spaced && (in.previous().is_alphanumeric() || in.follows("}"));
  return touches && (in.peek().is_alphanumeric() || in.at("_")) ? std::nullopt : std::optional(in);
}

/// A path may be given in pieces, each of which begins where the last one ends: `sa, ab, bt`.
Reading joined_up(const Reader& in, const std::vector<List>& pieces) {
  List path{pieces.front().front()};
  for (const List& piece : pieces) {
    const bool joins = piece.size() > 1 && piece.front() == path.back();
    if (!joins) return in.fail("these pieces do not join up into one path");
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
  const bool lacks_arrow = all.size() != 2 * pieces.size() && has(items.gaps, Gap::space);
  if (lacks_arrow) return in.fail("an arrow seems to be missing between two names");
  return joined_up(in, pieces);
}

/// Adds the names that are linked to the first, and puts them in the order that the arrows point.
bool take_linked_names(Reader& in, List& names, const Shape& item) {
  std::size_t back_arrows = 0;
  for (Reader link = in; link.take_any("-", "-") || link.take_any("- -> <- <-> to"); in = link) {
    const Reading next = read_name(link, item);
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

Vocabulary::Vocabulary(std::string noun, std::vector<std::string> names)
    : noun_(std::move(noun)), names_(std::move(names)) {
  for (std::size_t i = 0; i < names_.size(); ++i) {
    std::string key = key_of(names_[i]);
    longest_key_ = std::max(longest_key_, key.size());
    const auto [first, last] = by_key_.equal_range(key);
    if (std::none_of(first, last, [&](auto& one) { return names_[one.second] == names_[i]; })) {
      by_key_.emplace(std::move(key), i);
    }
  }
}

const std::string* Vocabulary::choose(const std::string& key, std::string_view typed) const {
  spend(10 + key.size());
  const auto [first, last] = by_key_.equal_range(key);
  if (first == last) return nullptr;
  if (std::next(first) == last) return &names_[first->second];
  const std::string exact = normalized(unescaped(typed));
  std::vector<const std::string*> same_case;
  for (auto one = first; one != last; ++one) {
    spend(10 + exact.size());
    const std::string& name = names_[one->second];
    if (name == exact) return &name;
    if (letters_of(name) == letters_of(exact)) same_case.push_back(&name);
  }
  return same_case.size() == 1 ? same_case.front() : nullptr;
}

const std::string* Vocabulary::take_bare(Cursor& in) const {
  constexpr std::size_t plural_ending = 2;
  const Token* start = in.position();
  const std::string* found = nullptr;
  std::string key;
  bool has_space = false;
  for (Cursor ahead = in; !ahead.done() && key.size() <= longest_key_ + plural_ending;) {
    const Token& token = ahead.peek();
    const bool is_lost = is_lost_in_name(ahead);
    if (token.is_quoted() || (key.empty() && is_lost)) break;
    // In `hp=0` the name is `hp`, even if another is `hp=0`. A key puts that one in quotes.
    if (found != nullptr && token.is("=") && ahead.peek(1).is_number()) break;
    has_space = has_space || (token.spaced && !key.empty());
    ahead.skip();
    if (is_lost) continue;
    key += token.text;
    const std::string* name = choose(key, ahead.typed_since(start));
    for (const std::string_view ending : {"s", "es"}) {
      if (name != nullptr || key.size() < ending.size() + 3 || !key.ends_with(ending)) continue;
      name = choose(key.substr(0, key.size() - ending.size()), ahead.typed_since(start));
    }
    // `s a` is two names, even if `sa` is one.
    if (name == nullptr || (has_space && found != nullptr && name->find(' ') == nowhere)) continue;
    const auto end = end_of_name(ahead, start);
    if (!end) continue;
    found = name;
    in = *end;
  }
  return found;
}

const std::string* Vocabulary::take(Cursor& in) const {
  if (names_.empty()) return nullptr;
  if (in.peek().is_quoted()) {
    const std::string* name = choose(key_of(in.peek().text), in.peek().text);
    if (name != nullptr) in.skip();
    return name;
  }
  if (const std::string* name = take_bare(in)) return name;
  Cursor inside = in;
  const bool is_quote = inside.take("'");
  if (!is_quote && !inside.take_any("( [")) return nullptr;
  const std::string* name = take_bare(inside);
  if (name == nullptr || !inside.take_any(is_quote ? "'" : ") ]")) return nullptr;
  if (!is_quote && name->find(',') == nowhere) return nullptr;
  in = inside;
  return name;
}

std::vector<std::string> Vocabulary::take_joined(Cursor& in) const {
  Cursor ahead = in;
  if (names_.empty()) return {};
  const auto [key, cased] = take_word(ahead);
  if (key.empty()) return {};
  const auto piece = [&](std::size_t start, std::size_t end) {
    return choose(key.substr(start, end - start), cased.substr(start, end - start));
  };
  // ways[i] counts the readings of key[i..], up to two; first[i] ends the first name of one.
  std::vector<int> ways(key.size() + 1);
  std::vector<std::size_t> first(key.size());
  ways.back() = 1;
  for (std::size_t start = key.size(); start-- > 0;) {
    for (std::size_t end = start + 1; end <= std::min(key.size(), start + longest_key_); ++end) {
      if (ways[end] == 0 || piece(start, end) == nullptr) continue;
      ways[start] = std::min(2, ways[start] + ways[end]);
      first[start] = end;
    }
  }
  if (ways.front() != 1) return {};
  std::vector<std::string> names;
  for (std::size_t at = 0; at < key.size(); at = first[at]) names.push_back(*piece(at, first[at]));
  in = ahead;
  return names;
}

const std::string* Vocabulary::find(std::string_view typed) const {
  if (const std::string* name = choose(key_of(typed), typed)) return name;
  const std::vector<Token> tokens = tokens_of(typed);
  Cursor in(tokens);
  const std::string* name = take(in);
  in.skip_any("? .");
  if (in.done() && name != nullptr) return name;
  const std::string spaced = replace_all(typed, "-", " ");
  return spaced == typed ? nullptr : choose(key_of(spaced), spaced);
}

std::string Vocabulary::respelt(std::string_view typed) const {
  const std::string* meant = find(typed);
  return meant != nullptr ? *meant : normalized(typed);
}

std::string Vocabulary::unknown(std::string_view typed) const {
  spend(500 + 50 * names_.size());  // The suggestion compares it with every name.
  return fmt::format("no {} is named {}{}", noun_, in_quotes(typed), did_you_mean(typed, names_));
}

bool is_named(const Shape& shape) {
  return shape.form == Form::name || (shape.form == Form::number && shape.nameable);
}

Reading read_name(Reader& in, const Shape& shape) {
  if (in.at("node vertex point state") && in.peek(1).spaced && !in.at_name()) in.skip();
  if (in.peek(1).is_whole() && !in.peek(1).spaced) in.take("#");
  if (Reading name = in.take_one_of(names_for(in, shape))) return name;
  const bool has_letter = in.peek().is_one_letter() && in.peek(1).is_whole() && !in.peek(1).spaced;
  if (has_letter && shape.form == Form::number && in.run().is_lenient) in.skip();  // `v3` for `p3`.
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
