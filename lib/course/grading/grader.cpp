#include "course/grading/grader.hpp"

namespace showwork::grading {
namespace {

bool is_unanswered(Verdict verdict) { return verdict == Verdict::missing; }
bool is_answered(Verdict verdict) { return !is_unanswered(verdict); }

/// Whether `other` answers a part that `report` leaves blank.
bool fills_a_gap(const AssignmentReport& other, const AssignmentReport& report) {
  return !std::ranges::equal(report.parts(), other.parts(), [](auto& own, auto& others) {
    return is_answered(own.second.verdict) || is_unanswered(others.second.verdict);
  });
}

/// Whether it is a text sheet that was made by `blank`, and has lost the label of its last answer.
bool seems_cut_off(const StudentSheet& sheet, const AssignmentReport& report) {
  const ProblemReport& last = report.problems.back();
  const PartReport& part = last.parts.back();
  if (sheet.is_json() || part.verdict != Verdict::missing) return false;
  const std::string& text = sheet.source().text;
  if (last.extra_credit && text.ends_with('\n')) return false;  // It may be left out.
  if (sheet.fingerprint().empty() && text.find("#   Like this:") == nowhere) return false;
  const auto labels_it = [&](std::string_view piece) { return has_label(piece, part.name); };
  return none_of(sheet.written_under(last.id), labels_it);
}

/// What changes a student's total apart from their answers.
struct Terms {
  bool excused = false;
  Arrival arrival;
  /// The bonuses and deductions.
  std::vector<ScoreChange> changes;
};

/// Sets something of which a student has only one.
void set_once(auto& slot, const Override*& setter, const auto& value, const Override& typed,
              std::string_view subject) {
  if (setter != nullptr && slot != value) refuse_second(typed, *setter, subject);
  slot = value;
  setter = &typed;
}

LocalTime extended_to(const Override& typed, const std::optional<LatePolicy>& policy) {
  if (typed.adjustment->until) return *typed.adjustment->until;
  if (policy) return policy->due + typed.adjustment->duration;
  typed.place.fail(R"(the assignment has no "late" with a due time to extend; give a date)");
}

/// From the LMS and from a person's lines. `files` are those that are marked. Throws LocatedError
/// at a line that disagrees with another, or needs a policy.
Terms terms_of(const Dossier& dossier, const Files& files,
               const std::optional<LatePolicy>& policy) {
  using Sort = Adjustment::Sort;
  Terms terms{.arrival = dossier.enrolled != nullptr ? dossier.enrolled->arrival : Arrival()};
  Arrival& arrival = terms.arrival;
  for (const SubmittedFile* file : files) {
    if (!file->download) continue;
    arrival.said = std::max(arrival.said, file->download->timeliness);
    arrival.time = std::max(arrival.time, file->download->time);
  }

  const Override* extender = nullptr;
  const Override* timer = nullptr;
  // A copy of a file of marks must not give a bonus twice.
  std::set<std::pair<std::string_view, std::string_view>> seen;
  for (const Override* typed : dossier.overrides) {
    const MarkLine& line = typed->line;
    if (!typed->adjustment || !seen.emplace(line.score, line.comment).second) continue;
    const Adjustment& adjustment = *typed->adjustment;
    switch (adjustment.sort) {
      case Sort::bonus: terms.changes.push_back({"Bonus", adjustment.points}); break;
      case Sort::deduction: terms.changes.push_back({"Deduction", -adjustment.points}); break;
      case Sort::excuse: terms.excused = true; break;
      case Sort::extension:
        set_once(arrival.extension, extender, extended_to(*typed, policy), *typed, "the extension");
        break;
      case Sort::lateness:
        set_once(arrival.late_by, timer, adjustment.duration, *typed, "how late the work is");
        break;
    }
  }
  return terms;
}

/// As `charge_for`. With no policy, late work loses nothing.
LateCharge late_charge(const Arrival& arrival, const std::optional<LatePolicy>& policy,
                       const Rational& max_score) {
  if (policy) return charge_for(arrival, *policy, max_score);
  if (arrival.late_by) return {.late = *arrival.late_by > Minutes(0), .points = 0};
  return {.late = arrival.said == Timeliness::late, .points = 0};
}

/// The late penalty and then the other changes, each cut so that the total stays at 0 or above.
std::vector<ScoreChange> changes_to(Rational total, const LateCharge& charge,
                                    std::vector<ScoreChange> changes) {
  std::ranges::stable_partition(changes, [](const ScoreChange& one) { return one.points > 0; });
  if (charge.points.value_or(0) > 0) {
    std::string reason = charge.late_by ? "Late by " + spell_duration(*charge.late_by) : "Late";
    if (charge.past_cutoff) reason += ", after the cut-off";
    changes.insert(changes.begin(), {std::move(reason), -*charge.points});
  }
  for (ScoreChange& change : changes) {
    change.points = std::max(round(change.points * 100) / 100, -total);
    total += change.points;
  }
  return changes;
}

}  // namespace

/// One student's row, while it is being made. It only collects evidence, and `standing_of` decides.
class Grader::Row {
 public:
  Row(const Grader& grader, const Dossier& dossier) : grader_(grader), dossier_(dossier) {}

