#include "kinds/search/astar_trace/read_tree.hpp"

#include <algorithm>
#include <set>

#include "marking/answers/read_value.hpp"
#include "marking/answers/scan.hpp"

namespace showwork::astar_trace {

std::optional<Value> read_tree_edges(const Instance& instance, std::string_view text,
                                     const Lexicon& lexicon) {
  const bool has_arrows = find_loose(text, "<>") != nowhere || text.find("←") != nowhere;
  if (!has_arrows) return std::nullopt;
  const Shape pairs = shape::list(shape::tuple({shape::name(), shape::name()}));
  const auto edges = attempt([&] { return read_value(text, pairs, lexicon); });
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
  if (children.size() < parents.size()) throw Misreading(text, "two arrows lead to one node");
  return parents;
}

}  // namespace showwork::astar_trace
