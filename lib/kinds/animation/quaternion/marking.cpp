#include "kinds/animation/quaternion/kind.hpp"

namespace showwork::quaternion {
namespace {

constexpr const char* scalar_comes_first = "The scalar part comes first, not last.";

/// A 3 by 3 matrix may be given in its homogeneous form.
Value without_border(const Value& value) {
  Matrix matrix = value.matrix();
  const Vector last = Vector::basis(4, 3);
  const auto is_full = [](const Vector& row) { return row.size() == 4; };
  if (matrix.size() != 4 || !all_of(matrix.rows, is_full) || matrix[3] != last ||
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

std::size_t terms_in(const Quaternion& q) { return q.size() - std::ranges::count(q, Number()); }

void follow_quaternion(const Instance& instance, Rubric& rubric, auto... answers) {
  // A quaternion with fewer terms than the right one would make the rest easy.
  const auto is_attempt = [&instance](const Quaternion& own) {
    const std::size_t needed = std::clamp<std::size_t>(terms_in(result_of(instance).value()), 1, 3);
    return own.size() == 4 && terms_in(own) >= needed && !vector_part(own).is_zero();
  };
  const auto add = [&](auto answer) {
    const auto derive = [&instance, answer](const Quaternion& own) {
      return *(answers_of(instance, {own}).*answer);
    };
    follow(rubric, answer, from(&Answers::quaternion), derive, is_attempt);
  };
  (add(answers), ...);
}

/// Whether one could be the other, rounded.
bool are_close(const Vector& a, const Vector& b) {
  constexpr int parts = 50;  // They may differ by one part in this many.
  return squared_length(parts * (a - b)) <= std::max<Number>(squared_length(a), 1);
}

/// The conjugate or inverse of a rotation must have the sign that the student chose for q. If they
/// gave neither q nor −q, it may have either sign.
std::vector<Value> of_own_sign(const Value& key, const Record& given) {
  const Value* own = find(given, &Answers::quaternion);
  const Quaternion q = conjugate(key.vector());
  if (own != nullptr && are_close(q, own->vector())) return {key};
  if (own != nullptr && are_close(-q, own->vector())) return {Value(-key.vector())};
  return {key, -key.vector()};
}

using Forms = std::vector<Answers>;

/// Adds a wrong way to the quaternion itself, given what each of its forms results in.
using AddResults = Callback<void(const char* id, Text why, const std::vector<Bearing>&)>;

void add_wrong_results(const AxisAngle& turn, const AddResults& add) {
  const Number cosine = cos_degrees(turn.angle / 2);
  const Number sine = sin_degrees(turn.angle / 2);
  add("full-angle",
      "The whole angle was used. A quaternion uses the cosine and sine of half the angle.",
      {bearing_of(AxisAngle{turn.axis, 2 * turn.angle})});
  add("axis-not-unit", "The axis was not scaled to length 1.",
      {Bearing{from_parts(cosine, sine * turn.axis)}});
  add("sine-for-cosine", "The sine and cosine are swapped: the scalar part is the cosine.",
      {Bearing{from_parts(sine, cosine * unit(turn.axis))}});
}

void add_wrong_results(const Product& all, const AddResults& add) {
  if (all.factors.size() == 1) return;
  add("reversed-order", "The factors were multiplied in reverse, or $ij$ was confused with $ji$.",
      {Bearing{all.by([](const auto& a, const auto& b) { return product(b, a); })}});
  add("no-cross-product", "The cross product is missing: the terms in $ij$, $jk$ and $ki$.",
      {Bearing{all.by([](const auto& a, const auto& b) {
        return product(a, b) - from_parts(0, cross(vector_part(a), vector_part(b)));
      })}});
  add("positive-squares", "The squares of $i$, $j$ and $k$ were taken to be positive.",
      {Bearing{all.by([](const auto& a, const auto& b) {
        return from_parts(dot(a, b), vector_part(product(a, b)));
      })}});
}

void add_wrong_results(const Slerp& given, const AddResults& add) {
  const auto [from, to, t] = given.shortened();
  if (are_parallel(from, to)) return;
  const Quaternion chord = (1 - t) * unit(from) + t * unit(to);
  add("long-way", "This follows the longer arc. Negate one end when the dot product is negative.",
      {bearing_of(given)});
  add("linear",
      "The ends were mixed linearly. In slerp, their weights are sines of parts of the angle.",
      {Bearing{chord}, Bearing{.along = chord, .is_unit = true}});
  add("ends-swapped",
      "The weights of the two ends are swapped: $t$ is measured from the first end.",
      {bearing_of(Slerp{from, to, 1 - t})});
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.conventions = {
      "Write a quaternion as $(s, x, y, z)$, as $(s, (x, y, z))$, or like `7 - 11i + (1/9)k`."};
  Part& result = rubric[&Answers::quaternion];
  Part& conjugated = rubric[&Answers::conjugate];
  Part& inverted = rubric[&Answers::inverse];
  const auto with_scalar_first = [](const Value& q) -> std::optional<Value> {
    if (q.list().size() != 4) return std::nullopt;
    return List{q[3], q[0], q[1], q[2]};
  };
  for (Part* part : {&result, &conjugated, &inverted}) {
    part->notation = {.axes = {"w x y z", "s x y z"}, .read = read_answer};
    // Every question says that the scalar comes first.
    part->conventions.push_back({.mistake = {"scalar-last", scalar_comes_first},
                                 .translate = with_scalar_first,
                                 .is_fixed = true});
  }
  rubric[&Answers::matrix].tidy = without_border;
  rubric[&Answers::rotated].notation.read = read_answer;
  rubric[&Answers::rotated].judge = judge::whole(same_vector);
  if (instance.is_rotation()) {
    result.judge = judge::whole(same_up_to(Factor::sign));
    conjugated.right_answers = inverted.right_answers = of_own_sign;
  }
  if (instance.states_result()) {
    result.points = 0;
    rubric[&Answers::norm].points = conjugated.points = 1;
    inverted.points = 2;
  } else {
    follow_quaternion(instance, rubric, &Answers::norm, &Answers::conjugate, &Answers::inverse,
                      &Answers::matrix, &Answers::rotated);
  }
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  // Only these answers show how q was found. The others match too easily by chance.
  const auto telling_answers = [&](const Bearing& q) -> Answers {
    Answers answers{.quaternion = q.value()};
    if (q.squared_norm() == 0) return answers;
    answers.matrix = q.matrix();
    if (instance.rotate) answers.rotated = q.rotate(*instance.rotate);
    return answers;
  };
  const AddResults add = [&](const char* id, Text why, const std::vector<Bearing>& results) {
    found.add(id, std::move(why), mapped(results, telling_answers));
  };
  std::visit([&](const auto& source) { add_wrong_results(source, add); }, instance.source);

  // Wrong ways from the right quaternion to the other answers.
  const Bearing q = result_of(instance);
  const Quaternion value = q.value();
  const Number square = q.squared_norm();
  found.add("scalar-last", scalar_comes_first,
            {.quaternion = vector_part(value).resized(4, value[0])});
  found.add("norm-squared", "This is the square of the norm. Take its square root.",
            {.norm = square});
  const Quaternion star = conjugate(value);
  Forms negated{{.conjugate = -value}, {.conjugate = -star}};
  if (instance.is_rotation()) append(negated, {{.conjugate = value}, {.conjugate = star}});
  found.add("wrong-part-negated",
            "A conjugate keeps the scalar part of your $q$, and negates the other three parts.",
            negated);
  if (square == 0) return;
  if (!instance.is_rotation()) {
    found.add("inverse-not-scaled",
              "The inverse is the conjugate divided by the square of the norm.",
              Forms{{.inverse = star}, {.inverse = star / sqrt(square)}});
  }

  const Matrix right = *q.matrix();
  // For the matrix k·R + shift·I.
  const auto by_matrix = [&](Matrix matrix, const Number& k, const Number& shift) {
    for (std::size_t i = 0; i < 3; ++i) matrix[i] = k * matrix[i] + shift * Vector::basis(3, i);
    Answers answers{.matrix = matrix};
    if (instance.rotate) answers.rotated = matrix * *instance.rotate;
    return answers;
  };
  found.add("turned-backwards",
            "This is the opposite turn, $q⁻¹ v q$, whose matrix is the transpose.",
            by_matrix(transposed(right), 1, 0));
  found.add("taken-for-unit",
            "This works only for a quaternion of norm 1, whose conjugate is its inverse.",
            Forms{by_matrix(right, square, 0), by_matrix(right, square, 1 - square)});
}

}  // namespace showwork::quaternion
