#include "kinds/navigation/path_quality/kind.hpp"

namespace showwork::path_quality {

void marking(const Instance& instance, Rubric& rubric) {
  rubric.allow_names("path", mapped(instance.paths, &Named<Points>::name));
  rubric[&Answers::turning].notation.quantity = Quantity::angle;
  rubric[&Answers::length].notation = rubric[&Answers::cost].notation = {Quantity::size};
  rubric[&Answers::clearance].notation = {Quantity::size};

  Part& best = rubric[&Answers::best];
  std::vector<Shape>& measures = best.shape.members;
  std::erase_if(measures, [&](const Shape& measure) {
    return (measure.key == name_of(&Answers::cost) && !instance.terrain) ||
           (measure.key == name_of(&Answers::clearance) && !instance.has_obstacles());
  });
  if (!instance.has_obstacles()) best.example = "length = P; turning = P, Q; cost = Q";
  if (!instance.terrain) best.example = "length = P; turning = P, Q; clearance = Q";
  if (measures.size() == 2) best.example = "length = P; turning = P, Q";
  best.notation.keys = {{"best length", "length"},       {"shortest", "length"},
                        {"best turning", "turning"},     {"least turning", "turning"},
                        {"turns least", "turning"},      {"turns the least", "turning"},
                        {"best cost", "cost"},           {"cheapest", "cost"},
                        {"best clearance", "clearance"}, {"most clearance", "clearance"}};
  const auto as_set = [](const Shape& one) { return std::pair(one.key, judge::set("path")); };
  best.judge = judge::fields(mapped(measures, as_set));
  // By the student's own scores, each of which must be for every path.
  const auto rank = [&instance](const Member& own) {
    const auto scores = value_as<Scores>(own.value);
    if (scores.size() != instance.paths.size()) refuse_answer_type();
    return best_by(own.key, scores);
  };
  best.follows = {{mapped(measures, [](const Shape& one) { return std::string(one.key); }),
                   [rank](const Record& own) { return to_value(mapped(own, rank)); }}};
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, auto measure, const auto& score, const char* words) {
    found.add(id, words, [&instance, measure, score] {
      return changed(Answers(), measure, score_each(instance, score));
    });
  };
  const auto turning = [](Number (*counted)(const Number&)) {
    const auto angle = [=](const Point& turn) { return counted(atan2_degrees(turn.y, turn.x)); };
    return [=](const Points& path) { return abs(total_of(turns_of(path), angle)); };
  };
  add("inner-angles", &Answers::turning, turning([](auto& turn) { return 180 - abs(turn); }),
      "The angles between the steps were added. A turn is 180° less that angle.");
  add("signed-turns", &Answers::turning, turning([](auto& turn) { return turn; }),
      "Left and right turns cancelled each other. Add them without their signs.");
  if (instance.terrain) {
    Terrain dearer = *instance.terrain;
    for (Patch& patch : dearer) patch.cost += 1;
    const auto added = [dearer](auto& path) {
      return total_of(stretches_of(path, dearer), &Stretch::cost);
    };
    add("cost-added", &Answers::cost, added,
        "The cost of terrain was added to the cost of 1. It replaces that cost.");
    const auto in_terrain = [&](const Points& path) {
      const auto is_paid = [](const Stretch& one) { return one.rate != 1; };
      return total_of(filtered(stretches_of(path, *instance.terrain), is_paid, &Stretch::cost));
    };
    add("open-ground-free", &Answers::cost, in_terrain,
        "Only the terrain was paid for. A unit of length outside it costs 1.");
  }
  if (!instance.has_obstacles()) return;
  const auto at_corners = [&](const Points& path) {
    const auto gap = [&](const Point& at) { return closest_approach({at}, instance.obstacles); };
    return std::ranges::min(mapped(mapped(path, gap), &Approach::clearance));
  };
  add("corners-only", &Answers::clearance, at_corners,
      "Distances were measured only from the points of a path. It may be nearest to an obstacle in "
      "the middle of a step.");
  found.add("least-clearance", "The least clearance was taken for the best. More is better.", [&] {
    Answers right = solve(instance);
    right.best->back().value = best_by({}, *right.clearance).value;
    return Answers{.best = right.best};
  });
}

}  // namespace showwork::path_quality
