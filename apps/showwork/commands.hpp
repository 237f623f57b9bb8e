#pragma once

#include "request.hpp"

namespace showwork::cli {

enum class ExitStatus { done = 0, marks_lost = 1, failed = 2 };

/// The groups of options that a command may take, beside `-o`. With `folder`, that names one; with
/// `dialogue`, there is none.
enum class Options {
  rendering,
  dialogue,
  json,
  overrides,
  detail,
  hint,
  reading,
  student,
  version,
  sheet,
  key,
  worksheet,
  handout,
  generation,
  folder,
  roster,
  grading,
  showing
};

struct Command {
  std::string_view name;
  std::string_view group;
  /// "FILE"; "FILE..." for one or more; "[FILE]" for one or none.
  std::string_view operands;
  std::string_view summary;
  std::vector<Options> options;
  std::function<ExitStatus(const Request&)> run;
  /// What its `--help` says after the options.
  std::function<std::string()> more_help;
  /// The options that it cannot do without: "--out DIR".
  std::string_view needs;

  bool solves_a_kind() const;
  bool reads_files() const { return !operands.starts_with("KIND"); }
  bool takes(Options wanted) const;
  /// "showwork grade [OPTIONS] ASSIGNMENT SUBMISSIONS... --out DIR".
  std::string usage() const;
};

/// Every command: one for each kind, and then the rest.
std::vector<Command> commands();

}  // namespace showwork::cli
