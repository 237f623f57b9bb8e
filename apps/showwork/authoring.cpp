#include "authoring.hpp"

#include "core/base/strings.hpp"
#include "core/spec/json_schema.hpp"
#include "core/spec/overrides.hpp"
#include "core/spec/validate.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "kinds/catalog.hpp"
#include "kinds/framework/generate.hpp"
#include "kinds/framework/kind_help.hpp"
#include "kinds/framework/problem.hpp"
#include "misuse.hpp"
#include "output.hpp"

namespace showwork::cli {
namespace {

constexpr std::string_view example_assignment = R"({
  "kind": "assignment",
  "title": "Homework 1",
  "style": "homework",
  "statement": "Show your working.",
  "seed": 1,
  "problems": [
    {"id": "p1", "points": 5, "problem": {"kind": "fractal-dim", "copies": 4, "scale": "1/3"}},
    {"id": "p2", "generate": {"kind": "astar-trace"}, "parts": [
      {"id": "p2a", "points": 5, "set": {"algorithm": "dijkstra", "ask": ["trace"]}},
      {"id": "p2b", "points": 10}
    ]}
  ]
}
)";

bool names_assignment(const Request& request) {
  return same_keyword(request.operands.front(), "assignment");
}

const Kind& named_kind(const Request& request) {
  const std::string& name = request.operands.front();
  if (names_assignment(request)) {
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

}  // namespace

ExitStatus print_example(const Request& request) {
  deliver(request, names_assignment(request) ? example_assignment : named_kind(request).example);
  return ExitStatus::done;
}

ExitStatus print_schema(const Request& request) {
  deliver(request, names_assignment(request)
                       ? json_schema(declared<AssignmentKeys>(), "assignment",
                                     "Problems that are handed out and marked together")
                       : kind_schema(named_kind(request)));
  return ExitStatus::done;
}

Topic topic_named(const std::string& name, const Request& request) {
  const Kind& kind = named_kind({.operands = {name}});
  if (!kind.generator()) {
    throw Error("a {0} cannot be generated; `showwork example {0}` prints one to edit", kind.name);
  }
  for (const std::string& option : request.overrides) check_generator_option(option, kind);
  if (!request.seed) throw Error("add --seed N, with any whole number; it chooses the problem");
  const KeySet& keys = kind.generator()->options;
  Document options = Document::parse({"<options>", "{}"});
  for (const std::string& option : request.overrides) apply_override(options, keys, option);
  validate(options.root(), type::object(keys));
  return {&kind, std::move(options)};
}

ExitStatus print_generated(const Request& request) {
  const Topic topic = topic_named(request.operands.front(), request);
  deliver(request, generate(*topic.kind, topic.options.root(), *request.seed));
  return ExitStatus::done;
}

std::string generator_help(const Kind& kind) {
  if (!kind.generator()) return "";
  return keys_help(compose("Options of showwork generate {}:", code(kind.name)),
                   kind.generator()->options);
}

std::string generators_help() {
  std::vector<std::string> sections;
  for (const Kind& kind : catalog()) {
    if (kind.generator()) sections.push_back(generator_help(kind));
  }
  return join(sections, "\n");
}

std::string assignment_help() {
  return fmt::format("{}\nExample (showwork example assignment > homework.json):\n{}",
                     keys_help("Keys of an assignment:", declared<AssignmentKeys>()),
                     example_assignment);
}

}  // namespace showwork::cli
