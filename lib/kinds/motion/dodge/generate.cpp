#include <algorithm>

#include "kinds/motion/dodge/kind.hpp"

namespace showwork::dodge {
namespace {

struct OptionKeys : KeySet {
  Key missiles =
      defaulted("missiles", type::integer().at_least(3).at_most(8), "4", "How many missiles.");
  Key limited =
      defaulted("limited", type::truth(), "true", "Whether the robot has a greatest speed.");
  Key winnable = defaulted("winnable", type::truth(), "true", "Whether the game can be won.");
};

struct Options {
  int missiles;
  bool limited;
  bool winnable;

  /// A robot of any speed can be stopped only by C-obstacles that close ranks.
  bool needs_a_wall() const { return !limited && !winnable; }
  /// Three C-obstacles can wall off the narrower range.
  int width() const { return needs_a_wall() ? 8 : 9; }
};

// Each C-obstacle is 1 long and 3 high, on whole coordinates.
constexpr int robot_length = 3;
constexpr int missile_length = 2;
constexpr int fall_speed = 2;

std::optional<Game> random_game(const Options& options, Random& random) {
  const int width = options.width();
  Game game{{0, width},     {},         robot_length,
            missile_length, fall_speed, random.between(0, width - robot_length)};
  if (options.limited) game.max_speed = random.between(1, 2);
  for (int i = 0; i < options.missiles; ++i) {
    const int x = random.between(1, width - 1);
    const int y = fall_speed * random.between(1, options.missiles + 3);
    const auto is_in_the_way = [&](const RealPoint& other) {
      if (other.x == x) return abs(other.y - y) <= missile_length;
      return other.y == y && abs(other.x - x) < (options.needs_a_wall() ? 2 : robot_length);
    };
    if (std::ranges::any_of(game.missiles, is_in_the_way)) return std::nullopt;
    game.missiles.push_back({x, y});
  }
  std::ranges::stable_sort(game.missiles, {}, &RealPoint::y);
  return game;
}

/// Whether it moves twice or more, and each way.
bool weaves(const Path& path) {
  const auto left = [](const Corner& a, const Corner& b) { return b.x < a.x; };
  const auto right = [](const Corner& a, const Corner& b) { return b.x > a.x; };
  return std::ranges::adjacent_find(path, left) != path.end() &&
         std::ranges::adjacent_find(path, right) != path.end();
}

std::optional<Draft> draft(const Options& options, Random& random) {
  const std::optional<Game> game = random_game(options, random);
  if (!game) return std::nullopt;
  const Sweep found = sweep(arena_of(*game));
  if (found.path.has_value() != options.winnable) return std::nullopt;
  // A lost game is lost at the last missile, so that each one is needed.
  const bool is_full = found.path
                           ? weaves(*found.path)
                           : found.stages.back().time.low * fall_speed == game->missiles.back().y;
  if (!is_full) return std::nullopt;

  Draft result{{{"range", List{0, options.width()}},
                {"missiles", list_of(game->missiles)},
                {"robot_length", robot_length},
                {"missile_length", missile_length},
                {"fall_speed", fall_speed},
                {"start", game->start}},
               {"not-reflected", "height-as-time", "length-as-time"}};
  if (options.limited) {
    result.problem.push_back({"max_speed", *game->max_speed});
    result.exposes.emplace_back("ignored-speed-limit");
  }
  return result;
}

Drafter drafter(Node given) {
  const auto& keys = declared<OptionKeys>();
  const Options options{static_cast<int>(given[keys.missiles].integer()),
                        given[keys.limited].truth(), given[keys.winnable].truth()};
  return [options](Random& random) { return draft(options, random); };
}

}  // namespace

LegacyGenerator generator() {
  return {.options = []() -> const KeySet& { return declared<OptionKeys>(); },
          .drafter = drafter,
          .attempts = 100'000};
}

}  // namespace showwork::dodge
