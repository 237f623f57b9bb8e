#include "course/grading/handout.hpp"

#include <fmt/core.h>

#include "course/assignment/sheet.hpp"
#include "course/grading/file_names.hpp"
#include "course/grading/in_order.hpp"
#include "course/grading/results_folder.hpp"

namespace showwork::grading {

void hand_out(const Assignment& assignment, const Roster& roster, const Handout& handout) {
  struct Sheets {
    ResultsFolder::Drafted questions;
    ResultsFolder::Drafted answers;
  };
  ResultsFolder folder(handout.out, sheets_folder);
  if (folder.has(grades_file)) {
    throw Error("--out already contains the grades of a class; choose another folder");
  }
  folder.check_unchanged();
  folder.append(students_file, csv_line({"student", "name", "email", "questions", "answers"}));

  std::size_t done = 0;
  for_each_in_order(
      roster.students.size(), handout.jobs,
      [&](std::size_t i) {
        const Variant variant = assignment.variant(roster.students[i].id);
        const std::string stem =
            fmt::format("{}/{}", sheets_folder, file_stem_for(variant.student));
        return Sheets{folder.draft(stem + ".questions" + handout.format.extension,
                                   handout.format.render(sheet_page(variant))),
                      folder.draft(stem + ".answers.txt", blank_text(variant))};
      },
      [&](Sheets files) {
        const Enrolled& student = roster.students[done++];
        folder.append(students_file, csv_line({student.id, student.name, student.email,
                                               files.questions.name, files.answers.name}));
        folder.keep(std::move(files.questions));
        folder.keep(std::move(files.answers));
        if (handout.progress) handout.progress(done, roster.students.size());
      });
  folder.commit();
}

}  // namespace showwork::grading
