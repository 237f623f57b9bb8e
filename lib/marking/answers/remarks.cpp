#include "marking/answers/readings.hpp"

// What stands beside a value is passed over only if it cannot be, or change, an answer.

namespace showwork {
namespace {

constexpr std::string_view breaks = ", ; . ! : # \n";

bool is_wordy(const Shape& shape) { return !has_numbers(shape) && !has_points(shape); }

/// `2 d.p.`, `3 significant figures`.
bool take_precision(Reader& in) {
  constexpr std::string_view units =
      "d.p.|d.p|dp|decimal places|decimal place|decimals|places|s.f.|s.f|sf|sig figs|"
      "significant figures|significant digits";
  return in.peek().is_whole() && in.take_next() && in.take_any_phrase(units);
}

/// Takes a word or a phrase that is harmless beside any answer.
bool take_harmless(Reader& in) {
  if (in.attempt(take_precision) || in.take_any_phrase("a*|m/s")) return true;
  if (in.take_any("no", "change changes update updates transition effect holes")) return true;
  if (in.at("+ -", "is turns for")) return in.take_next();  // Which way is positive: "+ is left".
  if (!in.at_harmless() && !in.at("one", "per for each")) return false;
  in.skip();
  // The point of "along (1, -1)" is not a number.
  if (in.follows("along at") && in.shape().is_scalar() && in.at("(")) in.skip_unit();
  return true;
}

/// Takes a name, a number or a sign, if an answer of this shape has no use for it.
bool take_foreign(Reader& in) {
  const Shape& shape = in.shape();
  const Token& token = in.peek();
  const Token& next = in.peek(1);
  const bool has_sign = next.is("=") || (next.opens() && !next.spaced);  // `f = 7`, `g(t) = 8`.
  const bool is_symbol = token.is_one_letter() && has_sign && is_wordy(shape);
  if (is_symbol) return in.take_next(in.up_to("=").size());
  if (in.at_name()) {
    if (has_names(shape) || (token.is_number() && has_numbers(shape))) return false;
    return in.take_name() || in.take_next();
  }
  if (token.is_number() || token.is("pi") || in.sees(take_number_words)) {
    const bool is_point = next.is(",") && (in.peek(2).is_number() || in.peek(2).is("-"));
    return !has_numbers(shape) && (!has_points(shape) || !is_point) && in.take_next();
  }
  if (token.is_word() && !token.is_any("vs sqrt")) return false;
  return (in.at("( ) [ ] , . : ; ! ' - -> <- ✓ vs") || !has_numbers(shape)) && in.take_next();
}

enum class Allowed { known, any };

/// How many words the tokens are, if they are only a remark.
std::optional<std::size_t> words_of_remark(Reader in, Allowed allowed = Allowed::known) {
  if (is_correction(in)) return std::nullopt;
  std::size_t words = 0;
  while (!in.done()) {
    const Token& token = in.peek();
    const bool is_name = in.at_name();
    if (take_harmless(in)) {
      ++words;
    } else if (casts_doubt(token) || is_modifier(token)) {
      return in.needs("");
    } else if (take_foreign(in)) {
      words += is_name && !has_names(in.shape()) ? 1 : 0;
    } else {
      const bool is_value =
          is_name || in.at("pi sqrt yes true false") || in.sees(take_number_words);
      if (!token.is_word() || is_value || allowed == Allowed::known) return in.needs("");
      words += token.text.size() > 1 ? 1 : 0;
      in.skip();
    }
  }
  return words;
}

/// In `16 leaves, 3 blocked, 13 free`, which `is_list`, the last number is the answer and no term.
bool at_word_in_sum(const Reader& in, bool is_list) {
  const Token& word = in.peek();
  const bool is_own = is_noun(word, in.field()) && word.is_any(in.field().words);
  return word.is_word() && !casts_doubt(word) && !is_modifier(word) && !(is_list && is_own);
}

bool has_conclusion(const Reader& in) { return in.contains(concluding_words) || in.contains("="); }

/// Whether the tokens are working that comes to `value`: `3 + 2 + 3`, `3 for position, 4 for the
/// rest`, `or 0.33`. A value that something `was` need not.
bool comes_to(Reader in, const Value& value) {
  if (!value.is<Number>()) return false;
  const Number& number = value.number();
  Reader old = in.after();
  if (in.at("was previously") && read_quantity(old) && old.done()) return true;
  const auto is_near = [&](const Number& sum) {
    return sum == number ||
           (!number.is_integer() && sum == Number(Ball{number.ball().middle, 0.005}));
  };
  // In `n·l = 4/9, so I = 0.4`, the last is another quantity, and not the first one rounded.
  in.slack = has_conclusion(in) ? 0 : 1;
  const bool has_plus = in.contains("+ plus");
  std::optional<Number> sum;
  bool is_result = false;  // After "so", a number is no term.
  while (!in.done()) {
    if (const auto term = in.attempt(read_number)) {
      sum = is_result ? *term : sum.value_or(0) + *term;
    } else if (sum && in.take("=")) {
      const auto result = read_quantity(in);
      return result && in.done() && is_near(*result) && is_near(*sum);
    } else if (!in.take_any(sum ? "+ , ( ) . ~ plus" : "+ , ( ) . ~ = plus or")) {
      if (!at_word_in_sum(in, sum && !has_plus)) return false;
      is_result = is_result || in.at(concluding_words);
      in.skip();
    }
  }
  return sum && is_near(*sum);
}

/// A reason may say anything that is not a second thought.
bool is_reason(const Reader& in) {
  const bool begins = in.at("as", "it the there they we") || in.at("because since where using");
  return begins && in.size() > 1 && none_of(in.rest(), is_hedge) && !is_correction(in);
}

/// Whether what is set apart by brackets or by `#` leaves `item` as it is. The number that it is on
/// may be that of an entry, `[key, value]`, or of a listed item.
bool is_aside(const Reader& in, const Value& item) {
  const auto words = words_of_remark(in);
  // With no word, `(3)` is a cost or a priority only where it could be nothing else.
  if (words && (*words > 0 || (is_wordy(in.shape()) && !in.done()))) return true;
  const std::size_t size = item.is<List>() ? item.list().size() : 0;
  const bool is_wrapped = size == 1 || (size > 1 && item[0].is<std::string>());
  return is_reason(in) || comes_to(in, is_wrapped ? item[size - 1] : item) ||
         (!words && words_of_remark(in, Allowed::any) > 2);
}

/// Takes "the rest are ∞", which leaving them out says too.
bool take_rest_absent(Reader& in) {
  in.skip_any("and all the every everything");
  if (in.shape().form != Form::map) return false;
  if (!in.take_any("rest others other else remaining")) return false;
  in.skip_any("nodes node is are stay remain at = :");
  return read_nothing(in, in.shape().item()).has_value();
}

/// Takes a clause that is a reason or a remark, or that says the answer again.
bool take_clause(Reader& in, const Value& answer) {
  const Shape& shape = in.shape();
  const Reader sentence = in.up_to("; . \n");
  if (shape.is_scalar() &&
      (is_reason(sentence) || (in.peek().is_word() && comes_to(sentence, answer)))) {
    return in.take_next(sentence.size());
  }
  const bool has_brackets = in.peek().opens() || in.at("along at") || is_reason(in);
  const Reader clause = in.up_to(has_brackets ? breaks : ", ; . ! : # \n (");
  // After a list of words, one more may be an item that is misspelt or unknown.
  const bool has_items = !shape.is_scalar() && (is_named(shape.item()) || shape.item().nameable ||
                                                shape.item().form == Form::truth);
  Reader words = clause;
  // "7 squares in total".
  const bool is_count = answer.is<List>() && !has_numbers(shape) && !in.at_name() &&
                        is_noun(in.peek(1), in.field()) &&
                        words.take(std::to_string(answer.list().size()));
  const std::size_t fewest = has_items && !is_count && !in.at("cost length total") ? 2 : 1;
  const bool is_remark = words.sees(take_harmless) && words_of_remark(words) >= fewest;
  return (is_remark || is_reason(clause)) && in.take_next(clause.size());
}

/// Whether a line may be a string of symbols that the student has named: `Seg - Seg - Seg`.
bool may_be_symbols(const Reader& line) {
  std::set<std::string_view> seen;
  bool has_repeat = false;
  for (const Token& token : line.rest()) {
    if (token.is("i") || (token.text.size() > 1 && is_small_word(token))) return false;
    if (token.is_word() && !seen.insert(token.text).second) has_repeat = true;
  }
  return has_repeat || line.contains("-");
}

bool take_punctuation(Reader& in) {
  const bool is_dash = in.at("- <- -> =>") && in.peek(1).is_word() && in.peek(1).spaced;
  return in.take_any(", ; . ! : \n ✓") || in.take_phrase("i.e.") || (is_dash && in.take_next());
}

}  // namespace

const Shape& leaf_of(const Shape& shape) {
  const Shape* leaf = &shape;
  while (leaf->form == Form::list || leaf->form == Form::path) leaf = &leaf->item();
  return *leaf;
}

bool is_selection(const Shape& shape) {
  const Shape& leaf = leaf_of(shape);
  const bool is_place = leaf.is_count || (leaf.form == Form::tuple && !leaf.is_interval);
  return is_named(leaf) || (is_place && &leaf != &shape);
}

bool has_names(const Shape& shape) {
  return is_named(shape) || shape.nameable || shape.form == Form::map || shape.form == Form::text ||
         any_of(shape.members, has_names);
}

bool has_numbers(const Shape& shape) {
  if (shape.form == Form::tuple) return shape.is_interval || shape.fewest > 0;
  if (shape.form == Form::number) return !shape.optional || shape.is_count;
  return any_of(shape.members, has_numbers);
}

bool has_points(const Shape& shape) {
  const bool is_point = shape.form == Form::tuple && !is_named(shape.item());
  return is_point || any_of(shape.members, has_points);
}

bool take_note(Reader& in, const Value& item) {
  if (in.peek().spaced && in.take("#")) {
    const Reader rest = in.take_up_to("\n");
    return rest.done() || is_aside(rest, item) || words_of_remark(rest, Allowed::any) > 0;
  }
  if (const std::optional<Reader> inner = in.at("( [") ? in.inside() : std::nullopt) {
    in.skip_unit();
    return is_aside(*inner, item);
  }
  const bool is_pointer = in.at("<-") && in.after().at_harmless();
  if (is_pointer) return words_of_remark(in.take_up_to("\n").after()).has_value();
  if (in.at("first", ",") && !in.at_name()) return in.take_next();
  if (in.follows(") ] >") && take_measure(in)) return true;
  if (!is_wordy(in.shape())) return false;
  // A name's priority, or an edge's weight or crossing point: `s:7`, `cd = 1`, `bh at (2, 3)`.
  if (in.peek(1).opens() && in.take("at")) return take_note(in, item);
  return in.take_any(": =") && !in.at_name() && read_number(in);
}

bool take_prose(Reader& in) {
  constexpr std::size_t fewest_unknown_words = 3;
  if (!in.starts_line() || in.done()) return false;
  const Reader line = in.up_to("\n");
  Reader words = line;
  words.attempt(take_marker);
  const auto is_text = [](auto& one) { return one.is_word() || one.is_any(", . ; : ! ( ) ' -"); };
  if (line.done() || !all_of(words.rest(), is_text) || may_be_symbols(words)) return false;
  // A heading that is not understood may mean that the next lines are something else.
  if (line.rest().back().is(":") || words.at_name()) return false;
  // "Nothing, as it hits the wall" is an item.
  if (in.shape().form == Form::list && words.sees(read_item, in.shape().item())) return false;
  if (is_correction(line) && line.peek().is_word()) return false;
  const bool is_prose = words_of_remark(words, Allowed::any) >= fewest_unknown_words ||
                        words_of_remark(words) > (has_names(in.shape()) ? 1U : 0U);
  if (!is_prose && !words.at("thanks")) return false;
  in.skip(line.size());
  in.run().remarks.push_back(in.typed_since(line.position()));
  return true;
}

bool take_ending(Reader& in, const Value& answer) {
  while (!in.done()) {
    if (in.attempt(take_note, answer) || take_prose(in)) continue;
    const bool is_break = in.at(": , \n") || (in.at("-") && in.peek(1).spaced);
    if (is_break && comes_to(in.after(), answer)) return in.take_next(in.size());
    if (take_punctuation(in) || in.attempt(take_rest_absent) || in.in_brackets(take_rest_absent)) {
      continue;
    }
    if (in.attempt(take_comment, std::span(&answer, 1), "; \n") || take_clause(in, answer)) {
      continue;
    }
    in.needs("");
    return false;
  }
  return true;
}

}  // namespace showwork
