#include "misuse.hpp"

#include "command_line.hpp"
#include "core/base/error.hpp"
#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "output.hpp"

namespace showwork::cli {
namespace {

std::vector<std::string> option_names(const Command& command) {
  std::vector<std::string> names;
  for (const OptionHelp& option : options_of(command)) {
    names.insert(names.end(), option.names.begin(), option.names.end());
  }
  return names;
}

/// Each kind takes what `solve` does, and is left out.
std::vector<std::string> commands_with(std::string_view option, std::span<const Command> commands) {
  std::vector<std::string> names;
  for (const Command& command : commands) {
    if (!command.solves_a_kind() && std::ranges::count(option_names(command), option) > 0) {
      names.emplace_back(command.name);
    }
  }
  return names;
}

std::string advice_on(std::string_view option, const Command& command,
                      std::span<const Command> commands) {
  if (const auto others = commands_with(option, commands); !others.empty()) {
    return "; it is for " + join_in_words(others, "and");
  }
  const std::vector<std::string> known = option_names(command);
  const std::string format = format_meant(strip(option, "-"));
  if (std::ranges::count(known, "--format") > 0 && std::ranges::count(format_names(), format) > 0) {
    return fmt::format(R"( (did you mean "--format {}"?))", format);
  }
  if (std::string guess = did_you_mean_option(option, known); !guess.empty()) return guess;
  return fmt::format(
      "; `showwork {} --help` lists them{}", command.name,
      command.takes(Options::overrides) ? ", and --set KEY=VALUE changes a key" : "");
}

}  // namespace

std::string explain_unknown_command(std::string_view name, std::span<const Command> commands) {
  if (name.starts_with('-')) {
    return fmt::format("name a command before {}{}; `showwork --help` lists them", in_quotes(name),
                       did_you_mean_option(name, {"--help", "--version"}));
  }
  if (fold_case(name).ends_with(".json")) {
    return fmt::format("name a command first, as in `showwork solve {}`", printable(name));
  }
  std::vector<std::string> known{"help", "version"};
  for (const Command& command : commands) known.emplace_back(command.name);
  return fmt::format("no command is named {}{}; `showwork --help` lists them", in_quotes(name),
                     did_you_mean_name(name, known));
}

std::string explain_unknown_option(std::string_view argument, const Command& command,
                                   std::span<const Command> commands) {
  const std::string_view option = argument.substr(0, argument.find('='));
  return fmt::format("{} has no option {}{}", command.name, in_quotes(option),
                     advice_on(option, command, commands));
}

std::string did_you_mean_name(std::string_view word, const std::vector<std::string>& names) {
  constexpr std::size_t shortest_part = 4;
  const auto holds_word = [part = fold_case(word)](const std::string& name) {
    return name.find(part) != std::string::npos;
  };
  if (word.size() < shortest_part || count_if(names, holds_word) != 1) {
    return did_you_mean(word, names);
  }
  return fmt::format(" (did you mean {}?)", in_quotes(*std::ranges::find_if(names, holds_word)));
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
