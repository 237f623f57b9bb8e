#include "kinds/motion/medial_axis/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"

namespace showwork::medial_axis {
namespace {

Polygon read_domain(Node shape) {
  Polygon domain = read_shape(shape);
  const Ring box = rectangle_around(domain.outer, 0);
  const auto [width, height] = (box[2] - box[0]) / grid_step(domain);
  if (std::max(width, height) <= most_grid_steps) return domain;
  shape.fail(
      "these coordinates have too many digits: the limit is a square grid with {} steps across "
      "the shape; round them to fewer decimal places",
      grouped(most_grid_steps));
}

Points read_queries(Node list, const Instance& instance) {
  return mapped(list, [&](Node query) {
    spend(5 * corner_count(instance.domain));
    if (locate(instance.domain, query.point()) != Containment::outside) return query.point();
    query.fail("this point is outside the domain, or in one of its holes; move it inside");
  });
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("domain", &Instance::domain, type::shape(), read_domain,
        "The free space. It may have holes.");
  k.key("queries", &Instance::queries, type::list(type::point()).with_at_most(10'000), read_queries,
        "Points of the domain to ask about.")
      .or_default("[]");

  k.answer(&Answers::junctions, 5, "Give each junction of the medial axis, with its clearance.",
           "(31, 45): 17\n(38, 45): 19", {"vertices", "branch points"})
      .how("Write a line for each, in any order. Write none if there is no junction.");
  k.answer(&Answers::largest_radius, 1,
           "Give the radius of the largest disk that fits in the domain.", "19",
           {"radius", "largest clearance"});
  k.answers_if("With `queries`", &Instance::queries);
  k.answer(&Answers::clearances, 2, "Give the clearance of each query point, in order.",
           "17, sqrt(130)", {"distances"});
  k.answer(&Answers::on_axis, 1,
           "Say for each query point, in order, whether it is on the medial axis.", "yes, no");
  return k.build(generator());
}

}  // namespace showwork::medial_axis
