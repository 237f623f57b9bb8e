#include "output/solution/page.hpp"

#include "core/base/strings.hpp"
#include "output/solution/figure_numbers.hpp"
#include "output/solution/notation.hpp"

namespace showwork {

std::string occasion_of(const Page& page) {
  if (!page.stationery) return "";
  std::vector pieces{page.stationery->course, page.stationery->term, page.stationery->date};
  std::erase(pieces, "");
  return join(pieces, ", ");
}

void add_statement(Steps& steps, std::string_view statement) {
  Text paragraph;
  const auto finish = [&] {
    if (!paragraph.empty()) steps.add(Paragraph{std::exchange(paragraph, {})});
  };
  for (const std::string_view line : split(statement, '\n')) {
    if (trim(line).empty()) {
      finish();
    } else {
      paragraph += (paragraph.empty() ? Text() : line_break()) + as_lines(line);
    }
  }
  finish();
}

Text run_together(const Steps& steps) {
  std::vector<Text> pieces;
  for (Step step : steps.all()) {
    if (const auto* listing = std::get_if<Listing>(&step)) {
      pieces.push_back(as_lines(trim(listing->code), Words::Role::code));
    }
    change_texts(step, [&](const Text& text) { pieces.push_back(text); });
  }
  Text all = joined(std::move(pieces), " ");
  for (Span& span : all.spans()) {
    auto* words = std::get_if<Words>(&span.content);
    if (words != nullptr && words->role == Words::Role::line_break) {
      words->role = Words::Role::prose;
    }
  }
  return all;
}

Steps steps_of(const Solution& solution) {
  Steps steps = solution.steps;
  for (const Warning& warning : solution.warnings) steps.add(Notice{warning.text});
  steps.heading("Answers");
  for (const auto& [name, shape, value] : solution.answers) {
    if (shape.is_code) {
      steps.item("{}:", code(name));
      steps.add(Listing{value.text()});
      continue;
    }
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
  page.steps.append(solution.statement.steps);
  page.steps.append(steps_of(solution));
  number_images({&page.steps});
  return page;
}

}  // namespace showwork
