#include "kinds/procedural/fractal_dim/turtle.hpp"

#include "core/number/functions.hpp"

namespace showwork::fractal_dim {
namespace {

// A generation is not drawn if it is past one of these.
constexpr std::size_t most_generations_drawn = 6;
constexpr std::size_t most_symbols_traced = 50'000;

using Rough = Vector2<double>;

/// A point, with a copy that is quick to compare.
struct Station {
  RealPoint exact;
  Rough rough{};
};

Station station_at(const RealPoint& point) {
  return {point, {point.x.to_double(), point.y.to_double()}};
}

struct Pose {
  Station position;
  Rational heading;
};

/// All that a longer word needs to know about a drawing that starts at the origin, heading east.
struct Outline {
  Pose end;
  std::vector<Station> hull;
};

/// A corner of one part of a drawing. Only the few that stay on the hull are placed exactly.
struct Corner {
  Rough rough;
  const RealPoint* within_part;
  std::size_t part;
};

/// Andrew's monotone chain. The one in geometry/polygon.hpp is for rational points.
std::vector<Corner> convex_hull(std::vector<Corner> corners) {
  std::ranges::sort(corners, [](const Corner& a, const Corner& b) { return a.rough < b.rough; });
  std::vector<Corner> hull;
  for (int side = 0; side < 2 && !corners.empty(); ++side) {
    const std::size_t fixed = hull.size();
    for (const Corner& corner : corners) {
      while (hull.size() >= fixed + 2 && cross(hull.back().rough - hull[hull.size() - 2].rough,
                                               corner.rough - hull.back().rough) <= 0) {
        hull.pop_back();
      }
      hull.push_back(corner);
    }
    hull.pop_back();
    std::ranges::reverse(corners);
  }
  return hull;
}

/// Joins the outlines of a word's symbols into the outline of the word.
class Assembler {
 public:
  explicit Assembler(const LSystem& system) : system_(system) {}

  Outline outline(const Word& word, const PerSymbol<Outline>& parts) {
    std::vector<Pose> starts;
    std::vector<Corner> corners;
    Outline whole{walk(system_, word, Pose(), [&](Pose& pose, Symbol symbol) {
      const Outline& part = parts[symbol];
      spend(20 * part.hull.size());
      for (const Station& corner : part.hull) {
        corners.push_back({placed(corner.rough, pose), &corner.exact, starts.size()});
      }
      starts.push_back(pose);
      const Station& stride = part.end.position;
      pose = {{placed(stride.exact, pose), placed(stride.rough, pose)},
              within_circle(pose.heading + part.end.heading)};
    })};
    for (const Corner& corner : convex_hull(std::move(corners))) {
      whole.hull.push_back({placed(*corner.within_part, starts[corner.part]), corner.rough});
    }
    return whole;
  }

 private:
  const Station& direction(const Rational& heading) {
    const auto [entry, is_new] = directions_.try_emplace(heading);
    if (is_new) entry->second = station_at({cos_degrees(heading), sin_degrees(heading)});
    return entry->second;
  }
  RealPoint placed(const RealPoint& point, const Pose& pose) {
    return pose.position.exact + turned(point, direction(pose.heading).exact);
  }
  Rough placed(const Rough& point, const Pose& pose) {
    return pose.position.rough + turned(point, direction(pose.heading).rough);
  }

  const LSystem& system_;
  std::map<Rational, Station> directions_;
};

Outline first_outline(Action action, const Number& angle) {
  const Station ahead = station_at({1, 0});
  if (action == Action::draw) return {{ahead}, {Station(), ahead}};
  if (action == Action::move) return {{ahead}};
  return {{Station(), turn_of(action, angle).rational()}};
}

Number diameter(const std::vector<Station>& hull) {
  spend(hull.size() * hull.size() / 4);
  RealPoint widest;
  double record = 0;
  for (const Station& a : hull) {
    const auto reach = [&](const Station& b) { return squared_length(b.rough - a.rough); };
    const Station& farthest = *std::ranges::max_element(hull, {}, reach);
    if (reach(farthest) <= record) continue;
    record = reach(farthest);
    widest = farthest.exact - a.exact;
  }
  return length(widest);
}

std::size_t rewritten_length(const LSystem& system, const Word& word) {
  std::size_t symbols = 0;
  for (const Symbol symbol : word) symbols += system.alphabet[symbol].successor.size();
  return symbols;
}

Dash walked_backwards(const Dash& dash) {
  return {dash.to, dash.from, dash.side == Side::left ? Side::right : Side::left};
}

/// Adds the copy of `pattern`, which runs from (0, 0) to (1, 0), that replaces `dash`.
void add_copy(Tracing& tracing, const Tracing& pattern, const Dash& dash) {
  const bool backwards = dash.side == Side::right;
  const Dash chord = backwards ? walked_backwards(dash) : dash;
  const auto onto_chord = [&](const Spot& place) {
    return chord.from + turned(place, chord.to - chord.from);
  };
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const Dash piece = backwards ? walked_backwards(pattern[pattern.size() - 1 - i]) : pattern[i];
    tracing.push_back({onto_chord(piece.from), onto_chord(piece.to), piece.side});
  }
}

/// `tracing`, moved so that its chord runs from (0, 0) to (1, 0).
Tracing on_unit_chord(Tracing tracing) {
  const Spot origin = tracing.front().from;
  const Spot chord = tracing.back().to - origin;
  const Spot inverse = Spot{chord.x, -chord.y} / squared_length(chord);
  for (Dash& dash : tracing) {
    dash = {turned(dash.from - origin, inverse), turned(dash.to - origin, inverse), dash.side};
  }
  return tracing;
}

}  // namespace

