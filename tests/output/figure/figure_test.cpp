#include <gtest/gtest.h>

#include "core/base/random.hpp"
#include "output/figure/labeller.hpp"
#include "output/figure/picture.hpp"

namespace showwork {
namespace {

Picture laid_out(const Drawing& drawing) { return lay_out({&drawing, 1}); }

/// By walking along every line in small steps.
bool sits_on_a_line(const Extent& text, const Picture& picture) {
  for (const Picture::Shape& shape : picture.shapes) {
    for (const Spots& outline : shape.outlines) {
      for (std::size_t i = 1; i < outline.size(); ++i) {
        const Spot step = outline[i] - outline[i - 1];
        const int steps = 1 + static_cast<int>(2 * size_of(step));
        for (int k = 0; k <= steps; ++k) {
          if (text.meets(Extent::about(outline[i - 1] + (1.0 * k / steps) * step, {}))) return true;
        }
      }
    }
  }
  return false;
}

Drawing labelled_wheel(Random& random) {
  Drawing drawing;
  const int spokes = random.between(4, 8);
  Spots rim;
  for (int i = 0; i < spokes; ++i) {
    const double angle = 6.28 * (i + random.between(0, 3) / 10.0) / spokes;
    rim.push_back(random.between(3, 5) * Spot{std::cos(angle), std::sin(angle)});
  }
  for (int i = 0; i < spokes; ++i) {
    drawing.line({{0, 0}, rim[i]});
    drawing.line({rim[i], rim[(i + 1) % spokes]});
    drawing.dot(rim[i]);
    drawing.label_near(rim[i], "(12, 34)");
    drawing.label_along({0, 0}, rim[i], std::to_string(i));
  }
  drawing.label_near({0, 0}, "v");
  return drawing;
}

TEST(Figure, KeepsLabelsOffLinesAndEachOtherAndOnThePage) {
  Random random(12);
  for (int round = 0; round < 20; ++round) {
    const Picture picture = laid_out(labelled_wheel(random));
    ASSERT_EQ(picture.crowded, 0);
    ASSERT_LE(picture.width, 450);
    for (const Picture::Inscription& label : picture.inscriptions) {
      const Extent text = extent_of(label);
      ASSERT_FALSE(sits_on_a_line(text, picture)) << label.text;
      ASSERT_TRUE(text.low.x >= 0 && text.low.y >= 0 && text.high.x <= picture.width &&
                  text.high.y <= picture.height);
      for (const Picture::Inscription& other : picture.inscriptions) {
        ASSERT_TRUE(&other == &label || !text.meets(extent_of(other)));
      }
    }
  }
}

TEST(Figure, CountsLabelsThatHaveNoRoom) {
  Drawing drawing;
  drawing.label_at({0, 0}, "one");
  drawing.label_at({0, 0}, "two");
  EXPECT_EQ(laid_out(drawing).crowded, 2);
}

TEST(Figure, LetsLabelsOfDifferentFramesShareAPlace) {
  Drawing drawing;
  drawing.during({0, 1});
  drawing.label_at({0, 0}, "one");
  drawing.during({.from = 2});
  drawing.label_at({0, 0}, "two");
  EXPECT_EQ(laid_out(drawing).crowded, 0);
}

TEST(Figure, StopsAnArrowAtTheRimOfANode) {
  Drawing drawing;
  drawing.line({{0, 0}, {1, 0}}, {.arrow = true});
  drawing.node({1, 0}, "t");
  const Picture picture = laid_out(drawing);
  const Spot tip = picture.shapes.front().outlines[0][0];
  EXPECT_NEAR(picture.inscriptions.front().center.x - tip.x, 9, 1);
}

TEST(Figure, FitsThePageAtAnyScale) {
  for (const double size : {0.0, 1e-90, 1.0, 1e90}) {
    Drawing drawing;
    drawing.graph_paper = true;
    drawing.region({{{size, size}, {2 * size, size}, {size, 3 * size}}}, {.fill = Fill::light});
    const Picture picture = laid_out(drawing);
    EXPECT_TRUE(picture.width > 0 && picture.width <= 450) << size;
    EXPECT_LT(picture.shapes.size(), 10);
  }
}

}  // namespace
}  // namespace showwork
