#include <cmath>

#include "kinds/motion/cobstacle/draw.hpp"
#include "kinds/motion/cobstacle/narrate.hpp"
#include "kinds/motion/cobstacle/phrases.hpp"
#include "math/geometry/convex.hpp"
#include "math/region/decomposition.hpp"

namespace showwork::cobstacle {
namespace {

void explain_reflection(Steps& steps, const Instance& instance, const Polygon& reflection) {
  steps.heading("The reflected robot");
  steps.say(
      "Let $R$ be the robot, measured from its reference point {}. Placed at $p$, it meets an "
      "obstacle $P$ when $p + r = q$ for some $r$ in $R$ and $q$ in $P$, that is, when "
      "$p = q − r$. So the C-obstacle of $P$ is the Minkowski sum",
      instance.reference);
  steps.formula("C(P) = P ⊕ (−R)");

  const bool at_origin = instance.reference == Point{};
  steps.say("To find $−R$, {}change the signs of both coordinates{}.",
            at_origin ? "" : "subtract the reference point from each corner, then ",
            at_origin ? " of each corner" : "");
  const std::vector<Segment> edges = sides(instance.robot);
  Table::Row header{"Corner", "In $R$", "In $−R$"};
  if (at_origin) header.erase(header.begin());
  steps.add(tabulate(std::move(header), edges.size(), [&](std::size_t i) {
    const Point r = edges[i].from - instance.reference;
    return at_origin ? Table::Row{r, -r} : Table::Row{edges[i].from, r, -r};
  }));
  if (reflection.is_segment()) {
    steps.say(
        "So $−R$ is the segment from {} to {}. It counts as a convex polygon with two edges, there "
        "and back.",
        reflection.outer[0], reflection.outer[1]);
  } else {
    steps.say("Counterclockwise from the lowest, $−R$ has {}.", outline(reflection));
  }
}

/// Cuts up a shape that is not convex, and lists the pieces under `letter`.
void explain_pieces(Steps& steps, const Text& shape, const char* letter, const Decomposition& cut) {
  const auto along = [](const Segment& line) {
    return compose("from {} to {}", line.from, line.to);
  };
  constexpr std::size_t cuts_shown = 6;
  steps.say("{} is not convex. Cutting it {} leaves {}:", shape,
            listed(each(cut.cuts, along), cuts_shown), amount(cut.pieces.size(), "convex piece"));
  steps.add(tabulate({"Piece", "Corners"}, cut.pieces.size(), [&](std::size_t i) {
    return Table::Row{numbered(letter, i), corners(cut.pieces[i])};
  }));
}

Text angle_of(const Point& edge) {
  const Number angle = atan2_degrees(edge.y, edge.x);
  const Number turned = edge.y < 0 ? angle + 360 : angle;
  if (turned.is_exact()) return compose("${}°$", turned);
  const Rational tenths(std::llround(10 * turned.to_double()), 10);
  return compose("$≈{}°$", decimal(tenths));
}

/// Tells how each C-obstacle is found, giving the reason for a method where it is first used.
class SumNarrator {
 public:
  SumNarrator(Steps& steps, const Polygon& reflection, bool illustrated)
      : steps_(&steps),
        reflection_(&reflection),
        robot_(decompose(reflection)),
        illustrated_(illustrated) {
    if (robot_.pieces.size() > 1) explain_pieces(steps, "$−R$", "S", robot_);
  }

  void explain(const std::string& obstacle_name, const Polygon& obstacle,
               const Polygon& cobstacle) {
    const Text label = name(obstacle_name);
    steps_->heading("The C-obstacle of {}", label);
    const Decomposition cut = decompose(obstacle);
    if (cut.pieces.size() == 1 && robot_.pieces.size() == 1) {
      explain_merge(obstacle_name, obstacle.outer);
      steps_->say("So $C({})$ has {}.", label, outline(cobstacle));
      return;
    }
    if (cut.pieces.size() > 1) explain_pieces(*steps_, label, "Q", cut);
    explain_union(label, cut.pieces);
    steps_->say("Their union, $C({})$, has {}.", label, outline(cobstacle));
    if (illustrated_) {
      steps_->add(draw_union(obstacle_name, obstacle, cut, sums_to_draw(cut.pieces), cobstacle));
    }
    if (!cobstacle.holes.empty()) {
      steps_->say("Placed in {} hole, the robot is clear of {}.",
                  cobstacle.holes.size() == 1 ? "the" : "a", label);
    } else if (!obstacle.holes.empty()) {
      steps_->say("No hole is left, as none in {} has room to spare for the robot.", label);
    }
    explain_hidden_fit(obstacle, cut, cobstacle);
  }

