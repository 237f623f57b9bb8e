#include "kinds/motion/pursuit/kind.hpp"

#include <fmt/core.h>

#include "kinds/shared/readers/shapes.hpp"
#include "math/geometry/simplicity.hpp"
#include "output/render/plain.hpp"

namespace showwork::pursuit {
namespace {

constexpr std::string_view example = R"({
  "kind": "pursuit",
  "title": "Three arms with one bend each",
  "domain": {"vertices": [[0, 0], [10, 0], [10, -8], [16, -8], [16, -6], [12, -6], [12, 0], [22, 0],
                          [22, 6], [20, 6], [20, 2], [2, 2], [2, 6], [0, 6]]}
}
)";

Polygon read_domain(Node shape) {
  Polygon domain = read_shape(shape);
  if (domain.outer.size() > most_corners) {
    shape.fail(fmt::format("this outline has {} corners; the limit is {}", domain.outer.size(),
                           most_corners));
  }
  for (const Ring& hole : domain.holes) {
    if (!rings_touch({domain.outer, {hole}})) continue;
    shape.fail_at(declared<ShapeKeys>().holes,
                  fmt::format("the hole with the corner {} touches the outline; leave a gap, or "
                              "make it a notch in the outline",
                              plain(hole.front())));
  }
  return domain;
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("domain", &Instance::domain, type::shape(), read_domain,
        "The polygon that the pursuer and the evader move in. A hole may not touch its outline.");
  k.then([](Node, Instance& instance) {
    instance.room = Lazy<Room>([ring = instance.domain.outer] { return Room(ring); });
  });

  k.answer(&Answers::winner, {.points = 1,
                              .ask = "Who wins, the pursuer or the evader?",
                              .example = "evader",
                              .aliases = {"who wins", "wins"}});
  k.answer(&Answers::path,
           {.points = 4,
            .ask = "If the pursuer wins, give the corners of a path on which it is sure to see the "
                   "evader.",
            .how = "Write no path if the evader wins.",
            .example = "(31, 47) -> (52, 47) -> (52, 60)",
            .aliases = {"pursuit path", "route", "π"}})
      .written_as(shape::path(shape::point()).or_else("no path"));

  return k.build({.solve = solve,
                  .solve_and_explain = solve_and_explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"pursuit", "Motion planning",
          "Find a path on which a pursuer must see an evader of any speed", example, once<declare>};
}

}  // namespace showwork::pursuit
