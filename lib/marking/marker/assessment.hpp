#pragma once

#include "marking/marker/report.hpp"
#include "marking/marker/rubric.hpp"

namespace showwork {

/// What one readable answer earns, and why.
struct Assessment {
  Verdict verdict = Verdict::incorrect;
  /// From 0 to 1.
  Rational credit;
  /// Against the key or, if `followed` is not empty, against what follows from those parts.
  Judgement judgement;
  /// The earlier parts whose errors it carries on. For `manual`, those that a person must mark
  /// first.
  std::vector<std::string> followed;
  const Mistake* mistake = nullptr;
  /// Whether the mistake limited the credit to half.
  bool capped = false;
  /// Whether the answer has errors that the mistake does not explain.
  bool has_other_errors = false;
  /// The convention that it was marked under, if not the key's, and the answer in the key's terms.
  const Convention* convention = nullptr;
  Value translated;
  /// Whether it is `manual` because the work meter ran out.
  bool too_much_work = false;
};

using Assessments = std::map<std::string, Assessment>;

/// Returns `work()`, which runs under a work meter of its own, or nothing if that runs out.
template <class Work>
auto within_limit(Work work) -> std::optional<decltype(work())> {
  try {
    return metered(work);
  } catch (const TooMuchWork&) {
    return std::nullopt;
  }
}

/// Whether the answer to `part` may follow from the answer to that other part.
bool follows_from(const Part& part, const std::string& earlier);

/// `value` as the part's functions expect it.
Value tidied(const Part& part, const Value& value);

/// Against the key alone. `given` holds all the student's readable answers, tidied.
Judgement judge_against_key(const AnswerKey& key, const Part& part, const Value& answer,
                            const Record& given, Wanted wanted = Wanted::feedback);

/// Whether `judge_against_key` would find it right. This takes less work.
bool is_right(const AnswerKey& key, const Part& part, const Value& answer, const Record& given);
/// The same for an answer that need not be tidy, on a sheet that has no other.
bool is_right_alone(const AnswerKey& key, const Part& part, const Value& answer);

/// Assesses the answer in `given` to `part`, given the assessments of the earlier parts. Throws
/// TooMuchWork.
Assessment assess(const AnswerKey& key, const Part& part, const Record& given,
                  const Assessments& earlier, Wanted wanted);

/// For PartReport::figure. It refers to none of its arguments.
Callback<std::optional<Figure>()> figure_for(const AnswerKey& key, const Part& part,
                                             const Record& given, const Assessment& assessment,
                                             bool shows_key);

}  // namespace showwork