 private:
  /// The search takes quadratic time, so large shapes go without.
  void explain_hidden_fit(const Polygon& obstacle, const Decomposition& cut,
                          const Polygon& cobstacle) {
    if (cut.pieces.size() * robot_.pieces.size() > limits::rows_shown) return;
    if (corner_count(obstacle) + corner_count(*reflection_) > limits::rows_shown) return;
    if (const auto fit = hidden_fit(FreeSpace(*reflection_, {&obstacle, 1}, {}), cobstacle)) {
      steps_->say(
          "Yet {} is strictly inside none of the sums: there the robot just fits. Such placements "
          "have no area, so the outline does not show them, but they are free.",
          *fit);
    }
  }

  /// None if they would be too many to tell apart.
  std::vector<Ring> sums_to_draw(const std::vector<Ring>& pieces) const {
    std::vector<Ring> sums;
    if (pieces.size() * robot_.pieces.size() > limits::sums_drawn) return sums;
    for (const Ring& piece : pieces) {
      for (const Ring& part : robot_.pieces) sums.push_back(merge_edges(piece, part).sum());
    }
    return sums;
  }

  void explain_merge(const std::string& obstacle_name, const Ring& obstacle) {
    const Text label = name(obstacle_name);
    const Ring& robot = robot_.pieces.front();
    const EdgeMerge merge = merge_edges(obstacle, robot);
    steps_->say(
        "{}Start at the sum of the lowest corners{}, ${} + {} = {}$, and add the edges in turn.",
        merge_explained_
            ? ""
            : "Both shapes are convex, so the edges of the sum are their own edges, taken "
              "counterclockwise and merged in order of angle. ",
        merge_explained_ ? "" : " (the leftmost, if two are level)", obstacle.front(),
        robot.front(), merge.start);
    merge_explained_ = true;
    const auto row = [&](std::size_t i) {
      const EdgeMerge::Step& step = merge.steps[i];
      return Table::Row{angle_of(step.edge), step.of_first ? label : "$−R$", step.edge,
                        Text(step.reached) + (step.is_corner ? "" : ", not a corner")};
    };
    steps_->add(tabulate({"Angle", "Edge of", "Vector", "Leads to"}, merge.steps.size(), row,
                         Framing::by_row));
    if (illustrated_) steps_->add(draw_merge(obstacle_name, obstacle, *reflection_, merge));
  }

  void explain_union(const Text& label, const std::vector<Ring>& pieces) {
    const std::size_t each_piece = robot_.pieces.size();
    const std::size_t count = pieces.size() * each_piece;
    steps_->say("{}$C({})$ is the union of {} of convex shapes{}",
                union_explained_ ? "" : "The Minkowski sum distributes over union, so ", label,
                amount(count, "sum"),
                count > limits::rows_shown
                    ? ", too many to list."
                    : ", each found by merging the edges of the two in order of angle:");
    union_explained_ = true;
    if (count > limits::rows_shown) return;
    steps_->add(tabulate({"Sum", "Corners"}, count, [&](std::size_t k) {
      const std::size_t i = k / each_piece;
      const std::size_t j = k % each_piece;
      return Table::Row{compose("${} ⊕ {}$", pieces.size() == 1 ? label : numbered("Q", i),
                                each_piece == 1 ? "(−R)" : numbered("S", j)),
                        corners(merge_edges(pieces[i], robot_.pieces[j]).sum())};
    }));
  }

  Steps* steps_;
  const Polygon* reflection_;
  Decomposition robot_;
  bool illustrated_;
  bool merge_explained_ = false;
  bool union_explained_ = false;
};

}  // namespace

void narrate_sums(Steps& steps, const Instance& instance, const Analysis& analysis) {
  explain_reflection(steps, instance, analysis.reflection);
  const bool illustrated = is_illustrated(steps, instance);
  if (illustrated) steps.add(draw_reflection(instance, analysis.reflection));
  const std::size_t count = instance.obstacles.size();
  if (count == 0) return;

  SumNarrator narrator(steps, analysis.reflection, illustrated);
  const std::size_t shown = count <= limits::obstacles_shown ? count : limits::obstacles_sampled;
  for (std::size_t i = 0; i < shown; ++i) {
    narrator.explain(instance.names[i], instance.obstacles[i], analysis.cobstacles[i]);
  }
  if (shown == count) return;
  steps.heading("The other C-obstacles");
  steps.say("The other {} are found in the same way, and are given with the answers.",
            count - shown);
}

}  // namespace showwork::cobstacle
