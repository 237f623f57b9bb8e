#include "kinds/shared/meshes/elements.hpp"

#include "core/base/names.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

HalfEdgeName by_ends(const Dcel& mesh, HalfEdge e) {
  return {HalfEdgeName::Ends{vertex_name(mesh, mesh.org(e)), vertex_name(mesh, mesh.dest(e))}};
}

/// Past this, a listing would fill dozens of pages.
constexpr std::size_t most_stated_edges = 3000;

/// Several vertices to a row, read across.
Table position_table(const Dcel& mesh) {
  const std::size_t count = mesh.vertices().size();
  const std::size_t across = count <= 6 ? 3 : 4;
  Table::Row header;
  for (std::size_t i = 0; i < across; ++i) append(header, {Cell("Vertex"), Cell("Position")});
  Table table(std::move(header));
  for (std::size_t first = 0; first < count; first += across) {
    Table::Row row;
    for (std::size_t i = first; i < std::min(first + across, count); ++i) {
      append(row, {vertex_text(mesh, Vertex(i)), mesh.position(Vertex(i))});
    }
    table.add_row(std::move(row));
  }
  return table;
}

void state_faces(const Dcel& mesh, Steps& steps) {
  const auto vertex = [&](Vertex v) { return vertex_text(mesh, v); };
  const auto in_full = [&](Face f) {
    return compose("$[{}]$", joined(each(mesh.corners(f), vertex)));
  };
  steps.say("The faces, each with its corners in counterclockwise order{}, are {}.",
            mesh.is_plane() ? "" : " as seen from outside", joined(each(mesh.faces(), in_full)));
}

void state_edges(const Dcel& mesh, Steps& steps) {
  const auto ends = [&](HalfEdge e) { return half_edge_text(by_ends(mesh, e)); };
  steps.say("The edges are the straight segments {}. The faces are the regions that they enclose.",
            joined(each(mesh.edges(), ends)));
}

void state_labels(const Dcel& mesh, Steps& steps) {
  const std::vector labels(mesh.labels().begin(), mesh.labels().end());
  if (labels.empty()) return;
  const auto order = alphabetical_order(mapped(labels, [](const auto& one) { return one.second; }));
  const auto in_full = [&](std::size_t i) { return half_edge_in_full(mesh, labels[i].first); };
  steps.say("These half-edges have labels. Each is given as (origin, destination): {}.",
            joined(each(order, in_full)));
}

void rename_in(std::string& code, std::string_view letter, std::string_view word) {
  const auto is_letter_at = [&](std::size_t at) { return at < code.size() && is_letter(code[at]); };
  for (std::size_t at = 0; (at = code.find(letter, at)) != std::string::npos; ++at) {
    if (!is_letter_at(at - 1) && !is_letter_at(at + 1)) code.replace(at, 1, word);
  }
}

/// Lines up the comments again, after some lines have grown.
std::string with_comments_aligned(std::string_view code) {
  const auto statement_of = [](std::string_view line) {
    line = line.substr(0, line.find("//"));
    return line.substr(0, line.find_last_not_of(' ') + 1);
  };
  std::size_t column = 0;
  for (const std::string_view line : split(code, '\n')) {
    if (line.find("//") < line.size()) column = std::max(column, statement_of(line).size() + 2);
  }
  std::vector<std::string> lines;
  for (const std::string_view line : split(code, '\n')) {
    std::string& aligned = lines.emplace_back(statement_of(line));
    if (line.find("//") > line.size()) continue;
    aligned.resize(column, ' ');
    aligned += line.substr(line.find("//"));
  }
  return join(lines, "\n");
}

}  // namespace

HalfEdges spokes_between(const Dcel& mesh, HalfEdge first, HalfEdge last) {
  return passed_between(first, last, [&](HalfEdge e) { return mesh.twin(mesh.prev(e)); });
}

HalfEdges sides_between(const Dcel& mesh, HalfEdge first, HalfEdge last) {
  return passed_between(first, last, [&](HalfEdge e) { return mesh.next(e); });
}

std::vector<Face> obstacle_faces(const Dcel& mesh) {
  return filtered(mesh.all_faces(), [&](Face f) { return mesh.is_obstacle(f); });
}