  Grade make() && {
    note_files();
    if (choice_.files.size() == 1) open(*choice_.files.front());
    if (sheet_) mark_sheet(*sheet_);
    check_files(grade_, dossier_, choice_.files, variant_ ? &*sheet_ : nullptr);
    if (!choice_.files.empty() || !dossier_.overrides.empty()) settle_by_hand();
    apply_terms();
    grade_.report.title = common_.title;
    grade_.report.student = grade_.student;

    const Standing standing = standing_of(evidence_);
    grade_.status = standing.status;
    if (evidence_.scored_by_hand) grade_.fault.clear();
    if (grade_.status != Status::graded && grade_.earned == Rational(0)) grade_.total.reset();
    if (grade_.status == Status::excused) {
      grade_.total.reset();
      grade_.report.problems.clear();
      queries_.clear();
      evidence_.doubt_of_time.clear();
    }
    ask_a_person(standing.doubts);
    add_notes();
    return std::move(grade_);
  }

 private:
  void note_files() {
    for (const SubmittedFile* file : choice_.files) {
      grade_.files.push_back(file->file);
      if (file->download) grade_.name = file->download->name;
      if (file->download && dossier_.enrolled != nullptr) evidence_.hold = dossier_.enrolled->hold;
    }
    if (dossier_.enrolled != nullptr) grade_.name = dossier_.enrolled->name;
  }

  void open(const SubmittedFile& file) {
    try {
      Transcript content = transcript_of(file);
      evidence_.unread = std::move(content.unread);
      sheet_.emplace(sheet_in(file, std::move(content.text), ids_));
      evidence_.from_pdf = content.from_pdf;
      append(choice_.notes, sheet_->notes());
    } catch (const Error& error) {
      grade_.fault = error.what();
      evidence_.fault = first_line_as_sentence(grade_.fault);
    }
  }

  void mark_sheet(const StudentSheet& sheet) {
    Marked marked = dossier_.doubts.empty() ? grader_.mark_as_own(dossier_, sheet) : Marked();
    evidence_.doubt_of_variant = std::move(marked.doubt);
    variant_ = std::move(marked.variant);
    const bool may_be_borrowed = !variant_ || dossier_.ruled != nullptr;
    if (may_be_borrowed) grade_.variant_of = grader_.true_owner(dossier_, sheet);
    // A person who accepts the file must have been told all that is wrong with it.
    if (!variant_) return look_for_gaps(common_, grader_.mark_against(common_, sheet));
    grade_.report = std::move(marked.report);
    look_for_gaps(*variant_, grade_.report);
    // Later, a person's marks will hide which answers are prose.
    for (const auto& [problem, part] : grade_.report.parts()) {
      if (part.quote.empty() || part.mistake) continue;
      const std::string place = problem.id + ' ' + part.name;
      grade_.telltales.push_back({place, part.quote, !is_wrong(part.verdict)});
    }
  }

  void look_for_gaps(const Variant& variant, const AssignmentReport& report) {
    evidence_.lacks_some_answers = report.has_verdict(is_unanswered);
    if (!evidence_.lacks_some_answers) return;
    evidence_.has_no_answers = !report.has_verdict(is_answered);
    evidence_.cut_off = seems_cut_off(*sheet_, report);
    // Files such as part-1.txt and part-2.txt look like a file and its replacement.
    for (const SubmittedFile* file : choice_.replaced) {
      try {
        const StudentSheet other = sheet_in(*file, transcript_of(*file).text, ids_);
        if (!fills_a_gap(grader_.mark_against(variant, other), report)) continue;
        evidence_.other_half = file->file;
        return;
      } catch (const Error&) {
        continue;  // It has no answer that can be read.
      }
    }
  }

