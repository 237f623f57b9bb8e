#include "marking/answers/readings.hpp"

// A comment may hold numbers, names and negations, if its wording shows that they are about
// something else. It must not take the answer back, change it or offer another.

namespace showwork {
namespace {

bool holds(std::span<const Value> values, const Value& part) {
  spend(values.size());
  return any_of(values, [&](const Value& one) {
    if (one.is<Record>()) return holds(mapped(one.record(), &Member::value), part);
    return one == part || (one.is<List>() && holds(one.list(), part));
  });
}

/// Whether the last of them is "none", or an empty list.
bool ends_with_nothing(std::span<const Value> values) {
  if (values.empty()) return false;
  const Value& last = values.back();
  return last.is<List>() ? last.list().empty() || ends_with_nothing(last.list()) : last.is_none();
}

/// A letter that is not the English "a" or "I".
bool is_lone_symbol(const Token& word) {
  return word.is_one_letter() && word.typed != "a" && !word.is("i");
}

/// A name, a point or a number.
Reading read_mention(Reader& in) {
  if (at_filler(in) || in.at("one")) return std::nullopt;
  if (Reading name = in.take_name()) return name;
  if (Reading label = leaf_of(in.shape()).nameable ? in.take_label() : std::nullopt) return label;
  if (const auto names = in.lexicon().names.take_joined(in); !names.empty()) return names.front();
  Reader bracket = in.first(in.group_size());
  const Reading point = bracket.done() ? Reading() : read_plain_tuple(bracket, shape::vector());
  if (point && bracket.done() && in.take_next(in.group_size())) {
    return point->list().size() > 1 ? *point : (*point)[0];
  }
  if (const auto number = take_number_words(in)) return *number;
  const auto number = read_expression(in, {});
  return number ? computed(in, [&] { return evaluate(*number); }) : std::nullopt;
}

/// `4`, or `4 and 6`; or none.
List read_mentions(Reader& in) {
  List all;
  for (Reader next = in; const Reading one = read_mention(next); next.take_any(", and & - ->")) {
    all.push_back(*one);
    in = next;
  }
  return all;
}

/// What some mentioned values could be of the answer.
enum class Role { nothing, part, item, whole };

Role role_of(const List& values, const Shape& shape, bool follows_name) {
  const bool is_name = values[0].is<std::string>();
  const bool are_several = values.size() > 1;
  const bool is_point = values[0].is<List>() || (are_several && !has_numbers(shape));
  const bool has_such_numbers = is_point ? has_points(shape) : has_numbers(shape);
  if (is_name ? !has_names(shape) : !has_such_numbers) return Role::nothing;
  if (values.size() > 2 && shape.form == Form::number) return Role::nothing;  // `8 -> 4 -> 2`.
  if (shape.form == Form::map && !is_name && follows_name) return Role::whole;
  if (!leaf_of(shape).is_scalar() && !is_point && !are_several) return Role::part;
  if (shape.form == Form::path) return is_name && are_several ? Role::whole : Role::item;
  if (is_selection(shape)) return Role::item;
  return is_short(shape) ? Role::whole : Role::part;
}

/// Whether the words around the value that `mention` holds make it that of something else:
/// `t = 2`, `3 hinges`, `under 30`, "A projects to 5".
bool is_detail(const Reader& comment, const Reader& mention, const Reader& after) {
  const bool counts = is(WordList::topic, after.peek()) || is(WordList::objection, after.peek());
  if (mention.follows(concluding_words) || mention.follows(".") || at_own_word(after)) return false;
  if ((counts && !after.at("units degrees after")) || is(WordList::relation, after.peek())) {
    return true;
  }
  const std::span<const Token> before = comment.until(mention).rest();
  const std::span<const Token> near = before.last(std::min<std::size_t>(before.size(), 4));
  const auto is_subject = [&](const Token& word) {
    return (is_lone_symbol(word) && !comment.field().name.starts_with(word.typed)) ||
           word.is_any("would reject rejected discard");
  };
  const Token* link = &mention.previous();
  while (link->is_any("the a an")) --link;
  return link->is_any("of by per all along") || is(WordList::relation, *link) ||
         (any_of(near, is_subject) &&
          none_of(near, [](const Token& one) { return one.is_any(", :"); }));
}

/// Goes through a comment, and notes what bears on the answer.
struct CommentReader {
  bool read() && {
    constexpr std::size_t phrase = 3;
    // With more, it gives the answer again, perhaps changed.
    constexpr std::size_t most_repeats = 4;
    for (Reader in = comment; !in.done();) {
      const Reader start = in;
      const List values = read_mentions(in);
      if (!(values.empty() ? take_word(in) : may_mention(values, start, in))) return false;
    }
    const bool has_mention = has_rival || has_coordinate || repeats > 0;
    const bool may_add = comment.at("and then") || any_of(comment.rest(), is_edit) ||
                         comment.rest().back().is("too");
    // "The evader gets caught" does not name the winner.
    if (is_named(shape) && !is_set_apart && !comment.contains("than")) return false;
    if (words == 0 || repeats > most_repeats || (may_add && has_mention) ||
        is_correction(comment)) {
      return false;
    }
    // In a word or two, or beside a value, a word that is not known may well be about the answer.
    if (has_unknown && (!is_lenient || !is_set_apart || words < phrase || has_mention)) {
      return false;
    }
    const bool is_restated = has_whole_rival && (has_title || shape.form == Form::map);
    return (has_reason || !(needs_reason || is_restated)) && !objects_to_answer();
  }

