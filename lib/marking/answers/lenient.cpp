// What only a lenient reading passes over. It is a second try at an answer that cannot be read
// otherwise, and it never costs marks: unless it is right, a person decides. So the one thing to
// rule out here is that what is passed over takes the answer back, changes it or offers another.

#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

/// That of the smallest parts of a list, or else `shape` itself.
const Shape& leaf_of(const Shape& shape) {
  return shape.form == Form::list || shape.form == Form::path ? leaf_of(shape.item()) : shape;
}

/// Whether the answer picks some things out, as a set of nodes or of points does.
bool is_selection(const Shape& shape) {
  const Shape& leaf = leaf_of(shape);
  const bool is_place = leaf.is_count || (leaf.form == Form::tuple && !leaf.is_interval);
  return is_named(leaf) || (is_place && &leaf != &shape);
}

bool holds(std::span<const Value> values, const Value& part) {
  spend(values.size());
  return any_of(values, [&](const Value& one) {
    if (one.is<Record>()) return holds(mapped(one.record(), &Member::value), part);
    return one == part || (one.is<List>() && holds(one.list(), part));
  });
}

bool is_known(const Reader& in) {
  using enum WordList;
  const auto has_word = [&](WordList sort) { return is(sort, in.peek()); };
  return any_of(std::array{small, negation, topic, aside, objection, relation}, has_word) ||
         is_noun(in.peek(), in.field()) || in.peek().is_one_letter() || in.at_name();
}

bool at_own_word(const Reader& in) {
  return in.sees(&Reader::take_own_title) || in.at("answer ans result final total");
}

/// A name, a point or a number.
Reading read_mention(Reader& in) {
  if (at_filler(in) || in.at("one")) return std::nullopt;
  if (Reading name = in.take_name()) return name;
  if (Reading label = leaf_of(in.shape()).nameable ? in.take_label() : std::nullopt) return label;
  if (const auto names = in.lexicon().names.take_joined(in); !names.empty()) return names.front();
  Reader bracket = in.first(in.group_size());
  const Reading point = bracket.done() ? Reading() : read_plain_tuple(bracket, shape::vector());
  if (point && bracket.done() && in.take_next(in.group_size())) return point->list().size() > 1 ? *point : (*point)[0];
  if (const auto number = take_number_words(in)) return *number;
  const auto number = read_expression(in, {});
  return number ? computed(in, [&] { return evaluate(*number); }) : std::nullopt;
}

/// Whether the last of them is "none", or an empty list.
bool ends_with_nothing(std::span<const Value> values) {
  if (values.empty() || !values.back().is<List>())
    return !values.empty() && values.back().is_none();
  return values.back().list().empty() || ends_with_nothing(values.back().list());
}

/// Whether the words on either side make a value that of something else: `t = 2`, `3 hinges`.
bool is_detail(const Reader& at, const Reader& after) {
  const Token* before = &at.previous();
  while (before->is_any("the a an")) --before;
  const bool counts = is(WordList::topic, after.peek()) || is(WordList::objection, after.peek());
  if (counts && !at_own_word(after) && !after.at("units degrees after")) return true;
  if (before->is("to")) --before;  // "Clamped to 1".
  return before->is_any("of by per all along") || is(WordList::relation, *before) ||
         is(WordList::relation, after.peek());
}

/// Goes through a comment, and notes what bears on the answer.
struct CommentReader {
  /// With fewer words than these, a word that is not harmless is likely to be about the value.
  static constexpr std::size_t phrase = 3;
  static constexpr std::size_t sentence = 5;

