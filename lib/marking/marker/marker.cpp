#include "marking/marker/marker.hpp"

#include "output/solution/notation.hpp"

namespace showwork {
namespace {

Text followed_parts(const Assessment& assessment) {
  return (assessment.followed.size() == 1 ? "answer to " : "answers to ") +
         listed(each(assessment.followed, code));
}

Text fault_sentence(const Assessment& assessment, Disclosure disclosure) {
  const Fault& fault = *assessment.judgement.fault;
  Text text = disclosure == Disclosure::hint ? fault.hint : fault.correction;
  if (!fault.place.empty()) text = compose("{}: {}", fault.place, text);
  if (!assessment.followed.empty()) {
    text = compose("given your {}, {}", followed_parts(assessment), text);
  }
  return capitalized(std::move(text)) + ".";
}

Text why_manual(const Assessment& assessment) {
  if (assessment.too_much_work) return ", because checking it automatically takes too much work";
  if (assessment.followed.empty()) return {};
  return compose(", because it may follow from your {}, which a person must mark first",
                 followed_parts(assessment));
}

Text follow_sentence(const Assessment& assessment, const Rubric& rubric) {
  const Text source = assessment.followed.empty() ? "earlier rows" : followed_parts(assessment);
  const Text start =
      compose("This is not the answer in the key, but it is correct given your {}", source);
  if (rubric.follow_through == 1) return start + ", so you lose no more points.";
  if (rubric.follow_through == 0) return start + ". This problem gives no credit for that.";
  return start + compose(". That earns {} of the credit.", rubric.follow_through);
}

Steps evidence_for(const Assessment& assessment, Disclosure disclosure) {
  const auto& evidence = assessment.judgement.evidence;
  return evidence ? evidence->words(disclosure == Disclosure::full) : Steps();
}

/// Where the first error is, what was written, what follows instead and why.
Steps explain(const Assessment& assessment, const Part& part, const Rubric& rubric,
              Disclosure disclosure) {
  Steps feedback;
  if (assessment.convention != nullptr) {
    feedback.say("Your answer uses another convention, which is allowed. {}",
                 assessment.convention->mistake.explanation);
  }
  if (assessment.verdict == Verdict::correct) return feedback;
  if (assessment.verdict == Verdict::manual) {
    feedback.append(evidence_for(assessment, disclosure));
    feedback.say("A person must mark this answer{}. It earns no points until then.",
                 why_manual(assessment));
    return feedback;
  }
  const Judgement& judgement = assessment.judgement;
  Text text = judgement.fault ? fault_sentence(assessment, disclosure)
                              : follow_sentence(assessment, rubric);
  const auto add = [&](const Text& sentence) { text += when(!sentence.empty(), " " + sentence); };
  if (judgement.fault && part.why && assessment.followed.empty() &&
      disclosure == Disclosure::full) {
    // The score does not depend on this sentence, so it can be left out.
    add(within_limit([&] { return part.why(judgement.fault->subject); }).value_or(Text()));
  }
  if (assessment.mistake != nullptr) {
    if (assessment.has_other_errors) {
      add("Apart from other errors, your answer matches a wrong method.");
    }
    add(compose("{} ({})", assessment.mistake->explanation, code(assessment.mistake->id)));
    if (assessment.capped) {
      add("An answer that comes from a wrong method earns at most half of the points.");
    }
  } else if (judgement.fault && judgement.followed && rubric.follow_through > 0) {
    add("The later rows are marked using your own values.");
  }
  feedback.add(Paragraph{std::move(text)});
  feedback.append(evidence_for(assessment, disclosure));
  return feedback;
}

/// The line, a caret and an example of the expected form.
Steps explain_unreadable(const Entry& entry, const Part& part, const Source& sheet) {
  Steps feedback;
  const std::string& why = std::get<Unreadable>(entry.content).why;
  feedback.say("Line {} cannot be read: {}{}", line_number(sheet, entry.offset), verbatim(why),
               why.ends_with("?)") ? "" : ".");
  feedback.add(Listing{excerpt(sheet, entry.offset)});
  feedback.say("Write it like this, with your own values:");
  feedback.add(Listing{example_of(part)});
  return feedback;
}

/// Says which lines within an answer were not read as part of it.
void mention_remarks(Steps& feedback, const Entry& entry, const Source& sheet) {
  constexpr std::size_t most_named = 5;
  if (entry.remarks.empty()) return;
  std::vector<Text> lines(entry.remarks.size());
  for (std::size_t i = 0; i < std::min(lines.size(), most_named + 1); ++i) {
    lines[i] = line_number(sheet, entry.remarks[i]);
  }
  const bool one = lines.size() == 1;
  feedback.say("{} {} {}.", one ? "Line" : "Lines", listed(std::move(lines), most_named),
               one ? "was read as a comment, not as part of the answer"
                   : "were read as comments, not as part of the answer");
}

bool is_readable(const Entry& entry) { return std::holds_alternative<Value>(entry.content); }

bool agree(const AnswerKey& key, const Part& part, const Value& a, const Value& b) {
  const Standard standard{part.shape, key.rubric.precision, key.rubric.follow_through};
  return same(a, b, standard) || same(b, a, standard) ||
         (is_right(key, part, a, {{part.name, a}}) && is_right(key, part, b, {{part.name, b}}));
}

bool is_labelled(const Part& part, const Value& reading) {
  return part.arrange && reading.is<Record>();
}

/// A reading as the part's functions expect it.
Value as_meant(const Part& part, const Value& reading, const Record& earlier) {
  if (!is_labelled(part, reading)) return tidied(part, reading);
  return tidied(part, part.arrange(reading.record(), earlier));
}

/// The entry to mark for this part; none if the sheet has no answer to it.
std::optional<Entry> settle(const AnswerKey& key, const Part& part, const std::vector<Entry>& all,
                            const Record& earlier, const Source& sheet) {
  auto entries = filtered(all, [&](const Entry& entry) { return entry.name == part.name; });
  if (entries.empty()) return std::nullopt;
  // Prefer an explicit answer, then an implied one, then a line that only looks like an answer.
  const auto rank = [](const Entry& entry) {
    return entry.implied ? 2 - static_cast<int>(is_readable(entry)) : 0;
  };
  const int best = rank(*std::ranges::min_element(entries, {}, rank));
  std::erase_if(entries, [&](const Entry& entry) { return rank(entry) != best; });
  if (Entry* faulty = first_where(entries, std::not_fn(is_readable))) {
    if (entries.size() > 1) faulty->others.clear();
    return *faulty;
  }

  const auto meant = [&](const Entry& entry) {
    return as_meant(part, std::get<Value>(entry.content), earlier);
  };
  Entry& first = entries.front();
  for (Entry& entry : std::span(entries).subspan(1)) {
    if (agree(key, part, meant(first), meant(entry))) continue;
    entry.content =
        Unreadable{fmt::format("it differs from the answer to {} on line {}; keep only one of them",
                               part.name, line_number(sheet, first.offset))};
    return entry;
  }
  return std::move(first);
}

/// For PartReport::quote.
std::string quote_of(const Value& answer, const Part& part, Verdict verdict) {
  constexpr std::size_t longest_wrong_answer = std::size_t{64} << 10;  // A class keeps thousands.
  if (verdict == Verdict::manual && answer.is<std::string>()) return answer.text();
  if (!is_wrong(verdict)) return "";
  const std::string quote = plain(notate(answer, part.shape), {.decimals = true});
  return quote.size() <= longest_wrong_answer ? quote : "";
}

/// A reading on one line. It is not tidied, as that may use the key.
std::string spelt(const Value& reading, const Part& part) {
  const Shape shape = is_labelled(part, reading) ? shape::map(part.shape.item()) : part.shape;
  if (shape.form == Shape::Form::text && reading.is<std::string>()) return reading.text();
  std::vector<Text> lines = notate_lines(reading, shape);
  const Text text = lines.empty() ? notate(reading, shape) : joined(std::move(lines), "; ");
  return plain(text, {.decimals = true});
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
      if (!score_leniently(result, part, *entry)) refuse(result, part, *entry);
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
    const Value* reading = nullptr;
    Value meant;
    Assessment assessment;
  };

