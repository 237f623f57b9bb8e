#include "kinds/motion/medial_axis/kind.hpp"
#include "kinds/shared/answers/list_rules.hpp"

namespace showwork::medial_axis {

void marking(const Instance& instance, Rubric& rubric) {
  Part& junctions = rubric[&Answers::junctions];
  junctions.judge = judge::set("junction");
  junctions.notation = {Quantity::size};
  junctions.notation.keys = {{"r", "clearance"}, {"radius", "clearance"}};
  junctions.illustrate = drawn_on_question(instance, [](const Value& all) {
    return mapped(value_as<Junctions>(all), [](auto& one) { return Spots(2, spot(one.at)); });
  });
  rubric[&Answers::clearances].notation.read = one_for_each(list_of(instance.queries));
  Notation& on_axis = rubric[&Answers::on_axis].notation;
  on_axis.phrases = {{"on", true}, {"off", false}};
  on_axis.read = verdicts_on(list_of(instance.queries));
  rubric[&Answers::clearances].judge = rubric[&Answers::on_axis].judge = judge::positions("query");
  follow(rubric, &Answers::largest_radius, from(&Answers::junctions), [](const Junctions& own) {
    if (own.empty()) refuse_answer_type();
    return std::ranges::max(own, {}, &Junction::clearance).clearance;
  });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Lazy<Axis> axis([&instance] { return find_axis(instance.domain); });
  found.add("bends-as-junctions",
            "The ends of the parabolas were all taken for junctions. A point where only two "
            "pieces meet has only two nearest points.",
            [axis] { return Answers{mapped(joints_of(*axis, 2), &Joint::place)}; });
  const auto is_no_bend = [](const Joint& joint) { return joint.pieces != 2; };
  found.add("corners-as-junctions",
            "Corners were listed as junctions. A point of the boundary is not on the axis.",
            [=] { return Answers{filtered(joints_of(*axis, 1), is_no_bend, &Joint::place)}; });
  const auto doubled = [axis] {
    Junctions junctions = mapped(joints_of(*axis), &Joint::place);
    for (Junction& junction : junctions) junction.clearance *= 2;
    return Answers{junctions, 2 * widest(*axis).clearance};
  };
  found.add("width-for-clearance", "The diameter of a disk was given. The clearance is its radius.",
            doubled);
  if (instance.queries.empty()) return;
  const std::vector<Segment> walls = sides(instance.domain);
  const auto square_on = [&](const Point& query) {
    const auto facing = filtered(walls, [&](const Segment& wall) {
      return dot(query - nearest_point(wall, query), wall.to - wall.from) == 0;
    });
    return distance(query, nearest_points(facing.empty() ? walls : facing, query)[0]);
  };
  found.add_slip("reflex-corner-missed",
                 "Only distances at right angles to a side were measured. The nearest point may be "
                 "a reflex corner.",
                 {.clearances = mapped(instance.queries, square_on)});
  const auto by_sides = [&](const Point& query) { return nearest_points(walls, query).size() > 1; };
  found.add_slip("corner-counted-twice",
                 "A corner was counted once for each of its sides. It is only one nearest point.",
                 {.on_axis = mapped(instance.queries, by_sides)});
}

}  // namespace showwork::medial_axis
