// Uses all of the installed header. It must compile and pass, unchanged, with every later release.

#include <algorithm>
#include <iostream>
#include <source_location>
#include <string>

#include <showwork/showwork.hpp>

namespace {

namespace sw = showwork::api;

void expect(bool holds, std::source_location where = std::source_location::current()) {
  if (!holds) {
    throw std::logic_error("the promise on line " + std::to_string(where.line()) + " fails");
  }
}

template <class Items>
bool has(const Items& items, const std::string& item) {
  return std::ranges::count(items, item) > 0;
}

// The direct edge costs 5, and the way by a costs 1 + 2.
const sw::File triangle{
    R"({"kind": "astar-trace", "start": "s", "goal": "t", "ask": ["cost", "path"],
  "edges": [["s", "a", 1], ["a", "t", 2], ["s", "t", 5]]})"};

void solve_a_problem() {
  const sw::Solution solution = sw::solve(triangle);
  expect(solution.kind() == "astar-trace" && has(sw::kinds(), solution.kind()));
  expect(solution.answer("path") == "s → a → t");
  expect(solution.number("cost") == 3);
  expect(has(solution.answer_names(), "trace") && solution.warnings().empty());
  expect(sw::render(solution, sw::Format::latex).find("tikzpicture") != std::string::npos);

  const sw::Solution misled = sw::solve(
      triangle, {.overrides = {R"(heuristic={"s": 0, "a": 9, "t": 0})"}, .answers_only = true});
  expect(misled.number("cost") == 5 && has(misled.warnings(), "not-shortest"));
  expect(!has(misled.answer_names(), "trace"));
  expect(sw::solve(triangle, {.overrides = {R"(edges=[["s", "t", 2.5]])"}}).answer("cost") ==
         "2.5");
}

void check_answers() {
  const sw::Report half = sw::check(triangle, {"cost: 3"}, {.hint = true});
  expect(half.score() == 1 && half.max_score() == 2);
  expect(!half.has_full_marks() && !half.needs_review());
  expect(sw::render(half, sw::Format::json).find(R"("missing")") != std::string::npos);
  expect(sw::check(triangle, {sw::render(sw::solve(triangle))}).has_full_marks());
  expect(sw::check(triangle, {"cost: 1"}, {.overrides = {"goal=a", "ask=cost"}}).has_full_marks());
}

void check_an_assignment(const std::string& problems) {
  const sw::File homework = sw::read_file(problems + "/assignments/homework.json");
  const sw::Report report = sw::check(homework, {"Problem 1b\n5"}, {.student = "s1"});
  expect(report.score() == 3 && report.max_score() == 100);
  const sw::Report doubtful = sw::check(homework, {"Fingerprint: 0000-0000-0000\nProblem 1b\n5"});
  expect(!doubtful.score() && doubtful.needs_review() && doubtful.max_score() == 100);
  const sw::Report renamed = sw::check(homework, {"Problem 1b\n5"}, {.overrides = {"title=Resit"}});
  expect(sw::render(renamed).starts_with("Resit\n"));
}

std::string error_from(const sw::File& problem) {
  try {
    sw::solve(problem);
  } catch (const sw::Error& error) {
    return error.what();
  }
  return "";
}

void hear_of_bad_input() {
  expect(error_from({R"({"kind": "astar-trace", "strat": "s"})", "typo.json"})
             .starts_with("typo.json:1:25:"));
  expect(error_from({"%PDF-1.7", "scan.pdf"}).starts_with("cannot read scan.pdf:"));
}

}  // namespace

int main(int argc, char** argv) try {
  expect(argc == 2 && !sw::version().empty());
  solve_a_problem();
  check_answers();
  check_an_assignment(argv[1]);
  hear_of_bad_input();
  std::cout << "All as promised.\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
