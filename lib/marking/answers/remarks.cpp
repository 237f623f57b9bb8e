
#include "marking/answers/grammar.hpp"
#include "marking/answers/words.hpp"

// What stands beside a value is passed over only if it cannot be, or change, an answer.

namespace showwork {
namespace {

using Form = Shape::Form;

constexpr std::string_view breaks = ", ; . ! : # \n";

bool has_names(const Shape& shape) {
  return is_named(shape) || shape.nameable || shape.form == Form::map || shape.form == Form::text ||
         any_of(shape.members, has_names);
}

/// Whether a lone number could be a part of such an answer. A coordinate is not lone.
bool has_numbers(const Shape& shape) {
  if (shape.form == Form::tuple) return shape.is_interval || shape.fewest > 0;
  if (shape.form == Form::number) return !shape.optional || shape.is_count;
  return any_of(shape.members, has_numbers);
}

bool has_points(const Shape& shape) {
  return (shape.form == Form::tuple && !is_named(shape.item())) ||
         any_of(shape.members, has_points);
}

/// `2 d.p.`, `3 significant figures`.
bool take_precision(Reader& in) {
  if (!in.peek().is_whole()) return false;
  in.skip();
  for (const std::string_view words :
       {"d.p.", "d.p", "dp", "decimal places", "decimal place", "decimals", "places", "s.f.", "s.f",
        "sf", "sig figs", "significant figures", "significant digits"}) {
    if (in.take_phrase(words)) return true;
  }
  return false;
}

enum class Allowed { known, any };

/// Takes a word or a phrase that is harmless beside any answer.
bool take_harmless(Reader& in) {
  const Token& next = in.peek(1);
  if (in.attempt(take_precision) || in.take_phrase("a*") || in.take_phrase("m/s")) return true;
  if (in.peek().is("no") && next.is_any("change changes update updates transition effect holes")) {
    return in.take_next() && in.take_next();
  }
  // Which way is positive: "+ is left".
  if (in.peek().is_any("+ -") && next.is_any("is turns for")) return in.take_next();
  if (!in.at_harmless() && (!in.peek().is("one") || !next.is_any("per for each"))) return false;
  // The point of "along (1, -1)" is not a number.
  const bool has_point =
      in.peek().is_any("along at") && in.field().shape.is_scalar() && next.is("(");
  in.skip();
  if (has_point) in.skip_unit();
  return true;
}

/// Takes a name, a number or a sign, if an answer of this shape has no use for it.
bool take_foreign(Reader& in) {
  const Shape& shape = in.field().shape;
  const Token& token = in.peek();
  const Token& next = in.peek(1);
  const bool is_letter = token.is_word() && token.text.size() == 1;
  if (is_letter && !has_numbers(shape) && !has_points(shape) &&
      (next.is("=") || (next.opens() && !next.spaced))) {
    in.skip(in.up_to("=").rest().size());  // `f = 7`, `g(t) = 8`.
    return true;
  }
  if (in.at_name()) {
    if (has_names(shape) || (token.is_number() && has_numbers(shape))) return false;
    return in.lexicon().names.take(in) != nullptr || in.take_next();
  }
  if (token.is_number() || token.is("pi") || in.sees(take_number_words)) {
    const bool is_point = next.is(",") && (in.peek(2).is_number() || in.peek(2).is("-"));
    return !has_numbers(shape) && (!has_points(shape) || !is_point) && in.take_next();
  }
  if (token.is_word() && !token.is_any("vs sqrt")) return false;
  return (token.is_any("( ) [ ] , . : ; ! ' - -> <- ✓ vs") || !has_numbers(shape)) &&
         in.take_next();
}

/// How many words the tokens are, if they are only a remark.
std::optional<std::size_t> words_of_remark(Reader in, Allowed allowed) {
  std::size_t words = 0;
  while (!in.done()) {
    const Token& token = in.peek();
    const bool is_name = in.at_name();
    if (take_harmless(in)) {
      ++words;
    } else if (is_hedge(token) || is_negation(token) || is_modifier(token)) {
      return in.needs("");
    } else if (take_foreign(in)) {
      words += is_name && !has_names(in.field().shape) ? 1 : 0;
    } else {
      const bool is_unknown =
          token.is_word() && !is_name && !token.is_any("pi sqrt") && !in.sees(take_number_words);
      if (!is_unknown || allowed == Allowed::known) return in.needs("");
      words += token.text.size() > 1 ? 1 : 0;
      in.skip();
    }
  }
  return words;
}

/// Whether the tokens are working that comes to `value`: `3 + 2 + 3`, `3 for position, 4 for the
/// rest`, `or 0.33`. A value that something `was` need not.
bool comes_to(Reader in, const Value& value) {
  const auto* number = std::get_if<Number>(&value.content());
  if (number == nullptr) return false;
  if (Reader old = in; old.take_any("was previously") && read_quantity(old) && old.done()) {
    return true;
  }
  const auto is_near = [&](const Number& sum) {
    const Ball ball = number->ball();
    return sum == *number || (!number->is_integer() && sum == Number(Ball{ball.middle, 0.005}));
  };
  in.slack = 1;
  Number sum;
  std::size_t terms = 0;
  while (!in.done()) {
    const Token& token = in.peek();
    if (const auto term = in.attempt(read_number)) {
      sum += *term;
      ++terms;
    } else if (is_negation(token) || (is_modifier(token) && !token.is("plus")) ||
               (is_hedge(token) && (terms > 0 || !token.is("or"))) ||
               (!token.is_word() && !token.is_any("+ , ( ) . ~ ="))) {
      return false;
    } else if (token.is("=") && terms > 0) {
      in.skip();
      const auto result = read_quantity(in);
      return result && in.done() && is_near(*result) && is_near(sum);
    } else {
      in.skip();
    }
  }
  return terms > 0 && is_near(sum);
}

/// A reason may say anything that is not a second thought.
bool is_reason(const Reader& in) {
  const bool is_as = in.peek().is("as") && in.peek(1).is_any("it the there they we");
  return (is_as || in.peek().is_any("because since where using")) && in.rest().size() > 1 &&
         none_of(in.rest(), is_hedge);
}

/// Whether what is set apart by brackets or by `#` leaves `value` as it is.
bool is_aside(const Reader& in, const Value& value) {
  const Shape& shape = in.field().shape;
  const auto words = words_of_remark(in, Allowed::known);
  // With no word, `(3)` is a cost or a priority only where it could be nothing else.
  if (words && (*words > 0 || (!has_numbers(shape) && !has_points(shape) && !in.done()))) {
    return true;
  }
  return is_reason(in) || comes_to(in, value) || (!words && words_of_remark(in, Allowed::any) > 2);
}

/// Takes "a and b are never expanded", of names that the list does not have.
bool take_left_out(Reader& in, const Value& answer) {
  const auto* listed = std::get_if<List>(&answer.content());
  const Shape& shape = in.field().shape;
  if (listed == nullptr || shape.item().form != Form::name) return false;
  const Reading others = read_list(in, shape::list(shape.item()));
  const auto is_listed = [&](const Value& name) { return std::ranges::count(*listed, name) > 0; };
  if (!others || any_of(others->list(), is_listed)) return false;
  in.take_any("is are was were gets get");
  if (!in.take_any("not never still remain remains stay stays") && !is_negation(in.peek())) {
    return false;
  }
  const Reader rest = in.up_to(breaks);
  in.skip(rest.rest().size());
  return all_of(rest.rest(), [](const Token& word) {
    return word.is_word() && !is_hedge(word) && !is_modifier(word);
  });
}

/// Takes "the rest are ∞", which leaving them out says too.
bool take_rest_absent(Reader& in) {
  const Shape& shape = in.field().shape;
  while (in.take_any("and all the every everything")) continue;
  if (shape.form != Form::map || !in.take_any("rest others other else remaining")) return false;
  while (in.take_any("nodes node is are stay remain at = :")) continue;
  return read_nothing(in, shape.item()).has_value();
}

/// Takes "c is next to both", of a name that the list has.
bool take_comment_on(Reader& in, const Value& answer) {
  const auto* listed = std::get_if<List>(&answer.content());
  const std::string* name = listed != nullptr ? in.lexicon().names.take(in) : nullptr;
  if (name == nullptr || std::ranges::count(*listed, Value(*name)) == 0 ||
      !in.take_any("is has appears")) {
    return false;
  }
  const Reader rest = in.up_to(breaks);
  in.skip(rest.rest().size());
  return words_of_remark(rest, Allowed::known).has_value();
}

/// The number that a note is on, if any: that of an entry, `[key, value]`, or of a listed item.
Value noted(const Value& item) {
  const auto* list = std::get_if<List>(&item.content());
  const bool is_wrapped =
      list != nullptr && !list->empty() &&
      (list->size() == 1 || std::holds_alternative<std::string>(list->front().content()));
  const Value& value = is_wrapped ? list->back() : item;
  return std::holds_alternative<Number>(value.content()) ? value : Value();
}

/// Takes a sentence about what the answer leaves out, or about one of its items.
bool take_aside_on(Reader& in, const Value& answer) {
  const auto take_others = [&](Reader& sentence) {
    return sentence.attempt(take_left_out, answer) || sentence.attempt(take_comment_on, answer);
  };
  if (in.attempt(take_rest_absent) || in.in_brackets(take_rest_absent)) return true;
  return in.previous().is_any(". ; \n") ? in.attempt(take_others) : in.in_brackets(take_others);
}

/// Takes a clause that is a reason or a remark, or that says the answer again.
bool take_clause(Reader& in, const Value& answer) {
  const Shape& shape = in.field().shape;
  const Reader sentence = in.up_to("; . \n");
  if (shape.is_scalar() &&
      (is_reason(sentence) || (in.peek().is_word() && comes_to(sentence, answer)))) {
    in.skip(sentence.rest().size());
    return true;
  }
  const bool has_brackets = in.peek().opens() || in.peek().is_any("along at") || is_reason(in);
  const Reader clause = in.up_to(has_brackets ? breaks : ", ; . ! : # \n (");
  // After a list of words, one more may be an item that is misspelt or unknown.
  const bool has_items = !shape.is_scalar() && (is_named(shape.item()) || shape.item().nameable ||
                                                shape.item().form == Form::truth);
  const std::size_t fewest = has_items && !in.peek().is_any("cost length total") ? 2 : 1;
  Reader words = clause;
  // "7 squares in total".
  const auto* items = std::get_if<List>(&answer.content());
  const bool is_count = items != nullptr && !has_numbers(shape) && !in.at_name() &&
                        is_noun(in.peek(1), in.field()) &&
                        words.take(std::to_string(items->size()));
  const bool is_remark = words.sees(take_harmless) &&
                         words_of_remark(words, Allowed::known) >= (is_count ? 1 : fewest);
  if (!is_remark && !is_reason(clause)) return false;
  in.skip(clause.rest().size());
  return true;
}

/// Whether a line may be a string of symbols that the student has named: `Seg - Seg - Seg`.
bool may_be_symbols(const Reader& line) {
  std::set<std::string_view> seen;
  bool is_like_string = false;
  for (const Token& token : line.rest()) {
    if (token.is("i") || (token.text.size() > 1 && is_small_word(token))) return false;
    is_like_string =
        is_like_string || token.is("-") || (token.is_word() && !seen.insert(token.text).second);
  }
  return is_like_string;
}

bool take_punctuation(Reader& in) {
  const bool is_dash = in.peek().is_any("- <- -> =>") && in.peek(1).is_word() && in.peek(1).spaced;
  return in.take_any(", ; . ! : \n ✓") || in.take_phrase("i.e.") || (is_dash && in.take_next());
}

}  // namespace

bool take_note(Reader& in, const Value& item) {
  const Shape& shape = in.field().shape;
  if (in.peek().is("#") && in.peek().spaced) {
    in.skip();
    const Reader rest = in.up_to("\n");
    in.skip(rest.rest().size());
    return rest.done() || is_aside(rest, noted(item)) || words_of_remark(rest, Allowed::any) > 0;
  }
  if (const std::optional<Reader> inner = in.peek().is_any("( [") ? in.inside() : std::nullopt) {
    in.skip_unit();
    return is_aside(*inner, noted(item));
  }
  if (Reader words = in; words.take("<-") && words.at_harmless()) {
    const Reader rest = words.up_to("\n");
    in.skip(1 + rest.rest().size());
    return words_of_remark(rest, Allowed::known).has_value();
  }
  if (in.peek(1).is(",") && !in.at_name() && in.take("first")) return true;
  if (has_numbers(shape) || has_points(shape)) return false;
  // A name's priority, or an edge's weight or crossing point: `s:7`, `cd = 1`, `bh at (2, 3)`.
  if (in.peek().is("at") && in.peek(1).opens()) {
    in.skip();
    return take_note(in, item);
  }
  return in.take_any(": =") && !in.at_name() && read_number(in);
}

bool take_prose(Reader& in) {
  constexpr std::size_t fewest_unknown_words = 3;
  if (!in.starts_line() || in.done()) return false;
  const Reader line = in.up_to("\n");
  Reader words = line;
  words.attempt(take_marker);
  // A heading that is not understood may mean that the next lines are something else.
  const bool has_values = any_of(words.rest(), [](const Token& token) {
    return !token.is_word() && !token.is_any(", . ; : ! ( ) ' -");
  });
  if (may_be_symbols(words)) return false;
  if (line.done() || has_values || line.rest().back().is(":") || words.at_name()) return false;
  if (words_of_remark(words, Allowed::any) < fewest_unknown_words &&
      !(words_of_remark(words, Allowed::known) > (has_names(in.field().shape) ? 1U : 0U)) &&
      !words.peek().is("thanks")) {
    return false;
  }
  in.skip(line.rest().size());
  in.run().remarks.push_back(in.typed_since(line.position()));
  return true;
}

bool take_ending(Reader& in, const Value& answer) {
  while (!in.done()) {
    if (in.attempt(take_note, answer) || in.attempt(take_prose)) continue;
    if (Reader rest = in; rest.take_any(": - , \n") && comes_to(rest, answer)) {
      in.skip(in.rest().size());
    } else if (!take_punctuation(in) && !take_aside_on(in, answer) && !take_clause(in, answer)) {
      in.needs("");
      return false;
    }
  }
  return true;
}

}  // namespace showwork
