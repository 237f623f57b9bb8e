#include "kinds/motion/cobstacle/kind.hpp"

namespace showwork::cobstacle {
namespace {

/// Unlike the working, a question never shortens a list.
Text shape_in_words(const Polygon& shape) {
  const Ring& outer = shape.outer;
  if (shape.is_segment()) return compose("the segment from {} to {}", outer[0], outer[1]);
  Text text = "the polygon with corners " + joined(each(outer));
  for (const Ring& hole : shape.holes) text += ", minus a hole with corners " + joined(each(hole));
  return text;
}

void state_data(const Instance& instance, Steps& data) {
  data.say("The robot is {} when its reference point is at {}.", shape_in_words(instance.robot),
           instance.reference);
  if (instance.obstacles.size() == 1) {
    data.say("It must not overlap the obstacle {}, {}.", name(instance.names[0]),
             shape_in_words(instance.obstacles[0]));
  } else if (!instance.obstacles.empty()) {
    data.say("It must not overlap any of these obstacles:");
    for (std::size_t i = 0; i < instance.obstacles.size(); ++i) {
      data.item("{}, {}.", name(instance.names[i]), shape_in_words(instance.obstacles[i]));
    }
  }
  if (instance.workspace) {
    data.say("It must stay within the workspace, {}.", shape_in_words(*instance.workspace));
  }
  if (instance.trip) {
    data.say("Its start is the placement $s = {}$, and its goal is $t = {}$.", instance.trip->from,
             instance.trip->to);
  }
  if (instance.queries && !instance.queries->empty()) {
    data.say("The placements to test are {}.", joined(each(*instance.queries)));
  }
}

void explain_reflection(Steps& steps, const Instance& instance, const Polygon& reflection) {
  if (steps.is_brief()) {
    return steps.say(
        "The C-obstacle of $P$ is the Minkowski sum $P ⊕ (−R)$. Here $−R$, the robot reflected in "
        "its reference point, has corners {}.",
        corners(reflection.outer));
  }
  steps.heading("The reflected robot");
  steps.say(
      "Let $R$ be the robot, measured from its reference point {}. Placed at $p$, it meets an "
      "obstacle $P$ when $p + r = q$ for some $r$ in $R$ and $q$ in $P$, that is, when $p = q − "
      "r$. So the C-obstacle of $P$ is the Minkowski sum",
      instance.reference);
  steps.formula("C(P) = P ⊕ (−R)");

  const bool at_origin = instance.reference == Point{};
  steps.say("To find $−R$, {}change the signs of both coordinates{}.",
            at_origin ? "" : "subtract the reference point from each corner, then ",
            at_origin ? " of each corner" : "");
  Table::Row header{"Corner", "In $R$", "In $−R$"};
  if (at_origin) header.erase(header.begin());
  steps.table(std::move(header), sides(instance.robot), [&](const Segment& edge) {
    const Point r = edge.from - instance.reference;
    return at_origin ? Table::Row{r, -r} : Table::Row{edge.from, r, -r};
  });
  if (reflection.is_segment()) {
    steps.say(
        "So $−R$ is the segment from {} to {}. It counts as a convex polygon with two edges, one "
        "in each direction.",
        reflection.outer[0], reflection.outer[1]);
  } else {
    steps.say("Counterclockwise from its lowest corner,  $−R$ has {}.", outline(reflection));
  }
}

/// Cuts up a shape that is not convex, and lists the pieces under `letter`.
void explain_pieces(Steps& steps, const Text& shape, const char* letter, const Decomposition& cut) {
  const auto along = [](const Segment& at) { return compose("from {} to {}", at.from, at.to); };
  constexpr std::size_t cuts_shown = 6;
  steps.say("{} is not convex. Cutting it {} leaves {}:", shape,
            listed(each(cut.cuts, along), cuts_shown), amount(cut.pieces.size(), "convex piece"));
  steps.table({"Piece", "Corners"}, cut.pieces.size(), [&](std::size_t i) {
    return Table::Row{numbered(letter, i), corners(cut.pieces[i])};
  });
}

Text angle_of(const Point& edge) {
  const Number angle = atan2_degrees(edge.y, edge.x);
  const Number turned = edge.y < 0 ? angle + 360 : angle;
  if (turned.is_exact()) return compose("${}°$", turned);
  const Rational tenths(std::llround(10 * turned.to_double()), 10);
  return compose("$≈{}°$", decimal(tenths));
}

/// Explains how each C-obstacle is found, giving the reason for a method where it is first used.
struct SumExplainer {
  Steps& steps;
  const Polygon& reflection;
  bool illustrated;
  Decomposition robot = decompose(reflection);
  bool merge_explained = false;
  bool union_explained = false;

