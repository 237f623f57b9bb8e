#include "core/base/strings.hpp"
#include "kinds/decisions/behavior_tree/kind.hpp"
#include "output/figure/tree_layout.hpp"

namespace showwork::behavior_tree {
namespace {

/// "seq 1", "sel 2", "not 3", or a leaf's name.
std::string short_title(const Task& task) {
  if (task.is_leaf()) return task.name;
  return std::string(keyword_for(task.sort), 3) + ' ' + std::to_string(task.number);
}

/// When a task is entered and when it returns, in steps of the table; 0 if it is not run.
struct Visit {
  int entered = 0;
  int returned = 0;
  Status status = Status::running;
};

IndexedVector<TaskId, Visit> visits_of(const Instance& instance, const Tick& run) {
  IndexedVector<TaskId, Visit> visits(instance.tasks.size());
  int step = 0;
  for (const Return& one : run.returns) {
    const std::vector<TaskId>& children = instance.tasks[one.task].children;
    ++step;
    visits[one.task] = {children.empty() ? step : visits[children.front()].entered, step,
                        one.status};
  }
  return visits;
}

}  // namespace

std::optional<Figure> tree_figure(const Instance& instance, const Tick* run) {
  const auto visits = visits_of(instance, run != nullptr ? *run : Tick());
  std::vector<TreeNode> nodes;
  for (const TaskId id : instance.tasks.indices()) {
    const Task& task = instance.tasks[id];
    TreeNode& node = nodes.emplace_back(TreeNode{short_title(task)});
    if (visits[id].returned > 0) node.text.append(": ") += to_upper(*word_for(visits[id].status));
    for (const TaskId child : task.children) node.children.push_back(child.value());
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
      "Inner nodes are shaded: seq is a sequence, and sel a selector. Children "
      "are in order from {}.",
      chart->sideways ? "top to bottom" : "left to right");
  if (run != nullptr) {
    caption +=
        " Heavy lines lead to the nodes that are run, which return success (S), failure (F) "
        "or running (R).";
  }
  return Figure{{std::move(drawing)}, std::move(caption), run != nullptr};
}

}  // namespace showwork::behavior_tree
