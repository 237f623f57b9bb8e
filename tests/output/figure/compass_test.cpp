#include <gtest/gtest.h>

#include "output/figure/view.hpp"

namespace showwork {
namespace {

TEST(Compass, StandsToTheLeftOfTheDrawingWhereverThatIs) {
  for (const double left : {-500.0, 0.0, 70.0}) {
    Drawing drawing;
    drawing.line({{left, 3}, {left + 10, 8}});
    add_compass(drawing, View());
    ASSERT_EQ(drawing.marks().size(), 4);
    for (const Drawing::Mark& axis : std::span(drawing.marks()).subspan(1)) {
      for (const Spot& end : axis.outlines.front()) {
        EXPECT_LT(end.x, left);
        EXPECT_GT(end.x, left - 5);
      }
    }
  }
}

}  // namespace
}  // namespace showwork