  void explain(const std::string& obstacle_name, const Polygon& obstacle, const Polygon& sum) {
    const Text label = name(obstacle_name);
    steps.heading("The C-obstacle of {}", label);
    if (steps.is_brief()) steps.only_for({&Answers::cobstacles});
    const Decomposition cut = decompose(obstacle);
    if (cut.pieces.size() == 1 && robot.pieces.size() == 1) {
      explain_merge(obstacle_name, obstacle.outer);
      if (!steps.is_brief()) steps.say("So $C({})$ has {}.", label, outline(sum));
      return;
    }
    if (cut.pieces.size() > 1) explain_pieces(steps, label, "Q", cut);
    const std::vector<Ring> sums = list_sums(label, cut.pieces);
    if (!steps.is_brief()) steps.say("Their union, $C({})$, has {}.", label, outline(sum));
    if (illustrated) steps.add(draw_union(obstacle_name, obstacle, cut, sums, sum));
    if (const std::size_t holes = sum.holes.size(); holes > 0) {
      steps.say("Placed in {} hole, the robot is clear of {}.", holes == 1 ? "the" : "a", label);
    } else if (!obstacle.holes.empty()) {
      steps.say("No hole is left, because no hole in {} has room to spare for the robot.", label);
    }
    // The search takes quadratic time, so it is skipped for large shapes.
    if (sums.empty() || corner_count(obstacle) + corner_count(reflection) > most_sums_shown) return;
    if (const auto fit = hidden_fit(FreeSpace(reflection, {&obstacle, 1}, {}), sum)) {
      steps.say(
          "However, {} is not strictly inside any of the sums: the robot just fits there. Such "
          "placements have no area, so the outline does not show them, but they are free.",
          *fit);
    }
  }

  void explain_merge(const std::string& label, const Ring& obstacle) {
    const EdgeMerge merge = merge_edges(obstacle, robot.pieces[0]);
    const bool is_first = !std::exchange(merge_explained, true);
    steps.say(
        "{}Start at the sum of the lowest corners{}, ${} + {} = {}$, and add the edges in turn.",
        when(is_first,
             "Both shapes are convex, so the sum has the edges of both shapes, taken "
             "counterclockwise and merged in order of angle. "),
        when(is_first, " (the leftmost, if two are equally low)"), obstacle[0], robot.pieces[0][0],
        merge.start);
    const auto row = [&](const EdgeMerge::Step& step) -> Table::Row {
      return {angle_of(step.edge), step.of_first ? name(label) : "$−R$", step.edge,
              Text(step.reached) + when(!step.is_corner, ", not a corner")};
    };
    steps.table({"Angle", "Edge of", "Vector", "Leads to"}, merge.steps, row, Framing::by_row);
    if (illustrated) steps.add(draw_merge(label, obstacle, reflection, merge));
  }

