#pragma once

#include "output/solution/answer.hpp"
#include "output/solution/shape.hpp"
#include "output/solution/value.hpp"

// The C++ types that an answer may have. Renderers, readers and judges know no kind, so they work
// on a Value and its Shape; both follow from the type.

namespace showwork {

/// Specialise it to give answers a type of your own. It needs:
///
///     static Shape shape();
///     static Value to_value(const T&);
///     static T from_value(const Value&);  // Throws Error if a student's value is not a T.
template <class T>
struct AnswerType;

template <class T>
Shape shape_of() {
  return AnswerType<T>::shape();
}
template <class T>
Value to_value(const T& typed) {
  return AnswerType<T>::to_value(typed);
}
/// Throws Error if it is not a T. A student's may be "none", or a count may be 2.5.
template <class T>
T value_as(const Value& value) {
  return AnswerType<T>::from_value(value);
}

/// That answer in a record of answers, or null.
template <class Answers, class T, Literal Name>
const Value* find(const Record& answers, Answer<T, Name> Answers::* /*member*/) {
  return find(answers, Name.view());
}

[[noreturn]] void refuse_answer_type();

/// Throws Error if the value is of another sort.
template <class Sort>
const Sort& content_as(const Value& value) {
  if (const auto* content = std::get_if<Sort>(&value.content())) return *content;
  refuse_answer_type();
}

/// For the types that a Value can be made from.
template <class T, Shape (*ShapeOf)()>
struct PlainAnswerType {
  static Shape shape() { return ShapeOf(); }
  static Value to_value(const T& typed) { return typed; }
  static T from_value(const Value& value);
};

template <>
struct AnswerType<Number> : PlainAnswerType<Number, shape::number> {};
template <>
struct AnswerType<std::size_t> : PlainAnswerType<std::size_t, shape::count> {};
template <>
struct AnswerType<bool> : PlainAnswerType<bool, shape::truth> {};
template <>
struct AnswerType<std::string> : PlainAnswerType<std::string, shape::name> {};
template <>
struct AnswerType<Point> : PlainAnswerType<Point, shape::point> {};
template <>
struct AnswerType<RealPoint> : PlainAnswerType<RealPoint, shape::point> {};
template <>
struct AnswerType<Vector> : PlainAnswerType<Vector, shape::vector> {};
template <>
struct AnswerType<Matrix> : PlainAnswerType<Matrix, shape::matrix> {};

using Names = std::vector<std::string>;

/// A value, or "none".
template <class T>
struct AnswerType<std::optional<T>> {
  static Shape shape() { return shape_of<T>().or_else("none"); }
  static Value to_value(const std::optional<T>& typed) {
    return typed ? showwork::to_value(*typed) : Value();
  }
  static std::optional<T> from_value(const Value& value) {
    return value.is_none() ? std::nullopt : std::optional(value_as<T>(value));
  }
};

/// A tuple: `(a, b)`.
template <class T, std::size_t Size>
struct AnswerType<std::array<T, Size>> {
  static Shape shape() { return shape::tuple(std::vector(Size, shape_of<T>())); }
  static Value to_value(const std::array<T, Size>& items) {
    return list_of(items, showwork::to_value<T>);
  }
  static std::array<T, Size> from_value(const Value& value) {
    if (content_as<List>(value).size() != Size) refuse_answer_type();
    std::array<T, Size> items{};
    for (std::size_t i = 0; i < Size; ++i) items[i] = value_as<T>(value[i]);
    return items;
  }
};

template <class T>
struct Named {
  std::string name;
  T value;
};

/// A map, in the order that it is printed: `a=1, b=2`.
template <class T>
using ByName = std::vector<Named<T>>;

template <class T>
struct AnswerType<ByName<T>> {
  static Shape shape() { return shape::map(shape_of<T>()); }
  static Value to_value(const ByName<T>& entries) {
    return mapped(entries,
                  [](auto& one) { return Member{one.name, showwork::to_value(one.value)}; });
  }
  static ByName<T> from_value(const Value& value) {
    return mapped(content_as<Record>(value), [](const Member& entry) {
      return Named<T>{entry.key, value_as<T>(entry.value)};
    });
  }
};

/// One field of a struct that is a record. The struct lists them:
///
///     struct Window {
///       Number from;
///       Number to;
///       static constexpr std::tuple fields{field("from", &Window::from), field("to",
///       &Window::to)};
///     };
template <class Struct, class T>
struct RecordField {
  std::string_view name;
  T Struct::* member;
  Shape (*shape)();

  void write(const Struct& from, Record& to) const {
    to.push_back({std::string(name), to_value(from.*member)});
  }
  /// A field that a student has left out is read as "none".
  void read(const Record& from, Struct& to) const {
    const Value* given = find(from, name);
    to.*member = value_as<T>(given != nullptr ? *given : Value());
  }
};

/// `shape` is for a field that is not written as its type usually is.
template <class Struct, class T>
constexpr RecordField<Struct, T> field(std::string_view name, T Struct::* member,
                                       Shape (*shape)() = shape_of<T>) {
  return {name, member, shape};
}

template <class T>
concept HasFields = requires { T::fields; };

template <HasFields T>
struct AnswerType<T> {
  static Shape shape() {
    return std::apply([](auto... each) { return shape::record({{each.name, each.shape()}...}); },
                      T::fields);
  }
  static Value to_value(const T& typed) {
    Record record;
    std::apply([&](auto... each) { (each.write(typed, record), ...); }, T::fields);
    return record;
  }
  static T from_value(const Value& value) {
    T typed{};
    std::apply([&](auto... each) { (each.read(content_as<Record>(value), typed), ...); },
               T::fields);
    return typed;
  }
};

/// A list; or rows, if the items are records.
template <class T>
struct AnswerType<std::vector<T>> {
  static Shape shape() {
    return {HasFields<T> ? Shape::Form::rows : Shape::Form::list, {shape_of<T>()}};
  }
  static Value to_value(const std::vector<T>& items) {
    return list_of(items, showwork::to_value<T>);
  }
  static std::vector<T> from_value(const Value& value) {
    return mapped(content_as<List>(value), value_as<T>);
  }
};

}  // namespace showwork
