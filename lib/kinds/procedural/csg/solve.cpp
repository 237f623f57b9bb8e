#include "kinds/procedural/csg/kind.hpp"

namespace showwork::csg {
namespace {

/// `surface` if the verdict depends on how the surfaces that the point is on are counted.
Location location_in(const Tree& tree, const std::vector<Location>& locations) {
  using enum Location;
  if (tree.parts.empty()) return locations[tree.solid];
  auto all = mapped(tree.parts, [&](const Tree& part) { return location_in(part, locations); });
  for (std::size_t i = 1; i < all.size() && tree.operation == Operation::difference; ++i) {
    if (all[i] != surface) all[i] = all[i] == inside ? outside : inside;
  }
  return tree.operation == Operation::union_of ? std::ranges::max(all) : std::ranges::min(all);
}

/// Whether a place is in the result, from whether it is in the first part and in how many parts.
bool keeps(const Tree& tree, bool is_in_first, std::size_t count) {
  if (tree.operation == Operation::union_of) return count > 0;
  return is_in_first && count == (tree.operation == Operation::difference ? 1 : tree.parts.size());
}

void test_points(const Instance& instance, Answers& answers) {
  std::vector<Vector> on_surface;
  answers.inside = mapped(*instance.points, [&](const Vector& point) {
    const std::vector<Location> locations = locations_of(instance, point);
    if (location_in(instance.tree, locations) == Location::surface) on_surface.push_back(point);
    return holds(instance.tree, locations);
  });
  if (on_surface.empty()) return;
  warn(answers, "on-surface",
       "The answer for {} depends on a surface. Each solid includes its surface, so one that is "
       "subtracted takes its surface away.",
       some_of(on_surface))
      .concerns = {&Answers::inside};
}

}  // namespace

std::vector<Location> locations_of(const Instance& instance, const Vector& point) {
  spend(100 * instance.solids.size());
  return mapped(instance.solids, [&](const auto& solid) { return locate(solid.value, point); });
}

bool holds(const Tree& tree, const std::vector<Location>& locations) {
  spend(2);
  if (tree.parts.empty()) return locations[tree.solid] != Location::outside;
  const auto is_in = mapped(tree.parts, [&](const Tree& part) { return holds(part, locations); });
  return keeps(tree, is_in.front(), std::count(is_in.begin(), is_in.end(), true));
}

std::vector<Spans> spans_of_solids(const Instance& instance, Reach reach) {
  return mapped(instance.solids, [&, &ray = *instance.ray](const Named<Solid>& solid) {
    const solids::Stretch line = passage_through(solid.value, ray.origin, ray.direction).on_line;
    if (line.is_empty() || line.is_instant()) return Spans();
    if (reach == Reach::whole_line || line.from.sign() > 0) return Spans{{line.from, line.to}};
    return line.to.sign() > 0 ? Spans{{NestedRoot(), line.to}} : Spans();
  });
}

BySolid by_solid(const Instance& instance, const std::vector<Spans>& leaves) {
  return mapped(leaves, [&](const Spans& spans, std::size_t i) {
    if (spans.empty()) return Hit{instance.solids[i].name};
    return Hit{instance.solids[i].name, values_of(spans).front()};
  });
}

// It goes along the ray, past all the crossings at one t at a time.
Spans spans_of(const Tree& tree, const std::vector<Spans>& leaves,
               const Callback<void(const Tree&, const Spans&)>& watch) {
  if (tree.parts.empty()) return leaves[tree.solid];
  // Where the ray crosses the surface of a part, which part that is, and whether it enters.
  std::vector<std::tuple<NestedRoot, std::size_t, bool>> crossings;
  for (std::size_t i = 0; i < tree.parts.size(); ++i) {
    for (const auto& [from, to] : spans_of(tree.parts[i], leaves, watch)) {
      append(crossings, {{from, i, true}, {to, i, false}});
    }
  }
  std::ranges::stable_sort(crossings, [](const auto& a, const auto& b) {
    spend(10);
    return std::is_lt(compare(std::get<0>(a), std::get<0>(b)));
  });
  Spans spans;
  bool is_in_first = false;
  bool is_in = false;
  for (std::size_t i = 0, count = 0; i < crossings.size(); ++i) {
    const auto& [t, part, enters] = crossings[i];
    count = enters ? count + 1 : count - 1;
    if (part == 0) is_in_first = enters;
    if (i + 1 < crossings.size() && std::is_eq(compare(t, get<0>(crossings[i + 1])))) continue;
    if (keeps(tree, is_in_first, count) == is_in) continue;
    is_in = !is_in;
    (is_in ? spans.emplace_back().front() : spans.back().back()) = t;
  }
  if (watch) watch(tree, spans);
  return spans;
}

Intervals values_of(const Spans& spans) {
  return mapped(spans, [](const auto& ends) { return Interval{ends[0].value(), ends[1].value()}; });
}

Answers solve(const Instance& instance) {
  Answers answers;
  if (instance.points) test_points(instance, answers);
  if (!instance.ray) return answers;
  const std::vector<Spans> leaves = spans_of_solids(instance);
  const Intervals spans = values_of(spans_of(instance.tree, leaves));
  const auto hit = spans.empty() ? std::nullopt : std::optional(spans.front()[0]);
  return {answers.inside, by_solid(instance, leaves), spans, hit, answers.warnings};
}

}  // namespace showwork::csg
