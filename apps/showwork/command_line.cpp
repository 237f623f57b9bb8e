// The one file that includes CLI11.

#include "command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "core/base/error.hpp"
#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/type.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "course/grading/limits.hpp"
#include "help.hpp"
#include "misuse.hpp"
#include "output.hpp"

namespace showwork::cli {
namespace {

/// Makes an option take one of these words. `meant` gives the word for another spelling of it.
void restrict_to(CLI::Option* option, const std::vector<std::string>& words,
                 std::string (*meant)(std::string_view) = fold_case) {
  const auto check = [words, meant](std::string& word) -> std::string {
    word = meant(word);
    if (std::ranges::count(words, word) > 0) return "";
    return fmt::format("expected {}, not {}{}", join_in_words(words, "or"), in_quotes(word),
                       did_you_mean(word, words));
  };
  // The description is kept for `options_of`.
  option->transform(CLI::Validator(check, join(words, " "), "choices"));
}

void add_format_option(CLI::App& app, Request& request, const std::string& description,
                       const std::vector<std::string>& names = format_names()) {
  restrict_to(app.add_option("--format", request.format, description)->type_name("FORMAT"), names,
              format_meant);
}

std::uint64_t read_seed(const std::string& digits) {
  if (const auto seed = whole_number(digits)) return *seed;
  throw Error("--seed: expected a whole number from 0 to 2^64 - 1, not {}", in_quotes(digits));
}

void add_set_option(CLI::App& app, Request& request, const std::string& description) {
  app.add_option("--set", request.overrides, description)
      ->type_name("KEY=VALUE")
      ->take_all()
      ->allow_extra_args(false);
}

std::size_t read_count(std::string_view option, const std::string& digits, std::size_t most) {
  const auto count = whole_number(digits);
  if (count && *count >= 1 && *count <= most) return *count;
  throw Error("{}: expected a whole number from 1 to {}, not {}", option, most, in_quotes(digits));
}

void add_key_options(CLI::App& app, Request& request) {
  restrict_to(app.add_option("--working", request.working, "In a key: brief (the default) or full")
                  ->type_name("LENGTH"),
              {"brief", "full"});
  app.add_flag("--no-rubric", request.no_rubric, "Leave the rubric out of a key, for students");
}

void add_count_option(CLI::App& app, Request& request) {
  const auto read = [&request](const std::string& digits) {
    request.count = read_count("--count", digits, limits::problems);
  };
  app.add_option_function<std::string>("--count", read, "The number of problems; by default, 10")
      ->type_name("N");
}

void add_folder_options(CLI::App& app, Request& request) {
  add_format_option(app, request, "The format of each student's file; by default, text");
  app.add_flag("--ascii", request.ascii, "Use only ASCII in each student's text file");
  app.add_option_function<std::string>(
         "-j,--jobs",
         [&request](const std::string& digits) {
           request.jobs = read_count("--jobs", digits, limits::jobs);
         },
         "The threads to use; by default, one for each core")
      ->type_name("N");
}

void add_roster_options(CLI::App& app, Request& request) {
  app.add_option("--roster", request.roster,
                 "An LMS's gradebook or grading worksheet, or a plain list; CSV or .xlsx")
      ->type_name("FILE");
  app.add_option("--id-column", request.id_column,
                 "The roster's column of the IDs that variants are made from")
      ->type_name("TITLE");
}

void add_grading_options(CLI::App& app, Request& request) {
  app.get_option("--format")
      ->description("The format of the feedback; json also prints every report");
  app.add_option("--column", request.score_column, "The roster's column to upload the scores to")
      ->type_name("TITLE");
  app.add_option("--overrides", request.hand_marks,
                 "Marks by hand, as in to-mark.csv; may be repeated")
      ->type_name("FILE")
      ->take_all()
      ->allow_extra_args(false);
  app.add_flag("--replace-scores", request.replace_scores,
               "Upload over scores that showwork did not write");
  app.add_flag("--no-feedback", request.no_feedback, "Write no file for each student");
}

void add_showing_options(CLI::App& app, Request& request) {
  app.add_flag("--show-key", request.show_key, "Show students the right values, not only hints");
  restrict_to(app.add_option("--visibility", request.visibility,
                             "after_due_date (the default), after_published, hidden or visible")
                  ->type_name("WHEN"),
              {"visible", "after_due_date", "after_published", "hidden"});
}

void add_options(CLI::App& app, Options group, Request& request) {
  switch (group) {
    case Options::rendering:
      add_format_option(app, request,
                        join_in_words(format_names(), "or") + "; or as the -o file ends");
      app.add_flag("--fragment", request.fragment, "Write LaTeX to \\input, not a whole document");
      [[fallthrough]];
    case Options::dialogue:
      app.add_flag("--ascii", request.ascii, "Print only ASCII");
      restrict_to(app.add_option("--color", request.color, "auto (the default), always or never")
                      ->type_name("WHEN"),
                  {"auto", "always", "never"});
      break;
    case Options::json:
      add_format_option(app, request, "Only json, which is the default", {"json"});
      break;
    case Options::overrides:
      add_set_option(app, request, "Override a key of the problem or assignment; may be repeated");
      break;
    case Options::detail:
      app.add_flag("--answers-only", request.answers_only, "Leave out the working");
      break;
    case Options::reading:
      app.add_flag("--read-only", request.read_only, "Show how each answer is read, with no marks");
      break;
    case Options::hint:
      app.add_flag("--hint", request.hint, "Say where to look, but show no right value");
      break;
    case Options::student:
      app.add_option("--student", request.student, "Use this student's variant of an assignment")
          ->type_name("ID");
      break;
    case Options::version:
      app.add_option("--version", request.version,
                     "Use this version of an assignment that has several")
          ->type_name("LETTER");
      break;
    case Options::sheet:
      app.add_flag("--with-answers", request.with_answers, "Add the answers at the back");
      break;
    case Options::key: add_key_options(app, request); break;
    case Options::worksheet: add_count_option(app, request); break;
    case Options::handout:
      app.add_flag("--no-keys", request.no_keys, "Write only the sheets");
      app.add_flag("--for-printer", request.for_printer, "Also write all the questions as one PDF");
      break;
    case Options::generation:
      app.add_option_function<std::string>(
             "--seed", [&request](const std::string& digits) { request.seed = read_seed(digits); },
             "The same seed always gives the same problem")
          ->type_name("N");
      add_set_option(app, request, "Set an option of the generator; the same as --KEY VALUE");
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
  const bool folder = command.takes(Options::folder);
  if (!command.takes(Options::dialogue)) {
    app.add_option("-o,--out,--output", request.output,
                   folder ? "The folder to write into" : "Write to this file")
        ->type_name(folder ? "DIR" : "FILE");
  }
  for (const Options group : command.options) add_options(app, group, request);
  if (!command.reads_files()) return;
  app.add_option_function<std::string>(
         "--encoding", [&request](const std::string& name) { request.encoding = Encoding(name); },
         "The encoding of files that are not UTF-8, such as windows-1250")
      ->type_name("NAME");
}

/// CLI11's own words for these are obscure.
void check_values(std::span<const std::string> arguments, const Command& command) {
  for (const OptionHelp& option : options_of(command)) {
    for (const std::string& name : option.names) {
      const auto gives_value = [&](const std::string& one) { return one.starts_with(name + "="); };
      if (option.value.empty() && any_of(arguments, gives_value)) {
        throw Error("{} takes no value", name);
      }
      if (!option.value.empty() && arguments.back() == name) {
        throw Error("{} needs a value: {}", name,
                    option.choices.empty() ? option.value : join_in_words(option.choices, "or"));
      }
    }
  }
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

/// The arguments that are not options. After `--`, they may begin with a hyphen.
std::vector<std::string> operands_of(std::vector<std::string> arguments, const Command& command,
                                     std::span<const Command> commands) {
  std::vector<std::string> operands;
  bool literal = false;
  for (std::string& argument : arguments) {
    if (!literal && argument == "--") {
      literal = true;
    } else if (!literal && argument.size() > 1 && argument.starts_with('-')) {
      throw Error(explain_unknown_option(argument, command, commands));
    } else {
      operands.push_back(std::move(argument));
    }
  }
  const std::vector<std::string_view> wanted = split_words(command.operands);
  if (operands.size() < wanted.size() && !wanted.back().starts_with('[')) {
    throw Error("give {}; usage: {}", replace_all(wanted[operands.size()], "...", ""),
                command.usage());
  }
  if (operands.size() > wanted.size() && !command.operands.ends_with("...")) {
    throw Error("{} is one argument too many; usage: {}", in_quotes(operands[wanted.size()]),
                command.usage());
  }
  return operands;
}

const Command& find_command(std::span<const Command> commands, const std::string& name) {
  for (const Command& command : commands) {
    if (same_keyword(command.name, name) && !name.starts_with('-')) return command;
  }
  throw Error(explain_unknown_command(name, commands));
}

bool asks_for_help(std::string_view word) {
  return word == "--help" || word == "-h" || word == "help";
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
    // CLI11 puts a validator's description after the type's name: "WHEN:auto always never".
    const std::string type = option->get_type_name();
    const std::size_t colon = type.find(':');
    const std::string listed = colon == std::string::npos ? "" : type.substr(colon + 1);
    const std::vector<std::string_view> choices = split_words(listed);
    options.push_back({{each.begin(), each.end()},
                       type.substr(0, colon),
                       option->get_description(),
                       {choices.begin(), choices.end()}});
  }
  return options;
}

Parsed parse_command_line(std::vector<std::string> arguments, std::span<const Command> commands,
                          const std::string& version) {
  if (arguments.empty()) return way_in(commands);
  const std::string first = arguments.front();
  if (first == "--version" || first == "-V" || first == "version") {
    return fmt::format("showwork {}\n", version);
  }
  if (asks_for_help(first)) {
    if (arguments.size() < 2 || asks_for_help(arguments[1])) return overview(commands);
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
    check_values(arguments, command);
    throw Error(printable(error.what()));
  }
  if (request.output && request.output->empty()) throw Error("the name after -o is empty");
  std::vector<std::string> rest = app.remaining();
  if (command.takes(Options::generation)) {
    rest = take_free_options(rest, request.overrides);
  }
  request.operands = operands_of(std::move(rest), command, commands);
  return Invocation{&command, std::move(request)};
}

}  // namespace showwork::cli
