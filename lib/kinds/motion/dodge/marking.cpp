#include "kinds/motion/dodge/kind.hpp"

namespace showwork::dodge {
namespace {

Text written_corner(const Corner& corner) {
  return compose("({}, {})", as_written(corner.t), as_written(corner.x));
}

/// When the leg, which goes forward, first enters the rectangle.
std::optional<Number> entry_time(const Corner& from, const Corner& to, const Rectangle& obstacle) {
  const Number begin = std::max(from.t, obstacle.t.low);
  const Number end = std::min(to.t, obstacle.t.high);
  if (begin >= end) return std::nullopt;
  const Number velocity = (to.x - from.x) / (to.t - from.t);
  const Number first = from.x + velocity * (begin - from.t);
  const Number last = from.x + velocity * (end - from.t);
  const auto& [low, high] = obstacle.x;
  if (std::max(first, last) <= low || std::min(first, last) >= high) return std::nullopt;
  return obstacle.x.holds(first) ? begin
                                 : begin + (std::clamp(first, low, high) - first) / velocity;
}

/// What `written` may mean: a landmark beside it, itself, or if it has the decimals of a
/// rounded number, the furthest values that round to it.
std::vector<Number> meanings(const Number& written, const std::vector<Number>& landmarks,
                             const Precision& precision) {
  const auto above = std::ranges::lower_bound(landmarks, written);
  std::vector<Number> found(above - (above == landmarks.begin() ? 0 : 1),
                            above + (above == landmarks.end() ? 0 : 1));
  std::erase(found, written);
  found.push_back(written);
  constexpr int most_places = 12;
  for (int places = 1; places <= most_places && written.is_rational(); ++places) {
    const Rational unit = pow(Rational(10), -places);
    if (!(written.rational() / unit).is_integer()) continue;
    if (places > 1) append(found, {written - unit / 2, written + unit / 2});
    break;
  }
  return filtered(found, [&](const Number& meant) { return precision.accepts(written, meant); });
}

/// The corners at full speed from one of `anchors`, or to it, that `written` may mean. Each
/// keeps one coordinate of one of its `readings`.
Path at_full_speed(const Path& anchors, const Number& speed, const Corner& written,
                   const Path& readings, const Precision& precision) {
  Path found;
  const auto consider = [&](const Corner& corner) {
    const bool fits =
        precision.accepts(written.t, corner.t) && precision.accepts(written.x, corner.x);
    if (fits && !has(found, corner)) found.push_back(corner);
  };
  for (const Corner& anchor : anchors) {
    const Number velocity = (written.x < anchor.x) == (written.t < anchor.t) ? speed : -speed;
    for (const auto& [t, x] : readings) {
      consider({t, anchor.x + velocity * (t - anchor.t)});
      consider({anchor.t + (x - anchor.x) / velocity, x});
    }
  }
  return found;
}

/// Says whether a student's path is safe. It may leave out the start, and after its last corner
/// the robot stands still.
class Referee {
 public:
  explicit Referee(Arena arena)
      : arena_(std::move(arena)),
        threats_(arena_.threats()),
        places_{arena_.room.low, arena_.room.high, arena_.start} {
    for (const std::size_t i : threats_) {
      const auto& [t, x] = arena_.obstacles[i];
      clear_after_.push_back(clear_after_.empty() ? t.high : std::max(clear_after_.back(), t.high));
      append(times_, {t.low, t.high});
      append(places_, {x.low, x.high});
    }
    std::ranges::sort(times_);
    std::ranges::sort(places_);
  }

  const Arena& arena() const { return arena_; }

  /// The first thing wrong with it, unless it is a safe path or a rounding of one.
  std::optional<Fault> objection(Path path, const Precision& precision) const try {
    if (path.empty()) return plain_fault("the path has no corners");
    const Corner start{0, arena_.start};
    if (path.front().t > 0) path.insert(path.begin(), start);
    if (path.front().t != 0 || !precision.accepts(path.front().x, start.x)) {
      return plain_fault(compose("the path must begin at $(t, x) = {}$", written_corner(start)));
    }
    // No rounding excuses a move that takes no time.
    const auto stalls = [](const Corner& a, const Corner& b) { return a.t >= b.t && a != b; };
    const bool may_be_rounded = !any_leg(path, stalls) && path.size() <= most_by_hand;
    path.front() = start;
    const auto is_barred = [&](const Corner& from, const Corner& to) { return !allows(from, to); };
    const auto barred = std::ranges::adjacent_find(path, is_barred);
    const Corner end = end_of_wait(path.back());
    if (barred == path.end() && allows(path.back(), end)) return std::nullopt;
    if (may_be_rounded && is_rounded_safe_path(path, precision)) return std::nullopt;
    if (barred != path.end()) return fault_of(barred[0], barred[1]);
    const Text wait = "the robot stays where the path ends, and ";
    return Fault{.correction = wait + fault_of(path.back(), end).correction,
                 .hint = wait + "is hit there"};
  } catch (const Error&) {
    return plain_fault("the numbers in the path are too large or too close together to check");
  }

 private:
  using Hit = std::pair<Number, std::size_t>;  // The time, and the missile.

