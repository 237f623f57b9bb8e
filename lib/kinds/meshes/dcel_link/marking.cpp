#include "kinds/meshes/dcel_link/kind.hpp"

// docs/kinds/dcel-link.md states the rule of each judge.

namespace showwork::dcel_link {
namespace {

// One wrong step can take a student through several wrong half-edges before the walk is back on
// course. Such a detour costs only one step.

struct Detour {
  /// Where the wrong step leads.
  HalfEdges taken;
  /// The part of the right walk that is skipped.
  HalfEdges missed;
};

using FindDetours = std::vector<Detour> (*)(const Dcel& mesh, const HalfEdges& walk);

/// No walk that is made by hand is longer, and the search takes quadratic time.
constexpr std::size_t longest_walk = 200;

/// The longest runs of `walk` whose half-edges have the same `key`.
template <class Key>
std::vector<HalfEdges> runs_by(const HalfEdges& walk, Key key) {
  std::vector<HalfEdges> runs;
  for (const HalfEdge e : walk) {
    if (runs.empty() || key(runs.back().back()) != key(e)) runs.emplace_back();
    runs.back().push_back(e);
  }
  return runs;
}

/// Stepping off a link into the face beyond it, and following `next` around that face.
std::vector<Detour> around_a_face(const Dcel& mesh, const HalfEdges& link) {
  const auto beyond = [&](HalfEdge e) { return mesh.left(mesh.twin(e)); };
  std::vector<Detour> detours;
  for (const HalfEdges& run : runs_by(link, beyond)) {
    if (mesh.is_obstacle(beyond(run.front()))) continue;
    detours.push_back({sides_between(mesh, mesh.twin(run.front()), mesh.twin(run.back())), run});
  }
  return detours;
}

/// Passing a vertex on its other side, and so crossing the rest of its edges.
std::vector<Detour> around_a_vertex(const Dcel& mesh, const HalfEdges& crossings) {
  // A crossed half-edge has its origin to the right of the segment and its destination to the left.
  const auto around_destination = [&](HalfEdge e) { return mesh.twin(mesh.next(e)); };
  std::vector<Detour> detours;
  for (const HalfEdges& run : runs_by(crossings, [&](HalfEdge e) { return mesh.org(e); })) {
    detours.push_back({spokes_between(mesh, run.front(), run.back()), run});
  }
  for (const HalfEdges& run : runs_by(crossings, [&](HalfEdge e) { return mesh.dest(e); })) {
    detours.push_back({passed_between(run.front(), run.back(), around_destination), run});
  }
  return detours;
}

/// The judge `plain`, except that a whole detour costs as much as one wrong item.
Judge forgiving(FindDetours detours, const MeshNames& names, const Same& alike,
                const Judge& plain) {
  return [=](const Value& given, const Value& right, const Standard& standard) {
    Judgement result = plain(given, right, standard);
    const std::size_t steps = right.list().size();
    if (!result.fault || std::max(steps, given.list().size()) > longest_walk) return result;

    const Dcel& mesh = names.mesh();
    const Standard item = standard.with(standard.shape.item());
    const auto is = [&](const Value& theirs, HalfEdge e) {
      return alike(theirs, half_edge_value(mesh, e), item);
    };
    const auto walk = mapped(right.list(), [&](const Value& e) { return names.find(e).value(); });

    List repaired = given.list();
    Rational best = result.credit;
    Rational charge;
    for (const auto& [taken, missed] : detours(mesh, walk)) {
      List trial = repaired;
      const auto found = std::ranges::search(trial, taken, is);
      if (found.empty()) continue;
      const List instead = to_value(half_edge_names(mesh, missed)).list();
      trial.insert(trial.erase(found.begin(), found.end()), instead.begin(), instead.end());
      const Rational step = Rational(1) / steps;
      const Rational credit = plain(trial, right, standard).credit - charge - step;
      if (credit <= best) continue;
      best = credit;
      charge += step;
      repaired = std::move(trial);
    }
    result.followed = best > result.credit;
    result.credit += standard.follow_through * (best - result.credit);
    return result;
  };
}

/// Whether `given` is `ring` from some start, with nothing left out but repeats.
bool omits_only_repeats(const List& given, const List& ring) {
  const auto distinct = [](const List& all) { return sorted_distinct(mapped(all, &Value::text)); };
  if (distinct(given) != distinct(ring)) return false;
  for (std::size_t start = 0; start < ring.size(); ++start) {
    if (ring[start] != given.front()) continue;
    auto next = given.begin();
    for (std::size_t i = 0; i < ring.size() && next != given.end(); ++i) {
      if (ring[(start + i) % ring.size()] == *next) ++next;
    }
    if (next == given.end()) return true;
  }
  return false;
}

/// `ring` without the second mention of any vertex that `given` does not repeat.
List with_repeats_of(const List& given, const List& ring) {
  std::map<std::string_view, std::size_t> mentions;
  for (const Value& name : given) ++mentions[name.text()];
  std::set<std::string_view> seen;
  return filtered(ring, [&](const Value& vertex) {
    return seen.insert(vertex.text()).second || mentions[vertex.text()] > 1;
  });
}

template <class T>
std::vector<T> reversed(const std::vector<T>& items) {
  return {items.rbegin(), items.rend()};
}

/// A ring with nothing wrong but its direction earns half, though no item of it is in its place.
void credit_for_direction(Judgement& ring) { ring.credit = std::max(ring.credit, Rational(1, 2)); }

Judgement judge_euler(const Value& given, const Value& right, const Standard& standard) {
  Judgement result = judge::fields()(given, right, standard);
  const Value* written = find(given.record(), "characteristic");
  if (!result.fault || written == nullptr) return result;
  const Number own = given["vertices"].number() - given["edges"].number() + given["faces"].number();
  if (written->number() != own) return result;

  Record theirs = right.record();
  std::ranges::find(theirs, "characteristic", &Member::key)->value = own;
  const Rational gain = judge::fields()(given, theirs, standard).credit - result.credit;
  result.credit += standard.follow_through * gain;
  result.followed = gain > 0;
  return result;
}

Judge link_judge(const MeshNames& names, Vertex center) {
  const Judge plain =
      names.mesh().on_boundary(center) ? judge::sequence("half-edge") : judge::cycle("half-edge");
  return [names, plain, walk = forgiving(around_a_face, names, same, plain)](
             const Value& given, const Value& right, const Standard& standard) {
    Judgement result = walk(given, right, standard);
    if (!result.fault || given.list().size() != right.list().size()) return result;
    const List turned = list_of(given.list(), [&](const Value& e) { return names.twin(e); });
    for (const List& edges : {reversed(turned), reversed(given.list()), turned}) {
      if (plain(edges, right, standard).is_right()) credit_for_direction(result);
    }
    return result;
  };
}

Judgement judge_neighbors(const Value& given, const Value& right, const Standard& standard) {
  const List& theirs = given.list();
  if (omits_only_repeats(theirs, right.list())) return {};
  const Judge cycle = judge::cycle("vertex");
  const Judgement keeping_first = cycle(given, with_repeats_of(theirs, right.list()), standard);
  const Judgement keeping_last =
      cycle(given, reversed(with_repeats_of(theirs, reversed(right.list()))), standard);
  Judgement result = keeping_last.credit > keeping_first.credit ? keeping_last : keeping_first;
  if (omits_only_repeats(reversed(theirs), right.list())) credit_for_direction(result);
  return result;
}

Text why_count(const Value& field) {
  if (field == "edges") return "An edge counts once, not once for each of its half-edges.";
  if (field == "faces") return "The key counts neither the outer face nor a hole.";
  if (field == "characteristic") return "The characteristic is $V - E + F$.";
  if (field != "boundaries") return {};
  return "The outer boundary counts as one, and so does the boundary of each hole.";
}

Text why_link(const MeshNames& names, Vertex v, const Value& edge) {
  const Dcel& mesh = names.mesh();
  const auto e = names.find(edge);
  if (!e) return "The link goes once along the far sides of the faces.";
  return compose("The face {} has the corner {}, and {} is its next side that does not touch {}.",
                 face_text(mesh, mesh.left(*e)), vertex_text(mesh, v), half_edge_in_full(mesh, *e),
                 vertex_text(mesh, v));
}

Text why_neighbor(const Dcel& mesh, HalfEdge e, const Value& neighbor) {
  if (neighbor.is_none()) return "The list goes once around the edge, and leaves out its two ends.";
  const Vertex w = mesh.find_vertex(neighbor.text()).value();
  std::vector<Text> ends;
  for (const Vertex end : {mesh.org(e), mesh.dest(e)}) {
    if (mesh.find_half_edge(end, w)) ends.push_back(vertex_text(mesh, end));
  }
  return compose("Vertex {} is adjacent to {}, and comes next counterclockwise.",
                 vertex_text(mesh, w), listed(std::move(ends)));
}

Text why_crossing(const MeshNames& names, const Segment& segment, const Value& edge) {
  const Dcel& mesh = names.mesh();
  const auto e = names.find(edge);
  if (!e) return "The segment ends before it crosses another edge.";
  const Face f = mesh.left(*e);
  const Text move =
      mesh.is_obstacle(f) ? "enters the mesh" : compose("leaves the face {}", face_text(mesh, f));
  return compose("The segment {} across {}, at {}.", move, half_edge_in_full(mesh, *e),
                 segment.at(crossing_fraction(segment, mesh.segment(*e)).value()));
}

/// Whether the list ends where it begins.
std::optional<bool> closes(const MeshNames& names, const HalfEdgeNames& edges) {
  if (edges.empty()) return std::nullopt;
  const auto first = names.find(edges.front());
  const auto last = names.find(edges.back());
  if (!first || !last) return std::nullopt;
  return names.mesh().org(*first) == names.mesh().dest(*last);
}

/// Whether a link that is given by its vertices goes back to the first of them.
constexpr Doubt goes_round{.is_convention = true};

/// `(a, b, c, d)`.
Reading read_link_vertices(Reader& in) {
  const Reading vertices = maybe_bracketed(in, [](Reader& all) -> Reading {
    const Shape path = shape::path(shape::name());
    const auto items =
        read_items(all, path, [&](Reader& one) { return read_name(one, path.item()); });
    // With two kinds of gap, as in `a -> b, b -> c`, it is a list of edges.
    if (!items || sorted_distinct(items->gaps).size() > 1) return std::nullopt;
    return items->values;
  });
  if (!vertices || vertices->list().size() < 3) return std::nullopt;
  List ring = vertices->list();
  if (ring.front() != ring.back() && in.choose(goes_round) == 1) ring.push_back(ring.front());
  return mapped_up_to(ring.size() - 1, [&](auto i) { return Value(List{ring[i], ring[i + 1]}); });
}

/// `V - E + F = 9 - 13 + 5 = 1`, which gives all four numbers.
Reading read_euler_formula(Reader& in) {
  if (in.take_any("χ chi") && !in.take("=")) return std::nullopt;
  if (!in.take_phrase("v-e+f=")) return std::nullopt;
  const auto vertices = read_quantity(in, true);
  const auto edges = vertices && in.take("-") ? read_quantity(in, true) : std::nullopt;
  const auto faces = edges && in.take("+") ? read_quantity(in, true) : std::nullopt;
  if (!faces) return std::nullopt;
  Record counts{{"vertices", *vertices}, {"edges", *edges}, {"faces", *faces}};
  const auto sum = in.take("=") ? read_number(in) : std::nullopt;
  if (sum) counts.push_back({"characteristic", *sum});
  return counts;
}

void mark_link(const MeshNames& names, Vertex v, Rubric& rubric) {
  const Dcel& mesh = names.mesh();
  Part& part = rubric[&Answers::link];
  append(part.aliases, {"link of " + mesh.name(v), "link(" + mesh.name(v) + ")"});
  part.notation.read = read_link_vertices;
  part.tidy = std::bind_front(&MeshNames::tidy_each, names);
  part.judge = link_judge(names, v);
  part.why = std::bind_front(why_link, names, v);

  follow(rubric, &Answers::closed, from(&Answers::link), std::bind_front(closes, names));
  rubric[&Answers::closed].why = [&mesh, v](const Value&) {
    return compose("Vertex {} is {} the boundary.", vertex_text(mesh, v),
                   mesh.on_boundary(v) ? "on" : "not on");
  };
}

std::vector<Answers> as_links(const Dcel& mesh, const std::vector<HalfEdges>& lists) {
  return mapped(lists, [&](auto& list) { return Answers{.link = half_edge_names(mesh, list)}; });
}

/// The link with its order reversed, its half-edges, or both; and the neighbours in reverse.
std::vector<Answers> clockwise(const Instance& instance) {
  const Dcel& mesh = instance.mesh.dcel;
  std::vector<Answers> forms;
  if (instance.link) {
    const HalfEdges edges = link(mesh, *instance.link);
    const HalfEdges twins = mapped(edges, [&](HalfEdge e) { return mesh.twin(e); });
    forms = as_links(mesh, {reversed(twins), reversed(edges), twins});
  }
  if (const auto e = instance.edge) {
    forms.push_back({.edge_neighbors = destinations(mesh, reversed(neighbor_spokes(mesh, *e)))});
  }
  return forms;
}

HalfEdges chained(std::initializer_list<HalfEdges> lists) {
  HalfEdges all;
  for (const HalfEdges& list : lists) append(all, list);
  return all;
}

/// With the spokes among the sides of each face, or all together before the link or after it.
std::vector<Answers> included_spokes(const Dcel& mesh, Vertex v) {
  const HalfEdges edges = link(mesh, v);
  const HalfEdges spokes = mesh.outgoing(v);
  // Face by face: with both of its sides that touch the vertex, with the inward, with the outward.
  HalfEdges both;
  for (const HalfEdge spoke : spokes) {
    if (mesh.is_obstacle(mesh.left(spoke))) continue;
    append(both, chained({{spoke}, far_sides(mesh, spoke), {mesh.prev(spoke)}}));
  }
  const HalfEdges inward = filtered(both, [&](HalfEdge e) { return mesh.org(e) != v; });
  const HalfEdges outward = filtered(both, [&](HalfEdge e) { return mesh.dest(e) != v; });
  std::vector lists{both, inward, outward, chained({edges, spokes}), chained({spokes, edges})};
  if (mesh.on_boundary(v)) {
    // There is one more spoke than there are faces, and the outer two close the chain.
    lists.push_back(chained({outward, {spokes.back()}}));
    lists.push_back(chained({{spokes.front()}, edges, {mesh.twin(spokes.back())}}));
  }
  return as_links(mesh, lists);
}

/// Euler's formula for plane graphs counts the outer face, and each hole too.
void allow_outer_face(const Dcel& mesh, Part& euler) {
  const Lazy<EulerCounts> counts([&mesh] { return euler_counts(mesh); });
  for (const bool with_holes : {false, true}) {
    const auto translate = [counts, with_holes](const Value& written) -> std::optional<Value> {
      const bool has_outer_face = counts->boundaries >= counts->components;
      if (!has_outer_face || counts->genus() > 0) return std::nullopt;
      const std::size_t more = 1 + (with_holes ? counts->boundaries - counts->components : 0);
      Record fields = written.record();
      for (auto& [key, value] : fields) {
        if (key == "faces" || key == "characteristic") value = value.number() - more;
      }
      return Value(std::move(fields));
    };
    const Text how = with_holes
                         ? "$F$ counts the outer face and the holes. The key leaves them out."
                         : "$F$ counts the outer face. The key leaves it out.";
    euler.conventions.push_back({.mistake = {"outer-face-counted", how}, .translate = translate});
  }
  euler.conventions.front().rule = "Do not count the outer face or a hole as a face.";
  euler.conventions.front().offer = "If there is an outer face, you may count it or leave it out.";
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  for (const auto& [part, task] : instance.tasks) procedures::mark_procedure(task, part, rubric);
  if (!instance.has_mesh()) return;
  const Dcel& mesh = instance.mesh.dcel;
  const MeshNames names(mesh);
  rubric.lexicon = names.lexicon();
  if (instance.link || instance.segment) rubric.conventions.push_back(names.convention());

  Part& euler = rubric[&Answers::euler];
  if (instance.has_walk()) euler.points = 0;
  for (const char* key : {"v-e+f", "χ", "chi", "euler characteristic"}) {
    euler.notation.keys.emplace_back(key, "characteristic");
  }
  euler.notation.read = read_euler_formula;
  euler.judge = judge_euler;
  euler.why = why_count;
  allow_outer_face(mesh, euler);
  rubric[&Answers::closed].notation.phrases = {{"loop", true}, {"open", false}};
  if (instance.link) mark_link(names, *instance.link, rubric);
  if (const auto e = instance.edge) {
    rubric[&Answers::edge_neighbors].judge = judge_neighbors;
    rubric[&Answers::edge_neighbors].why = std::bind_front(why_neighbor, std::cref(mesh), *e);
  }
  Part& crossings = rubric[&Answers::crossings];
  if (instance.segment) {
    const Same alike = names.either_way();
    crossings.tidy = std::bind_front(&MeshNames::tidy_each, names);
    crossings.judge = forgiving(around_a_vertex, names, alike, judge::sequence("crossing", alike));
    crossings.why = std::bind_front(why_crossing, names, *instance.segment);
  }
  rubric[&Answers::link].illustrate = crossings.illustrate =
      drawn_on([&instance] { return question_figure(instance); },
               std::bind_front(&MeshNames::strokes, names));
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  found.add("clockwise",
            "This runs clockwise. The list, and any half-edge in it, must run counterclockwise: "
            "from `e`, turn to `e.prev.twin`.",
            clockwise(instance));
  if (!instance.link) return;
  found.add("included-spokes",
            "Edges that touch the vertex were listed. The link has only the far sides of the "
            "vertex's faces.",
            included_spokes(instance.mesh.dcel, *instance.link));
}

}  // namespace showwork::dcel_link
