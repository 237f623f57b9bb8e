#include "kinds/decisions/fsm/clauses.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/number/parse.hpp"

namespace showwork::fsm {
namespace {

/// The position of the first piece after that sign, or else the size of the clause.
std::size_t first_after(const Clause& clause, char sign) {
  return static_cast<std::size_t>(std::ranges::find(clause, sign, &Piece::after) - clause.begin());
}

/// For example, `a --x--> b, c --y`.
bool ends_in_another_arrow(std::span<const Piece> clause) {
  constexpr std::array signs{'-', '>', '\0', '-'};
  return clause.size() > signs.size() &&
         std::ranges::equal(clause.last(signs.size()), signs, {}, &Piece::after);
}

/// A whole number may be a name.
bool is_fraction(std::string_view word) {
  return is_numeral(word) && word.find_first_of("/.%") != nowhere;
}

/// Drops the "with probability" or "p" that ends the piece at `position`.
void drop_word_for_probability(Clause& clause, std::size_t position) {
  std::string_view& typed = clause[position].lexeme.typed;
  for (const std::string_view words : {"with probability", "probability", "prob", "with p", "p"}) {
    if (typed == words && clause.size() > 3) {
      clause.erase(clause.begin() + static_cast<std::ptrdiff_t>(position));
      return;
    }
    if (typed.ends_with(" " + std::string(words))) {
      typed = trim(typed.substr(0, typed.size() - words.size()));
      return;
    }
  }
}

}  // namespace

bool is_one_of(const Piece& piece, std::string_view words) {
  std::string word = fold_case(piece.lexeme.typed);
  for (const std::string_view filler : {" is", " in", " at", " state"}) {
    if (word.ends_with(filler)) word.erase(word.size() - filler.size());
  }
  return std::ranges::count(split_words(words), word) > 0;
}

bool is_among(const Vocabulary& names, const Piece& piece) {
  return names.find(piece.lexeme.name()) != nullptr;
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
  for (const Lexeme& lexeme : lexemes) {
    const char sign = lexeme.sign;
    if (sign == '\n') {
      at_break = next.after == 0 && !within_arrow;
      continue;
    }
    const std::size_t rank = by_significance.find(sign);
    if (std::exchange(at_break, false) && rank == nowhere) clauses.emplace_back();
    if (rank < by_significance.find(next.after)) next.after = sign;
    if (sign == '-' || sign == '>') within_arrow = sign == '-';
    if (sign == '(') next.opens_brackets = true;
    if (!lexeme.is_name() || lexeme.typed == ".") continue;
    next.lexeme = lexeme;
    if (lexeme.typed.ends_with('.')) next.lexeme.typed.remove_suffix(1);
    Clause& clause = clauses.back();
    clause.push_back(std::exchange(next, {}));
    if (ends_in_another_arrow(clause)) {
      Clause another(clause.end() - 2, clause.end());
      clause.resize(clause.size() - 2);
      clauses.push_back(std::move(another));
    }
  }
  if (next.after != 0 || within_arrow) {
    throw Misreading(lexemes.back().typed, "this line is not finished");
  }
  std::erase_if(clauses, [](const Clause& clause) { return clause.empty(); });
  return clauses;
}

bool split_at(Clause& clause, std::size_t position, std::string_view word) {
  const Lexeme whole = clause[position].lexeme;
  const std::size_t at = whole.is_quoted() ? nowhere : whole.typed.rfind(word);
  if (at == nowhere) return false;
  clause[position].lexeme.typed = trim(whole.typed.substr(0, at));
  clause.insert(clause.begin() + static_cast<std::ptrdiff_t>(position + 1),
                Piece{{0, trim(whole.typed.substr(at + word.size()))}});
  return true;
}

bool is_numeral(std::string_view word) {
  return word.find_first_not_of("0123456789/.% ") == nowhere && any_of(word, is_digit);
}

std::optional<Number> take_probability(Clause& clause, const Vocabulary& terms) {
  for (std::size_t i = 1; i < clause.size(); ++i) {
    const std::string_view typed = clause[i].lexeme.typed;
    const bool is_last_of_row = i == 3 && clause.size() == 4 && count_after(clause, '>') == 0;
    const bool is_set_apart = clause.size() > 3 && (clause[i].opens_brackets || is_last_of_row);
    if (i > 1 && clause[i].after != '>' && clause[i].after != '-' &&
        (is_fraction(typed) || (is_set_apart && is_numeral(typed)))) {
      clause.erase(clause.begin() + static_cast<std::ptrdiff_t>(i));
      drop_word_for_probability(clause, i - 1);
      try {
        return parse_number(typed);
      } catch (const Error& error) {
        throw Misreading(typed, error.what());
      }
    }
    if (terms.find(typed) == nullptr && is_fraction(typed.substr(typed.rfind(' ') + 1))) {
      split_at(clause, i, " ");
    }
  }
  return std::nullopt;
}

void split_into_three(Clause& clause, const Vocabulary& events) {
  for (const std::string_view word : {" on ", " when ", " if "}) {
    if (clause.size() == 2 && (split_at(clause, 0, word) || split_at(clause, 1, word))) return;
  }
  Clause pieces = clause;
  while (pieces.size() < 3) {
    if (!split_at(pieces, 0, "\t") && !split_at(pieces, 0, " ") && !split_at(pieces, 0, "-")) {
      return;
    }
  }
  if (is_among(events, pieces[1])) clause = std::move(pieces);
}

std::optional<Arrow> arrow_of(const Clause& clause) {
  if (clause.size() < 3) return std::nullopt;
  const std::span<const Piece> all = clause;
  const std::size_t last = clause.size() - 1;
  const std::size_t tail = first_after(clause, '-');
  const std::size_t heads = count_after(clause, '>');
  if (tail < clause.size()) {
    // `a, b --see, hear--> c`
    const bool is_valid = tail > 0 && count_after(clause, '-') == 1 && heads == 1;
    if (!is_valid || clause[last].after != '>') return std::nullopt;
    return Arrow{all.first(tail), all.subspan(tail, last - tail), clause[last]};
  }
  // `a -> b: see, hear`
  if (heads == 1 && clause[1].after == '>') return Arrow{all.first(1), all.subspan(2), clause[1]};
  if (clause.size() > 3) return std::nullopt;
  return Arrow{all.first(1), all.subspan(1, 1), clause[last]};
}

bool is_table_header(const Clause& clause) {
  return clause.size() > 1 && count_after(clause, 0) == clause.size() &&
         is_one_of(clause[0], "from state current") &&
         is_one_of(clause[1], "event input on output behaviour behavior");
}

}  // namespace showwork::fsm
