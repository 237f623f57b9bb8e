#include "course/grading/grader.hpp"

namespace showwork::grading {
namespace {

constexpr std::size_t most_remembered = 4'000;
constexpr std::size_t longest_remembered = 8'000;
/// A shuffled choice is right by chance so often that it takes three to weigh as much as one answer
/// to a generated problem.
constexpr int generated_weight = 3;

/// All the text under the id; nothing if it is too long to keep, or its end is not certain.
std::optional<std::string> text_under(const std::string& id, const StudentSheet& sheet) {
  std::string text;
  for (const std::string_view piece : sheet.written_under(id)) text.append(piece) += '\0';
  if (text.size() > longest_remembered || (sheet.is_json() && !is_ascii(text))) return std::nullopt;
  return text;
}

/// Whether the report depends only on the problem's own text: it names no line of the sheet, and no
/// answer was looked for elsewhere.
bool stands_alone(const Report& report, const std::vector<Entry>& entries) {
  const auto is_plain = [](const Entry& entry) {
    return std::holds_alternative<Value>(entry.content) && entry.remarks.empty();
  };
  return !entries.empty() && all_of(entries, is_plain) &&
         !has(report.parts, Verdict::unreadable, &PartReport::verdict);
}

/// How well a sheet's answers fit the problems that differ between students.
struct Fit {
  int answered = 0;
  int right = 0;
};

Fit fit_of(const AssignmentReport& report, const Variant& variant) {
  Fit fit;
  for (auto next = report.problems.begin(); const AssignedProblem& assigned : variant.problems()) {
    const int weight = assigned.is_only_shuffled() ? 1 : generated_weight;
    for (const PartReport& part : (next++)->parts) {
      const bool is_marked = part.verdict != Verdict::missing && part.verdict != Verdict::manual;
      if (assigned.is_shared || !is_marked) continue;
      fit.answered += weight;
      if (part.verdict == Verdict::correct) fit.right += weight;
    }
  }
  return fit;
}

}  // namespace

std::shared_ptr<const Variant> Grader::variant_for(const std::string& id,
                                                   std::string_view fingerprint) const {
  const bool differs = assignment_.varies() || !assignment_.versions().empty();
  auto latest = differs ? std::make_shared<Variant>(assignment_.variant(id, fingerprint)) : common_;
  auto printed = corrections_.as_printed(*latest, fingerprint);
  return printed ? std::make_shared<Variant>(*std::move(printed)) : latest;
}

Report Grader::mark_problem(const AssignedProblem& assigned, const StudentSheet& sheet) const {
  const AnswerKey& key = assigned.key();
  const auto text = assigned.is_shared ? text_under(assigned.id(), sheet) : std::nullopt;
  std::tuple what(&key, sheet.is_json(), text.value_or(""));
  if (text) {
    std::unique_lock lock(remembering_);
    if (const Report* known = lookup(remembered_, what)) {
      lock.unlock();
      return *known;
    }
  }
  const bool is_secret = options_.still_open && (assigned.is_shared || assigned.is_only_shuffled());
  const std::vector<Entry> entries = sheet.entries(assigned.id(), key.rubric.form);
  const Disclosure disclosure = is_secret ? Disclosure::hint : options_.disclosure;
  Report report = mark(key, entries, sheet.source(), disclosure);
  // Wrong answers to different questions must not be compared in the summary.
  for (PartReport& part : report.parts) {
    if (!assigned.is_shared && is_wrong(part.verdict)) part.quote.clear();
  }
  if (text && stands_alone(report, entries)) {
    const std::scoped_lock lock(remembering_);
    if (remembered_.size() < most_remembered) remembered_.emplace(std::move(what), report);
  }
  return report;
}

AssignmentReport Grader::mark_against(const Variant& variant, const StudentSheet& sheet) const {
  AssignmentReport report{.fingerprint = variant.fingerprint, .notices = sheet.notices()};
  report.problems = mapped(variant.problems(), [&](const AssignedProblem& one) {
    return ProblemReport{mark_problem(one, sheet), one.id(), one.choices.extra_credit};
  });
  corrections_.accept_second_answers(report, variant, sheet);
  return report;
}

/// The IDs that their sheet may have been made from, the likeliest first.
std::vector<std::string> Grader::possible_ids(const Dossier& dossier,
                                              const StudentSheet& sheet) const {
  std::vector<std::string> ids{dossier.student};
  if (dossier.enrolled == nullptr || !assignment_.varies()) return ids;
  const Enrolled& student = *dossier.enrolled;
  const std::string& signature = sheet.student();
  const auto is_signature = std::bind_front(same_student, signature);
  for (const Enrolled* partner : dossier.team) {
    if (partner != &student) ids.push_back(partner->id);
  }
  if (!options_.id_is_certain) {
    append(ids, student.other_ids);
    const bool is_new = !signature.empty() && none_of(ids, is_signature);
    if (is_new && goes_by(student, signature)) ids.push_back(signature);
  }
  // A signature that is not a known ID is a name, from which few variants are made.
  const bool is_id = student.name.empty() || !has(signature, ' ');
  if (is_id) std::ranges::stable_partition(ids, is_signature);
  return ids;
}

/// The variant that most of the answers are right for, if few are right for their own. A wrong
/// answer is often right for somebody, so the fit must be a rare one.
const Grader::Classmate* Grader::better_fit(const Variant& own, const AssignmentReport& report,
                                            const StudentSheet& sheet) const {
  const Fit fit = fit_of(report, own);
  if (fit.answered - fit.right < generated_weight || 2 * fit.right > fit.answered) return nullptr;
  std::vector<const Classmate*> best;
  int most_right = std::max(fit.right + generated_weight, (2 * fit.answered + 2) / 3);
  for (const Classmate& classmate : classmates_) {
    const Variant& variant = **classmate.variant;
    const int right = fit_of(mark_against(variant, sheet), variant).right;
    if (right > most_right) best.clear();
    if (right >= most_right) best.push_back(&classmate);
    most_right = std::max(most_right, right);
  }
  return best.empty() || best.size() > 2 + classmates_.size() / 20 ? nullptr : best.front();
}

/// Without a fingerprint, only the answers can show that the sheet was made for another ID.
Grader::Marked Grader::mark_by_answers(const Dossier& dossier, const StudentSheet& sheet) const {
  const std::vector<std::string> ids = possible_ids(dossier, sheet);
  Marked marked{variant_for(ids.front(), sheet.fingerprint())};
  marked.report = mark_against(*marked.variant, sheet);
  const AssignmentReport& report = marked.report;
  if (!assignment_.varies() || dossier.ruled != nullptr || report.has_full_marks()) return marked;
  const bool signed_so = same_student(sheet.student(), dossier.student);
  for (const std::string& id : std::span(ids).subspan(signed_so ? ids.size() : 1)) {
    if (mark_against(*variant_for(id), sheet).score() <= report.score()) continue;
    return {.doubt = fmt::format(
                "The sheet has no fingerprint, and earns more on the variant of {} than on the "
                "variant of {}. Use --id-column to say which ID the sheets were made from.",
                in_quotes(id), in_quotes(ids.front()))};
  }
  const Classmate* other = better_fit(*marked.variant, report, sheet);
  if (other == nullptr) return marked;
  return {.doubt = fmt::format(
              "The sheet has no fingerprint, and its answers fit {} better than their own.",
              other->id.empty() ? "the variant that is printed without --student"
                                : "the variant of " + in_quotes(other->id))};
}

Grader::Marked Grader::mark_as_own(const Dossier& dossier, const StudentSheet& sheet) const {
  const bool forced = dossier.ruling != nullptr && dossier.ruling->ruling == Ruling::force;
  const std::string& fingerprint = sheet.fingerprint();
  try {
    if (!assignment_.versions().empty()) {
      // Versions may be dealt by seat, so anybody may answer any of them.
      const auto variant = variant_for(dossier.student, fingerprint);
      const bool is_certain = forced || same_fingerprint(fingerprint, variant->fingerprint);
      if (is_certain) return {variant, mark_against(*variant, sheet)};
      return {.doubt = plain(doubt_about(sheet, *variant).value())};
    }
    if (fingerprint.empty() || forced) return mark_by_answers(dossier, sheet);
    const std::vector<std::string> ids = possible_ids(dossier, sheet);
    for (const std::string& id : ids) {
      const auto variant = variant_for(id, fingerprint);
      if (answers_other_questions(sheet, *variant)) continue;
      return {variant, mark_against(*variant, sheet)};
    }
    return {.doubt = plain(doubt_about(sheet, *variant_for(ids.front())).value())};
  } catch (const std::exception& error) {
    return {.doubt = fmt::format("The sheet could not be marked: {}", error.what())};
  }
}

std::string Grader::true_owner(const Dossier& dossier, const StudentSheet& sheet) const {
  if (classmates_.size() < 2) return "";
  try {
    const auto own = variant_for(dossier.student, sheet.fingerprint());
    if (sheet.fingerprint().empty()) {
      const Classmate* other = better_fit(*own, mark_against(*own, sheet), sheet);
      return other == nullptr ? "" : other->id;
    }
    if (!answers_other_questions(sheet, *own)) return "";
    const Classmate* found = first_where(classmates_, [&](const Classmate& classmate) {
      return !answers_other_questions(sheet, **classmate.variant);
    });
    return found == nullptr ? "" : found->id;
  } catch (const Error&) {
    return "";  // A row says so where a variant cannot be made.
  }
}

}  // namespace showwork::grading
