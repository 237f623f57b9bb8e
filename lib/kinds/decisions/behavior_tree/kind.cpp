#include "kinds/decisions/behavior_tree/kind.hpp"

#include <set>

#include "output/solution/abridging.hpp"

namespace showwork::behavior_tree {
namespace {

constexpr std::string_view example = R"({
  "kind": "behavior-tree",
  "title": "Getting into a room",
  "tree": {"sequence": [{"selector": ["open", "unlock", "smash"]}, {"not": "guarded"}, "enter"]},
  "outcomes": {
    "open": "failure", "unlock": "success", "smash": "success",
    "guarded": "success", "enter": "success"
  }
}
)";

std::vector<LegacyAnswer> answers() {
  return {
      {"visited", shape::list(shape::name()), "The leaves that one tick runs, in order."},
      {"result", shape::name(), "What the root returns: success, failure or running."},
  };
}

void warn_of_unused_outcomes(const Instance& instance, Findings& findings) {
  const std::vector<std::string> names = all_leaves(instance);
  const std::set<std::string> leaves(names.begin(), names.end());
  std::vector<std::string> unused;
  for (const auto& [leaf, status] : instance.outcomes) {
    if (!leaves.contains(leaf)) unused.push_back(leaf);
  }
  if (unused.empty()) return;
  findings.warn("unused-outcome", compose("`outcomes` names {}, which the tree does not have.",
                                          some_of(unused, name)));
}

Findings solve(const Instance& instance, Steps* steps) {
  const Tick run = tick(instance);
  if (steps != nullptr) narrate(instance, run, *steps);
  Findings findings;
  findings.answer("visited", list_of(leaves_run(instance, run)));
  findings.answer("result", word_for(run.returns.back().status));
  warn_of_unused_outcomes(instance, findings);
  return findings;
}

}  // namespace

static LegacyKind old_kind() {
  return {
      .name = "behavior-tree",
      .subject = "Decisions",
      .summary = "Tick a behavior tree: the leaves that it runs, and its result",
      .example = example,
      .keys = keys,
      .answers = answers,
      .read = legacy_read<read, solve, question, questionnaire, mistakes>,
      .generator = generator(),
  };
}

Kind kind() { return from_legacy<old_kind>(); }

}  // namespace showwork::behavior_tree
