#include "kinds/navigation/walkable/kind.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::walkable {
namespace {

constexpr std::size_t most_stated = 1'000;
constexpr std::size_t most_drawn = 2'000;
constexpr std::size_t most_labelled = 30;

const char* axis_name(const Instance& instance) { return instance.up == Up::y ? "$y$" : "$z$"; }

void state_data(const Instance& instance, Steps& steps) {
  const Surface& mesh = instance.surface;
  const auto named = [&](Vertex v) { return name(mesh.vertices.names[v]); };
  const auto vertex = [&](Vertex v) { return compose("${} = {}$", named(v), mesh.position(v)); };
  const auto face = [&](Face f) {
    return compose("{}: $[{}]$", f.value(), joined(each(mesh.faces[f], named)));
  };
  if (mesh.faces.size() > most_stated) {
    steps.say("The mesh is too large to print here. Use its file.");
  } else {
    steps.say("A mesh has the vertices {}.", joined(each(mesh.heights.indices(), vertex)));
    steps.say("Its faces are {}.", joined(each(mesh.faces.indices(), face)));
  }
  steps.say(
      "The {}-axis points up. The normal of a face points to the side from which its corners run "
      "counterclockwise. Its slope is the angle from up to that normal, and it is walkable if that "
      "is at most {}. Walkable faces that share an edge are in one region.",
      axis_name(instance), degrees(instance.max_slope));
}

/// The mesh as seen from one direction, with the nearer faces over the further ones.
struct Painter {
  const Surface& mesh;
  Up up;
  /// Null for a question.
  const Faces* walkable;

  /// Turned so that z is up.
  Spot3 upright(const Vector& vector) const {
    const Spot3 at = spot3(vector);
    return up == Up::z ? at : Spot3{at.x, -at.z, at.y};
  }
  Spot3 place(Vertex v) const { return upright(mesh.position(v)); }

  Pen pen_of(Face f) const {
    if (walkable == nullptr) return {Line::thin, Fill::light, Tint::grey};
    if (has(*walkable, f.value())) return {Line::thin, Fill::light, Tint::green};
    return {Line::thin, Fill::dark, Tint::red};
  }

  /// The shadow of the mesh, with a dotted post up to each vertex, so that its heights show.
  void add_ground(Drawing& drawing, const View& view) const {
    const IndexRange<Vertex> all = mesh.heights.indices();
    const double ground = std::ranges::min(mapped(all, [&](Vertex v) { return place(v).z; }));
    const auto foot = [&](Vertex v) { return view(Spot3{place(v).x, place(v).y, ground}); };
    const auto shadow = [&](Face f) { return mapped(mesh.faces[f], foot); };
    for (const Face f : mesh.faces.indices()) drawing.region({shadow(f)}, {Line::faint});
    for (const Vertex v : all) drawing.line({foot(v), view(place(v))}, {Line::dotted});
  }

  void paint(Drawing& drawing, const auto& project, const Spot3& eye, bool with_labels) const {
    const auto by_depth = sorted_distinct(mapped(mesh.faces.indices(), [&](Face f) {
      const double sum = total_of(mesh.faces[f], [&](Vertex v) { return dot(place(v), eye); });
      return std::pair(sum / static_cast<double>(mesh.faces[f].size()), f);
    }));
    std::set<Vertex> named;
    for (const auto& [depth, f] : by_depth) {
      const Spots outline = mapped(mesh.faces[f], [&](Vertex v) { return project(place(v)); });
      drawing.region({outline}, pen_of(f));
      if (!with_labels || dot(upright(mesh.normals[f]), eye) <= 0) continue;
      drawing.label_within({outline}, std::to_string(f.value()), {.bold = true});
      named.insert(mesh.faces[f].begin(), mesh.faces[f].end());
    }
    for (const Vertex v : named) add_point(drawing, project(place(v)), mesh.vertices.names[v]);
  }
};

std::optional<Figure> mesh_figure(const Instance& instance, const Faces* walkable) {
  const auto& normals = instance.surface.normals;
  if (normals.size() > most_drawn) return std::nullopt;
  const bool is_small = normals.size() <= most_labelled;
  const bool is_terrain = all_of(normals, [&](const Vector& n) { return n[instance.axis()] > 0; });
  const Painter painter{instance.surface, instance.up, walkable};
  const View view({}, mapped(normals, [&](const Vector& n) { return painter.upright(n); }));
  std::vector<Drawing> panels(is_terrain ? 2 : 1);
  if (is_small && is_terrain) painter.add_ground(panels[0], view);
  painter.paint(panels[0], view, view.toward_viewer(), is_small && !is_terrain);
  panels[0].title = "From a side";
  if (is_terrain) {
    painter.paint(panels[1], [](const Spot3& at) { return Spot{at.x, at.y}; }, {0, 0, 1}, is_small);
    panels[1].title = "From above";
  }
  const char* numbered = "The mesh, with the number of each face that can be seen.";
  const char* shaded = "Walkable faces are pale, and the others are dark.";
  return if_legible({panels, walkable != nullptr ? shaded : numbered});
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  return {.data = steps_of(state_data, instance),
          .figure = mesh_figure(instance, nullptr),
          .room = asked.room(4, 2)};
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const Surface& mesh = instance.surface;
  state_data(instance, steps);
  steps.heading("The slopes");
  steps.say(
      "A triangle $[p, q, r]$ has the normal $n = (q − p) × (r − p)$. For a larger face, add those "
      "of the triangles at its first corner. The slope $θ$ has $cos θ = {}$, where $h$ is the "
      "{}-coordinate of $n$.",
      fraction("h", "|n|"), axis_name(instance));
  if (const Face f(0); mesh.faces[f].size() <= 4) {
    Text sum = compose("{} × {}", mesh.spoke(f, 1), mesh.spoke(f, 2));
    if (mesh.faces[f].size() == 4) sum += compose(" + {} × {}", mesh.spoke(f, 2), mesh.spoke(f, 3));
    steps.formula("n₀ = {} = {}", sum, mesh.normals[f]);
  }
  const auto row_of = [&](const Vector& n, std::size_t f) {
    return Table::Row{f, n, briefly(n[instance.axis()] / length(n)), degrees((*answers.slopes)[f]),
                      std::ranges::binary_search(*answers.walkable, f) ? "yes" : "no"};
  };
  steps.table({"Face", "$n$", "$cos θ$", "$θ$", "Walkable"}, mesh.normals.items(), row_of);
  steps.illustrate([&] { return mesh_figure(instance, &*answers.walkable); });
  steps.section("The regions", {&Answers::regions});
  if (answers.regions->empty()) return steps.say("No face is walkable, so there is no region.");
  const auto region_text = [](const Faces& all) { return compose("[{}]", joined(abridged(all))); };
  steps.say(
      "From a walkable face, cross shared edges to all the walkable faces that can be reached. A "
      "shared corner is not enough. That gives {}: {}.",
      amount(answers.regions->size(), "region"), some_of(*answers.regions, region_text));
}

}  // namespace showwork::walkable
