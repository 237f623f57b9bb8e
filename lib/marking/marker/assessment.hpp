#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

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
  /// The earlier parts whose errors it carries on.
  std::vector<std::string> followed;
  const Mistake* mistake = nullptr;
  /// Whether the mistake limited the credit to half.
  bool capped = false;
};

using Assessments = std::map<std::string, Assessment>;

/// `value` as the part's functions expect it.
Value tidied(const Part& part, const Value& value);

/// Against the key alone. `given` holds all the student's readable answers, tidied.
Judgement judge_against_key(const AnswerKey& key, const Part& part, const Value& answer,
                            const Record& given);

/// Whether `judge_against_key` would find it right. This takes less work.
bool is_right(const AnswerKey& key, const Part& part, const Value& answer, const Record& given);
/// The same for an answer that need not be tidy, on a sheet that has no other.
bool is_right_alone(const AnswerKey& key, const Part& part, const Value& answer);

/// Assesses the answer in `given` to `part`, given the assessments of the earlier parts.
Assessment assess(const AnswerKey& key, const Part& part, const Record& given,
                  const Assessments& earlier);

}  // namespace showwork
