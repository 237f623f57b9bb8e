#include "kinds/collisions/impact_time/kind.hpp"

namespace showwork::impact_time {
namespace {

class HalvingReplay final : public Replay {
 public:
  HalvingReplay(const Halving& halving, Approach approach, Precision precision)
      : halving_(halving), approach_(std::move(approach)), precision_(std::move(precision)) {}

  std::optional<Fault> check(const Value& row) const override {
    if (meant_.width() <= halving_.precision) {
      const Text correction =
          compose("the previous interval is no wider than {}, so the halving stops there",
                  halving_.precision);
      return Fault{.correction = correction, .hint = "there are too many halvings"};
    }
    if (is_written_as(row, next(meant_)) || is_written_as(row, next(written_))) return std::nullopt;
    return Fault{.correction = compose(
                     "by the midpoint, {}, the ball has {}touched, so the interval should be {}",
                     meant_.midpoint(), is_late(meant_) ? "" : "not ", bracketed(next(meant_)))};
  }

  void take(const Value& row) override {
    written_ = value_as<Interval>(row);
    const auto is_meant = [&](const Interval& half) { return is_written_as(row, half); };
    const std::array halves{next(meant_), meant_.half(!is_late(meant_))};
    const Interval* half = first_where(halves, is_meant);
    meant_ = half != nullptr ? *half : written_;
  }

  Text remainder() const override {
    if (meant_.width() <= halving_.precision) return "it takes more halvings to reach this width";
    return compose("{} is still wider than {}, so it is halved again", bracketed(meant_),
                   halving_.precision);
  }

 private:
  bool is_late(const Interval& whole) const { return approach_.has_touched_by(whole.midpoint()); }
  Interval next(const Interval& whole) const { return whole.half(is_late(whole)); }

  bool is_written_as(const Value& row, const Interval& interval) const {
    return precision_.accepts(row[0].number(), interval.low) &&
           precision_.accepts(row[1].number(), interval.high);
  }

