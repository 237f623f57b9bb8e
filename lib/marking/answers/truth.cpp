#include "marking/answers/grammar.hpp"

namespace showwork {
namespace {

/// Takes a word for what is asked, "admissible" or "inadmissible", and gives what it says.
std::optional<bool> take_claim(Reader& in) {
  for (const auto& [phrase, value] : in.notation().phrases) {
    if (in.take_phrase(phrase)) return value.truth();
  }
  if (const auto* title = take_title(in, in.field())) return title->key.size() > 2;
  const std::string_view dash = in.peek(1).is("-") ? "-" : "";
  for (const std::string_view prefix : {"un", "in", "im", "non", "dis", "a"}) {
    if (in.at(prefix) && dash.empty()) continue;  // The "a" of "a tree" is not a prefix.
    for (const auto& [spelling, key] : in.field().titles) {
      if (key.size() > 2 && in.take_phrase(fmt::format("{}{}{}", prefix, dash, key))) return false;
    }
  }
  return std::nullopt;
}

/// Takes "can get", where the question is whether something can be done.
bool take_ability(Reader& in) {
  const bool is_asked = in.field().name.ends_with("able") || in.field().name == "possible";
  if (!in.run().is_lenient || !is_asked || !in.at("can")) return false;
  return in.size() == 1 ? in.take_next()
                        : in.take_any("can", "get reach dodge avoid make pass fit win meet catch");
}

/// Takes a yes or a no that begins the clause, and is not the "no" of "no edge".
Reading take_outright(Reader& in) {
  while (in.at_harmless() && !in.sees(take_claim)) in.skip();
  const Reading word = read_truth(in);
  if (!word) return std::nullopt;
  if (Reader again = in; in.follows("✓ ✗") && read_truth(again) == word) in = again;
  const bool has_subject = in.previous().text.size() > 1 && in.at("it it's they there the we");
  const bool goes_on = in.follows("yes") && in.at_harmless() && !in.at("for when would");
  return in.done() || goes_on || has_subject ? word : std::nullopt;
}

/// What a part of a sentence says.
struct Clause {
  /// If it says this, the answer must be this.
  std::optional<bool> verdict;
  /// Whether it says only that, in words that are all known.
  bool is_plain = true;
};

/// Nothing if it raises a doubt.
std::optional<Clause> read_clause(Reader in) {
  Clause clause;
  bool is_negated = false;
  bool has_subject = false;
  bool is_only_signs = !in.done();
  while (!in.done()) {
    const Token& token = in.peek();
    // "h is 13 but the cost is 7" only compares.
    const bool compares = in.at("but or although") && has_subject && !clause.verdict &&
                          in.size() > 1 && !is_negation(in.peek(1)) &&
                          !in.peek(1).is_any("yes true false maybe");
    if ((is_hedge(token) && !compares) || token.is("yes")) return in.needs("");
    if (token.is_word() || token.is("=")) is_only_signs = false;
    if (const auto claim = take_ability(in) ? true : in.attempt(take_claim)) {
      clause.verdict = *claim != is_negated;
      continue;
    }
    if (is_negation(token)) {
      is_negated = !is_negated;
      clause.is_plain = clause.is_plain && !clause.verdict;
    } else if (!token.is("-") && !is_small_word(token)) {
      has_subject = true;
      const bool is_known = in.at_harmless() || in.at_name() || token.is_one_letter();
      clause.is_plain = clause.is_plain && is_known;
    }
    in.skip();
  }
  if (is_only_signs && !is_negated) return std::nullopt;
  if (!clause.verdict && is_negated && !has_subject) clause.verdict = false;  // "It is not."
  return clause;
}

constexpr std::string_view clause_ends =
    ", ; . : ! # \n because since as so therefore thus hence =>";

/// Takes the next clause, or what is within the bracket that is next.
Reader take_next_clause(Reader& in) {
  if (const std::optional<Reader> inner = in.inside()) {
    in.move_to(inner->position() + inner->size() + 1);
    return *inner;
  }
  const Reader start = in;
  Reader end = in.up_to(clause_ends);
  for (end.skip_unit(); !end.done(); end.skip_unit()) {
    if (end.peek().spaced && (end.peek().opens() || (end.at("-") && end.peek(1).is_word()))) break;
  }
  in.move_to(end.position());
  return start.until(end);
}

}  // namespace

Reading read_truth(Reader& in) {
  if (in.take_any("yes true y t 1 ✓ yeah yep")) return true;
  if (in.take_any("no false n f 0 ✗ nope")) return false;
  if (!in.is_item) return in.needs("yes or no");
  const bool is_negated = in.take("not");
  const std::optional<bool> claim = take_claim(in);
  return claim ? Reading(*claim != is_negated) : in.needs("yes or no");
}

Reading read_verdict(Reader& in) {
  const Reader start = in;
  std::set<bool> said;
  bool is_stated = false;  // Whether a clause says it plainly, and does not only imply it.
  while (!in.done()) {
    if (in.take_any(clause_ends) || (in.peek(1).is_word() && in.take_any("- •"))) continue;
    const bool is_first = in.position() == start.position();
    const Reader whole = take_next_clause(in);
    Reader words = whole;
    // In a reason, a lone `t` or `1` is a name or a number.
    const bool may_be_word = is_first || words.peek().text.size() > 1;
    if (const Reading word = may_be_word ? words.attempt(take_outright) : std::nullopt) {
      said.insert(word->truth());
      is_stated = true;
    }
    const std::optional<Clause> clause = read_clause(words);
    const bool is_listing = whole.follows("( [ { , because since") && is_stated &&
                            (words.at_name() || words.size() > 2);
    if (!clause && (!is_listing || any_of(words.rest(), is_hedge))) return whole.needs("");
    // In "no, a tree would have 6 edges", the tree is another.
    const bool is_supposed = is_stated && in.run().is_lenient && whole.contains("would");
    if (clause && clause->verdict && !is_supposed) {
      said.insert(*clause->verdict);
      is_stated = is_stated || clause->is_plain;
    }
    if (said.size() > 1) return whole.fail("this says both yes and no");
  }
  return is_stated ? Reading(*said.begin()) : start.fail("this is neither yes nor no");
}

}  // namespace showwork
