#pragma once

#include "kinds/framework/problem.hpp"

namespace showwork {

struct MarkingKeys : KeySet {
  Key tolerance = optional("tolerance", type::rational().at_least(0),
                           "How far from the right value a number may be.");
  Key decimals = optional("decimals", type::integer().between(0, 9),
                          "The decimal places that a rounded number must have.");
  Key follow_through =
      defaulted("follow_through", type::rational().between(0, 1), "1",
                "The share of credit for a step that is correct given an earlier error.");
  Key fixed_conventions =
      defaulted("fixed_conventions", type::truth(), "false",
                "Whether the question states the key's conventions, and accepts no others.");
};

/// The keys that every problem may have.
struct CommonKeys : KeySet {
  Key kind = optional("kind", type::text(),
                      "The kind of problem. You may leave it out if the command names the kind.");
  Key title = defaulted("title", type::text(), R"("")", "Printed above the working.");
  Key statement =
      defaulted("statement", type::wording(), R"("")", "The question, in your own words.");
  Key markdown = defaulted("markdown", type::truth(), "false",
                           "Whether your own words are Markdown, with mathematics and images.");
  Key quotes = optional("quotes", type::map(type::anything()).shown_as("{name: value}"),
                        "More values for Markdown to quote as {{name}}, besides these keys.");
  Key format = defaulted("format", type::integer().at_least(1), "1", "The version of this format.");
  Key ask = optional("ask",
                     type::either({type::list(type::name()).with_at_least(1),
                                   type::map(type::rational().at_least(0)).with_at_least(1)})
                         .shown_as("[answer, ...] or {answer: points}"),
                     "The answers to mark. In a list, each is worth one point.");
  Key marking = defaulted("marking", type::object(declared<MarkingKeys>()), "{}",
                          "How strictly the answers are marked.");
  Key schema = optional("$schema", type::text(), "For editors. showwork does not read it.");
};

/// All the keys of a problem of one kind.
class ProblemKeys : public KeySet {
 public:
  explicit ProblemKeys(const Kind& kind) {
    include(kind.keys());
    include(declared<CommonKeys>());
  }
};

}  // namespace showwork
