
#include "kinds/procedural/perlin/kind.hpp"

namespace showwork::perlin {
namespace {

template <class Item, class Measure>
Vector gathered(const std::vector<Item>& items, Measure measure) {
  std::vector<Number> numbers(items.size());
  std::ranges::transform(items, numbers.begin(), measure);
  return Vector(std::move(numbers));
}

Sample sample_at(const Lattice& lattice, const Vector& point) {
  const Site cell = cell_of(lattice, point);
  const Vector local = point - place_of(cell);
  Sample sample{point};
  for (std::size_t k = 0; k < corner_count(point.size()); ++k) {
    Corner& corner = sample.corners.emplace_back(Corner{corner_of(cell, k)});
    corner.offset = point - place_of(corner.site);
    corner.weight = weight_of(k, local, fade<Number>);
    if (const Vector* gradient = lattice.gradient_at(corner.site)) {
      corner.gradient = *gradient;
      corner.dot = dot(corner.offset, *gradient);
    }
  }
  return sample;
}

}  // namespace

Vector place_of(const Site& site) { return gathered(site, std::identity()); }

std::string key_of(const Site& site) {
  return site[0].to_string() + (site.size() > 1 ? "," + site[1].to_string() : "");
}

Site Lattice::reduced(Site site) const {
  for (std::size_t axis = 0; axis < period.size(); ++axis) {
    site[axis] -= period[axis] * floor(site[axis] / period[axis]);
  }
  return site;
}

const Vector* Lattice::gradient_at(const Site& site) const {
  const auto found = gradients.find(reduced(site));
  return found == gradients.end() ? nullptr : &found->second;
}

bool Lattice::knows_cell(const Site& cell) const {
  for (std::size_t k = 0; k < corner_count(cell.size()); ++k) {
    if (gradient_at(corner_of(cell, k)) == nullptr) return false;
  }
  return true;
}

Site corner_of(Site cell, std::size_t corner) {
  for (std::size_t axis = 0; axis < cell.size(); ++axis) cell[axis] += is_far(corner, axis) ? 1 : 0;
  return cell;
}

Number weight_of(std::size_t corner, const Vector& local, Number (*ease)(const Number&)) {
  Number weight = 1;
  for (std::size_t axis = 0; axis < local.size(); ++axis) {
    weight *= ease(is_far(corner, axis) ? local[axis] : 1 - local[axis]);
  }
  return weight;
}

Vector Sample::dots() const { return gathered(corners, &Corner::dot); }
Vector Sample::weights() const { return gathered(corners, &Corner::weight); }
Vector Octaves::noises() const { return gathered(samples, &Sample::noise); }

Site floor_of(const Vector& point) {
  Site site;
  for (const Number& coordinate : point) site.push_back(floor(coordinate));
  return site;
}

bool is_on_cell_boundary(const Vector& point) {
  return any_of(point, [](const Number& x) { return x == floor(x); });
}

Site cell_of(const Lattice& lattice, const Vector& point) {
  Site usual = floor_of(point);
  for (std::size_t k = 0; k < corner_count(point.size()); ++k) {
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
    result.samples.push_back(sample_at(instance.lattice, point));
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
