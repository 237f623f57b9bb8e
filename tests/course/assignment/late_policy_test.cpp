#include "course/assignment/late_policy.hpp"

#include <gmock/gmock.h>

namespace showwork {
namespace {

LocalTime at(std::string_view text) { return read_time(text).value(); }

TEST(LocalTime, AsPeopleAndEachLmsWriteIt) {
  for (const char* text :
       {"2027-03-01 21:05", "2027-03-01T21:05:59", "2027-03-01-21-05-07", "2027/3/1 9:05 pm",
        "Mar 1, 2027 905 PM", "March 1, 2027, 21:05", "Monday, 1 March 2027, 9:05 PM"}) {
    EXPECT_EQ(spell_time(at(text)), "2027-03-01 21:05") << text;
  }
  EXPECT_EQ(spell_time(at("Mar 1, 2027 1205 AM")), "2027-03-01 00:05");
  EXPECT_EQ(spell_time(at("Mar 1, 2027 1205 PM")), "2027-03-01 12:05");
  EXPECT_EQ(spell_time(at("2028-02-29")), "2028-02-29 23:59");
  for (const char* text :
       {"", "-", "03/01/2027", "2027-02-29", "2027-03-01 24:00", "1 März 2027", "2027-03-01 21:05Z",
        "2027-03-01 21:05+01", "2027-03-01T21:05-08:00", "2027-03-01T21:05-08", "2027-259-01"}) {
    EXPECT_FALSE(read_time(text)) << text;
  }
}

TEST(LatePolicy, CountsEachDayThatHasBegunSinceTheDueTime) {
  const LatePolicy policy{.due = at("2027-03-01 23:59"),
                          .grace = Minutes(15),
                          .flat = {1},
                          .per_day = {10, true},
                          .window = std::chrono::days(3)};
  const auto charge = [&](std::string_view time, std::optional<LocalTime> extension = {}) {
    return charge_for({.time = at(time), .extension = extension}, policy, 20).points.value();
  };
  EXPECT_EQ(charge("2027-03-02 00:14"), 0);
  EXPECT_EQ(charge("2027-03-02 00:15"), 3);
  EXPECT_EQ(charge("2027-03-02 23:59"), 3);
  EXPECT_EQ(charge("2027-03-03 00:00"), 5);
  EXPECT_EQ(charge("2027-03-04 23:59"), 7);
  EXPECT_EQ(charge("2027-03-05 00:00"), 20);
  EXPECT_EQ(charge("2027-03-05 00:00", at("2027-03-05")), 0);
  EXPECT_EQ(charge("2027-03-06 08:00", at("2027-03-05")), 3);
}

TEST(LatePolicy, AsksWhereThePenaltyDependsOnATimeThatIsNotKnown) {
  const Arrival late{.said = Timeliness::late};
  const LatePolicy flat{.flat = {25, true}};
  EXPECT_EQ(charge_for(late, flat, 20).points, Rational(5));
  EXPECT_FALSE(charge_for({.said = Timeliness::perhaps_late}, flat, 20).points);
  EXPECT_FALSE(charge_for({.said = Timeliness::late, .extension = LocalTime()}, flat, 20).points);
  for (LatePolicy policy : {LatePolicy{.grace = Minutes(5), .flat = {1}},
                            {.per_day = {1}},
                            {.flat = {1}, .window = Minutes(5)}}) {
    EXPECT_FALSE(charge_for(late, policy, 20).points);
    EXPECT_EQ(charge_for({.said = Timeliness::late, .late_by = Minutes(0)}, policy, 20).points,
              Rational(0));
    policy.untimed = {2};
    EXPECT_EQ(charge_for(late, policy, 20).points, Rational(2));
  }
}

}  // namespace
}  // namespace showwork
