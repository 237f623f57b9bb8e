#include "kinds/decisions/behavior_tree/kind.hpp"
#include "output/figure/chart.hpp"

namespace showwork::behavior_tree {
namespace {

std::string title_of(const Task& task) {
  return task.is_leaf() ? task.name : keyword_for(task.sort) + (" " + std::to_string(task.number));
}

Text task_text(const Task& task) { return (task.is_leaf() ? name : verbatim)(title_of(task)); }

void state_tree(const Instance& instance, std::size_t most_lines, Steps& steps) {
  steps.say(
      "In this behavior tree, the children of a node are listed below it, from first to last. The "
      "inner nodes are numbered. Each leaf is shown with what it returns if it is run.");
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
    if (const Status* outcome = lookup(instance.outcomes, task.name)) {
      lines.append(": ").append(word_for(*outcome));
    }
  }
  steps.add(Listing{std::move(lines)});
}

/// The rules that this tree needs, of those on which courses differ.
std::vector<Text> conventions_of(const Instance& instance) {
  std::vector<Text> rules;
  if (has(instance.tasks, Task::Sort::inverter, &Task::sort)) {
    rules.emplace_back(
        "A “not” node turns its child's success into failure, and failure into success.");
  }
  if (any_of(instance.outcomes, [](const auto& one) { return one.second == Status::running; })) {
    rules.emplace_back("A node whose child is still running stops at once, and returns running.");
  }
  return rules;
}

const char* verb_for(Status status) {
  return std::array{"succeeded", "failed", "is still running"}.at(static_cast<std::size_t>(status));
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
  return compose("Child {} ({}) {}, so it skips {}.", step.children_run, last,
                 verb_for(step.status), some_of(skipped, text));
}

/// "seq 1", "sel 2", "not 3", or a leaf's name.
std::string short_title(const Task& task) {
  if (task.is_leaf()) return task.name;
  return std::string(keyword_for(task.sort), 3) + ' ' + std::to_string(task.number);
}

/// When a task is entered and when it returns, in steps of the table; 0 if it is not run.
struct Visit {
  int entered = 0;
  int returned = 0;
};

/// With the results of a tick, if it has any.
std::optional<Figure> tree_figure(const Instance& instance, const Tick& run) {
  std::vector<TreeNode> nodes = mapped(instance.tasks, [](const Task& task) {
    return TreeNode{short_title(task), mapped(task.children, &TaskId::value)};
  });
  IndexedVector<TaskId, Visit> visits(instance.tasks.size());
  int step = 0;
  for (const auto& [task, status, children_run] : run.returns) {
    ++step;
    visits[task] = {children_run == 0 ? step : visits[instance.tasks[task].children[0]].entered,
                    step};
    nodes[task.value()].text.append(": ") += to_upper(*word_for(status));
  }
  const std::optional<TreeChart> chart = chart_tree(nodes);
  if (!chart) return std::nullopt;

  Drawing drawing;
  drawing.largest_unit = 1;
  for (const TaskId id : instance.tasks.indices()) {
    const std::size_t i = id.value();
    const Visit& visit = visits[id];
    const Fill fill = instance.tasks[id].is_leaf() ? Fill::white : Fill::light;
    drawing.during({});
    drawing.line(chart->branches[i], {Line::thin});
    if (visit.returned > 0) drawing.during({0, visit.returned - 1});
    drawing.node(chart->places[i], short_title(instance.tasks[id]), {Line::thin, fill});
    if (visit.returned == 0) continue;
    drawing.during({visit.entered});
    drawing.line(chart->branches[i], {.line = Line::heavy, .tint = Tint::blue});
    drawing.during({visit.returned});
    drawing.node(chart->places[i], nodes[i].text, {Line::normal, fill});
  }

  Text caption = compose(
      "Inner nodes are shaded: seq is a sequence, and sel is a selector. Children are in order "
      "from {}.",
      chart->sideways ? "top to bottom" : "left to right");
  if (step > 0) {
    caption +=
        " Heavy lines lead to the nodes that are run, which return success (S), failure (F) or "
        "running (R).";
  }
  return Figure{{drawing}, caption, step > 0};
}

}  // namespace

void explain(const Instance& instance, const Answers& answers, Steps& steps) {
  const Tick run = tick(instance);
  steps.heading("The tree");
  state_tree(instance, limits::working_rows, steps);
  if (has(instance.tasks, Task::Sort::sequence, &Task::sort)) {
    steps.item(
        "A sequence runs its children in order. It stops and fails at the first child that fails. "
        "If no child fails, it succeeds.");
  }
  if (has(instance.tasks, Task::Sort::selector, &Task::sort)) {
    steps.item(
        "A selector runs its children in order. It stops and succeeds at the first child that "
        "succeeds. If no child succeeds, it fails.");
  }
  for (const Text& rule : conventions_of(instance)) steps.add(Item{rule});

  steps.heading("One tick");
  steps.say("The tick starts at the root and goes depth first. The nodes return in this order.");
  const auto row = [&](const Return& step, std::size_t i) -> Table::Row {
    return {i + 1, task_text(instance.tasks[step.task]), word_for(step.status),
            reason_for(instance, step)};
  };
  steps.table({"Step", "Node", "Returns", "Why"}, run.returns, row, Framing::by_row);
  steps.illustrate([&] { return tree_figure(instance, run); });

  steps.say("The tick runs {}, and the root returns {}.",
            answers.visited->empty() ? Text("no leaf") : some_of(*answers.visited, name),
            word_for(*answers.result));
}

Question question(const Instance& instance, const Asked& /*asked*/) {
  Question result{.figure = tree_figure(instance, {}), .room = 8};
  state_tree(instance, most_tasks, result.data);
  // The question tests how a sequence and a selector work. Courses differ on the other rules.
  std::vector<Text> conventions{"The tree is ticked once, from the root."};
  if (any_of(instance.tasks, &Task::is_childless)) {
    conventions.emplace_back("With no children, a sequence succeeds and a selector fails.");
  }
  append(conventions, conventions_of(instance));
  result.data.add(Paragraph{joined(conventions, " ")});
  return result;
}

}  // namespace showwork::behavior_tree
