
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

std::size_t terms_in(const Quaternion& q) {
  return count_if(q, [](const Number& part) { return part != 0; });
}

template <class... Member>
void follow_quaternion(const Instance& instance, Rubric& rubric, Member... answers) {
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

/// A wrong way to the quaternion itself.
struct WrongResult {
  const char* id;
  const char* explanation;
  std::vector<Bearing> results;
};

std::vector<WrongResult> wrong_results(const AxisAngle& turn) {
  const Number cosine = cos_degrees(turn.angle / 2);
  const Number sine = sin_degrees(turn.angle / 2);
  return {
      {"full-angle",
       "The whole angle was used. A quaternion uses the cosine and sine of half the angle.",
       {bearing_of(AxisAngle{turn.axis, 2 * turn.angle})}},
      {"axis-not-unit",
       "The axis was not scaled to length 1.",
       {{from_parts(cosine, sine * turn.axis)}}},
      {"sine-for-cosine",
       "The sine and cosine are swapped: the scalar part is the cosine.",
       {{from_parts(sine, cosine * unit(turn.axis))}}},
  };
}

std::vector<WrongResult> wrong_results(const Product& all) {
  if (all.factors.size() == 1) return {};
  const auto multiplied = [&](auto times) {
    Quaternion result = all.factors.front();
    for (const Quaternion& next : std::span(all.factors).subspan(1)) result = times(result, next);
    return std::vector<Bearing>{{result}};
  };
  return {
      {"reversed-order", "The factors were multiplied in reverse, or $ij$ was confused with $ji$.",
       multiplied([](const Quaternion& a, const Quaternion& b) { return product(b, a); })},
      {"no-cross-product", "The cross product is missing: the terms in $ij$, $jk$ and $ki$.",
       multiplied([](const Quaternion& a, const Quaternion& b) {
         return product(a, b) - from_parts(0, cross(vector_part(a), vector_part(b)));
       })},
      {"positive-squares", "The squares of $i$, $j$ and $k$ were taken to be positive.",
       multiplied([](const Quaternion& a, const Quaternion& b) {
         return from_parts(dot(a, b), vector_part(product(a, b)));
       })},
  };
}

std::vector<WrongResult> wrong_results(const Slerp& given) {
  const auto [from, to, t] = given.shortened();
  if (are_parallel(from, to)) return {};
  const Quaternion chord = (1 - t) * unit(from) + t * unit(to);
  return {
      {"long-way",
       "This follows the longer arc. Negate one end when the dot product is negative.",
       {bearing_of(given)}},
      {"linear",
       "The ends were mixed linearly. In slerp, their weights are sines of parts of the angle.",
       {{chord}, {.along = chord, .is_unit = true}}},
      {"ends-swapped",
       "The weights of the two ends are swapped: $t$ is measured from the first end.",
       {bearing_of(Slerp{from, to, 1 - t})}},
  };
}

using Forms = std::vector<Answers>;

/// Wrong ways from the right quaternion to the other answers.
void add_later_mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Bearing q = result_of(instance);
  const Quaternion value = q.value();
  const Number square = q.squared_norm();
  found.add("scalar-last", scalar_comes_first,
            Answers{.quaternion = vector_part(value).resized(4, value[0])});
  found.add("norm-squared", "This is the square of the norm. Take its square root.",
            Answers{.norm = square});
  Forms negated{{.conjugate = -value}, {.conjugate = -conjugate(value)}};
  if (instance.is_rotation()) {
    negated.insert(negated.end(), {{.conjugate = value}, {.conjugate = conjugate(value)}});
  }
  found.add("wrong-part-negated",
            "A conjugate keeps the scalar part of your $q$, and negates the other three parts.",
            negated);
  if (square == 0) return;
  if (!instance.is_rotation()) {
    found.add("inverse-not-scaled",
              "The inverse is the conjugate divided by the square of the norm.",
              Forms{{.inverse = conjugate(value)}, {.inverse = conjugate(value) / sqrt(square)}});
  }

  const auto by_matrix = [&](const Matrix& matrix) {
    Answers answers{.matrix = matrix};
    if (instance.rotate) answers.rotated = matrix * *instance.rotate;
    return answers;
  };
  const Matrix right = *q.matrix();
  Matrix stretched = right;
  Matrix as_if_unit = right;
  for (std::size_t i = 0; i < right.size(); ++i) {
    stretched[i] = square * right[i];
    as_if_unit[i] = stretched[i] + (1 - square) * Vector::basis(3, i);
  }
  found.add("turned-backwards",
            "This is the opposite turn, $q⁻¹ v q$, whose matrix is the transpose.",
            by_matrix(transposed(right)));
  found.add("taken-for-unit",
            "This works only for a quaternion of norm 1, whose conjugate is its inverse.",
            Forms{by_matrix(stretched), by_matrix(as_if_unit)});
}

/// Every question says that the scalar comes first.
Convention scalar_last() {
  const auto translate = [](const Value& written) -> std::optional<Value> {
    List parts = written.list();
    if (parts.size() != 4) return std::nullopt;
    std::ranges::rotate(parts, parts.end() - 1);
    return Value(std::move(parts));
  };
  return {.mistake = {"scalar-last", scalar_comes_first}, .translate = translate, .is_fixed = true};
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.conventions = {
      "Write a quaternion as $(s, x, y, z)$, as $(s, (x, y, z))$, or like `7 - 11i + (1/9)k`."};
  Part& result = rubric[&Answers::quaternion];
  Part& conjugated = rubric[&Answers::conjugate];
  Part& inverted = rubric[&Answers::inverse];
  result.notation = conjugated.notation =
      inverted.notation = {.axes = {"w x y z", "s x y z"}, .read = read_answer};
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
  result.conventions = conjugated.conventions = inverted.conventions = {scalar_last()};
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  for (const auto& [id, explanation, results] :
       std::visit([](const auto& source) { return wrong_results(source); }, instance.source)) {
    Forms forms;
    for (const Bearing& q : results) {
      // Only these answers show how q was found. The others match too easily by chance.
      Answers& form = forms.emplace_back(Answers{.quaternion = q.value()});
      if (q.squared_norm() == 0) continue;
      form.matrix = q.matrix();
      if (instance.rotate) form.rotated = q.rotate(*instance.rotate);
    }
    found.add(id, explanation, forms);
  }
  add_later_mistakes(instance, found);
}

}  // namespace showwork::quaternion
