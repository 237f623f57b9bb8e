#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {
namespace {

// A generation is not drawn if it is past one of these.
constexpr std::size_t most_generations_drawn = 6;
constexpr std::size_t most_symbols_traced = 50'000;

/// A point, with a copy that is quick to compare.
struct Station {
  RealPoint exact;
  Spot rough = spot(exact);
};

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
  Spot rough;
  const Station* within_part;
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
struct Assembler {
  const LSystem& system;
  std::map<Rational, Station> directions;

  /// One copy of a point of the part that is drawn from `pose`.
  template <class Place>
  Place placed(const Station& point, const Pose& pose, Place Station::* copy) {
    const auto [entry, is_new] = directions.try_emplace(pose.heading);
    if (is_new) entry->second = {{cos_degrees(pose.heading), sin_degrees(pose.heading)}};
    return pose.position.*copy + turned(point.*copy, entry->second.*copy);
  }

  Outline outline(const Word& word, const PerSymbol<Outline>& parts) {
    std::vector<Pose> starts;
    std::vector<Corner> corners;
    const Pose end = walk(system, word, Pose(), [&](Pose& pose, Symbol symbol) {
      const auto& [stride, hull] = parts[symbol];
      spend(20 * hull.size());
      for (const Station& corner : hull) {
        corners.push_back({placed(corner, pose, &Station::rough), &corner, starts.size()});
      }
      starts.push_back(pose);
      pose.position = {placed(stride.position, pose, &Station::exact),
                       placed(stride.position, pose, &Station::rough)};
      pose.heading = within_circle(pose.heading + stride.heading);
    });
    const auto exactly = [&](const Corner& one) {
      return Station{placed(*one.within_part, starts[one.part], &Station::exact), one.rough};
    };
    return {end, mapped(convex_hull(std::move(corners)), exactly)};
  }
};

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

Dash walked_backwards(const Dash& dash) {
  return {dash.to, dash.from, dash.side == Side::left ? Side::right : Side::left};
}

/// Adds the copy of `pattern`, which runs from (0, 0) to (1, 0), that replaces `dash`.
void add_copy(Tracing& tracing, const Tracing& pattern, const Dash& dash) {
  const bool backwards = dash.side == Side::right;
  const Dash chord = backwards ? walked_backwards(dash) : dash;
  const auto onto_chord = [&](Spot at) { return chord.from + turned(at, chord.to - chord.from); };
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    const Dash piece = backwards ? walked_backwards(pattern[pattern.size() - 1 - i]) : pattern[i];
    tracing.push_back({onto_chord(piece.from), onto_chord(piece.to), piece.side});
  }
}

}  // namespace

std::vector<Number> diameters(const LSystem& system, std::size_t last) {
  const PerSymbol<bool> occurs = reached(system);
  Assembler assembler{system};
  PerSymbol<Outline> parts;
  const Station ahead{{1, 0}};
  for (const Letter& letter : system.alphabet) {
    const Rational turn = turn_of(letter.action, system.angle).rational();
    const Pose end{is_step(letter.action) ? ahead : Station(), turn};
    parts.add(letter.action == Action::draw ? Outline{end, {Station(), ahead}} : Outline{end});
  }
  return mapped_up_to(last + 1, [&](std::size_t generation) {
    const PerSymbol<Outline> before = parts;
    for (const Symbol symbol : rewritten_symbols(system)) {
      if (generation == 0 || !occurs[symbol]) continue;
      parts[symbol] = assembler.outline(system.alphabet[symbol].successor, before);
    }
    return diameter(assembler.outline(system.axiom, parts).hull);
  });
}

std::vector<Word> by_segment(const LSystem& system, const Word& word) {
  std::vector<Word> pieces(1);
  for (const Symbol symbol : word) {
    pieces.back().push_back(symbol);
    if (system.alphabet[symbol].action == Action::draw) pieces.emplace_back();
  }
  return pieces;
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
    const auto growth = [&](Symbol symbol) { return system.alphabet[symbol].successor.size(); };
    if (total_of(word, growth) > most_symbols_traced) break;
  }
  return generations;
}

std::vector<Tracing> trace_generations(const Motif& motif) {
  const std::vector<RealPoint>& points = motif.points;
  Dash chord{spot(points.front()), spot(points.back())};
  if (!motif.sides.empty()) chord.side = Side::left;
  const Tracing first = mapped_up_to(points.size() - 1, [&](std::size_t i) {
    const auto side = motif.sides.empty() ? std::nullopt : std::optional(motif.sides[i]);
    return Dash{spot(points[i]), spot(points[i + 1]), side};
  });

  const Spot way = chord.to - chord.from;
  const Spot inverse = Spot{way.x, -way.y} / squared_length(way);
  const auto onto_unit_chord = [&](Spot at) { return turned(at - chord.from, inverse); };
  const Tracing pattern = mapped(first, [&](const Dash& dash) {
    return Dash{onto_unit_chord(dash.from), onto_unit_chord(dash.to), dash.side};
  });
  std::vector<Tracing> generations{{chord}, first};
  while (generations.size() < most_generations_drawn &&
         generations.back().size() * pattern.size() <= most_segments_drawn) {
    Tracing next;
    for (const Dash& dash : generations.back()) add_copy(next, pattern, dash);
    generations.push_back(std::move(next));
  }
  return generations;
}

}  // namespace showwork::fractal_dim
