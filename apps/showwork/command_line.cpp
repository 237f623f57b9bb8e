// The one file that includes CLI11.

#include "command_line.hpp"

#include <algorithm>
#include <charconv>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include "base/error.hpp"
#include "base/names.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "grading/limits.hpp"
#include "help.hpp"
#include "output.hpp"

namespace showwork::cli {
namespace {

CLI::Validator one_of(const std::vector<std::string>& words) {
  const auto check = [words](std::string& word) -> std::string {
    word = fold_case(word);
    if (std::ranges::find(words, word) != words.end()) return "";
    return fmt::format("expected {}, not {}", join_in_words(words, "or"), in_quotes(word));
  };
  return {check, ""};
}

std::uint64_t read_seed(const std::string& digits) {
  std::uint64_t seed = 0;
  const char* last = digits.data() + digits.size();
  const auto [end, error] = std::from_chars(digits.data(), last, seed);
  if (error == std::errc() && end == last) return seed;
  throw Error(
      fmt::format("--seed: expected a whole number from 0 to 2^64 - 1, not {}", in_quotes(digits)));
}

void add_set_option(CLI::App& app, Request& request, const std::string& description) {
  app.add_option("--set", request.overrides, description)
      ->type_name("KEY=VALUE")
      ->take_all()
      ->allow_extra_args(false);
}

std::size_t read_jobs(const std::string& digits) {
  std::size_t jobs = 0;
  const char* last = digits.data() + digits.size();
  if (std::from_chars(digits.data(), last, jobs).ptr == last && jobs >= 1 && jobs <= limits::jobs) {
    return jobs;
  }
  throw Error(fmt::format("--jobs: expected a whole number from 1 to {}, not {}", limits::jobs,
                          in_quotes(digits)));
}

void add_folder_options(CLI::App& app, Request& request) {
  app.add_option("--format", request.format, "Of each student's file; by default, text")
      ->type_name("FORMAT")
      ->transform(one_of(format_names()));
  app.add_option_function<std::string>(
         "-j,--jobs", [&request](const std::string& digits) { request.jobs = read_jobs(digits); },
         "The threads to use; by default, one for each core")
      ->type_name("N");
}

void add_roster_options(CLI::App& app, Request& request) {
  app.add_option("--roster", request.roster,
                 "A Canvas gradebook export, a Moodle grading worksheet or a plain list")
      ->type_name("FILE");
  app.add_option("--id-column", request.id_column,
                 "The roster's column of the IDs that variants are made from")
      ->type_name("TITLE");
}

void add_grading_options(CLI::App& app, Request& request) {
  app.get_option("--format")->description("Of the feedback; json also prints every report");
  app.add_option("--column", request.score_column, "The roster's column to upload the scores to")
      ->type_name("TITLE");
  app.add_option("--overrides", request.hand_marks, "A filled-in to-mark.csv; may be repeated")
      ->type_name("FILE")
      ->take_all()
      ->allow_extra_args(false);
  app.add_flag("--no-feedback", request.no_feedback, "Write no file for each student");
}

void add_showing_options(CLI::App& app, Request& request) {
  app.add_flag("--show-key", request.show_key, "Show students the right values, not only hints");
  app.add_option("--visibility", request.visibility,
                 "visible (the default), after_due_date, after_published or hidden")
      ->type_name("WHEN")
      ->transform(one_of({"visible", "after_due_date", "after_published", "hidden"}));
}

void add_options(CLI::App& app, Options group, Request& request) {
  switch (group) {
    case Options::rendering:
      app.add_option("--format", request.format,
                     join_in_words(format_names(), "or") + "; by default as -o ends")
          ->type_name("FORMAT")
          ->transform(one_of(format_names()));
      app.add_flag("--fragment", request.fragment, "Write LaTeX to \\input, not a whole document");
      app.add_flag("--ascii", request.ascii, "Print nothing but ASCII");
      app.add_option("--color", request.color, "auto (the default), always or never")
          ->type_name("WHEN")
          ->transform(one_of({"auto", "always", "never"}));
      break;
    case Options::overrides:
      add_set_option(app, request, "Override a key of the problem; may be repeated");
      break;
    case Options::detail:
      app.add_flag("--answers-only", request.answers_only, "Leave out the working");
      break;
    case Options::hint:
      app.add_flag("--hint", request.hint, "Say where to look, but show no right value");
      break;
    case Options::student:
      app.add_option("--student", request.student, "That student's variant of an assignment")
          ->type_name("ID");
      break;
    case Options::generation:
      app.add_option_function<std::string>(
             "--seed", [&request](const std::string& digits) { request.seed = read_seed(digits); },
             "The same seed always gives the same problem")
          ->type_name("N");
      add_set_option(app, request, "Set an option of the generator; so does --KEY VALUE");
      break;
    case Options::folder: add_folder_options(app, request); break;
    case Options::roster: add_roster_options(app, request); break;
    case Options::grading: add_grading_options(app, request); break;
    case Options::showing: add_showing_options(app, request); break;
  }
}

void declare_options(CLI::App& app, const Command& command, Request& request) {
  app.allow_extras();
  app.option_defaults()->take_last();
  app.set_help_flag("-h,--help", "Print this help");
  if (std::ranges::count(command.options, Options::folder) > 0) {
    app.add_option("-o,--out", request.output, "The folder to write into")->type_name("DIR");
  } else {
    app.add_option("-o,--output", request.output, "Write to a file, whole or not at all")
        ->type_name("FILE");
  }
  for (const Options group : command.options) add_options(app, group, request);
}

[[noreturn]] void refuse_option(const CLI::App& app, const std::string& argument,
                                const Command& command) {
  std::vector<std::string> known;
  for (const CLI::Option* option : app.get_options()) known.push_back(option->get_name());
  throw Error(fmt::format("{} has no option {}{}", command.name, in_quotes(argument),
                          did_you_mean(argument.substr(0, argument.find('=')), known)));
}

/// Moves each `--KEY VALUE`, `--KEY=VALUE` and bare `--KEY` to `overrides`, and returns the rest.
std::vector<std::string> take_free_options(const std::vector<std::string>& arguments,
                                           std::vector<std::string>& overrides) {
  std::vector<std::string> rest;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::string& argument = arguments[i];
    if (argument.size() <= 2 || !argument.starts_with("--")) {
      rest.push_back(argument);
      continue;
    }
    const std::size_t equals = std::min(argument.find('='), argument.size());
    const std::string key = replace_all(argument.substr(2, equals - 2), "-", "_");
    // The last word is the operand, if none has come before it.
    const std::size_t values_end = arguments.size() - (rest.empty() ? 1 : 0);
    if (equals < argument.size()) {
      overrides.push_back(key + argument.substr(equals));
    } else if (i + 1 < values_end && !arguments[i + 1].starts_with("--")) {
      overrides.push_back(key + "=" + arguments[++i]);
    } else {
      overrides.push_back(key + "=true");
    }
  }
  return rest;
}

/// The arguments that are no options. After `--`, they may begin with a hyphen.
std::vector<std::string> operands_of(std::vector<std::string> arguments, const CLI::App& app,
                                     const Command& command) {
  std::vector<std::string> operands;
  bool literal = false;
  for (std::string& argument : arguments) {
    if (!literal && argument == "--") {
      literal = true;
    } else if (!literal && argument.size() > 1 && argument.starts_with('-')) {
      refuse_option(app, argument, command);
    } else {
      operands.push_back(std::move(argument));
    }
  }
  const std::size_t wanted = split_words(command.operands).size();
  if (operands.size() < wanted ||
      (operands.size() > wanted && !command.operands.ends_with("..."))) {
    throw Error(fmt::format("usage: showwork {} [OPTIONS] {}", command.name, command.operands));
  }
  return operands;
}

const Command& find_command(std::span<const Command> commands, const std::string& name) {
  std::vector<std::string> known;
  for (const Command& command : commands) {
    if (command.name == fold_case(name)) return command;
    known.emplace_back(command.name);
  }
  if (name.starts_with('-')) {
    throw Error(fmt::format("name a command before {}{}; `showwork --help` lists them",
                            in_quotes(name), did_you_mean(name, {"--help", "--version"})));
  }
  if (fold_case(name).ends_with(".json")) {
    throw Error(fmt::format("name a command first, as in `showwork solve {}`", printable(name)));
  }
  throw Error(fmt::format("no command is named {}{}; `showwork --help` lists them", in_quotes(name),
                          did_you_mean(name, known)));
}

}  // namespace

