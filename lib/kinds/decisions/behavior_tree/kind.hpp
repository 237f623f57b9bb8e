#pragma once

#include "core/base/index.hpp"
#include "kinds/framework/toolkit.hpp"

namespace showwork::behavior_tree {

inline constexpr std::size_t most_tasks = 100'000;

enum class Status { success, failure, running };

inline const char* word_for(Status status) {
  return std::array{"success", "failure", "running"}.at(static_cast<std::size_t>(status));
}

/// Running stays running.
Status opposite(Status status);

using TaskId = Index<struct TaskTag>;

struct Task {
  enum class Sort { leaf, sequence, selector, inverter };

  Sort sort = Sort::leaf;
  /// Only a leaf has one.
  std::string name;
  /// Inner nodes are counted from 1, in the order that they are written.
  std::size_t number = 0;
  TaskId parent;
  std::vector<TaskId> children;

  bool is_leaf() const { return sort == Sort::leaf; }
  /// An empty sequence or selector.
  bool is_childless() const { return !is_leaf() && children.empty(); }
};

/// Its key in a problem file: "sequence", "selector" or "not". A leaf has none.
inline const char* keyword_for(Task::Sort sort) {
  return std::array{"", "sequence", "selector", "not"}.at(static_cast<std::size_t>(sort));
}

/// In the order that they are written.
using Tasks = IndexedVector<TaskId, Task>;
inline constexpr TaskId root(0);

struct Instance {
  Tasks tasks;
  std::map<std::string, Status> outcomes;
};

struct Answers {
  Answer<Names, "visited"> visited;
  Answer<Status, "result"> result;
  std::vector<Warning> warnings;
};

/// A task gives its result to its parent.
struct Return {
  TaskId task;
  Status status;
  std::size_t children_run = 0;
};

struct Tick {
  /// In order, so that the root's is last.
  std::vector<Return> returns;
  /// A leaf that was reached and has no outcome. The tick ends there, unfinished.
  std::optional<TaskId> stuck;
};

/// A way to get a tick wrong.
enum class Flaw { none, never_stops, swaps_sorts, ignores_not, passes_running };

Tick tick(const Instance& instance, Flaw flaw = Flaw::none);

/// The names of the leaves that were run, in order.
Names leaves_run(const Instance& instance, const Tick& run);
/// The names of all the leaves, from left to right.
inline Names all_leaves(const Tasks& tasks) { return filtered(tasks, &Task::is_leaf, &Task::name); }

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::behavior_tree

template <>
struct showwork::AnswerType<showwork::behavior_tree::Status> {
  static Shape shape() { return shape::name(); }
  static Value to_value(behavior_tree::Status status) { return word_for(status); }
};
