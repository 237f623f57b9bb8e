#include "course/grading/batch.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/files.hpp"
#include "core/base/json_writer.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/grading/file_names.hpp"
#include "course/grading/grade.hpp"
#include "course/grading/grader.hpp"
#include "course/grading/in_order.hpp"
#include "course/grading/intake.hpp"
#include "course/grading/results_folder.hpp"
#include "course/grading/summary.hpp"
#include "course/lms/upload.hpp"

namespace showwork::grading {
namespace {

/// Every mark that a person has typed.
struct TypedMarks : Overrides {
  /// The files that gave some of them, other than the results' own `to-mark.csv`.
  std::vector<std::string> files;
};

TypedMarks read_typed_marks(const Batch& batch, ResultsFolder& folder) {
  TypedMarks typed;
  const std::string own = folder.path(to_mark_file);
  if (auto bytes = folder.take_over(to_mark_file); bytes && !bytes->empty()) {
    typed = {read_overrides(decode_source(own, *std::move(bytes), batch.encoding), true)};
  }
  bool given_again = false;
  for (const std::string& path : batch.overrides) {
    if (is_same_file(path, own)) continue;
    given_again = true;
    Overrides more = read_overrides(read_source(path, batch.encoding), false);
    if (!more.lines.empty()) typed.files.push_back(printable(path));
    std::ranges::move(more.lines, std::back_inserter(typed.lines));
  }
  // The memo names the files of `--overrides` that the last run took marks from.
  if (!given_again && !folder.memo().empty() && folder.has(grades_file)) {
    throw Error(fmt::format(
        "{0} contains marks that would be lost; give --overrides {1} again, or remove {0}",
        printable(folder.path(grades_file)), printable(folder.memo())));
  }
  return typed;
}

std::vector<SubmittedFile> gather_submissions(const Batch& batch) {
  std::vector<std::string> others = batch.inputs;
  others.insert(others.end(), batch.overrides.begin(), batch.overrides.end());
  others.push_back(batch.out);
  for (const std::string& path : batch.submissions) {
    if (!is_same_file(path, batch.out)) continue;
    throw Error(
        "--out is the folder of the submissions; choose another folder, which may be inside it");
  }
  std::vector<SubmittedFile> submissions = gather(batch.submissions, others, batch.encoding);
  if (submissions.empty()) {
    throw Error(
        fmt::format("there is no submission in {}", printable(join(batch.submissions, ", "))));
  }
  return submissions;
}

std::vector<Claim> read_claims(const std::vector<SubmittedFile>& submissions,
                               const Assignment& assignment, const Directory* directory,
                               std::size_t jobs) {
  std::vector<std::string> signatures;
  for_each_in_order(
      submissions.size(), jobs,
      [&](std::size_t i) { return signature_of(submissions[i], assignment.ids()); },
      [&](std::string signature) { signatures.push_back(std::move(signature)); });
  return identify(submissions, signatures, directory);
}

/// What one student adds to the results.
struct Row {
  std::string grades;
  std::string to_mark;
  std::string upload;
  std::string json;
  std::optional<ResultsFolder::Drafted> feedback;
  Grade grade;
};

/// Drafts the results, a student at a time.
class ResultsWriter {
 public:
  ResultsWriter(const Batch& batch, const Grader& grader, ResultsFolder& folder,
                const Overrides& typed)
      : batch_(batch),
        grader_(grader),
        folder_(folder),
        summary_(grader.common(), grader.max_score()) {
    const std::string& title = grader.common().title;
    folder.append(grades_file, grades_header(grader.common()));
    std::vector<std::string> titles(mark_line_titles.begin(), mark_line_titles.end());
    titles.insert(titles.end(), typed.other_titles.begin(), typed.other_titles.end());
    folder.append(to_mark_file, csv_line(titles));
    if (batch.roster && batch.roster->lms != Lms::none) {
      upload_.emplace(*batch.roster, batch.score_column, title.empty() ? "Assignment" : title,
                      spell_score(grader.max_score()));
      folder.append(upload_->file_name(), upload_->head());
    } else if (!batch.score_column.empty()) {
      throw Error("--column needs a --roster that was exported from Canvas or Moodle");
    }
    if (batch.json) {
      folder.append(reports_file, fmt::format(R"({{"format": {}, "title": {}, "students": [)",
                                              format_version, json_string(title)));
    }
  }

