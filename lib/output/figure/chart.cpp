#include "output/figure/chart.hpp"

#include "output/figure/style.hpp"

namespace showwork {
namespace {

constexpr int curve_pieces = 24;

/// The cubic Bézier curve.
Spots curve(const Spot& from, const Spot& first, const Spot& second, const Spot& to) {
  Spots course{from};
  for (int i = 1; i < curve_pieces; ++i) {
    const double t = static_cast<double>(i) / curve_pieces;
    const double s = 1 - t;
    course.push_back(s * s * s * from + 3 * s * s * t * first + 3 * s * t * t * second +
                     t * t * t * to);
  }
  course.push_back(to);
  return course;
}

/// Its middle is `rise` to the left of the straight line.
Spots bowed(const Spot& from, const Spot& to, double rise) {
  const Spot lift = 4 * rise / 3 * left_of(direction_of(to - from));
  return curve(from, from + (to - from) / 4 + lift, to - (to - from) / 4 + lift, to);
}

/// What is left of an offset from a node's centre, past the `straight` part of its width.
Spot beyond(const Spot& offset, double straight) {
  return {std::max(0.0, std::abs(offset.x) - straight), offset.y};
}

/// To a place, or to a level line that reaches `straight` to each side of it.
double nearest_approach(const Spots& course, const Spot& place, double straight = 0) {
  double nearest = HUGE_VAL;
  for (const Spot& other : course) {
    nearest = std::min(nearest, squared_length(beyond(other - place, straight)));
  }
  return std::sqrt(nearest);
}

class CoursePlotter {
 public:
  CoursePlotter(const Spots& places, std::span<const double> half_widths)
      : places_(places), half_widths_(half_widths), departures_(places.size()) {}

  /// Edges with the same ends take lanes side by side; `siblings` counts them.
  Spots between(const NodePair& edge, std::size_t siblings) {
    const NodePair ends = std::minmax(edge.first, edge.second);
    std::vector<int>& taken = lanes_taken_[ends];
    int best = 0;
    double least = HUGE_VAL;
    const int widest = 8 + 2 * static_cast<int>(siblings);
    for (int lane = -widest; lane <= widest; ++lane) {
      if (any_of(taken, [&](int other) { return std::abs(other - lane) < 2; })) continue;
      // An even number of edges lie best with none in the middle.
      const double cost = cost_of(ends, lane) + (siblings % 2 == 0 && lane == 0 ? 2 : 0);
      if (cost < least) {
        least = cost;
        best = lane;
      }
    }
    taken.push_back(best);
    plotted_.push_back(in_lane(ends, best));
    Spots course = plotted_.back();
    if (best == 0) course = {course.front(), course.back()};
    if (ends != edge) std::ranges::reverse(course);
    note_departures(edge, course);
    return course;
  }

  Spots loop(std::size_t u) {
    const Spot out = freest_direction(u);
    const double reach = 30 + half_widths_[u] * (1 + std::abs(out.x) / 2);
    const Spot& center = places_[u];
    const Spot aside = 24 * left_of(out);
    const Spot ahead = center + reach * out;
    Spots course = curve(center, ahead + aside, ahead - aside, center);
    note_departures({u, u}, course);
    return course;
  }

 private:
  Spots in_lane(const NodePair& ends, int lane) const {
    constexpr double lane_width = 9;
    return bowed(places_[ends.first], places_[ends.second], lane_width * lane);
  }

  /// Brushing a node outweighs all else; then it should neither bow far nor run along another edge.
  double cost_of(const NodePair& ends, int lane) const {
    constexpr double wanted_gap = 7;
    constexpr double room_for_label = 16;
    const Spots course = in_lane(ends, lane);
    double cost = std::abs(lane);
    for (std::size_t u = 0; u < places_.size(); ++u) {
      if (u == ends.first || u == ends.second) continue;
      cost += 20 * std::max(0.0, wanted_gap - gap_between(course, u));
    }
    if (lane == 0) return cost;
    for (const Spots& other : plotted_) {
      for (const int along : {9, 12, 15}) {
        cost += std::max(0.0, room_for_label - nearest_approach(other, course[along])) / 5;
      }
    }
    return cost + crowding(ends.first, course[3] - course.front()) +
           crowding(ends.second, course[curve_pieces - 3] - course.back());
  }

  /// From the node's rim.
  double gap_between(const Spots& course, std::size_t u) const {
    const double straight = std::max(0.0, half_widths_[u] - node_radius);
    return nearest_approach(course, places_[u], straight) - node_radius;
  }

  double crowding(std::size_t u, const Spot& direction) const {
    constexpr double cosine_of_too_narrow = 0.96;
    return nearest_cosine(u, direction_of(direction)) > cosine_of_too_narrow ? 2.5 : 0;
  }

  double nearest_cosine(std::size_t u, const Spot& direction) const {
    double nearest = -1;
    for (const Spot& other : departures_[u]) nearest = std::max(nearest, dot(direction, other));
    return nearest;
  }

