#include "output/solution/value.hpp"

namespace showwork {

Value::Value() = default;
Value::Value(Number number) : content_(std::move(number)) {}
Value::Value(std::string text) : content_(std::move(text)) {}
Value::Value(List items) : content_(std::move(items)) {}
Value::Value(Record members) : content_(std::move(members)) {}
Value::Value(const RealPoint& point) : Value(List{point.x, point.y}) {}
Value::Value(const Vector& vector) : Value(list_of(vector)) {}
Value::Value(const Matrix& matrix) : Value(list_of(matrix.rows)) {}
Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

Vector Value::vector() const { return Vector(mapped(list(), &Value::number)); }

Matrix Value::matrix() const { return {mapped(list(), &Value::vector)}; }

const Value& Value::operator[](std::string_view key) const {
  if (const Value* value = find(record(), key)) return *value;
  throw std::out_of_range("no member is named " + std::string(key));
}

bool Value::operator==(const Value& other) const { return content_ == other.content_; }

const Value* find(const Record& record, std::string_view key) {
  const auto member = std::ranges::find(record, key, &Member::key);
  return member == record.end() ? nullptr : &member->value;
}

std::map<std::string_view, const Value*> by_key(const Record& record) {
  std::map<std::string_view, const Value*> values;
  for (const auto& [key, value] : record) values.emplace(key, &value);
  return values;
}

}  // namespace showwork
