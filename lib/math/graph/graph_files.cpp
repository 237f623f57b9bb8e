#include "math/graph/graph_files.hpp"

#include "core/number/parse.hpp"

namespace showwork {

void GraphListing::add(Edge edge) {
  spend(100);  // This also pays for the memory.
  edges.push_back(std::move(edge));
}

GraphListing::Name read_node_name(const Source& file, std::size_t offset, std::string_view text) {
  if (trim(text).empty()) file.fail(offset, "the name of a node is missing here");
  if (text.size() <= limits::name_bytes) return {normalized(text), offset};
  file.fail(offset, "this name is longer than the limit of {} bytes", grouped(limits::name_bytes));
}

Number read_edge_weight(const Source& file, std::size_t offset, std::string_view text) {
  Number weight;
  try {
    weight = parse_number(text);
  } catch (const Error& error) {
    file.fail(offset, "the weight {} cannot be read: {}", in_quotes(text), error.what());
  }
  if (weight >= 0) return weight;
  file.fail(offset, "the weight {} is negative; it must be at least 0", in_quotes(text));
}

bool is_a_number(std::string_view text) {
  try {
    parse_number(text);
    return true;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace showwork