HalfEdges obstacle_sides(const Dcel& mesh) {
  return filtered(mesh.half_edges(), [&](HalfEdge e) { return mesh.is_obstacle(mesh.left(e)); });
}

Shape AnswerType<HalfEdgeName>::shape() { return shape_of<HalfEdgeName::Ends>().or_named(); }

Value AnswerType<HalfEdgeName>::to_value(const HalfEdgeName& half_edge) {
  return std::visit([](const auto& form) { return showwork::to_value(form); }, half_edge.spelling);
}

HalfEdgeName AnswerType<HalfEdgeName>::from_value(const Value& value) {
  if (const auto* label = std::get_if<std::string>(&value.content())) return {*label};
  return {value_as<HalfEdgeName::Ends>(value)};
}

std::string vertex_name(const Dcel& mesh, Vertex v) {
  spend(mesh.name(v).size());
  return mesh.name(v);
}

HalfEdgeName half_edge_name(const Dcel& mesh, HalfEdge e) {
  auto label = mesh.label(e);
  return label ? HalfEdgeName{*std::move(label)} : by_ends(mesh, e);
}

HalfEdgeNames half_edge_names(const Dcel& mesh, std::span<const HalfEdge> edges) {
  return mapped(edges, [&](HalfEdge e) { return half_edge_name(mesh, e); });
}

Value half_edge_value(const Dcel& mesh, HalfEdge e) { return to_value(half_edge_name(mesh, e)); }

Text vertex_text(const Dcel& mesh, Vertex v) { return name(mesh.name(v)); }

Text half_edge_text(const HalfEdgeName& half_edge) {
  return notate(to_value(half_edge), shape_of<HalfEdgeName>());
}

Text half_edge_text(const Dcel& mesh, HalfEdge e) {
  return half_edge_text(half_edge_name(mesh, e));
}

Text half_edge_in_full(const Dcel& mesh, HalfEdge e) {
  Text ends = half_edge_text(by_ends(mesh, e));
  return mesh.label(e) ? compose("${} = {}$", half_edge_text(mesh, e), ends) : ends;
}

Text face_text(const Dcel& mesh, Face f) {
  if (mesh.is_obstacle(f)) return "obstacle";
  constexpr std::size_t most = 8;
  std::vector<Text> corners;
  HalfEdge e = mesh.incident(f);
  do {
    corners.push_back(corners.size() < most ? vertex_text(mesh, mesh.org(e)) : "...");
    e = mesh.next(e);
  } while (e != mesh.incident(f) && corners.size() <= most);
  return compose("$[{}]$", joined(std::move(corners)));
}

Text edges_in_turn(const Dcel& mesh, const HalfEdges& edges) {
  return joined(abridged(edges, [&](HalfEdge e) { return half_edge_text(mesh, e); }));
}

Text some_vertices(const Dcel& mesh, const std::vector<Vertex>& vertices) {
  return some_of(vertices, [&](Vertex v) { return vertex_text(mesh, v); });
}

Text some_edges(const Dcel& mesh, const HalfEdges& edges) {
  return some_of(edges, [&](HalfEdge e) { return half_edge_text(mesh, e); });
}

Text some_faces(const Dcel& mesh, const std::vector<Face>& faces) {
  return some_of(faces, [&](Face f) { return face_text(mesh, f); });
}

void state_mesh(const BuiltMesh& mesh, Steps& steps) {
  const Dcel& dcel = mesh.dcel;
  if (dcel.half_edges().size() > 2 * most_stated_edges) {
    steps.say("The mesh is too large to print here. Use its file.");
    return state_labels(dcel, steps);
  }
  if (mesh.has_y_up) steps.say("The mesh is level, with $y$ up. Each point is given as $(x, z)$.");
  if (dcel.is_plane()) steps.add(position_table(dcel));
  (mesh.from_drawing ? state_edges : state_faces)(dcel, steps);
  state_labels(dcel, steps);
}

