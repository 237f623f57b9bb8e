#include "course/grading/variant_finder.hpp"

#include "core/base/strings.hpp"
#include "course/assignment/fingerprint.hpp"
#include "course/assignment/student.hpp"
#include "course/grading/limits.hpp"
#include "output/render/plain.hpp"

namespace showwork::grading {
namespace {

/// How well a sheet's answers fit the problems that differ between students.
struct Fit {
  int answered = 0;
  int right = 0;
};

/// A shuffled choice is right by chance so often that it takes three to weigh as much as one answer
/// to a generated problem.
constexpr int generated_weight = 3;

Fit fit_of(const AssignmentReport& report, const Variant& variant, const Assignment& assignment) {
  Fit fit;
  auto problem = report.problems.begin();
  for (std::size_t i = 0; i < variant.groups.size(); ++i) {
    for (const AssignedProblem& assigned : variant.groups[i]->problems) {
      const int weight = is_only_shuffled(assigned) ? 1 : generated_weight;
      for (const PartReport& part : (problem++)->parts) {
        if (assignment.is_shared(i) || part.verdict == Verdict::missing ||
            part.verdict == Verdict::manual) {
          continue;
        }
        fit.answered += weight;
        if (part.verdict == Verdict::correct) fit.right += weight;
      }
    }
  }
  return fit;
}

}  // namespace

VariantFinder::VariantFinder(const Assignment& assignment, const GradingOptions& options)
    : assignment_(&assignment),
      id_is_certain_(options.id_is_certain),
      common_(std::make_shared<Variant>(assignment.variant())),
      marker_(assignment, options) {
  for (const auto& group : common_->groups) group->keys();
  if (!assignment.varies()) return;
  const auto add = [this](const std::string& id) {
    classmates_.push_back(
        {id, Lazy<std::shared_ptr<const Variant>>([this, id] { return variant_for(id); })});
  };
  add("");
  if (options.students.size() <= limits::compared_variants) {
    std::ranges::for_each(options.students, add);
  }
}

std::shared_ptr<const Variant> VariantFinder::variant_for(const std::string& id,
                                                          std::string_view fingerprint) const {
  const bool differs = assignment_->varies() || !assignment_->versions().empty();
  auto latest =
      differs ? std::make_shared<Variant>(assignment_->variant(id, fingerprint)) : common_;
  auto printed = marker_.corrections().as_printed(*latest, fingerprint);
  return printed ? std::make_shared<Variant>(*std::move(printed)) : latest;
}

/// The IDs that their sheet may have been made from, the likeliest first.
std::vector<std::string> VariantFinder::possible_ids(const Dossier& dossier,
                                                     const StudentSheet& sheet) const {
  std::vector<std::string> ids{dossier.student};
  if (dossier.enrolled == nullptr || !assignment_->varies()) return ids;
  const auto is_signature = [&](const auto& id) { return same_student(id, sheet.student()); };
  for (const Enrolled* partner : dossier.team) {
    if (partner != dossier.enrolled) ids.push_back(partner->id);
  }
  if (!id_is_certain_) {
    const Enrolled& student = *dossier.enrolled;
    ids.insert(ids.end(), student.other_ids.begin(), student.other_ids.end());
    if (!sheet.student().empty() && none_of(ids, is_signature) &&
        goes_by(student, sheet.student())) {
      ids.push_back(sheet.student());
    }
  }
  // A signature that is not a known ID is a name, from which few variants are made.
  const bool known =
      dossier.enrolled->name.empty() || sheet.student().find(' ') == std::string::npos;
  if (known) std::ranges::stable_partition(ids, is_signature);
  return ids;
}

VariantFinder::Marked VariantFinder::mark_by_fingerprint(const Dossier& dossier,
                                                         const StudentSheet& sheet) const {
  const std::vector<std::string> ids = possible_ids(dossier, sheet);
  for (const std::string& id : ids) {
    auto variant = variant_for(id, sheet.fingerprint());
    if (answers_other_questions(sheet, *variant)) continue;
    return {variant, marker_.mark(*variant, sheet)};
  }
  return {.doubt = plain(*showwork::mark(*variant_for(ids.front()), sheet).doubt)};
}

/// The variant that most of the answers are right for, if few are right for their own. A wrong
/// answer is often right for somebody, so the fit must be a rare one.
const VariantFinder::Classmate* VariantFinder::better_fit(const Variant& own,
                                                          const AssignmentReport& report,
                                                          const StudentSheet& sheet) const {
  const Fit own_fit = fit_of(report, own, *assignment_);
  if (own_fit.answered - own_fit.right < generated_weight || 2 * own_fit.right > own_fit.answered) {
    return nullptr;
  }
  std::vector<const Classmate*> best;
  int most_right = std::max(own_fit.right + generated_weight, (2 * own_fit.answered + 2) / 3);
  for (const Classmate& classmate : classmates_) {
    const Variant& variant = **classmate.variant;
    const int right = fit_of(marker_.mark(variant, sheet), variant, *assignment_).right;
    if (right > most_right) best.clear();
    if (right >= most_right) best.push_back(&classmate);
    most_right = std::max(most_right, right);
  }
  return best.empty() || best.size() > 2 + classmates_.size() / 20 ? nullptr : best.front();
}

/// Without a fingerprint, only the answers can show that the sheet was made for another ID.
VariantFinder::Marked VariantFinder::mark_by_answers(const Dossier& dossier,
                                                     const StudentSheet& sheet) const {
  const std::vector<std::string> ids = possible_ids(dossier, sheet);
  Marked marked{variant_for(ids.front(), sheet.fingerprint())};
  marked.report = marker_.mark(*marked.variant, sheet);
  const AssignmentReport& report = marked.report;
  if (!assignment_->varies() || dossier.ruled != nullptr || report.has_full_marks()) return marked;
  const bool signed_so = same_student(sheet.student(), dossier.student);
  for (const std::string& id : std::span(ids).subspan(signed_so ? ids.size() : 1)) {
    if (marker_.mark(*variant_for(id), sheet).score() <= report.score()) continue;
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

VariantFinder::Marked VariantFinder::mark(const Dossier& dossier, const StudentSheet& sheet) const {
  const bool forced = dossier.ruling != nullptr && dossier.ruling->ruling == Ruling::force;
  try {
    if (!assignment_->versions().empty()) {
      // Versions may be dealt by seat, so anybody may answer any of them.
      auto variant = variant_for(dossier.student, sheet.fingerprint());
      if (forced || same_fingerprint(sheet.fingerprint(), variant->fingerprint)) {
        return {variant, marker_.mark(*variant, sheet)};
      }
      return {.doubt = plain(*showwork::mark(*variant, sheet).doubt)};
    }
    return sheet.fingerprint().empty() || forced ? mark_by_answers(dossier, sheet)
                                                 : mark_by_fingerprint(dossier, sheet);
  } catch (const std::exception& error) {
    return {.doubt = fmt::format("The sheet could not be marked: {}", error.what())};
  }
}

std::string VariantFinder::true_owner(const Dossier& dossier, const StudentSheet& sheet) const {
  if (classmates_.size() < 2) return "";
  try {
    const auto own = variant_for(dossier.student, sheet.fingerprint());
    if (sheet.fingerprint().empty()) {
      const Classmate* other = better_fit(*own, marker_.mark(*own, sheet), sheet);
      return other == nullptr ? "" : other->id;
    }
    if (!answers_other_questions(sheet, *own)) return "";
    const auto found = std::ranges::find_if(classmates_, [&](const Classmate& classmate) {
      return !answers_other_questions(sheet, **classmate.variant);
    });
    return found == classmates_.end() ? "" : found->id;
  } catch (const Error&) {
    return "";  // A row says so where a variant cannot be made.
  }
}

}  // namespace showwork::grading
