#pragma once

#include "core/number/point.hpp"

// Vectors and matrices whose size the problem chooses. Sizes must agree wherever two are combined.

namespace showwork {

class Vector {
 public:
  Vector() = default;
  Vector(std::initializer_list<Number> coordinates) : coordinates_(coordinates) {}
  explicit Vector(std::vector<Number> coordinates) : coordinates_(std::move(coordinates)) {}
  explicit Vector(const Point& point) : coordinates_{point.x, point.y} {}
  static Vector zero(std::size_t size) { return Vector(std::vector<Number>(size)); }
  /// Of length 1, along that axis.
  static Vector basis(std::size_t size, std::size_t axis);

  std::size_t size() const { return coordinates_.size(); }
  const Number& operator[](std::size_t i) const { return coordinates_.at(i); }
  Number& operator[](std::size_t i) { return coordinates_.at(i); }
  auto begin() const { return coordinates_.begin(); }
  auto end() const { return coordinates_.end(); }

  bool is_zero() const;
  /// Cut short, or filled out with `further`: 1 makes a point homogeneous.
  Vector resized(std::size_t size, const Number& further = 0) const;

  Vector& operator+=(const Vector& other);
  bool operator==(const Vector& other) const;

 private:
  std::vector<Number> coordinates_;
};

Vector operator+(Vector a, const Vector& b);
Vector operator-(const Vector& a, const Vector& b);
Vector operator-(const Vector& a);
Vector operator*(const Number& k, const Vector& a);
Vector operator/(const Vector& a, const Number& k);

Number dot(const Vector& a, const Vector& b);
/// Of three coordinates each.
Vector cross(const Vector& a, const Vector& b);
Number squared_length(const Vector& a);
Number length(const Vector& a);
/// Of length 1. Throws Error if `a` is zero.
Vector unit(const Vector& a);
/// The part of `a` that is parallel to `onto`, which must not be zero.
Vector projection(const Vector& a, const Vector& onto);
/// The point of the segment from `from` to `to` that is nearest to `point`.
Vector nearest_point(const Vector& from, const Vector& to, const Vector& point);
/// Whether one is a multiple of the other; a zero vector is parallel to any.
bool are_parallel(const Vector& a, const Vector& b);
/// In degrees, from 0 to 180. Neither may be zero.
Number angle_between(const Vector& a, const Vector& b);

/// A list of rows. It acts on column vectors.
struct Matrix {
  std::vector<Vector> rows;

  static Matrix identity(std::size_t size);

  std::size_t size() const { return rows.size(); }
  const Vector& operator[](std::size_t row) const { return rows.at(row); }
  Vector& operator[](std::size_t row) { return rows.at(row); }
  bool operator==(const Matrix&) const = default;
};

Matrix transposed(const Matrix& m);
Vector operator*(const Matrix& m, const Vector& v);
Matrix operator*(const Matrix& a, const Matrix& b);

}  // namespace showwork
