#include <algorithm>
#include <span>

#include "core/number/functions.hpp"
#include "kinds/animation/quaternion/kind.hpp"

namespace showwork::quaternion {
namespace {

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
       "The whole angle was used; a quaternion holds the cosine and sine of half of it.",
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
      {"reversed-order", "The factors were multiplied in reverse, or $ij$ was taken for $ji$.",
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
       "This is the long way round; negate one end when the dot product is negative.",
       {bearing_of(given)}},
      {"linear",
       "The ends were mixed linearly; slerp weighs them by the sines of parts of the angle.",
       {{chord}, {.along = chord, .is_unit = true}}},
      {"ends-swapped",
       "The weights of the two ends are swapped: $t$ counts from the first.",
       {bearing_of(Slerp{from, to, 1 - t})}},
  };
}

/// Wrong ways from the right quaternion to the other answers.
void add_later_mistakes(const Instance& instance, std::vector<Mistake>& found) {
  const Bearing q = result_of(instance);
  const Quaternion value = q.value();
  const Number square = q.squared_norm();
  found.push_back({"scalar-last", "The scalar part comes first, and not last.",
                   giving({{{"quaternion", vector_part(value).resized(4, value[0])}}})});
  found.push_back({"norm-squared", "This is the square of the norm; take its root.",
                   giving({{{"norm", square}}})});
  std::vector<Record> negated{{{"conjugate", -value}}, {{"conjugate", -conjugate(value)}}};
  if (instance.seeks_rotation()) {
    negated.push_back({{"conjugate", value}});
    negated.push_back({{"conjugate", conjugate(value)}});
  }
  found.push_back({"wrong-part-negated",
                   "A conjugate keeps the scalar part of your $q$, and negates the other three.",
                   giving(std::move(negated))});
  if (square == 0) return;
  if (!instance.seeks_rotation()) {
    found.push_back({"inverse-not-scaled",
                     "The inverse is the conjugate divided by the square of the norm.",
                     giving({{{"inverse", conjugate(value)}},
                             {{"inverse", conjugate(value) / sqrt(square)}}})});
  }

  const auto by_matrix = [&](const Matrix& matrix) {
    Record answers{{"matrix", matrix}};
    if (instance.rotate) answers.push_back({"rotated", matrix * *instance.rotate});
    return answers;
  };
  const Matrix right = *q.matrix();
  Matrix stretched = right;
  Matrix as_if_unit = right;
  for (std::size_t i = 0; i < right.size(); ++i) {
    stretched[i] = square * right[i];
    as_if_unit[i] = stretched[i] + (1 - square) * Vector::basis(3, i);
  }
  found.push_back({"turned-backwards",
                   "This is the opposite turn, $q⁻¹ v q$, whose matrix is the transpose.",
                   giving({by_matrix(transposed(right))})});
  found.push_back({"taken-for-unit",
                   "This holds only for a quaternion of norm 1, whose conjugate is its inverse.",
                   giving({by_matrix(stretched), by_matrix(as_if_unit)})});
}

}  // namespace

std::vector<Mistake> mistakes(const Instance& instance) {
  std::vector<Mistake> found;
  for (const auto& [id, explanation, results] :
       std::visit([](const auto& source) { return wrong_results(source); }, instance.source)) {
    std::vector<Record> variants;
    for (const Bearing& result : results) {
      // Only these tell of how q was found; the others are too easily hit by chance.
      std::erase_if(variants.emplace_back(answers_of(instance, result)), [](const Member& answer) {
        return answer.value.is_none() ||
               (answer.key != "quaternion" && answer.key != "matrix" && answer.key != "rotated");
      });
    }
    found.push_back({id, explanation, giving(std::move(variants))});
  }
  add_later_mistakes(instance, found);
  return found;
}

}  // namespace showwork::quaternion