  static bool is_edit(const Token& word) { return is(WordList::edit, word) || is_hedge(word); }

  /// With nothing else to be about, an objection is to the answer: `0, 1, 2 (too steep)`.
  bool objects_to_answer() const {
    constexpr std::size_t sentence = 5;
    if (!has_objection || ends_with_nothing(given)) return false;
    if (!is_lenient && !has_rival) return true;
    if (!is_set_apart) return !has_rival || needs_reason || has_whole_rival;
    return !has_rival && (repeats > 0 ? words < sentence || !comment.follows("(") : is_ruled_out);
  }

  /// Whether `all`, from `start` up to `in`, are surely not offered as the answer or a part of it.
  bool may_mention(const List& all, const Reader& start, const Reader& in) {
    const Role role = role_of(all, shape, has_name);
    has_name = has_name || all[0].is<std::string>();
    words += all.size() > 2 ? 1 : 0;
    has_coordinate = has_coordinate || (!has_name && has_points(shape));
    if (role == Role::nothing) return is_lenient || !has_coordinate;
    const bool may_repeat = role == Role::item || (role == Role::whole && is_short(shape));
    if (may_repeat && all_of(all, [&](const Value& one) { return holds(given, one); })) {
      repeats += all.size();
      return is_set_apart || role == Role::whole;
    }
    const bool is_first = !std::exchange(has_rival, true);
    // Of something that could have been picked, it must say why it was not.
    if (role == Role::item && !start.follows("=")) {
      needs_reason = true;
      return !is_first || in.at("is are was were has have can get gets hit hits lie lies '") ||
             is_negation(in.peek()) || is(WordList::objection, in.peek()) ||
             is(WordList::relation, start.previous());
    }
    has_whole_rival = has_whole_rival || role == Role::whole;
    const bool is_in_phrase = words > 1 || in.peek().is_word() || in.at("=") ||
                              start.follows("=") || is(WordList::noun, start.previous());
    return is_lenient && (is_detail(comment, start, in) || (role != Role::whole && is_in_phrase));
  }

  /// Whether the negation that is next is of something else than the answer: "no terrain".
  bool denies_other(Reader in) const {
    for (in.skip(); is_small_word(in.peek()) || (in.at("a") && at_filler(in));) in.skip();
    if (has_rival) return true;
    if (!in.peek().is_word() || in.at("right correct sure certain valid final good")) return false;
    const bool is_thing = is(WordList::topic, in.peek()) || is(WordList::objection, in.peek()) ||
                          is(WordList::relation, in.peek()) || in.at_name() ||
                          in.peek().is_one_letter();
    return ends_with_nothing(given) || (has_subject && !has_title) ||
           (is_thing && !at_own_word(in) && !in.at(in.field().words));
  }

  /// Whether the objection that is next, if nothing else is mentioned, rules the answer out.
  bool rules_out(const Reader& in) const {
    const bool discards = in.follows("too") || is(WordList::relation, in.peek());
    if (shape.form == Form::list && is_selection(shape)) return true;
    return !has_subject && (is_named(shape) || (shape.is_scalar() && discards) ||
                            (!given.empty() && holds(given.last(1), true)));
  }

  /// Whether the word that is next may change the value. "After dividing by 2" says how it came.
  bool modifies(const Reader& in) const {
    const Token& next = in.peek(1);
    const bool has_object = next.is("than") ? !in.peek(2).is_any("that this it") : !next.is("one");
    const bool compares =
        is(WordList::relation, in.peek()) && has_object && (in.size() > 1 || has_rival);
    const bool is_discarded = in.follows("the") && comment.at("reject discard");
    return (is_modifier(in.peek()) && !compares && !is_discarded) ||
           (in.at("by") && in.peek(1).is_number() && !comment.contains("after")) ||
           (in.at("x y") && shape.form == Form::tuple && !in.follows("in"));
  }

