#include "kinds/search/astar_trace/notation.hpp"

#include "kinds/search/astar_trace/written_stages.hpp"

namespace showwork::astar_trace {

void refuse(const Reader& in) {
  in.run().misfit = {};
  in.needs("a node", &in.lexicon().names);
  throw Misreading(in.here(), in.run().misfit.message());
}

bool take_closed(Reader& in, Stages& stages) {
  const Reader start = in;
  const Reading closed = read_value(in, shape::list(shape::name()));
  if (!closed) return false;
  const auto is_new = [&](const Value& node) { return !stages.has_taken(node.text()); };
  if (count_if(closed->list(), is_new) > 1) {
    throw Misreading(start.here(), "this list has several nodes that no stage processes");
  }
  const auto node = std::ranges::find_if(closed->list(), is_new);
  if (node != closed->list().end()) stages.begin(node->text(), std::nullopt, start.here());
  return true;
}

Reading read_trace(const Instance& instance, Reader& in) {
  Stages stages(instance);
  while (in.attempt(take_prose) || in.take("\n")) continue;
  if (in.attempt(take_stage_table, stages)) {
    if (!take_ending(in, Value())) refuse(in);
  } else {
    read_lines(in, Listed::stages, stages);
    in.skip(in.rest().size());
  }
  return stages.finish(in);
}

Reading read_tree_edges(const Instance& instance, Reader& in) {
  if (none_of(in.rest(), [](const Token& token) { return token.is_any("-> <-"); })) {
    return std::nullopt;
  }
  const Reading edges = read_value(in, shape::list(shape::tuple({shape::name(), shape::name()})));
  if (!edges) return std::nullopt;
  Record parents;
  std::set<std::string> children;
  for (const Value& edge : edges->list()) {
    parents.push_back({edge[1].text(), edge[0]});
    children.insert(edge[1].text());
  }
  const std::string& start = instance.map.names[instance.start];
  const bool leaves_start = std::ranges::count(parents, Value(start), &Member::value) > 0;
  if (!leaves_start || children.contains(start)) return std::nullopt;
  if (children.size() < parents.size()) {
    throw Misreading(in.here(), "two arrows lead to the same node");
  }
  return parents;
}

}  // namespace showwork::astar_trace
