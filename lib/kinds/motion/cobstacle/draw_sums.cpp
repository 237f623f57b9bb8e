#include "kinds/motion/cobstacle/draw.hpp"
#include "kinds/motion/cobstacle/limits.hpp"
#include "kinds/motion/cobstacle/sketch.hpp"

namespace showwork::cobstacle {
namespace {

void add_cuts(Drawing& drawing, const Decomposition& cut) {
  for (const Segment& line : cut.cuts) {
    drawing.line({spot(line.from), spot(line.to)}, {.line = Line::dashed});
  }
}

Drawing robot_panel(const Polygon& robot, const Point& reference, const Decomposition& cut,
                    std::string title) {
  // Its corners are close together, and each has a label.
  constexpr double enlargement = 1.4;
  Drawing drawing;
  add_polygon(drawing, robot, pens::robot);
  add_cuts(drawing, cut);
  label_corners(drawing, {&robot, 1});
  drawing.dot(spot(reference), pens::hollow);
  drawing = on_paper(std::move(drawing), std::move(title));
  drawing.largest_unit *= enlargement;
  return drawing;
}

/// The robot, slid round the obstacle by a step a frame. Its last place is its first.
void add_sliding_robot(Drawing& drawing, const Polygon& robot, const EdgeMerge& merge) {
  // It passes over the labels, which would find no place if they had to avoid every outline.
  constexpr Pen passing{.line = Line::faint, .fill = Fill::hatched, .tint = pens::robot.tint};
  int frame = 0;
  Point placement = merge.start;
  for (const EdgeMerge::Step& step : merge.steps) {
    drawing.during({frame, frame});
    drawing.region(outlines_of(translated(robot, placement)), passing);
    placement = step.reached;
    ++frame;
  }
  drawing.during({frame});
  drawing.region(outlines_of(translated(robot, placement)),
                 {.line = Line::thin, .fill = passing.fill, .tint = passing.tint});
}

void add_merged_edges(Drawing& drawing, const EdgeMerge& merge) {
  constexpr Pen of_obstacle{.line = Line::normal, .tint = Tint::blue, .arrow = true};
  constexpr Pen of_robot{.line = Line::dashed, .tint = Tint::green, .arrow = true};
  drawing.during({});
  drawing.dot(spot(merge.start), pens::hollow);
  label_point(drawing, merge.start);
  int frame = 0;
  Point from = merge.start;
  for (const EdgeMerge::Step& step : merge.steps) {
    drawing.during({++frame});
    drawing.line({spot(from), spot(step.reached)}, step.of_first ? of_obstacle : of_robot);
    from = step.reached;
    if (!step.is_corner || from == merge.start) continue;
    drawing.dot(spot(from));
    if (merge.steps.size() <= limits::points_labelled) label_point(drawing, from);
  }
}

}  // namespace

Figure draw_reflection(const Instance& instance, const Polygon& reflection) {
  const Decomposition cut = decompose(reflection);
  return {{robot_panel(instance.robot, instance.reference, {}, "The robot"),
           robot_panel(reflection, {}, cut, "−R")},
          compose("The robot and its reflection $−R$. The hollow dot is the reference point, which "
                  "moves to the origin.{}",
                  cut.cuts.empty() ? "" : " Dashed lines cut $−R$ into convex pieces.")};
}

Figure draw_merge(const std::string& obstacle_name, const Ring& obstacle, const Polygon& reflection,
                  const EdgeMerge& merge) {
  Drawing drawing;
  drawing.during({static_cast<int>(merge.steps.size())});
  drawing.region({spots(merge.sum())}, {Line::none, Fill::light, pens::cobstacle.tint});
  drawing.during({});
  // An outline would fill the gaps of a dashed edge that runs along it.
  drawing.region({spots(obstacle)}, {Line::none, pens::obstacle.fill});
  drawing.label_within({spots(obstacle)}, obstacle_name, {.bold = true});
  const bool has_area = !reflection.is_segment();
  if (has_area) add_sliding_robot(drawing, reflected(reflection), merge);
  add_merged_edges(drawing, merge);

  const Text label = name(obstacle_name);
  return {.panels = {on_paper(std::move(drawing))},
          .caption = compose("$C({})$, traced from the hollow dot. Solid arrows are edges of {} "
                             "(dark), and dashed ones of $−R$.{}",
                             label, label,
                             has_area ? " Placed on this outline, the robot (hatched) just touches "
                                        "the obstacle."
                                      : ""),
          .follows_table = merge.steps.size() <= limits::rows_shown};
}

Figure draw_union(const std::string& obstacle_name, const Polygon& obstacle,
                  const Decomposition& cut, std::span<const Ring> sums, const Polygon& cobstacle) {
  Drawing drawing;
  add_polygon(drawing, cobstacle, pens::cobstacle);
  add_polygon(drawing, obstacle, pens::obstacle);
  add_cuts(drawing, cut);
  for (const Ring& sum : sums) drawing.region({spots(sum)}, {Line::dotted, Fill::none, Tint::blue});
  label_corners(drawing, {&cobstacle, 1});
  drawing.label_within(outlines_of(obstacle), obstacle_name, {.bold = true});

  const Text label = name(obstacle_name);
  return {{on_paper(std::move(drawing))},
          compose("$C({})$ is light, and {} is dark.{}{}", label, label,
                  cut.cuts.empty() ? "" : " Dashed lines cut the obstacle into convex pieces.",
                  sums.empty() ? "" : " The sums of the pieces are dotted.")};
}

}  // namespace showwork::cobstacle
