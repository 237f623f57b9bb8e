#include "kinds/animation/skeleton/kind.hpp"

namespace showwork::skeleton {
namespace {

bool is_exactly_zero(const Number& value) { return value.is_rational() && value == 0; }

}  // namespace

CosineSum CosineSum::cosine(const Number& degrees) {
  if (!degrees.is_rational()) return cos_degrees(degrees);
  CosineSum result;
  result.add(degrees.rational(), 1);
  return result;
}

void CosineSum::add(Rational degrees, Number coefficient) {
  if (is_exactly_zero(coefficient)) return;
  degrees = abs(degrees - 360 * round(degrees / 360));
  if (degrees > 90) {
    degrees = 180 - degrees;
    coefficient = -coefficient;
  }
  if ((degrees / 15).is_integer()) {
    constant_ += coefficient * cos_degrees(degrees);
    return;
  }
  Number& total = terms_[degrees];
  total += coefficient;
  if (is_exactly_zero(total)) terms_.erase(degrees);
}

CosineSum CosineSum::settled() && {
  constexpr std::size_t most_terms = 24;
  const bool exact = constant_.is_exact() &&
                     all_of(terms_, [](const auto& term) { return term.second.is_exact(); });
  if (exact && terms_.size() <= most_terms) return std::move(*this);
  return value();
}

/// Angles that differ by a multiple of 15° are not independent: cos 20° = cos 40° + cos 80°. So
/// each is written as such a multiple and a rest r, and the factors of cos r and sin r are summed.
bool CosineSum::terms_cancel() const {
  std::map<Rational, std::pair<Number, Number>> by_rest;
  for (const auto& [degrees, coefficient] : terms_) {
    const Rational usual = 15 * round(degrees / 15);
    const Rational rest = degrees - usual;
    auto& [of_cosine, of_sine] = by_rest[abs(rest)];
    const Number across = -rest.sign() * coefficient * sin_degrees(usual);
    of_cosine += coefficient * cos_degrees(usual);
    if (abs(rest) == Rational(15, 2)) {
      of_cosine += across * (1 - cos_degrees(15)) / sin_degrees(15);  // tan 7.5°
    } else {
      of_sine += across;
    }
  }
  return all_of(by_rest, [](const auto& rest) {
    return is_exactly_zero(rest.second.first) && is_exactly_zero(rest.second.second);
  });
}

Number CosineSum::value() const {
  Number rest;
  for (const auto& [degrees, coefficient] : terms_) rest += coefficient * cos_degrees(degrees);
  return rest.rough().sure_sign() == 0 && terms_cancel() ? constant_ : constant_ + rest;
}

CosineSum operator+(CosineSum a, const CosineSum& b) {
  a.constant_ += b.constant_;
  for (const auto& [degrees, coefficient] : b.terms_) a.add(degrees, coefficient);
  return std::move(a).settled();
}

CosineSum operator*(const CosineSum& a, const CosineSum& b) {
  if (!a.constant_.is_exact() || !b.constant_.is_exact()) return a.value() * b.value();
  CosineSum product = a.constant_ * b.constant_;
  for (const auto& [beta, y] : b.terms_) product.add(beta, a.constant_ * y);
  for (const auto& [alpha, x] : a.terms_) {
    product.add(alpha, x * b.constant_);
    for (const auto& [beta, y] : b.terms_) {
      const Number half = x * y / 2;
      product.add(alpha + beta, half);
      product.add(alpha - beta, half);
    }
  }
  return std::move(product).settled();
}

Motion Motion::translation(const Vector& by) {
  Motion result;
  for (std::size_t i = 0; i < by.size(); ++i) {
    const Vector row = Vector::basis(by.size(), i).resized(by.size() + 1, by[i]);
    result.rows_.emplace_back(row.begin(), row.end());
  }
  return result;
}

Motion Motion::rotation(const Link& link) {
  const std::size_t space = link.offset.size();
  const CosineSum cosine = CosineSum::cosine(link.angle);
  const CosineSum sine = CosineSum::sine(link.angle);
  Motion result = identity(space);
  // Rodrigues: the part along the axis stays, and the rest turns in its plane.
  for (std::size_t j = 0; j < space; ++j) {
    const Vector given = Vector::basis(3, j);
    const Vector along = projection(given, link.axis);
    const Vector across = cross(unit(link.axis), given);
    for (std::size_t i = 0; i < space; ++i) {
      result.rows_[i][j] = cosine * (given[i] - along[i]) + sine * across[i] + along[i];
    }
  }
  return result;
}

Matrix Motion::matrix() const {
  Matrix result = Matrix::identity(rows_.size() + 1);
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    for (std::size_t j = 0; j <= rows_.size(); ++j) result[i][j] = rows_[i][j].value();
  }
  return result;
}

Vector Motion::operator()(const Vector& point) const {
  return Vector(mapped(rows_, [&](const std::vector<CosineSum>& row) {
    CosineSum sum = row.back();
    for (std::size_t j = 0; j < rows_.size(); ++j) sum = std::move(sum) + row[j] * point[j];
    return sum.value();
  }));
}

