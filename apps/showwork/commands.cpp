#include "commands.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "kinds/catalog.hpp"
#include "marking/blank.hpp"
#include "marking/marker.hpp"
#include "marking/report_output.hpp"
#include "output.hpp"
#include "problem/exercise.hpp"
#include "problem/kind_help.hpp"
#include "problem/scheme.hpp"
#include "render/json.hpp"
#include "render/text.hpp"

namespace showwork::cli {
namespace {

/// Reads every file before solving any, and reports all that are bad.
std::vector<Exercise> read_exercises(const Request& request, const Kind* kind) {
  std::vector<Exercise> exercises;
  std::vector<std::string> errors;
  for (const std::string& path : request.operands) {
    try {
      exercises.push_back(read_exercise(read_source(path), catalog(), {kind, request.overrides}));
    } catch (const Error& error) {
      if (request.operands.size() == 1) throw;
      errors.emplace_back(error.what());
    }
  }
  if (errors.empty()) return exercises;
  throw Error(fmt::format("{} of the {} files cannot be read\n{}", errors.size(),
                          request.operands.size(), join(errors, "\n")));
}

std::string render_texts(const std::vector<Solution>& solutions, const Request& request) {
  if (solutions.size() == 1) return render_text(solutions.front(), render_options(request));
  std::vector<std::string> pages;
  pages.reserve(solutions.size());
  for (const Solution& solution : solutions) {
    pages.push_back(fmt::format("==> {} <==\n\n{}", printable(request.operands[pages.size()]),
                                render_text(solution, render_options(request))));
  }
  return join(pages, "\n");
}

/// Several solutions follow one another, each under its title or the name of its file.
Page page_of_all(const std::vector<Solution>& solutions, const Request& request) {
  if (solutions.size() == 1) return page_of(solutions.front());
  Page all{.decimals = std::ranges::all_of(solutions, &Solution::decimals)};
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    Page page = page_of(solutions[i]);
    all.steps.add(Heading{verbatim(page.title.empty() ? request.operands[i] : page.title)});
    all.steps.append(std::move(page.steps), 1);
  }
  return all;
}

Detail detail_of(const Request& request) {
  if (request.answers_only) return Detail::answers_only;
  return shows_figures(output_format(request)) ? Detail::working_with_figures : Detail::working;
}

ExitStatus solve_files(const Request& request, const Kind* kind) {
  const Format format = output_format(request);
  std::vector<Solution> solutions;
  for (const Exercise& exercise : read_exercises(request, kind)) {
    solutions.push_back(solve(exercise, detail_of(request)));
  }
  switch (format) {
    case Format::json: deliver(request, render_json(solutions, render_options(request))); break;
    case Format::text: deliver(request, render_texts(solutions, request)); break;
    default: deliver(request, page_of_all(solutions, request));
  }
  return ExitStatus::done;
}

Exercise read_first_operand(const Request& request) {
  return read_exercise(read_source(request.operands.front()), catalog(),
                       {.overrides = request.overrides});
}

ExitStatus print_blank(const Request& request) {
  const Format format = output_format(request);
  const Exercise exercise = read_first_operand(request);
  const Paper paper = paper_of(exercise);
  const RenderOptions options = render_options(request);
  switch (format) {
    case Format::json: deliver(request, blank_json(paper, options)); break;
    case Format::text: deliver(request, blank_text(paper, options)); break;
    case Format::markdown: deliver(request, page_to_type_in(blank_text(paper, options))); break;
    default: deliver(request, blank_page(paper));
  }
  return ExitStatus::done;
}

ExitStatus check_answers(const Request& request) {
  const Format format = output_format(request);
  if (request.operands[0] == request.operands[1]) {
    throw Error("the problem and the answers must be two files; only one of them can be -");
  }
  const Exercise exercise = read_first_operand(request);
  const Source sheet = read_source(request.operands[1]);
  const Report report =
      mark(scheme_of(exercise), sheet, request.hint ? Disclosure::hint : Disclosure::full);
  if (format == Format::json) {
    deliver(request, report_json(report, render_options(request)));
  } else {
    deliver(request, report_page(report));
  }
  return report.has_full_marks() ? ExitStatus::done : ExitStatus::marks_lost;
}

ExitStatus print_example(const Request& request) {
  deliver(request, find_kind(catalog(), request.operands.front()).example);
  return ExitStatus::done;
}

ExitStatus print_schema(const Request& request) {
  deliver(request, kind_schema(find_kind(catalog(), request.operands.front())));
  return ExitStatus::done;
}

}  // namespace

std::vector<Command> commands() {
  const std::vector solving{Options::rendering, Options::overrides, Options::detail};
  std::vector<Command> table;
  for (const Kind& kind : catalog()) {
    table.push_back({kind.name, kind.subject, "FILE...", kind.summary, solving,
                     [&kind](const Request& request) { return solve_files(request, &kind); },
                     [&kind] { return kind_help(kind); }});
  }
  constexpr std::string_view general = "Any kind";
  table.push_back({"solve", general, "FILE...", "Solve problems that name their own kind", solving,
                   [](const Request& request) { return solve_files(request, nullptr); }});
  table.push_back(
      {"example", general, "KIND", "Print a starter problem to edit", {}, print_example});
  table.push_back(
      {"schema", general, "KIND", "Print a kind's JSON Schema, for editors", {}, print_schema});
  constexpr std::string_view checking = "Checking answers";
  table.push_back({"blank",
                   checking,
                   "FILE",
                   "Print the answer sheet to fill in",
                   {Options::rendering, Options::overrides},
                   print_blank});
  table.push_back({"check",
                   checking,
                   "FILE ANSWERS",
                   "Mark a filled-in sheet, and say where it goes wrong",
                   {Options::rendering, Options::overrides, Options::hint},
                   check_answers});
  return table;
}

}  // namespace showwork::cli
