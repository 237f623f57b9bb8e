#include "help.hpp"

#include "command_line.hpp"
#include "core/base/strings.hpp"

namespace showwork::cli {
namespace {

constexpr std::string_view purpose =
    "showwork solves the problems of a game-programming course, and shows the working.";

}  // namespace

std::string way_in(std::span<const Command> commands) {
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
                     purpose, commands.front().name);
}

std::string overview(std::span<const Command> commands) {
  std::string text = fmt::format(
      "{}\n\nUsage: showwork KIND [OPTIONS] FILE...\n       showwork COMMAND [OPTIONS] ...\n",
      purpose);
  std::string_view group;
  for (const Command& command : commands) {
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
  for (const OptionHelp& option : options_of(command)) {
    text += fmt::format("  {:<25} {}\n", join(option.names, ", ") + " " + option.value,
                        option.description);
  }
  return command.more_help ? text + "\n" + command.more_help() : text;
}

}  // namespace showwork::cli
