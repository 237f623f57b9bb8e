#include "marking/marker/report_output.hpp"

#include "core/base/strings.hpp"
#include "output/render/plain.hpp"
#include "output/render/text.hpp"
#include "output/solution/solution.hpp"

namespace showwork {

Text score_text(const Rational& score, const Rational& max_score) {
  return compose("{} of {}", decimal(reported_score(score, max_score)),
                 decimal(reported_score(max_score, max_score)));
}

std::string plain_feedback(const PartReport& part, const NumberStyle& style) {
  std::vector<std::string> lines;
  for (const Step& step : part.feedback.all()) {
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

Page report_page(const Report& report) {
  Page page{.title = report.title, .decimals = report.decimals};
  Table table({"Part", "Score", "Verdict"});
  for (const PartReport& part : report.parts) table.add_row(score_cells(part));
  page.steps.add(std::move(table));
  for (const PartReport& part : report.parts) {
    if (part.feedback.all().empty()) continue;
    page.steps.heading("{}", verbatim(part.name));
    page.steps.append(part.feedback);
  }
  page.steps.say("Score: {}", score_text(report.score(), report.max_score()));
  return page;
}

std::string report_text(const Report& report, const RenderOptions& options) {
  return render_text(report_page(report), options);
}

void write_report(JsonWriter& json, const Report& report, const RenderOptions& options) {
  const NumberStyle style{.decimals = report.decimals, .ascii = options.ascii};
  json.key("score").literal(spell_as_json(report.score()));
  json.key("max_score").literal(spell_as_json(report.max_score()));
  json.key("parts").open_list();
  for (const PartReport& part : report.parts) {
    json.open_object();
    json.key("name").string(part.name);
    json.key("verdict").string(keyword_of(part.verdict));
    json.key("score").literal(spell_as_json(part.score));
    json.key("max_score").literal(spell_as_json(part.max_score));
    json.key("first_error").literal(part.first_error ? std::to_string(*part.first_error) : "null");
    json.key("mistake").literal(part.mistake ? json_string(*part.mistake) : "null");
    json.key("feedback").string(plain_feedback(part, style));
    json.close();
  }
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
