#include <gmock/gmock.h>

#include "marking/answers/read_measure.hpp"

namespace showwork {
namespace {

TEST(Measures, AreNumbersWithOneOfTheUnits) {
  for (const char* text : {"2.5 s", "2.5s", "5/2 SEC", "t = 10/4 = 2.5 s", "2.5-sec"}) {
    EXPECT_TRUE(read_measure(text, {"sec", "s"}) == Value(Rational(5, 2))) << text;
  }
  for (const char* text : {"2.5", "2.5 m", "s", "-s", "never meets", ""}) {
    EXPECT_FALSE(read_measure(text, {"sec", "s"}).has_value()) << text;
  }
}

}  // namespace
}  // namespace showwork
