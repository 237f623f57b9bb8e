// Each of the student's vertices is matched to a place of the right mesh. Edges and faces are then
// compared as cycles of places, so numbering and order make no difference.

#include "kinds/procedural/patch/kind.hpp"
#include "marking/judges/numbering.hpp"
#include "output/solution/decimals.hpp"

namespace showwork::patch {
namespace {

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
  bool is_free(PlaceId place) const { return free_[place] > 0; }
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
      if (!is_free(next->second)) continue;
      if (nearest.size() == few && dot(gap, gap) >= nearest.rbegin()->first) continue;
      nearest.emplace(dot(gap, gap), next->second);
      if (nearest.size() > few) nearest.erase(std::prev(nearest.end()));
    }
    std::vector<PlaceId> places;
    places.reserve(nearest.size());
    for (const auto& [distance, place] : nearest) places.push_back(place);
    return places;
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

/// The result for one of the three lists.
struct Score {
  std::size_t matched = 0;
  std::optional<std::size_t> first_wrong;

  void add(std::size_t position, bool is_match) {
    matched += is_match ? 1 : 0;
    if (!is_match && !first_wrong) first_wrong = position;
  }
};

/// How far a coordinate that is accepted may be from the right one.
double reach_of(const Precision& precision, const Spot3& spot) {
  return std::pow(10.0, -precision.decimals.value_or(2)) +
         precision.tolerance.value_or(0).to_double() +
         1e-9 * (1 + std::hypot(spot.x, spot.y, spot.z));
}

/// The place of each given vertex that is right, and otherwise `no_place`.
std::vector<PlaceId> match_vertices(const List& given, const List& right, Places& places,
                                    const Standard& vertex) {
  // Vertices past twice the right number are not looked at, which bounds the work.
  std::vector<PlaceId> matches(std::min(given.size(), 2 * right.size()), no_place);
  const auto alike = [&](const Value& a, const Value& b) { return same(a, b, vertex); };
  const bool in_our_order = std::ranges::equal(given, right, alike);
  for (std::size_t i = 0; i < matches.size(); ++i) {
    const Spot3 spot = spot3(given[i].vector());
    const std::vector<PlaceId> candidates =
        in_our_order ? std::vector{places.of_vertices()[i]}
                     : places.near(spot, reach_of(vertex.precision, spot));
    const auto found = std::ranges::find_if(
        candidates, [&](PlaceId place) { return alike(given[i], right[place]); });
    if (found != candidates.end()) matches[i] = places.take(*found);
  }
  return matches;
}

/// Gives each wrong vertex the place that it was meant for, so that its edges and faces still
/// count.
void excuse_wrong_vertices(const List& given, Places& places, std::vector<PlaceId>& matches) {
  constexpr std::size_t most_excused = 100;
  const std::vector<PlaceId>& ours = places.of_vertices();
  if (std::ranges::equal(matches, ours,
                         [](PlaceId a, PlaceId b) { return a == b || a == no_place; })) {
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

/// 1 if no edge or face has a vertex 0, and one has the vertex that counting from 0 would lack.
int first_number(const Value& mesh) {
  bool has_last = false;
  for (const char* list : {"edges", "faces"}) {
    for (const Value& item : mesh[list].list()) {
      if (std::ranges::count(item.list(), Value(0)) > 0) return 0;
      has_last =
          has_last || std::ranges::count(item.list(), Value(mesh["vertices"].list().size())) > 0;
    }
  }
  return has_last ? 1 : 0;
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

Fault fault_of(const char* list, const List& given, std::size_t needed, const Score& score) {
  if (!score.first_wrong) {
    return {.place = list,
            .correction = compose("there should be {}, not {}", needed, given.size()),
            .hint = "the number of items is not right"};
  }
  const Text wrong = in_decimals(shown(given[*score.first_wrong], shape::vector()));
  return {.place = compose("{}, item {}", list, *score.first_wrong + 1),
          .correction = compose("{} is not in the mesh, or is listed too often", wrong)};
}

}  // namespace

Judgement judge_mesh(const Value& given, const Value& right, const Standard& standard) {
  Judgement result{.credit = 0};
  const auto count = [&](const char* list, const Score& score) {
    const List& theirs = given[list].list();
    const std::size_t needed = right[list].list().size();
    const std::size_t longer = std::max(theirs.size(), needed);
    result.credit += Rational(score.matched) / (3 * longer);
    if (score.matched < longer && !result.fault) {
      result.fault = fault_of(list, theirs, needed, score);
    }
  };

  const List& vertices = given["vertices"].list();
  Places places(right["vertices"].list());
  std::vector<PlaceId> matches = match_vertices(vertices, right["vertices"].list(), places,
                                                standard.with(standard.shape.item().item()));
  Score placed;
  for (std::size_t i = 0; i < matches.size(); ++i) placed.add(i, matches[i] != no_place);
  count("vertices", placed);
  excuse_wrong_vertices(vertices, places, matches);

  const int first = first_number(given);
  for (const char* list : {"edges", "faces"}) {
    std::map<std::vector<PlaceId>, int> unmatched;
    for (const Value& item : right[list].list()) {
      ++unmatched[cycle_of(item.list(), 0, places.of_vertices())];
    }
    Score score;
    for (std::size_t i = 0; i < given[list].list().size(); ++i) {
      score.add(i, unmatched[cycle_of(given[list][i].list(), first, matches)]-- > 0);
    }
    count(list, score);
  }
  return result;
}

}  // namespace showwork::patch
