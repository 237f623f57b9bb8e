#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/number/parse.hpp"
#include "kinds/procedural/perlin/kind.hpp"
#include "kinds/shared/readers/coordinates.hpp"

namespace showwork::perlin {
namespace {

struct Keys : KeySet {
  Key gradients =
      required("gradients", type::map(type::coordinates(2)),
               R"(The gradient at each lattice point, used as given: {"0,1": [1, -1]}, )"
               R"(or in one dimension {"0": 2}.)");
  Key point = required("point", type::coordinates(2),
                       "Where the noise is wanted: [x, y], or in one dimension a number.");
  Key octaves = defaulted("octaves", type::integer().at_least(1).at_most(limits::octaves), "1",
                          "How many are summed, each at twice the frequency of the last.");
  Key persistence = defaulted("persistence", type::number(), R"("1/2")",
                              "What the amplitude is multiplied by from one octave to the next.");
  Key period = optional(
      "period",
      type::either({type::integer().at_least(1),
                    type::list(type::integer().at_least(1)).with_at_least(1).with_at_most(2)}),
      "The lattice repeats after so many cells: one number, or one for each axis.");
};

Site read_period(Node node, std::size_t dimensions) {
  if (node.is_list() && node.size() != dimensions) {
    node.fail(fmt::format("this has {}, but `point` has {}; give one period for each axis",
                          counted(node.size(), "number"), counted(dimensions, "coordinate")));
  }
  Site period(dimensions);
  for (std::size_t axis = 0; axis < dimensions; ++axis) {
    period[axis] = (node.is_list() ? node[axis] : node).integer();
  }
  return period;
}

Site read_site(Node key, std::size_t dimensions) {
  std::string_view text = trim(key.text());
  if ((text.starts_with('(') && text.ends_with(')')) ||
      (text.starts_with('[') && text.ends_with(']'))) {
    text = text.substr(1, text.size() - 2);
  }
  const auto parts =
      text.find(',') == std::string_view::npos ? split_words(text) : split(text, ',');
  const auto refuse = [&] {
    key.fail(fmt::format(
        "{} is not a lattice point; as `point` has {}, write {}", in_quotes(key.text()),
        counted(dimensions, "coordinate"),
        dimensions == 1 ? R"(one whole number, like "-1")" : R"(two whole numbers, like "-1,2")"));
  };
  if (parts.size() != dimensions) refuse();
  Site site;
  for (const std::string_view part : parts) {
    try {
      site.push_back(parse_decimal(replace_all(trim(part), "−", "-")));
    } catch (const Error&) {
      refuse();
    }
    if (!site.back().is_integer()) refuse();
  }
  return site;
}

void read_gradients(Node gradients, std::size_t dimensions, Lattice& lattice) {
  std::map<Site, std::string_view> written;
  for (const Node node : gradients) {
    const Site site = read_site(node.key(), dimensions);
    if (const auto [first, fresh] = written.try_emplace(site, node.key().text()); !fresh) {
      node.key().fail(fmt::format("this is the same lattice point as {}; keep one of the two",
                                  in_quotes(first->second)));
    }
    const Vector gradient = read_coordinates(node, dimensions);
    if (lattice.gradients.try_emplace(lattice.reduced(site), gradient).first->second == gradient) {
      continue;
    }
    for (const auto& [other, key] : written) {
      if (other == site || lattice.reduced(other) != lattice.reduced(site)) continue;
      node.fail(
          fmt::format("by `period`, this lattice point repeats {}, whose gradient differs; "
                      "keep one of the two, or lengthen the period",
                      in_quotes(key)));
    }
  }
}

/// `dots` needs every corner of the first cell; later octaves need only those that matter.
void require_gradients(const Lattice& lattice, const Octaves& octaves, Node gradients) {
  for (std::size_t i = 0; i < octaves.samples.size(); ++i) {
    for (const Corner& corner : octaves.samples[i].corners) {
      if (corner.gradient || (i > 0 && !corner.matters())) continue;
      gradients.fail(fmt::format(
          "{} needs the gradient at {}; add it{}",
          i == 0 ? "the point's cell" : fmt::format("the octave at 2^{} times the point", i),
          in_quotes(key_of(lattice.reduced(corner.site))),
          lattice.period.empty() ? ", or make the lattice repeat with `period`" : ""));
    }
  }
}

/// Each octave doubles the error of a point that is only approximate.
void require_accuracy(const Number& value, Node point) {
  const Ball bounds = value.ball();
  if (value.is_exact() || bounds.radius <= 1e-10 * std::max(1.0, std::abs(bounds.middle))) return;
  point.fail(
      "this is approximate, and too few of its digits are left by the last octave; write it in "
      "decimals, or take fewer octaves");
}

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

std::string key_of(const Site& site) {
  return site[0].to_string() + (site.size() > 1 ? "," + site[1].to_string() : "");
}

Instance read(Node problem) {
  const auto& key = declared<Keys>();
  Instance instance{.point = read_parameters(problem[key.point]),
                    .octaves = static_cast<std::size_t>(problem[key.octaves].integer()),
                    .persistence = read_parameters(problem[key.persistence])[0]};
  if (const auto period = problem.find(key.period)) {
    instance.lattice.period = read_period(*period, instance.dimensions());
  }
  read_gradients(problem[key.gradients], instance.dimensions(), instance.lattice);
  const Octaves octaves = problem.blame([&] { return octaves_of(instance); });
  require_gradients(instance.lattice, octaves, problem[key.gradients]);
  if (!std::ranges::all_of(instance.point, &Number::is_exact)) {
    require_accuracy(problem.blame([&] { return octaves.value(); }), problem[key.point]);
  }
  return instance;
}

}  // namespace showwork::perlin
