#include "course/grading/grader.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "course/assignment/student.hpp"
#include "course/grading/hand_marks.hpp"
#include "output/render/plain.hpp"

namespace showwork::grading {
namespace {

bool is_unanswered(Verdict verdict) { return verdict == Verdict::missing; }
bool is_answered(Verdict verdict) { return !is_unanswered(verdict); }
bool is_scored(Verdict verdict) { return !is_pending(verdict); }

/// A text sheet that was made by `blank`, and has lost the heading of its last problem, or stops in
/// the middle of a line before its last answer.
bool seems_cut_off(const StudentSheet& sheet, const AssignmentReport& report) {
  if (sheet.is_json() || sheet.fingerprint().empty()) return false;
  const ProblemReport& last = report.problems.back();
  const std::string& text = sheet.source().text;
  const bool breaks_off = !text.ends_with('\n') && !trim(text).ends_with(':');
  return sheet.written_under(last.id).empty() ||
         (breaks_off && is_unanswered(last.parts.back().verdict));
}

/// Whether `other` answers a part that `report` leaves blank.
bool fills_a_gap(const AssignmentReport& other, const AssignmentReport& report) {
  for (std::size_t i = 0; i < report.problems.size(); ++i) {
    const auto is_no_gain = [](const PartReport& own, const PartReport& others) {
      return is_answered(own.verdict) || is_unanswered(others.verdict);
    };
    if (!std::ranges::equal(report.problems[i].parts, other.problems[i].parts, is_no_gain)) {
      return true;
    }
  }
  return false;
}

/// "a.txt, b.txt and 3 more".
std::string names_of(const std::vector<const SubmittedFile*>& files) {
  constexpr std::size_t most_named = 10;
  std::vector<std::string> names;
  for (const SubmittedFile* file : std::span(files).first(std::min(files.size(), most_named))) {
    names.push_back(file->file);
  }
  if (files.size() > most_named) names.push_back(grouped(files.size() - most_named) + " more");
  return join_in_words(names, "and");
}

Grade unmarked_grade(const Dossier& dossier, const FileChoice& choice) {
  Grade grade{.student = dossier.student, .fault = choice.fault};
  for (const SubmittedFile* file : choice.files) {
    grade.files.push_back(file->file);
    grade.late = grade.late.value_or(false) || (file->download && file->download->late) ||
                 (dossier.enrolled != nullptr && dossier.enrolled->late);
    if (file->download) grade.name = file->download->name;
  }
  if (dossier.enrolled != nullptr) grade.name = dossier.enrolled->name;
  return grade;
}

/// A score that was given to one file must not be applied to another.
void check_files(const Dossier& dossier, const FileChoice& choice) {
  for (const Override* typed : dossier.overrides) {
    const auto is_it = [&](const SubmittedFile* file) {
      return may_be_file(typed->line.file, *file);
    };
    if (!typed->score || typed->line.file.empty() || std::ranges::any_of(choice.files, is_it)) {
      continue;
    }
    typed->place.fail(
        fmt::format("this score was given to {}, but {}; to keep the score anyway, clear the "
                    "\"file\" cell of this line",
                    in_quotes(leaf_of(typed->line.file)),
                    choice.files.empty() ? "that file is not among the submissions"
                                         : "the student's work is now " + names_of(choice.files)));
  }
}

/// Puts a person's marks in the grade, and adds to `doubts` if they leave it half marked. Returns
/// whether they have given the total, or every score of a sheet that was not marked: either
/// settles any doubt.
bool settle_by_hand(Grade& grade, const Dossier& dossier, const FileChoice& choice,
                    const Variant& common, std::vector<std::string>& doubts) {
  check_files(dossier, choice);
  const bool marked = !grade.report.problems.empty();
  if (marked) {
    check_quoted_answers(grade, dossier, *choice.sheet);
  } else {
    grade.report = left_to_a_person(common);
  }
  if (const auto total = apply_hand_marks(grade, dossier.overrides)) {
    grade.total = reported_score(*total, grade.report.max_score());
    grade.report.problems.clear();
    return true;
  }
  if (marked) return false;
  if (!grade.report.needs_review()) return true;
  if (has_verdict(grade.report, is_scored)) {
    doubts.emplace_back("A person has given some scores, but not one for every problem.");
  }
  grade.report.problems.clear();
  return false;
}

void add_up(Grade& grade) {
  const AssignmentReport& report = grade.report;
  if (report.problems.empty()) return;
  const Rational score = report.score();
  const Rational max_score = report.max_score();
  grade.max_score = reported_points(max_score);
  if (score > 0 || !report.needs_review()) grade.total = reported_score(score, max_score);
}

void add_notes(Grade& grade, const FileChoice& choice) {
  if (!grade.report.problems.empty() && !has_verdict(grade.report, is_answered)) {
    grade.notes.emplace_back("The sheet has no answers.");
  }
  if (!choice.replaced.empty()) {
    grade.notes.push_back(fmt::format("This file replaces {}.", names_of(choice.replaced)));
  }
  if (!choice.attached.empty()) {
    grade.notes.push_back(fmt::format("Not read: {}.", names_of(choice.attached)));
  }
}

}  // namespace

Grader::Grader(const Assignment& assignment, Disclosure disclosure, bool id_is_certain)
    : assignment_(&assignment),
      id_is_certain_(id_is_certain),
      common_(std::make_shared<Variant>(assignment.variant())),
      marker_(common_, disclosure),
      max_score_(reported_points(common_->points())) {
  for (const auto& group : common_->groups) group->keys();
}

std::shared_ptr<const Variant> Grader::variant_for(const std::string& id) const {
  return assignment_->varies() ? std::make_shared<Variant>(assignment_->variant(id)) : common_;
}

/// The IDs that their sheet may have been made from, the likeliest first.
std::vector<std::string> Grader::possible_ids(const Dossier& dossier,
                                              const StudentSheet& sheet) const {
  std::vector<std::string> ids{dossier.student};
  if (dossier.enrolled == nullptr || id_is_certain_ || !assignment_->varies()) return ids;
  const Enrolled& student = *dossier.enrolled;
  ids.insert(ids.end(), student.other_ids.begin(), student.other_ids.end());
  const auto is_signature = [&](const auto& id) { return same_student(id, sheet.student()); };
  if (!sheet.student().empty() && std::ranges::none_of(ids, is_signature) &&
      goes_by(student, sheet.student())) {
    ids.push_back(sheet.student());
  }
  std::ranges::stable_partition(ids, is_signature);
  return ids;
}

Grader::Marked Grader::mark_by_fingerprint(const Dossier& dossier,
                                           const StudentSheet& sheet) const {
  const std::vector<std::string> ids = possible_ids(dossier, sheet);
  for (const std::string& id : ids) {
    auto variant = variant_for(id);
    if (answers_other_questions(sheet, *variant)) continue;
    return {variant, marker_.mark(*variant, sheet)};
  }
  return {.doubt = plain(*mark(*variant_for(ids.front()), sheet).doubt)};
}

/// Without a fingerprint, the answers may show that another of their IDs made the sheet.
Grader::Marked Grader::mark_by_answers(const Dossier& dossier, const StudentSheet& sheet) const {
  const std::vector<std::string> ids = possible_ids(dossier, sheet);
  Marked marked{variant_for(ids.front())};
  marked.report = marker_.mark(*marked.variant, sheet);
  const AssignmentReport& report = marked.report;
  if (same_student(sheet.student(), dossier.student) || dossier.ruled != nullptr) return marked;
  for (const std::string& id : std::span(ids).subspan(1)) {
    if (report.has_full_marks()) break;
    if (marker_.mark(*variant_for(id), sheet).score() > report.score()) {
      return {.doubt = fmt::format(
                  "The sheet has no fingerprint, and earns more on the variant of {} than on the "
                  "variant of {}. Use --id-column to say which ID the sheets were made from.",
                  in_quotes(id), in_quotes(ids.front()))};
    }
  }
  return marked;
}

/// Files such as part-1.txt and part-2.txt look like a file and its replacement in Canvas.
const SubmittedFile* Grader::other_half(const Variant& variant, const AssignmentReport& report,
                                        const FileChoice& choice) const {
  if (!has_verdict(report, is_unanswered)) return nullptr;
  for (const SubmittedFile* file : choice.replaced) {
    try {
      const AssignmentReport other = marker_.mark(variant, read_sheet(*file, assignment_->ids()));
      if (fills_a_gap(other, report)) return file;
    } catch (const Error&) {
      continue;  // It has no answer that can be read.
    }
  }
  return nullptr;
}

/// Returns the reasons why a person must look at the submission as a whole.
std::vector<std::string> Grader::mark_into(Grade& grade, const Dossier& dossier,
                                           const FileChoice& choice) const {
  std::vector<std::string> doubts = dossier.doubts;
  if (choice.files.size() > 1) {
    doubts.push_back(fmt::format("There are {} files, and it is not certain which is the latest.",
                                 grouped(choice.files.size())));
  }
  if (!choice.sheet || !doubts.empty()) return doubts;

  const StudentSheet& sheet = *choice.sheet;
  const bool forced = dossier.ruling != nullptr && dossier.ruling->ruling == Ruling::force;
  Marked marked;
  try {
    marked = sheet.fingerprint().empty() || forced ? mark_by_answers(dossier, sheet)
                                                   : mark_by_fingerprint(dossier, sheet);
  } catch (const std::exception& error) {
    marked.doubt = fmt::format("The sheet could not be marked: {}", error.what());
  }
  if (!marked.doubt.empty()) return {marked.doubt};
  grade.report = std::move(marked.report);
  if (dossier.ruled != nullptr) return {};
  if (seems_cut_off(sheet, grade.report)) {
    return {"The sheet ends before its last answer, so it may have been cut off."};
  }
  if (!choice.attached.empty() && has_verdict(grade.report, is_unanswered)) {
    return {
        "Some answers are missing from the sheet. They may be in the other files that came with "
        "it."};
  }
  if (const SubmittedFile* half = other_half(*marked.variant, grade.report, choice)) {
    return {
        fmt::format("Some answers that are missing from the sheet are in {}. The two files may "
                    "belong together.",
                    half->file)};
  }
  return {};
}

Grade Grader::grade(const Dossier& dossier) const {
  const FileChoice choice = choose(dossier, assignment_->ids());
  Grade grade = unmarked_grade(dossier, choice);
  grade.max_score = max_score_;
  std::vector<std::string> doubts = mark_into(grade, dossier, choice);
  const bool settled =
      !dossier.overrides.empty() && settle_by_hand(grade, dossier, choice, *common_, doubts);
  add_up(grade);
  grade.report.title = common_->title;
  grade.report.student = grade.student;

  if (settled) {
    grade.status = Status::graded;
    grade.fault.clear();
    doubts.clear();
  } else if (!grade.fault.empty()) {
    grade.status = Status::unreadable;
    doubts.insert(doubts.begin(), first_line_as_sentence(grade.fault));
  } else if (!choice.files.empty()) {
    grade.status = doubts.empty() && !grade.report.needs_review() ? Status::graded : Status::review;
  }
  add_queries(grade, dossier, choice, doubts);
  add_notes(grade, choice);
  return grade;
}

}  // namespace showwork::grading
