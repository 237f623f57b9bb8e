#include "kinds/meshes/dcel_link/detours.hpp"

#include <algorithm>
#include <utility>

#include "kinds/shared/meshes/elements.hpp"

namespace showwork::dcel_link {
namespace {

/// No walk that is made by hand is longer, and the search takes quadratic time.
constexpr std::size_t longest_walk = 200;

/// The longest runs of `walk` whose half-edges have the same `key`.
template <class Key>
std::vector<std::vector<HalfEdge>> runs_by(std::span<const HalfEdge> walk, Key key) {
  std::vector<std::vector<HalfEdge>> runs;
  for (const HalfEdge e : walk) {
    if (runs.empty() || key(runs.back().back()) != key(e)) runs.emplace_back();
    runs.back().push_back(e);
  }
  return runs;
}

/// The half-edges that `step` passes between `first` and `last`, which it must come to.
template <class Step>
std::vector<HalfEdge> between(HalfEdge first, HalfEdge last, Step step) {
  std::vector<HalfEdge> passed;
  for (HalfEdge e = step(first); e != last; e = step(e)) passed.push_back(e);
  return passed;
}

}  // namespace

std::vector<Detour> round_a_face(const Dcel& mesh, std::span<const HalfEdge> link) {
  const auto beyond = [&](HalfEdge e) { return mesh.left(mesh.twin(e)); };
  const auto next = [&](HalfEdge e) { return mesh.next(e); };
  std::vector<Detour> detours;
  for (auto& run : runs_by(link, beyond)) {
    if (mesh.is_obstacle(beyond(run.front()))) continue;
    detours.push_back(
        {between(mesh.twin(run.front()), mesh.twin(run.back()), next), std::move(run)});
  }
  return detours;
}

std::vector<Detour> round_a_vertex(const Dcel& mesh, std::span<const HalfEdge> crossings) {
  // A crossed half-edge has its origin to the right of the segment and its destination to the left.
  const auto about_origin = [&](HalfEdge e) { return mesh.twin(mesh.prev(e)); };
  const auto about_destination = [&](HalfEdge e) { return mesh.twin(mesh.next(e)); };
  std::vector<Detour> detours;
  for (auto& run : runs_by(crossings, [&](HalfEdge e) { return mesh.org(e); })) {
    detours.push_back({between(run.front(), run.back(), about_origin), std::move(run)});
  }
  for (auto& run : runs_by(crossings, [&](HalfEdge e) { return mesh.dest(e); })) {
    detours.push_back({between(run.front(), run.back(), about_destination), std::move(run)});
  }
  return detours;
}

Judge forgiving(FindDetours detours, MeshNames names, Same alike, Judge plain) {
  return [detours, names = std::move(names), alike = std::move(alike), plain = std::move(plain)](
             const Value& given, const Value& right, const Standard& standard) {
    Judgement result = plain(given, right, standard);
    const std::size_t steps = right.list().size();
    if (!result.fault || std::max(steps, given.list().size()) > longest_walk) return result;

    const Dcel& mesh = names.mesh();
    const Standard item = standard.with(standard.shape.item());
    const auto is = [&](const Value& theirs, HalfEdge e) {
      return alike(theirs, half_edge_value(mesh, e), item);
    };
    std::vector<HalfEdge> walk;
    for (const Value& e : right.list()) walk.push_back(names.find(e).value());

    List mended = given.list();
    Rational best = result.credit;
    Rational charge;
    for (const auto& [taken, missed] : detours(mesh, walk)) {
      List trial = mended;
      const auto found = std::ranges::search(trial, taken, is);
      if (found.empty()) continue;
      const List instead = half_edge_values(mesh, missed);
      trial.insert(trial.erase(found.begin(), found.end()), instead.begin(), instead.end());
      const Rational step = Rational(1) / steps;
      const Rational credit = plain(trial, right, standard).credit - charge - step;
      if (credit <= best) continue;
      best = credit;
      charge += step;
      mended = std::move(trial);
    }
    result.followed = best > result.credit;
    result.credit += standard.follow_through * (best - result.credit);
    return result;
  };
}

}  // namespace showwork::dcel_link
