#include "kinds/collisions/impact_time/kind.hpp"
#include "output/solution/abridging.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::impact_time {
namespace {

void narrate_gap(const ByVectors& motion, const Approach& approach, Steps& steps) {
  const Vector& n = motion.normal;
  const Vector offset = motion.center - motion.point;
  steps.say(
      "The gap $x$ is the centre's distance from the plane, less the radius. The normal must be "
      "divided by its length.");
  steps.formula("‖n‖ = {} {}", square_root(sum_of_squares(n)), equals(length(n)));
  steps.formula("n·(c − p) = {} = {}", dot_product(n, offset), dot(n, offset));
  steps.formula("x = {} − r = {} − {} {}", fraction("|n·(c − p)|", "‖n‖"),
                fraction(approach.height, length(n)), factor(motion.radius),
                equals(approach.gap()));
}

void narrate_closing(const ByVectors& motion, const Approach& approach, Steps& steps) {
  const Vector& n = motion.normal;
  const bool is_behind = dot(n, motion.center - motion.point) < 0;
  steps.say(
      "The ball is on the side that $n$ points {}. So the gap closes at the speed $w$ that it has "
      "{} $n$; its motion along the plane makes no difference.",
      is_behind ? "away from" : "to", is_behind ? "along" : "against");
  steps.formula("n·v = {} = {}", dot_product(n, motion.velocity), dot(n, motion.velocity));
  steps.formula("w = {} = {} {}", fraction(is_behind ? "n·v" : "−n·v", "‖n‖"),
                fraction(approach.rate, length(n)), equals(approach.closing_speed()));
}

void narrate_closing(const ByAngle& motion, const Approach& approach, Steps& steps) {
  steps.say(
      "The gap closes at the speed $w$ that the ball has straight towards the plane; its motion "
      "along the plane makes no difference.");
  if (motion.radius) steps.say("Nor does the radius, as the gap is measured from the surface.");
  steps.formula("w = v sin α = {}·sin({}) {}", factor(motion.speed), degrees(motion.angle),
                equals(approach.closing_speed()));
}

void narrate_time(const Motion& motion, const Approach& approach, Steps& steps) {
  if (const auto* vectors = std::get_if<ByVectors>(&motion)) narrate_gap(*vectors, approach, steps);
  if (approach.touches_at_once()) {
    return steps.say(
        "As $x ≤ 0$, the ball already touches the plane, however it moves. The time is 0.");
  }
  std::visit([&](const auto& given) { narrate_closing(given, approach, steps); }, motion);
  if (!approach.ever_touches()) {
    return steps.say("As $w {} 0$, the gap {}. The ball never touches the plane.",
                     approach.rate == 0 ? "=" : "<",
                     approach.rate == 0 ? "stays as it is" : "grows");
  }
  steps.say("The ball touches the plane when the whole gap has closed.");
  const Number w = approach.closing_speed();
  steps.formula("t = {} = {} {}", fraction("x", "w"),
                fraction(approach.gap(), w.is_exact() ? w : factor(w)),
                equals(*approach.contact()));
}

Table halving_table(const Interval& start, const Approach& approach,
                    const std::vector<Interval>& intervals, bool shows_gap) {
  const auto with_gap = [&](Table::Row row, Text gap) {
    if (shows_gap) row.insert(row.begin() + 2, std::move(gap));
    return row;
  };
  const auto row_at = [&](std::size_t i) {
    const Number m = (i == 0 ? start : intervals[i - 1]).midpoint();
    return with_gap({i + 1, m, approach.has_touched_by(m) ? "yes" : "no", bracketed(intervals[i]),
                     intervals[i].width()},
                    decimal(approach.gap() - approach.closing_speed() * m));
  };
  return tabulate(with_gap({"Halving", "$m$", "Touched?", "Interval", "Width"}, "Gap at $m$"),
                  intervals.size(), row_at, Framing::by_row);
}

}  // namespace

void narrate_contact(const Motion& motion, Steps& steps) {
  state(motion, steps);
  steps.heading("The time of contact");
  narrate_time(motion, approach_of(motion), steps);
  steps.illustrate([&] { return contact_figure(motion); });
}

void narrate_halving(const Halving& halving, const Approach& approach,
                     const std::vector<Interval>& intervals, Steps& steps) {
  const Interval& start = halving.start;
  steps.heading("Interval halving");
  steps.only_for({"intervals", "estimate"});
  if (intervals.empty()) {
    steps.say("The interval {} is no wider than {} as it is, so it is not halved.",
              bracketed(start), halving.precision);
  } else {
    // Otherwise the gap's sign does not tell whether the first contact is past.
    const bool shows_gap = !approach.touches_at_once() && approach.rate >= 0;
    steps.say("Start from {}. {}", bracketed(start), halving_rule(halving));
    if (shows_gap) steps.say("By time $m$, the ball has touched if the gap $x − wm$ is at most 0.");
    steps.add(halving_table(start, approach, intervals, shows_gap));
    steps.illustrate([&] { return halving_figure(start, intervals, approach.contact()); });
  }
  const Interval& last = intervals.empty() ? start : intervals.back();
  steps.say("The estimate is the last interval's midpoint.");
  steps.formula("{} {}", fraction(sum_of({last.low, last.high}), 2), equals(last.midpoint()));
}

}  // namespace showwork::impact_time
