#include "marking/answers/readings.hpp"

// An answer is one statement: some harmless words, its value, and some more. Or it is a table; or
// working, and then a statement that concludes it.

namespace showwork {
namespace {

using Tokens = std::vector<Token>;

/// Which of two values with "or" between them is meant.
constexpr Doubt alternative;

/// Without what is struck out. "Half-edge" loses its "half", which is not a number.
Tokens kept_tokens(std::string_view text) {
  Tokens typed = tokens_of(text);
  for (std::size_t i = 0; i + 2 < typed.size(); ++i) {
    const std::size_t last = i + (typed[i + 1].is("-") ? 2 : 1);
    const bool is_half_edge = typed[i].is("half") && typed[last].is_any("edge edges");
    if (is_half_edge) typed[i].text = typed[last - 1].text = "~~";
  }
  std::erase_if(typed, [](const Token& token) { return token.is("~~"); });
  return typed;
}

bool has_only(std::span<const Token> tokens, std::string_view signs) {
  return all_of(tokens, [&](const Token& token) { return token.is_any(signs); });
}

/// Whether `line` goes on with the expression that `before` ends with.
bool runs_on(const Tokens& before, const Cursor& line, bool is_deeper) {
  if (before.size() < 2 || before.back().is("\n")) return false;
  const Token& last = before.back();
  if (line.at("= ~ ->") || last.is_any("= ~ ->")) return !line.at("|");
  const auto are_terms = [](const Token& left, const Token& right) {
    return (left.is_number() || left.closes()) && (right.is_number() || right.is_any("sqrt ("));
  };
  if (!is_deeper && !last.is("+")) return false;
  if (last.is_any("+ -")) return last.spaced && are_terms(before.end()[-2], line.peek());
  return line.at("+ -") && line.peek(1).spaced && are_terms(last, line.peek(1));
}

/// The tokens without empty lines or rules, and with each line that was too long joined up. Dashes
/// that begin several lines are bullets.
Tokens tidy_tokens(std::string_view text, bool starts_line) {
  Tokens typed = kept_tokens(text);
  if (!starts_line) typed.front().text = ":";
  Tokens tidy;
  tidy.reserve(typed.size());
  std::vector<std::size_t> dashes;
  std::size_t indent = 0;
  for (auto start = typed.begin(), end = start; start != typed.end(); start = end) {
    end = std::find_if(start + 1, typed.end(), [](const Token& token) { return token.is("\n"); });
    const Cursor line({start, end});
    // A stroke under a heading or across a table, or a row of empty cells.
    const bool is_rule = line.size() >= 3 && has_only(line.rest(), "- = + | : _");
    if (is_rule || has_only(line.rest(), ",")) continue;
    // A comment line may lie before it.
    const std::string_view gap = spanning(start->typed, line.peek().typed.substr(0, 0));
    const std::size_t own = start == typed.begin() ? 0 : gap.size() - gap.rfind('\n') - 1;
    if (!runs_on(tidy, line, own > indent)) {
      tidy.push_back(*start);
      const bool has_dash = line.at("-") && line.size() > 1 && line.peek(1).spaced;
      if (start->is("\n") && has_dash) dashes.push_back(tidy.size());
      indent = own;
    }
    std::move(start + 1, end, std::back_inserter(tidy));
  }
  for (const std::size_t dash : dashes) tidy[dash].text = dashes.size() > 1 ? "•" : "-";
  return tidy;
}

/// `3 (position) + 3 for rotation + 1 hinge`.
Reading read_labelled_sum(Reader& in) {
  std::vector<Number> terms;
  do {
    const auto term = read_quantity(in, true);
    if (!term) return std::nullopt;
    terms.push_back(*term);
    while (in.attempt(take_note, *term) || (in.at_harmless() && in.take_next())) continue;
  } while (in.take("+"));
  if (in.take("=") && read_number(in) != total_of(terms)) return std::nullopt;
  return terms.size() > 1 ? Reading(total_of(terms)) : std::nullopt;
}

/// The value by its shape alone.
Reading read_usual(Reader& in) {
  const Shape& shape = in.shape();
  // A number or a path may be "none" even where that cannot be right.
  if (shape.absent.empty() && (shape.form == Form::number || shape.form == Form::path)) {
    if (Reading none = in.attempt(read_nothing, shape.or_else("none"))) return none;
  }
  if (shape.writer != nullptr && shape.form != Form::record) return read_nothing(in, shape);
  if (shape.form != Form::name) return read_value(in, shape);
  return maybe_bracketed(in, [&](Reader& name) { return read_value(name, shape); });
}

/// `rule`, if nothing after its value can change that.
Reading read_to_end(Reader in, const auto& rule) {
  Reading value = rule(in);
  // Two forms of one answer: `(2, 4), or (1, 2) simplified`.
  if (value && in.run().is_lenient && in.take_any_phrase(",or|or")) {
    const Reading second = rule(in);
    if (!second || in.choose(alternative) == 1) value = second;
  }
  return value && take_ending(in, *value) ? std::move(value) : std::nullopt;
}

Reading read_answer(const Reader& in) {
  const Notation& notation = in.notation();
  if (Reading own = notation.read ? read_to_end(in, notation.read) : std::nullopt) return own;
  for (const auto& [phrase, value] : notation.phrases) {
    if (value.is<bool>() && !in.shape().is_scalar()) continue;
    if (Reader rest = in; rest.take_phrase(phrase) && take_ending(rest, value)) return value;
  }
  if (Reading value = read_to_end(in, read_usual)) return value;
  return in.shape().form == Form::number ? read_to_end(in, read_labelled_sum) : std::nullopt;
}

Reading read_whole_table(const Reader& in) {
  return in.starts_line() ? read_to_end(in, read_table) : std::nullopt;
}

/// Takes the `from s to t` of "the path from s to t is".
bool take_subject(Reader& in) {
  bool has_name = false;
  while (!in.at(": = is are")) {
    const bool is_placed = in.follows("from to of for at around through between and");
    const bool is_name = is_placed && (in.take_name() || in.take_label());
    if (!is_name && !(in.at_harmless() && in.take_next())) return false;
    has_name = has_name || is_name;
  }
  return has_name;
}

/// Takes the symbol of a collection: `P =`, `Lk(v) =`, `B ⊕ -R =`.
bool take_own_symbol(Reader& in) {
  const Shape& shape = in.shape();
  const Reader start = in;
  const auto formula = is_short(shape) ? std::nullopt : take_formula(in);
  if (!formula) return false;
  const bool is_of_points = shape.form == Form::record || shape.item().form == Form::record;
  if (formula->op != Expression::Op::symbol) return is_of_points && !shape.item().is_count;
  // `V = {a, v}` is a set, even if there is a node v.
  const bool is_set = in.peek().opens();
  if (Reader end = start; const Reading known = end.take_name()) {
    return end.position() + 1 != in.position() || (known->text() != start.peek().typed && is_set);
  }
  return !start.at_name() || formula->text.size() == 1 || start.peek(1).opens() || is_set;
}

/// Takes the 3 of "it crosses 3 edges:".
std::optional<Number> take_count(Reader& in) {
  constexpr std::size_t longest_heading = 8;
  const bool is_numeric = in.shape().form == Form::number || in.shape().form == Form::tuple;
  if (is_numeric || (in.at_name() && !in.peek().is_number())) return std::nullopt;
  auto number = read_quantity(in);
  const std::size_t size = in.up_to(": , \n").size();
  const bool is_heading =
      size < longest_heading && in.peek(size).is_any(in.shape().form == Form::record ? ":" : ": ,");
  if (!is_heading || !is_noun(in.peek(), in.field())) return std::nullopt;
  while (in.at_harmless()) in.skip();
  in.take_any(": ,");
  return number;
}

bool follows_word(const Reader& in) { return in.previous().is_word() || in.follows(") ] } '"); }

bool take_leading_sign(Reader& in) {
  if (in.follows(": \n")) return in.take_any("= ~ => ->");
  const bool has_verdicts = !in.shape().is_scalar() && in.shape().item().form == Form::truth;
  const bool pauses = in.follows("so thus hence therefore first finally overall approx clearly") ||
                      (!has_verdicts && in.follows("ok okay"));
  return follows_word(in) && in.take_any(pauses ? ": = ~ , ." : ": = ~");
}

/// Takes a little of what leads up to the value.
bool take_lead(Reader& in) {
  if (take_prose(in) || in.take("\n") || in.take_phrase("a*")) return true;
  if (!in.peek(1).spaced && in.peek(2).opens() && in.take_any("vector vec", "2 3 4")) return true;
  if (in.starts_line() && in.at("- * •") && in.attempt(take_marker)) return true;
  if (in.attempt(take_subject) || in.attempt(take_own_symbol) || take_leading_sign(in)) return true;
  const auto take_as_label = [&](Reader& title) {
    return title.take_own_title() && (title.at(": = ~ is are") || in.at_harmless());
  };
  if (!in.at_name() && in.attempt(take_as_label)) return true;
  // The `at` of `at tg` is an edge.
  Reader word = in;
  const bool is_names = !follows_word(in) && !in.lexicon().names.take_joined(word).empty();
  if (is_names && word.at_name()) return false;
  if (take_lenient_lead(in) || (in.at_harmless() && in.take_next())) return true;
  return in.at("(") && follows_word(in) && in.attempt(take_note, Value());
}

std::size_t size_of(const Value& value) {
  if (!value.is<Record>()) return value.is<List>() ? value.list().size() : 0;
  return value.record().size() == 1 ? size_of(value.record()[0].value) : value.record().size();
}

/// `read` after as few leading words as it needs.
Reading after_lead(Reader in, Reading (*read)(const Reader&)) {
  std::optional<Number> count;
  if (in.starts_line() && in.at("-")) in.attempt(take_marker);
  do {
    in.run().implied.clear();
    if (!count) count = in.attempt(take_count);
    if (Reading value = read(in)) {
      if (!count || *count == size_of(*value)) return value;
      return in.after(in.size()).fail("the number of items is not the one that is stated");
    }
  } while (!in.done() && take_lead(in));
  return std::nullopt;
}

Reading read_statement(Reader& in) {
  return in.shape().form == Form::truth ? read_verdict(in) : after_lead(in, read_answer);
}

/// Adds what `rule` makes of all the tokens, under every answer to the doubts that it raises.
bool collect(Readings& readings, const Reader& text, const Rule& rule) {
  constexpr std::size_t most_runs = 200;
  const std::size_t first_guess = readings ? readings.all.back().guess + 1 : 0;
  std::vector<Choices::Made> guesses;
  Run& run = text.run();
  run.choices = {};
  std::size_t runs = 0;
  do {
    if (++runs > most_runs) text.refuse("this can be read in too many ways");
    run.remarks.clear();
    run.implied.clear();
    Reading value;
    try {
      value = Reader(text).attempt(rule);
    } catch (const Misreading& fault) {
      if (run.misfit.why.empty()) run.misfit = {.at = fault.at, .why = fault.what()};
    }
    if (!value) continue;
    const Choices::Made made = run.choices.guesses();
    const std::size_t guess = position_of(guesses, made).value_or(guesses.size());
    if (guess == guesses.size()) guesses.push_back(made);
    if (!readings) readings.remarks = run.remarks;
    readings.all.push_back({*std::move(value), run.implied, first_guess + guess});
  } while (run.choices.advance());
  return !guesses.empty();
}

constexpr std::string_view inferring = "so therefore thus hence giving gives take choose";

/// How firmly the words that are next say that the answer follows.
enum class Conclusion { none, weak, firm };

/// Takes a heading such as `Final answer:` or `so the path is`. `D =` is firm too, but is left.
Conclusion take_conclusion(Reader& in) {
  using enum Conclusion;
  const Shape& shape = in.shape();
  const bool is_number = shape.form == Form::number;
  const bool has_arrows = shape.form == Form::path || holds_names(shape);
  const bool is_inferred = in.take_any(inferring) || (!has_arrows && in.take_any("=> ->"));
  if (!is_inferred && !in.follows(", ; . \n :")) return none;
  if (Reader title = in; title.take_own_title() && title.at("= ~")) return firm;
  if (is_number && in.at("total") && in.peek(1).is_number()) return firm;
  const Reader heading = in.up_to(": = ~ is are , ; \n");
  const Token& end = in.peek(heading.size());
  const auto is_own = [&](const Token& word) {
    return (word.is_any(in.field().words) && !is_small_word(word)) ||
           (word.is("+") && shape.form == Form::map && end.is("=")) ||
           word.is_any("⊕ answer ans final result") || (is_number && word.is("total"));
  };
  if (end.is_any(": = ~ is are") && any_of(heading.rest(), is_own) &&
      none_of(heading.rest(), &Token::is_number) && none_of(heading.rest(), casts_doubt)) {
    if (!shape.is_scalar()) in.skip(heading.size() + 1);
    return firm;
  }
  if (in.run().is_lenient && (is_inferred || in.sees(take_working))) return firm;
  return is_short(shape) && (is_inferred || in.follows(", ; \n")) ? weak : none;
}

/// The symbol before the `=` of a statement, unless it is a name of the answer.
std::optional<std::string> other_symbol(Reader in) {
  const auto formula = in.take_own_title() ? std::nullopt : take_formula(in);
  if (!formula) return std::nullopt;
  return formula->op == Expression::Op::symbol ? formula->text : "";
}

/// Whether a last statement with no word such as "so" is the result of the equations before it.
bool is_result_of(Reader working, const Reader& last) {
  const std::string symbol = other_symbol(last).value_or("");
  if (!symbol.empty() && !working.contains(symbol)) return false;
  for (; !working.done(); working.skip()) {
    const Reader statement = working.take_up_to(", ; \n");
    if (!statement.done() && !statement.finds("= ~")) return false;
  }
  return true;
}

/// A statement of the working that could be the answer itself is another reading.
void collect_rivals(Readings& readings, Reader working, const Reader& last, Conclusion conclusion) {
  const bool is_scalar = last.shape().is_scalar();
  for (bool has_heading = false; !working.done(); working.skip()) {
    const Reader statement = working.take_up_to(is_scalar ? ", ; \n => so" : "\n");
    if (std::exchange(has_heading, working.follows(":")) || statement.done()) continue;
    const std::optional<std::string> symbol = other_symbol(statement);
    const bool is_other = symbol && (!is_scalar || last.finds("= ~")) &&
                          (symbol->empty() || symbol != other_symbol(last));
    const bool may_be_answer = !is_other && (conclusion == Conclusion::weak || !is_scalar);
    if (!may_be_answer && !statement.sees(&Reader::take_own_title)) continue;
    collect(readings, statement, read_statement);
  }
}

/// Working, and then a conclusion.
void collect_conclusion(Readings& readings, const Reader& text) {
  constexpr std::size_t longest_working = 2000;
  const auto is_doubt = [&](const Token& word) {  // Working may give two roots, and then choose.
    return is_hedge(word) && !(text.run().is_lenient && word.is_any("or ±"));
  };
  if (text.size() > longest_working || any_of(text.rest(), is_doubt)) return;
  for (Reader at = text; at.skip_unit(), !at.done();) {
    Reader last = at;
    const Conclusion conclusion = take_conclusion(last);
    const bool is_inferred = at.at(inferring) || at.at("=>");
    if (conclusion == Conclusion::none || (!is_inferred && text.until(at).contains("or ±"))) {
      continue;
    }
    const bool is_unmarked = conclusion == Conclusion::weak && last.position() == at.position();
    if (is_unmarked && !is_result_of(text.until(at), last)) continue;
    if (!collect(readings, last, read_statement)) continue;
    if (is_inferred && text.run().is_lenient) return;
    const std::size_t own = readings.all.size();
    collect_rivals(readings, text.until(at), last, conclusion);
    // What came before may be the answer, or its first items. These are left for the second try.
    const Shape& shape = text.shape();
    const bool may_be_item =
        shape.form == Form::list && (size_of(readings.all[0].value) == 1 ||
                                     (at.peek().is_word() && text.after().at(at.peek().text)));
    if (may_be_item || (is_inferred && readings.all.size() > own)) readings.all.clear();
    return;
  }
}

Readings read_tokens(std::string_view text, const Field& field, bool starts_line,
                     const auto& read) {
  const Tokens tokens = tidy_tokens(text, starts_line);
  Readings readings;
  readings.is_blank = tokens.empty() || has_only(Cursor(tokens).rest(), "_ ? . .. ... , ; \n");
  if (const std::size_t struck = text.find("~~"); readings.is_blank && struck != nowhere) {
    return {.misfit = {.at = text.substr(struck),
                       .why = "the answer is struck out, and there is no other"}};
  }
  try {
    Run run;
    if (!readings.is_blank) read(readings, Reader(tokens, field, run));
    readings.misfit = std::move(run.misfit);
  } catch (const Misreading& fault) {
    readings = {.misfit = {.at = fault.at, .why = fault.what()}};
  }
  if (readings.misfit.at.data() == nullptr) readings.misfit.at = split(trim(text), '\n')[0];
  return readings;
}

void collect_any(Readings& readings, const Reader& in) {
  const bool has_own_tables = in.shape().writer != nullptr || !in.notation().implies.empty();
  const Rule read_tabulated = [](Reader& all) { return after_lead(all, read_whole_table); };
  // A lenient statement would take a table's cells for one list.
  const bool is_table_first = in.run().is_lenient && !has_own_tables &&
                              none_of(in.after().up_to("\n").rest(), &Token::is_number);
  if (is_table_first && collect(readings, in, read_tabulated)) return;
  if (collect(readings, in, read_statement) || has_own_tables) return;
  const Misfit first = in.run().misfit;
  const bool is_table = !is_table_first && collect(readings, in, read_tabulated);
  if (!is_table && in.shape().form != Form::truth) collect_conclusion(readings, in);
  in.run().misfit = first;
}

}  // namespace

Readings readings_of(std::string_view text, const Field& field, bool starts_line) {
  return read_tokens(text, field, starts_line, collect_any);
}

Readings lenient_readings_of(std::string_view text, const Field& field, bool starts_line) {
  if (text.size() > longest_lenient_text) return {};
  return read_tokens(text, field, starts_line, [](Readings& readings, const Reader& in) {
    in.run().is_lenient = true;
    collect_any(readings, in);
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
