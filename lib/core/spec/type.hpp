#pragma once

#include "core/number/rational.hpp"
#include "core/spec/keyword.hpp"

namespace showwork {

class KeySet;

/// What a key may hold. Validation, `--help`, the JSON Schema and `--set` all read it. Make one
/// with the functions in `type`, below:
///
///     type::list(type::tuple({type::name(), type::number().at_least(0)}).shown_as("[to, cost]"))
struct Type {
  enum class Form {
    anything,
    truth,
    number,
    rational,
    integer,
    name,
    text,
    keyword,
    list,
    tuple,
    map,
    object,
    either,
  };

  Form form = Form::anything;
  std::vector<Type> members;  // A list's or map's one item, a tuple's items, or the alternatives.
  std::vector<std::string> keywords;
  const KeySet* keys = nullptr;
  std::size_t fewest = 0;
  std::size_t most = std::numeric_limits<std::size_t>::max();
  std::optional<Rational> minimum;
  std::optional<Rational> maximum;
  std::string label;
  bool in_degrees = false;

  // Each of these returns a changed copy.
  Type at_least(Rational bound) const;
  Type at_most(Rational bound) const;
  Type between(const Rational& low, const Rational& high) const {
    return at_least(low).at_most(high);
  }
  /// For a list, a map, or a tuple whose last items may be left out.
  Type with_at_least(std::size_t items) const;
  Type with_at_most(std::size_t items) const;
  Type shown_as(std::string text) const;

  /// How help and errors show it: "[x, y]", "a list of names".
  std::string sketch() const;
};

namespace type {

/// Anything at all, for a recursive value that its reader checks.
Type anything();
Type truth();
Type number();
Type rational();
Type integer();
/// An angle. One that is written with π is refused, because it is probably in radians.
Type degrees(Type value = number());
Type name();
Type text();
/// `[x, y]`, rational.
Type point();
/// Real coordinates, from `fewest` to `most` of them.
Type vector(std::size_t fewest, std::size_t most);
/// One of these words, as `same_keyword` compares them. See also Keywords.
Type keyword(std::vector<std::string> words);
Type list(Type item);
Type tuple(std::vector<Type> items);
/// An object whose keys are names.
Type map(Type value);
/// An object with these keys, which must outlive the type (see `declared`).
Type object(const KeySet& keys);
/// A value takes the first alternative that it fits. At most one may be an object.
Type either(std::vector<Type> alternatives);

}  // namespace type

}  // namespace showwork
