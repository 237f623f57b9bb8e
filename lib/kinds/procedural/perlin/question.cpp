#include <set>

#include "kinds/framework/legacy.hpp"
#include "kinds/procedural/perlin/kind.hpp"
#include "output/solution/places.hpp"

namespace showwork::perlin {
namespace {

/// As the lattice lies, with y upwards. Nothing if that is too large for a page.
std::optional<Table> gradient_grid(const Lattice& lattice, std::size_t dimensions) {
  constexpr std::size_t most_across = 8;
  std::set<Rational> columns;
  std::set<Rational, std::greater<>> rows;
  for (const auto& [site, gradient] : lattice.gradients) {
    columns.insert(site[0]);
    rows.insert(dimensions == 1 ? 0 : site[1]);
    if (columns.size() > most_across || rows.size() > most_across) return std::nullopt;
  }
  Table::Row header{""};
  for (const Rational& x : columns) header.emplace_back(compose("$x = {}$", x));
  Table table(std::move(header));
  for (const Rational& y : rows) {
    Table::Row row{dimensions == 1 ? Text("$g$") : compose("$y = {}$", y)};
    for (const Rational& x : columns) {
      const Vector* gradient = lattice.gradient_at(dimensions == 1 ? Site{x} : Site{x, y});
      row.emplace_back(gradient != nullptr ? spelled(*gradient) : Text());
    }
    table.add_row(std::move(row));
  }
  return table;
}

Table gradients_in_use(const Lattice& lattice, const Octaves& octaves) {
  std::map<Site, Vector> used;
  for (const Sample& sample : octaves.samples) {
    for (const Corner& corner : sample.corners) {
      if (corner.gradient) used.emplace(lattice.reduced(corner.site), *corner.gradient);
    }
  }
  Table table({"Lattice point", "Gradient"});
  for (const auto& [site, gradient] : used) {
    table.add_row({spelled(place_of(site)), spelled(gradient)});
  }
  table.set_caption("The other gradients are not needed.");
  return table;
}

void state_data(const Instance& instance, const Octaves& octaves, Steps& steps) {
  const Lattice& lattice = instance.lattice;
  steps.say("Perlin noise {} has these gradients at its lattice points. Use them as they are.",
            instance.dimensions() == 1 ? "on a line" : "in the plane");
  auto grid = gradient_grid(lattice, instance.dimensions());
  steps.add(grid ? *std::move(grid) : gradients_in_use(lattice, octaves));
  if (!lattice.period.empty()) {
    steps.say("The lattice repeats with period {} along $x${}.", lattice.period[0],
              lattice.period.size() > 1 ? compose(" and {} along $y$", lattice.period[1]) : Text());
  }
  steps.say("The fade function is $ψ(t) = 6t⁵ − 15t⁴ + 10t³$. The point is $q = {}$.{}",
            spelled(instance.point),
            is_on_cell_boundary(instance.point)
                ? compose(" Take its cell to be the one from {} to {}.",
                          spelled(place_of(octaves.first().cell())),
                          spelled(place_of(octaves.first().corners.back().site)))
                : Text());
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  const Octaves octaves = octaves_of(instance);
  const Text order = instance.dimensions() == 1
                         ? "left, then right"
                         : "in the order lower left, lower right, upper left, upper right";
  Question result{
      .task = task_of(
          asked,
          {{"dots", compose("For each corner of the point's cell ({}), find the dot product of its "
                            "gradient with the offset from that corner to $q$.",
                            order)},
           {"weights", compose("Find the faded weight of each corner ({}).", order)},
           {"noise", "Find $noise(q)$."},
           {"value", compose("With {} and persistence $p = {}$, find the sum of $pⁱ·noise(2ⁱ·q)$, "
                             "where $i$ counts from 0.",
                             amount(instance.octaves, "octave"), instance.persistence)}}),
      .figure = question_figure(instance, octaves.first()),
      .room = instance.octaves > 1 ? 24 : 14};
  state_data(instance, octaves, result.data);
  return result;
}

}  // namespace showwork::perlin
