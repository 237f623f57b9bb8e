
#include "kinds/procedural/csg/kind.hpp"

namespace showwork::csg {
namespace {

/// `surface` if the verdict would change when the surfaces that the point is on are counted
/// otherwise.
Location location_in(const Tree& tree, const std::vector<Location>& locations) {
  if (tree.operation == Operation::solid) return locations[tree.solid];
  Location result = location_in(tree.parts.front(), locations);
  for (const Tree& part : std::span(tree.parts).subspan(1)) {
    Location next = location_in(part, locations);
    if (tree.operation == Operation::difference && next != Location::surface) {
      next = next == Location::inside ? Location::outside : Location::inside;
    }
    result =
        tree.operation == Operation::union_of ? std::max(result, next) : std::min(result, next);
  }
  return result;
}

/// Whether a place is in the result, from whether it is in the first part and in how many parts.
bool keeps(const Tree& tree, bool is_in_first, std::size_t count) {
  if (tree.operation == Operation::union_of) return count > 0;
  return is_in_first && count == (tree.operation == Operation::difference ? 1 : tree.parts.size());
}

struct Crossing {
  NestedRoot t;
  std::size_t part = 0;
  bool enters = false;
};

/// Goes along the ray, past all the crossings at one t at a time.
Spans sweep(const Tree& tree, std::vector<Crossing> crossings) {
  std::ranges::stable_sort(crossings, [](const Crossing& a, const Crossing& b) {
    spend(10);
    return std::is_lt(compare(a.t, b.t));
  });
  Spans spans;
  std::size_t count = 0;
  bool is_in_first = false;
  bool is_in = false;
  for (std::size_t i = 0; i < crossings.size(); ++i) {
    const auto& [t, part, enters] = crossings[i];
    count = enters ? count + 1 : count - 1;
    if (part == 0) is_in_first = enters;
    if (i + 1 < crossings.size() && std::is_eq(compare(t, crossings[i + 1].t))) continue;
    if (keeps(tree, is_in_first, count) == is_in) continue;
    is_in = !is_in;
    (is_in ? spans.emplace_back().front() : spans.back().back()) = t;
  }
  return spans;
}

void test_points(const Instance& instance, Answers& answers) {
  answers.inside = std::vector<bool>();
  std::vector<Vector> on_surface;
  for (const Vector& point : *instance.points) {
    const std::vector<Location> locations = locations_of(instance, point);
    answers.inside->push_back(holds(instance.tree, locations));
    if (location_in(instance.tree, locations) == Location::surface) on_surface.push_back(point);
  }
  if (on_surface.empty()) return;
  answers.warnings.push_back(
      {"on-surface",
       compose(
           "The answer for {} depends on a surface. Each solid includes its surface, so one that "
           "is subtracted takes its surface away.",
           some_of(on_surface, [](const Vector& point) { return point; })),
       {&Answers::inside}});
}

}  // namespace

std::vector<Location> locations_of(const Instance& instance, const Vector& point) {
  spend(100 * instance.solids.size());
  std::vector<Location> locations(instance.solids.size());
  std::ranges::transform(instance.solids, locations.begin(),
                         [&](const Named<Solid>& solid) { return locate(solid.value, point); });
  return locations;
}

bool holds(const Tree& tree, const std::vector<Location>& locations) {
  spend(2);
  if (tree.operation == Operation::solid) return locations[tree.solid] != Location::outside;
  const auto is_in = [&](const Tree& part) { return holds(part, locations); };
  const bool is_in_first = is_in(tree.parts.front());
  const auto others = count_if(std::span(tree.parts).subspan(1), is_in);
  return keeps(tree, is_in_first, others + (is_in_first ? 1 : 0));
}

std::vector<Spans> spans_of_solids(const Instance& instance) {
  std::vector<Spans> all;
  for (const Named<Solid>& solid : instance.solids) {
    const solids::Stretch line =
        passage_through(solid.value, instance.ray->origin, instance.ray->direction).on_line;
    const bool is_ahead = !line.is_empty() && !line.is_instant() && line.to.sign() > 0;
    all.push_back(is_ahead ? Spans{{line.from.sign() > 0 ? line.from : NestedRoot(), line.to}}
                           : Spans());
  }
  return all;
}

Spans spans_of(const Tree& tree, const std::vector<Spans>& leaves,
               const std::function<void(const Tree&, const Spans&)>& watch) {
  if (tree.operation == Operation::solid) return leaves[tree.solid];
  std::vector<Crossing> crossings;
  for (std::size_t i = 0; i < tree.parts.size(); ++i) {
    for (const auto& [from, to] : spans_of(tree.parts[i], leaves, watch)) {
      crossings.push_back({from, i, true});
      crossings.push_back({to, i, false});
    }
  }
  Spans spans = sweep(tree, std::move(crossings));
  if (watch) watch(tree, spans);
  return spans;
}

std::vector<Interval> values_of(const Spans& spans) {
  std::vector<Interval> values;
  for (const auto& [from, to] : spans) values.push_back({from.value(), to.value()});
  return values;
}

Answers solve(const Instance& instance) {
  Answers answers;
  if (instance.points) test_points(instance, answers);
  if (!instance.ray) return answers;
  const std::vector<Spans> leaves = spans_of_solids(instance);
  answers.intervals = Intervals();
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    answers.intervals->push_back({instance.solids[i].name});
    if (!leaves[i].empty()) answers.intervals->back().value = values_of(leaves[i]).front();
  }
  answers.spans = values_of(spans_of(instance.tree, leaves));
  answers.first_hit =
      answers.spans->empty() ? std::nullopt : std::optional(answers.spans->front()[0]);
  return answers;
}

}  // namespace showwork::csg
