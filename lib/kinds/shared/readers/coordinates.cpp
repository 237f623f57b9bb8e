#include "kinds/shared/readers/coordinates.hpp"

#include "core/number/spelling.hpp"

namespace showwork {

Type type::coordinates(std::size_t most) { return either({number(), vector(1, most)}); }

Vector read_coordinates(Node node) {
  return node.is_list() ? node.vector() : Vector{node.number()};
}

Vector read_coordinates(Node node, std::size_t size) {
  if (node.is_list()) return node.vector(size);
  if (size > 1) node.fail_as_not(fmt::format("a list of {} coordinates, like the others", size));
  return {node.number()};
}

Vector read_parameters(Node node) {
  Vector parameters = read_coordinates(node);
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (spell_exactly(parameters[i]).size() <= limits::parameter_characters) continue;
    (node.is_list() ? node[i] : node)
        .fail("the exact form of this number is longer than the limit of {} characters; round it",
              limits::parameter_characters);
  }
  return parameters;
}

}  // namespace showwork
