
#include "command_line.hpp"
#include "core/base/strings.hpp"
#include "reference.hpp"

namespace showwork::cli {
namespace {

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

/// What its operand may be, if that is no file.
std::string operand_words(const Command& command, std::span<const Command> commands) {
  if (command.operands != "KIND" && command.operands != "[KIND|FILE]") return "";
  std::vector<std::string> words;
  for (const Command& other : commands) {
    if (other.solves_a_kind()) words.emplace_back(other.name);
  }
  if (command.name != "generate") words.emplace_back("assignment");
  return join(words, " ");
}

/// Sets `options`, and `words` to what may follow `before`. With no words, files are completed.
std::string bash_case(const Command& command, std::span<const Command> commands) {
  std::vector<std::string> options;
  std::string values;
  for (const OptionHelp& option : options_of(command)) {
    options.push_back(option.names.back());
    if (option.value.empty()) continue;
    values += fmt::format("        {}) words='{}' ;;\n", join(option.names, " | "),
                          join(option.choices, " "));
  }
  return fmt::format(
      "    {})\n      options='{}'\n      case $before in\n{}        *) words='{}' ;;\n      esac "
      ";;\n",
      command.name, join(options, " "), values, operand_words(command, commands));
}

std::string in_single_quotes(std::string_view text) {
  return "'" + replace_all(text, "'", R"('\'')") + "'";
}

std::string zsh_action(const OptionHelp& option) {
  if (option.value.empty()) return "";
  if (!option.choices.empty()) {
    return fmt::format(":{}:({})", option.value, join(option.choices, " "));
  }
  const bool is_path = option.value == "FILE" || option.value == "DIR";
  return fmt::format(":{}:{}", option.value, is_path ? "_files" : " ");
}

std::string zsh_arguments(const Command& command, std::span<const Command> commands) {
  std::vector<std::string> specifications;
  for (const OptionHelp& option : options_of(command)) {
    const std::string about =
        replace_all(replace_all(option.description, "\\", "\\\\"), "]", "\\]");
    for (const std::string& name : option.names) {
      specifications.push_back(
          in_single_quotes(fmt::format("*{}[{}]{}", name, about, zsh_action(option))));
    }
  }
  const std::string words = operand_words(command, commands);
  specifications.push_back(words.empty() ? "'*:file:_files'" : "':kind:(" + words + ")'");
  return join(specifications, " \\\n    ");
}

}  // namespace

std::string bash_completion(std::span<const Command> commands) {
  std::string cases;
  std::vector<std::string> names;
  for (const Command& command : commands) {
    names.emplace_back(command.name);
    cases += bash_case(command, commands);
  }
  return fmt::format(bash_script, fmt::arg("cases", cases), fmt::arg("commands", join(names, " ")));
}

std::string zsh_completion(std::span<const Command> commands) {
  std::string cases;
  std::string choices;
  for (const Command& command : commands) {
    choices +=
        "    " + in_single_quotes(fmt::format("{}:{}", command.name, command.summary)) + "\n";
    cases +=
        fmt::format("  {}) _arguments {} ;;\n", command.name, zsh_arguments(command, commands));
  }
  return fmt::format(zsh_script, fmt::arg("cases", cases), fmt::arg("commands", choices));
}

}  // namespace showwork::cli
