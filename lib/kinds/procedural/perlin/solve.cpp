#include "kinds/procedural/perlin/kind.hpp"

namespace showwork::perlin {

std::string key_of(const Site& site) {
  return site[0].to_string() + (site.size() > 1 ? "," + site[1].to_string() : "");
}

Site Lattice::reduced(Site site) const {
  for (std::size_t axis = 0; axis < period.size(); ++axis) {
    site[axis] -= period[axis] * floor(site[axis] / period[axis]);
  }
  return site;
}

bool Lattice::knows_cell(const Site& cell) const {
  return all_of(corners_of(cell), [&](const Site& site) { return gradient_at(site) != nullptr; });
}

std::vector<Site> corners_of(const Site& cell) {
  const Rational& x = cell[0];
  if (cell.size() == 1) return {Site{x}, Site{x + 1}};
  const Rational& y = cell[1];
  return {Site{x, y}, Site{x + 1, y}, Site{x, y + 1}, Site{x + 1, y + 1}};
}

Number weight_of(std::size_t corner, const Vector& local, Number (*ease)(const Number&)) {
  Number weight = 1;
  for (std::size_t axis = 0; axis < local.size(); ++axis) {
    weight *= ease(is_far(corner, axis) ? local[axis] : 1 - local[axis]);
  }
  return weight;
}

Site floor_of(const Vector& point) {
  return mapped(point, [](const Number& x) { return floor(x); });
}

bool is_on_cell_boundary(const Vector& point) {
  return any_of(point, [](const Number& x) { return x == floor(x); });
}

Site cell_of(const Lattice& lattice, const Vector& point) {
  Site usual = floor_of(point);
  for (std::size_t k = 0; k < corners_of(usual).size(); ++k) {
    Site cell = usual;
    for (std::size_t axis = 0; axis < cell.size(); ++axis) {
      if (is_far(k, axis) && point[axis] == usual[axis]) cell[axis] -= 1;
    }
    if (lattice.knows_cell(cell)) return cell;
  }
  return usual;
}

Octaves octaves_of(const Instance& instance) {
  const std::size_t count = instance.persistence == 0 ? 1 : instance.octaves;
  Octaves result{.amplitudes = Vector::basis(count, 0)};
  Vector point = instance.point;
  for (std::size_t i = 0; i < count; ++i, point = 2 * point) {
    const Site cell = cell_of(instance.lattice, point);
    const auto corner_at = [&](const Site& site, std::size_t k) -> Corner {
      const Vector offset = point - place_of(site);
      const Number weight = weight_of(k, point - place_of(cell), fade<Number>);
      const Vector* gradient = instance.lattice.gradient_at(site);
      if (gradient == nullptr) return {site, std::nullopt, offset, 0, weight};
      return {site, *gradient, offset, dot(offset, *gradient), weight};
    };
    const std::vector<Corner> corners = mapped(corners_of(cell), corner_at);
    result.samples.push_back({point, corners});
    if (i > 0) result.amplitudes[i] = instance.persistence * result.amplitudes[i - 1];
  }
  return result;
}

Answers answers_of(const Octaves& octaves) {
  const Sample& first = octaves.first();
  return {first.dots(), first.weights(), first.noise(), octaves.value()};
}

Answers solve(const Instance& instance) { return answers_of(octaves_of(instance)); }

}  // namespace showwork::perlin
