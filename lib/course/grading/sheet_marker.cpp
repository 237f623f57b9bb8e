#include "course/grading/sheet_marker.hpp"

#include "core/base/unicode.hpp"
#include "marking/marker/assessment.hpp"
#include "marking/marker/marker.hpp"

namespace showwork::grading {
namespace {

constexpr std::size_t most_remembered = 4'000;
constexpr std::size_t longest_remembered = 8'000;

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
         std::ranges::count(report.parts, Verdict::unreadable, &PartReport::verdict) == 0;
}

}  // namespace

bool is_only_shuffled(const AssignedProblem& assigned) {
  return assigned.problem.kind->keys().find("shuffle") != nullptr;
}

SheetMarker::SheetMarker(const Assignment& assignment, const GradingOptions& options)
    : assignment_(&assignment),
      corrections_(assignment),
      disclosure_(options.disclosure),
      shared_disclosure_(options.still_open ? Disclosure::hint : options.disclosure) {}

Report SheetMarker::mark_own(const AnswerKey& key, const AssignedProblem& assigned,
                             const StudentSheet& sheet) const {
  Report report = showwork::mark(key, sheet.entries(assigned.id(), key.rubric.form), sheet.source(),
                                 is_only_shuffled(assigned) ? shared_disclosure_ : disclosure_);
  // Wrong answers to different questions must not be compared in the summary.
  for (PartReport& part : report.parts) {
    if (is_wrong(part.verdict)) part.quote.clear();
  }
  return report;
}

Report SheetMarker::mark_shared(const AnswerKey& key, const std::string& id,
                                const StudentSheet& sheet) const {
  const std::optional<std::string> text = text_under(id, sheet);
  std::tuple what(&key, sheet.is_json(), text.value_or(""));
  if (text) {
    std::unique_lock lock(remembering_);
    if (const auto known = remembered_.find(what); known != remembered_.end()) {
      lock.unlock();
      return known->second;
    }
  }
  const std::vector<Entry> entries = sheet.entries(id, key.rubric.form);
  Report report = showwork::mark(key, entries, sheet.source(), shared_disclosure_);
  if (text && stands_alone(report, entries)) {
    const std::scoped_lock lock(remembering_);
    if (remembered_.size() < most_remembered) remembered_.emplace(std::move(what), report);
  }
  return report;
}

AssignmentReport SheetMarker::mark(const Variant& variant, const StudentSheet& sheet) const {
  AssignmentReport report{.fingerprint = variant.fingerprint, .notices = sheet.notices()};
  for (std::size_t i = 0; i < variant.groups.size(); ++i) {
    const ProblemGroup& group = *variant.groups[i];
    const bool shared = assignment_->is_shared(i);
    const std::vector<AnswerKey>& keys = group.keys();
    for (std::size_t j = 0; j < keys.size(); ++j) {
      const std::string& id = group.problems[j].id();
      report.problems.push_back(
          {shared ? mark_shared(keys[j], id, sheet) : mark_own(keys[j], group.problems[j], sheet),
           id, group.problems[j].choices.extra_credit});
    }
  }
  corrections_.accept_second_answers(report, variant, sheet);
  return report;
}

}  // namespace showwork::grading
