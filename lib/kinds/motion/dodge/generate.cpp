#include "kinds/motion/dodge/kind.hpp"

namespace showwork::dodge {
namespace {

struct Options {
  int missiles = 4;
  bool limited = true;
  bool winnable = true;

  /// A robot of any speed can be stopped only by C-obstacles that form a wall.
  bool needs_a_wall() const { return !limited && !winnable; }
  /// Three C-obstacles can block the narrower range.
  int width() const { return needs_a_wall() ? 8 : 9; }
};

// Each C-obstacle is 1 long and 3 high, on whole coordinates.
constexpr int robot_length = 3;
constexpr int missile_length = 2;
constexpr int fall_speed = 2;

std::optional<Instance> random_game(const Options& options, Random& random) {
  const int width = options.width();
  const int start = random.between(0, width - robot_length);
  Instance instance{{0, width}, {}, robot_length, missile_length, fall_speed, start};
  if (options.limited) instance.max_speed = random.between(1, 2);
  for (int i = 0; i < options.missiles; ++i) {
    const int x = random.between(1, width - 1);
    const int y = fall_speed * random.between(1, options.missiles + 3);
    const auto is_in_the_way = [&](const RealPoint& other) {
      if (other.x == x) return abs(other.y - y) <= missile_length;
      return other.y == y && abs(other.x - x) < (options.needs_a_wall() ? 2 : robot_length);
    };
    if (any_of(instance.missiles, is_in_the_way)) return std::nullopt;
    instance.missiles.push_back({x, y});
  }
  std::ranges::stable_sort(instance.missiles, {}, &RealPoint::y);
  return instance;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::optional<Instance> instance = random_game(options, random);
  if (!instance) return std::nullopt;
  const Sweep found = sweep(arena_of(*instance));
  if (found.path.has_value() != options.winnable) return std::nullopt;
  const auto moves = [&](auto way) {
    return any_leg(*found.path, [&](const Corner& a, const Corner& b) { return way(b.x, a.x); });
  };
  // A won game needs moves both ways. A lost one is lost at the last missile, so each is needed.
  const bool is_full =
      found.path ? moves(std::less()) && moves(std::greater())
                 : found.stages.back().time.low * fall_speed == instance->missiles.back().y;
  if (!is_full) return std::nullopt;

  Draft result{{{"range", List{0, options.width()}},
                {"missiles", list_of(instance->missiles)},
                {"robot_length", robot_length},
                {"missile_length", missile_length},
                {"fall_speed", fall_speed},
                {"start", instance->start}},
               {"not-reflected", "height-as-time", "length-as-time"}};
  if (!options.limited) return result;
  result.problem.push_back({"max_speed", *instance->max_speed});
  result.exposes.emplace_back("ignored-speed-limit");
  // The path of a faster robot avoids every missile, so it is right unless it is too fast.
  const auto is_slow = [speed = *instance->max_speed](const Value& path, const Value& /*right*/) {
    return !any_leg(value_as<Path>(path), [&](const Corner& a, const Corner& b) {
      return abs(b.x - a.x) > speed * (b.t - a.t);
    });
  };
  result.comparisons = {{&Answers::path, is_slow}};
  return result;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("missiles", &Options::missiles, {3, 8}, "The number of missiles.");
  k.option("limited", &Options::limited, "Whether the robot has a maximum speed.");
  k.option("winnable", &Options::winnable, "Whether the game can be won.");
  return generator_of(k, draft, 100'000);
}

}  // namespace showwork::dodge
