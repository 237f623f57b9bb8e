

#include "core/base/lazy.hpp"
#include "kinds/shared/procedures/cases.hpp"

namespace showwork::procedures {
namespace {

/// Each vertex is a capital letter, so that it is not taken for a variable, and then x and y.
struct Plan {
  std::string_view vertices;
  std::string_view faces;
};

/// Convex disks of convex faces with 3 to 7 sides. Interior vertices have degrees 3 to 8.
constexpr auto disks = std::to_array<Plan>({
    {"P 0 0  Q 6 -3  R 0 6  S -6 -3", "PQR PRS PSQ"},
    {"P 0 0  Q 5 -3  R 5 5  S -1 5  T -5 -3", "PQRS PST PTQ"},
    {"P -2 0  Q 2 0  R 0 5  S -6 2  T -5 -3  U 0 -5  W 6 0", "PQR PRS PST PTU PUQ QUW QWR"},
    {"P -2 0  Q 2 0  R 3 4  S -3 4  T -6 -3  U 0 -6  W 6 -3", "PQRS PST PTUWQ QWR"},
    // D is adjacent to P and to Q, and yet PQD is not a face.
    {"P -3 0  Q 5 0  R 3 3  S 2 -5  C 12 0  D 8 9  G -2 11  H -11 6  J -11 -5  K -3 -11  M 8 -9",
     "PQR QDR RDP PDG PGH PHJ PJK PKS PSQ SKM SMQ QMC QCD"},
    {"P -3 0  Q 4 0  R 2 -6  C 14 0  D 13 6  G 9 11  H 3 14  J -3 14  K -9 11  M -13 6  N -14 0  "
     "S -13 -6  T -9 -11  U -3 -14  W 3 -14  X 9 -11  Y 13 -6",
     "PQGHJK PKM PMNS PST PTU PUR PRQ RUWX QRXYCDG"},
});

/// Navigation meshes: triangles, with every vertex on an obstacle. Two have an island.
constexpr auto floors = std::to_array<Plan>({
    {"P 0 0  Q 8 0  R 8 6  S 0 6", "PQR PRS"},
    {"P 0 0  Q 6 0  R 9 5  S 3 9  T -3 5", "PQS QRS PST"},
    {"P 0 0  Q 16 0  R 16 12  S 0 12  T 4 3  U 12 3  W 8 7", "PQU PUT QRU URW RSW STW SPT"},
    {"P 0 0  Q 16 0  R 16 16  S 0 16  T 5 5  U 11 5  W 11 11  X 5 11",
     "PQU PUT QRU URW RXW RSX SPX PTX"},
    {"P 0 0  Q 6 0  R 11 3  S 13 8  T 11 13  U 6 16  W 0 16  X -5 13  Y -7 8  Z -5 3",
     "PQR PRS PST PTU PUY PYZ UWY WXY"},
});

/// It comes last, because it shows too little to be a good counterexample.
constexpr Plan lone_triangle{"P 0 0  Q 8 0  R 4 6", "PQR"};

using Corners = std::vector<std::string>;

Dcel mesh_of(const std::deque<Corners>& faces, const std::map<std::string, Point>& places = {}) {
  std::set<std::string> names;
  for (const Corners& face : faces) names.insert(face.begin(), face.end());
  VertexList vertices;
  std::map<std::string, Vertex> indices;
  for (const std::string& name : names) {
    indices[name] = vertices.names.add(name);
    if (!places.empty()) vertices.points.add(places.at(name));
  }
  FaceList list;
  for (const Corners& face : faces) {
    std::vector<Vertex> corners;
    for (const std::string& name : face) corners.push_back(indices.at(name));
    list.add(corners);
  }
  return {std::move(vertices), list};
}

Dcel built(const Plan& plan) {
  const std::vector<std::string_view> words = split_words(plan.vertices);
  const auto coordinate = [&](std::size_t i) { return Rational(std::stoi(std::string(words[i]))); };
  std::map<std::string, Point> places;
  for (std::size_t i = 0; i < words.size(); i += 3) {
    places.emplace(words[i], Point{coordinate(i + 1), coordinate(i + 2)});
  }
  std::deque<Corners> faces;
  for (const std::string_view letters : split_words(plan.faces)) {
    faces.emplace_back();
    for (const char letter : letters) faces.back().emplace_back(1, letter);
  }
  return mesh_of(faces, places);
}

/// A point inside the face, towards one of its corners, and off the lines of the grid.
Point point_in(const Dcel& mesh, Face f, std::size_t corner) {
  const std::vector<Vertex> corners = mesh.corners(f);
  Point sum = mesh.position(corners[corner]) + Point{Rational(1, 3), Rational(1, 7)};
  for (const Vertex v : corners) sum = sum + mesh.position(v);
  return sum / Rational(static_cast<int>(corners.size()) + 1);
}

void add_segments(const Dcel& mesh, std::vector<Case>& cases) {
  const std::size_t stride = mesh.faces().size() > 8 ? 4 : 1;
  for (const Face fa : mesh.faces()) {
    const Point a = point_in(mesh, fa, 0);
    for (const Face fb : mesh.faces()) {
      if ((fa.value() + 3 * fb.value()) % stride != 0) continue;
      if (auto test = crossings_case(mesh, {a, point_in(mesh, fb, 1)}, fa, fb)) {
        cases.push_back(*std::move(test));
      }
    }
  }
}

void add_cases(const Dcel& mesh, Task task, std::vector<Case>& cases) {
  if (task.goal == Goal::crossings) return add_segments(mesh, cases);
  const auto is_legal = [&](Vertex v) { return task.has_boundary || !mesh.on_boundary(v); };
  for (const Vertex v : mesh.vertices()) {
    if (task.goal == Goal::link && is_legal(v)) cases.push_back(link_case(mesh, v));
  }
  for (const HalfEdge e : mesh.half_edges()) {
    if (task.goal == Goal::neighbors && is_legal(mesh.org(e)) && is_legal(mesh.dest(e))) {
      cases.push_back(neighbors_case(mesh, e));
    }
    if (task.goal == Goal::spokes && mesh.is_obstacle(mesh.left(e))) {
      cases.push_back(spokes_case(mesh, e));
    }
  }
}

/// The boundary half-edge that has least to do with the input and its answer.
HalfEdge far_edge(const Case& test) {
  const Dcel& mesh = test.mesh();
  IndexedVector<Vertex, int> weights(mesh.vertices().size());
  const auto weigh = [&](Datum element, int weight) {
    if (element.sort == Datum::Sort::vertex) weights[Vertex(element.value)] += weight;
    if (element.sort != Datum::Sort::half_edge) return;
    weights[mesh.org(HalfEdge(element.value))] += weight;
    weights[mesh.dest(HalfEdge(element.value))] += weight;
  };
  weigh(test.input.given[0], 100);
  for (const Datum item : test.right) weigh(item, 1);
  return std::ranges::min(mesh.sides(Face(mesh.faces().size())), {},
                          [&](HalfEdge e) { return weights[mesh.org(e)] + weights[mesh.dest(e)]; });
}

/// With a strip of triangles outside its far edge. They come first and last in every list of the
/// mesh, so that a search from either end passes some.
Dcel grown(const Case& test) {
  constexpr int added = 40;
  const Dcel& mesh = test.mesh();
  std::deque<Corners> faces;
  for (const Face f : mesh.faces()) {
    faces.emplace_back();
    for (const Vertex v : mesh.corners(f)) faces.back().push_back(mesh.name(v));
  }
  const HalfEdge edge = far_edge(test);
  std::array ends{mesh.name(mesh.org(edge)), mesh.name(mesh.dest(edge))};
  for (int i = 0; i < added; ++i) {
    const std::string tip = fmt::format("{}{}", "Az"[i % 2], i);
    faces.insert(i % 2 == 0 ? faces.begin() : faces.end(), {ends[0], ends[1], tip});
    ends[i % 2] = tip;
  }
  return mesh_of(faces);
}

/// The same input on a mesh that contains its own. The right list is left out.
Case moved_to(const Dcel& larger, const Case& test) {
  const Dcel& mesh = test.mesh();
  const auto vertex = [&](Vertex v) { return larger.find_vertex(mesh.name(v)).value(); };
  const auto half_edge = [&](HalfEdge e) {
    return larger.find_half_edge(vertex(mesh.org(e)), vertex(mesh.dest(e))).value();
  };
  Case moved{test.goal, {&larger, test.input.given, std::vector<bool>(larger.half_edges().size())}};
  for (Datum& one : moved.input.given) {
    if (one.sort == Datum::Sort::vertex) one = Datum::of(vertex(Vertex(one.value)));
    if (one.sort == Datum::Sort::half_edge) one = Datum::of(half_edge(HalfEdge(one.value)));
    if (one.sort == Datum::Sort::face) {
      one = Datum::of(larger.left(half_edge(mesh.incident(Face(one.value)))));
    }
  }
  for (std::size_t e = 0; e < test.input.crossed.size(); ++e) {
    moved.input.crossed[half_edge(HalfEdge(e)).value()] = test.input.crossed[e];
  }
  return moved;
}

const Case& longest_on(const Dcel& mesh, const std::vector<Case>& cases) {
  return *std::ranges::max_element(
      cases, {}, [&](const Case& test) { return &test.mesh() == &mesh ? test.right.size() : 0; });
}

Suite made(Task task) {
  Suite suite;
  const bool is_floor = task.goal == Goal::spokes;
  for (const Plan& plan : is_floor ? std::span<const Plan>(floors) : disks) {
    add_cases(suite.meshes.emplace_back(built(plan)), task, suite.cases);
  }
  suite.example = longest_on(suite.meshes[is_floor ? 2 : 3], suite.cases);
  suite.before_growth = longest_on(suite.meshes.back(), suite.cases);
  if (is_floor) add_cases(suite.meshes.emplace_back(built(lone_triangle)), task, suite.cases);
  const Dcel& larger = suite.meshes.emplace_back(grown(suite.before_growth));
  suite.after_growth = moved_to(larger, suite.before_growth);
  return suite;
}

}  // namespace

const Suite& suite_for(Task task) {
  static const auto suites = [] {
    std::vector<Lazy<Suite>> all;
    for (const Goal goal : {Goal::link, Goal::neighbors, Goal::crossings, Goal::spokes}) {
      for (const bool has_boundary : {false, true}) {
        all.emplace_back([=] { return made({goal, has_boundary}); });
      }
    }
    return all;
  }();
  return *suites[2 * static_cast<std::size_t>(task.goal) + (task.has_boundary ? 1 : 0)];
}

}  // namespace showwork::procedures
