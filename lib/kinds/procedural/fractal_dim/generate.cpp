// Motifs whose segments are steps of the square or the triangular lattice.

#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {
namespace {

struct CurveSize {
  int headings;  // 4 or 6.
  int segments;
  int span;  // The length of the chord.
};

struct LatticeCurve {
  CurveSize size;
  /// Each segment's heading, in turns to the left of the chord's.
  std::vector<int> steps;
  std::vector<Side> sides;  // One for each segment, or none.
};

/// On the triangular lattice, x counts half steps and y counts rows.
using Site = Vector2<int>;

Site step_towards(int heading, int headings) {
  constexpr std::array<Site, 4> square{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
  constexpr std::array<Site, 6> triangular{{{2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}, {1, -1}}};
  return headings == 4 ? square.at(heading) : triangular.at(heading);
}

/// Empty if the walk leaves the chord or cannot reach its end. Every step is as likely as any
/// other, so that no part of a curve is straighter than the rest.
std::vector<int> random_steps(Random& random, const CurveSize& size) {
  const auto [headings, segments, span] = size;
  const Site end = span * step_towards(0, headings);
  const int sharpest = headings / 2 - 1;
  std::vector<int> steps;
  Site at{0, 0};
  for (int heading = 0, left = segments - 1; left >= 0; --left) {
    heading = (heading + headings + random.between(-sharpest, sharpest)) % headings;
    at = at + step_towards(heading, headings);
    const int across = end.x - at.x;
    const int up = std::abs(at.y);
    const int fewest_steps = headings == 4 ? across + up : up + std::max(0, (across - up) / 2);
    if (at.x < 0 || across < 0 || fewest_steps > left) return {};
    steps.push_back(heading);
  }
  return steps;
}

/// Leads a turtle along a curve, and notes where it has been.
struct Trail {
  const LatticeCurve& curve;
  Site at{0, 0};
  std::set<Site> visited{at};

  /// Walks that generation of one segment. False as soon as it visits a point twice.
  bool extend(int generation, int heading, bool backwards) {
    const auto& [size, steps, sides] = curve;
    if (generation == 0) {
      at = at + step_towards(heading, size.headings);
      return visited.insert(at).second;
    }
    for (std::size_t k = 0; k < steps.size(); ++k) {
      const std::size_t i = backwards ? steps.size() - 1 - k : k;
      const bool reversed = (!sides.empty() && sides[i] == Side::right) != backwards;
      if (!extend(generation - 1, (heading + steps[i]) % size.headings, reversed)) return false;
    }
    return true;
  }
};

/// One attempt at a curve that stays over its chord, turns after at least half of its segments,
/// needs the lattice's own angle, and visits no point twice in generations 1 to 3. With sides, at
/// least a third of its segments have each.
std::optional<LatticeCurve> random_curve(Random& random, const CurveSize& size, bool with_sides) {
  LatticeCurve curve{size, random_steps(random, size)};
  int turns = 0;
  for (std::size_t i = 1; i < curve.steps.size(); ++i) {
    if (curve.steps[i] != curve.steps[i - 1]) ++turns;
  }
  // Without an odd heading, every turn is a multiple of twice the angle.
  const auto is_odd = [](int heading) { return heading % 2 == 1; };
  if (2 * turns < size.segments || none_of(curve.steps, is_odd)) return std::nullopt;
  if (with_sides) {
    const int fewest = (size.segments + 2) / 3;
    curve.sides.assign(random.between(fewest, size.segments - fewest), Side::left);
    curve.sides.resize(size.segments, Side::right);
    random.shuffle(curve.sides);
  }
  const auto is_simple = [&](int generation) { return Trail{curve}.extend(generation, 0, false); };
  return all_of(std::array{1, 2, 3}, is_simple) ? std::optional(curve) : std::nullopt;
}

/// It starts at the origin, and its chord lies along the x-axis.
Motif motif_of(const LatticeCurve& curve) {
  const int headings = curve.size.headings;
  const RealPoint unit =
      headings == 4 ? RealPoint{1, 1} : RealPoint{Rational(1, 2), sqrt(Number(3)) / 2};
  Motif motif{{RealPoint{0, 0}}, curve.sides};
  Site at{0, 0};
  for (const int heading : curve.steps) {
    at = at + step_towards(heading, headings);
    motif.points.push_back({at.x * unit.x, at.y * unit.y});
  }
  return motif;
}

constexpr auto givens = keywords<bool>({{"generator", false}, {"lsystem", true}});
constexpr int least_span = 3;

struct Options {
  bool gives_rules = false;
  std::int64_t angle = 0;
  std::optional<int> segments;
  std::optional<int> span;
  bool with_sides = false;
  std::vector<CurveSize> sizes;  // Not empty.
};

/// Fails if the options allow no size.
void find_sizes(Node given, Options& options) {
  const auto [angle, span] = std::pair(options.angle, options.span);
  if (angle != 60 && angle != 90) given.member("angle")->fail_as_not("60 or 90");
  const int most = options.segments.value_or(angle == 90 ? 15 : 12);
  for (int segments = options.segments.value_or(most - 2); segments <= most; ++segments) {
    // With a longer chord, the curve is nearly straight.
    const int longest = span.value_or((2 * segments + 2) / 3);
    for (int chord = span.value_or(least_span); chord <= longest; ++chord) {
      const int detour = segments - chord;
      const bool is_possible = detour > 0 && (angle == 60 || (detour % 2 == 0 && segments >= 6));
      if (is_possible) options.sizes.push_back({angle == 90 ? 4 : 6, segments, chord});
    }
  }
  if (!options.sizes.empty()) return;
  if (!span || (angle == 90 && most < 6)) {
    given.member("segments")->fail("a curve of right angles needs at least 6 segments");
  }
  given.member("span")->fail(
      R"(the span must be less than "segments"{}; change one of them)",
      angle == 90 ? ", and with right angles they must differ by an even number" : "");
}

Record file_of(const Motif& motif, bool gives_rules) {
  if (gives_rules) {
    const LSystem system = derive_rules(motif).value().system;
    return {{"lsystem", Record{{"axiom", spell(system, system.axiom)},
                               {"rules", to_value(rules_of(system))},
                               {"angle", system.angle}}}};
  }
  Record file{{"generator", list_of(motif.points)}};
  const auto letter = [](Side side) { return std::string(side == Side::left ? "L" : "R"); };
  if (!motif.sides.empty()) file.push_back({"sides", total_of(motif.sides, letter)});
  return file;
}

/// A size is kept for many tries. Otherwise nearly every seed would end with the easiest size, and
/// so with the same dimension.
std::optional<Draft> draft(Random& random, const Options& options) {
  constexpr int most_tries = 10'000;
  const CurveSize size = random.pick(options.sizes);
  for (int tries = 0; tries < most_tries; ++tries) {
    const auto curve = random_curve(random, size, options.with_sides);
    if (!curve) continue;
    Record file = file_of(motif_of(*curve), options.gives_rules);
    file.push_back({"generations", 1});  // Generation 2 has hundreds of symbols.
    return Draft{std::move(file), {"ratio-inverted", "copies-over-scale"}};
  }
  return std::nullopt;
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("given", &Options::gives_rules, givens,
           "What the student is given: the drawn curve, or its rules.");
  k.key("angle", &Options::angle, "The angle of a turn, in degrees: 60 or 90.").or_default("90");
  k.option("segments", &Options::segments, {4, 18},
           "N, the number of segments in generation 1. By default, the seed picks 13 to 15, or 10 "
           "to 12 if the angle is 60.");
  k.option("span", &Options::span, {least_span, 17},
           "The number of steps between the ends of generation 1, which is 1 divided by the scale. "
           "By default, the seed picks it.");
  k.option("sides", &Options::with_sides, "Whether the curve has an FL and an FR.");
  k.then(find_sizes);
  return generator_of(k, draft, 800);
}

}  // namespace showwork::fractal_dim
