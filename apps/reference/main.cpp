#include <filesystem>

#include "commands.hpp"

namespace showwork::cli {
namespace {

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

std::string zsh_choice(const Command& command) {
  return "    " + in_single_quotes(fmt::format("{}:{}", command.name, command.summary)) + "\n";
}

/// `templates` has each file, with names such as @commands@ where the table fills it in.
void write_reference(const std::filesystem::path& templates, const std::filesystem::path& folder) {
  remove_all(folder / "schemas");
  create_directories(folder / "schemas");
  const auto write_schema = [&](const std::string& name) {
    print_schema({.operands = {name}, .output = folder / "schemas" / (name + ".schema.json")});
  };
  write_schema("assignment");
  for (const Kind& kind : catalog()) write_schema(std::string(kind.name));

  const auto fill_in = [&](const std::string& name,
                           const std::map<std::string, std::string>& parts) {
    std::string text = read_source(templates / (name + ".in")).text;
    for (const auto& [key, part] : parts) text = replace_all(text, fmt::format("@{}@", key), part);
    write_file(folder / name, text);
  };
  const std::vector<Command> table = commands();
  const auto names = mapped(table, [](const Command& one) { return std::string(one.name); });
  fill_in("showwork", {{"cases", total_of(table, bash_case)}, {"commands", join(names, " ")}});
  fill_in("_showwork",
          {{"cases", total_of(table, zsh_case)}, {"commands", total_of(table, zsh_choice)}});
  fill_in("showwork.1", {{"version", SHOWWORK_VERSION},
                         {"commands", command_section(table)},
                         {"options", option_section(table)}});
}

}  // namespace
}  // namespace showwork::cli

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  try {
    showwork::cli::write_reference(argv[1], argv[2]);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}