std::vector<OptionHelp> options_of(const Command& command) {
  Request unused;
  CLI::App app;
  declare_options(app, command, unused);
  std::vector<OptionHelp> options;
  for (const CLI::Option* option : app.get_options()) {
    const std::string names = option->get_name(false, true);
    const std::vector<std::string_view> each = split(names, ',');
    options.push_back(
        {{each.begin(), each.end()}, option->get_type_name(), option->get_description()});
  }
  return options;
}

Parsed parse_command_line(std::vector<std::string> arguments, std::span<const Command> commands,
                          const std::string& version) {
  if (arguments.empty()) return way_in(commands);
  const std::string first = arguments.front();
  if (first == "--version") return fmt::format("showwork {}\n", version);
  if (first == "--help" || first == "-h" || first == "help") {
    if (arguments.size() < 2) return overview(commands);
    return parse_command_line({std::string(find_command(commands, arguments[1]).name), "--help"},
                              commands, version);
  }

  const Command& command = find_command(commands, first);
  Request request;
  CLI::App app;
  declare_options(app, command, request);
  try {
    std::vector<std::string> reversed(arguments.rbegin(), arguments.rend() - 1);
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    return help(command);
  } catch (const CLI::ParseError& error) {
    throw Error(printable(error.what()));
  }
  std::vector<std::string> rest = app.remaining();
  if (std::ranges::count(command.options, Options::generation) > 0) {
    rest = take_free_options(rest, request.overrides);
  }
  request.operands = operands_of(std::move(rest), app, command);
  return Invocation{&command, std::move(request)};
}

}  // namespace showwork::cli
