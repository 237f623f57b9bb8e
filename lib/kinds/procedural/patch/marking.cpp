#include "kinds/procedural/patch/kind.hpp"
#include "marking/judges/numbering.hpp"

namespace showwork::patch {
namespace {

// Each of the student's vertices is matched to a place of the right mesh. Edges and faces are then
// compared as cycles of places, so numbering and order make no difference.

/// A position, known by the first vertex of the right mesh that lies there.
using PlaceId = std::size_t;
constexpr PlaceId no_place = -1;

/// Where the right mesh has vertices, and how many at each place are still unmatched.
class Places {
 public:
  explicit Places(const List& vertices) : free_(vertices.size()) {
    std::map<std::vector<Number>, PlaceId> first_at;
    for (const Value& vertex : vertices) {
      const Vector point = vertex.vector();
      const auto [found, fresh] = first_at.try_emplace({point.begin(), point.end()}, ids_.size());
      spots_.push_back(spot3(point));
      if (fresh) by_depth_.emplace(depth(spots_.back()), found->second);
      ids_.push_back(found->second);
      ++free_[found->second];
    }
  }

  const std::vector<PlaceId>& of_vertices() const { return ids_; }
  PlaceId take(PlaceId place) {
    --free_[place];
    return place;
  }

  /// The few free places within `reach` that are nearest, nearest first.
  std::vector<PlaceId> near(const Spot3& spot, double reach) const {
    constexpr std::size_t few = 8;
    std::multimap<double, PlaceId> nearest;
    const auto end = by_depth_.upper_bound(depth(spot) + reach);
    for (auto next = by_depth_.lower_bound(depth(spot) - reach); next != end; ++next) {
      spend(2);
      const Spot3 gap = spots_[next->second] - spot;
      if (free_[next->second] == 0) continue;
      if (nearest.size() == few && dot(gap, gap) >= nearest.rbegin()->first) continue;
      nearest.emplace(dot(gap, gap), next->second);
      if (nearest.size() > few) nearest.erase(std::prev(nearest.end()));
    }
    return mapped(nearest, [](const auto& entry) { return entry.second; });
  }

 private:
  /// Along a direction that is not normal to any ordinary patch. The weights add up to less than 1,
  /// so places whose coordinates are all within some reach have depths within it too.
  static double depth(const Spot3& spot) { return dot(spot, {0.41, 0.33, 0.23}); }