  const Halving& halving_;
  Approach approach_;
  Precision precision_;
  // The last row, before and after the student rounded it. The next may follow from either.
  Interval meant_ = halving_.start;
  Interval written_ = halving_.start;
};

void mark_halving(const Halving& halving, const Approach& approach, Rubric& rubric) {
  rubric.conventions = {halving_rule(halving)};
  rubric[&Answers::estimate].notation.quantity = Quantity::time;
  Part& part = rubric[&Answers::intervals];
  if (halving.count == 0) part.points = 0;
  // Puts each earlier end first, and drops the starting interval, which many students write down.
  part.tidy = [&start = halving.start](const Value& rows) -> Value {
    List tidy = list_of(rows.list(), [](const Value& row) {
      return row[0].number() <= row[1].number() ? row : Value(List{row[1], row[0]});
    });
    if (!tidy.empty() && tidy.front() == to_value(start)) tidy.erase(tidy.begin());
    return tidy;
  };
  part.judge = judge::steps("halving", [&halving, approach](const Precision& precision) {
    return std::make_unique<HalvingReplay>(halving, approach, precision);
  });
  part.follows_own_rows = true;

  follow(rubric, &Answers::estimate, from(&Answers::intervals), [](const auto& own) {
    return own.empty() ? std::nullopt : std::optional(own.back().midpoint());
  });
  // A time at an end of the interval, or outside it, leaves nothing to decide.
  const auto is_inside = [&halving](const std::optional<Number>& time) {
    return time && *time > std::max<Number>(halving.start.low, 0) && *time < halving.start.high;
  };
  const auto follow_time = [&](auto answer) {
    const auto derive = [&halving, answer](const std::optional<Number>& time) {
      return *(halve(halving, {.height = *time, .rate = 1}).*answer);
    };
    follow(rubric, answer, from(&Answers::time), derive, is_inside);
  };
  follow_time(&Answers::intervals);
  follow_time(&Answers::estimate);
}

using Forms = std::vector<Answers>;

/// The time of each approach that closes the gap. "never" is too little to tell a method by.
Forms times_of(const std::vector<Approach>& approaches) {
  const auto closes = [](const Approach& one) { return one.rate > 0 && !one.touches_at_once(); };
  return filtered(approaches, closes, [](const Approach& one) { return Answers{one.contact()}; });
}

/// A student who gets a negative time may keep the sign or drop it.
Forms with_either_sign(const Number& time) { return {{.time = time}, {.time = abs(time)}}; }

constexpr const char* only_perpendicular =
    "Only the part of the velocity that is perpendicular to the plane closes the gap.";

void add_mistakes(const ByAngle& motion, const Approach& right, Mistakes<Answers>& found) {
  const auto& [gap, speed, angle, radius] = motion;
  const Number r = radius.value_or(0);
  const Number rate_in_radians = abs(angle) <= 360 ? speed * sin_degrees(angle * 180 / pi()) : 0;
  found.add("cosine-for-sine",
            "The angle is measured from the plane, not from its normal, so the gap closes at the "
            "speed $v sin α$.",
            times_of({{gap, speed * abs(cos_degrees(angle))}}));
  found.add("whole-speed", only_perpendicular, times_of({{gap, speed}}));
  found.add("radians", "The angle is in degrees, but its sine was taken as if it were in radians.",
            gap > 0 && rate_in_radians != 0 ? with_either_sign(gap / rate_in_radians) : Forms());
  found.add("used-radius",
            "The gap is measured from the ball's surface, so the radius does not matter.",
            times_of({{gap - r, right.rate}, {gap + r, right.rate}}));
}

void add_mistakes(const ByVectors& motion, const Approach& right, Mistakes<Answers>& found) {
  const auto& [height, rate, radius, squared_normal] = right;
  const Number gap = right.gap();
  found.add("ignored-radius",
            "This is when the centre reaches the plane. The surface gets there sooner.",
            times_of({{height, rate}}));
  found.add("far-side", "This is when the ball leaves the plane on the far side.",
            times_of({{height + radius * sqrt(squared_normal), rate}}));
  found.add(
      "normal-not-normalised",
      "A dot product with the normal must be divided by $‖n‖$ to give a distance.",
      times_of({{height, rate, radius}, {gap, rate}, {height, right.closing_speed(), radius}}));
  found.add("whole-speed", only_perpendicular, times_of({{gap, length(motion.velocity)}}));
}

void add_mistakes(const Halving& halving, const Approach& right, Mistakes<Answers>& found) {
  const auto& [start, count, precision] = halving;
  if (count == 0) return;
  const auto has_touched = std::bind_front(&Approach::has_touched_by, right);
  const Interval last = halve(halving, right).intervals->back();
  found.add("wrong-half", "This keeps the half that does not contain the contact.",
            halve(start, count, std::not_fn(has_touched)));
  found.add_slip("contact-as-before",
                 "A midpoint that is exactly at the contact must become the upper end.",
                 halve(start, count, std::bind_front(&Approach::has_touched_before, right)));
  found.add("end-for-midpoint",
            "The estimate is the last interval's midpoint, not one of its ends.",
            Forms{{.estimate = last.low}, {.estimate = last.high}});
  found.add_slip("wrong-stop",
                 "Halving stops at the first interval that is no wider than the precision.",
                 Forms{halve(start, count - 1, has_touched), halve(start, count + 1, has_touched)});
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::time].notation = {
      .quantity = Quantity::time,
      .phrases = {{"never touches", {}}, {"never hits", {}}, {"already touching", 0}}};
  if (instance.halving) mark_halving(*instance.halving, approach_of(instance.motion), rubric);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Approach right = approach_of(instance.motion);
  const bool moves_away = !right.ever_touches() && right.rate < 0;
  found.add("ignored-direction",
            "Dividing the gap by the speed gives a time of contact only if the gap is closing.",
            moves_away ? with_either_sign(right.gap() / right.closing_speed()) : Forms());
  std::visit([&](const auto& motion) { add_mistakes(motion, right, found); }, instance.motion);
  if (instance.halving) add_mistakes(*instance.halving, right, found);
}

}  // namespace showwork::impact_time
