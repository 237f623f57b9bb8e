#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "kinds/decisions/behavior_tree/kind.hpp"

namespace showwork::behavior_tree {
namespace {

constexpr Keywords<Status, 3> statuses{
    {{{"success", Status::success}, {"failure", Status::failure}, {"running", Status::running}}}};

Type tree_of(const KeySet& task) { return type::either({type::name(), type::object(task)}); }

struct TaskKeys : KeySet {
  Type subtree = tree_of(*this).shown_as("a tree (a leaf's name, or an object)");
  Type subtrees = type::list(subtree).shown_as("[tree, ...]");
  Key sequence =
      optional("sequence", subtrees, "Runs its children in order, until one does not succeed.");
  Key selector =
      optional("selector", subtrees, "Runs its children in order, until one does not fail.");
  Key inverter = optional("not", subtree, "Swaps its child's success and failure.");
};

struct Keys : KeySet {
  Key tree = required("tree", declared<TaskKeys>().subtree,
                      "The name of a leaf, or an object with one of these keys.");
  Key outcomes = defaulted("outcomes", type::map(statuses.type()), "{}",
                           "What each leaf returns. One that is not run may be left out.");
};

class TreeReader {
 public:
  explicit TreeReader(Instance& instance) : tasks_(instance.tasks) {}

  TaskId read(Node node, TaskId parent) {
    if (tasks_.size() == limits::tasks) {
      node.fail(
          fmt::format("the tree has more than the limit of {} nodes", grouped(limits::tasks)));
    }
    const TaskId id = tasks_.add({.parent = parent});
    if (!node.is_object()) {
      tasks_[id].name = node.name();
      return id;
    }
    const auto& key = declared<TaskKeys>();
    const Key& given = only_one(node, {key.sequence, key.selector, key.inverter});
    tasks_[id].number = ++numbered_;
    if (&given == &key.inverter) {
      tasks_[id].sort = Task::Sort::inverter;
      adopt(id, node[given]);
    } else {
      tasks_[id].sort = &given == &key.sequence ? Task::Sort::sequence : Task::Sort::selector;
      for (const Node child : node[given]) adopt(id, child);
    }
    return id;
  }

 private:
  void adopt(TaskId parent, Node node) {
    const TaskId child = read(node, parent);
    tasks_[parent].children.push_back(child);
  }

  IndexedVector<TaskId, Task>& tasks_;
  std::size_t numbered_ = 0;
};

}  // namespace

const KeySet& keys() { return declared<Keys>(); }

Instance read(Node problem) {
  const auto& key = declared<Keys>();
  Instance instance;
  TreeReader(instance).read(problem[key.tree], {});
  for (const Node outcome : problem[key.outcomes]) {
    instance.outcomes.emplace(outcome.key().name(), statuses.read(outcome));
  }
  if (const auto stuck = tick(instance).stuck) {
    const std::string leaf = in_quotes(instance.tasks[*stuck].name);
    problem.fail_at(key.outcomes,
                    fmt::format(R"(the leaf {} is run, and has no outcome; add {}: "success", )"
                                R"("failure" or "running" to "outcomes")",
                                leaf, leaf));
  }
  return instance;
}

}  // namespace showwork::behavior_tree
