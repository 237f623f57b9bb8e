// The working and the question, which state the tree alike.

#include <algorithm>

#include "core/base/unicode.hpp"
#include "kinds/decisions/behavior_tree/kind.hpp"
#include "kinds/framework/legacy.hpp"
#include "output/solution/abridging.hpp"

namespace showwork::behavior_tree {
namespace {

std::string title_of(const Task& task) {
  return task.is_leaf() ? task.name : keyword_for(task.sort) + (" " + std::to_string(task.number));
}

Text task_text(const Task& task) {
  return task.is_leaf() ? name(task.name) : verbatim(title_of(task));
}

void state_tree(const Instance& instance, std::size_t most_lines, Steps& steps) {
  steps.say(
      "Below each node of this behavior tree stand its children, from first to last. The inner "
      "nodes are numbered. After a leaf comes what it returns if it is run.");
  std::string lines;
  IndexedVector<TaskId, std::size_t> depths(instance.tasks.size());
  for (const TaskId id : instance.tasks.indices()) {
    if (id != root) lines += '\n';
    if (id.value() == most_lines) {
      lines += "...";
      break;
    }
    const Task& task = instance.tasks[id];
    if (id != root) depths[id] = depths[task.parent] + 1;
    lines += std::string(2 * depths[id], ' ') + printable(title_of(task));
    if (task.is_childless()) lines += " (no children)";
    if (const auto outcome = instance.outcomes.find(task.name);
        outcome != instance.outcomes.end()) {
      lines.append(": ").append(word_for(outcome->second));
    }
  }
  steps.add(Listing{std::move(lines)});
}

bool has(const Instance& instance, Task::Sort sort) {
  return std::ranges::count(instance.tasks, sort, &Task::sort) > 0;
}

bool has_running_leaf(const Instance& instance) {
  return std::ranges::any_of(instance.outcomes,
                             [](const auto& outcome) { return outcome.second == Status::running; });
}

constexpr const char* rule_of_not =
    "A “not” node turns its child's success into failure, and failure into success.";
constexpr const char* rule_of_running =
    "A node whose child is still running stops at once, and returns running.";

/// Only those that this tree needs.
void state_rules(const Instance& instance, Steps& steps) {
  if (has(instance, Task::Sort::sequence)) {
    steps.item(
        "A sequence runs its children in order. It stops and fails at the first that fails, and "
        "succeeds if none does.");
  }
  if (has(instance, Task::Sort::selector)) {
    steps.item(
        "A selector runs its children in order. It stops and succeeds at the first that succeeds, "
        "and fails if none does.");
  }
  if (has(instance, Task::Sort::inverter)) steps.item(rule_of_not);
  if (has_running_leaf(instance)) steps.item(rule_of_running);
}

const char* verb_for(Status status) {
  if (status == Status::running) return "is still running";
  return status == Status::success ? "succeeded" : "failed";
}

Text reason_for(const Instance& instance, const Return& step) {
  const Task& task = instance.tasks[step.task];
  if (task.is_leaf()) return "It is a leaf, and is run.";
  const bool is_sequence = task.sort == Task::Sort::sequence;
  if (task.children.empty()) {
    return compose("It has no children, so none {}.", is_sequence ? "fails" : "succeeds");
  }
  const auto text = [&](TaskId child) { return task_text(instance.tasks[child]); };
  const Text last = text(task.children[step.children_run - 1]);
  if (task.sort == Task::Sort::inverter) {
    return compose("Its child, {}, {}.", last, verb_for(opposite(step.status)));
  }
  if (step.status == (is_sequence ? Status::success : Status::failure)) {
    return compose("Every child {}.", verb_for(step.status));
  }
  const std::vector<TaskId> skipped(
      task.children.begin() + static_cast<std::ptrdiff_t>(step.children_run), task.children.end());
  if (skipped.empty()) return compose("Its last child, {}, {}.", last, verb_for(step.status));
  return compose("Child {}, {}, {}, so it skips {}.", step.children_run, last,
                 verb_for(step.status), some_of(skipped, text));
}

}  // namespace

void narrate(const Instance& instance, const Tick& run, Steps& steps) {
  steps.heading("The tree");
  state_tree(instance, showwork::limits::working_rows, steps);
  state_rules(instance, steps);

  steps.heading("One tick");
  steps.say("The tick starts at the root and goes depth first. The nodes return in this order.");
  const auto row = [&](std::size_t i) -> Table::Row {
    const Return& step = run.returns[i];
    return {i + 1, task_text(instance.tasks[step.task]), word_for(step.status),
            reason_for(instance, step)};
  };
  steps.add(tabulate({"Step", "Node", "Returns", "Why"}, run.returns.size(), row, Framing::by_row));
  steps.illustrate([&] { return tree_figure(instance, &run); });

  const std::vector<std::string> leaves = leaves_run(instance, run);
  steps.say("The tick runs {}, and the root returns {}.",
            leaves.empty() ? Text("no leaf") : some_of(leaves, name),
            word_for(run.returns.back().status));
}

Question question(const Instance& instance, const Asked& asked) {
  Question result{.figure = tree_figure(instance, nullptr), .room = 8};
  state_tree(instance, limits::tasks, result.data);
  // How a sequence and a selector work is what is being tested, but courses differ on the rest.
  std::vector<Text> conventions{"The tree is ticked once, from the root."};
  if (std::ranges::any_of(instance.tasks, &Task::is_childless)) {
    conventions.emplace_back("With no children, a sequence succeeds and a selector fails.");
  }
  if (has(instance, Task::Sort::inverter)) conventions.emplace_back(rule_of_not);
  if (has_running_leaf(instance)) conventions.emplace_back(rule_of_running);
  result.data.add(Paragraph{joined(std::move(conventions), " ")});
  result.task = task_of(
      asked, {{"visited", "List the leaves that are run, in order, each as often as it is run."},
              {"result", "What does the root return: success, failure or running?"}});
  return result;
}

}  // namespace showwork::behavior_tree
