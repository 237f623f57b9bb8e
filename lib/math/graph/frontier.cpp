#include "math/graph/frontier.hpp"

namespace showwork {
namespace {

bool before(const Frontier::Entry& a, const Frontier::Entry& b) {
  const auto order = a.priority <=> b.priority;
  return std::is_eq(order) ? a.rank < b.rank : std::is_lt(order);
}

}  // namespace

std::vector<NodeId> Frontier::tied(std::size_t most) const {
  // They form a subtree at the top of the heap, which is walked best first.
  std::vector<NodeId> nodes;
  std::vector<std::size_t> fringe;
  const auto later = [&](std::size_t a, std::size_t b) { return heap_[a].rank > heap_[b].rank; };
  if (!empty()) fringe.push_back(0);
  while (!fringe.empty() && nodes.size() < most) {
    std::ranges::pop_heap(fringe, later);
    const std::size_t position = fringe.back();
    fringe.pop_back();
    nodes.push_back(heap_[position].node);
    for (const std::size_t child : {2 * position + 1, 2 * position + 2}) {
      if (child >= heap_.size() || heap_[child].priority != first().priority) continue;
      fringe.push_back(child);
      std::ranges::push_heap(fringe, later);
    }
  }
  return nodes;
}

void Frontier::put(Entry entry) {
  const std::size_t hole = contains(entry.node) ? position_[entry.node] : heap_.size();
  if (hole == heap_.size()) heap_.emplace_back();
  settle(std::move(entry), hole);
}

void Frontier::remove(NodeId node) {
  if (!contains(node)) return;
  const std::size_t hole = std::exchange(position_[node], absent);
  Entry last = std::move(heap_.back());
  heap_.pop_back();
  if (hole < heap_.size()) settle(std::move(last), hole);
}

void Frontier::settle(Entry entry, std::size_t hole) {
  for (; hole > 0 && before(entry, heap_[(hole - 1) / 2]); hole = (hole - 1) / 2) {
    place(std::move(heap_[(hole - 1) / 2]), hole);
  }
  for (std::size_t child = 2 * hole + 1; child < heap_.size(); child = 2 * hole + 1) {
    if (child + 1 < heap_.size() && before(heap_[child + 1], heap_[child])) ++child;
    if (!before(heap_[child], entry)) break;
    place(std::move(heap_[child]), std::exchange(hole, child));
  }
  place(std::move(entry), hole);
}

void Frontier::place(Entry entry, std::size_t position) {
  position_[entry.node] = static_cast<std::uint32_t>(position);
  heap_[position] = std::move(entry);
}

}  // namespace showwork
