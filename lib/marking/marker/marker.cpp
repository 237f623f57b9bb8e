#include "marking/marker/marker.hpp"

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

/// A reading as the part's functions expect it.
Value as_meant(const Part& part, const Value& reading, const Record& earlier) {
  const bool is_labelled = part.arrange && std::holds_alternative<Record>(reading.content());
  return tidied(part, is_labelled ? Value(part.arrange(reading.record(), earlier)) : reading);
}

/// The entry to mark for this part; none if the sheet has no answer to it.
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
    if (&entry == &first ||
        agree(key, part, as_meant(part, std::get<Value>(first.content), earlier),
              as_meant(part, std::get<Value>(entry.content), earlier))) {
      continue;
    }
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

/// A reading on one line. It is not tidied, as that may use the key.
std::string spelt(const Value& reading, const Part& part) {
  const bool is_labelled = part.arrange && std::holds_alternative<Record>(reading.content());
  const Shape shape = is_labelled ? shape::map(part.shape.item()) : part.shape;
  if (const auto* prose = std::get_if<std::string>(&reading.content());
      shape.form == Shape::Form::text && prose != nullptr) {
    return *prose;
  }
  const std::vector<Text> lines = notate_lines(reading, shape);
  return plain(lines.empty() ? notate(reading, shape) : joined(lines, "; "), {.decimals = true});
}

/// All the ways to read an entry.
std::vector<Entry::Alternative> all_readings(const Entry& entry) {
  std::vector<Entry::Alternative> all{{std::get<Value>(entry.content)}};
  all.insert(all.end(), entry.others.begin(), entry.others.end());
  return all;
}

/// Marks the parts of one sheet in order, as each may follow from those before it.
class SheetMarks {
 public:
  SheetMarks(const AnswerKey& key, const std::vector<Entry>& found, const Source& sheet,
             Disclosure disclosure)
      : key_(key), sheet_(sheet), disclosure_(disclosure) {
    for (const Part& part : key.rubric.parts) {
      const auto is_settled = within_limit([&] {
        const auto& entry = entries_[part.name] = settle(key, part, found, given_, sheet);
        if (entry && is_readable(*entry)) {
          given_.push_back({part.name, as_meant(part, std::get<Value>(entry->content), given_)});
        }
        return true;
      });
      if (!is_settled) assessments_[part.name] = too_much_work();
    }
  }

  PartReport mark(const Part& part) {
    PartReport result{.name = part.name, .max_score = part.points, .is_code = part.shape.is_code};
    const std::optional<Entry>& entry = entries_[part.name];
    if (assessments_.contains(part.name)) {
      result.verdict = Verdict::manual;
      result.feedback = explain(too_much_work(), part, key_.rubric, disclosure_);
    } else if (!entry) {
      result.feedback.say("No answer was given.");
    } else if (!is_readable(*entry)) {
      refuse(result, part, *entry);
    } else if (disclosure_ == Disclosure::reading) {
      show_readings(result, part, *entry);
    } else {
      score(result, part, *entry);
    }
    return result;
  }

 private:
  static Assessment too_much_work() { return {.verdict = Verdict::manual, .too_much_work = true}; }

  /// A reading, with what it earns.
  struct Marked {
    Value reading;
    Value meant;
    Assessment assessment;
  };

  Value& given_for(const Part& part) {
    return std::ranges::find(given_, part.name, &Member::key)->value;
  }

  /// For each guess at what the student meant, the best of its conventions.
  std::vector<Marked> mark_readings(const Part& part, const Entry& entry) {
    std::map<std::size_t, Marked> best;
    for (const auto& [reading, guess] : all_readings(entry)) {
      const auto known = best.find(guess);
      if (known != best.end() && known->second.assessment.verdict == Verdict::correct) continue;
      if (!best.empty()) given_for(part) = as_meant(part, reading, given_);
      Marked marked{reading, given_for(part), assess(key_, part, given_, assessments_)};
      if (known == best.end() || marked.assessment.credit > known->second.assessment.credit) {
        best.insert_or_assign(guess, std::move(marked));
      }
    }
    std::vector<Marked> all;
    all.reserve(best.size());
    for (auto& [guess, marked] : best) all.push_back(std::move(marked));
    return all;
  }

