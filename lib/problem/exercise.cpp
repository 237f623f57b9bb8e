#include "problem/exercise.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/names.hpp"
#include "base/strings.hpp"
#include "problem/common_keys.hpp"
#include "spec/overrides.hpp"
#include "spec/validate.hpp"

namespace showwork {
namespace {

std::vector<std::string> names_of(std::span<const Kind> kinds) {
  std::vector<std::string> names;
  for (const Kind& kind : kinds) names.emplace_back(kind.name);
  return names;
}

bool is_decimal(std::string_view text) {
  const std::size_t point = text.find('.');
  return point != std::string_view::npos &&
         text.find_first_not_of("0123456789+-.eE") == std::string_view::npos &&
         text.find_first_not_of('0', point + 1) != std::string_view::npos;
}

/// Whether any number in it has decimals. Those in a data file that it names are taken to.
bool has_decimals(Node node) {
  if (node.is_scalar()) return is_decimal(node.text());
  if (node.is_object() && node.member("file")) return true;
  bool found = false;
  for (const Node item : node) found = found || has_decimals(item);
  return found;
}

std::vector<Answer> in_declared_order(Record found, const Kind& kind) {
  std::vector<Answer> answers;
  for (AnswerKey& key : kind.answers()) {
    const auto member = std::ranges::find(found, key.name, &Member::key);
    if (member == found.end()) continue;
    answers.push_back({member->key, std::move(key.shape), std::move(member->value)});
  }
  if (answers.size() != found.size()) throw std::logic_error("an answer was not declared");
  return answers;
}

}  // namespace

void check_format(Node format) {
  if (format.integer() <= format_version) return;
  format.fail(fmt::format("this showwork reads format {}; a later release is needed for this file",
                          format_version));
}

const Kind& find_kind(std::span<const Kind> kinds, std::string_view name) {
  for (const Kind& kind : kinds) {
    if (same_keyword(kind.name, name)) return kind;
  }
  throw Error(fmt::format("no kind is named {}{}; `showwork --help` lists them", in_quotes(name),
                          did_you_mean(name, names_of(kinds))));
}

const Kind& kind_of(Node problem, std::span<const Kind> kinds, const Kind* expected) {
  if (!problem.is_object()) problem.fail_as_not("a problem, {...}");
  check_format(problem[declared<CommonKeys>().format]);
  const auto named = problem.find(declared<CommonKeys>().kind);
  if (!named && expected != nullptr) return *expected;
  if (!named) {
    problem.fail(fmt::format(R"(the key "kind" is missing; add one such as "kind": "{}")",
                             kinds.front().name));
  }
  if (same_keyword(named->text(), "assignment")) {
    named->fail(
        "this is an assignment, not a problem; `showwork sheet` prints its questions, and "
        "`showwork key` solves them");
  }
  const Kind& kind = *named->blame([&] { return &find_kind(kinds, named->text()); });
  if (expected != nullptr && kind.name != expected->name) {
    named->fail(fmt::format("this problem's kind is {}, not {}; use `showwork solve` on it",
                            kind.name, expected->name));
  }
  return kind;
}

Exercise read_exercise(Source source, std::span<const Kind> kinds, const ReadOptions& options) {
  Document document = Document::parse(std::move(source));
  const Kind& kind = kind_of(document.root(), kinds, options.kind);
  for (const std::string& assignment : options.overrides) {
    apply_override(document, ProblemKeys(kind), assignment);
  }
  // An override may have changed the kind or the format.
  return read_exercise(document.root(), kind_of(document.root(), kinds, &kind));
}

Exercise read_exercise(Node problem, const Kind& kind) {
  const bool huge = problem.values() > limits::problem_values ||
                    problem.text_bytes() > limits::problem_text_bytes;
  if (huge && !kind.may_be_huge(problem)) {
    problem.fail(fmt::format(
        "this problem is past the limit of {} values, or of {} bytes of numbers and text",
        grouped(limits::problem_values), grouped(limits::problem_text_bytes)));
  }
  validate(problem, type::object(ProblemKeys(kind)));

  const auto& common = declared<CommonKeys>();
  const std::shared_ptr<const Problem> posed = problem.blame([&] { return kind.read(problem); });
  return {
      .kind = &kind,
      .problem = posed,
      .title = std::string(problem[common.title].text()),
      .statement = std::string(problem[common.statement].text()),
      .decimals = std::ranges::any_of(kind.keys().all(),
                                      [&](const Key& key) {
                                        const auto value = problem.find(key);
                                        return value && has_decimals(*value);
                                      }),
      .marking = read_marking(problem, kind, *posed),
      .place = problem.place(),
      .huge = huge,
  };
}

Solution solve(const Exercise& exercise, Detail detail) {
  Solution solution{.kind = std::string(exercise.kind->name),
                    .title = exercise.title,
                    .decimals = exercise.decimals};
  if (detail != Detail::answers_only) solution.statement = exercise.statement;
  if (detail == Detail::working_with_figures) solution.steps = Steps(Steps::Figures::wanted);

  const TieWatch watch;
  Findings findings = exercise.place.blame([&] {
    return exercise.problem->solve(detail == Detail::answers_only ? nullptr : &solution.steps);
  });
  if (watch.saw_doubtful_tie()) {
    findings.warn("approximate-tie",
                  "Two values that are known only approximately could not be told apart, and were "
                  "taken to be equal.");
  }
  solution.answers = in_declared_order(std::move(findings.answers), *exercise.kind);
  solution.output_limit = exercise.huge ? OutputLimit::lifted() : OutputLimit(solution.answers);
  solution.warnings = std::move(findings.warnings);
  return solution;
}

}  // namespace showwork
