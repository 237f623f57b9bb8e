#include "kinds/meshes/dcel_link/judges.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string_view>

#include "kinds/meshes/dcel_link/detours.hpp"
#include "kinds/shared/meshes/elements.hpp"

namespace showwork::dcel_link {
namespace {

std::set<std::string_view> distinct(const List& names) {
  std::set<std::string_view> set;
  for (const Value& name : names) set.insert(name.text());
  return set;
}

/// Whether `given` is `ring` from some start, with nothing left out but repeats.
bool omits_only_repeats(const List& given, const List& ring) {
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
  List kept;
  for (const Value& name : ring) {
    if (seen.insert(name.text()).second || mentions[name.text()] > 1) kept.push_back(name);
  }
  return kept;
}

List reversed(const List& items) { return {items.rbegin(), items.rend()}; }

List twins(const MeshNames& names, const List& edges) {
  return list_of(edges, [&](const Value& edge) {
    const auto e = names.find(edge);
    return e ? half_edge_value(names.mesh(), names.mesh().twin(*e)) : edge;
  });
}

/// A ring with nothing wrong but its direction earns half, though no item of it is in its place.
void credit_for_direction(Judgement& result) {
  result.credit = std::max(result.credit, Rational(1, 2));
}

}  // namespace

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
  return [names, plain, walk = forgiving(round_a_face, names, same, plain)](
             const Value& given, const Value& right, const Standard& standard) {
    Judgement result = walk(given, right, standard);
    if (!result.fault || given.list().size() != right.list().size()) return result;
    const List turned = twins(names, given.list());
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

Judge crossings_judge(const MeshNames& names) {
  return forgiving(round_a_vertex, names, names.either_way(),
                   judge::sequence("crossing", names.either_way()));
}

}  // namespace showwork::dcel_link
