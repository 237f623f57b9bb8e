#include "kinds/procedural/perlin/kind.hpp"

#include "core/number/parse.hpp"
#include "kinds/shared/readers/shapes.hpp"

namespace showwork::perlin {
namespace {

struct LatticeKeys : KeySet {
  Key gradients =
      required("gradients", type::map(type::coordinates(2)),
               R"(The gradient at each lattice point, used as given: {"0,1": [1, -1]}, )"
               R"(or on a line {"0": 2}.)");
  Key point = required("point", type::coordinates(2),
                       "q, the point at which to find the noise: [x, y], or one number on a line.");
  Key period = optional(
      "period",
      type::either({type::integer().at_least(1),
                    type::list(type::integer().at_least(1)).with_at_least(1).with_at_most(2)}),
      "The lattice repeats after this number of cells: one number, or one for each axis.");
};

Site read_site(Node key, std::size_t dimensions) {
  std::string_view text = trim(key.text());
  if ((text.starts_with('(') && text.ends_with(')')) ||
      (text.starts_with('[') && text.ends_with(']'))) {
    text = text.substr(1, text.size() - 2);
  }
  const auto parts = has(text, ',') ? split(text, ',') : split_words(text);
  Site site;
  try {
    for (const auto part : parts) site.push_back(parse_decimal(replace_all(trim(part), "−", "-")));
  } catch (const Error&) {
    site.clear();
  }
  if (site.size() == dimensions && all_of(site, &Rational::is_integer)) return site;
  key.fail(
      "{} is not a lattice point; `point` has {}, so write {}", in_quotes(key.text()),
      counted(dimensions, "coordinate"),
      dimensions == 1 ? R"(one whole number, like "-1")" : R"(two whole numbers, like "-1,2")");
}

void read_gradients(Node gradients, std::size_t dimensions, Lattice& lattice) {
  std::map<Site, std::string_view> written;
  for (const Node node : gradients) {
    const Site site = read_site(node.key(), dimensions);
    if (const auto [first, fresh] = written.try_emplace(site, node.key().text()); !fresh) {
      node.key().fail("this is the same lattice point as {}; keep one of the two",
                      in_quotes(first->second));
    }
    const Vector gradient = read_coordinates(node, dimensions);
    const Site reduced = lattice.reduced(site);
    if (lattice.gradients.try_emplace(reduced, gradient).first->second == gradient) continue;
    for (const auto& [other, key] : written) {
      if (other == site || lattice.reduced(other) != reduced) continue;
      node.fail(
          "because of `period`, this lattice point repeats {}, whose gradient is "
          "different; keep one of the two, or use a longer period",
          in_quotes(key));
    }
  }
}

/// The first cell needs a gradient at every corner. Later octaves need only those that matter.
void check_octaves(Node problem, const Instance& instance) {
  const auto& key = declared<LatticeKeys>();
  const Lattice& lattice = instance.lattice;
  const Octaves octaves = octaves_of(instance);
  for (std::size_t i = 0; i < octaves.samples.size(); ++i) {
    for (const Corner& corner : octaves.samples[i].corners) {
      if (corner.gradient || (i > 0 && !corner.matters())) continue;
      problem[key.gradients].fail(
          "{} needs the gradient at {}; add it{}",
          i == 0 ? "the point's cell" : fmt::format("the octave at 2^{} times the point", i),
          in_quotes(key_of(lattice.reduced(corner.site))),
          lattice.period.empty() ? ", or make the lattice repeat with `period`" : "");
    }
  }
  if (all_of(instance.point, &Number::is_exact)) return;
  // Each octave doubles the error of an approximate point.
  const Number value = octaves.value();
  const Ball bounds = value.ball();
  if (value.is_exact() || bounds.radius <= 1e-10 * std::max(1.0, std::abs(bounds.middle))) return;
  problem[key.point].fail(
      "this point is approximate, and too few of its digits are left in the last octave; write it "
      "in decimals, or use fewer octaves");
}

void read_lattice(Node problem, const LatticeKeys& key, Instance& instance) {
  instance.point = read_parameters(problem[key.point]);
  const std::size_t dimensions = instance.dimensions();
  if (const auto period = problem.find(key.period); period && period->is_list()) {
    period->require(period->size() == dimensions,
                    "this has {}, but `point` has {}; give one period for each axis",
                    counted(period->size(), "number"), counted(dimensions, "coordinate"));
    instance.lattice.period = read_as<Site>(*period);
  } else if (period) {
    instance.lattice.period = Site(dimensions, period->integer());
  }
  read_gradients(problem[key.gradients], dimensions, instance.lattice);
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.keys(read_lattice);
  k.option("octaves", &Instance::octaves, {1, 64},
           "The number of octaves to add up. Each has twice the frequency of the one before.");
  const auto read_persistence = [](Node p) { return read_parameters(p)[0]; };
  k.key("persistence", &Instance::persistence, type::number(), read_persistence,
        "p: the factor by which the amplitude changes from one octave to the next.")
      .or_default(R"("1/2")");
  k.then(check_octaves);

  const Shape numbers = shape::list(shape::number());
  k.answer(&Answers::dots, 4,
           "For each corner of the point's cell, find the dot product of its gradient with "
           "the offset from that corner to the point $q$.",
           {}, {"dot products", "deltas", "delta", "δ"})
      .written_as(numbers)
      .called("Dot products");
  k.answer(&Answers::weights, 2, "Find the faded weight of each corner of the point's cell.", {},
           {"w", "faded weights"})
      .written_as(numbers);
  k.answer(&Answers::noise, 2, "Find $noise(q)$, the noise of the first octave at the point.",
           "-0.3125", {"noise(q)", "noise(x,y)", "noise(x, y)", "noise(x)"});
  k.answer(&Answers::value, 3,
           "Find the sum of $pⁱ·noise(2ⁱ·q)$ over the octaves, where $i$ counts from 0.", "0.4375",
           {"perlin", "perlin(q)", "sum", "total"});

  return k.build(generator());
}

}  // namespace showwork::perlin