  bool take_word(Reader& in) {
    const Token& token = in.peek();
    const bool concedes = is_lenient && in.at("but though although however") && in.size() > 1;
    if ((is_hedge(token) && !concedes) || in.at("yes true false") || modifies(in)) return false;
    if (is_negation(token) && !denies_other(in)) return false;
    const bool objects = is_negation(token) || is(WordList::objection, token);
    const bool relates = is(WordList::relation, token);
    has_objection = has_objection || objects;
    has_reason = has_reason || objects || relates;
    is_ruled_out = is_ruled_out || (objects && rules_out(in));
    has_subject = has_subject ||
                  (token.is_word() && !is_small_word(token) && !objects && !in.at("i he she who"));
    has_title = has_title || at_own_word(in);
    has_unknown = has_unknown || (token.is_word() && !at_known_word(in));
    words += (token.is_word() && token.text.size() > 1) || relates || in.at("=") ? 1 : 0;
    // The numbers of `z3` and `|z|^2` are parts of symbols.
    const bool is_symbol = token.is("^") || (token.is_word() && !token.is("x"));
    return in.take_next(is_symbol && in.peek(1).is_whole() && !in.peek(1).spaced ? 2 : 1);
  }

  const Reader& comment;
  /// The answer, or its items so far.
  std::span<const Value> given;
  /// Whether a bracket or a punctuation mark comes before it.
  bool is_set_apart;
  const Shape& shape = comment.shape();
  bool is_lenient = comment.run().is_lenient;

  std::size_t words = 0;
  // What it has mentioned: a name; a number; parts of the answer; a value that could be one, and is
  // not.
  bool has_name = false;
  bool has_coordinate = false;
  std::size_t repeats = 0;
  bool has_rival = false;
  bool has_whole_rival = false;
  // Whether it must say why a rival is not meant, and whether it does.
  bool needs_reason = false;
  bool has_reason = false;
  bool has_objection = false;
  bool is_ruled_out = false;
  bool has_title = false;
  bool has_subject = false;
  bool has_unknown = false;
};

/// Whether what comes straight after a value may go on with it: `8 k`, `1 in 4`, `3 and a bit`.
bool may_go_on(const Reader& in) {
  if (in.at("of out") && in.shape().is_count) return false;
  const std::size_t link = in.at("out", "of") ? 2 : 1;
  const bool is_linked =
      is_small_word(in.peek()) && in.peek(link).is_number() && !in.peek(link + 1).is_word();
  const bool relates = is(WordList::relation, in.peek()) && has_numbers(in.shape());
  return !in.peek().spaced || is_linked || relates || in.at("+ * / ^ = ~ -> x") ||
         in.at("and", "a");
}

}  // namespace

bool is_correction(const Reader& remark) {
  const auto points = [](const Token& word) {
    return word.is_number() ||
           word.is_any("first second third fourth last one that these those them");
  };
  // "I hope that this is right" changes nothing.
  const bool has_number =
      any_of(remark.rest(), &Token::is_number) || remark.contains("first second third fourth");
  const auto edits = [&](const Token& word) {
    return is(WordList::edit, word) && (has_number || !word.is_any("i i'm my answer result"));
  };
  const Reader conclusion = remark.after(remark.up_to(concluding_words).size());
  const auto is_own = [&](const Token& word) {
    return points(word) || word.is_any(remark.field().words) || is_lone_symbol(word);
  };
  // Letters in a row give the order of the coordinates: `(y, x)`.
  for (Reader rest = remark; has_points(remark.shape()) && !rest.done(); rest.skip()) {
    if (rest.at("y", ",", "x") || rest.at("θ theta", "2", ",")) return true;
  }
  return (any_of(remark.rest(), edits) && any_of(remark.rest(), points)) ||
         any_of(conclusion.rest(), is_own);
}

bool take_comment(Reader& in, std::span<const Value> given, std::string_view ends) {
  in.take_any(", ; . : #");
  if (in.peek(1).spaced) in.take_any("- <-");
  const std::optional<Reader> inner = in.at("( [") ? in.inside() : std::nullopt;
  const bool is_set_apart = inner || in.follows(", ; . : # - <- \n");
  // Among the items of a list, words may be one more.
  const bool is_sure = inner || (is_set_apart && is_short(in.shape()));
  if (in.run().is_lenient ? !is_set_apart && may_go_on(in) : !is_sure) return false;
  const Reader comment = inner ? *inner : in.up_to(ends);
  in.skip(inner ? in.group_size() : comment.size());
  return !comment.done() && CommentReader{comment, given, is_set_apart}.read();
}

}  // namespace showwork
