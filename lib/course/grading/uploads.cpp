#include "course/grading/uploads.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork::grading {
namespace {

constexpr std::string_view scores_ending = "upload.csv";

/// The scores and a person's comments, on one line.
std::string short_feedback(const Grade& grade) {
  std::vector<std::string> sentences{
      fmt::format("Score: {} of {}.", spell_score(grade.total), spell_score(grade.max_score))};
  for (const ProblemReport& problem : grade.report.problems) {
    sentences.push_back(fmt::format("Problem {}: {} of {}.", problem.id,
                                    spell_score(score_so_far(problem)),
                                    spell_score(reported_points(problem.max_score()))));
  }
  for (const ScoreChange& change : grade.changes) sentences.push_back(spell_change(change) + '.');
  sentences.insert(sentences.end(), grade.comments.begin(), grade.comments.end());
  return replace_all(join(sentences, " "), "\n", " ");
}

std::string as_html(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "&", "&amp;"), "<", "&lt;"), ">", "&gt;");
}

/// What is left of a comment whether or not the LMS exports its escapes and spaces as they were.
std::string essence_of(std::string_view comment) {
  std::string text(comment);
  for (const std::string_view escape : {"&lt;", "&gt;", "&amp;"}) {
    text = replace_all(text, escape, "");
  }
  std::erase_if(text, [](char c) { return is_space(c) || c == '<' || c == '>' || c == '&'; });
  return text;
}

}  // namespace

Uploads::Uploads(const Roster& roster, const UploadTarget& target, bool replace_scores,
                 ResultsFolder& folder, History& history)
    : upload_(roster, target),
      lms_(roster.lms->name()),
      replace_scores_(replace_scores),
      folder_(folder),
      history_(history) {
  folder.append(upload_.file_name(scores_ending), upload_.head());
}

std::string Uploads::obstacle_to(const Grade& grade, const Enrolled& student,
                                 const std::string& score) const {
  const UploadForm& form = upload_.form();
  if (score.empty()) return fmt::format("{} cannot import an excuse; record it there", lms_);
  if (const std::string_view why = form.refusal ? form.refusal(student) : ""; !why.empty()) {
    return fmt::format("{} would ignore the score: {}", lms_, why);
  }
  if (!form.takes_more_than_maximum && grade.total > grade.max_score) {
    return fmt::format("{} would ignore a score above the maximum; enter it in its gradebook",
                       lms_);
  }
  const std::string present = upload_.present_score(student);
  if (present.empty() || present == score || replace_scores_ ||
      history_.has_uploaded(student.id, present)) {
    return "";
  }
  return "the roster has a score that showwork did not write; to replace it, add --replace-scores";
}

void Uploads::add(const Grade& grade, const Enrolled* student, ZippedFile feedback) {
  const bool excused = grade.status == Status::excused;
  if (grade.status != Status::graded && !excused) return;
  if (student == nullptr) return left_out_["they are not on the roster"].push_back(grade.student);
  const std::string score =
      excused ? std::string(upload_.form().excused) : spell_score(grade.total);
  const std::string present = upload_.present_score(*student);
  if (const std::string obstacle = obstacle_to(grade, *student, score); !obstacle.empty()) {
    return left_out_[obstacle].push_back(
        present.empty() ? student->id
                        : fmt::format("{} (has {})", student->id, in_quotes(present)));
  }
  // A person's score that happens to equal ours is still theirs.
  if (present != score) history_.note_upload(student->id, score);
  folder_.append(upload_.file_name(scores_ending), upload_.line(*student, score));
  add_comment(grade, *student, score);
  if (feedback.name.empty()) return;
  feedback.name = upload_.form().feedback_folder(*student) + '/' + feedback.name;
  feedback_.push_back(std::move(feedback));
}

void Uploads::add_comment(const Grade& grade, const Enrolled& student, const std::string& score) {
  if (upload_.form().comments == no_column) return;
  const std::string_view present = student.row[upload_.form().comments];
  if (!present.empty() && !history_.has_uploaded(student.id, essence_of(present))) return;
  const std::string comment = short_feedback(grade);
  history_.note_upload(student.id, essence_of(printable(comment)));
  comments_ += upload_.line(student, score, as_html(comment));
}

std::vector<std::string> Uploads::finish() {
  constexpr std::size_t most_named = 20;
  if (!comments_.empty()) {
    folder_.append(upload_.file_name("comments.csv"), upload_.head(true) + comments_);
  }
  if (!feedback_.empty()) folder_.append(upload_.file_name("feedback.zip"), zip_of(feedback_));
  std::vector<std::string> warnings = upload_.form().warnings;
  for (auto& [reason, students] : left_out_) {
    const std::size_t count = students.size();
    if (count > most_named) {
      students.resize(most_named);
      students.push_back(grouped(count - most_named) + " more");
    }
    warnings.push_back(fmt::format("The upload leaves out {}, because {}. Left out: {}.",
                                   counted(count, "student"), reason,
                                   printable(join_in_words(students, "and"))));
  }
  return warnings;
}

}  // namespace showwork::grading
