#include "kinds/collisions/separating_axis/kind.hpp"
#include "kinds/framework/legacy.hpp"
#include "output/solution/abridging.hpp"
#include "output/solution/formulas.hpp"

namespace showwork::separating_axis {
namespace {

void describe(const Body& body, const char* name, const char* axis, Corners wanted, Steps& steps) {
  if (const auto* box = std::get_if<Box>(&body)) {
    const auto named = [&](std::size_t i) {
      return compose("${} = {}$", subscripted(axis, i + 1), box->axes.at(i));
    };
    return steps.say(
        "Box ${}$ has its centre at {}. Its axes are {}, and its half sizes along "
        "them are {}.",
        name, box->center, listed({named(0), named(1), named(2)}),
        listed({box->half_sizes.begin(), box->half_sizes.end()}));
  }
  const auto& ring = std::get<Ring>(body);
  if (ring.size() == 2) {
    return steps.say("${}$ is the segment from {} to {}.", name, ring[0], ring[1]);
  }
  const auto point = [](const Point& corner) { return Text(corner); };
  steps.say("${}$ is the convex polygon with the corners {}.", name,
            joined(wanted == Corners::all ? each(ring, point) : abridged(ring, point)));
}

}  // namespace

void state(const Instance& instance, Corners wanted, Steps& steps) {
  describe(instance.a, "A", "a", wanted, steps);
  describe(instance.b, "B", "b", wanted, steps);
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = question_figure(instance), .room = 16};
  state(instance, Corners::all, result.data);
  if (!instance.is_flat()) {
    result.data.say("A half size is a distance, whatever the length of its axis.");
  }
  result.data.say("Shapes that only touch do not overlap.");
  result.task = task_of(
      asked, {{"axis_count",
               "How many axes does the separating-axis test have to try at worst, before "
               "any that are parallel or zero are dropped?"},
              {"overlap", "Do $A$ and $B$ overlap?"},
              {"axis", "Give an axis on which their shadows do not overlap, or write none."},
              {"depth",
               "How long is the shortest move that parts them? Write 0 if they do not overlap."}});
  return result;
}

}  // namespace showwork::separating_axis
