#include "region/crossings.hpp"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <vector>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/strings.hpp"
#include "geometry/box_tree.hpp"

namespace showwork {
namespace {

constexpr std::size_t samples = 200;

std::size_t estimate_crossings(std::span<const Segment> all) {
  const BoxTree tree(all);
  Random random(0);
  std::size_t count = 0;
  for (std::size_t sample = 0; sample < samples; ++sample) {
    const Segment& segment = all[random.below(all.size())];
    count += std::ranges::count_if(tree.meeting(Box::around(segment)),
                                   [&](std::size_t i) { return cross_properly(segment, all[i]); });
  }
  return count * all.size() / (2 * samples);
}

void check_count(std::size_t count) {
  if (count <= limits::crossings) return;
  throw Error(
      fmt::format("the outlines to be combined cross one another more than about {} times, which "
                  "is the limit; use fewer or simpler shapes",
                  grouped(limits::crossings)));
}

class Overlay {
 public:
  Overlay(std::span<const Polygon> a, std::span<const Polygon> b) : first_of_b_(a.size()) {
    for (const auto polygons : {a, b}) {
      for (const Polygon& polygon : polygons) {
        std::ranges::move(sides(polygon), std::back_inserter(sides_));
        owners_.resize(sides_.size(), polygons_.size());
        polygons_.push_back(&polygon);
        boxes_.push_back(Box::around(polygon.outer));
      }
    }
  }

  /// Tries a few of the sides near each of a sample.
  void check() const {
    constexpr std::size_t tries = 8;
    const BoxTree tree(sides_);
    Random random(0);
    std::size_t count = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
      const std::size_t one = random.below(sides_.size());
      const std::vector<std::size_t> near = tree.meeting(Box::around(sides_[one]));
      for (std::size_t i = 0; i < tries; ++i) {
        if (builds_crossing(one, near[random.below(near.size())])) count += near.size();
      }
      check_count(count * sides_.size() / (2 * samples * tries));
    }
  }

 private:
  bool builds_crossing(std::size_t one, std::size_t other) const {
    const auto [low, high] = std::minmax(owners_[one], owners_[other]);
    if (low == high || !cross_properly(sides_[one], sides_[other])) return false;
    const Point point = sides_[one].at(*crossing_fraction(sides_[one], sides_[other]));
    const Box spot = Box::around(Segment{point, point});
    // The polygons of the step at which the two meet, which is the last that holds both.
    std::size_t begin = 0;
    std::size_t end = polygons_.size();
    for (std::size_t middle = first_of_b_; high < middle || middle <= low;
         middle = std::midpoint(begin, end)) {
      (high < middle ? end : begin) = middle;
    }
    for (std::size_t i = begin; i < end; ++i) {
      if (boxes_[i].meets(spot) && locate(*polygons_[i], point) == Containment::inside) {
        return false;
      }
    }
    return true;
  }

  std::size_t first_of_b_;
  std::vector<const Polygon*> polygons_;
  std::vector<Box> boxes_;
  std::vector<Segment> sides_;
  std::vector<std::size_t> owners_;  // For each side, the position of its polygon.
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

}  // namespace

void check_overlay(std::span<const Polygon> a, std::span<const Polygon> b) {
  std::size_t corners = 0;
  for (const auto polygons : {a, b}) {
    for (const Polygon& polygon : polygons) corners += corner_count(polygon);
  }
  if (corners * corners / 2 > limits::crossings) Overlay(a, b).check();
}

void check_convolution(const Polygon& a, const Polygon& b) {
  std::vector<Segment> all;
  add_convolution(all, directed_sides(a), b);
  add_convolution(all, directed_sides(b), a);
  check_count(estimate_crossings(all));
}

}  // namespace showwork
