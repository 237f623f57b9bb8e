#include "kinds/motion/cobstacle/parts.hpp"

#include <algorithm>

#include "kinds/motion/cobstacle/follows.hpp"
#include "kinds/motion/cobstacle/reasons.hpp"
#include "marking/judges/polygon_judges.hpp"

namespace showwork::cobstacle {
namespace {

/// A Fault's subject is the obstacle's name and the corner at fault, which may be "none".
Judgement judge_cobstacles(const Value& given, const Value& right, const Standard& standard) {
  Judgement result = judge::entries(judge::polygon())(given, right, standard);
  if (!result.fault) return result;
  const std::string obstacle = result.fault->subject.text();
  Value corner;
  if (const Value* theirs = find(given.record(), obstacle)) {
    const Standard entry = standard.with(standard.shape.item());
    corner = judge::polygon()(*theirs, right[obstacle], entry).fault.value().subject;
  }
  result.fault->subject = List{obstacle, corner};
  return result;
}

/// A Fault's subject is the position of the query.
Judgement judge_queries(const Value& given, const Value& right, const Standard& standard) {
  Judgement result = judge::positions("query")(given, right, standard);
  if (result.fault) result.fault->subject = result.first_error.value() - 1;
  return result;
}

/// A line for each corner of one region is read as a region for each corner.
Value tidy_regions(const Value& regions) {
  const auto is_point = [](const Value& region) { return region["outer"].list().size() == 1; };
  if (regions.list().empty() || !std::ranges::all_of(regions.list(), is_point)) return regions;
  const auto point = [](const Value& region) { return region["outer"][0]; };
  return List{Value(Record{{"outer", list_of(regions.list(), point)}})};
}

/// Puts points for the names of the ends, and turns round a path from the goal to the start.
Value tidy_path(const Segment& trip, const Value& path) {
  List points = list_of(path.list(), [&](const Value& point) {
    const auto* end = std::get_if<std::string>(&point.content());
    if (end == nullptr) return point;
    return Value(*end == "s" || *end == "start" ? trip.from : trip.to);
  });
  if (!points.empty() && points.front() == Value(trip.to) && points.back() == Value(trip.from)) {
    std::ranges::reverse(points);
  }
  return points;
}

std::vector<Part> robot_and_obstacle_parts(const Instance& instance,
                                           const Lazy<Analysis>& analysis) {
  return {
      {.name = "reflected",
       .ask = "The corners of the robot, reflected in its reference point, with that point "
              "moved to the origin.",
       .example = "(21, 30), (25, 30), (21, 37)",
       .aliases = {"reflected robot", "reflection", "negated robot", "-R"},
       .judge = judge::polygon(),
       .why = [&instance](const Value& corner) { return why_reflected(instance, corner); }},
      {.name = "cobstacles",
       .points = instance.obstacles.empty() ? 0 : 6,
       .ask = "A line for each obstacle: its name, and the corners of its whole C-obstacle, "
              "even where that overlaps another or leaves the workspace.",
       .example = "P: (21, 30), (25, 30), (21, 37)\n"
                  "Q: (40, 40), (70, 40), (40, 70); holes=[(45, 45), (50, 45), (45, 50)]",
       .aliases = {"cobstacle", "c-obstacles", "c-obstacle", "configuration obstacles",
                   "configuration obstacle", "c-space obstacles", "minkowski sums",
                   "minkowski sum"},
       .judge = judge_cobstacles,
       .why =
           [&instance, analysis](const Value& subject) {
             return why_cobstacle(instance, *analysis, subject[0].text(), subject[1]);
           }},
  };
}

std::vector<Part> workspace_parts(const Lazy<Analysis>& analysis) {
  return {
      {.name = "inside",
       .points = 2,
       .ask = "The corners of the region of placements at which the robot is within the "
              "workspace, leaving the obstacles aside. A line for each region; or none.",
       .example = "(21, 30), (25, 30), (21, 37)",
       .aliases = {"workspace", "walls", "boundary", "inside region", "inner region"},
       .tidy = tidy_regions,
       .judge = judge::regions(),
       .why =
           [](const Value&) {
             return Text(
                 "Each wall moves inwards by as far as the robot reaches towards it from "
                 "its reference point.");
           }},
      {.name = "free_area",
       .ask = "The area of the placements at which the robot is within the workspace and "
              "overlaps no obstacle.",
       .example = "412.5",
       .aliases = {"free space area", "area of free space"},
       .why = [analysis](const Value&) { return why_free_area(*analysis); }},
  };
}

Part queries_part(const Instance& instance, const Lazy<Analysis>& analysis) {
  return {.name = "collides",
          .ask = "For each query, in order: does the robot collide there?",
          .example = "no, yes, yes, no, yes, no, no",
          .aliases = {"collisions", "collision", "queries"},
          .judge = judge_queries,
          .why = [&instance, analysis](const Value& query) {
            if (query.is_none()) return Text();
            return why_collides(instance, *analysis, *query.number().rational().to_integer());
          }};
}

std::vector<Part> journey_parts(const Instance& instance, const Lazy<Analysis>& analysis) {
  const PathJudge paths(instance, analysis);
  std::vector<Part> parts{
      {.name = "reachable",
       .points = 1,
       .ask = "Can the robot get from the start to the goal?",
       .aliases = {"path exists", "is there a path", "possible"},
       .why = [&instance,
               analysis](const Value&) { return why_reachable(instance, *analysis->journey); }},
      {.name = "path",
       .points = 3,
       .ask = "The corners of a shortest path of the reference point, from the start to the "
              "goal, both included; or no path.",
       .example = "(21, 30) -> (25, 34) -> (40, 34)",
       .aliases = {"shortest path", "route"},
       .tidy = [&instance](const Value& path) { return tidy_path(*instance.trip, path); },
       .judge = paths,
       .why = [&instance,
               analysis](const Value&) { return why_path(instance, *analysis->journey); }},
      {.name = "length",
       .ask = "The length of a shortest path; or no path.",
       .example = "15 + 4*sqrt(2)",
       .aliases = {"path length", "distance", "total length", "cost"},
       .why = [&instance, analysis](const Value&) {
         return why_length(instance, *analysis->journey);
       }}};
  follow_path(parts.back(), paths);
  return parts;
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  const Lazy<Analysis> analysis([&instance] { return analyse(instance); });
  std::vector<Part> parts = robot_and_obstacle_parts(instance, analysis);
  if (instance.workspace) std::ranges::move(workspace_parts(analysis), std::back_inserter(parts));
  if (instance.queries) parts.push_back(queries_part(instance, analysis));
  if (instance.trip) {
    std::ranges::move(journey_parts(instance, analysis), std::back_inserter(parts));
  }
  for (Part& part : parts) follow_polygons(part, instance, analysis);
  return {
      .parts = std::move(parts),
      .lexicon = std::make_shared<Lexicon>(
          Lexicon{{"obstacle", instance.names}, {"end", {"s", "start", "t", "g", "goal"}}}),
      .conventions = {"A placement is the position of the robot's reference point. Touching is not "
                      "a collision.",
                      "List a polygon's corners in order, from any corner and in either direction. "
                      "Leave out slits and points that have no area. A hole is a ring of its own, "
                      "even if it touches another."},
  };
}

}  // namespace showwork::cobstacle
