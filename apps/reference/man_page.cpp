

#include "command_line.hpp"
#include "core/base/strings.hpp"
#include "reference.hpp"

namespace showwork::cli {
namespace {

constexpr std::string_view opening = R"roff(.SH NAME
showwork \- solve, set and grade the problems of a game-programming course
.SH SYNOPSIS
.B showwork
.I COMMAND
.RI [ OPTIONS "] " FILE ...
.SH DESCRIPTION
.B showwork
reads a problem in JSON and prints the working, step by step, as a solution key would.
It also makes problem sheets and keys, marks a student's answers, and grades a class.
Its arithmetic is exact.
.PP
A file named
.B \-
is standard input.
.B showwork
.I KIND
.B \-\-help
lists the keys and the answers of a kind of problem.
)roff";

constexpr std::string_view closing = R"roff(.SH EXIT STATUS
.TP
.B 0
Done; for
.BR check ,
full marks.
.TP
.B 1
.B check
found less than full marks.
.TP
.B 2
Bad input, bad usage or a failed write.
.SH ENVIRONMENT
.TP
.B NO_COLOR
If it is not empty, there is no colour without
.BR "\-\-color always" .
.TP
.B PATH
Where
.B pdflatex
is looked for, to write a PDF.
.SH FILES
These are under the prefix that showwork is installed in.
.TP
.I share/doc/showwork
The manual, and the licences.
.TP
.I share/showwork/problems
Examples of each kind, and assignments.
.TP
.I share/showwork/schemas
A JSON Schema for each kind.
.SH EXAMPLES
.EX
showwork example astar\-trace > problem.json
showwork solve problem.json
showwork blank problem.json > answers.txt
showwork check problem.json answers.txt
.EE
)roff";

/// A line that roff prints as it is.
std::string as_roff(std::string_view text) {
  return "\\&" + replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

std::string definition(std::string_view term, std::string_view operands, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", as_roff(term), as_roff(operands),
                     as_roff(meaning));
}

std::string command_section(std::span<const Command> commands) {
  std::string roff = ".SH COMMANDS\n";
  std::string_view group;
  for (const Command& command : commands) {
    if (command.group != group) roff += fmt::format(".SS {}\n", group = command.group);
    roff += definition(command.name, trim(fmt::format("{} {}", command.operands, command.needs)),
                       command.summary);
  }
  return roff;
}

std::string option_section(std::span<const Command> commands) {
  std::vector<OptionHelp> options;
  std::map<std::string, std::vector<std::string>> users;
  for (const Command& command : commands) {
    const std::string user(command.solves_a_kind() ? "each kind" : command.name);
    for (const OptionHelp& option : options_of(command)) {
      std::vector<std::string>& known = users[option.description];
      if (known.empty()) options.push_back(option);
      if (std::ranges::count(known, user) == 0) known.push_back(user);
    }
  }
  std::string roff = ".SH OPTIONS\n";
  for (const OptionHelp& option : options) {
    roff +=
        definition(join(option.names, ", "), option.value,
                   option.description + ". For " + join_in_words(users[option.description], "and"));
  }
  return roff;
}

}  // namespace

std::string man_page(std::span<const Command> commands) {
  return fmt::format(".TH SHOWWORK 1 \"\" \"showwork {}\" \"User Commands\"\n{}{}{}{}",
                     SHOWWORK_VERSION, opening, command_section(commands), option_section(commands),
                     closing);
}

}  // namespace showwork::cli
