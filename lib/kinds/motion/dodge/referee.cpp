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

}  // namespace

Referee::Referee(Arena arena)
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

std::optional<Referee::Hit> Referee::first_hit(const Corner& from, const Corner& to) const {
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

bool Referee::allows(const Corner& from, const Corner& to) const {
  if (from == to) return true;
  const bool too_fast =
      arena_.max_speed && abs(to.x - from.x) > *arena_.max_speed * (to.t - from.t);
  return from.t < to.t && !too_fast && arena_.room.holds(to.x) && !first_hit(from, to);
}

Corner Referee::end_of_wait(const Corner& last) const {
  return {clear_after_.empty() ? last.t : std::max(last.t, clear_after_.back()), last.x};
}

Fault Referee::fault_of(const Corner& from, const Corner& to) const {
  const Text leg = compose("from {} to {}, ", written_corner(from), written_corner(to));
  if (to.t < from.t) return plain_fault(leg + "the path goes back in time");
  if (to.t == from.t) return plain_fault(leg + "the robot moves in no time, which no speed allows");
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

Path Referee::readings(const Corner& written, const Precision& precision) const {
  Path found;
  const std::vector<Number> places = meanings(written.x, places_, precision);
  for (const Number& t : meanings(written.t, times_, precision)) {
    for (const Number& x : places) found.push_back({t, x});
  }
  return found;
}

/// Keeps, corner by corner, the readings that the robot can safely get to.
bool Referee::is_rounded_safe_path(const Path& path, const Precision& precision) const {
  constexpr std::size_t most_kept = 40;  // Otherwise they would multiply at each corner.
  Path reached{path.front()};
  for (std::size_t i = 1; i < path.size() && !reached.empty(); ++i) {
    Path candidates = readings(path[i], precision);
    if (arena_.max_speed.value_or(0) > 0) {
      Path anchors = reached;
      if (i + 1 < path.size()) append(anchors, readings(path[i + 1], precision));
      append(candidates, at_full_speed(anchors, *arena_.max_speed, path[i], candidates, precision));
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

std::optional<Fault> Referee::objection(Path path, const Precision& precision) const try {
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

}  // namespace showwork::dodge
