#include <filesystem>

#include "commands.hpp"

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

constexpr std::string_view bash_script = R"sh(# bash completion for showwork
_showwork() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} options='' words=''
  case ${{COMP_WORDS[1]}} in
{cases}  esac
  if ((COMP_CWORD == 1)) || [[ $before == help ]]; then
    words='{commands} --help --version'
  elif [[ $word == -* ]]; then
    words=$options
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _showwork showwork
)sh";

constexpr std::string_view zsh_script = R"sh(#compdef showwork
if ((CURRENT == 2)); then
  local -a choices=(
{commands}  )
  _describe command choices
  return
fi
shift words
((CURRENT--))
case $words[1] in
{cases}esac
)sh";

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
  std::vector<Option> options;
  std::map<std::string, std::vector<std::string>> users;
  for (const Command& command : commands) {
    const std::string user(command.solves_a_kind() ? "each kind" : command.name);
    for (const Option& option : options_of(command)) {
      std::vector<std::string>& known = users[option.description];
      if (known.empty()) options.push_back(option);
      if (!has(known, user)) known.push_back(user);
    }
  }
  std::string roff = ".SH OPTIONS\n";
  for (const Option& option : options) {
    const std::string use = ". For " + join_in_words(users[option.description], "and");
    roff += definition(join(option.names(), ", "), option.value, option.description + use);
  }
  return roff;
}

/// What its operand may be, if that is no file.
std::string operand_words(const Command& command) {
  if (command.operands != "KIND" && command.operands != "[KIND|FILE]") return "";
  const auto kinds = mapped(catalog(), [](const Kind& kind) { return std::string(kind.name); });
  return join(kinds, " ") + (command.name == "generate" ? "" : " assignment");
}

/// Sets `options`, and `words` to what may follow `before`. With no words, files are completed.
std::string bash_case(const Command& command) {
  std::vector<std::string> options;
  std::string values;
  for (const Option& option : options_of(command)) {
    options.push_back(option.names().back());
    if (option.value.empty()) continue;
    values += fmt::format("        {}) words='{}' ;;\n", join(option.names(), " | "),
                          join(option.choices, " "));
  }
  return fmt::format(
      "    {})\n      options='{}'\n      case $before in\n{}        *) words='{}' ;;\n      esac "
      ";;\n",
      command.name, join(options, " "), values, operand_words(command));
}

std::string in_single_quotes(std::string_view text) {
  return "'" + replace_all(text, "'", R"('\'')") + "'";
}

std::string zsh_action(const Option& option) {
  if (option.value.empty()) return "";
  const bool is_path = option.value == "FILE" || option.value == "DIR";
  const char* action = is_path ? "_files" : " ";
  return ':' + option.value + ':' +
         (option.choices.empty() ? action : '(' + join(option.choices, " ") + ')');
}

std::string zsh_case(const Command& command) {
  std::vector<std::string> specifications;
  for (const Option& option : options_of(command)) {
    const std::string about =
        replace_all(replace_all(option.description, "\\", "\\\\"), "]", "\\]");
    for (const std::string& name : option.names()) {
      specifications.push_back(
          in_single_quotes(fmt::format("*{}[{}]{}", name, about, zsh_action(option))));
    }
  }
  const std::string words = operand_words(command);
  specifications.push_back(words.empty() ? "'*:file:_files'" : "':kind:(" + words + ")'");
  const std::string arguments = join(specifications, " \\\n    ");
  return fmt::format("  {}) _arguments {} ;;\n", command.name, arguments);
}

std::string bash_completion(std::span<const Command> commands) {
  const auto names = mapped(commands, [](const Command& one) { return std::string(one.name); });
  return fmt::format(bash_script, fmt::arg("cases", total_of(commands, bash_case)),
                     fmt::arg("commands", join(names, " ")));
}

std::string zsh_completion(std::span<const Command> commands) {
  const std::string choices = total_of(commands, [](const Command& command) {
    return "    " + in_single_quotes(fmt::format("{}:{}", command.name, command.summary)) + "\n";
  });
  return fmt::format(zsh_script, fmt::arg("cases", total_of(commands, zsh_case)),
                     fmt::arg("commands", choices));
}

void write_reference(const std::filesystem::path& folder) {
  remove_all(folder / "schemas");
  create_directories(folder / "schemas");
  const auto write_schema = [&](const std::string& name) {
    print_schema({.operands = {name}, .output = folder / "schemas" / (name + ".schema.json")});
  };
  write_schema("assignment");
  for (const Kind& kind : catalog()) write_schema(std::string(kind.name));

  const std::vector<Command> table = commands();
  write_file(folder / "showwork", bash_completion(table));
  write_file(folder / "_showwork", zsh_completion(table));
  write_file(folder / "showwork.1",
             fmt::format(".TH SHOWWORK 1 \"\" \"showwork {}\" \"User Commands\"\n{}{}{}{}",
                         SHOWWORK_VERSION, opening, command_section(table), option_section(table),
                         closing));
}

}  // namespace
}  // namespace showwork::cli

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  try {
    showwork::cli::write_reference(argv[1]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
