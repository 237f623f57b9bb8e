#include "kinds/motion/cobstacle/kind.hpp"

namespace showwork::cobstacle {
namespace {

std::vector<Polygon> sums_with(const Polygon& reflection, std::span<const Polygon> obstacles) {
  return mapped(obstacles, [&](const Polygon& one) { return minkowski_sum(one, reflection); });
}

ByName<Polygon> named(const Instance& instance, const std::vector<Polygon>& cobstacles) {
  return mapped(cobstacles, [&](const Polygon& cobstacle, std::size_t i) {
    spend(200 * corner_count(cobstacle));  // For the memory that an answer takes.
    return Named<Polygon>{instance.names[i], cobstacle};
  });
}

}  // namespace

Polygon frame_around(std::span<const Polygon> shapes, const Rational& margin, Points points) {
  for (const Polygon& shape : shapes) append(points, shape.outer);
  return {rectangle_around(points, margin)};
}

Rational extent(const Polygon& polygon) {
  const Ring box = rectangle_around(polygon.outer, 0);
  return box[2].x - box[0].x + box[2].y - box[0].y;
}

Polygon reflection_of(const Instance& instance) {
  return reflected(translated(instance.robot, -instance.reference));
}

FreeSpace free_space_of(const Instance& instance) {
  return {reflection_of(instance), instance.obstacles, instance.workspace};
}

Journey travel(const FreeSpace& space, const Segment& trip) {
  const auto& [start, goal] = trip;
  Journey journey{.at_start = space.contacts(start), .at_goal = space.contacts(goal)};
  if (journey.at_start.collides() || journey.at_goal.collides()) return journey;
  if (start == goal) {
    journey.path = {{start}, 0};
  } else if (space.is_free(trip)) {
    journey.path = {{start, goal}, distance(start, goal)};
  } else {
    journey.visibility = visibility_graph(space, start, goal, Links::tangent);
    journey.path = shortest_path(*journey.visibility);
  }
  return journey;
}

std::optional<Route> path_by_other_side(const Instance& instance) {
  Instance turned{reflected(instance.robot), -instance.reference,
                  mapped(instance.obstacles, reflected)};
  if (instance.workspace) turned.workspace = reflected(*instance.workspace);
  const auto& [start, goal] = instance.trip.value();
  const std::optional<Path> path = travel(free_space_of(turned), {-start, -goal}).path;
  return path ? std::optional(Route{mapped(path->corners, std::negate())}) : std::nullopt;
}

Analysis analyse(const Instance& instance) {
  Analysis found{.reflection = reflection_of(instance)};
  found.cobstacles = sums_with(found.reflection, instance.obstacles);
  if (instance.workspace) {
    found.confinement = confine(found.reflection, *instance.workspace);
    found.free_region = difference(found.confinement->inside, found.cobstacles);
  }
  if (instance.queries || instance.trip) found.space.emplace(free_space_of(instance));
  for (const Point& query : instance.queries.value_or(Points())) {
    found.at_queries.push_back(found.space->contacts(query));
  }
  if (!instance.trip) return found;

  Journey& journey = found.journey.emplace(travel(*found.space, *instance.trip));
  if (!journey.path) return found;
  // With no workspace, this holds all of the plane that a route could need.
  const Polygon field = frame_around(found.cobstacles, 1, {instance.trip->from, instance.trip->to});
  const Region roomy =
      instance.workspace ? found.free_region : difference({&field, 1}, found.cobstacles);
  journey.squeeze = forced_squeeze(roomy, journey.path->corners);
  return found;
}

Answers answers_of(const Instance& instance, const Analysis& analysis) {
  Answers answers = analysis.journey ? path_answers(analysis.journey->path) : Answers();
  answers.reflected = analysis.reflection;
  answers.cobstacles = named(instance, analysis.cobstacles);
  if (analysis.confinement) {
    answers.inside = analysis.confinement->inside;
    answers.free_area = area(analysis.free_region);
  }
  if (instance.queries) answers.collides = mapped(analysis.at_queries, &Contacts::collides);
  if (!analysis.journey) return answers;

  const auto check_end = [&](const char* id, Pattern<2> text, const Point& end,
                             const Contacts& at) {
    if (at.collides()) warn(answers, id, text, end, collision(instance, at));
  };
  check_end("start-blocked", "At the start, {}, {}.", instance.trip->from,
            analysis.journey->at_start);
  check_end("goal-blocked", "At the goal, {}, {}.", instance.trip->to, analysis.journey->at_goal);
  if (!analysis.journey->squeeze) return answers;
  warn(answers, "zero-clearance",
       "Every route squeezes through a gap exactly as wide as the robot; this path does so at {}. "
       "If touching were a collision, there would be no path.",
       *analysis.journey->squeeze);
  return answers;
}

ByName<Polygon> cobstacles_of(const Instance& instance) {
  return named(instance, sums_with(reflection_of(instance), instance.obstacles));
}

Region inside_of(const Instance& instance) {
  return confine(reflection_of(instance), instance.workspace.value()).inside;
}

Answers path_answers(const std::optional<Path>& path) {
  if (!path) return {.reachable = false, .path = std::nullopt, .length = std::nullopt};
  return {.reachable = true, .path = Route{path->corners}, .length = path->length};
}

Answers solve(const Instance& instance) { return answers_of(instance, analyse(instance)); }

}  // namespace showwork::cobstacle
