#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/base/index.hpp"

namespace showwork::behavior_tree {

namespace limits {
inline constexpr std::size_t tasks = 100'000;
}  // namespace limits

enum class Status { success, failure, running };

const char* word_for(Status status);
/// Running has no opposite.
Status opposite(Status status);

using TaskId = Index<struct TaskTag>;

struct Task {
  enum class Sort { leaf, sequence, selector, inverter };

  Sort sort = Sort::leaf;
  /// Of a leaf.
  std::string name;
  /// Of any other: they are counted from 1, in the order that they are written.
  std::size_t number = 0;
  TaskId parent;
  std::vector<TaskId> children;

  bool is_leaf() const { return sort == Sort::leaf; }
  /// An empty sequence or selector.
  bool is_childless() const { return !is_leaf() && children.empty(); }
};

/// Its key in a problem file: "sequence", "selector" or "not". A leaf has none.
const char* keyword_for(Task::Sort sort);

inline constexpr TaskId root(0);

struct Instance {
  /// In the order that they are written.
  IndexedVector<TaskId, Task> tasks;
  std::map<std::string, Status> outcomes;
};

/// A task gives its result to its parent.
struct Return {
  TaskId task;
  Status status;
  std::size_t children_run = 0;
};

struct Tick {
  /// In order, so that the root's is the last.
  std::vector<Return> returns;
  /// A leaf that was reached and has no outcome. The tick ends there, unfinished.
  std::optional<TaskId> stuck;
};

/// A way to get a tick wrong.
enum class Slip { none, never_stops, swaps_sorts, ignores_not, passes_running };

Tick tick(const Instance& instance, Slip slip = Slip::none);

/// The names of the leaves that were run, in order.
std::vector<std::string> leaves_run(const Instance& instance, const Tick& run);
/// Those of all the leaves, from left to right.
std::vector<std::string> all_leaves(const Instance& instance);

}  // namespace showwork::behavior_tree
