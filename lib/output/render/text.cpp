#include "output/render/text.hpp"

#include "output/render/text_page.hpp"
#include "output/solution/figure_numbers.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

/// Enough that an approximation in the key is right at any precision that a problem may ask for.
constexpr int answer_places = 10;

void write_answer(TextPage& page, const Solution::Answer& answer) {
  const Text label = verbatim(answer.name) + ":";
  if (answer.shape.is_code) {
    page.write(label);
    return page.write_listing({answer.value.text()});
  }
  const std::vector<Text> lines = notate_lines(answer.value, answer.shape);
  if (lines.empty()) {
    Wrapping line(page.style());
    line.add(label + " ");
    notate(answer.value, answer.shape, [&](const Text& piece) { line.add(piece); });
    return page.write(line, "", "    ");
  }
  page.write(label);
  for (const Text& line : lines) page.write(line, "  ", "      ");
}

}  // namespace

std::string render_text(const Solution& solution, const RenderOptions& options) {
  TextPage page(options, solution.decimals);
  if (!solution.title.empty()) page.write_heading(verbatim(solution.title), '=');
  page.gap();
  Steps statement = solution.statement.steps;
  number_images({&statement});
  page.write_steps(statement);
  page.write_steps(solution.steps);

  page.gap();
  for (const Warning& warning : solution.warnings) page.write_warning(warning.text);

  page.gap();
  page.write_heading("Answers");
  page.set_places(answer_places);
  for (const Solution::Answer& answer : solution.answers) write_answer(page, answer);
  return std::move(page).finish();
}

std::string render_text(const Page& page, const RenderOptions& options) {
  TextPage text(options, page.decimals);
  if (!page.title.empty()) text.write_heading(verbatim(page.title), '=');
  if (const std::string occasion = occasion_of(page); !occasion.empty()) {
    text.write(verbatim(occasion));
  }
  text.write_steps(page.steps);
  return std::move(text).finish();
}

}  // namespace showwork
