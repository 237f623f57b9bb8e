#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// A string literal as a template argument.
template <std::size_t Size>
struct Literal {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): that is the type of a string literal.
  consteval Literal(const char (&text)[Size]) { std::copy_n(text, Size, letters.begin()); }
  constexpr std::string_view view() const { return {letters.data(), Size - 1}; }

  std::array<char, Size> letters{};
};

/// A member of a kind's `Answers`: its type, and its name in files and on sheets.
///
///     struct Answers {
///       Answer<ByName<Number>, "costs"> costs;
///       Answer<std::optional<Number>, "break_even"> break_even;
///     };
///
/// It is empty until a value is assigned, as not every problem has every answer. That is different
/// from the answer "none", which is an assigned std::optional that holds nothing.
template <class T, Literal Name>
class Answer {
 public:
  Answer() = default;
  template <std::convertible_to<T> Given = T>
    requires(!std::same_as<std::remove_cvref_t<Given>, Answer>)
  Answer(Given&& value) : value_(std::in_place, std::forward<Given>(value)) {}

  bool is_given() const { return value_.has_value(); }
  /// These require it to be given.
  const T& operator*() const { return value_.value(); }
  T& operator*() { return value_.value(); }
  const T* operator->() const { return &**this; }
  T* operator->() { return &**this; }

 private:
  std::optional<T> value_;
};

/// The name of an answer. It is made only from a member, `&Answers::costs`, so a misspelt one does
/// not compile.
class AnswerName {
 public:
  template <class Answers, class T, Literal Name>
  constexpr AnswerName(Answer<T, Name> Answers::* /*member*/) : text_(Name.view()) {}

  constexpr std::string_view text() const { return text_; }
  constexpr bool operator==(const AnswerName&) const = default;

 private:
  std::string_view text_;
};

constexpr std::string_view name_of(AnswerName answer) { return answer.text(); }

}  // namespace showwork