Motion blend(const PerJoint<Motion>& motions, const SkinPoint& point) {
  const std::size_t space = point.at.size();
  Motion sum;
  sum.rows_.assign(space, std::vector<CosineSum>(space + 1));
  for (const auto& [joint, share] : point.weights) {
    for (std::size_t i = 0; i < space; ++i) {
      for (std::size_t j = 0; j <= space; ++j) {
        sum.rows_[i][j] = std::move(sum.rows_[i][j]) + motions[joint].rows_[i][j] * share;
      }
    }
  }
  return sum;
}

Motion operator*(const Motion& a, const Motion& b) {
  const std::size_t space = a.rows_.size();
  Motion product = a;
  for (std::size_t i = 0; i < space; ++i) {
    for (std::size_t j = 0; j <= space; ++j) {
      CosineSum sum = j == space ? a.rows_[i][j] : CosineSum();
      for (std::size_t k = 0; k < space; ++k) sum = std::move(sum) + a.rows_[i][k] * b.rows_[k][j];
      product.rows_[i][j] = std::move(sum);
    }
  }
  return product;
}

PerJoint<Vector> origins_of(const Skeleton& skeleton) {
  PerJoint<Vector> origins(skeleton.links.size(), Vector::zero(skeleton.space));
  for (const Joint joint : skeleton.downward) {
    const Link& link = skeleton[joint];
    if (link.parent.valid()) origins[joint] = origins[link.parent] + link.offset;
  }
  return origins;
}

Vector bind_place(const Skeleton& skeleton, const SkinPoint& point) {
  return origins_of(skeleton)[point.frame] + point.at;
}

std::vector<Joint> turning(const Skeleton& skeleton, const std::vector<Weight>& weights) {
  PerJoint<bool> above(skeleton.links.size(), false);
  for (const Weight& weight : weights) {
    for (Joint at = weight.joint; at.valid() && !above[at]; at = skeleton[at].parent) {
      above[at] = true;
    }
  }
  return filtered(skeleton.downward, [&](Joint at) { return above[at] && skeleton[at].turns(); });
}

Motion turn_about(const Link& link, const Vector& origin) {
  return Motion::translation(origin) * Motion::rotation(link) * Motion::translation(-origin);
}

PerJoint<Motion> motions_of(const Skeleton& skeleton, const std::vector<Joint>& turned,
                            First first) {
  const PerJoint<Vector> origins = origins_of(skeleton);
  PerJoint<Motion> motions(skeleton.links.size(), Motion::identity(skeleton.space));
  for (const Joint joint : skeleton.downward) {
    Motion& motion = motions[joint];
    if (skeleton[joint].parent.valid()) motion = motions[skeleton[joint].parent];
    if (!has(turned, joint)) continue;
    const Motion own = turn_about(skeleton[joint], origins[joint]);
    motion = first == First::deepest ? motion * own : own * motion;
  }
  return motions;
}

PerJoint<Motion> motions_for(const Skeleton& skeleton, const SkinPoint& point, First first) {
  return motions_of(skeleton, turning(skeleton, point.weights), first);
}

Answers bind_answers(const Instance& instance) {
  const Skeleton& skeleton = instance.skeleton;
  Answers answers{.local = ByName<Matrix>(), .inverse = ByName<Matrix>()};
  for (const Link& link : skeleton.links) {
    if (!link.parent.valid()) continue;
    answers.local->push_back({link.name, Motion::translation(link.offset).matrix()});
    answers.inverse->push_back({link.name, Motion::translation(-link.offset).matrix()});
  }
  if (!instance.point) return answers;

  const PerJoint<Vector> origins = origins_of(skeleton);
  const SkinPoint& point = *instance.point;
  answers.coordinates = mapped(origins.indices(), [&](Joint joint) -> Named<Vector> {
    // An approximation minus itself is not exactly 0, and the given point should stay as it is.
    if (joint == point.frame) return {skeleton[joint].name, homogeneous(point.at)};
    return {skeleton[joint].name, homogeneous(point.at + (origins[point.frame] - origins[joint]))};
  });
  answers.bind = homogeneous(origins[point.frame] + point.at);
  return answers;
}

Answers pose_answers(const Instance& instance, const PerJoint<Motion>& motions) {
  const Motion motion = blend(motions, *instance.point);
  return {.matrix = motion.matrix(),
          .posed = homogeneous(motion(bind_place(instance.skeleton, *instance.point)))};
}

Answers solve(const Instance& instance) {
  const auto& [skeleton, point, root_is_placed] = instance;
  Answers answers = bind_answers(instance);
  if (root_is_placed) {
    warn(answers, "root-offset-ignored",
         "The offset of the root, {}, changes no answer, because all answers are in the root's own "
         "frame. To place the skeleton in a world, add a parent joint for the world.",
         name(skeleton[skeleton.root()].name));
  }
  if (!point) return answers;

  const Answers pose = pose_answers(instance, motions_for(skeleton, *point));
  answers.matrix = pose.matrix;
  answers.posed = pose.posed;
  if (any_of(point->weights, [](const Weight& weight) { return weight.share < 0; })) {
    warn(answers, "negative-weight",
         "A weight is negative, so its joint pushes the point the opposite way.");
  }
  return answers;
}

}  // namespace showwork::skeleton
