#include <gmock/gmock.h>

#include "floors.hpp"
#include "kinds/navigation/window_offset/budget.hpp"
#include "kinds/navigation/window_offset/trial.hpp"
#include "support/solving.hpp"

namespace showwork::window_offset {
namespace {

using ::testing::HasSubstr;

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

std::string refusal_of_sample(const Floor& floor, const Number& radius = Rational(1, 2),
                              const std::string& prefix = "") {
  const Instance instance{floor.build(prefix), radius};
  return testing::error_of([&] { try_sample(instance, Obstacles(instance.mesh.dcel)); });
}

/// How many tests of `edge` against itself a budget allows.
std::size_t tests_allowed(const Segment& edge, const Number& radius) {
  Budget budget(radius);
  budget.begin(edge);
  std::size_t tests = 0;
  while (testing::error_of([&] { budget.spend_on_test(edge); }).empty()) ++tests;
  return tests;
}

TEST(Limits, AreForeseenWhereverTheCostlyEdgesStand) {
  // 200 million tests. The same slivers pass when there are few of them.
  for (const std::size_t count : {std::size_t{20'000}, std::size_t{200}}) {
    Floor floor = lattice(40, 40, {10, 0}, {0, 10});
    add_slivers(floor, count, {0, 500});
    EXPECT_EQ(refusal_of_sample(floor).find("10,000,000 tests") != std::string::npos, count > 200);
  }
}

TEST(Limits, CountLongNumbersAsSlower) {
  const Segment whole{{0, 0}, {3, 4}};
  const Rational hair = pow(Rational(10), -19);
  EXPECT_EQ(tests_allowed(whole, 1), 10'000'000 / 40);
  // 20 digits cost 1 + 20/2, and a radius of 22 characters 1 + 22/2.
  EXPECT_EQ(tests_allowed({{0, 0}, {3 + hair, 4}}, 1), 10'000'000 / 40 / 11);
  EXPECT_EQ(tests_allowed(whole, hair), 10'000'000 / 40 / 12);
}

TEST(Limits, ForeseeLongAnswers) {
  // Each of 10,000 edges has four offsets, a window and a clear stretch: 12 names of 1,000 bytes.
  const Floor corridor = lattice(5'000, 1, {10, 0}, {0, 10});
  EXPECT_EQ(refusal_of_sample(corridor), "");
  EXPECT_THAT(refusal_of_sample(corridor, Rational(1, 2), std::string(995, 'v')),
              HasSubstr("50,000,000 bytes"));
}

TEST(Limits, LeaveASmallMeshAlone) {
  Floor floor;
  add_slivers(floor, 30, {0, 0});
  EXPECT_EQ(refusal_of_sample(floor, 1 - pow(Rational(10), -900)), "");
}

}  // namespace
}  // namespace showwork::window_offset
