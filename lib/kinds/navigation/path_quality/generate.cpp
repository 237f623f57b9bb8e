#include "kinds/navigation/path_quality/kind.hpp"

namespace showwork::path_quality {
namespace {

struct Options {
  bool terrain = true;
  bool obstacles = true;
};

/// Out from the start, across, and in to the goal, by steps of whole length. `side` is 1 or -1.
Points random_detour(Random& random, int width, int side) {
  const int height = random.pick(std::array{3, 4, 4, 6});
  const int slanted = height == 6 ? 8 : 7 - height;
  const auto run = [&] { return random.one_in(4) ? 0 : slanted; };
  return {{0, 0}, {run(), side * height}, {width - run(), side * height}, {width, 0}};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const int width = random.between(14, 20);
  const int side = random.nonzero(1);
  const Points near = random_detour(random, width, side);
  const Points far = random_detour(random, width, -side);
  // The middle path has a jog in it, so that it turns both ways.
  const int jog = random.between(3, 5);
  const int shift = side * random.between(1, 2);
  const Points middle{{0, 0}, {jog, 0}, {jog, shift}, {width - jog, shift}, {width, 0}};
  if (near[2].x - near[1].x < 4 || far[2].x - far[1].x < 4) return std::nullopt;
  if (side * (near[1].y - shift) < 2) return std::nullopt;
  Names names{"A", "B", "C"};
  random.shuffle(names);
  ByName<Points> paths{{names[0], middle}, {names[1], near}, {names[2], far}};
  std::ranges::sort(paths, {}, &Named<Points>::name);
  Draft result{{{"paths", to_value(paths)}}, {"inner-angles", "signed-turns"}};
  if (options.terrain) {
    Record patch =
        rectangle_keys({rectangle({jog + 1, shift + side}, {width - jog - 1, -2 * side})});
    patch.push_back({"cost", random.between(2, 5)});
    result.problem.push_back({"terrain", List{Value(patch)}});
  }
  if (!options.obstacles) return result;
  const Point& passed = random.one_in(2) ? near[1] : far[1];
  const Point corner = passed + Point{random.between(1, 2), passed.y.sign() * random.between(1, 3)};
  const Polygon block{rectangle(corner, corner + Point{2, 2 * passed.y.sign()})};
  result.problem.push_back({"obstacles", List{Value(rectangle_keys(block))}});
  result.exposes.emplace_back("corners-only");
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("terrain", &Options::terrain, "Whether there is terrain, and so a cost.");
  k.option("obstacles", &Options::obstacles, "Whether there is an obstacle, and so a clearance.");
  return generator_of(k, draft, 1'000);
}

}  // namespace showwork::path_quality
