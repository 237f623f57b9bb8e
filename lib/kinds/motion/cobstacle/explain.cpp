#include "kinds/motion/cobstacle/explain.hpp"

namespace showwork::cobstacle {
namespace {

/// Unlike the working, a question never shortens a list.
Text every_point(const std::vector<Point>& points) {
  return joined(each(points, [](const Point& point) { return point; }));
}

Text shape_in_words(const Polygon& shape) {
  if (shape.is_segment()) {
    return compose("the segment from {} to {}", shape.outer[0], shape.outer[1]);
  }
  Text text = compose("the polygon with corners {}", every_point(shape.outer));
  for (const Ring& hole : shape.holes) {
    text += compose(", minus a hole with corners {}", every_point(hole));
  }
  return text;
}

Steps state_data(const Instance& instance) {
  Steps data;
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
    data.say("The placements to test are {}.", every_point(*instance.queries));
  }
  return data;
}

Steps state_conventions(const Instance& instance, const Asked& asked) {
  Steps task;
  task.say(
      "The robot slides without turning, and a placement is a position of its reference point. "
      "Touching is not a collision.");
  if (!asked.has_any({&Answers::reflected, &Answers::cobstacles, &Answers::inside})) return task;
  const bool all_convex = is_convex(instance.robot) && all_of(instance.obstacles, is_convex) &&
                          (!instance.workspace || is_convex(*instance.workspace));
  task.say("List a polygon's corners in order around it.{}",
           all_convex
               ? ""
               : " List each hole separately, and leave out slits and points that have no area.");
  return task;
}

int room_for(const Instance& instance, const Asked& asked) {
  constexpr std::size_t most = 12;
  std::size_t lines = 2;
  if (asked.has_any({&Answers::cobstacles, &Answers::free_area, &Answers::collides})) {
    for (const Polygon& obstacle : instance.obstacles) {
      lines += corner_count(obstacle) + corner_count(instance.robot);
    }
  }
  if (asked.has_any({&Answers::inside, &Answers::free_area})) lines += 4;
  if (asked.has(&Answers::length)) lines += 4;
  return static_cast<int>(std::min(lines, most));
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
  const std::vector<Segment> edges = sides(instance.robot);
  Table::Row header{"Corner", "In $R$", "In $−R$"};
  if (at_origin) header.erase(header.begin());
  steps.table(std::move(header), edges.size(), [&](std::size_t i) {
    const Point r = edges[i].from - instance.reference;
    return at_origin ? Table::Row{r, -r} : Table::Row{edges[i].from, r, -r};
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
  const auto along = [](const Segment& line) {
    return compose("from {} to {}", line.from, line.to);
  };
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
class SumExplainer {
 public:
  SumExplainer(Steps& steps, const Polygon& reflection, bool illustrated)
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
    if (steps_->is_brief()) steps_->only_for({&Answers::cobstacles});
    const Decomposition cut = decompose(obstacle);
    if (cut.pieces.size() == 1 && robot_.pieces.size() == 1) {
      explain_merge(obstacle_name, obstacle.outer);
      if (!steps_->is_brief()) steps_->say("So $C({})$ has {}.", label, outline(cobstacle));
      return;
    }
    if (cut.pieces.size() > 1) explain_pieces(*steps_, label, "Q", cut);
    explain_union(label, cut.pieces);
    if (!steps_->is_brief()) {
      steps_->say("Their union, $C({})$, has {}.", label, outline(cobstacle));
    }
    if (illustrated_) {
      steps_->add(draw_union(obstacle_name, obstacle, cut, sums_to_draw(cut.pieces), cobstacle));
    }
    if (!cobstacle.holes.empty()) {
      steps_->say("Placed in {} hole, the robot is clear of {}.",
                  cobstacle.holes.size() == 1 ? "the" : "a", label);
    } else if (!obstacle.holes.empty()) {
      steps_->say("No hole is left, because no hole in {} has room to spare for the robot.", label);
    }
    explain_hidden_fit(obstacle, cut, cobstacle);
  }

 private:
  /// The search takes quadratic time, so it is skipped for large shapes.
  void explain_hidden_fit(const Polygon& obstacle, const Decomposition& cut,
                          const Polygon& cobstacle) {
    if (cut.pieces.size() * robot_.pieces.size() > most_sums_shown) return;
    if (corner_count(obstacle) + corner_count(*reflection_) > most_sums_shown) return;
    if (const auto fit = hidden_fit(FreeSpace(*reflection_, {&obstacle, 1}, {}), cobstacle)) {
      steps_->say(
          "However, {} is not strictly inside any of the sums: the robot just fits there. Such "
          "placements have no area, so the outline does not show them, but they are free.",
          *fit);
    }
  }

  /// None if they would be too many to tell apart.
  std::vector<Ring> sums_to_draw(const std::vector<Ring>& pieces) const {
    std::vector<Ring> sums;
    constexpr std::size_t most_drawn = 6;
    if (pieces.size() * robot_.pieces.size() > most_drawn) return sums;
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
        merge_explained_ ? ""
                         : "Both shapes are convex, so the sum has the edges of both shapes, taken "
                           "counterclockwise and merged in order of angle. ",
        merge_explained_ ? "" : " (the leftmost, if two are equally low)", obstacle.front(),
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
                count > most_sums_shown
                    ? ", too many to list."
                    : ", each found by merging the edges of the two shapes in order of angle:");
    union_explained_ = true;
    if (count > most_sums_shown) return;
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

void explain_sums(Steps& steps, const Instance& instance, const Analysis& analysis) {
  explain_reflection(steps, instance, analysis.reflection);
  const bool illustrated = is_illustrated(steps, instance);
  if (illustrated) steps.add(draw_reflection(instance, analysis.reflection));
  const std::size_t count = instance.obstacles.size();
  if (count == 0) return;

  SumExplainer explainer(steps, analysis.reflection, illustrated);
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
  constexpr std::size_t corners_shown = 40;
  const auto shown = std::span(ring).first(std::min(ring.size(), corners_shown));
  Text text = joined(each(shown, [](const Point& corner) { return corner; }));
  if (shown.size() < ring.size()) text += compose(" and {} more", ring.size() - shown.size());
  return text;
}

Text outline(const Polygon& polygon) {
  constexpr std::size_t holes_shown = 4;
  Text text = compose("corners {}", corners(polygon.outer));
  if (polygon.holes.size() > holes_shown) {
    text += compose("; {}", amount(polygon.holes.size(), "hole"));
  } else {
    for (const Ring& hole : polygon.holes) {
      text += compose("; a hole with corners {}", corners(hole));
    }
  }
  return text + compose("{} and area {}", polygon.holes.empty() ? "," : ";", area(polygon));
}

Text numbered(const char* letter, std::size_t position) {
  return subscripted(letter, position + 1);
}

Text cobstacle_name(const Instance& instance, ObstacleId id) {
  return compose("$C({})$", id == walls ? verbatim("outside") : name(instance.names[id.value()]));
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
  Question question{.data = state_data(instance),
                    .task = state_conventions(instance, asked),
                    .room = room_for(instance, asked)};
  if (is_drawable(instance)) question.figure = draw_problem(instance);
  question.drawn_on = asked.has_any({&Answers::cobstacles, &Answers::inside, &Answers::path});
  return question;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Analysis analysis = analyse(instance);
  explain_sums(steps, instance, analysis);
  explain_workspace(steps, instance, analysis);
  explain_queries(steps, instance, analysis);
  explain_journey(steps, instance, analysis);
  return answers_of(instance, analysis);
}

}  // namespace showwork::cobstacle
