#include "math/region/crossings.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numeric>
#include <vector>

#include <fmt/core.h>

#include "core/base/error.hpp"
#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "math/geometry/box_tree.hpp"
#include "math/region/decomposition.hpp"

namespace showwork {
namespace {

/// One segment of a sample, and the number of segments that it stands for.
struct Sample {
  std::size_t position;
  double weight;
};

/// A few long segments may make most of the crossings. So the longest, the next two, the next four
/// and so on are each sampled by themselves.
std::vector<Sample> sample_by_length(std::span<const Segment> all, Random& random) {
  constexpr std::size_t in_all = 200;
  constexpr std::size_t fewest_of_a_class = 8;
  std::vector<std::pair<double, std::size_t>> ranked;
  for (const auto& [from, to] : all) {
    const double length = std::abs(to.x.to_double() - from.x.to_double()) +
                          std::abs(to.y.to_double() - from.y.to_double());
    ranked.emplace_back(-length, ranked.size());
  }
  std::ranges::sort(ranked);

  std::vector<Sample> samples;
  for (std::size_t first = 0; first < all.size(); first = 2 * first + 1) {
    const std::size_t size = std::min(first + 1, all.size() - first);
    const std::size_t taken =
        std::min(size, std::max(fewest_of_a_class, in_all * size / all.size()));
    for (std::size_t i = 0; i < taken; ++i) {
      samples.push_back({ranked[first + random.below(size)].second,
                         static_cast<double>(size) / static_cast<double>(taken)});
    }
  }
  return samples;
}

double estimate_crossings(std::span<const Segment> all) {
  const BoxTree tree(all);
  Random random(0);
  double count = 0;
  for (const Sample& sample : sample_by_length(all, random)) {
    const Segment& segment = all[sample.position];
    for (const std::size_t i : tree.meeting(Box::around(segment))) {
      if (cross_properly(segment, all[i])) count += sample.weight / 2;
    }
  }
  return count;
}

void check_count(double count) {
  if (count <= limits::crossings) return;
  throw Error(
      fmt::format("the outlines to be combined cross one another more than about {} times, which "
                  "is the limit; use fewer or simpler shapes",
                  grouped(limits::crossings)));
}

class Overlay {
 public:
  /// Those before `first_of_b` are united, and so are the rest, before the two meet.
  explicit Overlay(std::size_t first_of_b) : first_of_b_(first_of_b) {}

  /// A shape that is the union of `parts`, and whose boundary lies along `outline`.
  void add(std::span<const Segment> outline, std::span<const Polygon> parts) {
    sides_.insert(sides_.end(), outline.begin(), outline.end());
    owners_.resize(sides_.size(), first_parts_.size() - 1);
    for (const Polygon& part : parts) parts_.push_back({&part, Box::around(part.outer)});
    first_parts_.push_back(parts_.size());
  }

  /// Tries a few of the sides near each of a sample.
  void check() const {
    constexpr std::size_t tries = 8;
    const BoxTree tree(sides_);
    Random random(0);
    double count = 0;
    for (const auto [one, weight] : sample_by_length(sides_, random)) {
      const std::vector<std::size_t> near = tree.meeting(Box::around(sides_[one]));
      const double share = weight * static_cast<double>(near.size()) / (2 * tries);
      for (std::size_t i = 0; i < tries; ++i) {
        if (builds_crossing(one, near[random.below(near.size())])) count += share;
      }
      check_count(count);
    }
  }

 private:
  struct Part {
    const Polygon* polygon;
    Box box;
  };

  bool builds_crossing(std::size_t one, std::size_t other) const {
    const auto [low, high] = std::minmax(owners_[one], owners_[other]);
    if (low == high || !cross_properly(sides_[one], sides_[other])) return false;
    const Point point = sides_[one].at(*crossing_fraction(sides_[one], sides_[other]));
    const Box spot = Box::around(Segment{point, point});
    // The shapes of the step at which the two meet, which is the last that holds both.
    std::size_t begin = 0;
    std::size_t end = first_parts_.size() - 1;
    for (std::size_t middle = first_of_b_; high < middle || middle <= low;
         middle = std::midpoint(begin, end)) {
      (high < middle ? end : begin) = middle;
    }
    const auto buries = [&](const Part& part) {
      return part.box.meets(spot) && locate(*part.polygon, point) == Containment::inside;
    };
    return std::none_of(parts_.data() + first_parts_[begin], parts_.data() + first_parts_[end],
                        buries);
  }

  std::size_t first_of_b_;
  std::vector<Part> parts_;
  std::vector<std::size_t> first_parts_{0};  // For each shape, and one past the last.
  std::vector<Segment> sides_;
  std::vector<std::size_t> owners_;  // For each side, the position of its shape.
};

/// Adds each of `edges`, moved to each convex corner of `polygon` that turns through its direction.
void add_convolution(std::vector<Segment>& all, std::span<const Segment> edges,
                     const Polygon& polygon) {
  const auto add_ring = [&](const Ring& ring) {
    for (std::size_t i = 0; i < ring.size(); ++i) {
      const auto [corner, next] = side(ring, (i + 1) % ring.size());
      const Point in = corner - ring[i];
      const Point out = next - corner;
      if (cross(in, out) <= 0) continue;
      for (const auto& [from, to] : edges) {
        if (cross(in, to - from) < 0 || cross(to - from, out) <= 0) continue;
        all.push_back({from + corner, to + corner});
      }
    }
  };
  add_ring(polygon.outer);
  for (const Ring& hole : polygon.holes) add_ring({hole.rbegin(), hole.rend()});
}

/// With the interior on their left.
std::vector<Segment> directed_sides(Polygon polygon) {
  std::ranges::for_each(polygon.holes, std::ranges::reverse);
  return sides(polygon);
}

std::vector<Segment> convolution(const Polygon& a, const Polygon& b) {
  std::vector<Segment> all;
  add_convolution(all, directed_sides(a), b);
  add_convolution(all, directed_sides(b), a);
  return all;
}

bool could_pass_limit(std::size_t sides) { return sides * sides / 2 > limits::crossings; }

}  // namespace

void check_overlay(std::span<const Polygon> a, std::span<const Polygon> b) {
  std::size_t corners = 0;
  for (const auto polygons : {a, b}) {
    for (const Polygon& polygon : polygons) corners += corner_count(polygon);
  }
  if (!could_pass_limit(corners)) return;
  Overlay overlay(a.size());
  for (const auto polygons : {a, b}) {
    for (const Polygon& polygon : polygons) overlay.add(sides(polygon), {&polygon, 1});
  }
  overlay.check();
}

void check_convolution(const Polygon& a, const Polygon& b) {
  check_count(estimate_crossings(convolution(a, b)));
}

void check_overlay_of_sums(std::span<const Polygon> shapes, const Polygon& addend) {
  if (shapes.size() < 2) return;
  std::vector<std::vector<Segment>> outlines;
  std::size_t segments = 0;
  for (const Polygon& shape : shapes) {
    segments += outlines.emplace_back(convolution(shape, addend)).size();
  }
  if (!could_pass_limit(segments)) return;
  Overlay overlay(shapes.size());
  std::vector<std::vector<Polygon>> parts(shapes.size());
  for (std::size_t i = 0; i < shapes.size(); ++i) {
    parts[i] = sums_of_pieces(shapes[i], addend);
    overlay.add(outlines[i], parts[i]);
  }
  overlay.check();
}

}  // namespace showwork