  /// Gives the sums that it lists, which are none if there are too many.
  std::vector<Ring> list_sums(const Text& label, const std::vector<Ring>& pieces) {
    const std::size_t parts = robot.pieces.size();
    const std::size_t count = pieces.size() * parts;
    const bool is_first = !std::exchange(union_explained, true);
    const char* method = "each found by merging the edges of the two shapes in order of angle:";
    steps.say("{}$C({})$ is the union of {} of convex shapes, {}",
              when(is_first, "The Minkowski sum distributes over union, so "), label,
              amount(count, "sum"), count > most_sums_shown ? "too many to list." : method);
    if (count > most_sums_shown) return {};
    std::vector<Ring> sums = mapped_up_to(count, [&](std::size_t k) {
      return merge_edges(pieces[k / parts], robot.pieces[k % parts]).sum();
    });
    steps.table({"Sum", "Corners"}, count, [&](std::size_t k) -> Table::Row {
      const Text piece = pieces.size() == 1 ? label : numbered("Q", k / parts);
      const Text part = parts == 1 ? "(−R)" : numbered("S", k % parts);
      return {compose("${} ⊕ {}$", piece, part), corners(sums[k])};
    });
    return sums;
  }
};

void explain_sums(Steps& steps, const Instance& instance, const Analysis& analysis) {
  explain_reflection(steps, instance, analysis.reflection);
  const bool illustrated = is_illustrated(steps, instance);
  if (illustrated) steps.add(draw_reflection(instance, analysis.reflection));
  const std::size_t count = instance.obstacles.size();
  if (count == 0) return;

  SumExplainer explainer{steps, analysis.reflection, illustrated};
  if (explainer.robot.pieces.size() > 1) explain_pieces(steps, "$−R$", "S", explainer.robot);
  std::size_t shown = count <= most_shapes_shown ? count : 3;
  if (steps.is_brief()) shown = 1;
  for (std::size_t i = 0; i < shown; ++i) {
    explainer.explain(instance.names[i], instance.obstacles[i], analysis.cobstacles[i]);
  }
  if (shown == count) return;
  if (steps.is_brief()) {
    return steps.say("The other {} found in the same way.",
                     count == 2 ? "C-obstacle is" : "C-obstacles are");
  }
  steps.heading("The other C-obstacles");
  steps.say("The other {} are found in the same way, and are given with the answers.",
            count - shown);
}

}  // namespace

Text corners(const Ring& ring) {
  constexpr std::size_t most = 40;
  if (ring.size() <= most) return joined(each(ring));
  return compose("{} and {} more", joined(each(std::span(ring).first(most))), ring.size() - most);
}

Text outline(const Polygon& polygon) {
  constexpr std::size_t most_holes = 4;
  const auto& [outer, holes] = polygon;
  const auto hole_text = [](const Ring& hole) { return "; a hole with corners " + corners(hole); };
  const Text hollows =
      holes.size() > most_holes ? "; " + amount(holes.size(), "hole") : total_of(holes, hole_text);
  return compose("corners {}{}{} and area {}", corners(outer), hollows, holes.empty() ? "," : ";",
                 area(polygon));
}

Text cobstacle_names(const Instance& instance, const std::vector<ObstacleId>& ids) {
  return listed(each(ids, [&](ObstacleId id) {
    return compose("$C({})$", id == walls ? verbatim("outside") : name(instance.names[id.value()]));
  }));
}

Text collision(const Instance& instance, const Contacts& contacts) {
  std::span<const ObstacleId> hit = contacts.overlapped;
  const bool outside = hit.back() == walls;
  if (outside) hit = hit.first(hit.size() - 1);
  if (hit.empty()) return "the robot is not within the workspace";
  const auto name_of = [&](ObstacleId id) { return name(instance.names[id.value()]); };
  return compose("the robot overlaps {}{}", listed(each(hit, name_of)),
                 outside ? ", and is not within the workspace" : "");
}

Question question(const Instance& instance, const Asked& asked) {
  constexpr std::size_t most_lines = 12;
  std::size_t lines = 2;
  if (asked.has_any({&Answers::cobstacles, &Answers::free_area, &Answers::collides})) {
    lines += total_of(instance.obstacles, corner_count);
    lines += instance.obstacles.size() * corner_count(instance.robot);
  }
  if (asked.has_any({&Answers::inside, &Answers::free_area})) lines += 4;
  if (asked.has(&Answers::length)) lines += 4;
  Question result{.figure = draw_problem(instance),
                  .room = static_cast<int>(std::min(lines, most_lines))};
  result.drawn_on = asked.has_any({&Answers::cobstacles, &Answers::inside, &Answers::path});
  state_data(instance, result.data);
  result.task.say(
      "The robot slides without turning, and a placement is a position of its reference point. "
      "Touching is not a collision.");
  if (!asked.has_any({&Answers::reflected, &Answers::cobstacles, &Answers::inside})) return result;
  const bool all_convex = is_convex(instance.robot) && all_of(instance.obstacles, is_convex) &&
                          (!instance.workspace || is_convex(*instance.workspace));
  const Text holes =
      " List each hole separately, and leave out slits and points that have no area.";
  result.task.say("List a polygon's corners in order around it.{}", when(!all_convex, holes));
  return result;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Analysis analysis = analyse(instance);
  explain_sums(steps, instance, analysis);
  if (analysis.confinement) explain_workspace(steps, instance, analysis);
  if (!analysis.at_queries.empty()) explain_queries(steps, instance, analysis);
  if (analysis.journey) explain_journey(steps, instance, analysis);
  return answers_of(instance, analysis);
}

}  // namespace showwork::cobstacle
