#include "kinds/procedural/perlin/kind.hpp"

namespace showwork::perlin {
namespace {

Text spelled_site(const Site& site) { return spelled(place_of(site)); }

/// The gradients laid out like the lattice, with y upwards. Nothing if they need too much room.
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
  for (const auto& [site, gradient] : used) table.add_row({spelled_site(site), spelled(gradient)});
  table.set_caption("The other gradients are not needed.");
  return table;
}

Text cell_text(const Sample& sample) {
  return compose("the cell from {} to {}", spelled_site(sample.cell()),
                 spelled_site(sample.corners.back().site));
}

Text at_corner(const char* symbol, std::size_t corner, std::size_t dimensions) {
  return in_math((symbol + subscript_of(corner, dimensions)).c_str());
}

/// Like `equals`, but adds the decimal value of an awkward fraction.
Text equals_with_decimal(const Number& value) {
  const bool awkward = value.is_rational() && !(10'000 * value.rational()).is_integer();
  return awkward ? compose("$= {} ≈ {}$", value, rounded(value)) : equals(value);
}

void add_noise(const Sample& sample, Steps& steps) {
  steps.formula("noise{} = {} {}", sample.point, dot_product(sample.weights(), sample.dots()),
                equals_with_decimal(sample.noise()));
}

void explain_cell(const Lattice& lattice, const Sample& sample, Steps& steps) {
  const bool in_plane = sample.point.size() == 2;
  steps.heading("The cell");
  steps.say("The point $q = {}$ lies in {}. Its position within that cell is",
            spelled(sample.point), cell_text(sample));
  steps.formula("{} = {} − {} = {}", in_plane ? "(x, y)" : "x", spelled(sample.point),
                in_plane ? Text(place_of(sample.cell())) : factor(sample.cell()[0]),
                spelled(sample.local()));
  if (is_on_cell_boundary(sample.point)) {
    steps.say(
        "The point is on the cell's boundary. All the cells that meet there give the same noise. "
        "Rounding down {}.",
        sample.cell() == floor_of(sample.point)
            ? "chooses this cell"
            : "would choose a cell whose gradients are not all given");
  }
  if (lattice.period.empty()) return;
  steps.say("The lattice repeats, so a gradient is looked up modulo {}.",
            spelled_site(lattice.period));
}

void explain_dots(const Sample& sample, Steps& steps) {
  steps.section("Dot products", {&Answers::dots, &Answers::noise, &Answers::value});
  steps.say(
      "At each corner $c$, take the dot product $δ = v·g$ of the offset $v = q − c$ and the "
      "gradient $g$.");
  const auto row = [&](const Corner& corner, std::size_t k) -> Table::Row {
    return {spelled_site(corner.site), spelled(corner.offset), spelled(*corner.gradient),
            compose("${} = {} {}$", at_corner("δ", k, sample.point.size()),
                    dot_product(corner.offset, *corner.gradient), equals(corner.dot))};
  };
  steps.table({"Corner $c$", "Offset $v$", "Gradient $g$", "$δ = v·g$"}, sample.corners, row);
  steps.illustrate([&] { return cell_figure(sample); });
}

void explain_weights(const Sample& sample, Steps& steps) {
  const Vector& local = sample.local();
  const bool in_plane = local.size() == 2;
  steps.section("Weights", {&Answers::weights, &Answers::noise, &Answers::value});
  steps.say("The fade function is $ψ(t) = 6t⁵ − 15t⁴ + 10t³$, and $ψ(1 − t) = 1 − ψ(t)$.");
  for (std::size_t axis = 0; axis < local.size(); ++axis) {
    const Number& t = local[axis];
    const char* letter = axis == 0 ? "x" : "y";
    steps.formula("ψ({}) = 6({})⁵ − 15({})⁴ + 10({})³ {}", letter, t, t, t, equals(fade(t)));
    steps.formula("ψ(1 − {}) {}", letter, equals(1 - fade(t)));
  }
  steps.say(
      "The nearer a corner is, the greater its weight.{}",
      in_plane ? " The weights along the two axes are multiplied: $Ψ(s, t) = ψ(s)·ψ(t)$." : "");
  for (std::size_t k = 0; k < sample.corners.size(); ++k) {
    const auto faded = [&](std::size_t axis) {
      return factor(fade(is_far(k, axis) ? local[axis] : 1 - local[axis]));
    };
    const char* x = is_far(k, 0) ? "x" : "1 − x";
    const char* y = is_far(k, 1) ? "y" : "1 − y";
    const Text product =
        in_plane ? compose("Ψ({}, {}) = {}·{}", x, y, faded(0), faded(1)) : compose("ψ({})", x);
    steps.formula("{} = {} {}", at_corner("w", k, local.size()), product,
                  equals(sample.corners[k].weight));
  }
}

void explain_later_sample(const Sample& sample, std::size_t octave, Steps& steps) {
  const std::vector<Corner> corners = filtered(sample.corners, &Corner::matters);
  if (corners.empty()) {
    return steps.say("Octave {} is at the lattice point {}, where the noise is 0 for any gradient.",
                     octave, spelled(sample.point));
  }
  const Text on_a_line =
      " This point is on a lattice line, so the corners that are not on that line have weight 0.";
  steps.say("Octave {} is at {}.{}", octave, spelled(sample.point),
            when(corners.size() < sample.corners.size(), on_a_line));
  const auto row = [](const Corner& at) -> Table::Row {
    return {spelled_site(at.site), spelled(at.offset), spelled(*at.gradient), at.dot, at.weight};
  };
  steps.table({"Corner $c$", "Offset $v$", "Gradient $g$", "$δ$", "$w$"}, corners, row);
  add_noise({sample.point, corners}, steps);
}

void explain_octaves(const Instance& instance, const Octaves& octaves, Steps& steps) {
  constexpr std::size_t most_in_full = 5;
  const std::size_t count = octaves.samples.size();
  steps.section("Octaves", {&Answers::value});
  if (count == 1) {
    return steps.say("{}, so the value is the noise itself.",
                     instance.octaves == 1 ? "There is one octave"
                                           : "The persistence is 0, and later octaves add nothing");
  }
  steps.say(
      "Each octave doubles the frequency, and multiplies the amplitude by the persistence "
      "$p = {}$. The value is the sum of $pⁱ·noise(2ⁱ·q)$ for $i$ from 0 to {}.",
      instance.persistence, count - 1);
  for (std::size_t i = 1; i < std::min(count, most_in_full); ++i) {
    explain_later_sample(octaves.samples[i], i, steps);
  }
  if (count > most_in_full) steps.say("The other octaves are found in the same way.");
  steps.table({"$i$", "$2ⁱ·q$", "Noise", "$pⁱ$", "Product"}, count, [&](std::size_t i) {
    const Number noise = octaves.samples[i].noise();
    const Number& amplitude = octaves.amplitudes[i];
    return Table::Row{i, spelled(octaves.samples[i].point), noise, amplitude, amplitude * noise};
  });
  steps.say("The products add up to");
  steps.formula("value {}", equals_with_decimal(octaves.value()));
}

}  // namespace

Question question(const Instance& instance, const Asked& /*asked*/) {
  const Octaves octaves = octaves_of(instance);
  Question result{.figure = question_figure(instance, octaves.first()),
                  .room = instance.octaves > 1 ? 24 : 14};
  const Lattice& lattice = instance.lattice;
  result.data.say(
      "Perlin noise {} has these gradients at its lattice points. Use them as given, without "
      "scaling.",
      instance.dimensions() == 1 ? "on a line" : "in the plane");
  const auto grid = gradient_grid(lattice, instance.dimensions());
  result.data.add(grid ? *grid : gradients_in_use(lattice, octaves));
  if (const Site& period = lattice.period; !period.empty()) {
    result.data.say("The lattice repeats with period {} along $x${}.", period[0],
                    when(period.size() > 1, compose(" and {} along $y$", period.back())));
  }
  const Text cell = compose(" Use {}.", cell_text(octaves.first()));
  result.data.say("The fade function is $ψ(t) = 6t⁵ − 15t⁴ + 10t³$. The point is $q = {}$.{}",
                  spelled(instance.point), when(is_on_cell_boundary(instance.point), cell));
  return result;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const Octaves octaves = octaves_of(instance);
  const Sample& sample = octaves.first();
  explain_cell(instance.lattice, sample, steps);
  explain_dots(sample, steps);
  explain_weights(sample, steps);
  const char* in_plane = "w₀₀·δ₀₀ + w₁₀·δ₁₀ + w₀₁·δ₀₁ + w₁₁·δ₁₁";
  steps.section("The noise", {&Answers::noise, &Answers::value});
  steps.formula("noise(q) = {}", instance.dimensions() == 1 ? "w₀·δ₀ + w₁·δ₁" : in_plane);
  add_noise(sample, steps);
  steps.illustrate([&] { return field_figure(instance, sample); });
  explain_octaves(instance, octaves, steps);
  return answers_of(octaves);
}

}  // namespace showwork::perlin
