#include "kinds/decisions/behavior_tree/kind.hpp"

namespace showwork::behavior_tree {
namespace {

/// The words for each status, whose own name is the second of its list.
decltype(Notation::phrases) status_phrases() {
  constexpr std::array words{"s success succeed succeeds succeeded successful true ✓",
                             "f failure fail fails failed false ✗", "r running"};
  decltype(Notation::phrases) phrases;
  for (const std::string_view spellings : words) {
    const auto all = split_words(spellings);
    for (const std::string_view word : all) phrases.emplace_back(word, std::string(all[1]));
  }
  return phrases;
}

/// A leaf with what it returns, or with its `not`: `open (fails)`, `not guarded: F`. Before a leaf
/// that is not inverted, "not" could also mean that the leaf is skipped.
Rule leaf_reader(const Instance& instance) {
  std::set<std::string> inverted;
  for (const Task& task : instance.tasks) {
    if (task.sort == Task::Sort::inverter) inverted.insert(instance.tasks[task.children[0]].name);
  }
  return [inverted](Reader& in) -> Reading {
    static const auto spellings = status_phrases();
    const auto take_status = [](Reader& word) {
      if (!word.at_name()) word.take_any(": = -> -");
      return !word.at_name() &&
             any_of(spellings, [&](const auto& one) { return word.take(one.first); });
    };
    const bool is_negated = !in.at_name() && in.take("not");
    const std::string* leaf = in.lexicon().names.take(in);
    if (leaf == nullptr || (is_negated && !inverted.contains(*leaf))) return std::nullopt;
    const auto take_outcome = [&](Reader& note) {  // `(S, inverted to F)`.
      return take_status(note) && (!note.take_phrase(",inverted to") || take_status(note));
    };
    if (!in.in_brackets(take_outcome)) in.attempt(take_status);
    return *leaf;
  };
}

/// A list that skips no leaf that should be skipped takes no thought, and so earns nothing.
Judgement judge_visited(const Names& all, const Value& given, const Value& right,
                        const Standard& standard) {
  Judgement judgement = judge::sequence("leaf")(given, right, standard);
  if (!judgement.fault || standard.verdict_only()) return judgement;
  std::set<std::string_view> skipped(all.begin(), all.end());
  for (const Value& leaf : right.list()) skipped.erase(leaf.text());
  const bool should_skip = !skipped.empty();
  for (const Value& leaf : given.list()) skipped.erase(leaf.text());
  if (should_skip && skipped.empty()) judgement.credit = 0;
  return judgement;
}

/// The last leaf that is run hands its result up to the root, and only a `not` changes it.
std::optional<Status> result_after(const Instance& instance, const Names& visited) {
  const Status* outcome = visited.empty() ? nullptr : lookup(instance.outcomes, visited.back());
  if (outcome == nullptr) return std::nullopt;
  std::optional<Status> result;
  for (const Task& task : instance.tasks) {
    // A node with no children could decide the result instead.
    if (task.is_childless()) return std::nullopt;
    if (task.name != visited.back()) continue;
    Status status = *outcome;
    for (TaskId up = task.parent; up.valid(); up = instance.tasks[up].parent) {
      if (instance.tasks[up].sort == Task::Sort::inverter) status = opposite(status);
    }
    if (result && result != status) return std::nullopt;
    result = status;
  }
  return result;
}

Method ticking_with(const Instance& instance, Flaw flaw) {
  const Tick run = tick(instance, flaw);
  if (run.stuck) return giving({});
  return [visited = to_value(leaves_run(instance, run)), result = run.returns.back().status](
             std::string_view part, const Record& given) -> std::vector<Value> {
    if (part == name_of(&Answers::visited)) return {visited};
    // A wrong result alone could have any cause.
    const Value* own = find(given, &Answers::visited);
    if (own == nullptr || *own != visited) return {};
    return {word_for(result)};
  };
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric.allow_names("leaf", all_leaves(instance.tasks));
  rubric[&Answers::visited].notation.read_item = leaf_reader(instance);
  rubric[&Answers::visited].judge = std::bind_front(judge_visited, all_leaves(instance.tasks));

  rubric[&Answers::result].notation.phrases = status_phrases();
  rubric[&Answers::result].lexicon =
      std::make_shared<Lexicon>(Lexicon{{"result", {"success", "failure", "running"}}});
  follow(rubric, &Answers::result, from(&Answers::visited),
         [&instance](const Names& visited) { return result_after(instance, visited); });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  found.add("ran-past-running",
            "A child that is still running ends the tick: the children after it are not run.",
            ticking_with(instance, Flaw::passes_running));
  found.add("ignored-not",
            "A “not” node swaps its child's success and failure before its parent sees the result.",
            ticking_with(instance, Flaw::ignores_not));
  found.add("ran-every-child",
            "A sequence or a selector stops as soon as its result is known, and skips its "
            "other children.",
            ticking_with(instance, Flaw::never_stops));
  found.add("swapped-sequence-and-selector",
            "Sequences and selectors were swapped. A sequence stops at a failure, and a "
            "selector stops at a success.",
            ticking_with(instance, Flaw::swaps_sorts));
}

}  // namespace showwork::behavior_tree
