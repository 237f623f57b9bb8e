#pragma once

#include "core/spec/keys.hpp"
#include "kinds/shared/lsystems/lsystem.hpp"

// An L-system in a problem file.

namespace showwork::lsystems {

struct ChoiceKeys : KeySet {
  Key p = required("p", type::rational().at_least(0).at_most(1), "Its probability.");
  Key to = required("to", type::text(), "What the symbol then becomes.");
};

struct SystemKeys : KeySet {
  /// A rule is text, or a list of objects with the ChoiceKeys.
  SystemKeys(Type rules_type, std::string_view rules_help)
      : rules(required("rules", std::move(rules_type), rules_help)) {}

  Key axiom = required("axiom", type::text(), "The string of generation 0.");
  Key rules;
  Key angle = optional("angle", type::degrees(type::rational()),
                       "The angle by which + and - turn, in degrees.");
  Key draw = optional("draw", type::list(type::name()),
                      "The symbols that draw a step. By default, those that begin with F or G.");
  Key move = optional("move", type::list(type::name()),
                      "The symbols that take a step without drawing. By default, f.");
};

LSystem read_system(Node node, const SystemKeys& keys, Commands commands);

}  // namespace showwork::lsystems
