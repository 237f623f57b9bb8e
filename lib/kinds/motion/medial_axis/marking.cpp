
#include "kinds/motion/medial_axis/kind.hpp"
#include "marking/answers/list_rules.hpp"

namespace showwork::medial_axis {
namespace {

/// The junctions if every node counts that `is_taken`.
Answers with_nodes(const Axis& axis, const std::function<bool(std::size_t pieces)>& is_taken) {
  Junctions junctions;
  for (const Axis::Node* node : nodes_of(axis, 1)) {
    if (is_taken(node->pieces)) junctions.push_back(node->place);
  }
  return {.junctions = junctions};
}

void add_query_mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const std::vector<Segment> walls = sides(instance.domain);
  std::vector<Number> square_on;
  std::vector<bool> by_sides;
  for (const Point& query : instance.queries) {
    std::vector<Segment> facing;
    std::ranges::copy_if(walls, std::back_inserter(facing), [&](const Segment& wall) {
      return dot(query - nearest_point(wall, query), wall.to - wall.from) == 0;
    });
    square_on.push_back(distance(query, nearest_points(facing.empty() ? walls : facing, query)[0]));
    by_sides.push_back(nearest_points(walls, query).size() > 1);
  }
  found.add_slip(
      "reflex-corner-missed",
      "Only distances at right angles to a side were measured. The nearest point may be a "
      "reflex corner.",
      Answers{.clearances = square_on});
  found.add_slip("corner-counted-twice",
                 "A corner was counted once for each of its sides. It is only one nearest point.",
                 Answers{.on_axis = by_sides});
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Part& junctions = rubric[&Answers::junctions];
  junctions.judge = judge::set("junction");
  junctions.notation = {.quantity = Quantity::size,
                        .keys = {{"r", "clearance"}, {"radius", "clearance"}}};
  rubric[&Answers::clearances].notation.read = one_for_each(list_of(instance.queries));
  rubric[&Answers::on_axis].notation.read = verdicts_on(list_of(instance.queries), "on", "off");
  junctions.illustrate = drawn_on_question(instance, [](const Value& all) {
    Polylines dots;
    for (const Junction& one : value_as<Junctions>(all)) {
      dots.push_back({spot(one.at), spot(one.at)});
    }
    return dots;
  });
  rubric[&Answers::clearances].judge = rubric[&Answers::on_axis].judge = judge::positions("query");
  follow(rubric, &Answers::largest_radius, from(&Answers::junctions),
         [](const Junctions& own) -> std::optional<Number> {
           if (own.empty()) return std::nullopt;
           return std::ranges::max(own, {}, &Junction::clearance).clearance;
         });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Lazy<Axis> axis([&instance] { return find_axis(instance.domain); });
  found.add("bends-as-junctions",
            "The ends of the parabolas were all taken for junctions. A point where only two "
            "pieces meet has only two nearest points.",
            [axis] { return std::vector{with_nodes(*axis, [](auto n) { return n > 1; })}; });
  found.add("corners-as-junctions",
            "Corners were listed as junctions. A point of the boundary is not on the axis.",
            [axis] { return std::vector{with_nodes(*axis, [](auto n) { return n != 2; })}; });
  found.add("width-for-clearance", "The diameter of a disk was given. The clearance is its radius.",
            [axis] {
              Answers doubled = with_nodes(*axis, [](auto n) { return n > 2; });
              for (Junction& junction : *doubled.junctions) junction.clearance *= 2;
              doubled.largest_radius = 2 * widest(*axis).place.clearance;
              return std::vector{doubled};
            });
  if (!instance.queries.empty()) add_query_mistakes(instance, found);
}

}  // namespace showwork::medial_axis
