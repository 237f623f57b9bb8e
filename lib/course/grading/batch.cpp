#include "course/grading/batch.hpp"

#include "core/archive/zip.hpp"
#include "course/grading/grader.hpp"
#include "course/grading/in_order.hpp"
#include "course/grading/results_folder.hpp"
#include "course/grading/summary.hpp"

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
    const Source table = read_table_file(path, encoding, is_mark_title);
    append(typed.lines, read_overrides(table, false).lines);
  }
  return typed;
}

std::vector<SubmittedFile> gather_submissions(const Batch& batch) {
  std::vector<std::string> others = batch.inputs;
  append(others, batch.overrides);
  others.push_back(batch.out);
  if (any_of(batch.submissions, [&](auto& path) { return is_same_file(path, batch.out); })) {
    throw Error(
        "--out is the folder of the submissions; choose another folder, which may be inside it");
  }
  std::vector<SubmittedFile> submissions = gather(batch.submissions, others, batch.decoders);
  if (!submissions.empty()) return submissions;
  throw Error("there is no submission in {}", printable(join(batch.submissions, ", ")));
}

/// The scores and a person's comments, on one line.
std::string short_feedback(const Grade& grade) {
  std::vector<std::string> sentences{
      fmt::format("Score: {} of {}.", spell_score(grade.total), spell_score(grade.max_score))};
  for (const ProblemReport& problem : grade.report.problems) {
    const std::string score = spell_score(score_so_far(problem));
    sentences.push_back(
        fmt::format("Problem {}: {} of {}.", problem.id, score, spell_points(problem.max_score())));
  }
  for (const ScoreChange& change : grade.changes) sentences.push_back(spell_change(change) + '.');
  append(sentences, grade.comments);
  return replace_all(join(sentences, " "), "\n", " ");
}

