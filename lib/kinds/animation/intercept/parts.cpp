#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/number/functions.hpp"
#include "kinds/animation/intercept/kind.hpp"
#include "marking/answers/equations.hpp"
#include "marking/answers/phrases.hpp"
#include "marking/answers/read_measure.hpp"
#include "marking/answers/read_number.hpp"
#include "marking/answers/scan.hpp"

namespace showwork::intercept {
namespace {

/// `30°`, or an angle that is left as `arcsin(3/5)`.
std::optional<Value> read_angle(std::string_view text, const Lexicon& /*lexicon*/) {
  if (auto angle = read_measure(text, {"°", "º", "^\\circ", "^{\\circ}", "deg"})) return angle;
  const std::string_view last = last_side(text);
  // The first brackets of `sin^(-1)(3/5)` are not its argument's.
  const std::size_t exponent = last.find("^(");
  const std::string_view head =
      last.substr(0, last.find('(', exponent < last.find('(') ? exponent + 2 : 0));
  const auto argument = inside_brackets(last.substr(head.size()));
  std::string word = fold_case(head);
  std::erase_if(word, [](char c) { return std::string_view(" \\(){}").find(c) != nowhere; });
  const auto is_inverse_of = [&](const std::string& function) {
    return argument && (word == "arc" + function || word == "a" + function ||
                        word == function + "^-1" || word == function + "⁻¹");
  };
  if (is_inverse_of("tan")) return atan2_degrees(read_number(*argument), 1);
  if (!is_inverse_of("sin") && !is_inverse_of("cos")) return std::nullopt;
  const Number ratio = read_number(*argument);
  if (abs(ratio) > 1) throw Misreading(last, "no angle has a sine or cosine beyond 1");
  return is_inverse_of("sin") ? arcsine(ratio) : 90 - arcsine(ratio);
}

bool is_positive(const Record& own) { return !own[0].value.is_none() && own[0].value.number() > 0; }

/// An aim along the line of sight makes the angle 0 with no work.
Follow angle_from_point(const Chase& chase) {
  return {
      {"point"},
      [&chase](const Record& own) { return Value(angle_of_throw(chase, own[0].value.vector())); },
      [&chase](const Record& own) {
        return !own[0].value.is_none() &&
               angle_of_throw(chase, own[0].value.vector()).value_or(0) > 0;
      }};
}

Part angle_part(const Chase& chase) {
  Part part{.name = "angle",
            .points = 3,
            .ask = "The angle between the line of sight and the throw, in degrees; or none.",
            .example = "12.34",
            .aliases = {"phi", "φ", "theta", "θ"},
            .read = read_angle,
            .tidy = [](const Value& angle) { return abs(angle.number()); }};
  if (!chase.is_general()) return part;
  const auto from_time = [&chase](const Record& own) {
    return Value(angle_of_throw(chase, chase.runner_at(own[0].value.number())));
  };
  part.follows = {angle_from_point(chase), {{"time"}, from_time, is_positive}};
  return part;
}

/// Any two sides of the right triangle give the time.
std::vector<Follow> time_from_angle(const Chase& chase) {
  const auto is_acute = [](const Record& own) {
    return is_positive(own) && own[0].value.number() < 90;
  };
  const auto by_flight = [&chase](const Record& own) {
    return Value(chase.runner[0] / (chase.ball_speed * cos_degrees(own[0].value.number())));
  };
  const auto by_run = [&chase](const Record& own) {
    const Number& angle = own[0].value.number();
    return Value(chase.runner[0] * sin_degrees(angle) / (chase.velocity[1] * cos_degrees(angle)));
  };
  return {{{"angle"}, by_flight, is_acute}, {{"angle"}, by_run, is_acute}};
}

Part time_part(const Chase& chase) {
  return {.name = "time",
          .points = chase.is_general() ? 3 : 2,
          .ask = "The earliest time at which the ball can meet the runner; or none.",
          .example = "7*sqrt(11)/9",
          .aliases = {"t"},
          .read = read_seconds,
          .follows = chase.is_general() ? std::vector<Follow>() : time_from_angle(chase)};
}

Part point_part(const Chase& chase) {
  const auto from_time = [&chase](const Record& own) {
    return Value(chase.runner_at(own[0].value.number()));
  };
  return {.name = "point",
          .points = 2,
          .ask = "Where they meet at that time; or none.",
          .example = chase.thrower.size() == 2 ? "(31, -4.5)" : "(31, -4.5, 20)",
          .aliases = {"r", "meeting point", "place", "position"},
          .follows = {{{"time"}, from_time, is_positive}}};
}

}  // namespace

Questionnaire questionnaire(const Chase& chase) {
  const Part possible{
      .name = "possible",
      .points = 1,
      .ask = "Can the ball meet the runner?",
      .aliases = {"can meet", "feasible"},
      .read = reader_of({{"possible", true}, {"impossible", false}, {"not possible", false}})};
  switch (chase.form) {
    case Chase::Form::speeds_only: return {{possible, angle_part(chase)}};
    case Chase::Form::right_angle: return {{possible, angle_part(chase), time_part(chase)}};
    default: return {{possible, time_part(chase), point_part(chase), angle_part(chase)}};
  }
}

}  // namespace showwork::intercept
