#include "course/grading/terms.hpp"

namespace showwork::grading {
namespace {

using Sort = Adjustment::Sort;

/// Sets something of which a student has only one.
template <class Value>
void set_once(std::optional<Value>& slot, const Override*& setter, const Value& value,
              const Override& typed, std::string_view subject) {
  if (setter != nullptr && slot != value) refuse_second(typed, *setter, subject);
  slot = value;
  setter = &typed;
}

LocalTime extended_to(const Override& typed, const std::optional<LatePolicy>& policy) {
  if (typed.adjustment->until) return *typed.adjustment->until;
  if (policy) return policy->due + typed.adjustment->duration;
  typed.place.fail(R"(the assignment has no "late" with a due time to extend; give a date)");
}

}  // namespace

Terms terms_of(const Dossier& dossier, const Files& files,
               const std::optional<LatePolicy>& policy) {
  Terms terms{.arrival = dossier.enrolled != nullptr ? dossier.enrolled->arrival : Arrival()};
  Arrival& arrival = terms.arrival;
  for (const SubmittedFile* file : files) {
    if (!file->download) continue;
    arrival.said = std::max(arrival.said, file->download->timeliness);
    arrival.time = std::max(arrival.time, file->download->time);
  }

  const Override* extender = nullptr;
  const Override* timer = nullptr;
  // A copy of a file of marks must not give a bonus twice.
  std::set<std::pair<std::string_view, std::string_view>> seen;
  for (const Override* typed : dossier.overrides) {
    if (!typed->adjustment || !seen.emplace(typed->line.score, typed->line.comment).second) {
      continue;
    }
    const Adjustment& adjustment = *typed->adjustment;
    switch (adjustment.sort) {
      case Sort::bonus: terms.changes.push_back({"Bonus", adjustment.points}); break;
      case Sort::deduction: terms.changes.push_back({"Deduction", -adjustment.points}); break;
      case Sort::excuse: terms.excused = true; break;
      case Sort::extension:
        set_once(arrival.extension, extender, extended_to(*typed, policy), *typed, "the extension");
        break;
      case Sort::lateness:
        set_once(arrival.late_by, timer, adjustment.duration, *typed, "how late the work is");
        break;
    }
  }
  return terms;
}

std::optional<LocalTime> last_deadline(std::span<const Dossier> dossiers,
                                       const std::optional<LatePolicy>& policy) {
  std::optional<LocalTime> last = policy ? std::optional(policy->due) : std::nullopt;
  for (const Dossier& dossier : dossiers) {
    const Terms terms = terms_of(dossier, {}, policy);
    if (!terms.excused) last = std::max(last, terms.arrival.extension);
  }
  if (policy) *last += std::max(policy->grace, policy->window.value_or(Minutes(0)));
  return last;
}

LateCharge late_charge(const Arrival& arrival, const std::optional<LatePolicy>& policy,
                       const Rational& max_score) {
  if (policy) return charge_for(arrival, *policy, max_score);
  if (arrival.late_by) return {.late = *arrival.late_by > Minutes(0), .points = 0};
  return {.late = arrival.said == Timeliness::late, .points = 0};
}

std::vector<ScoreChange> changes_to(const Rational& earned, const LateCharge& charge,
                                    const Terms& terms) {
  std::vector<ScoreChange> changes = terms.changes;
  std::ranges::stable_partition(changes, [](const ScoreChange& one) { return one.points > 0; });
  if (charge.points.value_or(0) > 0) {
    std::string reason = charge.late_by ? "Late by " + spell_duration(*charge.late_by) : "Late";
    if (charge.past_cutoff) reason += ", after the cut-off";
    changes.insert(changes.begin(), {std::move(reason), -*charge.points});
  }
  Rational total = earned;
  for (ScoreChange& change : changes) {
    change.points = std::max(round(change.points * 100) / 100, -total);
    total += change.points;
  }
  return changes;
}

}  // namespace showwork::grading
