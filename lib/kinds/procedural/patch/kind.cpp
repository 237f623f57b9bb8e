#include "kinds/procedural/patch/kind.hpp"

#include "kinds/shared/readers/shapes.hpp"
#include "output/solution/notation.hpp"

namespace showwork::patch {
namespace {

struct NetKeys : KeySet {
  Key origin = optional("origin", type::vector(2, 3), "A planar patch is origin + s u + t v.");
  Key u = optional("u", type::vector(2, 3), "The side of a planar patch along s.");
  Key v = optional("v", type::vector(2, 3), "The side of a planar patch along t.");
  Key points =
      optional("points", type::list(type::list(type::vector(2, 3))),
               "The points of a bilinear or bicubic patch, in rows: points[i][j] has i along s.");
};

Net read_net(Node problem, const Instance& instance) {
  const auto& key = declared<NetKeys>();
  if (instance.form == Form::planar) {
    forbid(problem, {key.points}, "for a planar patch, which takes `origin`, `u` and `v`");
    const Vector origin = problem[key.origin].vector();
    const Vector u = problem[key.u].vector(origin.size());
    return parallelogram(origin, u, problem[key.v].vector(origin.size()));
  }
  forbid(problem, {key.origin, key.u, key.v}, R"(unless `type` is "planar")");
  const Node points = problem[key.points];
  const std::size_t size = instance.form == Form::bilinear ? 2 : 4;
  if (points.size() != size) points.fail_as_not(fmt::format("{0} rows of {0} points", size));
  return mapped(points, [&](Node row) {
    if (row.size() != size) row.fail_as_not(fmt::format("a row of {} points", size));
    return mapped(row, [&](Node point) { return point.vector(points[0][0].size()); });
  });
}

Grid read_grid(Node samples) {
  constexpr std::size_t most_faces = 40'000;
  samples.require(samples[0].rational() * samples[1].rational() <= most_faces,
                  "this is more than the limit of {} quadrilaterals; use fewer",
                  grouped(most_faces));
  return {read_as<std::size_t>(samples[0]), read_as<std::size_t>(samples[1])};
}

std::vector<Text> write_mesh(const Value& mesh) {
  return each(mesh.record(), [](const Member& member) {
    return verbatim(member.key) + ": " + notate(member.value, shape::list(shape::vector()));
  });
}

Shape mesh_shape() {
  const Shape list = shape::list(shape::vector());
  return shape::record({{"vertices", list}, {"edges", list}, {"faces", list}})
      .written_by(write_mesh);
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("type", &Instance::form, forms,
        "A parallelogram; the patch between 2 by 2 points; or the Bezier patch of 4 by 4 control "
        "points.");
  k.keys(declared<NetKeys>(), &Instance::net, read_net);
  k.key("at", &Instance::at, type::tuple({type::number(), type::number()}).shown_as("[s, t]"),
        read_parameters, "Where to find the point and the normal.");
  const Type count = type::integer().at_least(1);
  k.key("samples", &Instance::samples, type::tuple({count, count}).shown_as("[m, n]"), read_grid,
        "The numbers of quadrilaterals in the mesh, along s and along t.");
  k.then([](Node problem, const Instance& instance) {
    if (instance.at || instance.samples) return;
    problem.fail(R"(give "at" for a point and its normal, "samples" for a mesh, or both)");
  });

  k.answers_if("With `at`", &Instance::at);
  k.answer(&Answers::point, 3, "Find the point $p(s, t)$ at the given $s$ and $t$.",
           "(7/9, -11, 0.35)", {"p", "p(s,t)", "p(s, t)", "position"});
  k.answer(&Answers::partials, 0, "Find $∂p/∂s$ and then $∂p/∂t$ at the given $s$ and $t$.",
           "(7, 0, 9), (-1, 11, 2)", {"derivatives", "partial derivatives", "tangents"});
  k.answer(&Answers::normal, 3,
           "Find the normal $∂p/∂s × ∂p/∂t$ at the given $s$ and $t$. "
           "Any positive multiple of it is accepted.",
           "(-7, 11, 13)", {"N", "normal vector"});
  k.answers_if("With `samples`", &Instance::samples);
  k.answer(&Answers::mesh, 6, "List the vertices, edges and faces of the mesh.",
           "vertices: (7, 0, 0), (9, 0, 0), (9, 5, 1), (7, 5, 1)\n"
           "edges: (0, 1), (1, 2), (2, 3), (3, 0)\n"
           "faces: (0, 1, 2, 3)")
      .how(
          "The vertices may be in any order. Write each edge and face as the positions of its "
          "vertices in your list, counted from 0. List the vertices of a face in order around it.")
      .written_as(mesh_shape());
  k.answer(&Answers::counts, 3, "Count the vertices, edges and faces of the mesh.",
           "V=31, E=70, F=40", {"sizes", "count"});
  return k.build(generator());
}

}  // namespace showwork::patch
