#include "marking/judges/numbering.hpp"

#include <gmock/gmock.h>

#include "marking/answers/readings.hpp"
#include "marking/judges/judges.hpp"
#include "support/printing.hpp"

namespace showwork {
namespace {

TEST(Numbering, TakesOnlyWholeNumbersInRangeAsIndices) {
  EXPECT_EQ(as_index(2, 3), 2);
  for (const Value& number : List{3, -1, Rational(1, 2), sqrt(Number(2)), Value()}) {
    EXPECT_FALSE(as_index(number, 3));
  }
}

TEST(Numbering, ReadsNamesAndIndicesAlike) {
  const Numbering numbering({"A", "B", "C", "D"});
  const Shape index = shape::number().or_named();
  const auto read = [&](const Shape& item, const char* text) {
    const Readings readings =
        readings_of(text, {"x", shape::list(item), {}, numbering.lexicon()}, true);
    return numbering.resolved(readings.all.at(0).value);
  };
  for (const char* text : {"A C D", "acd", "A, 2 and D", "0-2-3"}) {
    EXPECT_EQ(read(index, text), Value(List{0, 2, 3})) << text;
  }
  EXPECT_EQ(read(index, "23"), Value(List{Value(23)}));
  for (const char* text : {"AC, BD", "0-2, 1-3", "[[0, 2], [B, D]]", "1: (0, 2)\n2: (1, 3)"}) {
    EXPECT_EQ(read(shape::tuple({index, index}), text), Value(List{List{0, 2}, List{1, 3}}))
        << text;
  }
}

TEST(Numbering, HoldsIndicesToNoTolerance) {
  const Shape number = shape::number();
  const Precision loose{.tolerance = 1};
  const Rational share = 1;
  EXPECT_TRUE(judge::whole()(3, 4, {number, loose, share}).is_right());
  EXPECT_FALSE(judge::exactly(judge::whole())(3, 4, {number, loose, share}).is_right());
}

}  // namespace
}  // namespace showwork
