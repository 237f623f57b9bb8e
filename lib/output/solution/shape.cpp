#include "output/solution/shape.hpp"

namespace showwork {

Shape Shape::or_else(std::string_view word) const { return changed(*this, &Shape::absent, word); }
Shape Shape::from_zero() const { return changed(*this, &Shape::first_line, 0); }
Shape Shape::or_named() const { return changed(*this, &Shape::nameable, true); }
Shape Shape::or_omitted() const { return changed(*this, &Shape::optional, true); }
Shape Shape::with_at_least(std::size_t items) const {
  return changed(*this, &Shape::fewest, items);
}
Shape Shape::written_by(Writer own) const { return changed(*this, &Shape::writer, own); }

namespace shape {

using Form = Shape::Form;

Shape number() { return {Form::number}; }
Shape count() { return changed(number(), &Shape::is_count, true); }
Shape truth() { return {Form::truth}; }
Shape name() { return {Form::name}; }
Shape text() { return {Form::text}; }
Shape code() { return changed(text(), &Shape::is_code, true); }
Shape tuple(std::vector<Shape> items) { return {Form::tuple, std::move(items)}; }
Shape point() { return tuple({number(), number()}); }
Shape interval() { return changed(point(), &Shape::is_interval, true); }
Shape vector() { return tuple({number()}).with_at_least(1); }
Shape matrix() { return changed(list(vector()), &Shape::is_matrix, true); }
Shape list(Shape item) { return {Form::list, {std::move(item)}}; }
Shape path(Shape item) { return {Form::path, {std::move(item)}}; }
Shape map(Shape value) { return {Form::map, {std::move(value)}}; }

Shape record(const Fields& fields) {
  Shape result{Form::record};
  for (const auto& [key, field] : fields) result.members.emplace_back(field).key = key;
  return result;
}

}  // namespace shape
}  // namespace showwork
