#include "core/base/names.hpp"
#include "output.hpp"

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
  for (const Command& other : commands()) {
    // Each kind takes what `solve` does, and is left out.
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

}  // namespace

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

std::string explain_unknown_option(std::string_view argument, const Command& command) {
  const std::string_view option = argument.substr(0, argument.find('='));
  return fmt::format("{} has no option {}{}", command.name, in_quotes(option),
                     advice_on(option, command));
}

std::string did_you_mean_name(std::string_view word, const std::vector<std::string>& names) {
  constexpr std::size_t shortest_part = 4;
  const auto holders =
      filtered(names, [&](auto& name) { return name.find(fold_case(word)) != nowhere; });
  if (word.size() < shortest_part || holders.size() != 1) return did_you_mean(word, names);
  return fmt::format(" (did you mean {}?)", in_quotes(holders.front()));
}

std::string did_you_mean_option(std::string_view option, const std::vector<std::string>& names) {
  std::vector<std::string> words;
  for (const std::string& name : names) {
    if (name.starts_with("--")) words.push_back(name.substr(2));
  }
  std::string guess = did_you_mean_name(strip(option, "-"), words);
  return guess.empty() ? guess : guess.insert(guess.find('"') + 1, "--");
}

}  // namespace showwork::cli
