#include <algorithm>

#include "kinds/collisions/impact_time/kind.hpp"
#include "marking/answers/phrases.hpp"
#include "marking/answers/read_measure.hpp"
#include "marking/judges/replay.hpp"

namespace showwork::impact_time {
namespace {

Interval interval_in(const Value& row) { return {row[0].number(), row[1].number()}; }

class HalvingReplay final : public Replay {
 public:
  HalvingReplay(const Halving& halving, Approach approach, Precision precision)
      : finest_(halving.precision),
        approach_(std::move(approach)),
        precision_(std::move(precision)),
        meant_(halving.start),
        written_(halving.start) {}

  std::optional<Fault> check(const Value& row) const override {
    if (meant_.width() <= finest_) {
      return Fault{.correction = compose("the interval before is no wider than {}, so the halving "
                                         "stops there",
                                         finest_),
                   .hint = "this goes on too long"};
    }
    if (is_written_as(row, next(meant_)) || is_written_as(row, next(written_))) return std::nullopt;
    const Number m = meant_.midpoint();
    return Fault{.correction = compose("by the midpoint, {}, the ball has {}, so it should be {}",
                                       m, approach_.has_touched_by(m) ? "touched" : "not touched",
                                       bracketed(next(meant_)))};
  }

  void take(const Value& row) override {
    written_ = interval_in(row);
    const auto stands_for = [&](bool earlier) { return is_written_as(row, meant_.half(earlier)); };
    const bool earlier = approach_.has_touched_by(meant_.midpoint());
    if (stands_for(earlier)) {
      meant_ = meant_.half(earlier);
    } else {
      meant_ = stands_for(!earlier) ? meant_.half(!earlier) : written_;
    }
  }

  Text remainder() const override {
    if (meant_.width() <= finest_) return "it takes more halvings to come to this width";
    return compose("{} is still wider than {}, so it is halved again", bracketed(meant_), finest_);
  }

 private:
  Interval next(const Interval& interval) const {
    return interval.half(approach_.has_touched_by(interval.midpoint()));
  }

  bool is_written_as(const Value& row, const Interval& interval) const {
    return precision_.accepts(row[0].number(), interval.low) &&
           precision_.accepts(row[1].number(), interval.high);
  }

  Number finest_;
  Approach approach_;
  Precision precision_;
  // The last row, before and after the student rounded it. The next may follow from either.
  Interval meant_;
  Interval written_;
};

/// `0.75 s`.
/// Each with its earlier end first, and without the starting interval, which many write down.
Value tidy_intervals(const Value& rows, const Interval& start) {
  List tidy = list_of(rows.list(), [](const Value& row) {
    return row[0].number() <= row[1].number() ? row : Value(List{row[1], row[0]});
  });
  if (!tidy.empty() && tidy.front() == Value(List{start.low, start.high})) tidy.erase(tidy.begin());
  return tidy;
}

/// What halving gives for `part`, if the contact is at the student's own time.
Follow from_own_time(const Halving& halving, const char* part) {
  return {{"time"},
          [&halving, part](const Record& own) {
            const Approach approach = Approach::ending_at(own[0].value.number());
            return *find(halving_answers(halving.start, halve(halving, approach)), part);
          },
          [&halving](const Record& own) {
            // A time at an end or outside leaves nothing to decide.
            const Value& time = own[0].value;
            return !time.is_none() && time.number() > std::max<Number>(halving.start.low, 0) &&
                   time.number() < halving.start.high;
          }};
}

Part intervals_part(const Halving& halving, const Approach& approach) {
  const Judge replayed = judge::steps("halving", [&halving, approach](const Precision& precision) {
    return std::make_unique<HalvingReplay>(halving, approach, precision);
  });
  return {.name = "intervals",
          .points = halving.count > 0 ? 4 : 0,
          .ask = compose("The interval after each halving of {}, until one is no wider than {}. "
                         "A midpoint at or after contact becomes the upper end.",
                         bracketed(halving.start), halving.precision),
          .example = "[40, 80], [40, 60], [50, 60]",
          .aliases = {"halvings", "halving", "bisection"},
          .tidy = [&halving](const Value& rows) { return tidy_intervals(rows, halving.start); },
          .judge = replayed,
          .follows = {from_own_time(halving, "intervals")},
          .follows_own_rows = true};
}

Part estimate_part(const Halving& halving) {
  const Follow from_intervals{{"intervals"}, [](const Record& own) -> std::optional<Value> {
                                const List& rows = own[0].value.list();
                                if (rows.empty()) return std::nullopt;
                                return interval_in(rows.back()).midpoint();
                              }};
  return {.name = "estimate",
          .points = 1,
          .ask = "The midpoint of the last interval.",
          .example = "55",
          .aliases = {"midpoint", "estimated time", "approximation"},
          .read = read_seconds,
          .follows = {from_intervals, from_own_time(halving, "estimate")}};
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  Questionnaire result{
      {{.name = "time",
        .points = 3,
        .ask = "The time of the first contact; 0 if the two already touch; or never.",
        .example = "40*sqrt(2)/3",
        .aliases = {"t", "time of contact", "contact", "impact time", "collision time"},
        .read = reader_of({{"no contact", {}},
                           {"no collision", {}},
                           {"never touches", {}},
                           {"never hits", {}},
                           {"already touching", 0}},
                          read_seconds)}}};
  if (instance.halving) {
    result.parts.push_back(intervals_part(*instance.halving, approach_of(instance.motion)));
    result.parts.push_back(estimate_part(*instance.halving));
  }
  return result;
}

}  // namespace showwork::impact_time
