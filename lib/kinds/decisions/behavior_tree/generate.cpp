
#include "kinds/decisions/behavior_tree/kind.hpp"

namespace showwork::behavior_tree {
namespace {

struct Options {
  std::size_t leaves = 0;
  bool running = false;
};

/// Makes a tree of up to three levels of alternating sequences and selectors, with one `not`.
class Grower {
 public:
  Grower(std::size_t leaves, Random& random) : random_(random), inverted_(random.below(leaves)) {
    random_.shuffle(names_);
    grow(leaves, random.one_in(2) ? Task::Sort::sequence : Task::Sort::selector, 3, {});
  }

  Instance finish() && { return std::move(instance_); }

 private:
  TaskId add(Task::Sort sort, TaskId parent) {
    const TaskId id = instance_.tasks.add({.sort = sort, .parent = parent});
    if (parent.valid()) instance_.tasks[parent].children.push_back(id);
    return id;
  }

  void add_leaf(TaskId parent) {
    const std::size_t count = instance_.outcomes.size();
    const TaskId id =
        add(Task::Sort::leaf, count == inverted_ ? add(Task::Sort::inverter, parent) : parent);
    instance_.tasks[id].name = names_[count];
    instance_.outcomes[names_[count]] = random_.one_in(2) ? Status::success : Status::failure;
  }

  void grow(std::size_t leaves, Task::Sort sort, int levels, TaskId parent) {
    if (leaves == 1) return add_leaf(parent);
    const TaskId id = add(sort, parent);
    std::vector<std::size_t> shares(levels == 1 ? leaves : std::min(leaves, 2 + random_.below(2)),
                                    1);
    for (std::size_t dealt = shares.size(); dealt < leaves; ++dealt) {
      ++shares[random_.below(shares.size())];
    }
    const auto other = sort == Task::Sort::sequence ? Task::Sort::selector : Task::Sort::sequence;
    for (const std::size_t share : shares) grow(share, other, levels - 1, id);
  }

  Random& random_;
  /// The position, among the leaves, of the one below the `not`.
  std::size_t inverted_;
  Names names_{"aim",  "call", "dig",  "duck", "eat",  "fire", "flee", "heal",
               "hide", "jump", "load", "look", "rest", "roam", "swim", "wait"};
  Instance instance_;
};

Value tree_value(const Instance& instance, TaskId id) {
  const Task& task = instance.tasks[id];
  if (task.is_leaf()) return task.name;
  const List children =
      list_of(task.children, [&](TaskId child) { return tree_value(instance, child); });
  return Record{{keyword_for(task.sort),
                 task.sort == Task::Sort::inverter ? children.front() : Value(children)}};
}

std::optional<Draft> draft(Random& random, const Options& options) {
  const auto [leaves, running] = options;
  Instance instance = Grower(leaves, random).finish();
  const Names all = all_leaves(instance);
  if (running) instance.outcomes[random.pick(all)] = Status::running;
  const Tick run = tick(instance);
  const Names visited = leaves_run(instance, run);
  // Every seed runs the same share of the leaves, so that variants are equally hard.
  const std::size_t to_run = 5 * leaves / 8;
  // It must skip a leaf and then go on, or the only question would be where to stop.
  if (visited.size() != to_run || std::equal(visited.begin(), visited.end(), all.begin()) ||
      running != (run.returns.back().status == Status::running)) {
    return std::nullopt;
  }

  Record outcomes;
  for (const std::string& leaf : all) outcomes.push_back({leaf, word_for(instance.outcomes[leaf])});
  return Draft{{{"tree", tree_value(instance, root)}, {"outcomes", std::move(outcomes)}},
               {"ran-every-child", "swapped-sequence-and-selector",
                running ? "ran-past-running" : "ignored-not"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> options;
  options.key("leaves", &Options::leaves, "The number of leaves in the tree.")
      .between(5, 14)
      .or_default("8");
  options
      .key("running", &Options::running, "Whether the tick ends at a leaf that is still running.")
      .or_default("false");
  return generator_of(options, draft);
}

}  // namespace showwork::behavior_tree
