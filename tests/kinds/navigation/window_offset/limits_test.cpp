#include <gtest/gtest.h>

#include "core/base/work.hpp"
#include "floors.hpp"
#include "kinds/navigation/window_offset/kind.hpp"

namespace showwork::window_offset {
namespace {

/// Adds a fan of triangles, each of which passes close by most pieces of a finely divided wall. It
/// needs about count²/2 tests at radius 1/2.
void add_slivers(Floor& floor, std::size_t count, const Point& origin) {
  const std::size_t hub = floor.points.size();
  const std::size_t lid = hub + count + 2;
  floor.points.push_back(origin + Point{-10, 1});
  for (std::size_t i = 0; i <= count; ++i) {
    floor.points.push_back(origin + Point{10 * i, 0});
    floor.triangles.push_back({hub + 1 + i, hub + 2 + i, hub});
  }
  floor.points.push_back(origin + Point{10 * count + 10, 1});
  floor.points.push_back(origin + Point{0, 50});
  floor.triangles.push_back({hub, lid, lid + 1});
}

bool is_solved_within(std::size_t steps, const Floor& floor, const Number& radius = Rational(1, 2),
                      const std::string& prefix = "") {
  const Instance instance{floor.build(prefix), radius};
  try {
    const WorkMeter meter(steps);
    solve(instance);
    return true;
  } catch (const TooMuchWork&) {
    return false;
  }
}

TEST(Limits, CountTestsAgainstWalls) {
  // Both have about 400 inner edges, but the slivers need about 80,000 tests.
  Floor slivers;
  add_slivers(slivers, 400, {0, 0});
  EXPECT_FALSE(is_solved_within(3'000'000, slivers));
  EXPECT_TRUE(is_solved_within(3'000'000, lattice(200, 1, {10, 0}, {0, 10})));
}

TEST(Limits, CountLongNumbers) {
  const Floor corridor = lattice(50, 1, {10, 0}, {0, 10});
  EXPECT_TRUE(is_solved_within(1'000'000, corridor));
  EXPECT_FALSE(is_solved_within(1'000'000, corridor, 1 - pow(Rational(10), -900)));
}

TEST(Limits, CountLongNames) {
  // Each of 99 edges has two rows of offsets, a window and a clear stretch: 12 names of 1,000
  // bytes.
  EXPECT_FALSE(is_solved_within(1'000'000, lattice(50, 1, {10, 0}, {0, 10}), Rational(1, 2),
                                std::string(995, 'v')));
}

TEST(Limits, LeaveASmallMeshAlone) {
  Floor floor;
  add_slivers(floor, 30, {0, 0});
  EXPECT_TRUE(is_solved_within(limits::work_steps, floor, 1 - pow(Rational(10), -900)));
}

}  // namespace
}  // namespace showwork::window_offset