  /// Any thread may call this.
  Row row_for(const Dossier& dossier) const {
    Row row{.grade = grader_.grade(dossier)};
    const Grade& grade = row.grade;
    row.grades = grades_line(grade, grader_.common());
    for (const MarkLine& line : grade.to_mark) row.to_mark += csv_line(line.cells());
    if (upload_ && grade.status == Status::graded && dossier.enrolled != nullptr) {
      row.upload = upload_->line(*dossier.enrolled, spell_score(grade.total));
    }
    if (batch_.json) row.json = grade_json(grade);
    if (const auto& format = batch_.feedback) {
      row.feedback = folder_.draft(
          fmt::format("{}/{}{}", feedback_folder, file_stem_for(grade.student), format->extension),
          format->render(feedback_page(grade)));
    }
    return row;
  }

  void add(Row row) {
    folder_.append(grades_file, row.grades);
    folder_.append(to_mark_file, row.to_mark);
    if (upload_) folder_.append(upload_->file_name(), row.upload);
    if (upload_ && row.grade.status == Status::graded && row.upload.empty()) ++not_uploaded_;
    if (batch_.json) folder_.append(reports_file, (rows_ == 0 ? "\n" : ",\n") + row.json);
    if (row.feedback) folder_.keep(*std::move(row.feedback));
    summary_.add(row.grade);
    ++rows_;
  }

  std::size_t rows() const { return rows_; }

  BatchOutcome finish(const std::vector<const Override*>& skips,
                      std::vector<std::string> warnings) {
    if (upload_) std::ranges::copy(upload_->warnings(), std::back_inserter(warnings));
    if (not_uploaded_ > 0) {
      warnings.push_back(fmt::format("The upload leaves out {} not on the roster.",
                                     counted(not_uploaded_, "graded student")));
    }
    for (const Override* skip : skips) {
      if (skip->in_place) folder_.append(to_mark_file, csv_line(skip->line.cells()));
      summary_.add_remark(
          fmt::format("- {}: a person chose to skip this file\n", printable(skip->line.file)));
    }
    if (batch_.json) folder_.append(reports_file, "\n]}\n");
    folder_.append(summary_file, summary_.text(warnings));
    return {std::move(warnings), summary_.closing_line()};
  }

 private:
  const Batch& batch_;
  const Grader& grader_;
  ResultsFolder& folder_;
  Summary summary_;
  std::optional<Upload> upload_;
  std::size_t rows_ = 0;
  std::size_t not_uploaded_ = 0;
};

std::vector<std::string> warnings_about(const std::vector<SubmittedFile>& submissions,
                                        const Batch& batch) {
  const Lms known = batch.roster ? batch.roster->lms : Lms::none;
  const auto unchecked = std::ranges::count_if(submissions, [&](const SubmittedFile& submission) {
    return submission.download && submission.download->lms != known;
  });
  if (unchecked == 0) return {};
  return {
      fmt::format("The roster from the LMS was not given. For {}, showwork could not check that "
                  "the LMS and the sheet name the same student.",
                  counted(unchecked, "file"))};
}

}  // namespace

BatchOutcome grade_class(const Assignment& assignment, const Batch& batch) {
  const Grader grader(assignment, batch.disclosure, batch.roster && batch.roster->id_is_certain);
  const std::vector<SubmittedFile> submissions = gather_submissions(batch);
  ResultsFolder folder(batch.out, feedback_folder);
  if (folder.has(students_file))
    throw Error("--out already contains the sheets of a class; choose another folder");
  const TypedMarks typed = read_typed_marks(batch, folder);
  try {
    folder.check_unchanged();
  } catch (const Error& error) {
    throw Error(fmt::format("{}\nPut your own scores and comments in {}, where they are kept.",
                            error.what(), printable(folder.path(to_mark_file))));
  }
  ResultsWriter writer(batch, grader, folder, typed);

  const auto directory = batch.roster ? std::make_unique<Directory>(*batch.roster) : nullptr;
  const Dossiers dossiers =
      assemble(submissions, read_claims(submissions, assignment, directory.get(), batch.jobs),
               directory.get(), typed.lines);
  const std::size_t count = dossiers.students.size();
  for_each_in_order(
      count, batch.jobs, [&](std::size_t i) { return writer.row_for(dossiers.students[i]); },
      [&](Row row) {
        writer.add(std::move(row));
        if (batch.progress) batch.progress(writer.rows(), count);
      });

  BatchOutcome outcome = writer.finish(dossiers.skips, warnings_about(submissions, batch));
  folder.commit(join(typed.files, " --overrides "));
  return outcome;
}

}  // namespace showwork::grading
