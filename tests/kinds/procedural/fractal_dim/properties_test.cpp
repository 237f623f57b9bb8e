// Random systems, against plain rewriting with a plain turtle, and against plain iteration.

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <map>
#include <numbers>
#include <string>

#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "kinds/procedural/fractal_dim/kind.hpp"
#include "support/solving.hpp"

namespace showwork::fractal_dim {
namespace {

constexpr int rounds = 100;

using Place = std::complex<double>;
using Rules = std::map<char, std::string>;

struct Plain {
  std::string axiom;
  Rules rules;
  int angle = 0;
};

std::string random_word(Random& random, int length) {
  constexpr std::string_view letters = "FFFGGXf++--|";
  std::string word;
  for (int i = 0; i < length; ++i) {
    if (random.one_in(10)) {
      word += '[' + random_word(random, length / 2) + ']';
    } else {
      word += letters[random.below(letters.size())];
    }
  }
  return word;
}

Plain random_system(Random& random) {
  constexpr std::array angles{90, 90, 60, 120, 45, 72};
  Plain plain{"F" + random_word(random, random.between(0, 3))};
  for (const char symbol : {'F', 'G', 'X', 'f'}) {
    if (!random.one_in(5)) plain.rules[symbol] = random_word(random, random.between(0, 7));
  }
  plain.angle = angles.at(random.below(angles.size()));
  return plain;
}

LSystem system_of(const Plain& plain) {
  LSystem system;
  for (const auto& [name, action] :
       {std::pair("F", Action::draw), {"G", Action::draw}, {"f", Action::move}}) {
    const Symbol symbol = declare_symbol(system, name);
    system.alphabet[symbol].action = action;
  }
  system.axiom = tokenize(system, plain.axiom);
  for (const auto& [name, text] : plain.rules) {
    const Symbol symbol = declare_symbol(system, std::string(1, name));
    set_rule(system, symbol, tokenize(system, text));
  }
  system.angle = plain.angle;
  return system;
}

std::string described(const Plain& plain) {
  std::string text = plain.axiom + " at " + std::to_string(plain.angle);
  for (const auto& [name, rule] : plain.rules) text += std::string(", ") + name + " -> " + rule;
  return text;
}

std::string rewritten(const std::string& word, const Rules& rules) {
  std::string next;
  for (const char c : word) next += rules.contains(c) ? rules.at(c) : std::string(1, c);
  return next;
}

/// Both ends of each segment that is drawn.
std::vector<Place> drawing(const std::string& word, double angle) {
  const Place turn = std::polar(1.0, angle * std::numbers::pi / 180);
  std::vector<std::pair<Place, Place>> turtles{{0, 1}};
  std::vector<Place> ends;
  for (const char c : word) {
    auto& [at, heading] = turtles.back();
    if (c == 'F' || c == 'G') ends.insert(ends.end(), {at, at + heading});
    if (c == 'F' || c == 'G' || c == 'f') at += heading;
    if (c == '+') heading *= turn;
    if (c == '-') heading /= turn;
    if (c == '|') heading = -heading;
    if (c == '[') turtles.push_back(turtles.back());
    if (c == ']') turtles.pop_back();
  }
  return ends;
}

double widest(const std::vector<Place>& points) {
  double record = 0;
  for (const Place a : points) {
    for (const Place b : points) record = std::max(record, std::norm(a - b));
  }
  return std::sqrt(record);
}

TEST(RandomSystems, HaveTheStringsCountsAndDiametersOfPlainRewriting) {
  constexpr std::size_t last = 4;
  for (int seed = 0; seed < rounds; ++seed) {
    Random random(seed);
    const Plain plain = random_system(random);
    SCOPED_TRACE(described(plain));
    const LSystem system = system_of(plain);
    const auto strings = spell_generations(system, last);
    const auto counts = segment_counts(system, last);
    const auto sizes = diameters(system, last);
    std::string word = plain.axiom;
    for (std::size_t n = 0; n <= last && word.size() < 400; ++n) {
      const std::vector<Place> ends = drawing(word, plain.angle);
      ASSERT_EQ(strings[n], word);
      ASSERT_EQ(counts[n].to_integer(), ends.size() / 2);
      ASSERT_NEAR(sizes[n].to_double(), widest(ends), 1e-9);
      word = rewritten(word, plain.rules);
    }
  }
}

// On the square grid, a drawing's end, turn and bounding box compose in whole numbers, so a late
// generation can be measured exactly.

struct Box {
  Rational segments;
  Point end;
  int quarter_turns = 0;
  std::vector<Point> corners;  // Two opposite ones, or none.
};

Point quarter_turned(Point point, int times) {
  for (int i = 0; i < times; ++i) point = {-point.y, point.x};
  return point;
}

Box box_of(const std::string& word, const std::map<char, Box>& parts) {
  std::vector<std::pair<Point, int>> turtles(1);
  Box box;
  for (const char c : word) {
    if (c == '[') turtles.push_back(turtles.back());
    if (c == ']') turtles.pop_back();
    if (!parts.contains(c)) continue;
    const Box& part = parts.at(c);
    auto& [at, heading] = turtles.back();
    for (const Point& corner : part.corners) {
      const Point p = at + quarter_turned(corner, heading);
      box.corners.resize(2, p);
      box.corners = {{std::min(box.corners[0].x, p.x), std::min(box.corners[0].y, p.y)},
                     {std::max(box.corners[1].x, p.x), std::max(box.corners[1].y, p.y)}};
    }
    box.segments += part.segments;
    at = at + quarter_turned(part.end, heading);
    heading = (heading + part.quarter_turns) % 4;
  }
  std::tie(box.end, box.quarter_turns) = turtles.back();
  return box;
}

/// The segments and the size, each summed over the twelve generations that end at each multiple of
/// 120, which evens out any swing.
std::array<std::pair<double, double>, 2> late_sums(const Plain& plain) {
  const Box step{1, {1, 0}, 0, {{0, 0}, {1, 0}}};
  std::map<char, Box> parts{{'F', step},       {'G', step},       {'f', {0, {1, 0}}}, {'X', {}},
                            {'+', {0, {}, 1}}, {'|', {0, {}, 2}}, {'-', {0, {}, 3}}};
  std::array<std::pair<double, double>, 2> sums{};
  for (std::size_t n = 0; n < 240; ++n) {
    const Box whole = n % 120 >= 108 ? box_of(plain.axiom, parts) : Box();
    if (!whole.corners.empty()) {
      const Point diagonal = whole.corners[1] - whole.corners[0];
      sums.at(n / 120).first += whole.segments.to_double();
      sums.at(n / 120).second += (diagonal.x + diagonal.y).to_double();
    }
    std::map<char, Box> next = parts;
    for (const auto& [name, rule] : plain.rules) next[name] = box_of(rule, parts);
    parts = std::move(next);
  }
  return sums;
}

TEST(RandomSystems, GrowAsTheirLateGenerationsDo) {
  // A factor of n³ would add this share to a rate that is measured from n = 120 to n = 240.
  constexpr double slack = 0.02;
  int solved = 0;
  for (int seed = 0; seed < rounds; ++seed) {
    Random random(seed);
    Plain plain = random_system(random);
    plain.angle = 90;
    SCOPED_TRACE(described(plain));
    const auto [early, late] = late_sums(plain);
    const double copies = std::pow(late.first / early.first, 1.0 / 120);
    const double stretch = std::pow(late.second / early.second, 1.0 / 120);
    Similarity found;
    const std::string refusal = testing::error_of([&] { found = find_growth(system_of(plain)); });
    if (refusal.empty()) {
      ++solved;
      ASSERT_NEAR(copies / found.copies.to_double(), 1, slack);
      ASSERT_NEAR(stretch * found.scale.to_double(), 1, slack);
    } else if (refusal.find("different rates") == std::string::npos) {
      ASSERT_TRUE(late.first == 0 || stretch < 1 + slack) << refusal;
    }
  }
  EXPECT_GT(solved, rounds / 5);
}

Place place_of(const RealPoint& point) { return {point.x.to_double(), point.y.to_double()}; }

TEST(RandomGenerators, AreRedrawnByTheirRulesWhichGrowAsTheyDo) {
  int derived = 0;
  for (int seed = 0; seed < 3 * rounds; ++seed) {
    Random random(seed);
    Motif motif{{{0, 0}}};
    const bool sided = random.one_in(2);
    for (int i = random.between(2, 8); i > 0; --i) {
      motif.points.push_back(motif.points.back() +
                             to_real(quarter_turned({1, 0}, random.between(0, 3))));
      if (sided) motif.sides.push_back(random.one_in(2) ? Side::left : Side::right);
    }
    const Place chord = place_of(motif.chord());
    if (std::norm(chord) <= 1) continue;
    const Derivation derivation = derive_rules(motif).value();
    const LSystem& system = derivation.system;
    const bool on_an_eighth =
        chord.real() * chord.imag() == 0 || std::abs(chord.real()) == std::abs(chord.imag());
    ASSERT_EQ(derivation.along_chord, on_an_eighth) << seed;
    ++derived;
    const std::vector<Place> ends =
        drawing(spell_generations(system, 1)[1] + "F", system.angle.to_double());
    const Place heading = on_an_eighth ? chord / std::abs(chord) : place_of(motif.points[1]);
    for (std::size_t i = 0; i < motif.points.size(); ++i) {
      ASSERT_LT(std::abs(ends.at(2 * i) * heading - place_of(motif.points[i])), 1e-9) << seed;
    }
    ASSERT_LT(std::abs(ends.back() * heading - chord - heading), 1e-9) << seed;
    const Number scale = find_growth(system).scale;
    ASSERT_TRUE(scale.is_exact() && scale * scale * squared_length(motif.chord()) == 1) << seed;
  }
  EXPECT_GT(derived, rounds / 2);
}

}  // namespace
}  // namespace showwork::fractal_dim
