// Reads the command line, and explains it. This is the one file that includes CLI11.

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "commands.hpp"
#include "core/base/names.hpp"
#include "course/assignment/assignment_keys.hpp"

namespace showwork::cli {
namespace {

constexpr std::string_view purpose =
    "showwork solves the problems of a game-programming course, and shows the working.";

std::vector<std::string> option_names(const Command& command) {
  std::vector<std::string> names;
  for (const Option& option : options_of(command)) append(names, option.names());
  return names;
}

std::string advice_on(std::string_view option, const Command& command) {
  std::vector<std::string> others;
  // Each kind takes what `solve` does, and is left out.
  for (const Command& other : commands()) {
    if (!other.solves_a_kind() && has(option_names(other), option)) others.emplace_back(other.name);
  }
  if (!others.empty()) return "; it is for " + join_in_words(others, "and");
  const std::vector<std::string> known = option_names(command);
  const std::string format = format_meant(strip(option, "-"));
  if (has(known, "--format") && has(format_names(), format)) {
    return fmt::format(R"( (did you mean "--format {}"?))", format);
  }
  if (std::string guess = did_you_mean_option(option, known); !guess.empty()) return guess;
  const std::string advice = fmt::format("; `showwork {} --help` lists them", command.name);
  return advice + (command.takes(Options::overrides) ? ", and --set KEY=VALUE changes a key" : "");
}

/// For a first run, with no arguments.
std::string way_in() {
  return fmt::format(R"({}

To practise, with marks and hints:
  showwork practice

To solve a problem, and to check your own answers to it:
  showwork example {} > problem.json
  showwork solve problem.json
  showwork blank problem.json > answers.txt
  showwork check problem.json answers.txt

`showwork --help` lists every kind of problem, and the commands for teaching.
)",
                     purpose, catalog().front().name);
}

std::string overview() {
  std::string text = fmt::format(
      "{}\n\nUsage: showwork KIND [OPTIONS] FILE...\n       showwork COMMAND [OPTIONS] ...\n",
      purpose);
  std::string_view group;
  for (const Command& command : commands()) {
    if (command.group != group) text += fmt::format("\n{}:\n", group = command.group);
    text += fmt::format("  {:<18} {}\n", command.name, command.summary);
  }
  return text +
         "\n`showwork COMMAND --help` lists a command's options, and a kind's keys.\n"
         "`showwork --version` prints the version.\n"
         "Exit status: 0 done; 1 `check` found less than full marks; 2 bad input, usage or a "
         "failed write.\n";
}

std::string help(const Command& command) {
  std::string text = fmt::format("{}.\n\nUsage: {}\n", command.summary, command.usage());
  if (command.operands.starts_with("FILE")) text += "A FILE of - is standard input.\n";
  text += "\nOptions:\n";
  for (const Option& option : options_of(command)) {
    text += fmt::format("  {:<25} {}\n", join(option.names(), ", ") + " " + option.value,
                        option.description);
  }
  return command.more_help ? text + "\n" + command.more_help() : text;
}

std::string explain_unknown_command(std::string_view name) {
  if (name.starts_with('-')) {
    return fmt::format("name a command before {}{}; `showwork --help` lists them", in_quotes(name),
                       did_you_mean_option(name, {"--help", "--version"}));
  }
  if (fold_case(name).ends_with(".json")) {
    return fmt::format("name a command first, as in `showwork solve {}`", printable(name));
  }
  std::vector<std::string> known{"help", "version"};
  for (const Command& command : commands()) known.emplace_back(command.name);
  return fmt::format("no command is named {}{}; `showwork --help` lists them", in_quotes(name),
                     did_you_mean_name(name, known));
}

std::size_t count_in(const std::string& digits, std::string_view option, std::size_t most) {
  const auto count = whole_number(digits);
  if (count && *count >= 1 && *count <= most) return *count;
  throw Error("{}: expected a whole number from 1 to {}, not {}", option, most, in_quotes(digits));
}

void read_count(Request& request, const std::string& digits) {
  request.count = count_in(digits, "--count", limits::problems);
}

void read_jobs(Request& request, const std::string& digits) {
  constexpr std::size_t most_jobs = 256;
  request.jobs = count_in(digits, "--jobs", most_jobs);
}

void read_seed(Request& request, const std::string& digits) {
  request.seed = whole_number(digits);
  if (request.seed) return;
  throw Error("--seed: expected a whole number from 0 to 2^64 - 1, not {}", in_quotes(digits));
}

void read_encoding(Request& request, const std::string& name) { request.encoding = Encoding(name); }

void add_options(std::vector<Option>& options, Options wanted, const Command& command) {
  using enum Options;
  using Choices = std::vector<std::string>;
  const auto add = [&](Options group, auto... facts) {
    if (group == wanted) options.push_back({std::move(facts)...});
  };
  const auto flag = [&](Options group, const char* name, bool Request::* member, const char* help) {
    add(group, name, "", member, help);
  };
  const auto format = [&](Options group, const std::string& description, const Choices& names) {
    add(group, "--format", "FORMAT", &Request::format, description, names);
  };
  const Choices all = format_names();
  format(rendering, join_in_words(all, "or") + "; or as the -o file ends", all);
  flag(rendering, "--fragment", &Request::fragment, "Write LaTeX to \\input, not a whole document");
  for (const Options group : {rendering, dialogue}) {
    flag(group, "--ascii", &Request::ascii, "Print only ASCII");
    add(group, "--color", "WHEN", &Request::color, "auto (the default), always or never",
        Choices{"auto", "always", "never"});
  }
  format(json, "Only json, which is the default", {"json"});
  add(overrides, "--set", "KEY=VALUE", &Request::overrides,
      "Override a key of the problem or assignment; may be repeated");
  flag(detail, "--answers-only", &Request::answers_only, "Leave out the working");
  flag(reading, "--read-only", &Request::read_only, "Show how each answer is read, with no marks");
  flag(hint, "--hint", &Request::hint, "Say where to look, but show no right value");
  add(student, "--student", "ID", &Request::student, "Use this student's variant of an assignment");
  add(version, "--version", "LETTER", &Request::version,
      "Use this version of an assignment that has several");
  flag(sheet, "--with-answers", &Request::with_answers, "Add the answers at the back");
  add(key, "--working", "LENGTH", &Request::working, "In a key: brief (the default) or full",
      Choices{"brief", "full"});
  flag(key, "--no-rubric", &Request::no_rubric, "Leave the rubric out of a key, for students");
  add(worksheet, "--count", "N", read_count, "The number of problems; by default, 10");
  add(generation, "--seed", "N", read_seed, "The same seed always gives the same problem");
  add(generation, "--set", "KEY=VALUE", &Request::overrides,
      "Set an option of the generator; the same as --KEY VALUE");

  const char* of_feedback = "The format of the feedback; json also prints every report";
  const char* of_sheets = "The format of each student's file; by default, text";
  format(folder, command.takes(grading) ? of_feedback : of_sheets, all);
  flag(folder, "--ascii", &Request::ascii, "Use only ASCII in each student's text file");
  add(folder, "-j,--jobs", "N", read_jobs, "The threads to use; by default, one for each core");
  add(roster, "--roster", "FILE", &Request::roster,
      "An LMS's gradebook or grading worksheet, or a plain list; CSV or .xlsx");
  add(roster, "--id-column", "TITLE", &Request::id_column,
      "The roster's column of the IDs that variants are made from");
  flag(handout, "--no-keys", &Request::no_keys, "Write only the sheets");
  flag(handout, "--for-printer", &Request::for_printer, "Also write all the questions as one PDF");
  add(grading, "--column", "TITLE", &Request::score_column,
      "The roster's column to upload the scores to");
  add(grading, "--overrides", "FILE", &Request::hand_marks,
      "Marks by hand, as in to-mark.csv; may be repeated");
  flag(grading, "--replace-scores", &Request::replace_scores,
       "Upload over scores that showwork did not write");
  flag(grading, "--no-feedback", &Request::no_feedback, "Write no file for each student");
  flag(showing, "--show-key", &Request::show_key, "Show students the right values, not only hints");
  add(showing, "--visibility", "WHEN", &Request::visibility,
      "after_due_date (the default), after_published, hidden or visible",
      Choices{"visible", "after_due_date", "after_published", "hidden"});
}

/// Puts the word as the option spells it. Returns what is wrong with it, if anything.
std::string check_choice(const Option& option, std::string& word) {
  word = option.value == "FORMAT" ? format_meant(word) : fold_case(word);
  if (has(option.choices, word)) return "";
  return fmt::format("expected {}, not {}{}", join_in_words(option.choices, "or"), in_quotes(word),
                     did_you_mean(word, option.choices));
}

void declare(CLI::App& app, const Option& option, Request& request) {
  const std::string names(option.spellings);
  const auto add = Overloaded{
      [&](std::monostate /*help*/) { return app.set_help_flag(names); },
      [&](bool Request::* flag) { return app.add_flag(names, request.*flag); },
      [&](std::vector<std::string> Request::* values) {
        return app.add_option(names, request.*values)->take_all()->allow_extra_args(false);
      },
      [&](Option::Read read) {
        const auto take = std::bind_front(read, std::ref(request));
        return app.add_option_function<std::string>(names, take);
      },
      [&](auto value) { return app.add_option(names, request.*value); }};
  CLI::Option* added = std::visit(add, option.target)->type_name(option.value);
  if (option.choices.empty()) return;
  added->transform({std::bind_front(check_choice, option), join(option.choices, " ")});
}

/// CLI11's own words for these are obscure.
void check_values(std::span<const std::string> arguments, const Command& command) {
  for (const Option& option : options_of(command)) {
    for (const std::string& name : option.names()) {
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
std::vector<std::string> operands_of(const std::vector<std::string>& arguments,
                                     const Command& command) {
  std::vector<std::string> operands;
  bool literal = false;
  for (const std::string& argument : arguments) {
    if (!literal && argument == "--") {
      literal = true;
    } else if (!literal && argument.size() > 1 && argument.starts_with('-')) {
      const std::string option = argument.substr(0, argument.find('='));
      throw Error("{} has no option {}{}", command.name, in_quotes(option),
                  advice_on(option, command));
    } else {
      operands.push_back(argument);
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

Command find_command(const std::string& name) {
  for (const Command& command : commands()) {
    if (same_keyword(command.name, name) && !name.starts_with('-')) return command;
  }
  throw Error(explain_unknown_command(name));
}

ExitStatus print_text(const std::string& text) {
  write_standard_output(text);
  return ExitStatus::done;
}

bool asks_for_help(std::string_view word) {
  return word == "--help" || word == "-h" || word == "help";
}

}  // namespace

std::vector<std::string> Option::names() const {
  return mapped(split(spellings, ','), [](std::string_view name) { return std::string(name); });
}

std::vector<Option> options_of(const Command& command) {
  std::vector<Option> options{{.spellings = "-h,--help", .description = "Print this help"}};
  if (command.takes(Options::folder)) {
    options.push_back({"-o,--out,--output", "DIR", &Request::output, "The folder to write into"});
  } else if (!command.takes(Options::dialogue)) {
    options.push_back({"-o,--out,--output", "FILE", &Request::output, "Write to this file"});
  }
  for (const Options group : command.options) add_options(options, group, command);
  if (!command.reads_files()) return options;
  options.push_back({"--encoding", "NAME", read_encoding,
                     "The encoding of files that are not UTF-8, such as windows-1250"});
  return options;
}

ExitStatus run_command_line(const std::vector<std::string>& arguments, std::string_view version) {
  if (arguments.empty()) return print_text(way_in());
  const std::string& first = arguments.front();
  if (first == "--version" || first == "-V" || first == "version") {
    return print_text(fmt::format("showwork {}\n", version));
  }
  if (asks_for_help(first)) {
    const bool is_general = arguments.size() < 2 || asks_for_help(arguments[1]);
    return print_text(is_general ? overview() : help(find_command(arguments[1])));
  }

  const Command command = find_command(first);
  Request request;
  CLI::App app;
  app.allow_extras()->option_defaults()->take_last();
  for (const Option& option : options_of(command)) declare(app, option, request);
  try {
    std::vector<std::string> reversed(arguments.rbegin(), arguments.rend() - 1);
    app.parse(reversed);
  } catch (const CLI::CallForHelp&) {
    return print_text(help(command));
  } catch (const CLI::ParseError& error) {
    check_values(arguments, command);
    throw Error(printable(error.what()));
  }
  if (request.output && request.output->empty()) throw Error("the name after -o is empty");
  std::vector<std::string> rest = app.remaining();
  if (command.takes(Options::generation)) rest = take_free_options(rest, request.overrides);
  request.operands = operands_of(rest, command);
  const ExitStatus status = command.run(request);
  if (command.takes(Options::rendering)) warn_of_unknown_extension(request, "plain text");
  if (command.takes(Options::json)) warn_of_unknown_extension(request, "JSON");
  return status;
}

std::string did_you_mean_name(std::string_view word, const std::vector<std::string>& names) {
  constexpr std::size_t shortest_part = 4;
  const auto holders =
      filtered(names, [&](auto& name) { return name.find(fold_case(word)) != nowhere; });
  if (word.size() < shortest_part || holders.size() != 1) return did_you_mean(word, names);
  return fmt::format(" (did you mean {}?)", in_quotes(holders.front()));
}

std::string did_you_mean_option(std::string_view option, const std::vector<std::string>& names) {
  const auto is_long = [](const std::string& name) { return name.starts_with("--"); };
  const auto words = filtered(names, is_long, [](auto& name) { return name.substr(2); });
  std::string guess = did_you_mean_name(strip(option, "-"), words);
  return guess.empty() ? guess : guess.insert(guess.find('"') + 1, "--");
}

}  // namespace showwork::cli
