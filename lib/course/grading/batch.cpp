#include "course/grading/batch.hpp"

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
#include "course/grading/to_mark.hpp"
#include "course/grading/uploads.hpp"
#include "course/lms/table_file.hpp"

namespace showwork::grading {
namespace {

/// Every mark that a person has typed.
Overrides read_typed_marks(const Batch& batch, ResultsFolder& folder) {
  const Encoding& encoding = batch.decoders.encoding;
  Overrides typed;
  const std::string own = folder.path(to_mark_file);
  if (auto bytes = folder.take_over(to_mark_file); bytes && !bytes->empty()) {
    typed = read_overrides(decode_source(own, *std::move(bytes), encoding), true);
  }
  for (const std::string& path : batch.overrides) {
    if (is_same_file(path, own)) continue;
    Overrides more = read_overrides(read_table_file(path, encoding, is_mark_title), false);
    std::ranges::move(more.lines, std::back_inserter(typed.lines));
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
  std::vector<SubmittedFile> submissions = gather(batch.submissions, others, batch.decoders);
  if (submissions.empty()) {
    throw Error("there is no submission in {}", printable(join(batch.submissions, ", ")));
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
  std::string json;
  std::optional<ResultsFolder::Drafted> feedback;
  /// The same file, if the LMS imports it.
  ZippedFile returned;
  const Enrolled* enrolled = nullptr;
  Grade grade;
};

/// Drafts the results, a student at a time.
class ResultsWriter {
 public:
  ResultsWriter(const Batch& batch, const Grader& grader, ResultsFolder& folder, History& history)
      : batch_(batch),
        grader_(grader),
        folder_(folder),
        history_(history),
        summary_(grader.common(), grader.max_score()) {
    const std::string& title = grader.common().title;
    folder.append(grades_file, grades_header(grader.common()));
    if (batch.roster && batch.roster->lms != nullptr) {
      const UploadTarget target{batch.score_column, title.empty() ? "Assignment" : title,
                                spell_score(grader.max_score())};
      uploads_.emplace(*batch.roster, target, batch.replace_scores, folder, history);
    } else if (!batch.score_column.empty()) {
      throw Error("--column needs a --roster that was exported from an LMS");
    }
    if (batch.json) {
      folder.append(reports_file, fmt::format(R"({{"format": {}, "title": {}, "students": [)",
                                              format_version, json_string(title)));
    }
  }

  /// Any thread may call this.
  Row row_for(const Dossier& dossier) const {
    Row row{.enrolled = dossier.enrolled, .grade = grader_.grade(dossier)};
    const Grade& grade = row.grade;
    row.grades = grades_line(grade, grader_.common());
    if (batch_.json) row.json = grade_json(grade);
    if (const auto& format = batch_.feedback) {
      std::string page = format->render(feedback_page(grade));
      row.feedback = folder_.draft(
          fmt::format("{}/{}{}", feedback_folder, file_stem_for(grade.student), format->extension),
          page);
      if (uploads_ && uploads_->takes_feedback_files()) {
        row.returned = {"feedback" + format->extension, std::move(page)};
      }
    }
    return row;
  }

  void add(Row row) {
    folder_.append(grades_file, row.grades);
    std::ranges::move(row.grade.to_mark, std::back_inserter(to_mark_));
    if (uploads_) uploads_->add(row.grade, row.enrolled, std::move(row.returned));
    if (batch_.json) folder_.append(reports_file, (rows_ == 0 ? "\n" : ",\n") + row.json);
    if (row.feedback) folder_.keep(*std::move(row.feedback));
    summary_.add(row.grade, history_.last_total(row.grade.student));
    if (row.grade.untimed) ++untimed_;
    ++rows_;
  }

  std::size_t rows() const { return rows_; }

  BatchOutcome finish(const std::vector<const Override*>& skips, const Overrides& typed,
                      std::vector<std::string> warnings) {
    if (uploads_) std::ranges::move(uploads_->finish(), std::back_inserter(warnings));
    if (untimed_ > 0) {
      warnings.push_back(fmt::format(
          R"(Nothing says when {} handed in, so they count as on time. Where one was late, add a )"
          R"(line with a score such as "late 2 days" to {}.)",
          counted(untimed_, "student"), to_mark_file));
    }
    for (const Override* skip : skips) {
      if (skip->in_place) to_mark_.push_back(skip->line);
      summary_.add_remark(
          fmt::format("- {}: a person chose to skip this file\n", printable(skip->line.file)));
    }
    folder_.append(to_mark_file, to_mark_text(std::move(to_mark_), typed.other_titles));
    if (batch_.json) folder_.append(reports_file, "\n]}\n");
    folder_.append(summary_file, summary_.text(warnings));
    return {std::move(warnings), summary_.changes(), summary_.closing_line()};
  }

 private:
  const Batch& batch_;
  const Grader& grader_;
  ResultsFolder& folder_;
  const History& history_;
  Summary summary_;
  std::optional<Uploads> uploads_;
  std::vector<MarkLine> to_mark_;
  std::size_t rows_ = 0;
  std::size_t untimed_ = 0;
};

std::vector<std::string> warnings_about(const std::vector<SubmittedFile>& submissions,
                                        const Batch& batch) {
  const Lms* known = batch.roster ? batch.roster->lms : nullptr;
  const auto unchecked = count_if(submissions, [&](const SubmittedFile& submission) {
    return submission.download && submission.download->lms != known;
  });
  if (unchecked == 0) return {};
  return {
      fmt::format("The roster from the LMS was not given. For {}, showwork could not check that "
                  "the LMS and the sheet name the same student.",
                  counted(unchecked, "file"))};
}

void check_unchanged(const ResultsFolder& folder) {
  try {
    folder.check_unchanged();
  } catch (const Error& error) {
    throw Error("{}\nPut your own scores and comments in {}, where they are kept.", error.what(),
                printable(folder.path(to_mark_file)));
  }
}

}  // namespace

BatchOutcome grade_class(const Assignment& assignment, const Batch& batch) {
  const std::vector<SubmittedFile> submissions = gather_submissions(batch);
  ResultsFolder folder(batch.out, feedback_folder);
  if (folder.has(students_file)) {
    throw Error("--out already contains the sheets of a class; choose another folder");
  }
  const Overrides typed = read_typed_marks(batch, folder);
  History history(folder);
  history.take_marks(typed.lines, batch.overrides);
  check_unchanged(folder);

  const auto directory = batch.roster ? std::make_unique<Directory>(*batch.roster) : nullptr;
  const Dossiers dossiers =
      assemble(submissions, read_claims(submissions, assignment, directory.get(), batch.jobs),
               directory.get(), typed.lines);
  const auto deadline = last_deadline(dossiers.students, late_policy_of(assignment));
  GradingOptions options{.disclosure = batch.disclosure,
                         .still_open = deadline >= batch.now,
                         .id_is_certain = batch.roster && batch.roster->id_is_certain};
  for (const Dossier& dossier : dossiers.students) {
    const bool known = dossier.enrolled != nullptr || (!batch.roster && dossier.doubts.empty());
    if (known && assignment.varies()) options.students.push_back(dossier.student);
  }
  std::vector<std::string> warnings = warnings_about(submissions, batch);
  if (options.still_open && batch.disclosure == Disclosure::full &&
      (batch.feedback || batch.json)) {
    warnings.push_back(fmt::format(
        "Work may be handed in until {}, so the feedback on shared problems shows no right value. "
        "Run this again after that time for the full feedback.",
        spell_time(*deadline)));
  }

  const Grader grader(assignment, options, typed.lines);
  ResultsWriter writer(batch, grader, folder, history);
  const std::size_t count = dossiers.students.size();
  for_each_in_order(
      count, batch.jobs, [&](std::size_t i) { return writer.row_for(dossiers.students[i]); },
      [&](Row row) {
        writer.add(std::move(row));
        if (batch.progress) batch.progress(writer.rows(), count);
      });
  BatchOutcome outcome = writer.finish(dossiers.skips, typed, std::move(warnings));
  history.commit(folder);
  return outcome;
}

}  // namespace showwork::grading
