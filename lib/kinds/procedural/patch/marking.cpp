#include "kinds/procedural/patch/kind.hpp"

namespace showwork::patch {
namespace {

/// For a flat patch, on which (x, y, 0) is (x, y): a vector, or a list of them.
Value in_the_plane(const Value& given) {
  const List& items = given.list();
  const bool is_nested = !items.empty() && std::holds_alternative<List>(items[0].content());
  if (is_nested) return mapped(items, in_the_plane);
  return items.size() == 3 && items[2] == 0 ? Value(given.vector().resized(2)) : given;
}

Value mesh_in_the_plane(const Value& mesh) {
  const Value vertices = in_the_plane(mesh["vertices"]);
  return Record{{"vertices", vertices}, {"edges", mesh["edges"]}, {"faces", mesh["faces"]}};
}

/// `∂p/∂t = (0, 1), p_s = (1, 0)`: by the letter that ends each label, before any argument.
Reading read_labelled_partials(Reader& in) {
  const auto labelled = read_labelled(in, shape::vector());
  if (!labelled || labelled->size() != 2) return std::nullopt;
  const auto items = in_order(*labelled, [](std::string_view label) -> std::size_t {
    const std::string_view name = strip(label.substr(0, label.find('(', 1)), ")");
    if (name.ends_with('s') || name.ends_with('u')) return 0;
    return name.ends_with('t') || name.ends_with('v') ? 1 : nowhere;
  });
  return items ? Reading(*items) : std::nullopt;
}

void mark_place(const Instance& instance, const Vector& at, Rubric& rubric) {
  Part& point = rubric[&Answers::point];
  // The question gives the corners.
  if (all_of(at, [](const Number& x) { return x == 0 || x == 1; })) point.points = 0;
  const Names calls = calls_of("p", at);
  point.aliases.insert(point.aliases.begin(), calls.begin(), calls.end());

  rubric[&Answers::partials].notation.read = read_labelled_partials;
  rubric[&Answers::partials].judge = judge::worked_positions("derivative");

  const auto is_attempt = [&instance, &at](const std::vector<Vector>& own) {
    const Evaluation key = evaluate(instance.net, at);
    return looks_worked_out(to_value(own), List{key.along_s, key.along_t}) &&
           !are_parallel(own[0], own[1]);
  };
  rubric[&Answers::normal].judge = judge::whole(same_up_to(Factor::positive));
  const auto derive = [](const std::vector<Vector>& own) { return normal_of(own[0], own[1]); };
  follow(rubric, &Answers::normal, from(&Answers::partials), derive, is_attempt);
}

void mark_mesh(const Grid& grid, Rubric& rubric) {
  constexpr std::size_t most_faces_by_hand = 6;
  Part& mesh = rubric[&Answers::mesh];
  if (grid.faces() > most_faces_by_hand) mesh.points = 0;
  mesh.notation.read = read_mesh;
  mesh.judge = judge_mesh;
  // Not `follow`: a student's mesh can be counted even if it is not a QuadMesh, as with a triangle.
  const auto count = [](const Record& own) {
    const auto size = [&](const char* list) { return own[0].value[list].list().size(); };
    return to_value(Counts{size("vertices"), size("edges"), size("faces")});
  };
  rubric[&Answers::counts].follows.push_back({{mesh.name}, count});
}

Net without_binomials(Net net) {
  const Vector factors = binomials(net.size() - 1);
  for (std::size_t i = 0; i < net.size(); ++i) {
    for (std::size_t j = 0; j < net.size(); ++j) net[i][j] = net[i][j] / (factors[i] * factors[j]);
  }
  return net;
}

void add_place_mistakes(const Instance& instance, const Vector& at, Mistakes<Answers>& found) {
  const auto on = [](const Net& net, const Vector& st) { return solve({.net = net, .at = st}); };
  const Evaluation key = evaluate(instance.net, at);
  const Vector& origin = instance.origin();
  found.add("normal-reversed", "The cross product must be taken in the order $∂p/∂s × ∂p/∂t$.",
            {.normal = normal_of(key.along_t, key.along_s)});
  found.add("parameters-swapped", "The values of $s$ and $t$ were swapped.",
            on(instance.net, {at[1], at[0]}));
  if (instance.form == Form::planar) {
    found.add("sides-as-corners",
              "$u$ and $v$ are already directions. Do not subtract the origin from them.",
              on(parallelogram(origin, instance.u() - origin, instance.v() - origin), at));
  } else if (instance.form == Form::bilinear) {
    found.add("as-planar",
              "The plane through three corners was used. The fourth corner twists the patch.",
              on(parallelogram(origin, instance.u(), instance.v()), at));
  } else {
    found.add("no-binomials",
              "In each direction, the two middle weights need their binomial factor.",
              on(without_binomials(instance.net), at));
  }
}

void add_mesh_mistakes(const Instance& instance, const Grid& grid, Mistakes<Answers>& found) {
  if (const Grid fewer{grid.m - 1, grid.n - 1}; fewer.faces() > 0) {
    found.add("samples-as-vertices", "The given sizes count quadrilaterals, not vertices.",
              [&instance, fewer] { return solve({.net = instance.net, .samples = fewer}); });
  }
  found.add_slip("shared-edges-twice", "An edge between two faces counts only once.",
                 {.counts = Counts{grid.vertices(), 4 * grid.faces(), grid.faces()}});
  found.add("triangles", "The faces are quadrilaterals. They are not cut into triangles.",
            {.counts = Counts{grid.vertices(), grid.edges() + grid.faces(), 2 * grid.faces()}});
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  if (instance.at) mark_place(instance, *instance.at, rubric);
  if (instance.samples) mark_mesh(*instance.samples, rubric);
  if (!instance.is_flat()) return;
  rubric[&Answers::point].example = "(7/9, -11)";
  rubric[&Answers::point].tidy = in_the_plane;
  rubric[&Answers::partials].example = "(7, 0), (-1, 11)";
  rubric[&Answers::partials].tidy = in_the_plane;
  rubric[&Answers::mesh].tidy = mesh_in_the_plane;
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  if (instance.at) add_place_mistakes(instance, *instance.at, found);
  if (instance.samples) add_mesh_mistakes(instance, *instance.samples, found);
}

}  // namespace showwork::patch
