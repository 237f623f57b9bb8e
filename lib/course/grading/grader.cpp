#include "course/grading/grader.hpp"

#include "core/base/strings.hpp"
#include "course/grading/to_mark.hpp"

namespace showwork::grading {
namespace {

bool is_unanswered(Verdict verdict) { return verdict == Verdict::missing; }
bool is_answered(Verdict verdict) { return !is_unanswered(verdict); }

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

Grade unmarked_grade(const Dossier& dossier, const FileChoice& choice) {
  Grade grade{.student = dossier.student, .fault = choice.fault};
  for (const SubmittedFile* file : choice.files) {
    grade.files.push_back(file->file);
    if (file->download) grade.name = file->download->name;
  }
  if (dossier.enrolled != nullptr) grade.name = dossier.enrolled->name;
  return grade;
}

Evidence evidence_of_files(const Dossier& dossier, const FileChoice& choice) {
  const bool downloaded =
      any_of(choice.files, [](const SubmittedFile* file) { return file->download.has_value(); });
  return {.doubts_of_owner = dossier.doubts,
          .candidates = choice.files.size(),
          .fault = choice.fault.empty() ? "" : first_line_as_sentence(choice.fault),
          .hold = downloaded && dossier.enrolled != nullptr ? dossier.enrolled->hold : "",
          .unread = choice.unread,
          .from_pdf = choice.from_pdf,
          .has_unread_files = !choice.attached.empty(),
          .file_accepted = dossier.ruled != nullptr};
}

/// Before a person's marks hide which answers are prose.
std::vector<Telltale> telltales_in(const AssignmentReport& report) {
  std::vector<Telltale> telltales;
  for (const ProblemReport& problem : report.problems) {
    for (const PartReport& part : problem.parts) {
      if (part.quote.empty() || part.mistake) continue;
      telltales.push_back({problem.id + ' ' + part.name, part.quote, !is_wrong(part.verdict)});
    }
  }
  return telltales;
}

void add_notes(Grade& grade, const FileChoice& choice) {
  if (!choice.replaced.empty()) {
    grade.notes.push_back(fmt::format("This file replaces {}.", names_of(choice.replaced)));
  }
  if (!choice.attached.empty()) {
    grade.notes.push_back(fmt::format("Not read: {}.", names_of(choice.attached)));
  }
  if (!choice.notes.empty()) {
    grade.notes.push_back("The student's note: " + quotation_of(join(choice.notes, " ")));
  }
}

}  // namespace

Grader::Grader(const Assignment& assignment, const GradingOptions& options,
               std::span<const Override> overrides)
    : assignment_(&assignment),
      finder_(assignment, options),
      policy_(late_policy_of(assignment)),
      shared_marks_(shared_marks_in(overrides)) {
  AssignmentReport whole = left_to_a_person(common());
  corrections().waive(whole);
  max_score_ = reported_points(whole.max_score());
}

void Grader::look_for_gaps(Work& work, const Variant& variant,
                           const AssignmentReport& report) const {
  Evidence& evidence = work.evidence;
  evidence.lacks_some_answers = has_verdict(report, is_unanswered);
  if (!evidence.lacks_some_answers) return;
  evidence.has_no_answers = !has_verdict(report, is_answered);
  evidence.cut_off = seems_cut_off(*work.choice.sheet, report);
  // Files such as part-1.txt and part-2.txt look like a file and its replacement.
  for (const SubmittedFile* file : work.choice.replaced) {
    try {
      const StudentSheet other = sheet_in(*file, transcript_of(*file).text, assignment_->ids());
      if (!fills_a_gap(finder_.marker().mark(variant, other), report)) continue;
      evidence.other_half = file->file;
      return;
    } catch (const Error&) {
      continue;  // It has no answer that can be read.
    }
  }
}

void Grader::mark_sheet(Work& work) const {
  if (!work.choice.sheet) return;
  const StudentSheet& sheet = *work.choice.sheet;
  VariantFinder::Marked marked;
  if (work.dossier.doubts.empty()) marked = finder_.mark(work.dossier, sheet);
  work.evidence.doubt_of_variant = std::move(marked.doubt);
  if (!marked.variant || work.dossier.ruled != nullptr) {
    work.grade.variant_of = finder_.true_owner(work.dossier, sheet);
  }
  if (!marked.variant) {
    // A person who accepts the file must have been told all that is wrong with it.
    return look_for_gaps(work, common(), finder_.marker().mark(common(), sheet));
  }
  look_for_gaps(work, *marked.variant, marked.report);
  work.variant = std::move(marked.variant);
  work.grade.report = std::move(marked.report);
  work.grade.telltales = telltales_in(work.grade.report);
}

/// A person reads a scan, or a picture on a sheet, a problem at a time.
void Grader::ask_for_problems(Work& work, const std::set<std::string>& scored) const {
  const Evidence& evidence = work.evidence;
  const bool scan = !evidence.fault.empty() && !is_meant_as_sheet(*work.choice.files.front());
  const bool partly_seen =
      work.variant && !evidence.file_accepted && evidence.lacks_some_answers &&
      (!evidence.unread.empty() || evidence.has_unread_files || evidence.from_pdf);
  if (!scan && !partly_seen) return;
  const bool known = work.dossier.doubts.empty();
  const auto variant =
      work.variant ? work.variant : finder_.variant_for(known ? work.grade.student : "");
  auto problem = work.grade.report.problems.begin();
  for (const auto& group : variant->groups) {
    for (const AnswerKey& key : group->keys()) {
      const ProblemReport& report = *problem++;
      const bool open = scan || any_of(report.parts, is_unanswered, &PartReport::verdict);
      if (open && !scored.contains(report.id) && !corrections().waives(report.id)) {
        work.queries.push_back(problem_query(report, known ? &key : nullptr));
      }
    }
  }
}

/// Puts a person's marks and the corrections in the report, and adds it up.
void Grader::settle_by_hand(Work& work) const {
  auto& [dossier, choice, evidence, grade, variant, queries, attempts] = work;
  check_files(dossier, choice);
  if (variant) {
    check_quoted_answers(grade, dossier, *choice.sheet);
  } else if (!choice.files.empty() || !dossier.overrides.empty()) {
    grade.report = left_to_a_person(common());
  } else {
    return;
  }
  const HandMarks marks = apply_hand_marks(grade, dossier.overrides);
  corrections().waive(grade.report);
  if (marks.total != nullptr) {
    grade.max_score = reported_points(grade.report.max_score());
    grade.earned = reported_score(checked_total(*marks.total, grade.report), grade.max_score);
    grade.report.problems.clear();
    evidence.scored_by_hand = true;
    if (!corrections().empty()) grade.notes.emplace_back("No correction changes a person's total.");
    return;
  }

  if (variant) queries = settle_equal_answers(grade.report, *variant, *choice.sheet, shared_marks_);
  const auto is_scored = [&](const ProblemReport& problem) {
    return marks.problems.contains(problem.id) || corrections().waives(problem.id);
  };
  evidence.scored_by_hand = marks.any && (variant ? all_of(grade.report.problems, is_scored)
                                                  : !grade.report.needs_review());
  if (!evidence.scored_by_hand) ask_for_problems(work, marks.problems);
  if (!variant && !evidence.scored_by_hand) {
    evidence.partly_scored_by_hand = marks.any;
    return grade.report.problems.clear();
  }
  evidence.has_pending_parts = grade.report.needs_review();
  grade.max_score = reported_points(grade.report.max_score());
  grade.earned = reported_score(grade.report.score(), grade.report.max_score());
}

void Grader::apply_terms(Work& work) const {
  Grade& grade = work.grade;
  const Terms terms = terms_of(work.dossier, work.choice.files, policy_);
  work.evidence.excused = terms.excused;
  const Arrival& arrival = terms.arrival;
  const bool handed_in = !work.choice.files.empty();
  const LateCharge charge = handed_in || arrival.late_by
                                ? late_charge(arrival, policy_, grade.max_score)
                                : LateCharge{.points = 0};
  if (handed_in) grade.late = charge.late;
  grade.untimed = policy_ && handed_in && !arrival.time && !arrival.late_by &&
                  arrival.said == Timeliness::unknown;
  if (!charge.points) {
    work.evidence.doubt_of_time =
        R"(The LMS does not say how late this is. As the score, type "on time" or, say, "late 2 days".)";
  } else if (charge.past_cutoff && !work.choice.replaced.empty() && work.dossier.ruled == nullptr &&
             !arrival.late_by) {
    work.evidence.doubt_of_time =
        R"(The last file came after the cut-off. Type "use" beside the file that is to count.)";
    work.attempts = work.choice.replaced;
    work.attempts.push_back(work.choice.files.front());
  }
  if (!grade.earned) return;
  grade.changes = changes_to(*grade.earned, charge, terms);
  grade.total = grade.earned;
  for (const ScoreChange& change : grade.changes) *grade.total += change.points;
}

Grade Grader::grade(const Dossier& dossier) const {
  Work work{dossier, choose(dossier, assignment_->ids(), common())};
  Grade& grade = work.grade = unmarked_grade(dossier, work.choice);
  work.evidence = evidence_of_files(dossier, work.choice);
  grade.max_score = max_score_;
  mark_sheet(work);
  settle_by_hand(work);
  apply_terms(work);
  grade.report.title = common().title;
  grade.report.student = grade.student;

  const Standing standing = standing_of(work.evidence);
  grade.status = standing.status;
  if (work.evidence.scored_by_hand) grade.fault.clear();
  if (grade.status != Status::graded && grade.earned == Rational(0)) grade.total.reset();
  if (grade.status == Status::excused) {
    grade.total.reset();
    grade.report.problems.clear();
    work.queries.clear();
    work.evidence.doubt_of_time.clear();
  }
  add_queries(
      grade, dossier, work.choice,
      {standing.doubts, work.evidence.doubt_of_time, work.attempts, std::move(work.queries)});
  add_notes(grade, work.choice);
  return std::move(grade);
}

}  // namespace showwork::grading
