#include "fuzz/target.hpp"
#include "math/graph/graph_files.hpp"

namespace showwork::fuzz {
namespace {

void check_listing(const GraphListing& listing, const Source& file) {
  for (const auto& [from, to, weight] : listing.edges) {
    require(!from.text.empty() && !to.text.empty(), "an edge has two ends");
    require(from.offset < file.text.size() && to.offset < file.text.size(), "they are in the file");
    require(!weight || *weight >= 0, "no weight is negative");
  }
}

/// A few nested subgraphs can stand for more edges than there is time to make.
template <class Read>
void check_file(std::string_view bytes, Read read) {
  const Source file = as_file(bytes);
  try {
    const WorkMeter meter(limits::work_steps / 100);
    check_listing(read(file), file);
  } catch (const TooMuchWork& error) {
    throw Error(error.what());
  }
}

}  // namespace

void csv_graph(std::string_view bytes) {
  const auto directed = bytes.size() % 3 == 0 ? std::nullopt : std::optional(bytes.size() % 3 == 1);
  check_file(bytes, [&](const Source& file) { return read_csv_graph(file, directed); });
}

void dot_graph(std::string_view bytes) { check_file(bytes, read_dot_graph); }

}  // namespace showwork::fuzz
