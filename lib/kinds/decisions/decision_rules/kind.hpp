#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "kinds/decisions/decision_rules/tree.hpp"
#include "kinds/framework/legacy.hpp"

namespace showwork::decision_rules {

Kind kind();

const KeySet& keys();
Instance read(Node problem);

Value rules_value(const std::vector<Rule>& rules);
std::vector<Rule> rules_from(const Value& value);
/// "Hungry and not Tired".
Text conditions_text(const Conditions& conditions);
/// "if Hungry then Eat", "always Sleep".
Text rule_text(const Rule& rule);
std::vector<Text> write_rules(const Value& value);
/// The lexicon's labels are the facts and the actions. Names are left as they are typed.
std::optional<Value> read_rules(std::string_view text, const Lexicon& lexicon);

void narrate(const Instance& instance, const std::vector<Leaf>& leaves, Steps& steps);
Question question(const Instance& instance, const Asked& asked);

/// The tree as it is given.
std::optional<Figure> plain_figure(const Tree& tree);
/// With a frame for each leaf.
std::optional<Figure> leaves_figure(const Tree& tree, const std::vector<Leaf>& leaves);
/// With a frame for each test on the path.
std::optional<Figure> path_figure(const Tree& tree, const std::vector<Branch>& path);

Questionnaire questionnaire(const Instance& instance);
std::vector<Mistake> mistakes(const Instance& instance);
LegacyGenerator generator();

}  // namespace showwork::decision_rules
