#pragma once

#include "core/base/choices.hpp"
#include "core/base/error.hpp"
#include "core/base/tokens.hpp"
#include "marking/answers/field.hpp"

namespace showwork {

using Reading = std::optional<Value>;

/// A plain conversion would turn nothing into the value "none".
template <class T>
Reading as_reading(std::optional<T> value) {
  return value ? Reading(*std::move(value)) : std::nullopt;
}

/// The list of the two, if there are both.
template <class T>
Reading as_pair(const std::optional<T>& first, const std::optional<T>& second) {
  return first && second ? Reading(List{*first, *second}) : std::nullopt;
}

/// Thrown by a rule to end a run of the grammar, so that no other rule gets to guess.
struct Misreading : Error {
  Misreading(std::string_view where, const std::string& message) : Error(message), at(where) {}
  template <class... Arguments>
  Misreading(std::string_view where, fmt::format_string<Arguments...> pattern, Arguments&&... all)
    requires(sizeof...(all) > 0)
      : Error(pattern, std::forward<Arguments>(all)...), at(where) {}

  std::string_view at;
};

/// Why a text was not read. Of several faults, the one that is furthest into it is kept.
struct Misfit {
  std::string_view at;
  /// What was looked for there, "a number"; or the names that were.
  std::string_view needed;
  const Vocabulary* names = nullptr;
  /// A whole message, if a rule had one. It is kept in preference to the above.
  std::string why;

  std::string message() const;
};

/// What one run of the grammar finds, besides its value.
struct Run {
  Choices choices;
  Misfit misfit;
  /// The lines of prose that were passed over.
  std::vector<std::string_view> remarks;
  Record implied;
  /// Whether it may pass over more than is surely harmless (see lenient.cpp).
  bool is_lenient = false;
};

/// A cursor in an answer's tokens, with all that its rules need. A rule takes a Reader and gives a
/// value, or nothing. After nothing, the cursor may be anywhere: `attempt` puts it back.
class Reader : public Cursor {
 public:
  Reader(std::span<const Token> tokens, const Field& field, Run& run)
      : Cursor(tokens), field_(&field), run_(&run) {}

  /// How far off a decimal may be, in units of its last place (see `evaluate`).
  double slack = 0;
  /// Whether this is one item of several, so that the next may begin after a mere space.
  bool is_item = false;
  /// Whether a list that is read here must end with its line, as the next line is another list.
  bool ends_with_line = false;

  const Field& field() const { return *field_; }
  const Shape& shape() const { return field_->shape; }
  const Lexicon& lexicon() const { return *field_->lexicon; }
  const Notation& notation() const { return field_->notation; }
  Run& run() const { return *run_; }
  int choose(const Doubt& doubt) const { return run_->choices.choose(doubt); }
  int chosen(const Doubt& doubt) const { return run_->choices.chosen(doubt); }
  /// Gives another answer that this one holds, as a trace holds the order of the nodes.
  void imply(std::string_view answer, Value value) const;

  /// `rule(*this, arguments...)`, which takes no tokens unless it succeeds.
  auto attempt(auto&& rule, auto&&... arguments) {
    Reader copy = *this;
    auto result = std::invoke(rule, copy, arguments...);
    if (result) move_to(copy.position());
    return result;
  }

  /// The same, but it takes no tokens at all.
  bool sees(auto&& rule, auto&&... arguments) const {
    return static_cast<bool>(Reader(*this).attempt(rule, arguments...));
  }

  /// The same on all that is within the bracket that is next, `<…>` included.
  auto in_brackets(auto&& rule, auto&&... arguments) -> decltype(rule(*this, arguments...)) {
    std::optional<Reader> inner = inside();
    if (!inner) return {};
    auto result = rule(*inner, arguments...);
    inner->skip_any("\n , ;");
    if (result && !inner->done()) inner->needs("a closing bracket");
    if (!result || !inner->done()) return {};
    move_to(inner->position() + 1);
    return result;
  }

  /// What is within the bracket that is next, if one is.
  std::optional<Reader> inside() const;
  /// The tokens from here to the first of `signs` that is outside all brackets.
  Reader up_to(std::string_view signs) const;
  Reader take_up_to(std::string_view signs);
  /// Whether there is such a sign.
  bool finds(std::string_view signs) const { return up_to(signs).size() < size(); }
  /// The tokens from here to where `end` is.
  Reader until(const Cursor& end) const { return first(end.position() - position()); }
  Reader first(std::size_t count) const;
  Reader after(std::size_t count = 1) const;

  Reading take_name() { return take_one_of(lexicon().names); }
  Reading take_label() { return take_one_of(lexicon().labels); }
  Reading take_one_of(const Vocabulary& names);
  /// Takes what the answer itself is called.
  bool take_own_title();

  bool starts_line() const { return previous().is("\n"); }
  bool at_bracket() const { return peek().opens() || peek().is("<"); }
  /// Whether a name of the problem is next, or a word that is made of them.
  bool at_name() const;
  /// Whether the word that is next cannot change the meaning. A name always can.
  bool at_harmless() const;

  /// These note why a rule fails here.
  std::nullopt_t needs(std::string_view what, const Vocabulary* names = nullptr) const;
  std::nullopt_t fail(std::string why) const;
  /// Throws Misreading.
  [[noreturn]] void refuse(const std::string& why) const { throw Misreading(here(), why); }
  /// The text of the next token, or else the end of the last.
  std::string_view here() const;

 private:
  const Field* field_;
  Run* run_;
};

}  // namespace showwork
