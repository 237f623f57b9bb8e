#include <cmath>

#include "kinds/navigation/window_offset/draw.hpp"
#include "kinds/navigation/window_offset/narrate.hpp"
#include "kinds/navigation/window_offset/phrases.hpp"

namespace showwork::window_offset {
namespace {

/// The end of an equation, without the decimal that `equals` adds to a root.
Text comes_to(const Number& value) {
  return value.is_exact() ? compose("$= {}$", value) : equals(value);
}

/// The end of an equation, in decimals: "= 0.2", "≈ 0.6667".
Text comes_to_decimal(const Number& value) {
  const bool ends_soon = value.is_rational() && (value.rational() * 10'000).is_integer();
  return compose("${} {}$", ends_soon ? "=" : "≈",
                 Text(Span{Numeral{value, Numeral::Look::rounded}}));
}

/// Its ends in their exact form.
Cell window_cell(const Window& window) {
  if (!window.open) return highlighted("none: $α > β$");
  const auto& [from, to] = window.stretch;
  if (from.fraction == to.fraction) return compose("the one point {}", from.fraction);
  return compose("{} to {}", from.fraction, to.fraction);
}

/// "acute, ≈36.9°".
Text angle_text(const Point& v, const Point& w) {
  const Rational along = dot(v, w);
  if (along == 0) return "right, $90°$";
  const Rational aside = abs(cross(v, w));
  const Rational size = abs(along) + aside;  // Scaled, so that neither is too small for a double.
  const Number angle = atan2_degrees(aside / size, along / size);
  const Text tenths = decimal(Rational(std::llround(10 * angle.to_double()), 10));
  return compose("{}, ${}{}°$", along > 0 ? "acute" : "obtuse", angle.is_exact() ? "" : "≈",
                 tenths);
}

/// Narrates parts (c) to (e), calling the walls at the given edge by the names e, e′ and e″.
class Narrator {
 public:
  Narrator(const Analysis& analysis, std::optional<HalfEdge> e, Steps& steps)
      : mesh_(analysis.mesh()),
        radius_(analysis.radius),
        windows_(analysis.windows),
        e_(e),
        steps_(steps) {
    for (const Window& window : windows_) {
      for (const End* end : {&window.first, &window.last}) {
        if (!end->candidates.empty()) ends_.push_back(end);
      }
    }
  }

  void offsets() const {
    steps_.heading("(c) The offset from each obstacle edge");
    steps_.only_for({"offsets", "windows", "clear", "reachable", "route"});
    steps_.say(
        "From an obstacle vertex, let $v$ be the vector along an inner edge, $w$ the vector along "
        "an obstacle edge, and $θ$ the angle between them. The offset is how far along $v$ the "
        "centre must go to be $r$ from that obstacle edge.");
    steps_.item(
        "If $v · w > 0$, then $θ$ is acute, and a point that has gone $x$ along $v$ is $x sin θ$ "
        "from the obstacle edge. The offset is ${}$, where $sin θ = {}$.",
        fraction("r", "sin θ"), fraction("|v × w|", "|v| · |w|"));
    steps_.item(
        "Otherwise $θ$ is right or obtuse, and the nearest point of the obstacle edge is the "
        "vertex itself. The offset is $r$.");
    const bool began = e_ && offsets_from_e();

    std::vector<Pairing> rest;
    for (const End* end : ends_) {
      for (const Offset& offset : end->candidates) {
        if (offset.wall != e_) rest.push_back({end->edge, offset});
      }
    }
    steps_.say("{}, with each inner edge directed away from the end in question:",
               began ? "In the same way for the other obstacle edges" : "For every such pair");
    steps_.add(offset_table(rest));
  }

  void winners() const {
    steps_.heading("(d) Which offset counts");
    steps_.only_for({"offsets", "windows", "clear", "reachable", "route"});
    steps_.say(
        "Two obstacle edges meet at each obstacle vertex. The centre must keep clear of both, so "
        "the larger offset counts.");
    steps_.add(tabulate({"Edge", "At", "The two offsets", "Larger", "Offset"}, ends_.size(),
                        [&](std::size_t i) { return winner_row(*ends_[i]); }));
    inner_vertices();
  }

  void windows() const {
    steps_.heading("(e) The windows");
    steps_.only_for({"windows", "clear", "reachable", "route"});
    steps_.say(
        "Measure each inner edge in fractions of the way from its first vertex. The window runs "
        "from $α$ to $β$, and is nonempty exactly when $α ≤ β$: when the two offsets together are "
        "no longer than the edge.");
    steps_.formula("α = {}", fraction("offset at the first vertex", "length"));
    steps_.formula("β = 1 − {}", fraction("offset at the second vertex", "length"));
    steps_.add(tabulate(
        {"Edge", "Length", "$α$", "$β$", "Window"}, windows_.size(),
        [&](std::size_t i) { return window_row(windows_[i]); }, Framing::by_row));
  }

 private:
  struct Pairing {
    HalfEdge edge;
    Offset offset;
  };

  Text wall_text(HalfEdge wall) const {
    if (wall == e_) return "$e$";
    if (e_ && wall == mesh_.prev(*e_)) return "$e′$";
    if (e_ && wall == mesh_.next(*e_)) return "$e″$";
    return half_edge_text(mesh_, wall);
  }

  Table::Row offset_row(const Pairing& pairing) const {
    const auto& [edge, offset] = pairing;
    const Point v = direction(mesh_, edge);
    const Point w = mesh_.position(offset.far_end) - mesh_.position(mesh_.org(edge));
    const Text formula = offset.acute ? fraction(radius_, offset.sine) : "$r$";
    return {half_edge_text(mesh_, edge),
            wall_text(offset.wall),
            v,
            w,
            dot(v, w),
            angle_text(v, w),
            compose("${} {}$", formula, comes_to(offset.distance))};
  }

  Table offset_table(const std::vector<Pairing>& pairings) const {
    return tabulate({"Edge", "Obstacle", "$v$", "$w$", "$v · w$", "$θ$", "Offset"}, pairings.size(),
                    [&](std::size_t i) { return offset_row(pairings[i]); });
  }

  Table::Row point_row(const Pairing& pairing) const {
    const Point v = direction(mesh_, pairing.edge);
    const Number share = pairing.offset.distance / length(v);
    const RealPoint p = point_along(mesh_, pairing.edge, share);
    return {half_edge_text(mesh_, pairing.edge),
            compose("${} + {} · {}$", mesh_.position(mesh_.org(pairing.edge)), factor(share), v),
            compose("$({}, {})${}", decimal(p.x), decimal(p.y), share > 1 ? ", past its end" : "")};
  }

  /// Returns whether there are any.
  bool offsets_from_e() const {
    std::vector<Pairing> pairings;
    for (const HalfEdge spoke : spokes(mesh_, *e_).all()) {
      pairings.push_back({spoke, offset_from(mesh_, spoke, *e_, radius_)});
    }
    if (pairings.empty()) return false;
    steps_.say("For each half-edge of $L$, against $e$ alone:");
    steps_.add(offset_table(pairings));
    steps_.say("Going that far along each gives its point $pᵢ$:");
    steps_.add(tabulate({"Edge", compose("$origin + ({}) · v$", fraction("offset", "|v|")), "$pᵢ$"},
                        pairings.size(), [&](std::size_t i) { return point_row(pairings[i]); }));
    return true;
  }

  Table::Row winner_row(const End& end) const {
    const auto candidate = [&](const Offset& offset) {
      return compose("{} from {}", decimal(offset.distance), wall_text(offset.wall));
    };
    const bool tie = radius_ == 0 || end.candidates.front().sine == end.candidates.back().sine;
    return {half_edge_text(mesh_, end.edge), vertex_text(mesh_, mesh_.org(end.edge)),
            joined(each(end.candidates, candidate)), tie ? "a tie" : wall_text(end.winner().wall),
            end.offset()};
  }

  void inner_vertices() const {
    std::vector<Vertex> inner;
    for (const Vertex v : mesh_.vertices()) {
      if (!mesh_.on_boundary(v)) inner.push_back(v);
    }
    if (inner.empty()) return;
    steps_.say("No obstacle edge meets the {} {}, so the offset there is $0$.",
               inner.size() == 1 ? "vertex" : "vertices",
               some_of(inner, [&](Vertex v) { return vertex_text(mesh_, v); }));
  }

  Table::Row window_row(const Window& window) const {
    const Number whole = length(direction(mesh_, window.edge()));
    const auto& [from, to] = window.stretch;
    return {
        half_edge_in_full(mesh_, window.edge()), whole,
        compose("${} {}$", fraction(window.first.offset(), whole), comes_to_decimal(from.fraction)),
        compose("$1 − {} {}$", fraction(window.last.offset(), whole),
                comes_to_decimal(to.fraction)),
        window_cell(window)};
  }

  const Dcel& mesh_;
  const Number& radius_;
  const std::vector<Window>& windows_;
  std::optional<HalfEdge> e_;
  Steps& steps_;
  std::vector<const End*> ends_;  // Those that are at an obstacle.
};

}  // namespace

void narrate_windows(const Analysis& analysis, std::optional<HalfEdge> e, Steps& steps) {
  if (analysis.windows.empty()) {
    steps.heading("(c) to (e) The offsets and the windows");
    steps.say("With no inner edge, there is no offset to find and no window.");
    return;
  }
  const Narrator narrator(analysis, e, steps);
  narrator.offsets();
  narrator.winners();
  narrator.windows();
  steps.illustrate([&] { return windows_figure(analysis); });
}

}  // namespace showwork::window_offset
