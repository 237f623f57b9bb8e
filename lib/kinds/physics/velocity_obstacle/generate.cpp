
#include "kinds/physics/velocity_obstacle/kind.hpp"

namespace showwork::velocity_obstacle {
namespace {

struct Options {
  std::size_t others = 0;
  bool horizon = false;
};

/// Its distance, the sum of the radii and the tangent are all whole.
Walker random_other(Random& random, const Walker& agent, char letter) {
  const int scale = random.between(1, 2);
  Point gap = random.pick(std::array<Point, 4>{{{5, 0}, {5, 0}, {3, 4}, {4, 3}}});
  for (std::size_t turns = random.below(4); turns > 0; --turns) gap = {-gap.y, gap.x};
  const int reach = random.one_in(4) ? 4 : 3;
  return {{letter},
          agent.position + to_real(Rational(scale) * gap),
          scale * reach - agent.radius,
          to_real(random_point(random, -2, 2))};
}

bool are_clear(const Walker& a, const Walker& b) {
  return squared_length(a.position - b.position) > pow(a.radius + b.radius, 2);
}

bool is_easy(const Number& value) { return value.is_rational() && (100 * value).is_integer(); }

/// Whether each cone matters, and the best velocity is the only one and is easy to write.
bool is_fit(const Instance& instance) {
  const std::vector<Cone> cones = cones_of(instance);
  if (!cones.front().forbids({instance.agent.velocity})) return false;
  const auto [trials, best] = nearest_allowed(cones, instance.agent.velocity);
  if (best.size() != 1 || trials.size() > 2 * cones.size()) return false;
  const RealPoint velocity = best.front().velocity.value();
  const bool is_on_cap = best.front().edges.front().side == 0;
  return is_easy(velocity.x) && is_easy(velocity.y) && is_on_cap == instance.horizon.has_value() &&
         best.front().squared_change.value() >= Rational(1, 2) &&
         (cones.size() == 1 || std::ranges::count(trials, 1U, &Trial::forbidden_by) > 0);
}

/// Some are allowed and some are not, and all are clear of the marks that are there already.
std::optional<std::vector<RealPoint>> random_queries(Random& random, const Instance& instance) {
  const std::vector<Cone> cones = cones_of(instance);
  std::vector<RealPoint> marks{instance.agent.velocity, **solve(instance).best};
  std::size_t allowed = 0;
  while (marks.size() < 6) {
    const RealPoint query = instance.agent.velocity + to_real(random_point(random, -4, 4));
    const auto is_near = [&](const RealPoint& mark) { return squared_length(mark - query) < 4; };
    if (any_of(marks, is_near)) continue;
    marks.push_back(query);
    allowed += forbidder(cones, {query}) ? 0 : 1;
  }
  return allowed % 4 == 0 ? std::nullopt
                          : std::optional(std::vector(marks.begin() + 2, marks.end()));
}

Record keys_of(const Walker& walker) {
  return {{"position", walker.position}, {"radius", walker.radius}, {"velocity", walker.velocity}};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  Instance instance{{"", to_real(random_point(random, -3, 3)), random.between(1, 2),
                     to_real(random_point(random, -4, 4))}};
  Record others;
  for (char letter = 'b'; others.size() < options.others; ++letter) {
    const Walker other = random_other(random, instance.agent, letter);
    if (other.velocity == RealPoint() ||
        !all_of(instance.others, std::bind_front(are_clear, other))) {
      return std::nullopt;
    }
    instance.others.push_back(other);
    others.push_back({other.name, keys_of(other)});
  }
  if (options.horizon) instance.horizon = random.between(1, 2);
  if (instance.agent.velocity == RealPoint() || !is_fit(instance)) return std::nullopt;
  const auto queries = random_queries(random, instance);
  if (!queries) return std::nullopt;
  Record problem{{"agent", keys_of(instance.agent)}, {"others", others}};
  if (instance.horizon) problem.push_back({"horizon", *instance.horizon});
  problem.push_back({"queries", list_of(*queries)});
  return Draft{problem};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("others", &Options::others, "The number of other walkers.")
      .between(1, 3)
      .or_default("1");
  options.key("horizon", &Options::horizon, "Whether a horizon decides the best velocity.")
      .or_default("false");
  return generator_of(options, draft, 100'000);
}

}  // namespace showwork::velocity_obstacle
