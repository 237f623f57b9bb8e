#include "kinds/decisions/decision_rules/kind.hpp"
#include "output/figure/chart.hpp"

namespace showwork::decision_rules {
namespace {

/// A branch that is drawn heavy, and when.
struct Highlight {
  Branch to;
  Frames frames;
};

/// The leaves are numbered if they are given.
std::optional<Figure> tree_figure(const Tree& tree, const std::vector<Leaf>& leaves,
                                  const std::vector<Highlight>& highlights, const Text& note) {
  std::vector<TreeNode> nodes;
  std::vector<Pen> pens;
  for (const Decision& decision : tree) {
    TreeNode& node = nodes.emplace_back(TreeNode{decision.title()});
    pens.push_back({Line::normal, decision.is_leaf() ? Fill::white : Fill::light});
    if (!decision.is_leaf()) node.children = {decision.yes.value(), decision.no.value()};
  }
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    nodes[leaves[i].at.value()].text.insert(0, std::to_string(i + 1) + ": ");
    if (!leaves[i].is_reachable()) pens[leaves[i].at.value()].line = Line::dotted;
  }
  const std::optional<TreeChart> chart = chart_tree(nodes);
  if (!chart || nodes.size() == 1) return std::nullopt;

  Drawing drawing;
  drawing.largest_unit = 1;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    drawing.node(chart->places[i], nodes[i].text, pens[i]);
    for (const std::size_t child : nodes[i].children) {
      drawing.line(chart->branches[child], {Line::thin});
      label_branch(drawing, chart->branches[child], child == nodes[i].children[0] ? "yes" : "no");
    }
  }
  for (const auto& [to, frames] : highlights) {
    drawing.during(frames);
    drawing.line(chart->branches[to.value()], {.line = Line::heavy, .tint = Tint::blue});
  }
  return Figure{{drawing}, "Tests are shaded, and actions are white." + note, !highlights.empty()};
}

/// With a frame for each leaf.
std::optional<Figure> leaves_figure(const Tree& tree, const std::vector<Leaf>& leaves) {
  std::vector<Highlight> paths;
  // A still picture shows the last frame, and no single path should stand out in it.
  for (int frame = 1; const Leaf& leaf : leaves) {
    for (Branch at = root; at != leaf.at;) {
      // Everything below `yes` is written before `no`.
      at = tree[at].next(leaf.at < tree[at].no);
      paths.push_back({at, {frame, frame}});
    }
    ++frame;
  }
  const Text dotted =
      when(!all_of(leaves, &Leaf::is_reachable), " A dotted leaf cannot be reached.");
  return tree_figure(tree, leaves, paths, " The leaves are numbered as in the table." + dotted);
}

void add_lines(const Tree& tree, Branch at, const std::string& indent, const char* answer,
               Names& lines) {
  const Decision& decision = tree[at];
  lines.push_back(indent + answer + printable(decision.title()));
  if (decision.is_leaf()) return;
  add_lines(tree, decision.yes, indent + "  ", "yes: ", lines);
  add_lines(tree, decision.no, indent + "  ", "no: ", lines);
}

void state_tree(const Tree& tree, std::size_t most_lines, Steps& steps) {
  if (tree[root].is_leaf()) {
    return steps.say("This decision tree is a single leaf, the action {}.", name(tree[root].name));
  }
  steps.say("In this decision tree, each question tests a fact, and each leaf is an action.");
  Names lines;
  add_lines(tree, root, "", "", lines);
  if (lines.size() > most_lines) {
    lines.resize(most_lines);
    lines.emplace_back("...");
  }
  steps.add(Listing{join(lines, "\n")});
}

void explain_rules(const Tree& tree, const std::vector<Leaf>& leaves, Steps& steps) {
  steps.section("The rules", {&Answers::rules});
  if (tree[root].is_leaf()) {
    return steps.say("Nothing is tested, so there is one rule, with no conditions: {}.",
                     rule_text(leaves.front().rule));
  }
  steps.say(
      "Each path from the root to a leaf makes a rule. Where the path answers yes, the condition "
      "is the fact itself. Where it answers no, the condition is the fact with “not”.");
  if (any_of(leaves, &Leaf::repeats)) {
    steps.say(
        "A fact that is tested again on a path has the same value as before. It is written only "
        "once. A path that answers both yes and no for one fact makes no rule.");
  }
  const auto row = [](const Leaf& leaf, std::size_t i) -> Table::Row {
    const Text none = compose("None: {} would be both true and false.", name(leaf.contradiction));
    return {i + 1, name(leaf.rule.action), leaf.is_reachable() ? rule_text(leaf.rule) : none};
  };
  steps.table({"Leaf", "Action", "Rule"}, leaves, row, Framing::by_row);
  steps.illustrate([&] { return leaves_figure(tree, leaves); });
  steps.say(
      "Any facts lead to exactly one leaf. So exactly one of these rules fires, and their order "
      "does not matter.");
}

void explain_action(const Tree& tree, const Facts& facts, Steps& steps) {
  steps.section("The action", {&Answers::action});
  const std::vector<Branch> path = descend(tree, facts);
  if (path.size() > 1) {
    steps.say("Start at the root, and answer each test from the facts.");
    const auto row = [&](std::size_t i) -> Table::Row {
      const Decision& next = tree[path[i + 1]];
      const std::string& fact = tree[path[i]].name;
      return {i + 1, name(fact), facts.at(fact) ? "true" : "false",
              compose("{} {}", next.is_leaf() ? "do" : "test", name(next.name))};
    };
    steps.table({"Step", "Fact", "Value", "Next"}, path.size() - 1, row, Framing::by_row);
    std::vector<Highlight> taken;
    for (std::size_t i = 1; i < path.size(); ++i) taken.push_back({path[i], {static_cast<int>(i)}});
    const char* note = " The heavy line is the path that the facts take.";
    steps.illustrate([&] { return tree_figure(tree, {}, taken, note); });
  }
  steps.say("The action is {}.", name(tree[path.back()].name));
}

}  // namespace

Text conditions_text(const Conditions& conditions) {
  const auto text = [](const Condition& condition) {
    return Text(condition.value ? "" : "not ") + written_name(condition.name, rule_signs);
  };
  return joined(each(conditions, text), " and ");
}

Text rule_text(const Rule& rule) {
  const Text action = written_name(rule.action, rule_signs);
  if (rule.when.empty()) return "always " + action;
  return compose("if {} then {}", conditions_text(rule.when), action);
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const std::vector<Leaf> leaves = leaves_of(instance.tree);
  steps.heading("The tree");
  state_tree(instance.tree, limits::working_rows, steps);
  explain_rules(instance.tree, leaves, steps);
  if (instance.facts) explain_action(instance.tree, *instance.facts, steps);
  return answers_from(instance, leaves);
}

Question question(const Instance& instance, const Asked& asked) {
  const std::size_t leaves = instance.tree.size() / 2 + 1;
  Question result{.figure = tree_figure(instance.tree, {}, {}, {}),
                  .room = 3 + static_cast<int>(std::min<std::size_t>(leaves, 20))};
  state_tree(instance.tree, instance.tree.size(), result.data);
  if (!asked.has(&Answers::action) || instance.facts->empty()) return result;
  const auto text = [](const auto& fact) {
    return compose("{} is {}", name(fact.first), fact.second ? "true" : "false");
  };
  result.data.say("The facts are: {}.",
                  listed(each(*instance.facts, text), instance.facts->size()));
  return result;
}

}  // namespace showwork::decision_rules
