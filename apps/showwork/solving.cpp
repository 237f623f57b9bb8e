#include "solving.hpp"

#include "core/base/files.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "kinds/catalog.hpp"
#include "output.hpp"
#include "output/render/json.hpp"
#include "output/render/text.hpp"

namespace showwork::cli {
namespace {

/// Reads every file before solving any, and reports all that are bad.
std::vector<Problem> read_problems(const Request& request, const Kind* kind) {
  std::vector<Problem> problems;
  std::vector<std::string> errors;
  for (const std::string& path : request.operands) {
    try {
      problems.push_back(
          read_problem(read_source(path, request.encoding), catalog(), {kind, request.overrides}));
    } catch (const Error& error) {
      if (request.operands.size() == 1) throw;
      errors.emplace_back(error.what());
    }
  }
  if (errors.empty()) return problems;
  throw Error("{} of the {} files cannot be read\n{}", errors.size(), request.operands.size(),
              join(errors, "\n"));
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
  Page all{.decimals = all_of(solutions, &Solution::decimals)};
  for (std::size_t i = 0; i < solutions.size(); ++i) {
    Page page = page_of(solutions[i]);
    all.steps.add(Heading{verbatim(page.title.empty() ? request.operands[i] : page.title)});
    all.steps.append(std::move(page.steps), 1);
  }
  return all;
}

}  // namespace

Detail detail_of(const Request& request) {
  if (request.answers_only) return Detail::answers_only;
  return shows_figures(output_format(request)) ? Detail::working_with_figures : Detail::working;
}

ExitStatus solve_files(const Request& request, const Kind* kind) {
  const Format format = output_format(request);
  std::vector<Solution> solutions;
  for (const Problem& problem : read_problems(request, kind)) {
    solutions.push_back(solve(problem, detail_of(request)));
  }
  switch (format) {
    case Format::json: deliver(request, render_json(solutions, render_options(request))); break;
    case Format::text: deliver(request, render_texts(solutions, request)); break;
    default: deliver(request, page_of_all(solutions, request));
  }
  return ExitStatus::done;
}

}  // namespace showwork::cli
