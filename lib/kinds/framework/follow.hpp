#pragma once

#include <optional>
#include <type_traits>
#include <utility>

#include "kinds/framework/answer_types.hpp"
#include "marking/marker/rubric.hpp"

namespace showwork {

/// The last link of `follow(...).from(...).by(...)`.
template <class Target, class... Sources>
struct FollowingFrom {
  Part& part;
  std::vector<std::string> sources;

  /// Both functions take a value for each source, as Follow describes. `derive` returns the
  /// answer's type, or a std::optional of it that is empty if no answer follows. Nothing follows
  /// either from a student's value that is not of its source's type.
  template <class Derive, class IsAttempt = std::nullptr_t>
  void by(Derive derive, IsAttempt is_attempt = nullptr) {
    Follow& follow = part.follows.emplace_back(Follow{std::move(sources)});
    follow.derive = [derive = std::move(derive)](const Record& own) -> std::optional<Value> {
      const auto derived = call(derive, own);
      if constexpr (std::is_convertible_v<decltype(derived), Target>) {
        return to_value<Target>(derived);
      } else {
        return derived ? std::optional(to_value<Target>(*derived)) : std::nullopt;
      }
    };
    if constexpr (!std::is_null_pointer_v<IsAttempt>) {
      follow.is_attempt = [test = std::move(is_attempt)](const Record& own) {
        return call(test, own);
      };
    }
  }

 private:
  template <class Function>
  static auto call(const Function& function, const Record& own) {
    if (own.size() != sizeof...(Sources)) refuse_answer_type();
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return function(value_as<Sources>(own[I].value)...);
    }(std::index_sequence_for<Sources...>());
  }
};

/// The middle link.
template <class Target>
struct Following {
  Part& part;

  template <class Answers, class... Sources, Literal... Name>
  FollowingFrom<Target, Sources...> from(Answer<Sources, Name> Answers::*... /*sources*/) const {
    return {part, {std::string(Name.view())...}};
  }
};

/// Says how an answer follows from the student's own earlier ones:
///
///     follow(rubric, &Answers::best).from(&Answers::costs).by(least_of);
template <class Answers, class T, Literal Name>
Following<T> follow(Rubric& rubric, Answer<T, Name> Answers::* answer) {
  return {rubric[answer]};
}

}  // namespace showwork
