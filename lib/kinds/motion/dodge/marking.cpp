#include "kinds/motion/dodge/kind.hpp"

namespace showwork::dodge {
namespace {

/// `2 < t < 3, 1 < x < 4` or `[2, 3] x [1, 4]`. Without their letters, t comes first.
Reading read_rectangle(Reader& in) {
  if (in.peek().is_word() && in.peek(1).is_whole() && in.peek(2).is(":")) in.skip(3);  // `m3:`.
  const std::optional<List> sides = read_box(in, "tx");
  return sides ? Reading(Record{{"t", (*sides)[0]}, {"x", (*sides)[1]}}) : std::nullopt;
}

/// Compares line by line. Each of a missile's two intervals earns half of its share.
Judgement judge_in_order(const List& given, const List& right, const Standard& standard) {
  Judgement result{.credit = 0};
  for (std::size_t i = 0; i < std::min(given.size(), right.size()); ++i) {
    Judgement one = judge::fields()(given[i], right[i], standard.with(standard.shape.item()));
    result.credit += one.credit / std::max(given.size(), right.size());
    if (!one.fault || result.fault) continue;
    result.fault = std::move(one.fault);
    result.fault->place_within(compose("missile {}", i + 1));
    result.first_error = i + 1;
  }
  if (!result.fault && given.size() != right.size()) {
    result.fault = plain_fault("there should be one C-obstacle for each missile");
  }
  if (!result.fault) result.credit = 1;
  return result;
}

/// In the order of the missiles, or in any order if that earns more.
Judgement judge_obstacles(const Value& given, const Value& right, const Standard& standard) {
  Judgement in_order = judge_in_order(given.list(), right.list(), standard);
  if (in_order.is_right() || right.list().size() > most_by_hand) return in_order;
  Judgement any_order = judge::set("line")(given, right, standard);
  return any_order.credit > in_order.credit ? any_order : in_order;
}

/// Whether there is a rectangle near each right one, and they do not make standing still safe.
bool are_an_attempt(const Referee& truth, const Rectangles& theirs) {
  const Arena& arena = truth.arena();
  if (theirs.size() != arena.obstacles.size() || theirs.size() > most_by_hand) return false;
  const auto share_an_end = [](const Interval& given, const Interval& right) {
    return any_of(std::array{right.low, right.high}, [&](const Number& end) {
      return Precision().accepts(given.low, end) || Precision().accepts(given.high, end);
    });
  };
  const bool are_near = all_of(arena.obstacles, [&](const Rectangle& right) {
    return any_of(theirs, [&](const Rectangle& one) {
      return !one.is_empty() && (share_an_end(one.t, right.t) || share_an_end(one.x, right.x));
    });
  });
  const Path standing{{0, arena.start}};
  return are_near && (!truth.objection(standing, {}) ||
                      Referee(changed(arena, &Arena::obstacles, theirs)).objection(standing, {}));
}

Interval shifted(const Interval& interval, const Number& by) {
  return {interval.low + by, interval.high + by};
}

std::optional<Path> path_given(const Record& given) {
  const Value* path = find(given, &Answers::path);
  return path != nullptr ? value_as<std::optional<Path>>(*path) : std::nullopt;
}

/// What a student who believes in `path` answers to `part`.
std::vector<Value> winning_by(const Path& path, std::string_view part) {
  return {part == name_of(&Answers::winnable) ? Value(true) : to_value(path)};
}

/// The method that plays an easier game. It explains any path that is safe in that game.
Method playing(const Instance& easier) {
  const Lazy<Referee> referee([easier] { return Referee(arena_of(easier)); });
  const Lazy<std::optional<Path>> found([easier]() -> std::optional<Path> {
    try {
      return sweep(arena_of(easier)).path;
    } catch (const std::runtime_error&) {
      return std::nullopt;  // It is too long or too close to solve, although the real game is not.
    }
  });
  return [referee, found](std::string_view part, const Record& given) -> std::vector<Value> {
    if (part == name_of(&Answers::cobstacles) || !*found) return {};
    const std::optional<Path> own = path_given(given);
    if (own && referee->objection(*own, {})) return {};
    return winning_by(own.value_or(**found), part);
  };
}

/// The method of a student whose path has a move that takes no time.
std::vector<Value> jumping(std::string_view part, const Record& given) {
  if (part == name_of(&Answers::cobstacles)) return {};
  const Path own = path_given(given).value_or(Path());
  const auto is_jump = [](const Corner& a, const Corner& b) { return a.t == b.t && a.x != b.x; };
  return any_leg(own, is_jump) ? winning_by(own, part) : std::vector<Value>();
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const Lazy<Referee> referee([&instance] { return Referee(arena_of(instance)); });
  rubric.conventions = {"Touching is not a collision, and $x$ is the robot's left end."};

  Part& obstacles = rubric[&Answers::cobstacles];
  if (instance.missiles.empty()) obstacles.points = 0;
  obstacles.notation.read_item = read_rectangle;
  rubric[&Answers::path].notation.axes = {"t x"};
  obstacles.tidy = [](const Value& given) { return to_value(value_as<Rectangles>(given)); };
  obstacles.judge = judge_obstacles;
  rubric[&Answers::path].judge =
      judge::any_valid([referee](const Value& given, const Precision& precision) {
        return referee->objection(value_as<Path>(given), precision);
      });

  const auto is_attempt = [referee](const Rectangles& own, const auto&...) {
    return are_an_attempt(*referee, own);
  };
  const auto own_verdict = [referee](const Rectangles& own) {
    return sweep(changed(referee->arena(), &Arena::obstacles, own)).path.has_value();
  };
  // The student's path if it is safe among their own C-obstacles, and otherwise a path that is.
  const auto own_path = [referee](const Rectangles& own, const std::optional<Path>& path) {
    const Arena arena = changed(referee->arena(), &Arena::obstacles, own);
    return path && !Referee(arena).objection(*path, {}) ? path : sweep(arena).path;
  };
  follow(rubric, &Answers::winnable, from(&Answers::cobstacles), own_verdict, is_attempt);
  follow(rubric, &Answers::path, from(&Answers::cobstacles, &Answers::path), own_path, is_attempt);
  illustrate(instance, rubric);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto altering = [&instance](Callback<void(Rectangle&)> alter) {
    return [&instance, alter = std::move(alter)] {
      Answers answers{arena_of(instance).obstacles};
      std::ranges::for_each(*answers.cobstacles, alter);
      return answers;
    };
  };
  const Number& length = instance.robot_length;
  const Number& speed = instance.fall_speed;
  found.add("not-reflected",
            "The C-obstacles are on the wrong side. The robot extends to the right of $x$, "
            "so it is hit when $x$ is to the left of the missile.",
            altering([&](Rectangle& one) { one.x = shifted(one.x, length); }));
  found.add("centred", "These are the positions of the robot's middle, but $x$ is its left end.",
            altering([&](Rectangle& one) { one.x = shifted(one.x, length / 2); }));
  found.add("height-as-time",
            "Heights were used as times. Divide them by the speed of the missiles.",
            altering([&](Rectangle& one) { one.t = {one.t.low * speed, one.t.high * speed}; }));
  found.add("length-as-time",
            "The missile's length was used as the time that it needs to pass. Divide the length "
            "by the missile's speed.",
            altering([&](Rectangle& one) { one.t.high = one.t.low + instance.missile_length; }));
  found.add("upper-end",
            "The given point is the missile's lower end, which arrives first, not last.",
            altering([](Rectangle& one) { one.t = shifted(one.t, -one.t.size()); }));
  const auto cut = [room = instance.room()](Rectangle& one) {
    one.x = {std::clamp(one.x.low, room.low, room.high),
             std::clamp(one.x.high, room.low, room.high)};
  };
  found.add_slip("cut-to-range",
                 "The C-obstacles were cut to the range. Give the whole of each one.",
                 altering(cut));
  const Lazy<Referee> referee([&instance] { return Referee(arena_of(instance)); });
  const auto is_safe_if_swapped = [referee](const Value& path) {
    if (path.is_none()) return false;
    Path corners = value_as<Path>(path);
    for (Corner& corner : corners) std::swap(corner.t, corner.x);
    return !referee->objection(corners, {});
  };
  found.add("x-first", "The corners are written as $(x, t)$. The time must come first.",
            giving_own(&Answers::path, is_safe_if_swapped));
  found.add("moved-in-no-time", "However fast the robot is, $t$ increases while it moves.",
            jumping);
  if (instance.max_speed) {
    found.add("ignored-speed-limit",
              "This needs a faster robot. No part of the path may be steeper than the "
              "robot's maximum speed.",
              playing(changed(instance, &Instance::max_speed, std::nullopt)));
  }
  const Interval wider{instance.range.low, instance.range.high + length};
  found.add("right-end-outside",
            "This lets the robot's right end leave the range. Its left end must stop one "
            "robot length before the end of the range.",
            playing(changed(instance, &Instance::range, wider)));
}

}  // namespace showwork::dodge
