#include "course/assignment/posing.hpp"

#include <algorithm>
#include <set>

#include "core/base/files.hpp"
#include "core/base/unicode.hpp"
#include "core/number/spelling.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"
#include "output/render/plain.hpp"
#include "output/render/text.hpp"

namespace showwork {
namespace {

/// A paragraph with the tables and lists that it introduces.
struct Passage {
  Steps steps;
  /// As it is printed, to compare it by.
  std::string text;
};

using Passages = std::vector<Passage>;

Passages passages_of(const Steps& data) {
  Passages passages;
  for (const Step& step : data.all()) {
    if (passages.empty() || std::holds_alternative<Paragraph>(step)) passages.emplace_back();
    passages.back().steps.add(step);
  }
  for (Passage& passage : passages) passage.text = render_text(Page{.steps = passage.steps});
  return passages;
}

/// Takes out the passages that every part has, and returns them.
Steps take_common(std::vector<Passages>& parts) {
  Steps common;
  for (const Passage& passage : Passages(parts.front())) {
    const auto find_in = [&](Passages& own) {
      return std::ranges::find(own, passage.text, &Passage::text);
    };
    if (std::ranges::any_of(parts, [&](Passages& own) { return find_in(own) == own.end(); })) {
      continue;
    }
    for (Passages& own : parts) own.erase(find_in(own));
    common.append(passage.steps);
  }
  return common;
}

void add_task(Steps& steps, const Question& question, const Rubric& rubric) {
  steps.append(question.task);
  if (rubric.parts.size() == 1) return;
  steps.say("Points: {}.", joined(each(rubric.parts, [](const Part& part) {
              return compose("{} ({})", code(part.name), points_text(part.points));
            })));
}

/// The author's statement replaces the task, but may not say everything that the marks depend on.
void add_terms(Steps& steps, const Rubric& rubric) {
  steps.add(Paragraph{joined(rubric.conventions, " ") + (rubric.conventions.empty() ? "" : " ") +
                      "Give these answers:"});
  for (const Part& part : rubric.parts) {
    steps.item("{} ({}). {}", code(part.name), points_text(part.points), part.ask);
  }
}

/// The heading, the statement, the data that all the parts share, and the figure.
Steps open_group(const ProblemGroup& group, std::optional<Figure> figure,
                 std::vector<Passages>& data) {
  Steps steps;
  if (!group.id.empty()) {
    steps.add(Heading{heading_of("Problem", group.id, group.title, group.points())});
  }
  add_statement(steps, group.statement);
  steps.append(take_common(data));
  if (!figure) return steps;
  if (!std::ranges::all_of(data, &Passages::empty)) {
    figure->caption +=
        compose("{}The figure is drawn for part {}.", figure->caption.empty() ? "" : " ",
                verbatim(group.problems[group.pictured].id()));
  }
  steps.add(*std::move(figure));
  return steps;
}

void write_node(JsonWriter& json, Node node, JsonWriter::Layout layout) {
  if (node.is_null()) return json.literal("null");
  if (node.type() == JsonType::string) return json.string(node.text());
  if (node.is_scalar()) return json.literal(node.text());
  node.is_list() ? json.open_list(layout) : json.open_object(layout);
  for (const Node item : node) {
    if (node.is_object()) json.key(item.key().text());
    if (node.is_object() && item.key().text() == "file" && item.type() == JsonType::string) {
      json.string(path_beside(item.source().name, item.text()));
    } else {
      write_node(json, item, JsonWriter::Layout::one_line);
    }
  }
  json.close();
}

}  // namespace

std::vector<PosedProblem> pose(const ProblemGroup& group) {
  std::vector<Question> questions;
  std::vector<Passages> data;
  for (const AssignedProblem& assigned : group.problems) {
    questions.push_back(assigned.place.blame([&] { return question_of(assigned.problem); }));
    data.push_back(passages_of(questions.back().data));
  }

  std::vector<PosedProblem> posed(group.problems.size(), {.level = group.id.empty() ? 0 : 1});
  posed.front().steps = open_group(group, questions[group.pictured].figure, data);
  for (std::size_t i = 0; i < posed.size(); ++i) {
    const AssignedProblem& assigned = group.problems[i];
    const Rubric rubric = rubric_of(assigned.problem);
    auto& [steps, level, room] = posed[i];
    if (group.has_parts()) {
      steps.add(
          Heading{heading_of("Part", assigned.id(), rubric.title, total_points(rubric)), ++level});
      add_statement(steps, assigned.problem.statement);
      for (const Passage& passage : data[i]) steps.append(passage.steps);
    }
    const std::string& statement = group.has_parts() ? assigned.problem.statement : group.statement;
    statement.empty() ? add_task(steps, questions[i], rubric) : add_terms(steps, rubric);
    room = assigned.room.value_or(questions[i].room);
  }
  return posed;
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

Text heading_of(std::string_view word, std::string_view id, std::string_view title,
                const Rational& points) {
  // In ASCII a name has escapes, and so keeps the accents that it must be read back with.
  return compose("{} {}{}{} ({})", verbatim(word), is_ascii(id) ? verbatim(id) : name(id),
                 title.empty() ? "" : ": ", verbatim(title), points_text(points));
}

void add_identity(Steps& steps, const Variant& variant) {
  if (!variant.student.empty()) steps.say("Student: {}", verbatim(variant.student));
  if (!variant.lone) steps.say("Fingerprint: {}", code(variant.fingerprint));
}

void open_variant(JsonWriter& json, const Variant& variant) {
  json.open_object();
  json.key("format").literal(std::to_string(format_version));
  json.key("title").string(variant.title);
  write_or_null(json.key("student"), variant.student);
  write_or_null(json.key("fingerprint"), variant.fingerprint);
}

void open_problem(JsonWriter& json, const AssignedProblem& assigned) {
  json.open_object();
  write_or_null(json.key("id"), assigned.id());
  json.key("points").literal(spell_as_json(assigned.points()));
}

void write_problem(JsonWriter& json, Node problem) {
  write_node(json, problem, JsonWriter::Layout::line_each);
}

void write_or_null(JsonWriter& json, std::string_view text) {
  text.empty() ? json.literal("null") : json.string(text);
}

}  // namespace showwork
