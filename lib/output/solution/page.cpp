#include "output/solution/page.hpp"

#include "core/base/strings.hpp"
#include "output/solution/notation.hpp"

namespace showwork {

void add_statement(Steps& steps, std::string_view statement) {
  for (const std::string_view line : split(statement, '\n')) {
    if (!trim(line).empty()) steps.add(Paragraph{verbatim(replace_all(trim(line), "\t", " "))});
  }
}

Steps steps_of(const Solution& solution) {
  Steps steps = solution.steps;
  for (const Warning& warning : solution.warnings) steps.add(Notice{warning.text});
  steps.heading("Answers");
  for (const auto& [name, shape, value] : solution.answers) {
    if (shape.form == Shape::Form::text) {
      steps.item("{}: {}", code(name), verbatim(value.text()));  // An author's words, not code.
      continue;
    }
    std::vector<Text> lines = notate_lines(value, shape);
    steps.add(Item{code(name) + ":" + (lines.empty() ? " " + notate(value, shape) : Text())});
    for (Text& line : lines) steps.add(Item{std::move(line), true});
  }
  return steps;
}

Page page_of(const Solution& solution) {
  Page page{.title = solution.title, .decimals = solution.decimals};
  add_statement(page.steps, solution.statement);
  page.steps.append(steps_of(solution));
  return page;
}

}  // namespace showwork
