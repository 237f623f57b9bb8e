#include "kinds/collisions/impact_time/kind.hpp"

namespace showwork::impact_time {
namespace {

/// The ball seen along the plane, which is the x-axis. Its centre starts above the origin.
struct SideView {
  double radius;
  double gap;
  /// Of length 1, or 0 for a ball at rest.
  Spot heading;

  Spot center() const { return {0, gap + radius}; }
};

SideView side_view(const Motion& motion, const Approach& approach) {
  const double gap = approach.gap().to_double();
  const auto moving = [&](double radius, const Number& along) -> SideView {
    const Spot velocity{along.to_double(), -approach.closing_speed().to_double()};
    return {radius, gap, size_of(velocity) == 0 ? velocity : direction_of(velocity)};
  };
  if (const auto* given = std::get_if<ByAngle>(&motion)) {
    const double any_radius = gap > 0 ? 0.4 * gap : 1 - 2 * gap;
    return moving(given->radius ? given->radius->to_double() : any_radius,
                  given->speed * cos_degrees(given->angle));
  }
  const auto& [center, radius, velocity, point, normal] = std::get<ByVectors>(motion);
  return moving(radius.to_double(), length(velocity - projection(velocity, normal)));
}

/// `arrival` is where the centre is at contact.
Drawing scene(const SideView& view, std::optional<Spot> arrival, bool has_angle) {
  const Spot center = view.center();
  const double unit = std::max(center.y, view.radius);
  const Spot tip = center + (view.radius + 0.6 * unit) * view.heading;
  const Spot end = arrival.value_or(tip);
  const double left = std::min({0.0, tip.x, end.x}) - view.radius - 0.5 * unit;
  const double right = std::max({0.0, tip.x, end.x}) + view.radius + 0.5 * unit;

  Drawing drawing;
  drawing.disk(center, view.radius, {.line = Line::thin, .fill = Fill::light});
  drawing.line({{left, 0}, {right, 0}}, {Line::heavy});
  drawing.dot(center);
  if (view.gap > 0) {
    // On the side that the ball moves away from.
    const double x = (view.heading.x < 0 ? 1 : -1) * (view.radius + 0.15 * unit);
    drawing.line({{0, view.gap}, {x, view.gap}}, {Line::dotted});
    drawing.line({{x, view.gap}, {x, 0}}, {.line = Line::thin, .arrow = true});
    drawing.label_along({x, 0}, {x, view.gap}, "x");
  }
  if (arrival) {
    drawing.disk(end, view.radius, {Line::dashed});
    drawing.line({center, end}, {Line::dotted});
    drawing.dot(end, pens::hollow);
  }
  if (size_of(view.heading) == 0) return drawing;
  const Spot arrow = arrival ? center + 0.7 * (end - center) : tip;
  add_arrow(drawing, center, arrow, "v", {.tint = Tint::blue});
  if (!has_angle || view.heading.y == 0) return drawing;
  // From the rim, so that the arc is clear of the ball.
  const Spot corner = center + view.radius * view.heading;
  const Spot level{1.3 * unit, 0};
  drawing.line({corner, corner + 0.5 * level}, {Line::dotted});
  drawing.line({arrow, tip}, {Line::dotted});
  mark_angle(drawing, corner, corner + level, corner + level.x * view.heading, "α");
  return drawing;
}

Figure question_figure(const Motion& motion) {
  const bool has_angle = std::holds_alternative<ByAngle>(motion);
  const SideView sketch{1, 2, direction_of(Spot{4, -3})};
  Drawing drawing = scene(sketch, {}, has_angle);
  drawing.largest_unit = 26;
  if (!has_angle) {
    const Spot p{4.2, 0};
    drawing.line({sketch.center(), sketch.center() + Spot{0, 1}}, {Line::thin});
    drawing.label_along(sketch.center() + Spot{0, 1}, sketch.center(), "r");
    drawing.label_near(sketch.center(), "c");
    add_arrow(drawing, p, p + Spot{0, 1.3}, "n");
    add_point(drawing, p, "p");
  }
  return {{drawing},
          "A sketch of what the symbols mean, with the plane seen from the side. The gap is $x$. "
          "The sketch does not show this ball's real position or direction."};
}

std::optional<Figure> contact_figure(const Motion& motion, const Approach& approach) {
  constexpr double longest_run = 8;
  const SideView view = side_view(motion, approach);
  if (view.center().y <= 0 && view.radius <= 0) return std::nullopt;
  std::optional<Spot> arrival;
  if (approach.ever_touches() && !approach.touches_at_once()) {
    const double run = view.gap * view.heading.x / -view.heading.y;
    if (!std::isfinite(run) || std::abs(run) > longest_run * view.center().y) return std::nullopt;
    arrival = {run, view.radius};
  }
  Drawing drawing = scene(view, arrival, std::holds_alternative<ByAngle>(motion));
  drawing.largest_unit = 110 / (view.center().y + view.radius);
  Text caption = "A side view, in which the plane is the thick line. The ball is shaded at time 0";
  return if_legible({{drawing}, caption + (arrival ? ", and dashed at contact." : ".")});
}

/// The start is the first of `intervals`.
std::optional<Figure> halving_figure(const std::vector<Interval>& intervals,
                                     const std::optional<Number>& contact) {
  if (intervals.size() > most_halvings_drawn + 1) return std::nullopt;
  constexpr double pitch = 0.075;
  const Interval& start = intervals.front();
  const auto place = [&](const Number& t) { return ((t - start.low) / start.width()).to_double(); };
  Drawing drawing;
  double y = 0;
  for (std::size_t i = 0; i < intervals.size(); ++i) {
    y = -pitch * static_cast<double>(i);
    drawing.during({static_cast<int>(i)});
    drawing.line({{0, y}, {1, y}}, {Line::faint});
    drawing.line({{place(intervals[i].low), y}, {place(intervals[i].high), y}}, {Line::heavy});
    drawing.label_at({-0.09, y}, i == 0 ? "start" : std::to_string(i), {.small = true});
  }
  drawing.during({});
  drawing.label_at({0, pitch / 2}, label_of(start.low), {.small = true});
  drawing.label_at({1, pitch / 2}, label_of(start.high), {.small = true});
  Text caption = "The interval at the start, and after each halving.";
  if (contact && place(*contact) >= 0 && place(*contact) <= 1) {
    drawing.line({{place(*contact), 0}, {place(*contact), y - pitch / 2}},
                 {.line = Line::dashed, .tint = Tint::red});
    caption += " The dashed line is the time of contact.";
  }
  return Figure{{drawing}, caption, true};
}

void state(const Motion& motion, Steps& steps) {
  if (const auto* given = std::get_if<ByAngle>(&motion)) {
    return steps.say(
        "At time 0, the gap from the surface of a ball{} to a plane is $x = {}$. The ball moves in "
        "a straight line at the constant speed $v = {}$, at an angle of $α = {}$ to the plane. The "
        "angle is measured so that 90° is straight at the plane.",
        given->radius ? compose(" of radius $r = {}$", *given->radius) : Text(), given->gap,
        given->speed, degrees(given->angle));
  }
  const auto& given = std::get<ByVectors>(motion);
  steps.say(
      "At time 0, a ball of radius $r = {}$ has its centre at $c = {}$. It moves with the constant "
      "velocity $v = {}$. A plane{} passes through $p = {}$ and has the normal $n = {}$.",
      given.radius, given.center, given.velocity,
      given.center.size() == 2 ? ", which in 2D is a line," : "", given.point, given.normal);
}

void explain_gap(const ByVectors& motion, const Approach& approach, Steps& steps) {
  const Vector& n = motion.normal;
  const Vector offset = motion.center - motion.point;
  steps.say(
      "The gap $x$ is the centre's distance from the plane, minus the radius. The normal must be "
      "divided by its length.");
  steps.formula("‖n‖ = {} {}", square_root(sum_of_squares(n)), equals(length(n)));
  steps.formula("n·(c − p) = {} = {}", dot_product(n, offset), dot(n, offset));
  steps.formula("x = {} − r = {} − {} {}", fraction("|n·(c − p)|", "‖n‖"),
                fraction(approach.height, length(n)), factor(motion.radius),
                equals(approach.gap()));
}

void explain_closing(const ByVectors& motion, const Approach& approach, Steps& steps) {
  const Vector& n = motion.normal;
  const bool is_behind = dot(n, motion.center - motion.point) < 0;
  steps.say(
      "The ball is on the side that $n$ points {}. So the gap closes at $w$, the ball's speed {} "
      "$n$. Motion along the plane makes no difference.",
      is_behind ? "away from" : "to",
      is_behind ? "in the direction of" : "in the direction opposite to");
  steps.formula("n·v = {} = {}", dot_product(n, motion.velocity), dot(n, motion.velocity));
  steps.formula("w = {} = {} {}", fraction(is_behind ? "n·v" : "−n·v", "‖n‖"),
                fraction(approach.rate, length(n)), equals(approach.closing_speed()));
}

void explain_closing(const ByAngle& motion, const Approach& approach, Steps& steps) {
  steps.say(
      "The gap closes at $w$, the ball's speed straight towards the plane. Motion along the plane "
      "makes no difference.");
  if (motion.radius) steps.say("The radius does not matter: the gap starts at the surface.");
  steps.formula("w = v sin α = {}·sin({}) {}", factor(motion.speed), degrees(motion.angle),
                equals(approach.closing_speed()));
}

void explain_time(const Motion& motion, const Approach& approach, Steps& steps) {
  if (const auto* vectors = std::get_if<ByVectors>(&motion)) explain_gap(*vectors, approach, steps);
  if (approach.touches_at_once()) {
    return steps.say(
        "Because $x ≤ 0$, the ball already touches the plane, whichever way it moves. The time is "
        "0.");
  }
  std::visit([&](const auto& given) { explain_closing(given, approach, steps); }, motion);
  if (!approach.ever_touches()) {
    return steps.say("Because $w {} 0$, the gap {}. The ball never touches the plane.",
                     approach.rate == 0 ? "=" : "<",
                     approach.rate == 0 ? "stays the same" : "grows");
  }
  steps.say("The ball touches the plane when the whole gap has closed.");
  const Number w = approach.closing_speed();
  steps.formula("t = {} = {} {}", fraction("x", "w"),
                fraction(approach.gap(), w.is_exact() ? w : factor(w)),
                equals(*approach.contact()));
}

/// The start is the first of `intervals`.
void explain_halvings(const std::vector<Interval>& intervals, const Approach& approach,
                      Steps& steps) {
  // Otherwise the gap's sign does not tell whether the first contact is past.
  const bool shows_gap = !approach.touches_at_once() && approach.rate >= 0;
  if (shows_gap) steps.say("By time $m$, the ball has touched if the gap $x − wm$ is at most 0.");
  const auto with_gap = [&](Table::Row row, Text gap) {
    if (shows_gap) row.insert(row.begin() + 2, std::move(gap));
    return row;
  };
  const auto row_of = [&](const Interval& half, std::size_t i) {
    const Number m = intervals[i].midpoint();
    return with_gap(
        {i + 1, m, approach.has_touched_by(m) ? "yes" : "no", bracketed(half), half.width()},
        decimal(approach.gap() - approach.closing_speed() * m));
  };
  steps.table(with_gap({"Halving", "$m$", "Touched?", "Interval", "Width"}, "Gap at $m$"),
              std::span(intervals).subspan(1), row_of, Framing::by_row);
  steps.illustrate([&] { return halving_figure(intervals, approach.contact()); });
}

}  // namespace

Text halving_rule(const Halving& halving) {
  return compose(
      "Start halving from {}. A midpoint at or after the first contact becomes the upper end. Any "
      "other midpoint becomes the lower end. Stop when the interval is no wider than {}.",
      bracketed(halving.start), halving.precision);
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = question_figure(instance.motion), .room = 6};
  state(instance.motion, result.data);
  if (asked.has_any({&Answers::intervals, &Answers::estimate})) {
    result.task.add(Paragraph{halving_rule(instance.halving.value())});
    result.room += 8;
  }
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const auto& [motion, halving] = instance;
  const Approach approach = approach_of(motion);
  state(motion, steps);
  steps.heading("The time of contact");
  explain_time(motion, approach, steps);
  steps.illustrate([&] { return contact_figure(motion, approach); });
  if (!halving) return;

  steps.section("Interval halving", {&Answers::intervals, &Answers::estimate});
  std::vector intervals{halving->start};
  append(intervals, *answers.intervals);
  if (halving->count == 0) {
    steps.say("The interval {} is already no wider than {}, so it is not halved.",
              bracketed(halving->start), halving->precision);
  } else {
    steps.add(Paragraph{halving_rule(*halving)});
    explain_halvings(intervals, approach, steps);
  }
  steps.say("The estimate is the last interval's midpoint.");
  const auto& [low, high] = intervals.back();
  steps.formula("{} {}", fraction(sum_of({low, high}), 2), equals(*answers.estimate));
}

}  // namespace showwork::impact_time
