#include "kinds/shared/plane/paths.hpp"

#include "core/number/spelling.hpp"
#include "marking/answers/grammar.hpp"
#include "math/graph/search.hpp"
#include "output/solution/formulas.hpp"

namespace showwork {
namespace {

/// "√(1² + 2²)", or only the length if the step runs along an axis.
Text step_text(const Segment& step) {
  const Point run = step.to - step.from;
  if (run.x == 0 || run.y == 0) return distance(step.from, step.to);
  return square_root(compose("{} + {}", squared(abs(run.x)), squared(abs(run.y))));
}

/// Whether it is exact, with so many square roots and digits at most.
bool is_short(const Number& value, std::size_t roots, std::size_t digits) {
  const auto fits = [&](const Surd& surd) {
    return surd.coefficient.digits() <= digits && surd.radicand.digits() <= digits;
  };
  return value.is_exact() && value.surds().size() <= roots && value.rational().digits() <= digits &&
         all_of(value.surds(), fits);
}

/// Why `path` is not a path along the links between the ends of `right`.
std::optional<Text> flaw_in(const Points& path, const Points& right, const LinkLength& link) {
  if (path.empty() || path.front() != right.front() || path.back() != right.back()) {
    return "it does not lead from the start to the goal";
  }
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (link(path[i - 1], path[i])) continue;
    return compose("there is no link from {} to {}", point_as_written(path[i - 1]),
                   point_as_written(path[i]));
  }
  return std::nullopt;
}

}  // namespace

Number length_of(const Points& points) {
  Number total;
  for (std::size_t i = 1; i < points.size(); ++i) total += distance(points[i - 1], points[i]);
  return total;
}

Points corners_of(const Points& path) {
  Points corners;
  for (const Point& point : path) {
    if (!corners.empty() && corners.back() == point) continue;
    if (corners.size() > 1 && contains({corners.end()[-2], point}, corners.back())) {
      corners.pop_back();
    }
    corners.push_back(point);
  }
  return corners;
}

Text route_text(const Points& points) { return joined(abridged(points), " → "); }

void add_length(const Text& symbol, const Points& points, Steps& steps) {
  std::vector<Segment> legs;
  for (std::size_t i = 1; i < points.size(); ++i) legs.push_back({points[i - 1], points[i]});
  const Text total = equals(length_of(points));
  const bool is_plain = legs.size() < 2 && (points.front().x == points.back().x ||
                                            points.front().y == points.back().y);
  if (is_plain) return steps.formula("{} {}", symbol, total);
  steps.formula("{} = {} {}", symbol, joined(abridged(legs, step_text), " + "), total);
}

Table dijkstra_table(const Graph& graph, NodeId start, NodeId goal, const Text& noun,
                     const Callback<Text(NodeId)>& label) {
  Search search(graph, start);
  std::vector<NodeId> order;
  while (!search.finished(goal) && search.next().valid()) {
    search.process(order.emplace_back(search.next()));
  }
  const std::vector<NodeId> route = search.path_to(goal);
  const std::set<NodeId> on_route(route.begin(), route.end());
  Table table = tabulate({noun, "Reached from", "Distance"}, order, [&](NodeId u) {
    const Number& d = search.d(u);
    return Table::Row{on_route.contains(u) ? highlighted(label(u) + " *") : Cell(label(u)),
                      u == start ? Text() : label(search.parent(u)),
                      is_short(d, 2, 4) ? with_decimal(d) : decimal(d)};
  });
  if (!route.empty()) table.set_caption("* marks the path.");
  return table;
}

Text briefly(const Number& value) { return is_short(value, 1, 4) ? Text(value) : decimal(value); }

Text briefly(const RealPoint& point) {
  return compose("$({}, {})$", briefly(point.x), briefly(point.y));
}

RealPoint carried_on(const RealPoint& point, double scale) {
  const auto carried = [&](const Number& value) {
    if (is_short(value, 2, 15)) return value;
    // A bound that was carried on too would double each round, though the error does not.
    return Number(Ball::rounded(value.to_double(), 1e-13 * scale));
  };
  return {carried(point.x), carried(point.y)};
}

Rational rounding_distance(const Precision& precision) {
  return precision.tolerance.value_or(Rational(3, 2) * unit_at(precision.decimals.value_or(2)));
}

Points points_meant(const Value& written, const Landmarks& landmarks, const Precision& precision) {
  return mapped(points_in(written), [&](const Point& point) {
    const Points meant = landmarks.matching(point, precision);
    return meant.empty() ? point : meant.front();
  });
}

void allow_point_names(Part& path, const ByName<Point>& points) {
  const auto places = std::make_shared<std::map<std::string, Point>>();
  Names labels;
  for (const auto& [label, point] : points) {
    if (places->emplace(label, point).second) labels.push_back(label);
  }
  path.lexicon = std::make_shared<Lexicon>(Lexicon{.labels = {"point", labels}});
  path.tidy = [places](const Value& written) -> Value {
    List all = list_of(written.list(), [&](const Value& point) {
      return point.is<std::string>() ? Value(places->at(point.text())) : point;
    });
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
  };
}

// It is not typed, because the student's points may have irrational coordinates.
void follow_own_length(Part& length, const Part& path, Ends ends, Points places) {
  const Landmarks landmarks(std::move(places));
  const auto meant = [landmarks](const Record& own) {
    const Value& written = own[0].value;
    return written.is_none() ? Points() : landmarks.path_meant(points_in(written), {});
  };
  const auto is_attempt = [landmarks, meant, ends = std::move(ends)](const Record& own) {
    const Points corners = meant(own);
    const auto is_place = [&](const Point& at) { return !landmarks.matching(at, {}).empty(); };
    return corners.size() > 2 && corners.front() == ends.start && corners.back() == ends.goal &&
           all_of(corners, is_place);
  };
  length.follows.push_back({{path.name},
                            [meant](const Record& own) { return Value(length_of(meant(own))); },
                            is_attempt});
}

std::optional<Number> length_along(const Points& path, const LinkLength& link) {
  Number total;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::optional<Number> step = link(path[i - 1], path[i]);
    if (!step) return std::nullopt;
    total += *step;
  }
  return total;
}

Judge judge::any_shortest(Points places, LinkLength link) {
  return [landmarks = Landmarks(std::move(places)), link = std::move(link)](
             const Value& given, const Value& right, const Standard& standard) {
    Judgement result = path()(given, right, standard);
    const Points best = points_in(right);
    const std::optional<Number> least = length_along(best, link);
    if (!result.fault || !least || best.empty()) return result;
    const Points own = points_meant(given, landmarks, standard.precision);
    result.first_error.reset();
    if (const std::optional<Text> flaw = flaw_in(own, best, link)) {
      result.fault = plain_fault(*flaw);
      return result;
    }
    const Number length = length_along(own, link).value();
    if (length == *least) return Judgement();
    result.fault = Fault{
        .correction = compose("its length is {}, but the length of {} is {}", with_decimal(length),
                              shown(right, standard.shape), with_decimal(*least)),
        .hint = "there is a shorter path"};
    return result;
  };
}

}  // namespace showwork
