#include "kinds/decisions/behavior_tree/kind.hpp"

namespace showwork::behavior_tree {
namespace {

struct Options {
  std::size_t leaves = 8;
  bool running = false;
};

/// Grows a tree of up to three levels of alternating sequences and selectors, with one `not`.
struct Grower {
  Random& random;
  /// The position, among the leaves, of the one below the `not`.
  std::size_t inverted;
  Names names{"aim",  "call", "dig",  "duck", "eat",  "fire", "flee", "heal",
              "hide", "jump", "load", "look", "rest", "roam", "swim", "wait"};
  Instance instance;

  TaskId add(Task::Sort sort, TaskId parent, const std::string& name = {}) {
    const TaskId id = instance.tasks.add({.sort = sort, .name = name, .parent = parent});
    if (parent.valid()) instance.tasks[parent].children.push_back(id);
    return id;
  }

  /// Returns the subtree as it is written in a file.
  Value add_leaf(TaskId parent) {
    const bool is_inverted = instance.outcomes.size() == inverted;
    const std::string& name = names[instance.outcomes.size()];
    add(Task::Sort::leaf, is_inverted ? add(Task::Sort::inverter, parent) : parent, name);
    instance.outcomes[name] = random.one_in(2) ? Status::success : Status::failure;
    return is_inverted ? Value(Record{{"not", name}}) : name;
  }

  Value grow(std::size_t leaves, bool is_sequence, int levels = 3, TaskId parent = {}) {
    if (leaves == 1) return add_leaf(parent);
    const Task::Sort sort = is_sequence ? Task::Sort::sequence : Task::Sort::selector;
    const TaskId id = add(sort, parent);
    const std::size_t children = levels == 1 ? leaves : std::min(leaves, 2 + random.below(2));
    std::vector<std::size_t> shares(children, 1);
    for (std::size_t dealt = children; dealt < leaves; ++dealt) ++shares[random.below(children)];
    const auto subtree = [&](std::size_t share) {
      return grow(share, !is_sequence, levels - 1, id);
    };
    return Record{{keyword_for(sort), mapped(shares, subtree)}};
  }
};

std::optional<Draft> draft(Random& random, const Options& options) {
  const auto [leaves, running] = options;
  Grower grower{random, random.below(leaves)};
  random.shuffle(grower.names);
  const Value tree = grower.grow(leaves, random.one_in(2));
  Instance& instance = grower.instance;
  const Names all = all_leaves(instance.tasks);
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
  return Draft{{{"tree", tree}, {"outcomes", outcomes}},
               {"ran-every-child", "swapped-sequence-and-selector",
                running ? "ran-past-running" : "ignored-not"}};
}

}  // namespace

Generator generator() {
  KeysOf<Options> k;
  k.option("leaves", &Options::leaves, {5, 14}, "The number of leaves in the tree.");
  k.option("running", &Options::running, "Whether the tick ends at a leaf that is still running.");
  return generator_of(k, draft);
}

}  // namespace showwork::behavior_tree
