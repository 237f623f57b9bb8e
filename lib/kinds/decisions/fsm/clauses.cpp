#include "kinds/decisions/fsm/clauses.hpp"

#include "core/number/parse.hpp"

namespace showwork::fsm {
namespace {

/// For example, `a --x--> b, c --y`.
bool ends_in_another_arrow(std::span<const Piece> clause) {
  constexpr std::array signs{'-', '>', '\0', '-'};
  return clause.size() > signs.size() &&
         std::ranges::equal(clause.last(signs.size()), signs, {}, &Piece::after);
}

/// A whole number may be a name.
bool is_fraction(std::string_view word) {
  return Piece{{0, word}}.is_numeral() && word.find_first_of("/.%") != nowhere;
}

/// Drops the "with probability" or "p" that ends this piece.
void drop_word_for_probability(Clause& clause, Clause::iterator piece) {
  std::string_view& typed = piece->typed;
  for (const std::string words : {"with probability", "probability", "prob", "with p", "p"}) {
    const bool is_whole = typed == words && clause.size() > 3;
    if (!is_whole && !typed.ends_with(" " + words)) continue;
    typed = trim(typed.substr(0, typed.size() - words.size()));
    if (is_whole) clause.erase(piece);
    return;
  }
}

/// Takes the probability out of `see (1/2)`, `b 1/2`, `b with probability 1/2`, `b, p = 1/2` or `a,
/// see, b, 1`.
std::optional<Number> take_probability(Clause& clause, const Vocabulary& terms) {
  for (std::size_t i = 1; i < clause.size(); ++i) {
    const Piece piece = clause[i];
    const std::string_view typed = piece.typed;
    const bool is_last_of_row = i == 3 && clause.size() == 4 && count_after(clause, '>') == 0;
    const bool is_set_apart = clause.size() > 3 && (piece.opens_brackets || is_last_of_row);
    const bool is_chance = is_fraction(typed) || (is_set_apart && piece.is_numeral());
    if (i > 1 && piece.after != '>' && piece.after != '-' && is_chance) {
      const auto next = clause.erase(clause.begin() + static_cast<std::ptrdiff_t>(i));
      drop_word_for_probability(clause, next - 1);
      try {
        return parse_number(typed);
      } catch (const Error& error) {
        throw Misreading(typed, error.what());
      }
    }
    const std::string_view last_word = typed.substr(typed.rfind(' ') + 1);
    if (terms.find(typed) == nullptr && is_fraction(last_word)) split_at(clause, i, " ");
  }
  return std::nullopt;
}

/// Makes three pieces of `a on see -> b`, `a -> b when see`, `a-see->b` or `a see b`.
void split_into_three(Clause& clause, const Vocabulary& events) {
  for (const std::string_view word : {" on ", " when ", " if "}) {
    if (clause.size() == 2 && (split_at(clause, 0, word) || split_at(clause, 1, word))) return;
  }
  Clause cut = clause;
  while (cut.size() < 3) {
    if (!split_at(cut, 0, "\t") && !split_at(cut, 0, " ") && !split_at(cut, 0, "-")) return;
  }
  if (cut[1].is_among(events)) clause = cut;
}

}  // namespace

bool Piece::is_any(std::string_view words) const {
  std::string word = fold_case(typed);
  for (const std::string_view filler : {" is", " in", " at", " state"}) {
    if (word.ends_with(filler)) word.erase(word.size() - filler.size());
  }
  return has(split_words(words), word);
}

bool Piece::is_numeral() const {
  return typed.find_first_not_of("0123456789/.% ") == nowhere && any_of(typed, is_digit);
}

std::size_t count_after(const Clause& clause, char sign) {
  return static_cast<std::size_t>(std::ranges::count(clause, sign, &Piece::after));
}

std::vector<Clause> clauses_of(const std::vector<Lexeme>& lexemes) {
  constexpr std::string_view by_significance = ">-=";
  std::vector<Clause> clauses(1);
  Piece next;
  bool within_arrow = false;
  bool at_break = false;
  for (const auto& [sign, typed] : lexemes) {
    const std::size_t rank = by_significance.find(sign);
    if (at_break && rank == nowhere && sign != '\n') clauses.emplace_back();
    at_break = sign == '\n' && next.after == 0 && !within_arrow;
    if (rank < by_significance.find(next.after)) next.after = sign;
    if (sign == '-' || sign == '>') within_arrow = sign == '-';
    if (sign == '(') next.opens_brackets = true;
    if (sign != 0 || typed == ".") continue;
    next.typed = typed.substr(0, typed.size() - (typed.ends_with('.') ? 1 : 0));
    Clause& clause = clauses.back();
    clause.push_back(std::exchange(next, {}));
    if (!ends_in_another_arrow(clause)) continue;
    const Clause another(clause.end() - 2, clause.end());
    clause.resize(clause.size() - 2);
    clauses.push_back(another);
  }
  if (next.after != 0 || within_arrow) {
    throw Misreading(lexemes.back().typed, "this line is not finished");
  }
  std::erase_if(clauses, [](const Clause& clause) { return clause.empty(); });
  return clauses;
}

bool split_at(Clause& clause, std::size_t position, std::string_view word) {
  const auto piece = clause.begin() + static_cast<std::ptrdiff_t>(position);
  const std::string_view whole = piece->typed;
  const std::size_t at = piece->is_quoted() ? nowhere : whole.rfind(word);
  if (at == nowhere) return false;
  piece->typed = trim(whole.substr(0, at));
  clause.insert(piece + 1, Piece{{0, trim(whole.substr(at + word.size()))}});
  return true;
}

std::optional<Arrow> arrow_of(Clause& clause, const Vocabulary& terms, const Vocabulary& events) {
  const std::optional<Number> chance = take_probability(clause, terms);
  split_into_three(clause, events);
  if (clause.size() < 3) return std::nullopt;
  const std::span<const Piece> all = clause;
  const std::size_t last = clause.size() - 1;
  const bool has_one_head = count_after(clause, '>') == 1;
  if (const auto tail = position_of(clause, '-', &Piece::after)) {  // `a, b --see, hear--> c`
    const bool is_valid = *tail > 0 && count_after(clause, '-') == 1 && has_one_head;
    if (!is_valid || all[last].after != '>') return std::nullopt;
    return Arrow{all.first(*tail), all.subspan(*tail, last - *tail), all[last], chance};
  }
  // `a -> b: see, hear`
  const bool is_arrow = has_one_head && all[1].after == '>';
  if (is_arrow) return Arrow{all.first(1), all.subspan(2), all[1], chance};
  if (clause.size() > 3) return std::nullopt;
  return Arrow{all.first(1), all.subspan(1, 1), all[last], chance};
}

}  // namespace showwork::fsm
