// What the page asks of the library. page/types.d.ts describes each request and its response.

#include "core/base/files.hpp"
#include "course/assignment/assignment.hpp"
#include "course/practice/tutor.hpp"
#include "kinds/catalog.hpp"
#include "output/render/formats.hpp"
#include "output/render/json.hpp"
#include "output/render/text.hpp"

namespace showwork::web {
namespace {

std::string text_in(Node request, std::string_view key) {
  return std::string(request.member(key).value().text());
}

Source problem_in(Node request) { return {"problem.json", text_in(request, "problem")}; }

/// The last one is kept, so that its problem is solved only once.
const Tutor& tutor_for(Node request) {
  static std::optional<Tutor> tutor;
  static std::string last;
  // Its data files may have changed, and then `revision` has.
  std::string asked = text_in(request, "revision") + text_in(request, "problem");
  if (asked != last) {
    tutor = Tutor(lone_variant(Document::parse(problem_in(request)), catalog(), {}), Medium::paper);
    last = std::move(asked);
  }
  return tutor.value();
}

Attempt attempt_in(Node request) {
  Attempt attempt{{"answers.json", text_in(request, "sheet")}};
  attempt.entries = read_submission(attempt.sheet, tutor_for(request).key().rubric.form);
  return attempt;
}

void list_kinds(Node /*request*/, JsonWriter& json) {
  write_objects(json.key("kinds"), catalog(), [&](const Kind& kind) {
    json.key("name").string(kind.name);
    json.key("subject").string(kind.subject);
    json.key("summary").string(kind.summary);
    json.key("example").string(kind.example);
    json.key("help").string(kind_help(kind));
    json.key("keys").literal(json_schema(kind.keys(), kind.name, ""));
    json.key("options").literal(
        kind.generator() ? json_schema(kind.generator()->options, kind.name, "") : "null");
  });
}

void generate_problem(Node request, JsonWriter& json) {
  const Kind& kind = find_kind(catalog(), text_in(request, "kind"));
  const auto seed = whole_number(text_in(request, "seed"));
  if (!seed) throw Error("a seed must be a whole number from 0 to 2^64 - 1");
  const auto settings = mapped(request.member("options").value(), &Node::text);
  const Topic topic = topic_with(kind, {settings.begin(), settings.end()});
  json.key("problem").string(generate(kind, topic.options.root(), *seed));
}

void pose_problem(Node request, JsonWriter& json) {
  const Tutor& tutor = tutor_for(request);
  tutor.key();  // Some errors are found only by solving.
  json.key("kind").string(tutor.problem().kind->name);
  json.key("html").string(html_content(tutor.question()));
  json.key("form").literal(form_json(tutor.variant()));
  json.key("answers").open_object();
  for (const Part& part : tutor.problem().instance->rubric().parts) {
    json.key(part.name).string(plain(label_of(part)));
  }
  json.close();
}

void report_on(Disclosure disclosure, Node request, JsonWriter& json) {
  const Attempt attempt = attempt_in(request);
  const Report report = tutor_for(request).mark(attempt, disclosure);
  write_report(json, report, {});
  write_objects(json.key("remarks"), report.parts, [&](const PartReport& part) {
    json.key("verdict").string(plain(verdict_text(part)));
    json.key("line").literal(std::to_string(line_number(attempt.sheet, part.offset)));
  });
}

void give_hint(Node request, JsonWriter& json) {
  const auto hint = static_cast<Hint>(request.member("step").value().integer());
  const std::size_t part = request.member("part").value().integer();
  json.key("html").string(html_content(tutor_for(request).hint(hint, part, attempt_in(request))));
}

/// As `showwork solve` prints it.
void print_solution(Node request, JsonWriter& json) {
  const Problem problem = read_problem(problem_in(request), catalog());
  const Solution solution = solve(problem);
  json.key("text").string(render_text(solution));
  json.key("json").string(render_json({&solution, 1}));
  json.key("html").string(render_html(page_of(solve(problem, Detail::working_with_figures))));
}

std::string response_to(Node request) {
  static const std::map<std::string, Callback<void(Node, JsonWriter&)>> jobs{
      {"kinds", list_kinds},
      {"generate", generate_problem},
      {"pose", pose_problem},
      {"read", std::bind_front(report_on, Disclosure::reading)},
      {"mark", std::bind_front(report_on, Disclosure::hint)},
      {"hint", give_hint},
      {"solve", print_solution}};
  return json_object(std::bind_front(jobs.at(text_in(request, "job")), request));
}

}  // namespace
}  // namespace showwork::web

/// Reads the file /request and writes /response, so that no pointer crosses into JavaScript.
extern "C" void respond() {
  using namespace showwork;
  std::string response;
  try {
    response = web::response_to(Document::parse(read_source("/request")).root());
  } catch (const Error& error) {
    response = R"({"error": )" + json_string(error.what()) + '}';
  }
  write_all(open_stream("/response", "wb").get(), response);
}