  /// Whether it does not matter which of the two was meant, for this part or for a later one.
  bool earn_alike(const Part& part, const Marked& a, const Marked& b) const {
    const bool is_followed = any_of(
        key_.rubric.parts, [&](const Part& later) { return follows_from(later, part.name); });
    return a.assessment.verdict == b.assessment.verdict &&
           a.assessment.credit == b.assessment.credit &&
           (a.assessment.verdict == Verdict::correct || !is_followed || a.meant == b.meant);
  }

  void score(PartReport& result, const Part& part, const Entry& entry) {
    auto all = within_limit([&] { return mark_readings(part, entry); })
                   .value_or(std::vector<Marked>{
                       {std::get<Value>(entry.content), given_for(part), too_much_work()}});
    const Marked& first = all.front();
    result.read_as = spelt(first.reading, part);
    const auto rival =
        std::ranges::find_if(all, [&](const Marked& one) { return !earn_alike(part, first, one); });
    if (rival != all.end()) {
      std::erase_if(given_, [&](const Member& member) { return member.key == part.name; });
      return refuse_as_ambiguous(result, part, entry, rival->reading);
    }
    given_for(part) = first.meant;
    const Assessment& assessment = assessments_[part.name] = first.assessment;
    result.verdict = assessment.verdict;
    result.score = assessment.credit * part.points;
    result.first_error = assessment.judgement.first_error;
    if (assessment.mistake != nullptr) result.mistake = assessment.mistake->id;
    result.feedback = explain(assessment, part, key_.rubric, disclosure_);
    result.figure = figure_for(key_, part, given_, assessment, disclosure_ == Disclosure::full);
    result.quote = quote_of(first.meant, part, assessment.verdict);
    if (assessment.credit < 1) mention_remarks(result.feedback, entry, sheet_);
  }

  void refuse_as_ambiguous(PartReport& result, const Part& part, Entry entry,
                           const Value& rival) const {
    const std::string other = spelt(rival, part);
    entry.content = Unreadable{fmt::format("it could mean {} or {}", result.read_as, other)};
    result.read_as += " or " + other;
    refuse(result, part, entry);
  }

  void refuse(PartReport& result, const Part& part, const Entry& entry) const {
    result.verdict = Verdict::unreadable;
    result.why_unreadable = std::get<Unreadable>(entry.content).why;
    result.offset = entry.offset;
    result.feedback = explain_unreadable(entry, part, sheet_);
  }

  void show_readings(PartReport& result, const Part& part, const Entry& entry) const {
    const auto& first = std::get<Value>(entry.content);
    result.verdict = Verdict::manual;
    result.read_as = spelt(first, part);
    if (part.preview) result.feedback = part.preview(first);
    for (const auto& [reading, guess] : entry.others) {
      if (reading == first) continue;
      if (guess > 0 && tidied_alike(part, first, reading)) continue;
      if (guess > 0) return refuse_as_ambiguous(result, part, entry, reading);
      result.feedback.say("It can also be read as {}. The reading that earns more counts.",
                          verbatim(spelt(reading, part)));
    }
    mention_remarks(result.feedback, entry, sheet_);
  }

  bool tidied_alike(const Part& part, const Value& a, const Value& b) const {
    return within_limit([&] { return as_meant(part, a, given_) == as_meant(part, b, given_); })
        .value_or(false);
  }

  const AnswerKey& key_;
  const Source& sheet_;
  Disclosure disclosure_;
  std::map<std::string, std::optional<Entry>> entries_;
  /// The readable answers, tidied.
  Record given_;
  Assessments assessments_;
};

}  // namespace

Report mark(const AnswerKey& key, const Source& sheet, Disclosure disclosure) {
  return mark(key, read_submission(sheet, key.rubric.form), sheet, disclosure);
}

Report mark(const AnswerKey& key, const std::vector<Entry>& found, const Source& sheet,
            Disclosure disclosure) {
  const Rubric& rubric = key.rubric;
  Report report{.title = rubric.title,
                .decimals = rubric.decimals,
                .is_reading_only = disclosure == Disclosure::reading};
  SheetMarks marks(key, found, sheet, disclosure);
  for (const Part& part : rubric.parts) report.parts.push_back(marks.mark(part));
  for (const Entry& entry : found) {
    const bool is_asked = std::ranges::count(rubric.parts, entry.name, &Part::name) > 0;
    if (!is_asked && !entry.implied && std::ranges::count(report.unasked, entry.name) == 0) {
      report.unasked.push_back(entry.name);
    }
  }
  return report;
}

}  // namespace showwork
