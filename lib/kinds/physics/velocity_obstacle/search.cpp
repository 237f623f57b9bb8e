// The nearest allowed velocity is the preferred one, the nearest point of an edge, or a point where
// two edges meet. These are tried nearest first, and a cone's edges join in only once it has
// forbidden a trial. The first trial that no cone forbids is then the best for the cones that have
// joined, and so for all of them.

#include <queue>

#include "kinds/physics/velocity_obstacle/kind.hpp"

namespace showwork::velocity_obstacle {
namespace {

/// The line through `origin` along `way`; or, with no `way`, a circle about it.
struct Curve {
  Edge edge;
  RealPoint origin;
  std::optional<RealPoint> way;
  Number radius;
};

RealPoint foot_of(const RealPoint& point, const RealPoint& origin, const RealPoint& way) {
  return origin + dot(point - origin, way) / squared_length(way) * way;
}

std::vector<Candidate> nearest_on(const Curve& curve, const RealPoint& point) {
  if (curve.way) return {{foot_of(point, curve.origin, *curve.way)}};
  // From the centre the whole cap ties, and its two ends are the feet on the sides.
  const RealPoint out = point - curve.origin;
  if (out == RealPoint()) return {};
  return {{curve.origin, curve.radius / squared_length(out) * out, squared_length(out)}};
}

std::vector<Candidate> on_circle(const Curve& circle, const RealPoint& origin,
                                 const RealPoint& way) {
  const RealPoint foot = foot_of(circle.origin, origin, way);
  const Number square =
      (circle.radius * circle.radius - squared_length(foot - circle.origin)) / squared_length(way);
  if (square < 0) return {};
  return {{foot, way, square}, {foot, -way, square}};
}

std::vector<Candidate> meetings(const Curve& a, const Curve& b) {
  const RealPoint between = b.origin - a.origin;
  if (a.way && b.way) {
    const Number turn = cross(*a.way, *b.way);
    if (turn == 0) return {};
    return {{a.origin + cross(between, *b.way) / turn * *a.way}};
  }
  // A cap joins the sides of its own cone smoothly, which makes no corner.
  if (a.edge.cone == b.edge.cone) return {};
  if (a.way) return on_circle(b, a.origin, *a.way);
  if (b.way) return on_circle(a, b.origin, *b.way);
  if (between == RealPoint()) return {};
  const Number share =
      (1 + (a.radius * a.radius - b.radius * b.radius) / squared_length(between)) / 2;
  return on_circle(a, a.origin + share * between, {-between.y, between.x});
}

class Searcher {
 public:
  Searcher(const std::vector<Cone>& cones, const RealPoint& preferred)
      : cones_(cones), preferred_(preferred) {
    add({{preferred}}, {});
  }

  Search run() && {
    Search search;
    while (!waiting_.empty()) {
      Trial trial = made_[waiting_.top().position];
      if (!search.best.empty() &&
          std::is_gt(compare(trial.squared_change, search.best.front().squared_change))) {
        break;
      }
      waiting_.pop();
      const auto known = forbidder(joined_, trial.velocity);
      trial.forbidden_by = known ? joined_positions_[*known] : forbidder(cones_, trial.velocity);
      if (trial.forbidden_by && !known) join(*trial.forbidden_by);
      if (search.best.empty()) search.trials.push_back(trial);
      if (!trial.forbidden_by) search.best.push_back(std::move(trial));
    }
    return search;
  }

 private:
  struct Waiting {
    std::size_t position;
    Ball squared_change;
  };

  void join(std::size_t position) {
    const Cone& cone = joined_.emplace_back(cones_[position]);
    joined_positions_.push_back(position);
    std::vector<Curve> own{{{position, 1}, cone.apex, cone.side(1)},
                           {{position, -1}, cone.apex, cone.side(-1)}};
    if (cone.horizon) own.push_back({{position, 0}, cone.cap_center(), {}, cone.cap_radius()});
    for (Curve& curve : own) {
      add(nearest_on(curve, preferred_), {curve.edge});
      for (const Curve& other : curves_) add(meetings(other, curve), {other.edge, curve.edge});
      curves_.push_back(std::move(curve));
    }
  }

  void add(const std::vector<Candidate>& velocities, const std::vector<Edge>& edges) {
    for (const Candidate& velocity : velocities) {
      spend(2'000);
      const NestedRoot square =
          velocity.apply([&](const RealPoint& v) { return squared_length(v - preferred_); });
      made_.push_back({velocity, edges, square});
      waiting_.push({made_.size() - 1, square.value().rough()});
    }
  }

  bool comes_later(const Waiting& a, const Waiting& b) const {
    if (const int sign = (a.squared_change - b.squared_change).sure_sign(); sign != 0) {
      return sign > 0;
    }
    const auto order = compare(made_[a.position].squared_change, made_[b.position].squared_change);
    return std::is_eq(order) ? a.position > b.position : std::is_gt(order);
  }

  using Order = std::function<bool(const Waiting&, const Waiting&)>;

  const std::vector<Cone>& cones_;
  const RealPoint& preferred_;
  std::vector<Cone> joined_;
  std::vector<std::size_t> joined_positions_;
  std::vector<Curve> curves_;
  std::vector<Trial> made_;
  std::priority_queue<Waiting, std::vector<Waiting>, Order> waiting_{
      Order(std::bind_front(&Searcher::comes_later, this))};
};

}  // namespace

Search nearest_allowed(const std::vector<Cone>& cones, const RealPoint& preferred) {
  return Searcher(cones, preferred).run();
}

}  // namespace showwork::velocity_obstacle
