#include "course/grading/sheet_marker.hpp"

#include <algorithm>
#include <optional>

#include "core/base/unicode.hpp"
#include "marking/marker/assessment.hpp"
#include "marking/marker/marker.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork::grading {
namespace {

constexpr std::size_t most_remembered = 4'000;
constexpr std::size_t longest_remembered = 8'000;

/// An outright answer comes before one that is implied.
const Value* answer_to(const Part& part, const std::vector<Entry>& entries) {
  const Value* implied = nullptr;
  for (const Entry& entry : entries) {
    const Value* value = entry.name == part.name ? std::get_if<Value>(&entry.content) : nullptr;
    if (value != nullptr && !entry.implied) return value;
    if (implied == nullptr) implied = value;
  }
  return implied;
}

Quotes quotes_of(const AnswerKey& key, const Report& report, const std::vector<Entry>& entries,
                 bool shared) {
  Quotes quotes;
  for (std::size_t i = 0; i < report.parts.size(); ++i) {
    const Part& part = key.rubric.parts[i];
    const Verdict verdict = report.parts[i].verdict;
    const Value* answer = answer_to(part, entries);
    if (answer == nullptr) continue;
    const auto* prose = std::get_if<std::string>(&answer->content());
    if (verdict == Verdict::manual && prose != nullptr) quotes.emplace(part.name, *prose);
    if (shared && (verdict == Verdict::incorrect || verdict == Verdict::partial)) {
      quotes.emplace(part.name,
                     plain(notate(tidied(part, *answer), part.shape), {.decimals = true}));
    }
  }
  return quotes;
}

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
  return !entries.empty() && std::ranges::all_of(entries, is_plain) &&
         std::ranges::count(report.parts, Verdict::unreadable, &PartReport::verdict) == 0;
}

}  // namespace

SheetMarker::MarkedProblem SheetMarker::mark_own(const AnswerKey& key, const std::string& id,
                                                 const StudentSheet& sheet) const {
  const std::vector<Entry> entries = sheet.entries(id, key.rubric.form);
  MarkedProblem marked{showwork::mark(key, entries, sheet.source(), disclosure_)};
  marked.quotes = quotes_of(key, marked.report, entries, false);
  return marked;
}

SheetMarker::MarkedProblem SheetMarker::mark_shared(const AnswerKey& key, const std::string& id,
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
  MarkedProblem marked{showwork::mark(key, entries, sheet.source(), disclosure_)};
  marked.quotes = quotes_of(key, marked.report, entries, true);
  if (text && stands_alone(marked.report, entries)) {
    const std::scoped_lock lock(remembering_);
    if (remembered_.size() < most_remembered) remembered_.emplace(std::move(what), marked);
  }
  return marked;
}

MarkedSheet SheetMarker::mark(const Variant& variant, const StudentSheet& sheet) const {
  MarkedSheet all{{.fingerprint = variant.fingerprint, .notices = sheet.notices()}};
  for (std::size_t i = 0; i < variant.groups.size(); ++i) {
    const ProblemGroup& group = *variant.groups[i];
    const bool shared = variant.groups[i] == common_->groups[i];
    const std::vector<AnswerKey>& keys = group.keys();
    for (std::size_t j = 0; j < keys.size(); ++j) {
      const std::string& id = group.problems[j].id();
      MarkedProblem marked =
          shared ? mark_shared(keys[j], id, sheet) : mark_own(keys[j], id, sheet);
      all.report.problems.push_back({std::move(marked.report), id});
      all.quotes.push_back(std::move(marked.quotes));
    }
  }
  return all;
}

}  // namespace showwork::grading