  bool read(Reader in) && {
    adds = in.at("and then");
    while (!in.done()) {
      if (!(in.sees(read_mention) ? take_mentions(in) : take_word(in))) return false;
    }
    const std::size_t length = is_set_apart ? words : 0;
    if (words == 0 || (has_unknown && length < phrase)) return false;
    if ((has_modifier && length < sentence) || (adds && (has_rival || has_given))) return false;
    if (needs_reason && !has_objection && !compares) return false;
    const bool is_plain = !has_unknown && !has_modifier && !adds;
    if (!is_plain && !in.run().is_lenient) return false;
    // With nothing else to be about, an objection is to the answer: `0, 1, 2 (too steep)`.
    const bool has_topic = has_rival || (has_given && length >= sentence);
    return !has_objection || ends_with_nothing(given) ||
           (is_set_apart ? has_topic || (!is_against_answer && !has_given)
                         : has_rival && !has_whole_rival);
  }

  /// Takes `4` or `4 and 6`, unless that may be offered as the answer or a part of it.
  bool take_mentions(Reader& in) {
    const Reader start = in;
    List all;
    for (Reader next = in; const Reading one = read_mention(next); next.take_any(", and & - ->")) {
      all.push_back(*one);
      in = next;
    }
    const bool is_name = all[0].is<std::string>();
    const bool is_point = all[0].is<List>() || (all.size() > 1 && !has_numbers(shape));
    if (!(is_name ? has_names : is_point ? has_points : has_numbers)(shape)) return true;
    if (all.size() > 2 && shape.form == Form::number) return ++words > 0;  // `8 -> 4 -> 2`.
    const bool is_item = leaf_of(shape).is_scalar() || is_point || all.size() > 1;
    const bool is_picked = is_item && is_selection(shape);
    const bool is_whole = (is_item && (shape.is_scalar() || shape.form == Form::tuple)) ||
                          (shape.form == Form::path && is_name && all.size() > 1) ||
                          (shape.form == Form::map && !is_name && has_key);
    has_key = has_key || is_name;
    const auto is_given = [&](const Value& one) { return holds(given, one); };
    if (all_of(all, is_given) && (is_picked ? !is_whole || shape.is_scalar() : is_whole)) {
      has_given = true;
      return is_set_apart || !is_picked;
    }
    const bool is_first = !std::exchange(has_rival, true);
    if (is_picked && shape.form != Form::path && !start.follows("=")) {
      needs_reason = true;
      return !is_first || in.at("is are was were has have can get gets hit hits lie lies '") ||
             is_negation(in.peek()) || is(WordList::objection, in.peek()) ||
             is(WordList::relation, start.previous());
    }
    if (!in.run().is_lenient) return false;
    needs_reason = needs_reason || (is_whole && (has_title || shape.form == Form::map));
    has_whole_rival |= is_whole;
    if (is_whole || (is_picked && !is_set_apart)) {
      const bool is_discarded = has_objection && compares;
      return !start.follows("so therefore thus hence") &&
             (has_symbol || is_discarded || is_detail(start, in));
    }
    return words > 1 || in.peek().is_word() || in.at("=") || start.follows("=") ||
           is(WordList::noun, start.previous()) || is_detail(start, in);
  }

  /// Whether the negation that is next is of something else than the answer: "no terrain".
  bool denies_other(Reader in) const {
    for (in.skip(); is_small_word(in.peek()) || (in.at("a") && at_filler(in));) in.skip();
    const bool is_other = is(WordList::topic, in.peek()) || is(WordList::objection, in.peek()) ||
                          in.at_name() || in.peek().is_one_letter() || in.at("obstacle wall");
    const bool is_verdict =
        !in.peek().is_word() || in.at("right correct sure certain valid final good");
    return has_rival || (ends_with_nothing(given) && !is_verdict) ||
           (has_subject && !has_title && !is_verdict) ||
           (is_other && !at_own_word(in) && !in.at(in.field().words));
  }

  /// Whether the objection that is next, if nothing else is mentioned, rules the answer out.
  bool rules_out(const Reader& in) const {
    const bool discards = in.follows("too") || is(WordList::relation, in.peek());
    if (shape.form == Form::list && is_selection(shape)) return true;
    return !has_subject && (is_named(shape) || (shape.is_scalar() && discards) ||
                            (!given.empty() && holds(given.last(1), true)));
  }

