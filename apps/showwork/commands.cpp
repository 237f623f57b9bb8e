#include "commands.hpp"

#include <fmt/core.h>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "kinds/catalog.hpp"
#include "output.hpp"
#include "problem/exercise.hpp"
#include "problem/kind_help.hpp"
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

ExitStatus solve_files(const Request& request, const Kind* kind) {
  const Format format = output_format(request);
  std::vector<Solution> solutions;
  for (const Exercise& exercise : read_exercises(request, kind)) {
    solutions.push_back(
        solve(exercise, request.answers_only ? Detail::answers_only : Detail::working));
  }
  deliver(request, format == Format::json ? render_json(solutions, render_options(request))
                                          : render_texts(solutions, request));
  return ExitStatus::done;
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
  return table;
}

}  // namespace showwork::cli
