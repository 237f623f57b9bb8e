
#include "marking/answers/grammar.hpp"
#include "marking/answers/words.hpp"

namespace showwork {
namespace {

/// Takes a word for what is asked, "admissible" or "inadmissible", and gives what it says.
std::optional<bool> take_claim(Reader& in) {
  for (const auto& [phrase, value] : in.notation().phrases) {
    if (in.take_phrase(phrase)) return value.truth();
  }
  if (const auto* title = take_title(in, in.field())) return title->key.size() > 2;
  for (const std::string_view prefix : {"un", "in", "im", "non", "dis", "a"}) {
    for (const Field::Title& title : in.field().titles) {
      // The "a" of "a tree" is not a prefix.
      const bool is_joined = !in.peek().is(prefix) || in.peek(1).is("-");
      const std::string word = std::string(prefix) + (in.peek(1).is("-") ? "-" : "") + title.key;
      if (title.key.size() > 2 && is_joined && in.take_phrase(word)) return false;
    }
  }
  return std::nullopt;
}

/// What a part of a sentence says.
struct Clause {
  /// If it says this, the answer must be this.
  std::optional<bool> verdict;
  /// Whether it says only that, in words that are all known.
  bool is_plain = true;
};

/// Takes a yes or a no that begins the clause, and is not the "no" of "no edge".
std::optional<bool> take_outright(Reader& in) {
  while (in.at_harmless() && !in.sees(take_claim)) in.skip();
  const Reading word = read_truth(in);
  if (!word) return std::nullopt;
  if (Reader again = in; in.previous().is_any("✓ ✗") && read_truth(again) == word) in = again;
  const bool is_yes = in.previous().is("yes") && in.at_harmless();
  const bool is_whole =
      in.done() || is_yes ||
      (in.previous().text.size() > 1 && in.peek().is_any("it it's they there the we"));
  return is_whole ? std::optional(word->truth()) : std::nullopt;
}

/// Nothing if it raises a doubt.
std::optional<Clause> read_clause(Reader in) {
  Clause clause;
  const bool is_empty = in.done();
  bool is_negated = false;
  bool has_words = false;
  bool has_subject = false;
  while (!in.done()) {
    const Token& token = in.peek();
    // "h is 13 but the cost is 7" only compares.
    const Token& next = in.peek(1);
    const bool compares = token.is_any("but or although") && has_subject && !clause.verdict &&
                          !is_negation(next) && !next.is_any("yes true false maybe") &&
                          in.rest().size() > 1;
    if ((is_hedge(token) && !compares) || token.is("yes")) return in.needs("");
    has_words = has_words || token.is_word() || token.is("=");
    if (const auto claim = in.attempt(take_claim)) {
      clause.verdict = *claim != is_negated;
      continue;
    }
    if (is_negation(token)) {
      is_negated = !is_negated;
      if (clause.verdict) clause.is_plain = false;
    } else if (!token.is("-") && !is_small_word(token)) {
      has_subject = true;
      const bool is_known =
          in.at_harmless() || in.at_name() || (token.is_word() && token.text.size() == 1);
      clause.is_plain = clause.is_plain && is_known;
    }
    in.skip();
  }
  if (!has_words && !is_empty && !is_negated) return std::nullopt;
  if (!clause.verdict && is_negated && !has_subject) clause.verdict = false;  // "It is not."
  return clause;
}

constexpr std::string_view clause_ends =
    ", ; . : ! # \n because since as so therefore thus hence =>";

/// Takes the next clause, or what is within the bracket that is next.
Reader take_next_clause(Reader& in) {
  if (const std::optional<Reader> inner = in.inside()) {
    in.skip(inner->position() - in.position() + inner->rest().size() + 1);
    return *inner;
  }
  Reader words = in.up_to(clause_ends);
  Reader end = words;
  for (end.skip_unit(); !end.done(); end.skip_unit()) {
    const Token& next = end.peek();
    if (next.spaced && (next.opens() || (next.is("-") && end.peek(1).is_word()))) break;
  }
  words.end_at(end.position());
  in.move_to(end.position());
  return words;
}

/// What the clauses of an answer say, so far.
struct Verdicts {
  bool yes = false;
  bool no = false;
  /// Whether one of them says it plainly, and does not only imply it.
  bool is_stated = false;

  void add(bool said, bool is_plain) {
    (said ? yes : no) = true;
    is_stated = is_stated || is_plain;
  }
};

/// False if the clause raises a doubt.
bool weigh(Reader words, bool is_first, Verdicts& verdicts) {
  const bool is_aside = words.previous().opens() || words.previous().is(",");
  // In a reason, a lone `t` or `1` is a name or a number.
  if (is_first || words.peek().text.size() > 1) {
    if (const auto said = words.attempt(take_outright)) verdicts.add(*said, true);
  }
  const std::optional<Clause> clause = read_clause(words);
  if (clause && clause->verdict) verdicts.add(*clause->verdict, clause->is_plain);
  const bool is_listing =
      is_aside && verdicts.is_stated && (words.at_name() || words.rest().size() > 2);
  return clause || (is_listing && none_of(words.rest(), is_hedge));
}

}  // namespace

Reading read_truth(Reader& in) {
  if (in.take_any("yes true y t 1 ✓ yeah yep")) return true;
  if (in.take_any("no false n f 0 ✗ nope")) return false;
  if (in.is_item) {
    const bool is_negated = in.take_any("not no");
    if (const auto claim = take_claim(in)) return *claim != is_negated;
  }
  return in.needs("yes or no");
}

Reading read_verdict(Reader& in) {
  const Reader start = in;
  Verdicts verdicts;
  while (!in.done()) {
    if (in.take_any(clause_ends) || (in.peek(1).is_word() && in.take_any("- •"))) continue;
    const bool is_first = in.position() == start.position();
    const Reader words = take_next_clause(in);
    if (!weigh(words, is_first, verdicts)) return words.needs("");
    if (verdicts.yes && verdicts.no) return words.fail("this says both yes and no");
  }
  if (!verdicts.is_stated) return start.fail("this is neither yes nor no");
  return verdicts.yes;
}

}  // namespace showwork
