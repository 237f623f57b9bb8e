#include "marking/marker/marker.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "marking/marker/assessment.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

bool is_readable(const Entry& entry) { return std::holds_alternative<Value>(entry.content); }

bool agree(const AnswerKey& key, const Part& part, const Value& a, const Value& b) {
  const Standard standard{part.shape, key.rubric.precision, key.rubric.follow_through};
  return same(a, b, standard) || same(b, a, standard) ||
         (is_right(key, part, a, {{part.name, a}}) && is_right(key, part, b, {{part.name, b}}));
}

/// The entry to mark for this part, tidied; none if the sheet has no answer to it.
std::optional<Entry> settle(const AnswerKey& key, const Part& part, const std::vector<Entry>& all,
                            const Record& earlier, const Source& sheet) {
  std::vector<Entry> entries;
  std::ranges::copy_if(all, std::back_inserter(entries),
                       [&](const Entry& entry) { return entry.name == part.name; });
  // Prefer an explicit answer, then an implied one, then a line that only looks like an answer.
  const auto rank = [](const Entry& entry) {
    return entry.implied ? 2 - static_cast<int>(is_readable(entry)) : 0;
  };
  if (entries.empty()) return std::nullopt;
  const int best = rank(*std::ranges::min_element(entries, {}, rank));
  std::erase_if(entries, [&](const Entry& entry) { return rank(entry) != best; });
  if (const auto faulty = std::ranges::find_if_not(entries, is_readable); faulty != entries.end()) {
    return *faulty;
  }

  const Entry& first = entries.front();
  for (Entry& entry : entries) {
    auto& value = std::get<Value>(entry.content);
    if (part.arrange && std::holds_alternative<Record>(value.content())) {
      value = part.arrange(value.record(), earlier);
    }
    value = tidied(part, value);
    if (&entry == &first || agree(key, part, std::get<Value>(first.content), value)) continue;
    entry.content =
        Unreadable{fmt::format("it differs from the answer to {} on line {}; keep only one of them",
                               part.name, line_number(sheet, first.offset))};
    return entry;
  }
  return first;
}

/// For PartReport::quote.
std::string quote_of(const Value& answer, const Part& part, Verdict verdict) {
  constexpr std::size_t longest_wrong_answer = std::size_t{64} << 10;  // A class keeps thousands.
  const auto* prose = std::get_if<std::string>(&answer.content());
  if (verdict == Verdict::manual && prose != nullptr) return *prose;
  if (!is_wrong(verdict)) return "";
  const std::string quote = plain(notate(answer, part.shape), {.decimals = true});
  return quote.size() <= longest_wrong_answer ? quote : "";
}

}  // namespace

Report mark(const AnswerKey& key, const Source& sheet, Disclosure disclosure) {
  return mark(key, read_submission(sheet, key.rubric.form), sheet, disclosure);
}

Report mark(const AnswerKey& key, const std::vector<Entry>& found, const Source& sheet,
            Disclosure disclosure) {
  const Rubric& rubric = key.rubric;
  const Assessment too_much_work{.verdict = Verdict::manual, .too_much_work = true};
  std::vector<std::optional<Entry>> entries;
  Record given;
  Assessments assessments;
  for (const Part& part : rubric.parts) {
    auto settled = within_limit([&] { return settle(key, part, found, given, sheet); });
    if (!settled) assessments[part.name] = too_much_work;
    const auto& entry = entries.emplace_back(std::move(settled).value_or(std::nullopt));
    if (entry && is_readable(*entry)) given.push_back({part.name, std::get<Value>(entry->content)});
  }

  Report report{.title = rubric.title, .decimals = rubric.decimals};
  for (const Part& part : rubric.parts) {
    const std::optional<Entry>& entry = entries[report.parts.size()];
    PartReport& result =
        report.parts.emplace_back(PartReport{.name = part.name, .max_score = part.points});
    if (assessments.contains(part.name)) {
      result.verdict = Verdict::manual;
      result.feedback = explain(too_much_work, part, rubric, disclosure);
    } else if (!entry) {
      result.feedback.say("No answer was given.");
    } else if (!is_readable(*entry)) {
      result.verdict = Verdict::unreadable;
      result.feedback = explain_unreadable(*entry, part, sheet);
    } else {
      auto assessed = within_limit([&] { return assess(key, part, given, assessments); });
      const Assessment& assessment = assessments[part.name] =
          std::move(assessed).value_or(too_much_work);
      result.verdict = assessment.verdict;
      result.score = assessment.credit * part.points;
      result.first_error = assessment.judgement.first_error;
      if (assessment.mistake != nullptr) result.mistake = assessment.mistake->id;
      result.feedback = explain(assessment, part, rubric, disclosure);
      result.quote = quote_of(*find(given, part.name), part, assessment.verdict);
      if (assessment.credit < 1) mention_remarks(result.feedback, *entry, sheet);
    }
  }
  return report;
}

}  // namespace showwork
