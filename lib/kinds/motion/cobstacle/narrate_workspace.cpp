#include "kinds/motion/cobstacle/draw.hpp"
#include "kinds/motion/cobstacle/narrate.hpp"
#include "kinds/motion/cobstacle/phrases.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::cobstacle {
namespace {

/// "x − 2y ≥ 3": the half-plane on the left of `line`, with whole coefficients.
Text half_plane(const Segment& line) {
  const Point inwards{line.from.y - line.to.y, line.to.x - line.from.x};
  const bool flipped = inwards < Point{};
  const Point normal = (flipped ? -inwards : inwards) / gcd(inwards.x, inwards.y);
  const Text left = combination({{normal.x, "x"}, {normal.y, "y"}});
  return compose("${} {} {}$", left, flipped ? "≤" : "≥", dot(normal, line.from));
}

void explain_walls(Steps& steps, const Confinement& confinement, bool convex) {
  steps.say(
      "All that is outside the workspace is an obstacle too. {} One corner of $R$ meets each wall "
      "first, and the reference point must stay back from the wall by that corner's offset.",
      convex ? "The workspace is convex, so its walls can be taken one at a time."
             : "The workspace is not convex, so begin with the walls of its convex hull.");
  steps.add(tabulate({"Wall", "Its inner side", "Corner that meets it", "So $p$ needs"},
                     confinement.walls.size(), [&](std::size_t i) {
                       const Confinement::Wall& wall = confinement.walls[i];
                       return Table::Row{compose("{} to {}", wall.side.from, wall.side.to),
                                         half_plane(wall.side), wall.leading_corner,
                                         half_plane(wall.moved())};
                     }));

  const Ring& left = confinement.within_walls;
  if (left.empty()) {
    steps.say("No placement meets all these conditions: the robot does not fit in the workspace.");
  } else if (left.size() < 3) {
    steps.say(
        "Only {} meets all these conditions. It has no area, so no region is listed as inside.",
        left.size() == 1 ? compose("the point {}", left[0])
                         : compose("the segment from {} to {}", left[0], left[1]));
  } else {
    steps.say("These conditions leave the polygon with {}.", outline({left}));
  }
}

void list_regions(Steps& steps, const Region& region) {
  for (std::size_t i = 0; i < region.size() && i < limits::obstacles_shown; ++i) {
    steps.item("The region with {}.", outline(region[i]));
  }
  if (region.size() <= limits::obstacles_shown) return;
  steps.item("{}.", amount(region.size() - limits::obstacles_shown, "more region"));
}

void explain_pockets(Steps& steps, const Confinement& confinement) {
  const auto& pockets = confinement.pockets;
  steps.say("The hull has {} not workspace. Like any obstacle, {} grows by $−R$:",
            amount(pockets.size(), "part that is", "parts that are"),
            pockets.size() == 1 ? "it" : "each");
  steps.add(tabulate({"Part", "Its C-obstacle"}, pockets.size(), [&](std::size_t i) {
    return Table::Row{corners(pockets[i].shape.outer), outline(pockets[i].cobstacle)};
  }));
  const char* these = pockets.size() == 1 ? "this" : "these";
  if (confinement.inside.empty()) {
    steps.say("Taking {} from the polygon leaves no area.", these);
    return;
  }
  steps.say("Taking {} from the polygon leaves {}:", these,
            amount(confinement.inside.size(), "region"));
  list_regions(steps, confinement.inside);
}

void explain_free_area(Steps& steps, const Analysis& analysis) {
  const Rational inside = area(analysis.confinement->inside);
  const Rational free = area(analysis.free_region);
  steps.heading("The free space");
  steps.only_for({"free_area", "reachable", "path", "length"});
  if (free == inside) {
    steps.say("No C-obstacle covers any of the area inside, so the free area is {}.", free);
    return;
  }
  steps.say(
      "Of the area {} inside, the C-obstacles together cover {}. So the free area is "
      "${} − {} = {}${}",
      inside, inside - free, inside, inside - free, free,
      free == 0 ? "." : compose(", in {}:", amount(analysis.free_region.size(), "region")));
  list_regions(steps, analysis.free_region);
}

}  // namespace

void narrate_workspace(Steps& steps, const Instance& instance, const Analysis& analysis) {
  if (!analysis.confinement) return;
  const Confinement& confinement = *analysis.confinement;
  steps.heading("The C-obstacle of the outside");
  steps.only_for({"inside", "free_area", "collides", "reachable", "path", "length"});
  explain_walls(steps, confinement, is_convex(*instance.workspace));
  if (!confinement.pockets.empty()) explain_pockets(steps, confinement);
  if (confinement.inside.empty()) return;
  steps.say("There the robot is inside the workspace, and {} surrounds it.",
            cobstacle_name(instance, walls));
  if (!instance.obstacles.empty()) explain_free_area(steps, analysis);
  if (is_illustrated(steps, instance)) steps.add(draw_free_space(instance, analysis));
}

}  // namespace showwork::cobstacle