  Value& given_for(const Part& part) {
    return std::ranges::find(given_, part.name, &Member::key)->value;
  }

  /// For each guess at what the student meant, the best of its conventions.
  std::map<std::size_t, Marked> mark_readings(const Part& part, const Entry& entry) {
    std::map<std::size_t, Marked> best;
    const auto try_reading = [&](const Value& reading, std::size_t guess) {
      const Marked* known = lookup(best, guess);
      if (known != nullptr && known->assessment.verdict == Verdict::correct) return;
      if (!best.empty()) given_for(part) = as_meant(part, reading, given_);
      Marked marked{&reading, given_for(part), assess(key_, part, given_, assessments_, wanted_)};
      if (known != nullptr && marked.assessment.credit <= known->assessment.credit) return;
      best.insert_or_assign(guess, std::move(marked));
    };
    try_reading(std::get<Value>(entry.content), 0);
    for (const auto& [reading, guess] : entry.others) try_reading(reading, guess);
    return best;
  }

  /// Whether it does not matter which of the two was meant, for this part or for a later one.
  bool earn_alike(const Part& part, const Marked& a, const Marked& b) const {
    const auto follows = [&](const Part& later) { return follows_from(later, part.name); };
    const bool is_followed = any_of(key_.rubric.parts, follows);
    return a.assessment.verdict == b.assessment.verdict &&
           a.assessment.credit == b.assessment.credit &&
           (a.assessment.verdict == Verdict::correct || !is_followed || a.meant == b.meant);
  }

