#include <algorithm>

#include "kinds/animation/quaternion/kind.hpp"

namespace showwork::quaternion {
namespace {

/// A 3 by 3 matrix may be given in its homogeneous form.
Value without_border(const Value& value) {
  Matrix matrix = value.matrix();
  const Vector last = Vector::basis(4, 3);
  const auto is_full = [](const Vector& row) { return row.size() == 4; };
  if (matrix.size() != 4 || !std::ranges::all_of(matrix.rows, is_full) || matrix[3] != last ||
      transposed(matrix)[3] != last) {
    return value;
  }
  matrix.rows.pop_back();
  for (Vector& row : matrix.rows) row = row.resized(3);
  return matrix;
}

/// A vector may be given as a quaternion with no scalar part, or as a homogeneous point.
bool same_vector(const Value& given, const Value& right, const Standard& standard) {
  const Vector ours = right.vector();
  return same(given, right, standard) || same(given, from_parts(0, ours), standard) ||
         same(given, ours.resized(4, 1), standard);
}

std::size_t terms_in(const Quaternion& q) {
  return std::ranges::count_if(q, [](const Number& part) { return part != 0; });
}

/// A quaternion of fewer terms than the right one would make the rest easy.
Follow from_quaternion(const Instance& instance, const std::string& part) {
  const auto derive = [&instance, part](const Record& own) -> std::optional<Value> {
    return *find(answers_of(instance, {own.front().value.vector()}), part);
  };
  const auto is_attempt = [&instance](const Record& own) {
    const std::size_t needed = std::clamp<std::size_t>(terms_in(result_of(instance).value()), 1, 3);
    const Quaternion theirs = own.front().value.vector();
    return theirs.size() == 4 && terms_in(theirs) >= needed && !vector_part(theirs).is_zero();
  };
  return {{"quaternion"}, derive, is_attempt};
}

/// For a conjugate or an inverse of a rotation: of the sign that the student chose for q, or of
/// either if they gave neither q nor −q.
std::vector<Value> of_own_sign(const Value& key, const Record& given) {
  const Value* own = find(given, "quaternion");
  const Quaternion q = conjugate(key.vector());
  if (own != nullptr && are_close(q, own->vector())) return {key};
  if (own != nullptr && are_close(-q, own->vector())) return {Value(-key.vector())};
  return {key, -key.vector()};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const bool stated = instance.states_result();
  const OwnReader read = answer_reader(shape::tuple(std::vector(4, shape::number())));
  const auto either_sign = instance.seeks_rotation() ? of_own_sign : nullptr;
  Questionnaire result{
      .conventions = {"Write a quaternion as $(s, x, y, z)$, as $(s, (x, y, z))$, or like "
                      "`7 - 11i + (1/9)k`."}};
  std::vector<Part>& parts = result.parts;
  parts.push_back({.name = "quaternion",
                   .points = stated ? 0 : 4,
                   .ask = "The quaternion $q$.",
                   .example = "(7, -11, 0, 1/9)",
                   .aliases = {"q", "product", "result", "slerp"},
                   .read = read});
  if (instance.seeks_rotation()) parts.back().judge = judge::whole(same_up_to(Factor::sign));
  parts.push_back({.name = "norm",
                   .points = stated ? 1 : 0,
                   .ask = "The norm of $q$.",
                   .example = "sqrt(171)",
                   .aliases = {"|q|", "length", "magnitude", "modulus"}});
  parts.push_back({.name = "conjugate",
                   .points = stated ? 1 : 0,
                   .ask = "The conjugate of $q$.",
                   .example = "7 + 11i - (1/9)k",
                   .aliases = {"conj"},
                   .read = read,
                   .right_answers = either_sign});
  parts.push_back({.name = "inverse",
                   .points = stated ? 2 : 0,
                   .ask = "The inverse of $q$, or none.",
                   .example = "(7, 11, 0, -1)/171",
                   .aliases = {"q^-1", "q^(-1)", "q⁻¹"},
                   .read = read,
                   .right_answers = either_sign});
  parts.push_back({.name = "matrix",
                   .ask = "The matrix of the rotation, row by row, or none.",
                   .example = "[[5/13, -12/13, 0], [12/13, 5/13, 0], [0, 0, 1]]",
                   .aliases = {"R", "rotation matrix"},
                   .tidy = without_border});
  if (instance.rotate) {
    parts.push_back({.name = "rotated",
                     .points = 4,
                     .ask = "The vector $q v q⁻¹$, or none.",
                     .example = "(31, -17/9, 23)",
                     .aliases = {"v'", "v′", "rotated vector"},
                     .read = answer_reader(shape::vector()),
                     .judge = judge::whole(same_vector)});
  }
  for (std::size_t i = 1; i < parts.size() && !stated; ++i) {
    parts[i].follows = {from_quaternion(instance, parts[i].name)};
  }
  return result;
}

}  // namespace showwork::quaternion
