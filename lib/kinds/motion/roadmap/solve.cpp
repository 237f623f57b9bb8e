
#include "kinds/motion/roadmap/kind.hpp"
#include "math/graph/search.hpp"

namespace showwork::roadmap {
namespace {

/// Finds the kept samples near a point.
class Neighborhoods {
 public:
  /// A squared distance and a sample, so that ties sort by index.
  using Found = std::vector<std::pair<Rational, std::size_t>>;

  Neighborhoods(const Instance& instance, const Indices& kept)
      : instance_(instance), kept_(kept), tree_(places()) {
    const auto [left, right] = std::ranges::minmax(instance.samples, {}, &Point::x);
    const auto [bottom, top] = std::ranges::minmax(instance.samples, {}, &Point::y);
    const Rational size = std::max(right.x - left.x, top.y - bottom.y);
    spacing_ = size == 0 ? 1 : size / instance.samples.size();
  }

  Found within(std::size_t center, const Number& radius) const {
    const Point& at = instance_.point(center);
    const Number limit = radius * radius;
    Found found;
    for (const std::size_t i : tree_.meeting(Box::around(Segment{at, at}).grown(radius))) {
      spend(20);
      Rational squared = squared_length(instance_.samples[kept_[i]] - at);
      if (kept_[i] != center && squared <= limit) found.emplace_back(std::move(squared), kept_[i]);
    }
    return found;
  }

  /// The nearest first.
  Found nearest(std::size_t center, std::size_t count) const {
    const std::size_t others = kept_.size() - (center < instance_.start() ? 1 : 0);
    count = std::min(count, others);
    Found found;
    for (Rational radius = spacing_; found.size() < count; radius *= 2) {
      found = within(center, radius);
    }
    std::ranges::sort(found);
    found.resize(count);
    return found;
  }

 private:
  std::vector<Segment> places() const {
    std::vector<Segment> all;
    all.reserve(kept_.size());
    for (const std::size_t i : kept_) all.push_back({instance_.samples[i], instance_.samples[i]});
    return all;
  }

  const Instance& instance_;
  const Indices& kept_;
  BoxTree tree_;
  Rational spacing_;
};

bool sees(const Instance& instance, const Link& link, Slip slip) {
  const Segment line{instance.point(link[0]), instance.point(link[1])};
  const Sight& sight = instance.obstacles.sight;
  if (slip == Slip::touching_blocks && sight.touches(line)) return false;
  return slip == Slip::sight_untested || sight.is_clear(line);
}

Indices near_to(const Instance& instance, const Neighborhoods& around, std::size_t i, Slip slip) {
  const std::size_t most = instance.neighbors.value_or(instance.samples.size());
  const bool replaces = slip == Slip::hidden_replaced;
  Indices near;
  for (const auto& [squared, j] : instance.radius
                                      ? around.within(i, *instance.radius)
                                      : around.nearest(i, replaces ? instance.start() : most)) {
    if (slip == Slip::limit_excluded && squared == *instance.radius * *instance.radius) continue;
    if (near.size() < most && (!replaces || sees(instance, {i, j}, slip))) near.push_back(j);
  }
  return near;
}

}  // namespace

std::string point_label(const Instance& instance, std::size_t i) {
  if (i < instance.samples.size()) return std::to_string(i);
  return i == instance.start() ? "start" : "goal";
}

Indices kept_samples(const Instance& instance) {
  Indices kept;
  for (std::size_t i = 0; i < instance.samples.size(); ++i) {
    const Point& sample = instance.samples[i];
    const auto holds = [&](ObstacleId id) {
      return locate(instance.obstacles.shapes[id.value()], sample) == Containment::inside;
    };
    if (none_of(instance.obstacles.sight.near(sample), holds)) kept.push_back(i);
  }
  return kept;
}

Roadmap build(const Instance& instance, Indices kept, Slip slip) {
  Roadmap roadmap{std::move(kept), std::vector<Indices>(instance.point_count())};
  const Neighborhoods around(instance, roadmap.kept);
  Indices centers = roadmap.kept;
  if (instance.ends) centers.insert(centers.end(), {instance.start(), instance.goal()});
  Links tried;
  for (const std::size_t i : centers) {
    roadmap.near[i] = near_to(instance, around, i, slip);
    spend(100 * roadmap.near[i].size());  // Mostly for the memory that a link takes.
    for (const std::size_t j : roadmap.near[i]) tried.push_back({std::min(i, j), std::max(i, j)});
  }
  std::ranges::sort(tried);
  for (std::size_t i = 0; i < tried.size(); ++i) {
    const Link& link = tried[i];
    const bool is_mutual = i + 1 < tried.size() && tried[i + 1] == link;
    if (is_mutual) ++i;
    if (slip == Slip::mutual && !is_mutual && link[1] < instance.start()) continue;
    if (sees(instance, link, slip)) roadmap.links.push_back(link);
  }
  return roadmap;
}

Graph graph_of(const Instance& instance, const Links& links) {
  std::vector<Graph::Edge> edges;
  edges.reserve(links.size());
  for (const auto& [i, j] : links) {
    edges.push_back({NodeId(i), NodeId(j), distance(instance.point(i), instance.point(j))});
  }
  return {instance.point_count(), std::move(edges), Graph::Direction::undirected};
}

std::optional<Points> path_along(const Instance& instance, const Links& links) {
  const auto route =
      shortest_route(graph_of(instance, links), NodeId(instance.start()), NodeId(instance.goal()));
  if (!route) return std::nullopt;
  Points path;
  for (const NodeId u : route->nodes) path.push_back(instance.point(u.value()));
  return path;
}

Answers answers_for(const Instance& instance, const Roadmap& roadmap) {
  Answers answers{.kept = roadmap.kept, .links = roadmap.links};
  std::erase_if(*answers.links, [&](const Link& link) { return link[1] >= instance.start(); });
  if (!instance.ends) return answers;
  const std::optional<Points> path = path_along(instance, roadmap.links);
  answers.path = path;
  answers.length = path ? std::optional(length_of(*path)) : std::nullopt;
  answers.warnings = blocked_ends(
      *instance.ends, [&](const Point& end) { return instance.obstacles.hold(end); },
      "inside an obstacle");
  return answers;
}

Answers solve(const Instance& instance) {
  return answers_for(instance, build(instance, kept_samples(instance)));
}

}  // namespace showwork::roadmap