std::vector<Warning> warnings_about(const BuiltMesh& mesh) {
  // Game engines list the faces of a floor so that they run clockwise in (x, z).
  if (mesh.has_y_up && mesh.turned.size() == mesh.dcel.faces().size()) return {};
  if (mesh.turned.empty()) return {};
  const bool one = mesh.turned.size() == 1;
  return {{"faces-turned",
           compose("{} {} listed clockwise, and {} been reversed to run counterclockwise: {}.",
                   amount(mesh.turned.size(), "face"), one ? "was" : "were", one ? "has" : "have",
                   some_faces(mesh.dcel, mesh.turned))}};
}

void rename_variable(const Dcel& mesh, const std::string& letter, std::string_view word,
                     Steps& steps, std::size_t begin) {
  if (!mesh.find_vertex(letter) && !MeshNames(mesh).find(HalfEdgeName{letter})) return;
  for (Step& step : std::span(steps.all()).subspan(begin)) {
    if (auto* listing = std::get_if<Listing>(&step)) {
      rename_in(listing->code, letter, word);
      listing->code = with_comments_aligned(listing->code);
    }
    change_texts(step, [&](Text& text) {
      for (Span& span : text.spans()) {
        if (span.is(Words::Role::code)) rename_in(std::get<Words>(span.content).text, letter, word);
      }
    });
  }
}

MeshNames::MeshNames(const Dcel& mesh) : mesh_(&mesh) {
  Labels labels;
  for (const auto& [e, label] : mesh.labels()) {
    labels.emplace(label, e);
    labels.emplace(label + std::string(twin_suffix), mesh.twin(e));
  }
  labels_ = std::make_shared<Labels>(std::move(labels));
}

std::shared_ptr<const Lexicon> MeshNames::lexicon() const {
  const Names labels = mapped(*labels_, &Labels::value_type::first);
  return std::make_shared<Lexicon>(
      Lexicon{{"vertex", mesh_->vertex_list().names.items()}, {"edge", labels}});
}

Text MeshNames::convention() const {
  if (labels_->empty()) return "Write a half-edge as (origin, destination).";
  return "Write a half-edge as (origin, destination), or by its label. Add .twin to a label for "
         "the other direction.";
}

std::optional<HalfEdge> MeshNames::find(const HalfEdgeName& half_edge) const {
  if (const auto* label = std::get_if<std::string>(&half_edge.spelling)) {
    const HalfEdge* found = lookup(*labels_, *label);
    return found != nullptr ? std::optional(*found) : std::nullopt;
  }
  const auto& [origin, destination] = std::get<HalfEdgeName::Ends>(half_edge.spelling);
  const auto from = mesh_->find_vertex(origin);
  const auto to = mesh_->find_vertex(destination);
  return from && to ? mesh_->find_half_edge(*from, *to) : std::nullopt;
}

std::optional<HalfEdge> MeshNames::find(const Value& half_edge) const {
  return half_edge.is_none() ? std::nullopt : find(value_as<HalfEdgeName>(half_edge));
}

Value MeshNames::tidy(const Value& half_edge) const {
  const auto e = labels_->empty() ? std::nullopt : find(half_edge);
  return e ? half_edge_value(*mesh_, *e) : half_edge;
}

Value MeshNames::tidy_each(const Value& half_edges) const {
  return list_of(half_edges.list(), [&](const Value& one) { return tidy(one); });
}

Value MeshNames::twin(const Value& half_edge) const {
  const auto e = find(half_edge);
  return e ? half_edge_value(*mesh_, mesh_->twin(*e)) : half_edge;
}

Polylines MeshNames::strokes(const Value& half_edges) const {
  const auto at = [&](Vertex v) { return spot(mesh().position(v)); };
  Polylines lines;
  for (const Value& edge : half_edges.list()) {
    if (const auto e = find(edge)) {
      lines.push_back({at(mesh().org(*e)), at(mesh().dest(*e))});
    } else if (const auto* ends = std::get_if<List>(&edge.content())) {
      const auto from = mesh().find_vertex(ends->front().text());
      const auto to = mesh().find_vertex(ends->back().text());
      if (from && to) lines.push_back({at(*from), at(*to)});
    }
  }
  return lines;
}

Same MeshNames::either_way() const {
  return [names = *this](const Value& given, const Value& right, const Standard&) {
    return given == right || names.twin(given) == right;
  };
}

}  // namespace showwork
