#include "commands.hpp"

#include "authoring.hpp"
#include "classes.hpp"
#include "kinds/catalog.hpp"
#include "kinds/framework/kind_help.hpp"
#include "practising.hpp"
#include "sheets.hpp"
#include "solving.hpp"

namespace showwork::cli {
namespace {

std::string help_for(const Kind& kind) {
  const std::string options = generator_help(kind);
  return kind_help(kind) + (options.empty() ? "" : "\n") + options;
}

}  // namespace

bool Command::solves_a_kind() const { return std::ranges::count(catalog(), name, &Kind::name) > 0; }

bool Command::takes(Options wanted) const { return std::ranges::count(options, wanted) > 0; }

std::string Command::usage() const {
  return fmt::format("showwork {} [OPTIONS] {}{}{}", name, operands, needs.empty() ? "" : " ",
                     needs);
}

std::vector<Command> commands() {
  using enum Options;
  const std::vector solving{rendering, overrides, detail};
  std::vector<Command> table;
  for (const Kind& kind : catalog()) {
    table.push_back({kind.name, kind.subject, "FILE...", kind.summary, solving,
                     [&kind](const Request& request) { return solve_files(request, &kind); },
                     [&kind] { return help_for(kind); }});
  }

  constexpr std::string_view general = "Any kind";
  table.push_back({"solve", general, "FILE...", "Solve problems that name their own kind", solving,
                   [](const Request& request) { return solve_files(request, nullptr); }});
  table.push_back({"practice", general, "[KIND|FILE]",
                   "Answer fresh problems in the terminal, with marks and hints",
                   std::vector{dialogue, generation}, practise, generators_help});
  table.push_back({"example", general, "KIND",
                   "Print a starter problem to edit; KIND may be assignment", std::vector{json},
                   print_example});
  table.push_back({"schema", general, "KIND", "Print a kind's JSON Schema, for editors",
                   std::vector{json}, print_schema});
  table.push_back({"generate", general, "KIND", "Print a fresh problem, chosen by --seed",
                   std::vector{generation, json}, print_generated, generators_help, "--seed N"});

  constexpr std::string_view teaching = "An assignment, or one problem";
  const std::vector posing{rendering, overrides, student, version};
  table.push_back({"sheet", teaching, "FILE", "Print the questions, with room to work",
                   std::vector{rendering, overrides, student, version, sheet}, print_sheet,
                   assignment_help});
  table.push_back({"key", teaching, "FILE", "Print the solution key, with the rubric",
                   std::vector{rendering, overrides, student, version, detail, key}, print_key,
                   assignment_help});
  table.push_back({"blank", teaching, "FILE", "Print the answer sheet to fill in; in HTML, a form",
                   posing, print_blank});
  table.push_back({"worksheet", teaching, "KIND...",
                   "Print a practice set of fresh problems, with the answers at the back",
                   std::vector{rendering, generation, worksheet}, print_worksheet, generators_help,
                   "--seed N"});
  table.push_back({"check", teaching, "FILE ANSWERS",
                   "Mark a filled-in sheet, and say where it goes wrong",
                   std::vector{rendering, overrides, student, hint, reading}, check_answers});

  constexpr std::string_view whole_class = "A whole class";
  table.push_back({"handout", whole_class, "ASSIGNMENT", "Write every student's own sheets and key",
                   std::vector{folder, roster, overrides, handout, key}, hand_out_sheets, nullptr,
                   "--roster FILE --out DIR"});
  table.push_back({"grade", whole_class, "ASSIGNMENT SUBMISSIONS...",
                   "Mark what was handed in, and write the gradebook",
                   std::vector{folder, roster, Options::grading, hint, overrides},
                   grade_submissions, grading_help, "--out DIR"});
  table.push_back({"gradescope", whole_class, "ASSIGNMENT", "Pack an autograder for Gradescope",
                   std::vector{roster, showing}, pack_autograder, nullptr, "-o FILE"});
  table.push_back({"autograde", whole_class, "ASSIGNMENT DIR",
                   "Mark one submission in Gradescope's folders, as that autograder does",
                   std::vector{roster, showing}, run_autograder});
  return table;
}

}  // namespace showwork::cli
