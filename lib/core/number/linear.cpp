#include "core/number/linear.hpp"

namespace showwork {
namespace {

void require_same_size(const Vector& a, const Vector& b) {
  if (a.size() != b.size()) throw std::logic_error("two vectors differ in size");
}

/// The square of the area of the parallelogram that they span.
Number squared_span(const Vector& a, const Vector& b) {
  return squared_length(a) * squared_length(b) - dot(a, b) * dot(a, b);
}

}  // namespace

Vector Vector::basis(std::size_t size, std::size_t axis) {
  return Vector(mapped_up_to(size, [&](std::size_t i) { return Number(i == axis ? 1 : 0); }));
}

bool Vector::is_zero() const {
  return all_of(coordinates_, [](const Number& x) { return x == 0; });
}

Vector Vector::resized(std::size_t size, const Number& further) const {
  return Vector(
      mapped_up_to(size, [&](auto i) { return i < this->size() ? (*this)[i] : further; }));
}

Vector& Vector::operator+=(const Vector& other) {
  require_same_size(*this, other);
  for (std::size_t i = 0; i < size(); ++i) coordinates_[i] += other[i];
  return *this;
}

bool Vector::operator==(const Vector& other) const = default;

Vector operator+(Vector a, const Vector& b) { return std::move(a += b); }
Vector operator-(const Vector& a, const Vector& b) { return a + -b; }
Vector operator-(const Vector& a) { return -1 * a; }
Vector operator/(const Vector& a, const Number& k) { return 1 / k * a; }

Vector operator*(const Number& k, const Vector& a) {
  return Vector(mapped(a, [&](const Number& x) { return x * k; }));
}

Number dot(const Vector& a, const Vector& b) {
  require_same_size(a, b);
  return total_of(a, [&](const Number& x, std::size_t i) { return x * b[i]; });
}

Vector cross(const Vector& a, const Vector& b) {
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

Number squared_length(const Vector& a) { return dot(a, a); }
Number length(const Vector& a) { return sqrt(squared_length(a)); }
Vector unit(const Vector& a) { return a / length(a); }

Vector projection(const Vector& a, const Vector& onto) {
  return dot(a, onto) / squared_length(onto) * onto;
}

Vector nearest_point(const Vector& from, const Vector& to, const Vector& point) {
  const Vector way = to - from;
  if (way.is_zero()) return from;
  return from + std::clamp<Number>(dot(point - from, way) / squared_length(way), 0, 1) * way;
}

bool are_parallel(const Vector& a, const Vector& b) { return squared_span(a, b) == 0; }

Number angle_between(const Vector& a, const Vector& b) {
  return atan2_degrees(sqrt(squared_span(a, b)), dot(a, b));
}

Matrix Matrix::identity(std::size_t size) {
  return {mapped_up_to(size, [&](std::size_t axis) { return Vector::basis(size, axis); })};
}

Matrix transposed(const Matrix& m) {
  Matrix result{std::vector(m[0].size(), Vector::zero(m.size()))};
  for (std::size_t i = 0; i < m.size(); ++i) {
    for (std::size_t j = 0; j < m[i].size(); ++j) result[j][i] = m[i][j];
  }
  return result;
}

Vector operator*(const Matrix& m, const Vector& v) {
  return Vector(mapped(m.rows, [&](const Vector& row) { return dot(row, v); }));
}

Matrix operator*(const Matrix& a, const Matrix& b) {
  const Matrix columns = transposed(b);
  return {mapped(a.rows, [&](const Vector& row) { return columns * row; })};
}

}  // namespace showwork
