#include "kinds/decisions/behavior_tree/tick.hpp"

namespace showwork::behavior_tree {
namespace {

class Ticker {
 public:
  Ticker(const Instance& instance, Slip slip) : instance_(instance), slip_(slip) {}

  Tick run() && {
    visit(root);
    return std::move(tick_);
  }

 private:
  Status visit(TaskId id) {
    const Task& task = instance_.tasks[id];
    Return result{id, Status::running};
    if (task.is_leaf()) {
      const auto outcome = instance_.outcomes.find(task.name);
      if (outcome == instance_.outcomes.end()) tick_.stuck = id;
      if (!tick_.stuck) result.status = outcome->second;
    } else if (task.sort == Task::Sort::inverter) {
      const Status inner = visit(task.children.front());
      result = {id, slip_ == Slip::ignores_not ? inner : opposite(inner), 1};
    } else {
      result = visit_children(id);
    }
    if (!tick_.stuck) tick_.returns.push_back(result);
    return result.status;
  }

  Return visit_children(TaskId id) {
    const Task& task = instance_.tasks[id];
    const bool needs_all = (task.sort == Task::Sort::sequence) != (slip_ == Slip::swaps_sorts);
    const Status goes_on = needs_all ? Status::success : Status::failure;
    Return result{id, goes_on};
    for (const TaskId child : task.children) {
      const Status status = visit(child);
      ++result.children_run;
      if (tick_.stuck) break;
      if (status == goes_on || (status == Status::running && slip_ == Slip::passes_running)) {
        continue;
      }
      if (result.status == goes_on) result.status = status;
      if (slip_ != Slip::never_stops) break;
    }
    return result;
  }

  const Instance& instance_;
  Slip slip_;
  Tick tick_;
};

}  // namespace

const char* word_for(Status status) {
  if (status == Status::running) return "running";
  return status == Status::success ? "success" : "failure";
}

const char* keyword_for(Task::Sort sort) {
  if (sort == Task::Sort::inverter) return "not";
  return sort == Task::Sort::sequence ? "sequence" : "selector";
}

Status opposite(Status status) {
  if (status == Status::running) return status;
  return status == Status::success ? Status::failure : Status::success;
}

Tick tick(const Instance& instance, Slip slip) { return Ticker(instance, slip).run(); }

std::vector<std::string> leaves_run(const Instance& instance, const Tick& run) {
  std::vector<std::string> names;
  for (const Return& step : run.returns) {
    if (instance.tasks[step.task].is_leaf()) names.push_back(instance.tasks[step.task].name);
  }
  return names;
}

std::vector<std::string> all_leaves(const Instance& instance) {
  std::vector<std::string> names;
  for (const Task& task : instance.tasks) {
    if (task.is_leaf()) names.push_back(task.name);
  }
  return names;
}

}  // namespace showwork::behavior_tree
