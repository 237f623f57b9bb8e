
#include "kinds/navigation/path_quality/kind.hpp"

namespace showwork::path_quality {
namespace {

/// The best paths by the student's own scores, each of which must be for every path.
Follow own_ranking(const Instance& instance, const Names& measures) {
  const auto derive = [&instance](const Record& own) {
    Best best;
    for (const auto& [measure, value] : own) {
      const auto scores = value_as<Scores>(value);
      if (scores.size() != instance.paths.size()) refuse_answer_type();
      best.by_measure.push_back(
          {measure, best_of(scores, measure == name_of(&Answers::clearance))});
    }
    return to_value(best);
  };
  return {measures, derive};
}

Number sum_of_turns(const Points& path, const std::function<Number(const Number&)>& counted) {
  Number sum;
  for (const Point& turn : turns_of(path)) sum += counted(atan2_degrees(turn.y, turn.x));
  return abs(sum);
}

void add_cost_mistakes(const Instance& instance, Mistakes<Answers>& found) {
  found.add("cost-added", "The cost of terrain was added to the cost of 1. It replaces that cost.",
            [&instance] {
              Instance dearer{instance.paths, {}, instance.terrain};
              for (Patch& patch : *dearer.terrain) patch.cost += 1;
              return std::vector{Answers{.cost = *solve(dearer).cost}};
            });
  found.add("open-ground-free",
            "Only the terrain was paid for. A unit of length outside it costs 1.", [&instance] {
              const auto in_terrain = [&](const Points& path) {
                Number cost;
                for (const auto& [part, rate] : stretches_of(path, *instance.terrain)) {
                  if (rate != 1) cost += rate * distance(part.from, part.to);
                }
                return cost;
              };
              return std::vector{Answers{.cost = score_each(instance, in_terrain)}};
            });
}

void add_clearance_mistakes(const Instance& instance, Mistakes<Answers>& found) {
  found.add("corners-only",
            "Distances were measured only from the points of a path. It may be nearest to "
            "an obstacle in the middle of a step.",
            [&instance] {
              const auto at_corners = [&](const Points& path) {
                std::vector<Number> all;
                for (const Point& point : path) {
                  const Segment gap = closest_approach({point}, instance.obstacles).gap;
                  all.push_back(distance(gap.from, gap.to));
                }
                return std::ranges::min(all);
              };
              return std::vector{Answers{.clearance = score_each(instance, at_corners)}};
            });
  found.add("least-clearance", "The least clearance was taken for the best. More is better.",
            [&instance] {
              Answers right = solve(instance);
              right.best->by_measure.back().value = best_of(*right.clearance, false);
              return std::vector{Answers{.best = *right.best}};
            });
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Names names;
  for (const auto& path : instance.paths) names.push_back(path.name);
  rubric.allow_names("path", names);
  rubric[&Answers::turning].notation.quantity = Quantity::angle;
  for (Part* size :
       {&rubric[&Answers::length], &rubric[&Answers::cost], &rubric[&Answers::clearance]}) {
    size->notation.quantity = Quantity::size;
  }

  Part& best = rubric[&Answers::best];
  std::erase_if(best.shape.members, [&](const Shape& measure) {
    return (measure.key == name_of(&Answers::cost) && !instance.terrain) ||
           (measure.key == name_of(&Answers::clearance) && instance.obstacles.shapes.empty());
  });
  constexpr std::array examples{"length = P; turning = P, Q",
                                "length = P; turning = P, Q; cost = Q",
                                "length = P; turning = P, Q; clearance = Q"};
  if (best.shape.members.size() < 4) {
    best.example = examples.at(instance.terrain ? 1 : 2 * (best.shape.members.size() - 2));
  }
  Names measures;
  std::vector<std::pair<std::string_view, Judge>> judges;
  for (const Shape& measure : best.shape.members) {
    measures.emplace_back(measure.key);
    judges.emplace_back(measure.key, judge::set("path"));
  }
  best.notation.keys = {{"best length", "length"},       {"shortest", "length"},
                        {"best turning", "turning"},     {"least turning", "turning"},
                        {"best cost", "cost"},           {"cheapest", "cost"},
                        {"best clearance", "clearance"}, {"most clearance", "clearance"}};
  best.judge = judge::fields(std::move(judges));
  best.follows = {own_ranking(instance, measures)};
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](std::string id, Text explanation, Number (*counted)(const Number&)) {
    found.add(std::move(id), std::move(explanation), [&instance, counted] {
      const auto turning = [&](const Points& path) { return sum_of_turns(path, counted); };
      return std::vector{Answers{.turning = score_each(instance, turning)}};
    });
  };
  add("inner-angles", "The angles between the steps were added. A turn is 180° less that angle.",
      [](const Number& turn) { return 180 - abs(turn); });
  add("signed-turns", "Left and right turns cancelled each other. Add them without their signs.",
      [](const Number& turn) { return turn; });
  if (instance.terrain) add_cost_mistakes(instance, found);
  if (!instance.obstacles.shapes.empty()) add_clearance_mistakes(instance, found);
}

}  // namespace showwork::path_quality