std::string as_html(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

/// What is left of a comment whether or not the LMS exports its escapes and spaces as they were.
std::string essence_of(std::string_view comment) {
  std::string text(comment);
  for (const char* escape : {"&lt;", "&gt;", "&amp;"}) text = replace_all(text, escape, "");
  return without(std::move(text),
                 [](char c) { return is_space(c) || c == '<' || c == '>' || c == '&'; });
}

/// Drafts the files for an LMS to import. They never replace what a person has put there, unless
/// the batch says so.
class Uploads {
 public:
  /// Throws Error if the roster lacks the column.
  Uploads(const Batch& batch, const UploadTarget& target, ResultsFolder& folder, History& history)
      : batch_(batch), upload_(*batch.roster, target), folder_(folder), history_(history) {
    folder.append(upload_.file_name("upload.csv"), upload_.head());
  }

  bool takes_feedback_files() const { return static_cast<bool>(upload_.form().feedback_folder); }

  /// `student` is null if they are not on the roster.
  void add(const Grade& grade, const Enrolled* student, std::optional<std::string> feedback) {
    const bool excused = grade.status == Status::excused;
    if (grade.status != Status::graded && !excused) return;
    if (student == nullptr) return left_out_["they are not on the roster"].push_back(grade.student);
    const std::string score(excused ? upload_.form().excused : spell_score(grade.total));
    const std::string present = upload_.present_score(*student);
    if (const auto obstacle = obstacle_to(grade, *student, score, present); !obstacle.empty()) {
      const std::string has_now = present.empty() ? "" : " (has " + in_quotes(present) + ')';
      return left_out_[obstacle].push_back(student->id + has_now);
    }
    // A person's score that happens to equal ours is still theirs.
    if (present != score) history_.note_upload(student->id, score);
    folder_.append(upload_.file_name("upload.csv"), upload_.line(*student, score));
    add_comment(grade, *student, score);
    if (!feedback) return;
    const std::string name = upload_.form().feedback_folder(*student) + "/feedback";
    feedback_.push_back({name + batch_.extension, *std::move(feedback)});
  }

  /// Returns what a person should know before they upload.
  std::vector<std::string> finish() {
    constexpr std::size_t most_named = 20;
    const std::string of_comments = upload_.file_name("comments.csv");
    if (!comments_.empty()) folder_.append(of_comments, upload_.head(true) + comments_);
    if (!feedback_.empty()) folder_.append(upload_.file_name("feedback.zip"), zip_of(feedback_));
    std::vector<std::string> warnings = upload_.form().warnings;
    for (const auto& [reason, students] : left_out_) {
      warnings.push_back(fmt::format("The upload leaves out {}, because {}. Left out: {}.",
                                     counted(students.size(), "student"), reason,
                                     printable(some_of(students, most_named))));
    }
    return warnings;
  }

 private:
  /// Why the score stays out of the upload, to follow "because"; or nothing.
  std::string obstacle_to(const Grade& grade, const Enrolled& student, const std::string& score,
                          const std::string& present) const {
    const UploadForm& form = upload_.form();
    const std::string lms(batch_.roster->lms->name());
    if (score.empty()) return lms + " cannot import an excuse; record it there";
    const std::string why(form.refusal ? form.refusal(student) : "");
    if (!why.empty()) return lms + " would ignore the score: " + why;
    if (!form.takes_more_than_maximum && grade.total > grade.max_score) {
      return lms + " would ignore a score above the maximum; enter it in its gradebook";
    }
    if (present.empty() || present == score || batch_.replace_scores) return "";
    if (history_.has_uploaded(student.id, present)) return "";
    return "the roster has a score that showwork did not write; to replace it, add "
           "--replace-scores";
  }

  void add_comment(const Grade& grade, const Enrolled& student, const std::string& score) {
    if (upload_.form().comments == no_column) return;
    const std::string_view present = student.row[upload_.form().comments];
    if (!present.empty() && !history_.has_uploaded(student.id, essence_of(present))) return;
    const std::string comment = short_feedback(grade);
    history_.note_upload(student.id, essence_of(printable(comment)));
    comments_ += upload_.line(student, score, as_html(comment));
  }

  const Batch& batch_;
  Upload upload_;
  ResultsFolder& folder_;
  History& history_;
  std::string comments_;
  std::vector<ZippedFile> feedback_;
  /// The students who are left out, by the reason.
  std::map<std::string, std::vector<std::string>> left_out_;
};

/// What one student adds to the results.
struct Row {
  std::string grades;
  std::string json;
  std::optional<ResultsFolder::Drafted> feedback;
  /// The same file, if the LMS imports it.
  std::optional<std::string> returned;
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
      uploads_.emplace(batch, target, folder, history);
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
    if (!batch_.feedback) return row;
    std::string page = batch_.feedback(feedback_page(grade));
    const std::string name = file_stem_for(grade.student) + batch_.extension;
    row.feedback = folder_.draft(fmt::format("{}/{}", feedback_folder, name), page);
    if (uploads_ && uploads_->takes_feedback_files()) row.returned = std::move(page);
    return row;
  }

  /// Returns how many rows there are now.
  std::size_t add(Row row) {
    folder_.append(grades_file, row.grades);
    std::ranges::move(row.grade.to_mark, std::back_inserter(to_mark_));
    if (uploads_) uploads_->add(row.grade, row.enrolled, std::move(row.returned));
    if (batch_.json) folder_.append(reports_file, (rows_ == 0 ? "\n" : ",\n") + row.json);
    if (row.feedback) folder_.keep(*std::move(row.feedback));
    summary_.add(row.grade, history_.last_total(row.grade.student));
    if (row.grade.untimed) ++untimed_;
    return ++rows_;
  }

  BatchOutcome finish(const Overrides& typed, std::vector<std::string> warnings) {
    if (uploads_) append(warnings, uploads_->finish());
    if (untimed_ > 0) {
      warnings.push_back(fmt::format(
          R"(Nothing says when {} handed in, so they count as on time. Where one was late, add a )"
          R"(line with a score such as "late 2 days" to {}.)",
          counted(untimed_, "student"), to_mark_file));
    }
    for (const Override& skip : typed.lines) {
      if (skip.ruling != Ruling::skip) continue;
      if (skip.in_place) to_mark_.push_back(skip.line);
      summary_.add_remark("- " + printable(skip.line.file) +
                          ": a person chose to skip this file\n");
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
  try {
    folder.check_unchanged();
  } catch (const Error& error) {
    throw Error("{}\nPut your own scores and comments in {}, where they are kept.", error.what(),
                printable(folder.path(to_mark_file)));
  }

  const auto directory = batch.roster ? std::make_unique<Directory>(*batch.roster) : nullptr;
  std::vector<std::string> signatures;
  for_each_in_order(
      submissions.size(), batch.jobs,
      [&](std::size_t i) { return signature_of(submissions[i], assignment.ids()); },
      [&](std::string signature) { signatures.push_back(std::move(signature)); });
  const auto dossiers = assemble(submissions, signatures, directory.get(), typed.lines);
  const auto deadline = last_deadline(dossiers, late_policy_of(assignment));
  const bool is_read = batch.feedback || batch.json;
  GradingOptions options{.disclosure = is_read ? batch.disclosure : Disclosure::none,
                         .still_open = deadline >= batch.now,
                         .id_is_certain = batch.roster && batch.roster->id_is_certain};
  for (const Dossier& dossier : dossiers) {
    const bool known = dossier.enrolled != nullptr || (!batch.roster && dossier.doubts.empty());
    if (known && assignment.varies()) options.students.push_back(dossier.student);
  }
  std::vector<std::string> warnings;
  const Lms* lms = batch.roster ? batch.roster->lms : nullptr;
  const auto is_unchecked = [&](auto& file) { return file.download && file.download->lms != lms; };
  if (const auto unchecked = count_if(submissions, is_unchecked); unchecked > 0) {
    warnings.push_back(
        fmt::format("The roster from the LMS was not given. For {}, showwork could not check that "
                    "the LMS and the sheet name the same student.",
                    counted(unchecked, "file")));
  }
  const bool shows_key = options.disclosure == Disclosure::full;
  if (options.still_open && shows_key) {
    warnings.push_back(fmt::format(
        "Work may be handed in until {}, so the feedback on shared problems shows no right value. "
        "Run this again after that time for the full feedback.",
        spell_time(*deadline)));
  }

  const Grader grader(assignment, options, typed.lines);
  ResultsWriter writer(batch, grader, folder, history);
  for_each_in_order(
      dossiers.size(), batch.jobs, [&](std::size_t i) { return writer.row_for(dossiers[i]); },
      [&](Row row) { batch.progress(writer.add(std::move(row)), dossiers.size()); });
  BatchOutcome outcome = writer.finish(typed, std::move(warnings));
  history.commit(folder);
  return outcome;
}

}  // namespace showwork::grading