  bool take_word(Reader& in) {
    const Token& token = in.peek();
    const bool relates = is(WordList::relation, token);
    const bool concedes = in.at("but though although however") && in.size() > 1;
    const bool objects = is_negation(token) || is(WordList::objection, token);
    if ((is_hedge(token) && !concedes) || in.at("yes true false")) return false;
    if (is_negation(token) && !denies_other(in)) return false;
    // "Scaled by 2" and "y first" change the value, but "after dividing by 2" says how it came.
    const bool changes = (in.at("by") && in.peek(1).is_number() && !is_working) ||
                         (in.at("x y") && shape.form == Form::tuple);
    has_modifier |= changes || (is_modifier(token) && !(relates && (in.size() > 1 || has_rival)));
    is_working |= in.at("after");
    has_symbol |= token.is_one_letter() && token.typed != "a" && !token.is("i") &&
                  !in.field().name.starts_with(token.text);
    compares |= relates;
    has_objection |= objects;
    is_against_answer |= objects && rules_out(in);
    adds |= concedes || in.at("also another forgot missed missing well mean") ||
            (in.at("too") && in.size() == 1);
    has_subject |= token.is_word() && !is_small_word(token) && !objects && !in.at("i he she who");
    has_title |= at_own_word(in);
    has_unknown |= token.is_word() && !is_known(in);
    words += (token.is_word() && token.text.size() > 1) || relates || in.at("=") ? 1 : 0;
    // The numbers of `z3` and `|z|^2` are parts of symbols.
    const bool is_symbol = token.is("^") || (token.is_word() && !token.is("x"));
    return in.take_next(is_symbol && in.peek(1).is_whole() && !in.peek(1).spaced ? 2 : 1);
  }

  const Shape& shape;
  /// The answer, or its items so far.
  std::span<const Value> given;
  bool is_set_apart;

  std::size_t words = 0;
  // What it has mentioned: a name; a part of the answer; a value that could be one, and is not.
  bool has_key = false;
  bool has_given = false;
  bool has_rival = false;
  bool has_whole_rival = false;
  /// Whether it must say why a rival is not meant.
  bool needs_reason = false;
  // The sorts of word that it has had.
  bool has_objection = false;
  bool is_against_answer = false;
  bool compares = false;
  bool adds = false;
  bool is_working = false;
  bool has_symbol = false;
  bool has_title = false;
  bool has_subject = false;
  bool has_unknown = false;
  bool has_modifier = false;
};

/// Whether what comes straight after a value may go on with it: `8 k`, `1 in 4`, `3 + a bit`.
bool may_go_on(const Reader& in) {
  if (in.at("of out") && in.shape().is_count) return false;
  const std::size_t link = in.at("out", "of") ? 2 : 1;
  const bool is_linked =
      in.peek(link).is_number() && is_small_word(in.peek()) && !in.peek(link + 1).is_word();
  const bool relates = is(WordList::relation, in.peek()) && has_numbers(in.shape());
  return !in.peek().spaced || is_linked || relates || in.at("+ * / ^ = ~ -> x") ||
         in.at("and", "a");
}

/// Takes `after 2 steps` or `at t = 1`.
bool take_circumstance(Reader& in) {
  if (in.shape().is_scalar() || !in.take_any("after in at for")) return false;
  const bool has_symbol = in.take_any("t", "=");
  Reader number = in.up_to(", \n");
  if (!read_quantity(number)) return false;
  in.move_to(number.position());
  return has_symbol || (at_filler(in) && !is_small_word(in.peek()));
}

}  // namespace

bool at_filler(const Reader& in) {
  if (in.at_harmless() || !in.run().is_lenient) return in.at_harmless();
  if (in.at("a i"))
    return in.peek(1).is_word() && in.peek(1).spaced && at_filler(in.after()) &&
           !(in.at_name() && is_small_word(in.peek(1)));
  if (in.at("one")) return in.follows("each the last this");
  if (in.at("up over", "to")) return !in.shape().is_scalar();
  return is(WordList::topic, in.peek()) && !casts_doubt(in.peek()) && !is_modifier(in.peek()) &&
         !in.at_name();
}

