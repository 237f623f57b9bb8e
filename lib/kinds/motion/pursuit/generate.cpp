
#include "kinds/motion/pursuit/kind.hpp"
#include "math/region/region.hpp"

namespace showwork::pursuit {
namespace {

enum class Winner { any, pursuer, evader };

constexpr Keywords<Winner, 3> winners{
    {{{"any", Winner::any}, {"pursuer", Winner::pursuer}, {"evader", Winner::evader}}}};

struct Options {
  Winner winner = Winner::any;
};

using Square = Vector2<int>;

/// A straight corridor, one square wide.
struct Leg {
  Square from;
  Square to;

  Square low() const { return {std::min(from.x, to.x), std::min(from.y, to.y)}; }
  Square high() const { return {std::max(from.x, to.x) + 1, std::max(from.y, to.y) + 1}; }
  /// Whether they touch, other than where one turns into the other or both leave the junction.
  bool clashes_with(const Leg& other) const {
    return from != other.to && from != other.from && low().x <= other.high().x &&
           other.low().x <= high().x && low().y <= other.high().y && other.low().y <= high().y;
  }
};

/// Three arms from one junction, each with so many bends.
std::optional<Polygon> random_arms(Random& random, const std::vector<int>& bends) {
  const std::array<Square, 3> ways{{{-1, 0}, {1, 0}, {0, random.nonzero(1)}}};
  std::vector<Leg> legs;
  for (std::size_t arm = 0; arm < ways.size(); ++arm) {
    Square at{0, 0};
    Square way = ways[arm];
    for (int i = 0; i <= bends[arm]; ++i) {
      const int size = way.y == 0 && i == 0 ? random.between(3, 6) : random.between(2, 4);
      const Leg leg{at, at + size * way};
      if (any_of(legs, [&](const Leg& old) { return leg.clashes_with(old); })) {
        return std::nullopt;
      }
      at = legs.emplace_back(leg).to;
      way = random.nonzero(1) * Square{-way.y, way.x};
    }
  }
  Square origin{0, 0};
  for (const Leg& leg : legs) {
    origin = {std::min(origin.x, leg.low().x), std::min(origin.y, leg.low().y)};
  }
  // A square is 2 wide, so that the middle of a corridor has whole coordinates.
  const auto place = [&](const Square& corner) {
    return Point{2 * (corner.x - origin.x), 2 * (corner.y - origin.y)};
  };
  std::vector<Polygon> corridors;
  corridors.reserve(legs.size());
  for (const Leg& leg : legs) corridors.push_back({rectangle(place(leg.low()), place(leg.high()))});
  return unite(corridors).front();
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const bool wins =
      options.winner == Winner::any ? !random.one_in(4) : options.winner == Winner::pursuer;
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
  KeysOf<Options> options;
  options
      .key("winner", &Options::winner, winners,
           "Who wins. With `any`, the pursuer does three times in four.")
      .or_default(R"("any")");
  return generator_of(options, draft, 100);
}

}  // namespace showwork::pursuit
