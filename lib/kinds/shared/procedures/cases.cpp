#include "kinds/shared/procedures/cases.hpp"

#include "kinds/shared/meshes/elements.hpp"

namespace showwork::procedures {
namespace {

/// The other half-edges out of the origin of `e`, and then out of its destination,
/// counterclockwise.
HalfEdges around_ends(const Dcel& mesh, HalfEdge e) {
  HalfEdges all = spokes_between(mesh, e, e);
  append(all, spokes_between(mesh, mesh.twin(e), mesh.twin(e)));
  return all;
}

std::optional<Face> face_around(const Dcel& mesh, const Point& point) {
  for (const Face f : mesh.faces()) {
    const auto ring = mapped(mesh.corners(f), [&](Vertex v) { return mesh.position(v); });
    if (locate(ring, point) == Containment::inside) return f;
  }
  return std::nullopt;
}

std::optional<Case> crossings_between(const Dcel& mesh, const Segment& segment, Face fa, Face fb) {
  IndexedVector<Vertex, int> sides;
  for (const Vertex v : mesh.vertices()) {
    sides.add(orientation(segment.from, segment.to, mesh.position(v)));
    if (sides[v] == 0) return std::nullopt;
  }
  const Data given{
      {Datum::Sort::point, 0, 0}, {Datum::Sort::point, 0, 1}, Datum::of(fa), Datum::of(fb)};
  Case test{Goal::crossings, {&mesh, given, std::vector<bool>(mesh.half_edges().size())}};
  test.segment = segment;
  std::vector<std::pair<Rational, HalfEdge>> crossed;
  for (const HalfEdge e : mesh.half_edges()) {
    if (sides[mesh.org(e)] >= sides[mesh.dest(e)]) continue;
    Rational along = crossing_fraction(segment, mesh.segment(e)).value();
    if (along <= 0 || along >= 1) continue;
    crossed.emplace_back(std::move(along), e);
    test.input.crossed[e.value()] = true;
    test.input.crossed[mesh.twin(e).value()] = true;
  }
  std::ranges::sort(crossed);
  for (const auto& [along, e] : crossed) test.right.push_back(Datum::of(e));
  return test;
}

bool is_same(Datum item, Datum right, const Case& test) {
  return item == right || (test.goal == Goal::crossings &&
                           item == Datum::of(test.mesh().twin(HalfEdge(right.value))));
}

/// Against the right list from `start` on. An item that it has twice may be left out once.
Agreement compare_from(std::size_t start, const Data& list, const Case& test) {
  const Data& right = test.right;
  std::size_t agreed = 0;
  for (std::size_t i = 0; i < right.size(); ++i) {
    const Datum wanted = right[(start + i) % right.size()];
    if (agreed < list.size() && is_same(list[agreed], wanted, test)) {
      ++agreed;
    } else if (std::ranges::count(right, wanted) == 1 || !has(list, wanted)) {
      return {agreed};
    }
  }
  return {agreed, agreed == list.size()};
}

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
  const auto vertex = [&](const std::string& name) { return indices.at(name); };
  for (const Corners& face : faces) list.add(mapped(face, vertex));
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
    faces.push_back(mapped(letters, [](char letter) { return std::string{letter}; }));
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
      auto test = crossings_between(mesh, {a, point_in(mesh, fb, 1)}, fa, fb);
      if (test) cases.push_back(*std::move(test));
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
    const bool has_legal_ends = is_legal(mesh.org(e)) && is_legal(mesh.dest(e));
    if (task.goal == Goal::neighbors && has_legal_ends) cases.push_back(neighbors_case(mesh, e));
    const bool is_wall = mesh.is_obstacle(mesh.left(e));
    if (task.goal == Goal::spokes && is_wall) cases.push_back(spokes_case(mesh, e));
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
    faces.push_back(mapped(mesh.corners(f), [&](Vertex v) { return mesh.name(v); }));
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

std::span<const std::string_view> given_names(Goal goal) {
  static constexpr auto names = std::to_array<std::string_view>({"v", "e", "a", "b", "fa", "fb"});
  if (goal == Goal::crossings) return std::span(names).subspan(2);
  return std::span(names).subspan(goal == Goal::link ? 0 : 1, 1);
}

Case link_case(const Dcel& mesh, Vertex v) {
  Case test{Goal::link, {&mesh, {Datum::of(v)}}};
  for (const HalfEdge spoke : mesh.outgoing(v)) {
    if (mesh.is_obstacle(mesh.left(spoke))) continue;
    for (HalfEdge side = mesh.next(spoke); mesh.dest(side) != v; side = mesh.next(side)) {
      test.right.push_back(Datum::of(side));
    }
  }
  return test;
}

Case neighbors_case(const Dcel& mesh, HalfEdge e) {
  Case test{Goal::neighbors, {&mesh, {Datum::of(e)}}};
  for (const HalfEdge s : around_ends(mesh, e)) test.right.push_back(Datum::of(mesh.dest(s)));
  return test;
}

Case spokes_case(const Dcel& mesh, HalfEdge e) {
  Case test{Goal::spokes, {&mesh, {Datum::of(e)}}};
  for (const HalfEdge s : around_ends(mesh, e)) {
    if (!mesh.on_boundary(s)) test.right.push_back(Datum::of(s));
  }
  return test;
}

std::optional<Case> crossings_case(const Dcel& mesh, const Segment& segment) {
  const auto fa = face_around(mesh, segment.from);
  const auto fb = face_around(mesh, segment.to);
  return fa && fb ? crossings_between(mesh, segment, *fa, *fb) : std::nullopt;
}

Agreement compare(const Data& list, const Case& test) {
  if (test.goal == Goal::spokes) {
    auto at = list.begin();
    while (at != list.end() &&
           std::ranges::count(test.right, *at) > std::count(list.begin(), at, *at)) {
      ++at;
    }
    return {static_cast<std::size_t>(at - list.begin()),
            at == list.end() && list.size() == test.right.size()};
  }
  Agreement best = compare_from(0, list, test);
  for (std::size_t start = 1;
       start < test.right.size() && test.goal != Goal::crossings && !best.is_right; ++start) {
    const Agreement other = compare_from(start, list, test);
    if (other.is_right || other.items > best.items) best = other;
  }
  return best;
}

const Suite& suite_for(Task task) {
  // Two for each goal: without a boundary, and with one.
  static const auto suites = mapped_up_to(8, [](std::size_t i) {
    return Lazy<Suite>([i] { return made({static_cast<Goal>(i / 2), i % 2 == 1}); });
  });
  return *suites[2 * static_cast<std::size_t>(task.goal) + (task.has_boundary ? 1 : 0)];
}

}  // namespace showwork::procedures
