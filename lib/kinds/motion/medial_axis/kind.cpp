#include "kinds/motion/medial_axis/kind.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/shared/readers/shapes.hpp"

namespace showwork::medial_axis {
namespace {

constexpr std::string_view example = R"({
  "kind": "medial-axis",
  "title": "An L-shaped hall",
  "domain": {"vertices": [[0, 0], [12, 0], [12, 4], [4, 4], [4, 12], [0, 12]]},
  "queries": [[3, 3], [4, 2], [7, 1]]
}
)";

Polygon read_domain(Node shape) {
  Polygon domain = read_shape(shape);
  if (Lattice(domain).steps_across > most_grid_steps) {
    shape.fail(fmt::format(
        "these coordinates have too many digits: the limit is a square grid with {} steps across "
        "the shape; round them to fewer decimal places",
        grouped(most_grid_steps)));
  }
  return domain;
}

Points read_queries(Node list, const Instance& instance) {
  for (const Node query : list) {
    spend(5 * corner_count(instance.domain));
    if (locate(instance.domain, query.point()) != Containment::outside) continue;
    query.fail("this point is outside the domain, or in one of its holes; move it inside");
  }
  return read_as<Points>(list);
}

bool has_queries(const Instance& instance) { return !instance.queries.empty(); }

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("domain", &Instance::domain, type::shape(), read_domain,
        "The free space. It may have holes.");
  k.key("queries", &Instance::queries, type::list(type::point()).with_at_most(10'000), read_queries,
        "Points of the domain to ask about.")
      .or_default("[]");

  k.answer(&Answers::junctions,
           {.points = 5,
            .ask = "Give each junction of the medial axis, with its clearance.",
            .how = "Write a line for each, in any order. Write none if there is no junction.",
            .example = "(31, 45): 17\n(38, 45): 19",
            .aliases = {"vertices", "branch points"}});
  k.answer(&Answers::largest_radius,
           {.points = 1,
            .ask = "Give the radius of the largest disk that fits in the domain.",
            .example = "19",
            .aliases = {"radius", "largest clearance"}});
  k.answer(&Answers::clearances, {.points = 2,
                                  .ask = "Give the clearance of each query point, in order.",
                                  .example = "17, sqrt(130)",
                                  .aliases = {"distances"}})
      .only_if("With `queries`", has_queries);
  k.answer(&Answers::on_axis,
           {.points = 1,
            .ask = "Say for each query point, in order, whether it is on the medial axis.",
            .example = "yes, no"})
      .only_if("With `queries`", has_queries);

  return k.build({.solve = solve,
                  .solve_and_explain = solve_and_explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"medial-axis", "Motion planning",
          "Find the medial axis of a polygon, with its junctions and clearances", example,
          once<declare>};
}

}  // namespace showwork::medial_axis
