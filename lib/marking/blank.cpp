#include "marking/blank.hpp"

#include <algorithm>
#include <ranges>

#include "base/json_writer.hpp"
#include "base/strings.hpp"
#include "render/plain.hpp"
#include "render/text_page.hpp"
#include "solution/notation.hpp"
#include "solution/solution.hpp"

namespace showwork {
namespace {

/// What a tuple may go without does not count, such as a transition's probability.
bool holds_numbers(const Shape& shape) {
  const auto needed =
      shape.members | std::views::take(shape.fewest > 0 ? shape.fewest : shape.members.size());
  return shape.form == Shape::Form::number || std::ranges::any_of(needed, holds_numbers);
}

std::vector<Text> rules_of(const Paper& paper) {
  std::vector<Text> rules = paper.conventions;
  if (asks_for_numbers(paper)) {
    rules.push_back(
        compose("Write a number {}. Exact forms look like 7/9, 2*sqrt(11) and log(11)/log(7).",
                paper.precision.describe()));
  }
  return rules;
}

Text sheet_title(const Paper& paper) {
  return compose("Answer sheet{}{} ({})", paper.title.empty() ? "" : ": ", verbatim(paper.title),
                 points_text(total_points(paper)));
}

/// A wrapped line is indented, so that none is taken for a Markdown heading.
void write_comment(TextPage& page, const Text& text) { page.write(text, "# ", "#   "); }

}  // namespace

Rational total_points(const Paper& paper) {
  Rational total;
  for (const Part& part : paper.parts) total += part.points;
  return total;
}

Text points_text(const Rational& points) {
  return compose("{} {}", decimal(round(points * 100) / 100), points == 1 ? "point" : "points");
}

bool asks_for_numbers(const Paper& paper) {
  return std::ranges::any_of(paper.parts, holds_numbers, &Part::shape);
}

std::string blank_text(const Paper& paper, const RenderOptions& options) {
  TextPage page({.ascii = options.ascii, .width = options.width}, paper.decimals);
  write_comment(page, sheet_title(paper));
  write_comment(page, "Write each answer after its label. Lines that begin with # are not read.");
  return std::move(page).finish() + blank_labels(paper, options);
}

std::string blank_labels(const Paper& paper, const RenderOptions& options) {
  TextPage page({.ascii = options.ascii, .width = options.width}, paper.decimals);
  for (const Text& rule : rules_of(paper)) write_comment(page, rule);
  for (const Part& part : paper.parts) {
    page.gap();
    write_comment(page, compose("({}) {}", points_text(part.points), part.prompt));
    const std::string example = example_of(part);
    const char* lead = "#   Like this:  ";
    for (const std::string_view line : split(example, '\n')) {
      page.write(verbatim(line), std::exchange(lead, "#               "), "#                   ");
    }
    page.write(verbatim(part.name + ":"));
  }
  const std::string text = std::move(page).finish();
  return rules_of(paper).empty() ? "\n" + text : text;
}

Steps blank_steps(const Paper& paper) {
  constexpr int lines_for_rows = 8;
  Steps steps;
  for (Text& rule : rules_of(paper)) steps.add(Paragraph{std::move(rule)});
  for (const Part& part : paper.parts) {
    steps.heading("{} ({})", verbatim(part.name), points_text(part.points));
    steps.say("{} Like this:", part.prompt);
    steps.add(Listing{example_of(part)});
    if (takes_lines(part.shape)) {
      steps.add(Room{lines_for_rows});
    } else {
      steps.add(Blanks{{verbatim(part.name)}});
    }
  }
  return steps;
}

Page blank_page(const Paper& paper) {
  Page page{.title = plain(sheet_title(paper), {.decimals = paper.decimals}),
            .decimals = paper.decimals};
  page.steps.add(Blanks{{"Name"}});
  page.steps.append(blank_steps(paper));
  return page;
}

Page page_to_type_in(std::string_view sheet) {
  Page page;
  page.steps.add(Listing{std::string(sheet)});
  return page;
}

void describe_paper(JsonWriter& json, const Paper& paper, const RenderOptions& options) {
  const NumberStyle style{.decimals = paper.decimals, .ascii = options.ascii};
  json.key("title").string(paper.title);
  json.key("rules").open_list();
  for (const Text& rule : rules_of(paper)) json.string(plain(rule, style));
  json.close();

  json.key("parts").open_list();
  for (const Part& part : paper.parts) {
    json.open_object();
    json.key("name").string(part.name);
    json.key("max_score").literal(spell_as_json(part.points));
    json.key("prompt").string(plain(part.prompt, style));
    json.key("example").string(part.example);
    json.close();
  }
  json.close();
}

std::string blank_json(const Paper& paper, const RenderOptions& options) {
  JsonWriter json(options.ascii);
  json.open_object();
  json.key("format").literal(std::to_string(format_version));
  describe_paper(json, paper, options);
  json.key("answers").open_object();
  for (const Part& part : paper.parts) json.key(part.name).string("");
  json.close();
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
