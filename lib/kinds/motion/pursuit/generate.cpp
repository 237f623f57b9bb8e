#include "kinds/motion/pursuit/kind.hpp"

namespace showwork::pursuit {
namespace {

enum class Winner { any, pursuer, evader };

constexpr auto winners = keywords<Winner>(
    {{"any", Winner::any}, {"pursuer", Winner::pursuer}, {"evader", Winner::evader}});

struct Options {
  Winner winner = Winner::any;
};

/// Three arms from one junction, each with so many bends. A corridor is 2 wide.
std::optional<Polygon> random_arms(Random& random, const std::vector<int>& bends) {
  Points ways{{-2, 0}, {2, 0}, {0, 2 * random.nonzero(1)}};
  std::vector<Segment> legs;
  std::vector<Polygon> corridors;
  for (std::size_t arm = 0; arm < ways.size(); ++arm) {
    Point& way = ways[arm];
    for (int i = 0; i <= bends[arm]; ++i) {
      const int size = way.y == 0 && i == 0 ? random.between(3, 6) : random.between(2, 4);
      const Point at = i == 0 ? Point() : legs.back().to;
      const Segment leg{at, at + size * way};
      // Two may touch only where one turns into the other, or both leave the junction.
      const auto clashes = [&](const Segment& old) {
        return at != old.to && at != old.from && Box::around(leg).grown(2).meets(Box::around(old));
      };
      if (any_of(legs, clashes)) return std::nullopt;
      legs.push_back(leg);
      corridors.push_back({rectangle_around(std::array{leg.from, leg.to}, 1)});
      way = random.nonzero(1) * Point{-way.y, way.x};
    }
  }
  const Polygon arms = unite(corridors).front();
  return translated(arms, -rectangle_around(arms.outer, 0).front());
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const Winner winner = options.winner;
  const bool wins = winner == Winner::any ? !random.one_in(4) : winner == Winner::pursuer;
  std::vector<int> bends{wins ? 1 : 2, wins ? random.between(1, 2) : 2, 2};
  random.shuffle(bends);
  // It keeps to these, so that the winner whose shapes are easier to draw is not favoured.
  for (int tries = 0; tries < 50; ++tries) {
    const std::optional<Polygon> domain = random_arms(random, bends);
    if (!domain || plan_pursuit(Room(domain->outer)).wins != wins) continue;
    return Draft{{{"domain", Record{{"vertices", list_of(domain->outer)}}}}};
  }
  return std::nullopt;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("winner", &Options::winner, winners,
           "Who wins. With `any`, the pursuer does three times in four.");
  return generator_of(k, draft, 100);
}

}  // namespace showwork::pursuit
