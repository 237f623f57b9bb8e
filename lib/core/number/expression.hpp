#pragma once

#include "core/base/choices.hpp"
#include "core/base/tokens.hpp"
#include "core/number/linear.hpp"

// The one grammar of arithmetic. Its tree is evaluated over numbers, vectors or polynomials.

namespace showwork {

struct Expression {
  enum class Op { literal, pi, symbol, list, degrees, negate, add, multiply, divide, power, call };

  Op op = Op::literal;
  /// A literal's digits, or the name of a symbol or a function.
  std::string text;
  std::vector<Expression> operands;
  /// Whether it is a product with no sign between its factors.
  bool is_implied = false;
  bool is_bracketed = false;

  bool contains(Op sought) const;
  /// The most decimal places that any of its literals has.
  std::size_t places() const;
};

/// What an expression may hold besides numbers.
struct Syntax {
  /// Letters that are multiplied where they stand together: `3xy`.
  std::string_view variables;
  /// Any word, with its subscript and arguments: `d[s]`, `v_0`, `w(s, a)`.
  bool symbols = false;
  /// `(1, 2)`.
  bool lists = false;
  /// Whether it ends before a `+` or `-` that is outside its brackets.
  bool one_term = false;
};

namespace doubts {

/// Whether the comma in `1,5` separates two numbers, or is a decimal comma.
inline constexpr Doubt decimal_comma;
/// For a comma that does not separate, as in `1,500`: whether it marks the thousands.
inline constexpr Doubt thousands;
/// Whether the space in `1 -2`, `2 √3` or `2 1/3` separates two numbers, or is within one.
inline constexpr Doubt inner_space;
/// Whether `1/2√5` is `(1/2)√5` or `1/(2√5)`, and likewise `log 1/3`.
inline constexpr Doubt grouping;
/// Whether `lg` is to base 2 or base 10.
inline constexpr Doubt lg_base;

}  // namespace doubts

/// Takes the longest expression that is next, if any is. Throws Error past the limits.
std::optional<Expression> take_expression(Cursor& in, Choices& choices, const Syntax& syntax = {});

/// Exactly, wherever Number can. Each literal with a decimal point is taken to be off by up to
/// `slack` units in its last place. Throws Error for what has no value, or is past the limits.
Number evaluate(const Expression& expression, double slack = 0);

/// The degrees in an angle that is a multiple of π, such as `π/6`.
std::optional<Number> radians_as_degrees(const Expression& angle);

// Expressions whose value is a vector, a polynomial or a quaternion. These throw Error.

/// The coefficient of each product of variables, whose letters are sorted: "tt" for t², and "" for
/// the constant. None is 0. The letters i, j and k multiply as a quaternion's units do.
using Polynomial = std::map<std::string, Number>;

/// A polynomial for each coordinate, or only one if the expression has no list. A list within a
/// list, as in `(1, (2, 3, 4))`, is spread out. `slack` is as for `evaluate`.
std::vector<Polynomial> expand(const Expression& expression, double slack = 0);

/// The coefficients of these terms. Nothing if it has any other.
std::optional<Vector> coefficients_in(const Polynomial& polynomial,
                                      const std::vector<std::string>& terms);

}  // namespace showwork
