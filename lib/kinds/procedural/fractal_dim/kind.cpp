#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {
namespace {

struct PlaneKeys : SystemKeys {
  PlaneKeys()
      : SystemKeys(type::map(type::text()).with_at_least(1),
                   "What each symbol becomes. + turns left, - turns right and | turns around. "
                   "[ and ] save and restore the turtle's position and heading. Spaces are "
                   "ignored, and the longest name that matches is used.") {}
};

struct FractalKeys : KeySet {
  Key copies = optional("copies", type::number().at_least(1),
                        "N: the number of smaller copies that the figure is made of.");
  Key scale = optional("scale", type::number(), "The size of each copy, above 0 and below 1.");
  Key ratios =
      optional("ratios", type::list(type::number()).with_at_least(1).with_at_most(10'000),
               "Instead of `copies` and `scale`: the scale of each copy, if the scales differ.");
  Key lsystem =
      optional("lsystem", type::object(declared<PlaneKeys>()),
               "Or an L-system. The number of copies and the scale are found from its rules.");
  Type point = type::tuple({type::number(), type::number()}).shown_as("[x, y]");
  Key generator =
      optional("generator", type::list(point).with_at_least(3).with_at_most(2'000),
               "Or the points of a curve's first generation. The rules are found from them.");
  Key sides = optional("sides", type::either({type::text(), type::list(type::text())}),
                       "An L or R for each segment of the generator, if the curve has two types of "
                       "segment, FL and FR. FR is FL walked backwards.");
  Key generations = defaulted("generations", type::integer().between(0, 100), "2",
                              "The last generation to write out.");
};

Ratio read_ratio(Node node) {
  const Number value = node.number();
  if (value > 1) {
    node.fail("a scale must be below 1, because a copy is smaller than the whole; did you mean {}?",
              spell(1 / value, {.ascii = true}));
  }
  if (value <= 0 || value == 1) node.fail("a scale must be above 0 and below 1");
  return {value};
}

std::vector<Side> read_sides(Node node, std::size_t segments) {
  std::vector<Side> sides;
  for (const Node text : node.is_list() ? mapped(node, std::identity()) : std::vector{node}) {
    for (const char c : text.text()) {
      if (is_space(c) || c == ',') continue;
      if (to_lower(c) != 'l' && to_lower(c) != 'r') text.fail_as_not("only the letters L and R");
      sides.push_back(to_lower(c) == 'l' ? Side::left : Side::right);
    }
  }
  if (sides.size() == segments) return sides;
  node.fail("this has {} for the generator's {}; give an L or R for each",
            counted(sides.size(), "letter"), counted(segments, "segment"));
}

Motif read_motif(Node points, const std::optional<Node>& sides) {
  Motif motif{mapped(points, [](Node at) { return RealPoint{at[0].number(), at[1].number()}; })};
  const Number chord = squared_length(motif.chord());
  points.require(
      chord != 0,
      "the generator ends where it starts; give only the curve that replaces one segment");
  for (std::size_t i = 1; i < motif.points.size(); ++i) {
    const Number segment = squared_length(motif.points[i] - motif.points[i - 1]);
    if (segment == 0) points[i].fail("this point repeats the one before it; remove it");
    points[i].require(segment < chord,
                      "the segment that ends here is no shorter than the chord from the first "
                      "point to the last, so its copies would not shrink; check the points");
  }
  if (sides) motif.sides = read_sides(*sides, motif.points.size() - 1);
  return motif;
}

/// The one key that says what the fractal is. Fails at any other key that would be ignored.
const Key& chosen_key(Node problem, const FractalKeys& keys) {
  const Key* chosen = nullptr;
  for (const Key* key : {&keys.lsystem, &keys.generator, &keys.ratios, &keys.copies, &keys.scale}) {
    // `scale`, the only key after `copies`, goes with it.
    if (!problem.find(*key) || chosen == &keys.copies) continue;
    if (chosen != nullptr) {
      problem.fail_at(*key, R"("{}" already says what the fractal is; remove one of them)",
                      chosen->name);
    }
    chosen = key;
  }
  if (chosen == nullptr) {
    problem.fail(R"(give "copies" and "scale", or "ratios", or "lsystem", or "generator")");
  }
  if (problem.find(keys.sides) && chosen != &keys.generator) {
    problem.fail_at(keys.sides, R"(only a "generator" has sides; remove this key)");
  }
  if (problem.find(keys.generations) && chosen != &keys.lsystem && chosen != &keys.generator) {
    problem.fail_at(keys.generations,
                    R"(only an "lsystem" or a "generator" has generations; remove this key)");
  }
  return *chosen;
}

void read_fractal(Node problem, const FractalKeys& keys, Instance& instance) {
  const Key& chosen = chosen_key(problem, keys);
  const Node node = problem[chosen];
  instance.place = node.place();
  instance.has_one_scale = &chosen != &keys.ratios;
  if (&chosen == &keys.lsystem) {
    instance.subject = read_system(node, declared<PlaneKeys>(), Commands::plane);
  } else if (&chosen == &keys.generator) {
    const auto& motif = instance.subject.emplace<Motif>(read_motif(node, problem.find(keys.sides)));
    instance.has_one_scale = !first_unequal(segment_ratios(motif));
    const auto derive = [&] { return derive_rules(motif); };
    if (instance.has_one_scale) instance.derivation = node.blame(derive);
  } else if (&chosen == &keys.ratios) {
    instance.subject = mapped(node, read_ratio);
  } else {
    instance.subject = EqualCopies{problem[keys.copies].number(), read_ratio(problem[keys.scale])};
  }
  instance.generations = read_as<std::size_t>(problem[keys.generations]);
  if (const auto last = problem.find(keys.generations)) instance.generations_place = last->place();
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(read_fractal);

  const auto has_system = [](const Instance& one) {
    return one.derivation || one.as<LSystem>() != nullptr;
  };
  k.answers_if("With `generator`", &Instance::derivation);
  k.answer(&Answers::rules, 4, "Give the rules of an L-system that draws the curve.",
           "P -> PP+++P-P", {"rule", "productions", "production", "production rules", "L-system"})
      .how(
          "Start at the generator's first point. `+` turns left by your angle, `-` turns "
          "right, and `|` turns around.")
      .written_as(shape::map(shape::text()));
  k.answer(&Answers::angle, 1, "Give the angle by which `+` and `-` turn in the rules, in degrees.",
           "25", {"δ", "delta", "θ", "theta", "turn angle", "turning angle"})
      .called("Angle in degrees");
  k.answer(&Answers::strings, 0,
           "Write the L-system's string for each generation, starting at 0. Do not cancel turns.",
           "0: P\n1: P+Q\n2: P+Q+QQ-P", {"generations", "string", "expansions", "derivation"})
      .how("Use one line for each generation.")
      .written_as(shape::list(shape::text()).from_zero())
      .only_if("With `lsystem` or `generator`", has_system);
  k.answers_if("With copies of one size", &Instance::has_one_scale);
  k.answer(&Answers::copies, 1,
           "Give $N$, the number of smaller copies that the fractal is made of.", "23",
           {"N", "number of copies", "segments", "number of segments", "pieces"})
      .written_as(shape::count());
  k.answer(&Answers::scale, 1, "Give $σ$, the size of each copy as a fraction of the whole.",
           "1/19", {"σ", "sigma", "\\sigma", "scale factor", "scaling factor", "scaling", "ratio"})
      .how("It is less than 1.");
  k.answers_always();
  k.answer(&Answers::dimension, 2, "Find the similarity dimension $D$ of the fractal.",
           "log(23)/log(19) = 1.06", {"D", "dim", "fractal dimension", "similarity dimension"});

  return k.build(generator());
}

}  // namespace showwork::fractal_dim
