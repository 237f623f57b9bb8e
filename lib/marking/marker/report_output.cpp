#include "marking/marker/report_output.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "output/render/plain.hpp"
#include "output/render/text.hpp"
#include "output/render/text_table.hpp"
#include "output/solution/solution.hpp"

namespace showwork {

Text score_text(const Rational& score, const Rational& max_score) {
  return compose("{} of {}", decimal(reported_score(score, max_score)),
                 decimal(reported_score(max_score, max_score)));
}

std::string plain_feedback(const PartReport& part, const NumberStyle& style) {
  std::vector<std::string> lines;
  for (const Step& step : part.feedback.all()) {
    if (const auto* table = std::get_if<Table>(&step)) {
      const std::string rows = render_table(*table, style, {.ascii = style.ascii});
      lines.push_back(rows.substr(0, rows.size() - 1));
      continue;
    }
    if (const auto* item = std::get_if<Item>(&step)) {
      lines.push_back(plain(item->text, style));
      continue;
    }
    const auto* listing = std::get_if<Listing>(&step);
    lines.push_back(listing != nullptr ? listing->code
                                       : plain(std::get<Paragraph>(step).text, style));
  }
  return join(lines, "\n");
}

std::vector<Cell> score_cells(const PartReport& part) {
  const Text verdict = verbatim(keyword_of(part.verdict));
  return {verbatim(part.name), score_text(part.score, part.max_score),
          part.score == part.max_score ? verdict : highlighted(verdict)};
}

void add_readings(Steps& steps, const Report& report, const Text& prefix) {
  constexpr std::size_t longest_shown = 1000;
  for (const PartReport& part : report.parts) {
    if (part.read_as.empty() && !report.is_reading_only) continue;
    std::string shown = replace_all(part.read_as, "\n", " ");
    if (part.is_code && !shown.empty()) {
      shown = counted(split(trim(part.read_as), '\n').size(), "line") + " of code";
    }
    if (shown.size() > longest_shown) {
      shown = shown.substr(0, character_start(shown, longest_shown)) + "...";
    }
    if (shown.empty()) shown = fmt::format("({})", keyword_of(part.verdict));
    steps.add(Item{compose("{}{}: {}", prefix, verbatim(part.name), verbatim(shown))});
  }
}

Text unasked_notice(const Report& report) {
  const bool is_one = report.unasked.size() == 1;
  return compose("The sheet answers {}, which {} not asked for, so {} not marked.",
                 listed(each(report.unasked, code)), is_one ? "is" : "are",
                 is_one ? "it is" : "they are");
}

Steps feedback_steps(const PartReport& part, Steps::Figures figures) {
  Steps steps(figures);
  steps.append(part.feedback);
  if (part.figure) steps.illustrate(std::cref(part.figure));
  return steps;
}

Page report_page(const Report& report, Steps::Figures figures) {
  Page page{.title = report.title, .decimals = report.decimals};
  Table table({"Part", "Score", "Verdict"});
  for (const PartReport& part : report.parts) table.add_row(score_cells(part));
  if (!report.is_reading_only) page.steps.add(std::move(table));
  if (!report.unasked.empty()) {
    const std::string option =
        fmt::format(R"(--set 'ask=["{}"]')", join(report.unasked, R"(", ")"));
    page.steps.add(Notice{unasked_notice(report) +
                          compose(" To ask for that, add {} to the command.", code(option))});
  }
  Steps readings;
  add_readings(readings, report);
  if (!readings.all().empty()) page.steps.heading("Read as");
  page.steps.append(std::move(readings));
  for (const PartReport& part : report.parts) {
    Steps feedback = feedback_steps(part, figures);
    if (feedback.all().empty()) continue;
    page.steps.heading("{}", verbatim(part.name));
    page.steps.append(std::move(feedback));
  }
  if (report.is_reading_only) return page;
  page.steps.say("Score: {}", score_text(report.score(), report.max_score()));
  return page;
}

std::string report_text(const Report& report, const RenderOptions& options) {
  return render_text(report_page(report), options);
}

void write_report(JsonWriter& json, const Report& report, const RenderOptions& options) {
  const NumberStyle style{.decimals = report.decimals, .ascii = options.ascii};
  if (!report.is_reading_only) {
    json.key("score").literal(spell_as_json(report.score()));
    json.key("max_score").literal(spell_as_json(report.max_score()));
  }
  json.key("parts").open_list();
  for (const PartReport& part : report.parts) {
    json.open_object();
    json.key("name").string(part.name);
    if (report.is_reading_only) {
      json.key("status").string(part.verdict == Verdict::manual ? "read"
                                                                : keyword_of(part.verdict));
    } else {
      json.key("verdict").string(keyword_of(part.verdict));
      json.key("score").literal(spell_as_json(part.score));
      json.key("max_score").literal(spell_as_json(part.max_score));
      json.key("first_error")
          .literal(part.first_error ? std::to_string(*part.first_error) : "null");
      json.key("mistake").literal(part.mistake ? json_string(*part.mistake) : "null");
    }
    json.key("feedback").string(plain_feedback(part, style));
    json.key("read_as");
    part.read_as.empty() ? json.literal("null") : json.string(part.read_as);
    json.close();
  }
  json.close();
  if (report.unasked.empty()) return;
  json.key("unasked").open_list();
  for (const std::string& name : report.unasked) json.string(name);
  json.close();
}

std::string report_json(const Report& report, const RenderOptions& options) {
  JsonWriter json(options.ascii);
  json.open_object();
  json.key("format").literal(std::to_string(format_version));
  write_report(json, report, options);
  json.close();
  return std::move(json).finish();
}

}  // namespace showwork
