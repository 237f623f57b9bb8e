#pragma once

#include "core/number/linear.hpp"

namespace showwork {

class Value;
struct Member;

using List = std::vector<Value>;
/// Members in the order that they are printed.
using Record = std::vector<Member>;

/// An answer: nothing (infinity, "no path"), a number, a truth value, a name or text, a list or a
/// record. Its Shape says how it is written.
///
///     Record{{"edge", List{"a", "c"}}, {"from", Rational(1, 6)}}
///
/// Mind that `List{list}` is a copy of `list`; a list that holds it is `List{Value(list)}`.
class Value {
 public:
  using Content = std::variant<std::monostate, Number, bool, std::string, List, Record>;

  Value();
  Value(Number number);
  Value(Rational number) : Value(Number(std::move(number))) {}
  template <std::integral Integer>
    requires(!std::same_as<Integer, bool>)
  Value(Integer number) : Value(Number(number)) {}
  Value(std::same_as<bool> auto truth) : Value() { content_ = truth; }
  Value(std::string text);
  Value(const char* text) : Value(std::string(text)) {}
  Value(List items);
  Value(Record members);
  Value(const RealPoint& point);
  Value(const Point& point) : Value(to_real(point)) {}
  Value(const Vector& vector);
  Value(const Matrix& matrix);
  /// Mind that an empty `optional<List>` thus becomes an `optional<Value>` that holds "none".
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}

  // Out of line, because Member is not complete here and their code is large.
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  const Content& content() const { return content_; }
  /// Whether it is of that sort of Content.
  template <class Sort>
  bool is() const {
    return std::holds_alternative<Sort>(content_);
  }
  bool is_none() const { return is<std::monostate>(); }

  // Each of these requires the value to be of its sort.
  const Number& number() const { return std::get<Number>(content_); }
  bool truth() const { return std::get<bool>(content_); }
  const std::string& text() const { return std::get<std::string>(content_); }
  const List& list() const { return std::get<List>(content_); }
  const Record& record() const { return std::get<Record>(content_); }
  /// A student's may be of any size.
  Vector vector() const;
  /// A student's may be of any size, and ragged.
  Matrix matrix() const;
  const Value& operator[](std::size_t position) const { return list().at(position); }
  const Value& operator[](std::string_view key) const;

  bool operator==(const Value& other) const;

 private:
  Content content_;
};

struct Member {
  std::string key;
  Value value;

  bool operator==(const Member&) const = default;
};

/// The value of the member with that key, or null.
const Value* find(const Record& record, std::string_view key);
/// For looking up many keys. It points into `record`.
std::map<std::string_view, const Value*> by_key(const Record& record);

/// `to_value` of each item.
template <class Range, class ToValue = std::identity>
List list_of(const Range& items, ToValue to_value = {}) {
  List list;
  list.reserve(items.size());
  for (const auto& item : items) list.emplace_back(to_value(item));
  return list;
}

}  // namespace showwork
