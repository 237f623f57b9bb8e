#pragma once

#include "kinds/framework/answer_types.hpp"
#include "marking/marker/rubric.hpp"

namespace showwork {

/// The answers that another follows from.
template <class... Types>
struct Sources {
  std::vector<std::string> names;

  /// Calls `function` with the student's value for each. Throws Error if one is not of its type.
  template <class Function>
  static auto pass(const Record& own, const Function& function) {
    if (own.size() != sizeof...(Types)) refuse_answer_type();
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return function(value_as<Types>(own[I].value)...);
    }(std::index_sequence_for<Types...>());
  }
};

template <class Answers, class... Types, Literal... Name>
Sources<Types...> from(Answer<Types, Name> Answers::*... /*answers*/) {
  return {{std::string(Name.view())...}};
}

/// Says how an answer follows from the student's own earlier ones:
///
///     follow(rubric, &Answers::best, from(&Answers::costs), least_of);
///
/// Both functions take a value for each source, as Follow describes. `derive` returns a T, or a
/// std::optional<T> that is empty if no answer follows. So if T is itself optional, an empty T is
/// the answer "none". Nothing follows from a student's value that is not of its source's type.
template <class Answers, class T, Literal Name, class From, class Derive,
          class IsAttempt = std::nullptr_t>
void follow(Rubric& rubric, Answer<T, Name> Answers::* answer, const From& sources, Derive derive,
            IsAttempt is_attempt = nullptr) {
  Follow& added = rubric[answer].follows.emplace_back(Follow{sources.names});
  added.derive = [derive = std::move(derive)](const Record& own) -> std::optional<Value> {
    const auto derived = From::pass(own, derive);
    if constexpr (std::is_convertible_v<decltype(derived), T>) {
      return to_value<T>(derived);
    } else {
      return derived ? std::optional(to_value<T>(*derived)) : std::nullopt;
    }
  };
  if constexpr (!std::is_null_pointer_v<IsAttempt>) {
    added.is_attempt = [test = std::move(is_attempt)](const Record& own) {
      return From::pass(own, test);
    };
  }
}

}  // namespace showwork
