#include "kinds/framework/answer_types.hpp"

namespace showwork {
namespace {

void convert(const Value& from, Number& to) { to = content_as<Number>(from); }
void convert(const Value& from, bool& to) { to = content_as<bool>(from); }
void convert(const Value& from, std::string& to) { to = content_as<std::string>(from); }
void convert(const Value& from, Vector& to) { to = Vector(value_as<std::vector<Number>>(from)); }
void convert(const Value& from, Matrix& to) { to.rows = value_as<std::vector<Vector>>(from); }

void convert(const Value& from, std::size_t& to) {
  const auto& number = content_as<Number>(from);
  const auto whole = number.is_integer() ? number.rational().to_integer() : std::nullopt;
  if (!whole || *whole < 0) refuse_answer_type();
  to = static_cast<std::size_t>(*whole);
}

void convert(const Value& from, RealPoint& to) {
  auto [x, y] = value_as<std::array<Number, 2>>(from);
  to = {std::move(x), std::move(y)};
}

void convert(const Value& from, Point& to) {
  const auto [x, y] = value_as<RealPoint>(from);
  if (!x.is_rational() || !y.is_rational()) refuse_answer_type();
  to = {x.rational(), y.rational()};
}

}  // namespace

void refuse_answer_type() { throw Error("this answer does not have the expected form"); }

template <class T, Shape (*ShapeOf)()>
T PlainAnswerType<T, ShapeOf>::from_value(const Value& value) {
  T typed{};
  convert(value, typed);
  return typed;
}

template struct PlainAnswerType<Number, shape::number>;
template struct PlainAnswerType<std::size_t, shape::count>;
template struct PlainAnswerType<bool, shape::truth>;
template struct PlainAnswerType<std::string, shape::name>;
template struct PlainAnswerType<Point, shape::point>;
template struct PlainAnswerType<RealPoint, shape::point>;
template struct PlainAnswerType<Vector, shape::vector>;
template struct PlainAnswerType<Matrix, shape::matrix>;

}  // namespace showwork
