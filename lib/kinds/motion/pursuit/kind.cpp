#include "kinds/motion/pursuit/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"
#include "output/render/plain.hpp"

namespace showwork::pursuit {
namespace {

Polygon read_domain(Node shape) {
  Polygon domain = read_shape(shape);
  shape.require(domain.outer.size() <= most_corners, "this outline has {} corners; the limit is {}",
                domain.outer.size(), most_corners);
  for (const Ring& hole : domain.holes) {
    if (!rings_touch({domain.outer, {hole}})) continue;
    shape.fail_at(declared<ShapeKeys>().holes,
                  "the hole with the corner {} touches the outline; leave a gap, or make it a "
                  "notch in the outline",
                  plain(hole.front()));
  }
  return domain;
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("domain", &Instance::domain, type::shape(), read_domain,
        "The polygon that the pursuer and the evader move in. A hole may not touch its outline.");
  k.then([](Node, Instance& instance) {
    instance.room = Lazy<Room>([ring = instance.domain.outer] { return Room(ring); });
  });

  k.answer(&Answers::winner, 1, "Who wins, the pursuer or the evader?", "evader",
           {"who wins", "wins"});
  k.answer(&Answers::path, 4,
           "If the pursuer wins, give the corners of a path on which it is sure to see the evader.",
           "(31, 47) -> (52, 47) -> (52, 60)", {"pursuit path", "route", "π"})
      .how("Write no path if the evader wins.")
      .written_as(shape::path(shape::point()).or_else("no path"));
  return k.build(generator());
}

}  // namespace showwork::pursuit
