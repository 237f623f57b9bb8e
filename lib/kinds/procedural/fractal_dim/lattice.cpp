#include "kinds/procedural/fractal_dim/lattice.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>

namespace showwork::fractal_dim {
namespace {

/// On the triangular lattice, x counts half steps and y counts rows.
using Site = Vector2<int>;

Site step_towards(int heading, int headings) {
  constexpr std::array<Site, 4> square{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  constexpr std::array<Site, 6> triangular{{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}};
  return headings == 4 ? square.at(heading) : triangular.at(heading);
}

int fewest_steps(const Site& move, int headings) {
  const int across = std::abs(move.x);
  const int up = std::abs(move.y);
  return headings == 4 ? across + up : up + std::max(0, (across - up) / 2);
}

/// Empty if it strays. Every step is as likely as any other, so that no part of a curve is
/// straighter than the rest.
std::vector<int> random_steps(Random& random, const CurveSize& size) {
  const auto [headings, segments, span] = size;
  const Site end = span * step_towards(0, headings);
  const int sharpest = headings / 2 - 1;
  std::vector<int> steps;
  Site at{0, 0};
  for (int heading = 0, left = segments - 1; left >= 0; --left) {
    heading = (heading + headings + random.between(-sharpest, sharpest)) % headings;
    at = at + step_towards(heading, headings);
    if (at.x < 0 || at.x > end.x || fewest_steps(end - at, headings) > left) return {};
    steps.push_back(heading);
  }
  return steps;
}

int turns_between(const std::vector<int>& steps) {
  int turns = 0;
  for (std::size_t i = 1; i < steps.size(); ++i) turns += steps[i] == steps[i - 1] ? 0 : 1;
  return turns;
}

std::vector<Side> random_sides(Random& random, int segments) {
  const int fewest = (segments + 2) / 3;
  std::vector<Side> sides(segments, Side::right);
  std::fill_n(sides.begin(), random.between(fewest, segments - fewest), Side::left);
  random.shuffle(sides);
  return sides;
}

/// Leads a turtle along a curve, and notes where it has been.
class Trail {
 public:
  explicit Trail(const LatticeCurve& curve) : curve_(&curve) {}

  /// Walks that generation of one segment. False as soon as it comes to a point again.
  bool extend(int generation, int heading, bool backwards) {
    const int headings = curve_->size.headings;
    if (generation == 0) {
      at_ = at_ + step_towards(heading, headings);
      return visited_.insert(at_).second;
    }
    const std::size_t count = curve_->steps.size();
    for (std::size_t k = 0; k < count; ++k) {
      const std::size_t i = backwards ? count - 1 - k : k;
      const bool is_right = !curve_->sides.empty() && curve_->sides[i] == Side::right;
      if (!extend(generation - 1, (heading + curve_->steps[i]) % headings, is_right != backwards)) {
        return false;
      }
    }
    return true;
  }

 private:
  const LatticeCurve* curve_;
  Site at_{0, 0};
  std::set<Site> visited_{at_};
};

}  // namespace

bool is_possible(const CurveSize& size) {
  const int detour = size.segments - size.span;
  return detour > 0 && (size.headings == 6 || (detour % 2 == 0 && size.segments >= 6));
}

std::optional<LatticeCurve> random_curve(Random& random, const CurveSize& size, bool with_sides) {
  LatticeCurve curve{size, random_steps(random, size)};
  if (2 * turns_between(curve.steps) < size.segments) return std::nullopt;
  // Without an odd heading, every turn is a multiple of twice the angle.
  if (std::ranges::none_of(curve.steps, [](int heading) { return heading % 2 == 1; })) {
    return std::nullopt;
  }
  if (with_sides) curve.sides = random_sides(random, size.segments);
  for (const int generation : {1, 2, 3}) {
    if (!Trail(curve).extend(generation, 0, false)) return std::nullopt;
  }
  return curve;
}

Generator generator_of(const LatticeCurve& curve) {
  const int headings = curve.size.headings;
  const RealPoint unit =
      headings == 4 ? RealPoint{1, 1} : RealPoint{Rational(1, 2), sqrt(Number(3)) / 2};
  Generator generator{{RealPoint{0, 0}}, curve.sides};
  Site at{0, 0};
  for (const int heading : curve.steps) {
    at = at + step_towards(heading, headings);
    generator.points.push_back({at.x * unit.x, at.y * unit.y});
  }
  return generator;
}

}  // namespace showwork::fractal_dim
