#include "course/assignment/late_policy.hpp"

#include "core/base/strings.hpp"
#include "core/number/parse.hpp"
#include "course/assignment/assignment_keys.hpp"

namespace showwork {
namespace {

LocalTime time_in(Node node) {
  if (const auto time = read_time(node.text())) return *time;
  node.fail_as_not(R"(a date and a time with no time zone, such as "2027-03-01 23:59")");
}

/// A bare 10 could mean points or per cent.
Penalty penalty_in(Node node) {
  const std::string_view text = trim(node.text());
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
  const std::string_view unit = trim(text.substr(digits.size()));
  if (digits.empty() || (unit != "%" && unit != "points" && unit != "point")) {
    node.fail_as_not(R"(a penalty with its unit, such as "10%" or "2 points")");
  }
  return {node.blame([&] { return parse_decimal(digits); }), unit == "%"};
}

LateCharge charge_untimed(const Arrival& arrival, const LatePolicy& policy,
                          const Rational& max_score) {
  if (arrival.said == Timeliness::perhaps_late) return {};
  if (arrival.said != Timeliness::late) return {.points = 0};
  LateCharge charge{.late = true};
  if (arrival.extension) return charge;  // The LMS may not know of it.
  if (policy.untimed) {
    charge.points = policy.untimed->points(max_score);
  } else if (policy.per_day.amount == 0 && policy.grace == Minutes(0) && !policy.window) {
    charge.points = policy.flat.points(max_score);
  }
  return charge;
}

}  // namespace

std::optional<LatePolicy> late_policy_of(const Assignment& assignment) {
  const auto& keys = declared<LateKeys>();
  const auto late = assignment.root().find(declared<AssignmentKeys>().late);
  if (!late) return std::nullopt;
  LatePolicy policy{.due = time_in((*late)[keys.due])};
  if (const auto grace = late->find(keys.grace)) {
    const auto duration = read_duration(grace->text());
    if (!duration) grace->fail_as_not(R"(a length of time, such as "15 minutes" or "2 hours")");
    policy.grace = *duration;
  }
  if (const auto flat = late->find(keys.flat)) policy.flat = penalty_in(*flat);
  if (const auto per_day = late->find(keys.per_day)) policy.per_day = penalty_in(*per_day);
  if (const auto untimed = late->find(keys.untimed)) policy.untimed = penalty_in(*untimed);
  if (const auto cutoff = late->find(keys.cutoff)) {
    policy.window = time_in(*cutoff) - policy.due;
    if (*policy.window < Minutes(0)) cutoff->fail("the cut-off is before the due time");
  }
  return policy;
}

LateCharge charge_for(const Arrival& arrival, const LatePolicy& policy, const Rational& max_score) {
  if (!arrival.late_by && !arrival.time) return charge_untimed(arrival, policy, max_score);
  const Minutes late_by =
      arrival.late_by ? *arrival.late_by : *arrival.time - arrival.extension.value_or(policy.due);
  if (late_by <= policy.grace) return {.points = 0};
  if (policy.window && late_by > *policy.window) return {true, late_by, true, max_score};
  const Rational days = std::chrono::ceil<std::chrono::days>(late_by).count();
  return {true, late_by, false,
          policy.flat.points(max_score) + days * policy.per_day.points(max_score)};
}

}  // namespace showwork