  std::optional<Hit> first_hit(const Corner& from, const Corner& to) const {
    std::optional<Hit> first;
    const auto past = std::ranges::upper_bound(clear_after_, from.t) - clear_after_.begin();
    for (const std::size_t i : std::span(threats_).subspan(past)) {
      if (arena_.obstacles[i].t.low >= to.t) break;
      spend(30);
      const std::optional<Number> time = entry_time(from, to, arena_.obstacles[i]);
      if (time && (!first || *time < first->first)) first = {*time, i};
    }
    return first;
  }

  /// Whether a leg goes forward, within the room and the speed limit, and is not hit.
  bool allows(const Corner& from, const Corner& to) const {
    if (from == to) return true;
    const bool too_fast =
        arena_.max_speed && abs(to.x - from.x) > *arena_.max_speed * (to.t - from.t);
    return from.t < to.t && !too_fast && arena_.room.holds(to.x) && !first_hit(from, to);
  }

  Corner end_of_wait(const Corner& last) const {
    return {clear_after_.empty() ? last.t : std::max(last.t, clear_after_.back()), last.x};
  }

  /// For a leg that is not allowed.
  Fault fault_of(const Corner& from, const Corner& to) const {
    const Text leg = compose("from {} to {}, ", written_corner(from), written_corner(to));
    if (to.t < from.t) return plain_fault(leg + "the path goes back in time");
    if (to.t == from.t)
      return plain_fault(leg + "the robot moves in no time, which no speed allows");
    if (!arena_.room.holds(to.x)) {
      const Text corner = written_corner(to);
      return plain_fault(compose("at {}, the robot is not completely within the range", corner));
    }
    const Number speed = abs(to.x - from.x) / (to.t - from.t);
    if (arena_.max_speed && speed > *arena_.max_speed) {
      return plain_fault(leg + "the robot's speed is " + as_written(speed) +
                         ", which is above the limit");
    }
    Fault fault = plain_fault(leg + "the robot is hit");
    if (const auto hit = first_hit(from, to)) {
      const auto& [time, missile] = *hit;
      fault.correction +=
          compose(" by missile {}, just after $t = {}$", missile + 1, as_written(time));
    }
    return fault;
  }

  Path readings(const Corner& written, const Precision& precision) const {
    Path found;
    const std::vector<Number> places = meanings(written.x, places_, precision);
    for (const Number& t : meanings(written.t, times_, precision)) {
      for (const Number& x : places) found.push_back({t, x});
    }
    return found;
  }

  /// Keeps, corner by corner, the readings that the robot can safely get to.
  bool is_rounded_safe_path(const Path& path, const Precision& precision) const {
    constexpr std::size_t most_kept = 40;  // Otherwise they would multiply at each corner.
    Path reached{path.front()};
    for (std::size_t i = 1; i < path.size() && !reached.empty(); ++i) {
      Path candidates = readings(path[i], precision);
      if (arena_.max_speed.value_or(0) > 0) {
        Path anchors = reached;
        if (i + 1 < path.size()) append(anchors, readings(path[i + 1], precision));
        append(candidates,
               at_full_speed(anchors, *arena_.max_speed, path[i], candidates, precision));
      }
      Path kept;
      for (const Corner& to : candidates) {
        const auto leads_here = [&](const Corner& from) { return allows(from, to); };
        if (kept.size() < most_kept && any_of(reached, leads_here)) kept.push_back(to);
      }
      reached = std::move(kept);
    }
    return any_of(reached, [&](const Corner& last) { return allows(last, end_of_wait(last)); });
  }

  Arena arena_;
  std::vector<std::size_t> threats_;
  /// For each of `threats_`, the latest time that it or an earlier one ends.
  std::vector<Number> clear_after_;
  // The values that a rounded number most likely means, in ascending order.
  std::vector<Number> times_;
  std::vector<Number> places_;
};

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

bool shares_a_side(const Rectangle& a, const Rectangle& b) {
  const auto meet = [](const Interval& given, const Interval& right) {
    return any_of(std::array{right.low, right.high}, [&](const Number& end) {
      return Precision().accepts(given.low, end) || Precision().accepts(given.high, end);
    });
  };
  return meet(a.t, b.t) || meet(a.x, b.x);
}

/// Whether there is a rectangle near each right one, and they do not make standing still safe.
bool are_an_attempt(const Referee& truth, const Rectangles& theirs) {
  const Arena& arena = truth.arena();
  if (theirs.size() != arena.obstacles.size() || theirs.size() > most_by_hand) return false;
  const bool are_near = all_of(arena.obstacles, [&](const Rectangle& right) {
    return any_of(theirs, [&](auto& one) { return !one.is_empty() && shares_a_side(one, right); });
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

/// The student's own path, if it is safe once its coordinates are swapped.
Method with_time_last(const Instance& instance) {
  const Lazy<Referee> referee([&instance] { return Referee(arena_of(instance)); });
  return giving_own(&Answers::path, [referee](const Value& path) {
    if (path.is_none()) return false;
    Path corners = value_as<Path>(path);
    for (Corner& corner : corners) std::swap(corner.t, corner.x);
    return !referee->objection(corners, {});
  });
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
  const auto altering = [&instance](std::function<void(Rectangle&)> alter) {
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
  found.add("x-first", "The corners are written as $(x, t)$. The time must come first.",
            with_time_last(instance));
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
