#include "kinds/navigation/simplify/kind.hpp"

namespace showwork::simplify {
namespace {

constexpr auto measures =
    keywords<Measure>({{"segment", Measure::segment}, {"line", Measure::line}});

struct StopKeys : KeySet {
  Key epsilon =
      optional("epsilon", type::number().at_least(0),
               "Points are added while the farthest point is more than this distance away.");
  Key keep = optional("keep", type::integer().at_least(2),
                      "Instead of `epsilon`: how many vertices to keep, including the two ends.");
};

void read_stop(Node problem, const StopKeys& keys, Instance& instance) {
  if (&only_one(problem, {keys.epsilon, keys.keep}) == &keys.epsilon) {
    instance.epsilon = problem[keys.epsilon].number();
  } else {
    instance.keep = read_as<std::size_t>(problem[keys.keep]);
  }
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("points", &Instance::points,
        type::list(type::point()).with_at_least(2).with_at_most(100'000),
        "The points of the curve, in order. A closed curve repeats its first point at the end.");
  k.keys(read_stop);
  k.option("distance", &Instance::measure, measures,
           "Whether a point's distance is measured to the segment that spans it, or to the whole "
           "line through that segment.");

  k.answer(
       &Answers::added, 4,
       "List the indices of the points that the algorithm adds, in the order that it adds them.",
       "14, 11, 17", {"order", "added points", "points added"})
      .how("If it adds no point, write none.")
      .written_as(shape::list(shape::number().or_named()));
  k.answer(
       &Answers::distances, 3,
       "Give the distance of each added point at the step that adds it, in the order of the steps.",
       "7.25, 3*sqrt(2), 1.5", {"distance", "d"})
      .how("If no point is added, write none.");
  k.answer(&Answers::simplified, 3,
           "List the vertices of the simplified curve, from first to last.",
           "(20, 10), (24, 17), (31, 12)", {"simplified curve", "curve", "result", "kept"})
      .written_as(shape::list(shape::point().or_named()));
  return k.build(generator());
}

}  // namespace showwork::simplify
