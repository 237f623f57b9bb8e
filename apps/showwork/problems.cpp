#include "commands.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "output/render/json.hpp"
#include "output/render/text.hpp"

namespace showwork::cli {
namespace {

bool is_assignment(const std::string& kind) { return same_keyword(kind, "assignment"); }

const Kind& kind_named(const std::string& name) {
  if (is_assignment(name)) {
    throw Error(
        "only an assignment's problems are generated; `showwork example assignment` shows how");
  }
  std::vector<std::string> known{"assignment"};
  for (const Kind& kind : catalog()) {
    if (same_keyword(kind.name, name)) return kind;
    known.emplace_back(kind.name);
  }
  throw Error("no kind is named {}{}; `showwork --help` lists them", in_quotes(name),
              did_you_mean_name(name, known));
}

/// Any unknown option has been taken for the generator's, so it may be a slip for the command's
/// own.
void check_generator_option(std::string_view setting, const Kind& kind) {
  const KeySet& keys = kind.generator()->options;
  const std::string_view name = trim(setting.substr(0, setting.find_first_of(".=")));
  if (keys.find(name) != nullptr) return;
  std::vector<std::string> known{"--seed", "--out"};
  for (const Key& key : keys.all()) known.push_back("--" + replace_all(key.name, "_", "-"));
  const std::string guess = did_you_mean_option(name, known);
  throw Error("generate {} has no option {}{}", kind.name,
              in_quotes("--" + replace_all(name, "_", "-")),
              guess.empty() ? "; it takes " + join_in_words(known, "and") : guess);
}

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
  const auto headed = [&](const Solution& solution, std::size_t i) {
    return fmt::format("==> {} <==\n\n{}", printable(request.operands[i]),
                       render_text(solution, render_options(request)));
  };
  return join(mapped(solutions, headed), "\n");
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

ExitStatus solve_files(const Kind* kind, const Request& request) {
  const Format format = output_format(request);
  const auto solutions = mapped(read_problems(request, kind), [&](const Problem& problem) {
    return solve(problem, detail_of(request, format));
  });
  switch (format) {
    case Format::json: deliver(request, render_json(solutions, render_options(request))); break;
    case Format::text: deliver(request, render_texts(solutions, request)); break;
    default: deliver(request, page_of_all(solutions, request));
  }
  return ExitStatus::done;
}

ExitStatus print_example(const Request& request) {
  const std::string& kind = request.operands.front();
  deliver(request, is_assignment(kind) ? example_of("assignment") : kind_named(kind).example);
  return ExitStatus::done;
}

ExitStatus print_schema(const Request& request) {
  const std::string& name = request.operands.front();
  const char* about = "Problems that are handed out and marked together";
  deliver(request, is_assignment(name)
                       ? json_schema(declared<AssignmentKeys>(), "assignment", about)
                       : kind_schema(kind_named(name)));
  return ExitStatus::done;
}

Topic topic_named(const std::string& name, const Request& request) {
  const Kind& kind = kind_named(name);
  if (!kind.generator()) {
    throw Error("a {0} cannot be generated; `showwork example {0}` prints one to edit", kind.name);
  }
  for (const std::string& option : request.overrides) check_generator_option(option, kind);
  if (!request.seed) throw Error("add --seed N, with any whole number; it chooses the problem");
  return topic_with(kind, request.overrides);
}

ExitStatus print_generated(const Request& request) {
  const Topic topic = topic_named(request.operands.front(), request);
  deliver(request, generate(*topic.kind, topic.options.root(), *request.seed));
  return ExitStatus::done;
}

std::string assignment_help() {
  return fmt::format("{}\nExample (showwork example assignment > homework.json):\n{}",
                     keys_help("Keys of an assignment:", declared<AssignmentKeys>()),
                     example_of("assignment"));
}

}  // namespace showwork::cli
