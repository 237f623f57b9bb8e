#include "kinds/motion/roadmap/kind.hpp"
#include "math/graph/search.hpp"

namespace showwork::roadmap {
namespace {

bool sees(const Instance& instance, const Link& link, Slip slip) {
  const Sight& sight = instance.obstacles.sight;
  if (slip == Slip::touching_blocks && sight.touches(instance.line(link))) return false;
  return slip == Slip::sight_untested || sight.is_clear(instance.line(link));
}

Indices kept_samples(const Instance& instance, Slip slip) {
  const auto& [shapes, names, sight] = instance.obstacles;
  return positions_where(instance.samples, [&](const Point& at) {
    const auto holds = [&](auto id) {
      return locate(shapes[id.value()], at) == Containment::inside;
    };
    return none_of(sight.near(at), holds) &&
           (slip != Slip::touching_blocks || !sight.touches({at, at}));
  });
}

/// A radius from which to start looking for the nearest samples.
Rational spacing_of(const Points& samples) {
  const auto [left, right] = std::ranges::minmax(samples, {}, &Point::x);
  const auto [bottom, top] = std::ranges::minmax(samples, {}, &Point::y);
  const Rational size = std::max(right.x - left.x, top.y - bottom.y);
  return size == 0 ? 1 : size / samples.size();
}

/// Finds the kept samples near a point.
struct Neighborhoods {
  /// A squared distance and a sample, so that ties sort by index.
  using Found = std::vector<std::pair<Rational, std::size_t>>;

  const Instance& instance;
  const Indices& kept;
  BoxTree tree{mapped(kept, [this](std::size_t i) { return instance.line({i, i}); })};
  Rational spacing = spacing_of(instance.samples);

  Found within(std::size_t center, const Number& radius) const {
    const Point& at = instance.point(center);
    const Number limit = radius * radius;
    Found found;
    for (const std::size_t i : tree.meeting(Box::around(Segment{at, at}).grown(radius))) {
      spend(20);
      const Rational squared = squared_length(instance.samples[kept[i]] - at);
      if (kept[i] != center && squared <= limit) found.emplace_back(squared, kept[i]);
    }
    return found;
  }

  /// At least so many if there are, the nearest first.
  Found nearest(std::size_t center, std::size_t count) const {
    count = std::min(count, kept.size() - (center < instance.start() ? 1 : 0));
    Found found;
    for (Rational reach = spacing; found.size() < count; reach *= 2) found = within(center, reach);
    std::ranges::sort(found);
    return found;
  }

  Indices near_to(std::size_t i, Slip slip) const {
    const std::optional<Number>& radius = instance.radius;
    const std::size_t most = instance.neighbors.value_or(kept.size());
    const bool replaces = slip == Slip::hidden_replaced;
    const Found found = radius ? within(i, *radius) : nearest(i, replaces ? kept.size() : most);
    Indices near;
    for (const auto& [squared, j] : found) {
      if (slip == Slip::limit_excluded && squared == *radius * *radius) continue;
      if (near.size() < most && (!replaces || sees(instance, {i, j}, slip))) near.push_back(j);
    }
    return near;
  }
};

}  // namespace

Roadmap build(const Instance& instance, Slip slip, std::optional<Indices> kept) {
  Roadmap roadmap{kept ? *std::move(kept) : kept_samples(instance, slip)};
  const Neighborhoods around{instance, roadmap.kept};
  Indices centers = roadmap.kept;
  if (instance.ends) append(centers, {instance.start(), instance.goal()});
  Links tried;
  for (const std::size_t i : centers) {
    const Indices& near = roadmap.near.emplace_back(i, around.near_to(i, slip)).second;
    spend(100 * near.size());  // Mostly for the memory that a link takes.
    for (const std::size_t j : near) tried.push_back({std::min(i, j), std::max(i, j)});
  }
  std::ranges::sort(tried);
  for (std::size_t i = 0; i < tried.size(); ++i) {
    const bool is_mutual = i + 1 < tried.size() && tried[i + 1] == tried[i];
    if (is_mutual) ++i;
    if (slip == Slip::mutual && !is_mutual && tried[i][1] < instance.start()) continue;
    if (sees(instance, tried[i], slip)) roadmap.links.push_back(tried[i]);
  }
  return roadmap;
}

Graph graph_of(const Instance& instance, const Links& links) {
  const auto edge_of = [&](const Link& link) {
    const auto [i, j] = link;
    return Graph::Edge{NodeId(i), NodeId(j), distance(instance.point(i), instance.point(j))};
  };
  return {instance.point_count(), mapped(links, edge_of), Graph::Direction::undirected};
}

std::optional<Points> path_along(const Instance& instance, const Links& links) {
  const Graph graph = graph_of(instance, links);
  const auto route = shortest_route(graph, NodeId(instance.start()), NodeId(instance.goal()));
  if (!route) return std::nullopt;
  return mapped(route->nodes, [&](NodeId u) { return instance.point(u.value()); });
}

Answers answers_for(const Instance& instance, const Roadmap& roadmap) {
  const auto joins_samples = [&](const Link& link) { return link[1] < instance.start(); };
  const Links links = filtered(roadmap.links, joins_samples);
  if (!instance.ends) return {roadmap.kept, links};
  const std::optional<Points> path = path_along(instance, roadmap.links);
  const auto is_blocked = [&](const Point& end) { return instance.obstacles.hold(end); };
  return {roadmap.kept, links, path, path ? std::optional(length_of(*path)) : std::nullopt,
          blocked_ends(*instance.ends, is_blocked, "inside an obstacle")};
}

Answers solve(const Instance& instance) { return answers_for(instance, build(instance)); }

}  // namespace showwork::roadmap