  /// Puts a person's marks and the corrections in the report, and adds it up.
  void settle_by_hand() {
    const Corrections& corrections = grader_.corrections_;
    AssignmentReport& report = grade_.report;
    if (!variant_) report = left_to_a_person(common_);
    const HandMarks marks = apply_hand_marks(grade_, dossier_.overrides);
    corrections.waive(report);
    if (marks.total != nullptr) {
      grade_.max_score = reported_points(report.max_score());
      grade_.earned = reported_score(checked_total(*marks.total, report), grade_.max_score);
      evidence_.scored_by_hand = true;
      const char* note = "No correction changes a person's total.";
      if (!corrections.empty()) grade_.notes.emplace_back(note);
      return report.problems.clear();
    }

    const SharedMarks& shared = grader_.shared_marks_;
    if (variant_) queries_ = settle_equal_answers(report, *variant_, *sheet_, shared);
    const auto is_scored = [&](const ProblemReport& problem) {
      return marks.problems.contains(problem.id) || corrections.waives(problem.id);
    };
    evidence_.scored_by_hand =
        marks.any && (variant_ ? all_of(report.problems, is_scored) : !report.needs_review());
    if (!evidence_.scored_by_hand) ask_for_problems(is_scored);
    if (!variant_ && !evidence_.scored_by_hand) {
      evidence_.partly_scored_by_hand = marks.any;
      return report.problems.clear();
    }
    evidence_.has_pending_parts = report.needs_review();
    grade_.max_score = reported_points(report.max_score());
    grade_.earned = reported_score(report.score(), report.max_score());
  }

  /// A person reads a scan, or a picture on a sheet, a problem at a time.
  void ask_for_problems(const Callback<bool(const ProblemReport&)>& is_scored) {
    const bool scan = !evidence_.fault.empty() && !is_meant_as_sheet(*choice_.files.front());
    const bool partly_seen =
        variant_ && !evidence_.file_accepted && evidence_.lacks_some_answers &&
        (!evidence_.unread.empty() || evidence_.has_unread_files || evidence_.from_pdf);
    if (!scan && !partly_seen) return;
    const bool known = dossier_.doubts.empty();
    const auto variant = variant_ ? variant_ : grader_.variant_for(known ? grade_.student : "");
    for (std::size_t i = 0; const AssignedProblem& assigned : variant->problems()) {
      const AnswerKey* key = known ? &assigned.key() : nullptr;
      const ProblemReport& report = grade_.report.problems[i++];
      const bool is_open = scan || any_of(report.parts, is_unanswered, &PartReport::verdict);
      if (is_open && !is_scored(report)) queries_.push_back(problem_query(report, key));
    }
  }

  void apply_terms() {
    const std::optional<LatePolicy>& policy = grader_.policy_;
    const auto [excused, arrival, changes] = terms_of(dossier_, choice_.files, policy);
    evidence_.excused = excused;
    const bool handed_in = !choice_.files.empty();
    LateCharge charge{.points = 0};
    if (handed_in || arrival.late_by) charge = late_charge(arrival, policy, grade_.max_score);
    if (handed_in) grade_.late = charge.late;
    grade_.untimed = policy && handed_in && !arrival.time && !arrival.late_by &&
                     arrival.said == Timeliness::unknown;
    if (!charge.points) {
      evidence_.doubt_of_time =
          R"(The LMS does not say how late this is. As the score, type "on time" or, say, "late 2 days".)";
    } else if (charge.past_cutoff && !choice_.replaced.empty() && dossier_.ruled == nullptr &&
               !arrival.late_by) {
      evidence_.doubt_of_time =
          R"(The last file came after the cut-off. Type "use" beside the file that is to count.)";
      attempts_ = mapped(choice_.replaced, &SubmittedFile::file);
      attempts_.push_back(grade_.files.front());
    }
    if (!grade_.earned) return;
    grade_.changes = changes_to(*grade_.earned, charge, changes);
    grade_.total = *grade_.earned + total_of(grade_.changes, &ScoreChange::points);
  }

