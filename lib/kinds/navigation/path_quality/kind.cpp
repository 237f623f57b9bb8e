#include "kinds/navigation/path_quality/kind.hpp"

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/shared/readers/obstacles.hpp"
#include "math/region/region.hpp"

namespace showwork::path_quality {
namespace {

constexpr std::string_view example = R"({
  "kind": "path-quality",
  "title": "Three ways past a swamp",
  "paths": {
    "direct": [[0, 0], [12, 0]],
    "north": [[0, 0], [4, 3], [8, 3], [12, 0]],
    "south": [[0, 0], [0, -4], [12, -4], [12, 0]]
  },
  "terrain": [{"name": "swamp", "rectangle": [4, -2, 8, 2], "cost": 3}],
  "obstacles": [{"name": "rock", "rectangle": [5, 4, 7, 6]}]
}
)";

struct PatchKeys : ShapeKeys {
  Key name = optional("name", type::name(), "The default is T1, T2 and so on.");
  Key cost = required("cost", type::number().at_least(0), "What a unit of length costs in it.");
};

ByName<Points> read_paths(Node paths) {
  ByName<Points> all;
  for (const Node path : paths) all.push_back({path.key().name(), read_as<Points>(path)});
  return all;
}

Terrain read_terrain(Node list) {
  const auto& keys = declared<PatchKeys>();
  Terrain terrain;
  std::vector<Box> boxes;
  for (const Node patch : list) {
    const auto name = patch.find(keys.name);
    const Polygon shape = read_shape(patch);
    const Box box = Box::around(shape.outer);
    for (std::size_t i = 0; i < terrain.size(); ++i) {
      if (!box.meets(boxes[i]) || intersection({&shape, 1}, {&terrain[i].shape, 1}).empty()) {
        continue;
      }
      patch.fail(fmt::format(
          "this overlaps terrain[{}], so a place would have two costs; let them only touch", i));
    }
    boxes.push_back(box);
    terrain.push_back({name ? name->name() : fmt::format("T{}", terrain.size() + 1), shape,
                       patch[keys.cost].number()});
  }
  return terrain;
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("paths", &Instance::paths,
        type::map(type::list(type::point()).with_at_least(1).with_at_most(10'000))
            .with_at_least(1)
            .with_at_most(100),
        read_paths, "The points of each path, under its name.");
  k.key("obstacles", &Instance::obstacles, type::obstacles(), read_obstacles,
        "What the paths should keep away from.")
      .or_default("[]");
  k.key("terrain", &Instance::terrain,
        type::list(type::object(declared<PatchKeys>())).with_at_most(1'000), read_terrain,
        "Shapes that do not overlap, each with a cost. Elsewhere a unit of length costs 1.");

  k.answer(&Answers::length, {.points = 2,
                              .ask = "Give the length of each path.",
                              .example = "P = 71.5, Q = 40 + sqrt(7)",
                              .aliases = {"lengths"}});
  k.answer(&Answers::turning, {.points = 2,
                               .ask = "Give the total turning of each path, in degrees.",
                               .example = "P = 311.25, Q = 17",
                               .aliases = {"total turning", "turns"}});
  k.answer(&Answers::cost, {.points = 2,
                            .ask = "Give the cost of each path.",
                            .example = "P = 171.5, Q = 240",
                            .aliases = {"costs"}})
      .only_if("With `terrain`", [](const Instance& one) { return one.terrain.has_value(); });
  k.answer(&Answers::clearance, {.points = 2,
                                 .ask = "Give the clearance of each path.",
                                 .example = "P = 17.5, Q = sqrt(130)",
                                 .aliases = {"clearances"}})
      .only_if("With `obstacles`",
               [](const Instance& one) { return !one.obstacles.shapes.empty(); });
  k.answer(&Answers::best,
           {.points = 1,
            .ask = "Which paths are best by each of these measures? Name all that tie.",
            .example = "length = P; turning = P, Q; cost = Q; clearance = Q"});

  return k.build({.solve = solve,
                  .explain = explain,
                  .question = question,
                  .marking = marking,
                  .mistakes = mistakes,
                  .generator = generator});
}

}  // namespace

Kind kind() {
  return {"path-quality", "Navigation meshes",
          "Compare paths by length, turning, cost of terrain and clearance", example,
          once<declare>};
}

}  // namespace showwork::path_quality
