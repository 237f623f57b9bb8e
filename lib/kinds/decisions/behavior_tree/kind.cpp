#include "kinds/decisions/behavior_tree/kind.hpp"

namespace showwork::behavior_tree {
namespace {

constexpr auto statuses = keywords<Status>(
    {{"success", Status::success}, {"failure", Status::failure}, {"running", Status::running}});

struct TaskKeys : KeySet {
  Type subtree = type::either({type::name(), type::object(*this)})
                     .shown_as("a tree (a leaf's name, or an object)");
  Type subtrees = type::list(subtree).shown_as("[tree, ...]");
  Key sequence =
      optional("sequence", subtrees, "Runs its children in order, until one does not succeed.");
  Key selector =
      optional("selector", subtrees, "Runs its children in order, until one does not fail.");
  Key inverter = optional("not", subtree, "Swaps its child's success and failure.");
};

/// Adds the tree at `node` to `tasks`. `inner_nodes` counts the ones that are numbered so far.
TaskId add_task(Node node, TaskId parent, Tasks& tasks, std::size_t& inner_nodes) {
  if (tasks.size() == most_tasks) {
    node.fail("the tree has more than the limit of {} nodes", grouped(most_tasks));
  }
  if (!node.is_object()) return tasks.add({.name = node.name(), .parent = parent});
  const TaskId id = tasks.add({.number = ++inner_nodes, .parent = parent});
  const auto& key = declared<TaskKeys>();
  const Key& given = only_one(node, {key.sequence, key.selector, key.inverter});
  const auto adopt = [&](Node child) {
    const TaskId added = add_task(child, id, tasks, inner_nodes);
    tasks[id].children.push_back(added);
  };
  if (&given == &key.inverter) {
    tasks[id].sort = Task::Sort::inverter;
    adopt(node[given]);
  } else {
    tasks[id].sort = &given == &key.sequence ? Task::Sort::sequence : Task::Sort::selector;
    for (const Node child : node[given]) adopt(child);
  }
  return id;
}

Tasks read_tasks(Node tree) {
  Tasks tasks;
  std::size_t inner_nodes = 0;
  add_task(tree, {}, tasks, inner_nodes);
  return tasks;
}

std::map<std::string, Status> read_outcomes(Node given) {
  std::map<std::string, Status> outcomes;
  for (const Node outcome : given) outcomes.emplace(outcome.key().name(), statuses.read(outcome));
  return outcomes;
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("tree", &Instance::tasks, declared<TaskKeys>().subtree, read_tasks,
        "The name of a leaf, or an object with one of these keys.");
  k.key("outcomes", &Instance::outcomes, type::map(statuses.type()), read_outcomes,
        "What each leaf returns. A leaf that is not run may be left out.")
      .or_default("{}");
  k.then([outcomes = k.all().back()](Node problem, const Instance& instance) {
    const std::optional<TaskId> stuck = tick(instance).stuck;
    if (!stuck) return;
    problem.fail_at(outcomes,
                    R"(the leaf {0} is run, and has no outcome; add {0}: "success", )"
                    R"("failure" or "running" to "outcomes")",
                    in_quotes(instance.tasks[*stuck].name));
  });

  k.answer(&Answers::visited, 3,
           "List the leaves that one tick runs, in order. List a leaf again each time it is run.",
           "look, aim, fire", {"leaves", "leaves run", "leaves visited", "order", "executed"});
  k.answer(&Answers::result, 1, "What does the root return: success, failure or running?",
           "running", {"status", "returns", "outcome", "root"});
  return k.build(generator());
}

}  // namespace showwork::behavior_tree
