#include "kinds/decisions/behavior_tree/kind.hpp"

namespace showwork::behavior_tree {
namespace {

/// Runs a task, and adds to `run` what it and the tasks below it return.
Status run_task(const Instance& instance, Flaw flaw, TaskId id, Tick& run) {
  const Task& task = instance.tasks[id];
  const bool needs_all = (task.sort == Task::Sort::sequence) != (flaw == Flaw::swaps_sorts);
  // A task goes on while its children return this. So a `not` gets whatever its one child returns.
  const Status goes_on = needs_all ? Status::success : Status::failure;
  Return result{id, goes_on};
  for (const TaskId child : task.children) {
    const Status status = run_task(instance, flaw, child, run);
    ++result.children_run;
    const bool is_passed = status == Status::running && flaw == Flaw::passes_running &&
                           task.sort != Task::Sort::inverter;
    if (result.status == goes_on && !is_passed) result.status = status;
    if (run.stuck || (result.status != goes_on && flaw != Flaw::never_stops)) break;
  }
  if (task.is_leaf()) {
    const Status* outcome = lookup(instance.outcomes, task.name);
    if (outcome == nullptr) run.stuck = id;
    if (outcome != nullptr) result.status = *outcome;
  } else if (task.sort == Task::Sort::inverter && flaw != Flaw::ignores_not) {
    result.status = opposite(result.status);
  }
  if (!run.stuck) run.returns.push_back(result);
  return result.status;
}

}  // namespace

Status opposite(Status status) {
  if (status == Status::running) return status;
  return status == Status::success ? Status::failure : Status::success;
}

Tick tick(const Instance& instance, Flaw flaw) {
  Tick run;
  run_task(instance, flaw, root, run);
  return run;
}

Names leaves_run(const Instance& instance, const Tick& run) {
  const auto is_leaf = [&](const Return& step) { return instance.tasks[step.task].is_leaf(); };
  return filtered(run.returns, is_leaf,
                  [&](const Return& step) { return instance.tasks[step.task].name; });
}

Answers solve(const Instance& instance) {
  const Tick run = tick(instance);
  Answers answers{leaves_run(instance, run), run.returns.back().status};
  auto unused = instance.outcomes;
  for (const Task& task : instance.tasks) unused.erase(task.name);
  if (unused.empty()) return answers;
  const Text names = listed(each(unused, [](const auto& outcome) { return name(outcome.first); }));
  warn(answers, "unused-outcome", "`outcomes` names {}, which the tree does not have.", names);
  return answers;
}

}  // namespace showwork::behavior_tree