  std::vector<PlaceId> ids_;
  std::vector<Spot3> spots_;
  std::vector<std::size_t> free_;
  std::multimap<double, PlaceId> by_depth_;
};

/// The place of each given vertex that is right, and otherwise `no_place`.
std::vector<PlaceId> match_vertices(const List& given, const List& right, Places& places,
                                    const Standard& vertex) {
  // Vertices past twice the right number are not looked at, which bounds the work.
  std::vector<PlaceId> matches(std::min(given.size(), 2 * right.size()), no_place);
  const auto alike = [&](const Value& a, const Value& b) { return same(a, b, vertex); };
  const bool in_our_order = std::ranges::equal(given, right, alike);
  for (std::size_t i = 0; i < matches.size(); ++i) {
    const Spot3 spot = spot3(given[i].vector());
    // How far a coordinate that is accepted may be from the right one.
    const double reach = std::pow(10.0, -vertex.precision.decimals.value_or(2)) +
                         vertex.precision.tolerance.value_or(0).to_double() +
                         1e-9 * (1 + std::hypot(spot.x, spot.y, spot.z));
    const auto candidates =
        in_our_order ? std::vector{places.of_vertices()[i]} : places.near(spot, reach);
    const auto fits = [&](PlaceId place) { return alike(given[i], right[place]); };
    if (const PlaceId* found = first_where(candidates, fits)) matches[i] = places.take(*found);
  }
  return matches;
}

/// Gives each wrong vertex the place that it was meant for, so its edges and faces still count.
void excuse_wrong_vertices(const List& given, Places& places, std::vector<PlaceId>& matches) {
  constexpr std::size_t most_excused = 100;
  const std::vector<PlaceId>& ours = places.of_vertices();
  const auto agrees = [](PlaceId own, PlaceId key) { return own == key || own == no_place; };
  if (std::ranges::equal(matches, ours, agrees)) {
    matches = ours;
    return;
  }
  for (std::size_t i = 0, excused = 0; i < matches.size() && excused < most_excused; ++i) {
    if (matches[i] != no_place) continue;
    const std::vector<PlaceId> left = places.near(spot3(given[i].vector()), HUGE_VAL);
    if (!left.empty()) matches[i] = places.take(left.front());
    ++excused;
  }
}

/// The same from any start and in either direction. Empty if it is not an edge or quadrilateral.
std::vector<PlaceId> cycle_of(const List& corners, int first, const std::vector<PlaceId>& places) {
  const bool closed = corners.size() == 5 && corners.front() == corners.back();
  if (corners.size() > 4 && !closed) return {};
  std::vector<PlaceId> cycle;
  for (std::size_t k = closed ? 1 : 0; k < corners.size(); ++k) {
    const auto index = as_index(corners[k].number() - first, places.size());
    if (!index) return {};
    cycle.push_back(places[*index]);
  }
  std::vector<PlaceId> least = cycle;
  for (std::size_t turn = 1; turn <= 2 * cycle.size(); ++turn) {
    std::ranges::rotate(cycle, cycle.begin() + 1);
    if (turn == cycle.size()) std::ranges::reverse(cycle);
    least = std::min(least, cycle);
  }
  return least;
}

Fault fault_of(const char* list, const List& given, std::size_t needed,
               const std::vector<bool>& are_right) {
  const auto first = position_of(are_right, false);
  if (!first) {
    return {list, compose("there should be {}, not {}", needed, given.size()),
            "the number of items is not right"};
  }
  const Text wrong = in_decimals(shown(given[*first], shape::vector()));
  return {compose("{}, item {}", list, *first + 1),
          wrong + " is not in the mesh, or is listed too often"};
}

/// A mesh is right however it is numbered or ordered.
Judgement judge_mesh(const Value& given, const Value& right, const Standard& standard) {
  Judgement result{.credit = 0};
  const auto count = [&](const char* list, const std::vector<bool>& are_right) {
    const List& theirs = given[list].list();
    const std::size_t needed = right[list].list().size();
    const std::size_t longer = std::max(theirs.size(), needed);
    const Rational share = Rational(std::ranges::count(are_right, true)) / longer;
    result.credit += share / 3;
    if (share < 1 && !result.fault) result.fault = fault_of(list, theirs, needed, are_right);
  };

  const List& vertices = given["vertices"].list();
  Places places(right["vertices"].list());
  std::vector<PlaceId> matches = match_vertices(vertices, right["vertices"].list(), places,
                                                standard.with(standard.shape.item().item()));
  count("vertices", mapped(matches, [](PlaceId place) { return place != no_place; }));
  excuse_wrong_vertices(vertices, places, matches);

  const auto uses = [&](const Value& vertex) {
    const auto has_it = [&](const Value& item) { return has(item.list(), vertex); };
    return any_of(given["edges"].list(), has_it) || any_of(given["faces"].list(), has_it);
  };
  const int first = !uses(0) && uses(vertices.size()) ? 1 : 0;  // Where the student counts from.
  for (const char* list : {"edges", "faces"}) {
    std::map<std::vector<PlaceId>, int> unmatched;
    for (const Value& item : right[list].list()) {
      ++unmatched[cycle_of(item.list(), 0, places.of_vertices())];
    }
    const auto take = [&](const Value& item) {
      return unmatched[cycle_of(item.list(), first, matches)]-- > 0;
    };
    count(list, mapped(given[list].list(), take));
  }
  return result;
}

/// For a flat patch, on which (x, y, 0) is (x, y): a vector, or a list of them.
Value in_the_plane(const Value& given) {
  const List& items = given.list();
  if (!items.empty() && items[0].is<List>()) return mapped(items, in_the_plane);
  return items.size() == 3 && items[2] == 0 ? Value(given.vector().resized(2)) : given;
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
    Net net = instance.net;
    const Vector factors = binomials(net.size() - 1);
    for (std::size_t i = 0; i < net.size(); ++i) {
      for (std::size_t j = 0; auto& point : net[i]) point = point / (factors[i] * factors[j++]);
    }
    found.add("no-binomials",
              "In each direction, the two middle weights need their binomial factor.", on(net, at));
  }
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  if (instance.at) mark_place(instance, *instance.at, rubric);
  constexpr std::size_t most_faces_by_hand = 6;
  Part& mesh = rubric[&Answers::mesh];
  if (instance.samples && instance.samples->faces() > most_faces_by_hand) mesh.points = 0;
  mesh.notation.read = read_mesh;
  mesh.judge = judge_mesh;
  // Not `follow`: a student's mesh can be counted even if it is not a QuadMesh, as with a triangle.
  const auto count = [](const Record& own) {
    const auto size = [&](const char* list) { return own[0].value[list].list().size(); };
    return to_value(Counts{size("vertices"), size("edges"), size("faces")});
  };
  rubric[&Answers::counts].follows.push_back({{mesh.name}, count});
  if (!instance.is_flat()) return;
  rubric[&Answers::point].example = "(7/9, -11)";
  rubric[&Answers::point].tidy = in_the_plane;
  rubric[&Answers::partials].example = "(7, 0), (-1, 11)";
  rubric[&Answers::partials].tidy = in_the_plane;
  mesh.tidy = [](const Value& own) -> Value {
    const Value vertices = in_the_plane(own["vertices"]);
    return Record{{"vertices", vertices}, {"edges", own["edges"]}, {"faces", own["faces"]}};
  };
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  if (instance.at) add_place_mistakes(instance, *instance.at, found);
  if (!instance.samples) return;
  const Grid& grid = *instance.samples;
  if (const Grid fewer{grid.m - 1, grid.n - 1}; fewer.faces() > 0) {
    found.add("samples-as-vertices", "The given sizes count quadrilaterals, not vertices.",
              [&instance, fewer] { return solve({.net = instance.net, .samples = fewer}); });
  }
  found.add_slip("shared-edges-twice", "An edge between two faces counts only once.",
                 {.counts = Counts{grid.vertices(), 4 * grid.faces(), grid.faces()}});
  found.add("triangles", "The faces are quadrilaterals. They are not cut into triangles.",
            {.counts = Counts{grid.vertices(), grid.edges() + grid.faces(), 2 * grid.faces()}});
}

}  // namespace showwork::patch
