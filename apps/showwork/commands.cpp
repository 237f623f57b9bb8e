#include "commands.hpp"

namespace showwork::cli {
namespace {

std::string generator_help(const Kind& kind) {
  return keys_help(compose("Options of showwork generate {}:", code(kind.name)),
                   kind.generator()->options);
}

std::string generators_help() {
  const auto generates = [](const Kind& kind) { return kind.generator().has_value(); };
  return join(filtered(catalog(), generates, generator_help), "\n");
}

std::string help_for(const Kind& kind) {
  return kind_help(kind) + (kind.generator() ? "\n" + generator_help(kind) : "");
}

std::string grading_help() {
  return R"(SUBMISSIONS are files, folders, zip archives and JSON Lines, as Canvas, Moodle,
Brightspace and Blackboard give them. A sheet may be text, JSON, .docx, .odt, RTF, HTML or PDF.

It writes into DIR:
  grades.csv          A row for each student
  to-mark.csv         What a person must mark. Fill in its scores, and run the command again
  summary.txt         Scores by part, common mistakes, and every file that a person should check
  feedback/           A file for each student
  canvas-upload.csv   With that LMS's roster, the file to import; likewise for the others
)";
}

}  // namespace

std::string Command::usage() const {
  return fmt::format("showwork {} [OPTIONS] {}{}{}", name, operands, needs.empty() ? "" : " ",
                     needs);
}

std::vector<Command> commands() {
  using enum Options;
  std::vector<Command> table;
  std::string_view group;
  const Callback<std::string()> no_more_help;
  const auto add = [&](std::string_view name, std::string_view operands, std::string_view summary,
                       std::vector<Options> options, const auto&... rest) {
    table.push_back({name, group, operands, summary, std::move(options), rest...});
  };
  for (const Kind& kind : catalog()) {
    group = kind.subject;
    add(kind.name, "FILE...", kind.summary, {rendering, overrides, detail},
        std::bind_front(solve_files, &kind), [&kind] { return help_for(kind); });
  }

  group = "Any kind";
  add("solve", "FILE...", "Solve problems that name their own kind", {rendering, overrides, detail},
      std::bind_front(solve_files, nullptr));
  add("practice", "[KIND|FILE]", "Answer fresh problems in the terminal, with marks and hints",
      {dialogue, generation}, practise, generators_help);
  add("example", "KIND", "Print a starter problem to edit; KIND may be assignment", {json},
      print_example);
  add("schema", "KIND", "Print a kind's JSON Schema, for editors", {json}, print_schema);
  add("generate", "KIND", "Print a fresh problem, chosen by --seed", {generation, json},
      print_generated, generators_help, "--seed N");

  group = "An assignment, or one problem";
  add("sheet", "FILE", "Print the questions, with room to work",
      {rendering, overrides, student, version, sheet}, print_sheet, assignment_help);
  add("key", "FILE", "Print the solution key, with the rubric",
      {rendering, overrides, student, version, detail, key}, print_key, assignment_help);
  add("blank", "FILE", "Print the answer sheet to fill in; in HTML, a form",
      {rendering, overrides, student, version}, print_blank);
  add("worksheet", "KIND...",
      "Print a practice set of fresh problems, with the answers at the back",
      {rendering, generation, worksheet}, print_worksheet, generators_help, "--seed N");
  add("check", "FILE ANSWERS", "Mark a filled-in sheet, and say where it goes wrong",
      {rendering, overrides, student, hint, reading}, check_answers);

  group = "A whole class";
  add("handout", "ASSIGNMENT", "Write every student's own sheets and key",
      {folder, roster, overrides, handout, key}, hand_out_sheets, no_more_help,
      "--roster FILE --out DIR");
  add("grade", "ASSIGNMENT SUBMISSIONS...", "Mark what was handed in, and write the gradebook",
      {folder, roster, Options::grading, hint, overrides}, grade_submissions, grading_help,
      "--out DIR");
  add("gradescope", "ASSIGNMENT", "Pack an autograder for Gradescope", {roster, showing},
      pack_autograder, no_more_help, "-o FILE");
  add("autograde", "ASSIGNMENT DIR",
      "Mark one submission in Gradescope's folders, as that autograder does", {roster, showing},
      run_autograder);
  return table;
}

}  // namespace showwork::cli