bool take_comment(Reader& in, std::span<const Value> given, std::string_view ends) {
  in.take_any(", ; . : #");
  if (in.peek(1).spaced) in.take_any("- <-");
  const std::optional<Reader> inner = in.at("( [") ? in.inside() : std::nullopt;
  const bool is_set_apart = inner || in.follows(", ; . : # - <- \n");
  // Among the items of a list, words may be one more.
  const bool may_be_plain =
      inner || (is_set_apart && (in.shape().is_scalar() || in.shape().form == Form::tuple));
  if (in.run().is_lenient ? !is_set_apart && may_go_on(in) : !may_be_plain) return false;
  const Reader comment = inner ? *inner : in.up_to(ends);
  in.skip(inner ? in.group_size() : comment.size());
  return CommentReader{in.shape(), given, is_set_apart}.read(comment);
}

bool take_heading(Reader& in) {
  constexpr std::size_t longest = 12;
  const Shape& shape = in.shape();
  const bool may_point = in.follows("\n ->") && !is_selection(shape);
  Reader words = in.first(longest).up_to(may_point          ? ": -> ; \n"
                                         : in.starts_line() ? ": ; \n"
                                                            : ": , ; \n");
  if (!in.run().is_lenient || none_of(words.rest(), &Token::is_word)) return false;
  in.skip(words.size());
  // The label of a measurement may say anything of it: `no contact: [2, 4]`.
  for (const bool is_free = in.is_item && shape.form == Form::list && !is_selection(shape);
       !words.done(); words.skip()) {
    const Token& word = words.peek();
    const bool objects =
        is_negation(word) || is(WordList::objection, word) || is(WordList::relation, word);
    if (is_hedge(word) || is_modifier(word) || (objects && !is_free)) return false;
    if (word.is_word() && !is_known(words) && !in.is_item) return false;
    if (!at_filler(words) && words.sees(&Reader::take_name)) return false;
  }
  return !is_negation(in.previous()) && in.take_any(": ->");
}

bool take_working(Reader& in) {
  constexpr std::size_t longest = 200;
  constexpr std::string_view operators = "+ - * / . | x minus plus times ∪ ⊕";
  Reader side = in.first(longest).up_to("= ~ , ; : \n");
  if (!in.run().is_lenient || side.size() < 2 || !side.first(side.size() - 1).finds(operators))
    return false;
  in.skip(side.size());
  // With one number and one unknown, as in `1/length =`, it is an equation.
  if (count_if(side.rest(), &Token::is_number) == 1) return false;
  for (; !side.done(); side.skip()) {
    const bool is_term =
        side.peek().is_one_letter() && side.previous().is_number() && !side.peek().spaced;
    if (casts_doubt(side.peek()) || at_own_word(side) || is_term) return false;
  }
  return in.take_any("= ~");
}

bool take_lenient_lead(Reader& in) {
  if (!in.run().is_lenient) return false;
  if (in.attempt(take_heading) || in.attempt(take_working) || in.attempt(take_circumstance)) {
    return true;
  }
  const bool is_line = in.starts_line() && !in.shape().is_scalar() && in.finds("\n");
  if ((is_line || in.at("(")) && in.attempt(take_comment, List(), "\n")) return true;
  const bool is_symbol = in.peek().is_one_letter() && !in.at_name() && at_filler(in.after());
  const bool pauses = in.at(",") && in.previous().is_word();
  // In "it hides from the pursuer", the name is not the answer.
  const bool leads = at_filler(in) && (!is_named(in.shape()) || in.finds("is are : with"));
  return in.take_any_phrase("i'd|smaller root") ||
         ((leads || is_symbol || pauses) && in.take_next());
}

}  // namespace showwork
