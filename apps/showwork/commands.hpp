#pragma once

#include <thread>

#include "core/base/files.hpp"
#include "course/grading/batch.hpp"
#include "kinds/catalog.hpp"

namespace showwork::cli {

/// What the command line asks of a command.
struct Request {
  std::vector<std::string> operands;
  std::optional<std::string> output;
  std::string format;
  Encoding encoding;
  std::string color = "auto";
  /// Each a `KEY=VALUE`: for a problem, or for a generator.
  std::vector<std::string> overrides;
  std::optional<std::string> student;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> version;
  std::size_t count = 10;
  bool answers_only = false;
  std::string working = "brief";
  bool no_rubric = false;
  bool with_answers = false;
  bool hint = false;
  bool read_only = false;
  bool ascii = false;
  bool fragment = false;
  /// Whether `output` must not be replaced if a line of it would be lost.
  bool keeps_lines = false;

  // For a whole class.
  std::optional<std::string> roster;
  std::string id_column;
  std::string score_column;
  /// The files of `--overrides`.
  std::vector<std::string> hand_marks;
  std::size_t jobs = std::max(1U, std::thread::hardware_concurrency());
  bool replace_scores = false;
  bool no_keys = false;
  bool for_printer = false;
  bool no_feedback = false;
  bool show_key = false;
  std::string visibility = "after_due_date";
};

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
  Callback<ExitStatus(const Request&)> run;
  /// What its `--help` says after the options.
  Callback<std::string()> more_help;
  /// The options that it cannot do without: "--out DIR".
  std::string_view needs;

  bool solves_a_kind() const { return has(catalog(), name, &Kind::name); }
  bool reads_files() const { return !operands.starts_with("KIND"); }
  bool takes(Options wanted) const { return has(options, wanted); }
  /// "showwork grade [OPTIONS] ASSIGNMENT SUBMISSIONS... --out DIR".
  std::string usage() const;
};

/// Every command: one for each kind, and then the rest.
std::vector<Command> commands();

struct Option {
  using Read = void (*)(Request&, const std::string&);

  /// "-o,--output"; the long one is last.
  std::string_view spellings;
  /// "FILE"; empty for a flag.
  std::string value;
  /// Where its value goes. `--help` has none.
  std::variant<std::monostate, bool Request::*, std::string Request::*,
               std::optional<std::string> Request::*, std::vector<std::string> Request::*, Read>
      target;
  std::string description;
  /// The words that the value may be, if it is one of a few.
  std::vector<std::string> choices;

  std::vector<std::string> names() const;
};

std::vector<Option> options_of(const Command& command);

/// `arguments` are those after the program's name. Throws Error for bad usage.
ExitStatus run_command_line(const std::vector<std::string>& arguments, std::string_view version);

/// As did_you_mean, but a part of one name is enough: "astar" for "astar-trace".
std::string did_you_mean_name(std::string_view word, const std::vector<std::string>& names);

/// The same for options. Their hyphens do not count as a likeness.
std::string did_you_mean_option(std::string_view option, const std::vector<std::string>& names);

// The commands for problem files.

/// `solve`, and each kind's own command. `kind` is null for the first.
ExitStatus solve_files(const Kind* kind, const Request& request);
ExitStatus print_example(const Request& request);
ExitStatus print_schema(const Request& request);
ExitStatus print_generated(const Request& request);
/// With the generator's options that the request gives. Throws Error if it gives no seed.
Topic topic_named(const std::string& name, const Request& request);
/// The keys of an assignment, and an example.
std::string assignment_help();

// The commands whose first operand is an assignment or a lone problem.

ExitStatus print_worksheet(const Request& request);
ExitStatus print_sheet(const Request& request);
ExitStatus print_key(const Request& request);
ExitStatus print_blank(const Request& request);
ExitStatus check_answers(const Request& request);
/// With the `--set` options applied.
Assignment assignment_in(Document document, const Request& request);

// The commands for a whole class.

ExitStatus hand_out_sheets(const Request& request);
ExitStatus grade_submissions(const Request& request);
ExitStatus pack_autograder(const Request& request);
ExitStatus run_autograder(const Request& request);

/// Poses problems and reads their answers from standard input, until that ends or the student
/// quits.
ExitStatus practise(const Request& request);

// Where a result goes, and in what form.

enum class Format { text, json, markdown, latex, html, svg, pdf };

/// What `--format` takes.
std::vector<std::string> format_names();

/// The name of the format whose extension is `word`, such as "tex"; or else `word` in lower case.
std::string format_meant(std::string_view word);

/// From `--format`, or else from the extension of `-o`. Throws Error if the options disagree.
Format output_format(const Request& request);
/// For the files of a folder: `--format`, or text in place of JSON.
Format folder_format(const Request& request);
/// With its dot.
std::string extension_for(Format format);
inline bool shows_figures(Format format) {
  return format != Format::text && format != Format::json;
}

// How much the options and the format call for.
RenderOptions render_options(const Request& request);
Disclosure disclosure_of(const Request& request);
Detail detail_of(const Request& request, Format format);
KeyOptions key_options(const Request& request, Format format);

/// As one file that needs no other.
std::string rendered(Format format, bool ascii, const Page& page);

/// Papers that have the same Stationery, each as a file.
std::vector<grading::PrintedPaper> printed(Format format, std::span<const Page> papers);

void warn(const std::string& message);

/// Says what the file of `-o` holds, if neither its extension nor `--format` names a format.
void warn_of_unknown_extension(const Request& request, std::string_view content);

/// Throws Error if `output` is one of the files that are being read.
void refuse_to_overwrite(const std::vector<std::string>& inputs, const std::string& output);

/// Writes to `-o`, whole or not at all, or else to standard output.
void deliver(const Request& request, std::string_view content);

/// The same for a page, in the format that is asked for, which must not be JSON.
void deliver(const Request& request, const Page& page);

}  // namespace showwork::cli
