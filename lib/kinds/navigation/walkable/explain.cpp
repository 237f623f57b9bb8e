
#include "kinds/navigation/walkable/kind.hpp"
#include "kinds/shared/plane/paths.hpp"

namespace showwork::walkable {
namespace {

constexpr std::size_t most_stated = 1'000;
constexpr std::size_t most_drawn = 2'000;
constexpr std::size_t most_labelled = 30;

const char* axis_name(const Instance& instance) { return instance.up == Up::y ? "$y$" : "$z$"; }

Text face_text(const MeshListing& listing, Face f) {
  const auto named = [&](Vertex v) { return name(listing.vertices.names[v]); };
  return compose("$[{}]$", joined(each(listing.faces[f], named)));
}

void state_data(const Instance& instance, Steps& steps) {
  const MeshListing& listing = instance.surface.listing;
  if (listing.faces.size() > most_stated) {
    steps.say("The mesh is too large to print here. Use its file.");
  } else {
    steps.say("A mesh has the vertices {}.", joined(each(listing.heights.indices(), [&](Vertex v) {
                return compose("${} = {}$", name(listing.vertices.names[v]),
                               instance.surface.position(v));
              })));
    steps.say("Its faces are {}.", joined(each(listing.faces.indices(), [&](Face f) {
                return compose("{}: {}", f.value(), face_text(listing, f));
              })));
  }
  steps.say(
      "The {}-axis points up. The normal of a face points to the side from which its corners run "
      "counterclockwise. Its slope is the angle from up to that normal, and it is walkable if that "
      "is at most {}. Walkable faces that share an edge are in one region.",
      axis_name(instance), degrees(instance.max_slope));
}

/// The mesh as seen from one direction, with the nearer faces over the further ones.
class Painter {
 public:
  /// `walkable` is null for a question.
  Painter(const Instance& instance, const Faces* walkable)
      : instance_(instance), listing_(instance.surface.listing), walkable_(walkable) {}

  bool looks_up() const {
    return all_of(instance_.surface.normals,
                  [&](const Vector& normal) { return normal[instance_.axis()] > 0; });
  }

  Drawing from_above() const {
    Drawing drawing = paint({}, [](const Spot3& at) { return Spot{at.x, at.y}; }, {0, 0, 1}, true);
    drawing.title = "From above";
    return drawing;
  }

  Drawing from_a_side(bool with_labels) const {
    std::vector<Spot3> normals;
    for (const Vector& normal : instance_.surface.normals) normals.push_back(upright(normal));
    const View view({}, normals);
    Drawing drawing = paint(draw_ground(view), view, view.toward_viewer(), with_labels);
    drawing.title = "From a side";
    return drawing;
  }

 private:
  /// Turned so that z is up.
  Spot3 upright(const Vector& vector) const {
    const Spot3 at = spot3(vector);
    return instance_.up == Up::z ? at : Spot3{at.x, -at.z, at.y};
  }
  Spot3 place(Vertex v) const { return upright(instance_.surface.position(v)); }

  Pen pen_of(Face f) const {
    if (walkable_ == nullptr) return {Line::thin, Fill::light, Tint::grey};
    return std::ranges::binary_search(*walkable_, f.value())
               ? Pen{Line::thin, Fill::light, Tint::green}
               : Pen{Line::thin, Fill::dark, Tint::red};
  }

  /// The shadow of a small mesh, with a dotted post up to each vertex, so that its heights show.
  Drawing draw_ground(const View& view) const {
    Drawing drawing;
    if (listing_.faces.size() > most_labelled || !looks_up()) return drawing;
    double ground = HUGE_VAL;
    for (const Vertex v : listing_.heights.indices()) ground = std::min(ground, place(v).z);
    const auto foot = [&](Vertex v) { return view(Spot3{place(v).x, place(v).y, ground}); };
    for (const Face f : listing_.faces.indices()) {
      Spots shadow;
      for (const Vertex v : listing_.faces[f]) shadow.push_back(foot(v));
      drawing.region({shadow}, {Line::faint});
    }
    for (const Vertex v : listing_.heights.indices()) {
      drawing.line({foot(v), view(place(v))}, {Line::dotted});
    }
    return drawing;
  }

