#include <map>

#include "course/assignment/assignment_report.hpp"
#include "fuzz/target.hpp"
#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "marking/marker/marker.hpp"
#include "marking/marker/report.hpp"
#include "output/render/text.hpp"

namespace showwork::fuzz {
namespace {

/// A kind's starter problem, with every answer asked for.
struct Test {
  explicit Test(const Kind& kind)
      : problem(read_problem({"example", std::string(kind.example)}, catalog())) {
    for (const Solution::Answer& answer : solve(problem).answers) {
      problem.marking.ask[answer.name] = 1;
    }
    key = answer_key_of(problem);
  }

  Problem problem;
  AnswerKey key;
};

void check_scores(const Report& report) {
  for (const PartReport& part : report.parts) {
    require(part.score >= 0 && part.score <= part.max_score, "a score is within its points");
  }
  require(render_text(report_page(report)).find('\x1b') == std::string::npos, "it has no escapes");
}

void check_assignment(const Source& answers) {
  static const Assignment assignment(Document::parse({"assignment", R"({
    "kind": "assignment", "variants": false, "problems": [
      {"id": "p1", "generate": {"kind": "astar-trace"}},
      {"id": "2", "problem": {"kind": "fractal-dim", "copies": 4, "scale": "1/3"}}]})"}),
                                     catalog());
  const AssignmentReport result = mark(assignment, StudentSheet(answers, assignment.ids()), "");
  report_json(result);
  for (const ProblemReport& one : result.problems) check_scores(one);
}

}  // namespace

/// The first line names a kind, whose starter problem the rest answers; or else an assignment.
void sheet(std::string_view bytes) {
  static std::map<std::string_view, Test> tests;
  const std::string_view first = bytes.substr(0, bytes.find('\n'));
  const auto kind = std::ranges::find(catalog(), first, &Kind::name);
  if (kind == catalog().end()) return check_assignment(as_file(bytes));
  const Test& test = tests.try_emplace(kind->name, *kind).first->second;
  check_scores(mark(test.key, as_file(bytes.substr(first.size()))));
}

}  // namespace showwork::fuzz