std::vector<Number> diameters(const LSystem& system, std::size_t last) {
  const PerSymbol<bool> occurs = reached(system);
  Assembler assembler(system);
  PerSymbol<Outline> parts;
  for (const Letter& letter : system.alphabet) {
    parts.add(first_outline(letter.action, system.angle));
  }
  std::vector<Number> sizes{diameter(assembler.outline(system.axiom, parts).hull)};
  while (sizes.size() <= last) {
    PerSymbol<Outline> next = parts;
    for (const Symbol symbol : parts.indices()) {
      const Letter& letter = system.alphabet[symbol];
      if (letter.has_rule && occurs[symbol]) {
        next[symbol] = assembler.outline(letter.successor, parts);
      }
    }
    parts = std::move(next);
    sizes.push_back(diameter(assembler.outline(system.axiom, parts).hull));
  }
  return sizes;
}

Word ticked_symbols(const LSystem& system) {
  Word symbols = symbols_that(system, Action::draw);
  if (symbols.size() != 2) return {};
  std::ranges::sort(symbols, {}, [&](Symbol symbol) { return system.alphabet[symbol].name; });
  return symbols;
}

Tracing trace(const LSystem& system, const Word& word) {
  struct Turtle {
    Spot position{0, 0};
    double degrees = 0;
  };
  const Number angle =
      system.angle.is_rational() ? Number(within_circle(system.angle.rational())) : system.angle;
  const Word ticked = ticked_symbols(system);
  Tracing tracing;
  walk(system, word, Turtle(), [&](Turtle& turtle, Symbol symbol) {
    const Action action = system.alphabet[symbol].action;
    turtle.degrees += turn_of(action, angle).to_double();
    if (!is_step(action)) return;
    const double radians = to_radians(turtle.degrees);
    Dash dash{turtle.position, turtle.position + Spot{std::cos(radians), std::sin(radians)}};
    turtle.position = dash.to;
    if (!ticked.empty()) dash.side = symbol == ticked.front() ? Side::left : Side::right;
    if (action == Action::draw) tracing.push_back(dash);
  });
  return tracing;
}

std::vector<Tracing> trace_generations(const LSystem& system) {
  std::vector<Tracing> generations;
  for (Word word = system.axiom;; word = rewrite(system, word)) {
    Tracing tracing = trace(system, word);
    if (tracing.size() > most_segments_drawn) break;
    generations.push_back(std::move(tracing));
    if (generations.size() == most_generations_drawn) break;
    if (rewritten_length(system, word) > most_symbols_traced) break;
  }
  return generations;
}

std::vector<Tracing> trace_generations(const Motif& motif) {
  const std::vector<RealPoint>& points = motif.points;
  Dash chord{spot(points.front()), spot(points.back())};
  Tracing first;
  for (std::size_t i = 0; i + 1 < points.size(); ++i) {
    first.push_back({spot(points[i]), spot(points[i + 1])});
    if (!motif.sides.empty()) first.back().side = motif.sides[i];
  }
  if (!motif.sides.empty()) chord.side = Side::left;

  const Tracing pattern = on_unit_chord(first);
  std::vector<Tracing> generations{{chord}, std::move(first)};
  while (generations.size() < most_generations_drawn &&
         generations.back().size() * pattern.size() <= most_segments_drawn) {
    Tracing next;
    for (const Dash& dash : generations.back()) add_copy(next, pattern, dash);
    generations.push_back(std::move(next));
  }
  return generations;
}

}  // namespace showwork::fractal_dim