  Drawing paint(Drawing drawing, const std::function<Spot(const Spot3&)>& project, const Spot3& eye,
                bool with_labels) const {
    std::vector<std::pair<double, Face>> by_depth;
    for (const Face f : listing_.faces.indices()) {
      double depth = 0;
      for (const Vertex v : listing_.faces[f]) depth += dot(place(v), eye);
      by_depth.emplace_back(depth / static_cast<double>(listing_.faces[f].size()), f);
    }
    std::ranges::sort(by_depth);
    with_labels = with_labels && by_depth.size() <= most_labelled;
    std::set<Vertex> named;
    for (const auto& [depth, f] : by_depth) {
      Spots outline;
      for (const Vertex v : listing_.faces[f]) outline.push_back(project(place(v)));
      drawing.region({outline}, pen_of(f));
      if (!with_labels || dot(upright(instance_.surface.normals[f]), eye) <= 0) continue;
      drawing.label_within({outline}, std::to_string(f.value()), {.bold = true});
      named.insert(listing_.faces[f].begin(), listing_.faces[f].end());
    }
    for (const Vertex v : named) {
      add_point(drawing, project(place(v)), listing_.vertices.names[v]);
    }
    return drawing;
  }

  const Instance& instance_;
  const MeshListing& listing_;
  const Faces* walkable_;
};

std::optional<Figure> mesh_figure(const Instance& instance, const Faces* walkable) {
  if (instance.surface.normals.size() > most_drawn) return std::nullopt;
  const Painter painter(instance, walkable);
  const bool is_terrain = painter.looks_up();
  Figure figure{{painter.from_a_side(!is_terrain)},
                walkable != nullptr ? "Walkable faces are pale, and the others are dark."
                                    : "The mesh, with the number of each face that can be seen."};
  if (is_terrain) figure.panels.push_back(painter.from_above());
  return if_legible(std::move(figure));
}

void explain_slopes(const Instance& instance, const Answers& answers, Steps& steps) {
  const Surface& surface = instance.surface;
  steps.heading("The slopes");
  steps.say(
      "A triangle $[p, q, r]$ has the normal $n = (q − p) × (r − p)$. For a larger face, add those "
      "of the triangles at its first corner. The slope $θ$ has $cos θ = {}$, where $h$ is the "
      "{}-coordinate of $n$.",
      fraction("h", "|n|"), axis_name(instance));
  if (const auto corners = surface.listing.faces[Face(0)]; corners.size() <= 4) {
    const auto spoke = [&](std::size_t i) {
      return surface.position(corners[i]) - surface.position(corners[0]);
    };
    Text sum = compose("{} × {}", spoke(1), spoke(2));
    if (corners.size() == 4) sum += compose(" + {} × {}", spoke(2), spoke(3));
    steps.formula("n₀ = {} = {}", sum, surface.normals[Face(0)]);
  }
  const auto row_at = [&](std::size_t f) {
    const Vector& normal = surface.normals[Face(f)];
    return Table::Row{f, normal, briefly(normal[instance.axis()] / length(normal)),
                      degrees((*answers.slopes)[f]),
                      std::ranges::binary_search(*answers.walkable, f) ? "yes" : "no"};
  };
  steps.table({"Face", "$n$", "$cos θ$", "$θ$", "Walkable"}, surface.normals.size(), row_at);
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = mesh_figure(instance, nullptr),
                  .room = 4 + 2 * static_cast<int>(asked.size())};
  state_data(instance, result.data);
  return result;
}

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  state_data(instance, steps);
  explain_slopes(instance, answers, steps);
  steps.illustrate([&] { return mesh_figure(instance, &*answers.walkable); });
  steps.section("The regions", {&Answers::regions});
  if (answers.regions->empty()) return steps.say("No face is walkable, so there is no region.");
  const auto region_text = [](const Faces& faces) {
    return compose("[{}]", joined(abridged(faces, [](std::size_t f) { return Text(f); })));
  };
  steps.say(
      "From a walkable face, cross shared edges to all the walkable faces that can be reached. A "
      "shared corner is not enough. That gives {}: {}.",
      amount(answers.regions->size(), "region"), some_of(*answers.regions, region_text));
}

}  // namespace showwork::walkable