  /// Upwards, if that is as good as any.
  Spot freest_direction(std::size_t u) const {
    constexpr int directions = 24;
    Spots choices;
    for (int i = 0; i < directions; ++i) {
      const double angle = 2 * std::numbers::pi * i / directions;
      choices.push_back({std::sin(angle), std::cos(angle)});
    }
    return std::ranges::min(
        choices, {}, [&](const Spot& out) { return std::lround(20 * nearest_cosine(u, out)); });
  }

  void note_departures(const NodePair& edge, const Spots& course) {
    const std::size_t step = course.size() > 2 ? 3 : 1;
    const auto note = [&](std::size_t u, const auto& from) {
      departures_[u].push_back(direction_of(from[step] - from[0]));
    };
    note(edge.first, course.begin());
    note(edge.second, course.rbegin());
  }

  const Spots& places_;
  std::span<const double> half_widths_;
  std::vector<Spots> departures_;  // The directions in which courses leave each node.
  std::vector<Spots> plotted_;
  std::map<NodePair, std::vector<int>> lanes_taken_;
};

/// Scaled to the usual size of a figure, and up to `stretch` times more one way than the other.
Spots fitted(Spots places, double stretch) {
  const Spot room = usual_size(places.size());
  Extent whole;
  for (const Spot& place : places) whole.add(place);
  const Spot size = whole.size();
  if (size == Spot{0, 0}) return {places.size(), size};
  const double across = size.x > 0 ? room.x / size.x : HUGE_VAL;
  const double up = size.y > 0 ? room.y / size.y : HUGE_VAL;
  for (Spot& place : places) {
    const Spot offset = place - whole.low;
    place = {std::min(across, stretch * up) * offset.x, std::min(up, stretch * across) * offset.y};
  }
  return places;
}

/// Whether an edge would show between any two nodes.
bool are_apart(const Spots& places, const std::vector<double>& half_widths) {
  for (std::size_t u = 0; u < places.size(); ++u) {
    for (std::size_t v = 0; v < u; ++v) {
      const double straight = half_widths[u] + half_widths[v] - 2 * node_radius;
      if (size_of(beyond(places[u] - places[v], straight)) < 3 * node_radius) return false;
    }
  }
  return true;
}

/// With `start` first, so that it comes out on the left.
Spots laid_out(std::size_t node_count, std::vector<NodePair> pairs, std::size_t start) {
  const auto exchange = [&](std::size_t& u) {
    if (u == 0 || u == start) u = start - u;
  };
  for (auto& [from, to] : pairs) {
    exchange(from);
    exchange(to);
  }
  Spots places = lay_out_graph(node_count, pairs);
  std::swap(places.front(), places[start]);
  return fitted(std::move(places), 1.4);
}

/// How far a subtree reaches to each side of its root, at one level.
struct Reach {
  double low;
  double high;
};

/// The place of each node along its level, given how far it reaches that way.
std::vector<double> places_along(std::span<const TreeNode> nodes, const Spots& halves, double gap) {
  std::vector<double> along(nodes.size());
  std::vector<std::vector<Reach>> outlines(nodes.size());
  for (std::size_t u = nodes.size(); u-- > 0;) {
    std::vector<Reach> below;
    for (const std::size_t child : nodes[u].children) {
      const std::vector<Reach>& next = outlines[child];
      for (std::size_t level = 0; level < std::min(below.size(), next.size()); ++level) {
        along[child] = std::max(along[child], below[level].high + gap - next[level].low);
      }
      for (std::size_t level = 0; level < next.size(); ++level) {
        if (level == below.size()) below.push_back({along[child] + next[level].low, 0});
        below[level].high = along[child] + next[level].high;
      }
    }
    const double middle = below.empty() ? 0 : along[nodes[u].children.back()] / 2;
    for (const std::size_t child : nodes[u].children) along[child] -= middle;
    outlines[u] = {{-halves[u].x, halves[u].x}};
    for (const auto& [low, high] : below) outlines[u].push_back({low - middle, high - middle});
  }
  for (std::size_t u = 0; u < nodes.size(); ++u) {
    for (const std::size_t child : nodes[u].children) along[child] += along[u];
  }
  return along;
}

/// It is worked out with x along the levels and y across them, and then turned.
TreeChart chart_facing(std::span<const TreeNode> nodes, bool sideways) {
  constexpr double between_levels = 28;
  Spots halves;
  std::vector<std::size_t> levels(nodes.size());
  std::vector<double> depths(nodes.size());
  for (std::size_t u = 0; u < nodes.size(); ++u) {
    const Spot half = node_half_size(nodes[u].text);
    halves.push_back(sideways ? Spot{half.y, half.x} : half);
    depths[levels[u]] = std::max(depths[levels[u]], 2 * halves[u].y);
    for (const std::size_t child : nodes[u].children) levels[child] = levels[u] + 1;
  }
  std::vector<double> starts{0};
  for (const double depth : depths) starts.push_back(starts.back() + depth + between_levels);

  const std::vector<double> along = places_along(nodes, halves, sideways ? 7 : 9);
  const auto at = [&](std::size_t u, double into_level) {
    const double across = starts[levels[u]] + into_level;
    return sideways ? Spot{across, -along[u]} : Spot{along[u], -across};
  };
  TreeChart chart{.sideways = sideways, .branches = std::vector<Spots>(nodes.size())};
  for (std::size_t u = 0; u < nodes.size(); ++u) {
    chart.places.push_back(at(u, halves[u].y));
    // It slants only between the levels, and so misses every node. Its ends lie under its own two.
    for (const std::size_t child : nodes[u].children) {
      chart.branches[child] = {at(u, 1.5 * halves[u].y), at(u, depths[levels[u]]), at(child, 0),
                               at(child, 0.5 * halves[child].y)};
    }
  }
  return chart;
}

}  // namespace

std::vector<Spots> edge_courses(const Spots& places, std::span<const double> half_widths,
                                std::span<const NodePair> edges) {
  std::map<NodePair, std::size_t> siblings;
  for (const auto& [a, b] : edges) ++siblings[std::minmax(a, b)];

  CoursePlotter plotter(places, half_widths);
  std::vector<Spots> courses(edges.size());
  // Short edges choose first, so that long ones go round them.
  std::vector<std::size_t> order = mapped_up_to(edges.size(), std::identity());
  std::ranges::stable_sort(order, {}, [&](std::size_t i) {
    return squared_length(places[edges[i].first] - places[edges[i].second]);
  });
  for (const std::size_t i : order) {
    const auto& [a, b] = edges[i];
    if (a != b) courses[i] = plotter.between(edges[i], siblings[std::minmax(a, b)]);
  }
  for (std::size_t i = 0; i < edges.size(); ++i) {
    if (courses[i].empty()) courses[i] = plotter.loop(edges[i].first);
  }
  return courses;
}

bool has_room_for_labels(std::size_t nodes, std::size_t edges) {
  return nodes <= 30 && edges <= 60;
}

Chart chart_of(std::span<const std::string> names, const std::vector<NodePair>& edges,
               Spots coordinates, std::size_t leftmost) {
  Chart chart{.to_scale = !coordinates.empty()};
  Spots& places = chart.places;
  if (chart.to_scale) places = fitted(std::move(coordinates), 1);
  if (!has_room_for_labels(names.size(), edges.size())) {
    chart.names = Chart::Names::none;
    for (const auto& [from, to] : edges) chart.courses.push_back({places[from], places[to]});
    return chart;
  }

  auto half_widths = mapped(names, [](const std::string& name) { return node_half_size(name).x; });
  chart.to_scale = chart.to_scale && are_apart(places, std::vector(places.size(), node_radius));
  if (!chart.to_scale) places = laid_out(names.size(), edges, leftmost);
  if (const double widest = std::ranges::max(half_widths);
      widest > 40 || (widest > 12 && !are_apart(places, half_widths))) {
    chart.names = Chart::Names::beside;
    std::ranges::fill(half_widths, node_radius);
  }
  chart.courses = edge_courses(places, half_widths, edges);
  return chart;
}

void label_course(Drawing& drawing, const Spots& course, std::string text, Lettering lettering) {
  if (course.size() == 2) {
    return drawing.label_along(course.front(), course.back(), std::move(text), lettering);
  }
  const std::size_t middle = course.size() / 2;
  const std::size_t reach = course.front() == course.back() ? 2 : 4;
  Spot from = course[middle - reach];
  Spot to = course[middle + reach];
  // The chord is moved out to touch the curve.
  const Spot outwards = course[middle] - (from + to) / 2;
  if (cross(to - from, outwards) < 0) std::swap(from, to);
  drawing.label_along(from + outwards, to + outwards, std::move(text), lettering);
}

std::optional<TreeChart> chart_tree(std::span<const TreeNode> nodes) {
  constexpr std::size_t most_nodes = 200;
  constexpr Spot page{440, 470};
  if (nodes.size() > most_nodes) return std::nullopt;
  for (const bool sideways : {false, true}) {
    TreeChart chart = chart_facing(nodes, sideways);
    Extent whole;
    for (std::size_t u = 0; u < nodes.size(); ++u) {
      whole.add(Extent::about(chart.places[u], node_half_size(nodes[u].text)));
    }
    if (whole.size().x <= page.x && whole.size().y <= page.y) return chart;
  }
  return std::nullopt;
}

void label_branch(Drawing& drawing, const Spots& branch, std::string text) {
  Spot from = branch[1];
  Spot to = branch[2];
  if (dot(left_of(to - from), branch[1] - branch[0]) > 0) std::swap(from, to);
  drawing.label_along(from, to, std::move(text), {.small = true});
}

}  // namespace showwork