  /// `doubts` are about the submission as a whole. The notes say the same as the queries.
  void ask_a_person(const std::vector<std::string>& doubts) {
    std::vector<MarkLine> all;
    if (!doubts.empty()) {
      MarkLine query{.out_of = spell_score(grade_.max_score), .reason = join(doubts, " ")};
      const std::string earned = spell_score(grade_.earned);
      if (grade_.total) query.reason += " As read, it earns " + earned + R"(; "use" accepts that.)";
      for (const std::string& file : grade_.files) all.emplace_back(query).file = file;
      append(grade_.notes, doubts);
    }
    if (const std::string& doubt = evidence_.doubt_of_time; !doubt.empty()) {
      if (attempts_.empty()) all.push_back({.reason = doubt});
      for (const std::string& file : attempts_) all.push_back({.file = file, .reason = doubt});
      grade_.notes.push_back(doubt);
    }
    for (MarkLine& query : queries_) all.emplace_back(std::move(query)).file = grade_.files.front();
    add_queries(grade_, dossier_, choice_, std::move(all));
  }

  void add_notes() {
    std::vector<std::string>& notes = grade_.notes;
    if (grade_.report.needs_review() && !grade_.report.is_reading_only()) {
      std::vector<std::string> pending;
      for (const auto& [problem, part] : grade_.report.parts()) {
        if (!is_pending(part.verdict)) continue;
        const std::string_view why = keyword_of(part.verdict);
        pending.push_back(fmt::format("{} {} ({})", problem.id, part.name, why));
      }
      notes.push_back("To mark: " + join(pending, ", ") + '.');
    }
    const auto& [files, replaced, attached, said] = choice_;
    if (!replaced.empty()) notes.push_back("This file replaces " + names_of(replaced) + '.');
    if (!attached.empty()) notes.push_back("Not read: " + names_of(attached) + '.');
    if (!said.empty()) notes.push_back("The student's note: " + quotation_of(join(said, " ")));
  }

  const Grader& grader_;
  const Dossier& dossier_;
  const Variant& common_ = grader_.common();
  std::span<const ProblemId> ids_ = grader_.assignment_.ids();
  FileChoice choice_ = choose(dossier_, ids_, common_);
  std::optional<StudentSheet> sheet_;
  Evidence evidence_{.doubts_of_owner = dossier_.doubts,
                     .candidates = choice_.files.size(),
                     .has_unread_files = !choice_.attached.empty(),
                     .file_accepted = dossier_.ruled != nullptr};
  Grade grade_{.student = dossier_.student, .max_score = grader_.max_score_};
  /// Null unless a sheet was marked.
  std::shared_ptr<const Variant> variant_;
  /// About its problems and parts.
  std::vector<MarkLine> queries_;
  /// If it is in doubt which attempt counts, the files to choose from.
  std::vector<std::string> attempts_;
};

Grader::Grader(const Assignment& assignment, GradingOptions options,
               std::span<const Override> overrides)
    : assignment_(assignment),
      options_(std::move(options)),
      common_(std::make_shared<Variant>(assignment.variant())),
      corrections_(assignment),
      shared_marks_(shared_marks_in(overrides)) {
  // In a larger class, a sheet is not compared with every student's variant.
  constexpr std::size_t most_compared = 2'000;
  std::vector<std::string> ids;
  if (assignment.varies()) ids.emplace_back();
  if (options_.students.size() <= most_compared) append(ids, options_.students);
  for (const std::string& id : ids) {
    classmates_.push_back({id, Lazy<decltype(common_)>([this, id] { return variant_for(id); })});
  }
  for (const AssignedProblem& assigned : common_->problems()) assigned.key();
  policy_ = late_policy_of(assignment);
  AssignmentReport whole = left_to_a_person(common());
  corrections_.waive(whole);
  max_score_ = reported_points(whole.max_score());
}

Grade Grader::grade(const Dossier& dossier) const { return Row(*this, dossier).make(); }

std::optional<LocalTime> last_deadline(std::span<const Dossier> dossiers,
                                       const std::optional<LatePolicy>& policy) {
  std::optional<LocalTime> last = policy ? std::optional(policy->due) : std::nullopt;
  for (const Dossier& dossier : dossiers) {
    const Terms terms = terms_of(dossier, {}, policy);
    if (!terms.excused) last = std::max(last, terms.arrival.extension);
  }
  if (policy) *last += std::max(policy->grace, policy->window.value_or(Minutes(0)));
  return last;
}

}  // namespace showwork::grading
