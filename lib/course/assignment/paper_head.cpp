#include "course/assignment/paper_head.hpp"

#include "core/base/strings.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"
#include "output/render/plain.hpp"

namespace showwork {

Page headed_page(const Variant& variant, std::string title) {
  Page page{.title = std::move(title),
            .decimals = variant.decimals(),
            .stationery = variant.front.stationery};
  std::vector<std::string> owner{variant.name, variant.student,
                                 variant.version.empty() ? "" : "Version " + variant.version};
  std::erase(owner, "");
  page.stationery->owner = join(owner, ", ");
  return page;
}

void add_identity(Steps& steps, const Variant& variant, Medium medium) {
  std::vector<Text> facts;
  if (!variant.name.empty()) facts.push_back("Name: " + in_bold(verbatim(variant.name)));
  if (!variant.student.empty()) facts.push_back("Student: " + verbatim(variant.student));
  if (!variant.version.empty()) facts.push_back(in_bold("Version " + verbatim(variant.version)));
  if (!variant.lone) facts.push_back("Fingerprint: " + verbatim(variant.fingerprint));
  if (medium == Medium::paper && facts.size() > 1) {
    facts = {joined(std::move(facts), Text(Span{Words{Words::Role::indent, "    "}}))};
  }
  for (Text& fact : facts) steps.add(Paragraph{std::move(fact)});
}

std::optional<Text> common_precision(const Variant& variant) {
  std::set<std::string> rules;
  Text rule;
  for (const AssignedProblem& assigned : variant.problems()) {
    const Rubric rubric = rubric_of(assigned.problem);
    if (!asks_for_numbers(rubric)) continue;
    rule = rubric.precision.describe();
    rules.insert(plain(rule));
  }
  return rules.size() == 1 ? std::optional(rule) : std::nullopt;
}

}  // namespace showwork
