#include "marking/marker/report.hpp"

#include "output/render/text.hpp"

namespace showwork {

std::string_view keyword_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::correct: return "correct";
    case Verdict::follow_through: return "follow-through";
    case Verdict::partial: return "partial";
    case Verdict::incorrect: return "incorrect";
    case Verdict::missing: return "missing";
    case Verdict::manual: return "manual";
    default: return "unreadable";
  }
}

Rational Report::score() const { return total_of(parts, &PartReport::score); }
Rational Report::max_score() const { return total_of(parts, &PartReport::max_score); }

bool Report::is_all_read() const {
  return none_of(parts, [](const PartReport& part) {
    return part.verdict == Verdict::missing || part.verdict == Verdict::unreadable;
  });
}

Rational reported_score(const Rational& score, const Rational& max_score) {
  if (score.is_integer() && max_score.is_integer()) return score;
  const Rational hundredths = round(score * 100);
  const bool flatters = score < max_score && hundredths == round(max_score * 100) && hundredths > 0;
  return (hundredths - (flatters ? 1 : 0)) / 100;
}

Text score_text(const Rational& score, const Rational& max_score) {
  return compose("{} of {}", decimal(reported_score(score, max_score)),
                 decimal(reported_score(max_score, max_score)));
}

std::string plain_feedback(const PartReport& part, const NumberStyle& style) {
  const auto lines_of = [&](const Step& step) {
    if (const auto* item = std::get_if<Item>(&step)) return plain(item->text, style);
    if (const auto* listing = std::get_if<Listing>(&step)) return listing->code;
    if (const auto* paragraph = std::get_if<Paragraph>(&step)) return plain(paragraph->text, style);
    const std::string rows = render_table(std::get<Table>(step), style, {.ascii = style.ascii});
    return rows.substr(0, rows.size() - 1);
  };
  return join_each(part.feedback.all(), lines_of, "\n");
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
    const auto option = fmt::format(R"(--set 'ask=["{}"]')", join(report.unasked, R"(", ")"));
    const Text advice = compose(" To ask for that, add {} to the command.", code(option));
    page.steps.add(Notice{unasked_notice(report) + advice});
  }
  Steps readings;
  add_readings(readings, report);
  if (!readings.empty()) page.steps.heading("Read as");
  page.steps.append(std::move(readings));
  for (const PartReport& part : report.parts) {
    Steps feedback = feedback_steps(part, figures);
    if (feedback.empty()) continue;
    page.steps.heading("{}", verbatim(part.name));
    page.steps.append(std::move(feedback));
  }
  if (report.is_reading_only) return page;
  page.steps.say("Score: {}", score_text(report.score(), report.max_score()));
  return page;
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
    const std::string_view verdict = keyword_of(part.verdict);
    if (report.is_reading_only) {
      json.key("status").string(part.verdict == Verdict::manual ? "read" : verdict);
    } else {
      json.key("verdict").string(verdict);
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
  json.key("unasked").strings(report.unasked, JsonWriter::Layout::line_each);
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
