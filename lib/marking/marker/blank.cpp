#include "marking/marker/blank.hpp"

#include <ranges>

#include "output/render/text.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

/// The optional items of a tuple do not count, such as a transition's probability.
bool holds_numbers(const Shape& shape) {
  const auto needed =
      shape.members | std::views::take(shape.fewest > 0 ? shape.fewest : shape.members.size());
  return shape.form == Shape::Form::number || any_of(needed, holds_numbers);
}

/// Wrapped lines are indented, so that they are not read as Markdown headings.
void write_comment(TextPage& page, const Text& text) { page.write(text, "# ", "#   "); }

}  // namespace

Rational total_points(const Rubric& rubric) { return total_of(rubric.parts, &Part::points); }

Text points_text(const Rational& points) {
  return compose("{} {}", decimal(round(points * 100) / 100), points == 1 ? "point" : "points");
}

Text blank_title(std::string_view title, const Rational& points) {
  return compose("Answer sheet{}{} ({})", title.empty() ? "" : ": ", verbatim(title),
                 points_text(points));
}

bool asks_for_numbers(const Rubric& rubric) {
  return any_of(rubric.parts, holds_numbers, &Part::shape);
}

std::vector<Text> rules_of(const Rubric& rubric) {
  std::vector<Text> rules = rubric.conventions;
  if (!asks_for_numbers(rubric)) return rules;
  rules.push_back(
      compose("Write a number {}. Exact forms look like 7/9, 2*sqrt(11) and log(11)/log(7).",
              rubric.precision.describe()));
  return rules;
}

std::string blank_text(const Rubric& rubric, const RenderOptions& options) {
  TextPage page({.ascii = options.ascii, .width = options.width}, rubric.decimals);
  write_comment(page, blank_title(rubric.title, total_points(rubric)));
  write_comment(page, "Write each answer after its label. Lines that begin with # are not read.");
  return std::move(page).finish() + blank_labels(rubric, options);
}

std::string blank_labels(const Rubric& rubric, const RenderOptions& options) {
  TextPage page({.ascii = options.ascii, .width = options.width}, rubric.decimals);
  for (const Text& rule : rules_of(rubric)) write_comment(page, rule);
  for (const Part& part : rubric.parts) {
    page.gap();
    write_comment(page, compose("({}) {}", points_text(part.points), prompt_of(part)));
    const std::string example = example_of(part);
    const char* lead = "#   Like this:  ";
    for (const std::string_view line : split(example, '\n')) {
      page.write(verbatim(line), std::exchange(lead, "#               "), "#                   ");
    }
    page.write(verbatim(part.name + ":"));
  }
  const std::string text = std::move(page).finish();
  return rules_of(rubric).empty() ? "\n" + text : text;
}

Steps blank_steps(const Rubric& rubric) {
  constexpr int lines_for_rows = 8;
  Steps steps;
  for (Text& rule : rules_of(rubric)) steps.add(Paragraph{std::move(rule)});
  for (const Part& part : rubric.parts) {
    const bool is_round = (part.points * 2).is_integer();  // Paper shows no share such as 0.77.
    const Text points = when(is_round, compose(" ({})", points_text(part.points)));
    steps.heading("{}{}", verbatim(part.name), points);
    steps.say("{} Like this:", prompt_of(part));
    steps.add(Listing{example_of(part)});
    steps.add(takes_lines(part.shape) ? Step(Room{lines_for_rows}) : Blanks{{verbatim(part.name)}});
  }
  return steps;
}

Page blank_page(const Rubric& rubric) {
  const Text title = blank_title(rubric.title, total_points(rubric));
  Page page{.title = plain(title, {.decimals = rubric.decimals}), .decimals = rubric.decimals};
  page.steps.add(Blanks{{"Name"}});
  page.steps.append(blank_steps(rubric));
  return page;
}

Page page_to_type_in(std::string_view sheet) {
  Page page;
  page.steps.add(Listing{std::string(sheet)});
  return page;
}

void describe_rubric(JsonWriter& json, const Rubric& rubric, const RenderOptions& options) {
  const NumberStyle style{.decimals = rubric.decimals, .ascii = options.ascii};
  json.key("title").string(rubric.title);
  json.key("rules").open_list();
  for (const Text& rule : rules_of(rubric)) json.string(plain(rule, style));
  json.close();

  json.key("parts").open_list();
  for (const Part& part : rubric.parts) {
    json.open_object();
    json.key("name").string(part.name);
    json.key("max_score").literal(spell_as_json(part.points));
    json.key("prompt").string(plain(prompt_of(part), style));
    json.key("example").string(part.example);
    json.close();
  }
  json.close();
}

std::string blank_json(const Rubric& rubric, const RenderOptions& options) {
  JsonWriter json(options.ascii);
  json.open_object();
  json.key("format").literal(std::to_string(format_version));
  describe_rubric(json, rubric, options);
  json.key("answers").open_object();
  for (const Part& part : rubric.parts) json.key(part.name).string("");
  json.close();
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
