#include "marking/answers/readings.hpp"

#include "core/base/strings.hpp"
#include "marking/answers/grammar.hpp"
#include "marking/answers/table.hpp"
#include "marking/answers/tidy_tokens.hpp"
#include "marking/answers/words.hpp"

// An answer is one statement: some harmless words, its value, and some more. Or it is a table; or
// working, and then a statement that concludes it.

namespace showwork {
namespace {

using Form = Shape::Form;

/// `3 (position) + 3 for rotation + 1 hinge`.
Reading read_labelled_sum(Reader& in) {
  Number sum;
  std::size_t terms = 0;
  do {
    const auto term = read_quantity(in, true);
    if (!term) return std::nullopt;
    sum += *term;
    ++terms;
    while (in.attempt(take_note, *term) || (in.at_harmless() && in.take_next())) continue;
  } while (in.take("+"));
  return terms > 1 && take_ending(in, sum) ? Reading(sum) : std::nullopt;
}

/// The value itself.
Reading read_answer(Reader& in) {
  const Reader start = in;
  const Field& field = in.field();
  if (const Rule& own = field.notation.read; own) {
    Reader after = in;
    Reading value = own(after);
    if (value && take_ending(after, *value)) {
      in = after;
      return value;
    }
  }
  for (const auto& [phrase, value] : field.notation.phrases) {
    const bool is_for_item =
        std::holds_alternative<bool>(value.content()) && !field.shape.is_scalar();
    if (is_for_item) continue;
    if (Reader after = in; after.take_phrase(phrase) && take_ending(after, value)) {
      in = after;
      return value;
    }
  }
  // A number or a path may be "none" even where that cannot be right.
  const bool may_be_none = field.shape.absent.empty() &&
                           (field.shape.form == Form::number || field.shape.form == Form::path);
  Reading value =
      may_be_none ? in.attempt(read_nothing, field.shape.or_else("none")) : std::nullopt;
  if (!value && field.shape.writer != nullptr && field.shape.form != Form::record) {
    value = read_nothing(in, field.shape);
  } else if (!value && field.shape.form == Form::name) {
    value = maybe_bracketed(in, [&](Reader& name) { return read_value(name, field.shape); });
  } else if (!value) {
    value = read_value(in, field.shape);
  }
  if (value && in.attempt(take_ending, *value)) return value;
  if (field.shape.form != Form::number) return std::nullopt;
  return read_labelled_sum(in = start);
}

/// Takes the `from s to t` of "the path from s to t is".
bool take_subject(Reader& in) {
  bool has_name = false;
  while (!in.peek().is_any(": = is are")) {
    const bool is_placed = in.previous().is_any("from to of for at around through between and");
    if (is_placed &&
        (in.lexicon().names.take(in) != nullptr || in.lexicon().labels.take(in) != nullptr)) {
      has_name = true;
    } else if (in.at_harmless()) {
      in.skip();
    } else {
      return false;
    }
  }
  return has_name;
}

/// Takes the symbol of a collection: `P =`, `Lk(v) =`, `B ⊕ -R =`.
bool take_own_symbol(Reader& in) {
  const Shape& shape = in.field().shape;
  const Reader start = in;
  const auto formula =
      shape.is_scalar() || shape.form == Form::tuple ? std::nullopt : take_formula(in);
  if (!formula) return false;
  const bool is_of_points = shape.form == Form::record || shape.item().form == Form::record;
  if (formula->op != Expression::Op::symbol) return is_of_points && !shape.item().is_count;
  // `V = {a, v}` is a set, even if there is a node v.
  Reader name = start;
  const std::string* known = in.lexicon().names.take(name);
  if (known == nullptr) {
    return !start.at_name() || formula->text.size() == 1 || start.peek(1).opens() ||
           in.peek().opens();
  }
  return name.position() + 1 != in.position() ||
         (*known != start.peek().typed && in.peek().opens());
}

/// Takes the 3 of "it crosses 3 edges:".
std::optional<Number> take_count(Reader& in) {
  constexpr std::size_t longest_heading = 8;
  const Form form = in.field().shape.form;
  if (form == Form::number || form == Form::tuple || (in.at_name() && !in.peek().is_number())) {
    return std::nullopt;
  }
  const auto number = read_quantity(in);
  const std::size_t size = in.up_to(": \n").rest().size();
  const bool is_heading =
      is_noun(in.peek(), in.field()) && size < longest_heading && in.peek(size).is(":");
  return is_heading ? number : std::nullopt;
}

bool follows_word(const Reader& in) {
  return in.previous().is_word() || in.previous().closes() || in.previous().is("'");
}

/// Whether the sign that is next only leads up to the value.
bool is_leading_sign(const Reader& in) {
  const bool is_first = in.previous().is_any(": \n");
  if (in.peek().is(":")) return follows_word(in);
  if (in.peek().is_any("= ~")) return follows_word(in) || is_first;
  if (in.peek().is_any("=> ->")) return is_first;
  const Shape& shape = in.field().shape;
  const bool may_be_item = !shape.is_scalar() && shape.item().form == Form::truth;
  return in.peek().is_any(", .") &&
         (in.previous().is_any("so thus hence therefore first finally overall approx clearly") ||
          (!may_be_item && in.previous().is_any("ok okay")));
}

/// Takes a little of what leads up to the value, which may say how many items it has.
bool take_lead(Reader& in, std::optional<Number>& count) {
  if (in.attempt(take_prose) || in.take("\n") || in.take_phrase("a*")) return true;
  if (in.starts_line() && in.peek().is_any("- * •") && in.attempt(take_marker)) return true;
  if (in.attempt(take_subject) || in.attempt(take_own_symbol)) return true;
  if (is_leading_sign(in)) return in.take_next();
  if (!count) {
    count = in.attempt(take_count);
    if (count) return true;
  }
  if (Reader title = in; !in.at_name() && take_title(title, in.field()) != nullptr &&
                         (title.peek().is_any(": = ~ is are") || in.at_harmless())) {
    in = title;
    return true;
  }
  // The `at` of `at tg` is an edge.
  Reader word = in;
  if (!follows_word(in) && !in.lexicon().names.take_joined(word).empty() && word.at_name()) {
    return false;
  }
  if (in.at_harmless()) return in.take_next();
  return in.peek().is("(") && follows_word(in) && in.attempt(take_note, Value());
}

std::size_t size_of(const Value& value) {
  if (const auto* list = std::get_if<List>(&value.content())) return list->size();
  const auto* record = std::get_if<Record>(&value.content());
  if (record == nullptr) return 0;
  return record->size() == 1 ? size_of(record->front().value) : record->size();
}

/// `read` after as few leading words as it needs.
Reading after_lead(Reader& in, const Rule& read) {
  std::optional<Number> count;
  if (in.starts_line() && in.peek().is("-")) in.attempt(take_marker);
  do {
    in.run().implied.clear();
    if (Reading value = in.attempt(read)) {
      if (!count || *count == size_of(*value)) return value;
      return in.fail("the number of items is not the one that is stated");
    }
  } while (!in.done() && take_lead(in, count));
  return std::nullopt;
}

Reading read_statement(Reader& in) {
  return in.field().shape.form == Form::truth ? read_verdict(in) : after_lead(in, read_answer);
}

Reading read_tabulated(Reader& in) {
  return after_lead(in, [](Reader& table) -> Reading {
    Reading value = table.starts_line() ? read_table(table) : std::nullopt;
    return value && take_ending(table, *value) ? value : std::nullopt;
  });
}

/// Adds what `rule` makes of all the tokens, under every answer to the doubts that it raises.
bool collect(Readings& readings, Reader text, const Rule& rule) {
  constexpr std::size_t most_runs = 200;
  const std::size_t before = readings.all.size();
  const std::size_t first_guess = before == 0 ? 0 : readings.all.back().guess + 1;
  std::vector<Choices::Made> guesses;
  Run& run = text.run();
  run.choices = {};
  std::size_t runs = 0;
  do {
    if (++runs > most_runs) throw Misreading(text.here(), "this can be read in too many ways");
    run.remarks.clear();
    run.implied.clear();
    Reading value;
    try {
      Reader in = text;
      value = rule(in);
    } catch (const Misreading& fault) {
      if (run.misfit.why.empty()) run.misfit = {.at = fault.at, .why = fault.what()};
    }
    if (!value) continue;
    const Choices::Made made = run.choices.guesses();
    if (std::ranges::count(guesses, made) == 0) guesses.push_back(made);
    if (readings.all.empty()) readings.remarks = run.remarks;
    const std::size_t guess = first_guess + (std::ranges::find(guesses, made) - guesses.begin());
    readings.all.push_back({*std::move(value), run.implied, guess});
  } while (run.choices.advance());
  return readings.all.size() > before;
}

/// How firmly the words that are next say that the answer follows.
enum class Conclusion { none, weak, firm };

/// Takes a heading such as `Final answer:` or `so the path is`. `D =` is firm too, but is left.
Conclusion take_conclusion(Reader& in) {
  const Field& field = in.field();
  const bool is_number = field.shape.form == Form::number;
  const bool begins = in.previous().is_any(", ; . \n :");
  const bool is_inferred =
      in.take_any("so therefore thus hence giving") ||
      (field.shape.form != Form::path &&
       (field.shape.is_scalar() || !is_named(field.shape.item())) && in.take_any("=> ->"));
  if (!begins && !is_inferred) return Conclusion::none;
  if (Reader title = in; take_title(title, field) != nullptr && title.peek().is_any("= ~")) {
    return Conclusion::firm;
  }
  const Reader heading = in.up_to(": = ~ is are , ; \n");
  const Token& end = in.peek(heading.rest().size());
  const auto is_own = [&](const Token& word) {
    return (word.is_any(field.words) && !is_small_word(word)) || word.is("⊕") ||
           (word.is("+") && field.shape.form == Form::map && end.is("=")) ||
           word.is_any("answer ans final result") || (is_number && word.is("total"));
  };
  const auto is_unclear = [](const Token& word) {
    return word.is_number() || is_negation(word) || is_hedge(word);
  };
  if (is_number && in.peek().is("total") && in.peek(1).is_number()) return Conclusion::firm;
  if (end.is_any(": = ~ is are") && any_of(heading.rest(), is_own) &&
      none_of(heading.rest(), is_unclear)) {
    if (!field.shape.is_scalar()) in.skip(heading.rest().size() + 1);
    return Conclusion::firm;
  }
  if (!field.shape.is_scalar() && field.shape.form != Form::tuple) return Conclusion::none;
  return is_inferred || in.starts_line() || in.previous().is_any(", ;") ? Conclusion::weak
                                                                        : Conclusion::none;
}

/// The symbol before the `=` of a statement, unless it is a name of the answer.
std::optional<std::string> other_symbol(Reader in) {
  if (Reader title = in; take_title(title, in.field()) != nullptr) return std::nullopt;
  const auto formula = take_formula(in);
  if (!formula) return std::nullopt;
  return formula->op == Expression::Op::symbol ? formula->text : "";
}

/// Whether a last statement with no word such as "so" is the result of the equations before it.
bool follows_from(const Reader& working, const Reader& last) {
  const std::optional<std::string> symbol = other_symbol(last);
  bool is_used = !symbol || symbol->empty();
  for (Reader in = working; !in.done(); in.skip()) {
    const Reader statement = in.up_to(", ; \n");
    if (!statement.done() && statement.up_to("= ~").rest().size() == statement.rest().size()) {
      return false;
    }
    const bool is_defined = symbol && other_symbol(statement) == symbol;
    is_used = is_used || is_defined || any_of(statement.rest(), [&](const Token& token) {
                return token.is(symbol.value_or(""));
              });
    in.skip(statement.rest().size());
  }
  return is_used;
}

/// A statement of the working that could be the answer itself is another reading.
void collect_rivals(Readings& readings, Reader working, const Reader& last, Conclusion conclusion) {
  const bool is_scalar = last.field().shape.is_scalar();
  const bool has_symbol = last.up_to("= ~").rest().size() < last.rest().size();
  for (bool has_heading = false; !working.done(); working.skip()) {
    const Reader statement = working.up_to(is_scalar ? ", ; \n => so" : "\n");
    working.skip(statement.rest().size());
    if (std::exchange(has_heading, working.previous().is(":")) || statement.done()) continue;
    Reader title = statement;
    const bool is_own = take_title(title, last.field()) != nullptr;
    const std::optional<std::string> symbol = other_symbol(statement);
    const bool is_other =
        symbol && (has_symbol || !is_scalar) && (symbol->empty() || symbol != other_symbol(last));
    if (is_own || (!is_other && (conclusion == Conclusion::weak || !is_scalar))) {
      collect(readings, statement, read_statement);
    }
  }
}

/// Working, and then a conclusion.
void collect_conclusion(Readings& readings, const Reader& text) {
  constexpr std::size_t longest_working = 2000;
  if (text.rest().size() > longest_working || any_of(text.rest(), is_hedge)) return;

  for (Reader at = text; at.skip_unit(), !at.done();) {
    Reader working = text;
    working.end_at(at.position());
    Reader last = at;
    const Conclusion conclusion = take_conclusion(last);
    if (conclusion == Conclusion::none) continue;
    const bool is_unmarked = conclusion == Conclusion::weak && last.position() == at.position();
    if ((is_unmarked && !follows_from(working, last)) || !collect(readings, last, read_statement)) {
      continue;
    }
    return collect_rivals(readings, working, last, conclusion);
  }
}

Readings read_tokens(std::string_view text, const Field& field, bool starts_line,
                     const std::function<void(Readings&, const Reader&)>& read) {
  Readings readings;
  Run run;
  try {
    const std::vector<Token> tokens = tidy_tokens(text, starts_line);
    readings.is_blank = tokens.size() < 2 ||
                        std::all_of(
                            tokens.begin() + 1, tokens.end(),
                            [](const Token& token) { return token.is_any("_ ? . .. ... , ; \n"); });
    if (readings.is_blank && text.find("~~") != nowhere) {
      throw Misreading(text.substr(text.find("~~")),
                       "the answer is struck out, and there is no other");
    }
    if (!readings.is_blank) read(readings, Reader(tokens, field, run));
    readings.misfit = std::move(run.misfit);
  } catch (const Misreading& fault) {
    readings = {.misfit = {.at = fault.at, .why = fault.what()}};
  }
  if (readings.misfit.at.data() == nullptr) readings.misfit.at = trim(text);
  return readings;
}

}  // namespace

Readings readings_of(std::string_view text, const Field& field, bool starts_line) {
  return read_tokens(text, field, starts_line, [&](Readings& readings, const Reader& in) {
    const bool has_own_tables = field.shape.writer != nullptr || !field.notation.implies.empty();
    if (collect(readings, in, read_statement) || has_own_tables) return;
    const Misfit first = in.run().misfit;
    if (!collect(readings, in, read_tabulated) && field.shape.form != Form::truth) {
      collect_conclusion(readings, in);
    }
    in.run().misfit = first;
  });
}

Readings readings_of_part(std::string_view text, const Shape& shape, const Field& field) {
  return read_tokens(text, field, false, [&](Readings& readings, const Reader& whole) {
    collect(readings, whole, [&](Reader& in) {
      const Reading value = read_value(in, shape);
      return value && !in.done() ? in.needs("") : value;
    });
  });
}

}  // namespace showwork
