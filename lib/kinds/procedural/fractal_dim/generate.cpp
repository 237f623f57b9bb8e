#include <fmt/core.h>

#include "kinds/procedural/fractal_dim/kind.hpp"
#include "kinds/procedural/fractal_dim/lattice.hpp"

namespace showwork::fractal_dim {
namespace {

enum class Given { generator, lsystem };

constexpr Keywords<Given, 2> givens{
    {{{"generator", Given::generator}, {"lsystem", Given::lsystem}}}};
constexpr int least_span = 3;

struct OptionKeys : KeySet {
  Key given = defaulted("given", givens.type(), R"("generator")",
                        "What the student is given: the drawn curve, or its rules.");
  Key angle = defaulted("angle", type::integer(), "90", "The degrees of a turn: 60 or 90.");
  Key segments = optional("segments", type::integer().at_least(4).at_most(18),
                          "N, the segments of generation 1. By default, the seed picks from 13 to "
                          "15, or from 10 to 12 if the angle is 60.");
  Key span = optional("span", type::integer().at_least(least_span).at_most(17),
                      "The steps between the ends of generation 1, which is 1 over the scale. By "
                      "default, the seed picks.");
  Key sides = defaulted("sides", type::truth(), "false", "Whether the curve has an FL and an FR.");
};

struct Options {
  Given given;
  bool with_sides;
  std::vector<CurveSize> sizes;  // Not empty.
};

/// Both included.
struct Bounds {
  int least;
  int most;
};

Bounds exactly_or(const std::optional<Node>& given, Bounds otherwise) {
  if (!given) return otherwise;
  const auto value = static_cast<int>(given->integer());
  return {value, value};
}

std::vector<CurveSize> read_sizes(Node options) {
  const auto& keys = declared<OptionKeys>();
  const std::int64_t angle = options[keys.angle].integer();
  if (angle != 60 && angle != 90) options[keys.angle].fail_as_not("60 or 90");
  const int headings = angle == 90 ? 4 : 6;
  const auto span = options.find(keys.span);
  const auto [fewest, most] =
      exactly_or(options.find(keys.segments), angle == 90 ? Bounds{13, 15} : Bounds{10, 12});

  std::vector<CurveSize> sizes;
  for (int segments = fewest; segments <= most; ++segments) {
    // A longer chord leaves a curve that is nearly straight.
    const auto [shortest, longest] = exactly_or(span, {least_span, (2 * segments + 2) / 3});
    for (int chord = shortest; chord <= longest; ++chord) {
      const CurveSize size{headings, segments, chord};
      if (is_possible(size)) sizes.push_back(size);
    }
  }
  if (!sizes.empty()) return sizes;
  if (!span || (angle == 90 && most < 6)) {
    options.fail_at(keys.segments, "a curve of right angles needs at least 6 segments");
  }
  span->fail(fmt::format(R"(the span must be less than "segments"{}; change one of them)",
                         angle == 90 ? ", and at right angles by an even number" : ""));
}

Record as_points(const Generator& generator) {
  Record file{{"generator", list_of(generator.points)}};
  std::string letters;
  for (const Side side : generator.sides) letters += side == Side::left ? 'L' : 'R';
  if (!letters.empty()) file.push_back({"sides", letters});
  return file;
}

Record as_rules(const Generator& generator) {
  const LSystem system = derive_rules(generator).value().system;
  return {{"lsystem", Record{{"axiom", spell(system, system.axiom)},
                             {"rules", rules_of(system)},
                             {"angle", system.angle}}}};
}

/// A size is kept for many tries, or nearly every seed would end with the easiest, and so with the
/// same dimension.
std::optional<LatticeCurve> find_curve(Random& random, const Options& options) {
  constexpr int most_tries = 10'000;
  const CurveSize size = random.pick(options.sizes);
  for (int tries = 0; tries < most_tries; ++tries) {
    if (auto curve = random_curve(random, size, options.with_sides)) return curve;
  }
  return std::nullopt;
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const std::optional<LatticeCurve> curve = find_curve(random, options);
  if (!curve) return std::nullopt;
  const Generator generator = generator_of(*curve);
  Record file = options.given == Given::generator ? as_points(generator) : as_rules(generator);
  // Generation 2 runs to hundreds of symbols.
  file.push_back({"generations", 1});
  return Draft{std::move(file), {"ratio-inverted", "copies-over-scale"}};
}

Drafter drafter(Node given) {
  const auto& keys = declared<OptionKeys>();
  const Options options{givens.read(given[keys.given]), given[keys.sides].truth(),
                        read_sizes(given)};
  return [options](Random& random) { return draft(random, options); };
}

}  // namespace

LegacyGenerator problem_generator() {
  return {.options = []() -> const KeySet& { return declared<OptionKeys>(); },
          .drafter = drafter,
          .attempts = 800};
}

}  // namespace showwork::fractal_dim