  void score(PartReport& result, const Part& part, const Entry& entry) {
    auto all = within_limit([&] { return mark_readings(part, entry); });
    const auto& written = std::get<Value>(entry.content);
    if (!all) all.emplace()[0] = {&written, given_for(part), too_much_work()};
    Marked& first = all->at(0);
    const bool is_explained =
        wanted_ == Wanted::feedback || first.assessment.verdict == Verdict::manual;
    if (is_explained || all->size() > 1) result.read_as = spelt(*first.reading, part);
    for (const auto& [guess, rival] : *all) {
      if (guess == 0 || earn_alike(part, first, rival)) continue;
      std::erase_if(given_, [&](const Member& member) { return member.key == part.name; });
      return refuse_as_ambiguous(result, part, entry, *rival.reading);
    }
    const Value& meant = given_for(part) = std::move(first.meant);
    const Assessment& assessment = assessments_[part.name] = std::move(first.assessment);
    result.verdict = assessment.verdict;
    result.score = assessment.credit * part.points;
    result.first_error = assessment.judgement.first_error;
    if (assessment.mistake != nullptr) result.mistake = assessment.mistake->id;
    result.quote = quote_of(meant, part, assessment.verdict);
    if (!is_explained) return;
    result.feedback = explain(assessment, part, key_.rubric, disclosure_);
    result.figure = figure_for(key_, part, given_, assessment, disclosure_ == Disclosure::full);
    if (assessment.credit < 1) mention_remarks(result.feedback, entry, sheet_);
  }

  /// A lenient reading may have missed something, so it can earn marks but not lose them.
  bool score_leniently(PartReport& result, const Part& part, const Entry& entry) {
    if (entry.others.empty() || disclosure_ == Disclosure::reading) return false;
    const Value& first = entry.others.front().value;
    const auto meant = within_limit([&] { return as_meant(part, first, given_); });
    if (!meant) return false;
    given_.push_back({part.name, *meant});
    PartReport tried = result;
    score(tried, part,
          {.content = first, .others = {entry.others.begin() + 1, entry.others.end()}});
    if (tried.verdict == Verdict::correct) {
      result = std::move(tried);
      return true;
    }
    std::erase_if(given_, [&](const Member& member) { return member.key == part.name; });
    assessments_.erase(part.name);
    return false;
  }

  void refuse_as_ambiguous(PartReport& result, const Part& part, Entry entry,
                           const Value& rival) const {
    const std::string other = spelt(rival, part);
    entry.content = Unreadable{fmt::format("it could mean {} or {}", result.read_as, other)};
    entry.others.clear();
    result.read_as += " or " + other;
    refuse(result, part, entry);
  }

  void refuse(PartReport& result, const Part& part, const Entry& entry) const {
    result.verdict = Verdict::unreadable;
    result.why_unreadable = std::get<Unreadable>(entry.content).why;
    result.offset = entry.offset;
    result.feedback = explain_unreadable(entry, part, sheet_);
    if (entry.others.empty()) return;
    result.feedback.say(
        "It seems to mean {}. That counts if it is right; if not, a person decides.",
        verbatim(spelt(entry.others.front().value, part)));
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
  Wanted wanted_ = disclosure_ == Disclosure::none ? Wanted::marks : Wanted::feedback;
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
  Report report{.title = rubric.title, .decimals = rubric.decimals};
  report.is_reading_only = disclosure == Disclosure::reading;
  SheetMarks marks(key, found, sheet, disclosure);
  for (const Part& part : rubric.parts) report.parts.push_back(marks.mark(part));
  for (const Entry& entry : found) {
    if (entry.implied || has(rubric.parts, entry.name, &Part::name)) continue;
    if (!has(report.unasked, entry.name)) report.unasked.push_back(entry.name);
  }
  return report;
}

}  // namespace showwork
