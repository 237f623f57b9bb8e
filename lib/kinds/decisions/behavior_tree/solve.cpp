
#include "kinds/decisions/behavior_tree/kind.hpp"

namespace showwork::behavior_tree {
namespace {

Status run_task(const Instance& instance, Flaw flaw, TaskId id, Tick& run);

/// Runs the children of a sequence or a selector, which goes on while they return `goes_on`.
Return run_children(const Instance& instance, Flaw flaw, TaskId id, Status goes_on, Tick& run) {
  Return result{id, goes_on};
  for (const TaskId child : instance.tasks[id].children) {
    const Status status = run_task(instance, flaw, child, run);
    ++result.children_run;
    if (run.stuck) break;
    if (status == goes_on || (status == Status::running && flaw == Flaw::passes_running)) continue;
    if (result.status == goes_on) result.status = status;
    if (flaw != Flaw::never_stops) break;
  }
  return result;
}

/// Runs a task, and adds to `run` what it and the tasks below it return.
Status run_task(const Instance& instance, Flaw flaw, TaskId id, Tick& run) {
  const Task& task = instance.tasks[id];
  const bool needs_all = (task.sort == Task::Sort::sequence) != (flaw == Flaw::swaps_sorts);
  const Status goes_on = needs_all ? Status::success : Status::failure;
  Return result{id, goes_on};
  if (task.is_leaf()) {
    const auto outcome = instance.outcomes.find(task.name);
    if (outcome == instance.outcomes.end()) run.stuck = id;
    if (!run.stuck) result.status = outcome->second;
  } else if (task.sort == Task::Sort::inverter) {
    const Status inner = run_task(instance, flaw, task.children.front(), run);
    result = {id, flaw == Flaw::ignores_not ? inner : opposite(inner), 1};
  } else {
    result = run_children(instance, flaw, id, goes_on, run);
  }
  if (!run.stuck) run.returns.push_back(result);
  return result.status;
}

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

Tick tick(const Instance& instance, Flaw flaw) {
  Tick run;
  run_task(instance, flaw, root, run);
  return run;
}

Names leaves_run(const Instance& instance, const Tick& run) {
  Names names;
  for (const Return& step : run.returns) {
    if (instance.tasks[step.task].is_leaf()) names.push_back(instance.tasks[step.task].name);
  }
  return names;
}

Names all_leaves(const Instance& instance) {
  Names names;
  for (const Task& task : instance.tasks) {
    if (task.is_leaf()) names.push_back(task.name);
  }
  return names;
}

Answers solve(const Instance& instance) {
  const Tick run = tick(instance);
  Answers answers{leaves_run(instance, run), run.returns.back().status};
  std::set<std::string_view> leaves;
  for (const Task& task : instance.tasks) leaves.insert(task.name);
  Names unused;
  for (const auto& [leaf, status] : instance.outcomes) {
    if (!leaves.contains(leaf)) unused.push_back(leaf);
  }
  if (!unused.empty()) {
    answers.warnings.push_back(
        {"unused-outcome",
         compose("`outcomes` names {}, which the tree does not have.", some_of(unused, name))});
  }
  return answers;
}

}  // namespace showwork::behavior_tree
