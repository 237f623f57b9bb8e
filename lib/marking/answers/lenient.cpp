// What a lenient reading passes over before a value. It is a second try at an answer that cannot be
// read otherwise, and it never costs marks: unless it is right, a person decides.

#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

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

bool at_known_word(const Reader& in) {
  using enum WordList;
  const auto has_word = [&](WordList list) { return is(list, in.peek()); };
  return any_of(std::array{small, negation, topic, aside, objection, relation}, has_word) ||
         is_noun(in.peek(), in.field()) || in.peek().is_one_letter() || in.at_name();
}

bool at_own_word(const Reader& in) {
  return in.sees(&Reader::take_own_title) || in.at("answer ans result final total");
}

bool at_filler(const Reader& in) {
  if (in.at_harmless()) return true;
  if (!in.run().is_lenient) return false;
  if (in.at("a i")) {
    const bool is_subject = in.at_name() && is_small_word(in.peek(1));  // "a is reflex".
    return !is_subject && in.peek(1).spaced && !in.peek(1).is_one_letter() && at_filler(in.after());
  }
  if (in.at("one")) return in.follows("each the last this");
  if (in.at("up over", "to")) return !in.shape().is_scalar();
  return is(WordList::topic, in.peek()) && !casts_doubt(in.peek()) && !is_modifier(in.peek()) &&
         !in.at_name();
}

bool take_heading(Reader& in) {
  constexpr std::size_t longest = 12;
  const Shape& shape = in.shape();
  if (!in.run().is_lenient) return false;
  const bool may_point = in.follows("\n ->") && !is_selection(shape);
  Reader words = in.first(longest).up_to(may_point ? ": -> ; \n" : ": ; \n");
  if (!in.starts_line()) words = words.up_to(",");
  if (none_of(words.rest(), &Token::is_word)) return false;
  in.skip(words.size());
  // The label of a measurement may say anything of it: `no contact: [2, 4]`.
  for (const bool is_free = in.is_item && shape.form == Form::list && !is_selection(shape);
       !words.done(); words.skip()) {
    const Token& word = words.peek();
    const bool objects =
        is_negation(word) || is(WordList::objection, word) || is(WordList::relation, word);
    if (is_hedge(word) || is_modifier(word) || (objects && !is_free)) return false;
    if (word.is_word() && !at_known_word(words) && !in.is_item) return false;
    if (!at_filler(words) && words.sees(&Reader::take_name)) return false;
  }
  return !is_negation(in.previous()) && in.take_any(": ->");
}

bool take_working(Reader& in) {
  constexpr std::size_t longest = 200;
  constexpr std::string_view operators = "+ - * / . | x minus plus times ∪ ⊕";
  if (!in.run().is_lenient) return false;
  Reader side = in.first(longest).up_to("= ~ , ; : \n");
  if (side.size() < 2 || !side.first(side.size() - 1).finds(operators)) return false;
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
  return in.take_any_phrase("i'd|i.e.|smaller root") ||
         ((leads || is_symbol || pauses) && in.take_next());
}

}  // namespace showwork
