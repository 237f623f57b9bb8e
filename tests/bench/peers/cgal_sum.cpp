// Prints the area of the first C-obstacle of a problem with whole corners, by CGAL's Minkowski sum.

#include <fstream>
#include <iostream>

#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/minkowski_sum_2.h>
#include <nlohmann/json.hpp>

namespace {

using Kernel = CGAL::Exact_predicates_exact_constructions_kernel;

CGAL::Polygon_2<Kernel> polygon_in(const nlohmann::json& shape, int sign) {
  CGAL::Polygon_2<Kernel> polygon;
  for (const nlohmann::json& corner : shape["vertices"]) {
    polygon.push_back({sign * corner[0].get<int>(), sign * corner[1].get<int>()});
  }
  return polygon;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  const auto problem = nlohmann::json::parse(std::ifstream(argv[1]));
  const auto sum =
      minkowski_sum_2(polygon_in(problem["obstacles"][0], 1), polygon_in(problem["robot"], -1));
  Kernel::FT area = sum.outer_boundary().area();
  for (const auto& hole : sum.holes()) area += hole.area();  // They run clockwise.
  std::cout.precision(17);
  std::cout << CGAL::to_double(CGAL::exact(area)) << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
} catch (...) {  // CGAL throws plain text too.
  return 2;
}
