#include "marking/answers/labelled_items.hpp"

#include <gtest/gtest.h>

namespace showwork {
namespace {

std::optional<Pieces> a_and_b(std::string_view text) {
  return labelled_items(text, 2, [](std::string_view label) {
    return label.size() == 1 ? std::string_view("ab").find(label) : nowhere;
  });
}

TEST(LabelledItems, ComeInTheirProperOrder) {
  EXPECT_EQ(a_and_b("b = (3, 4), a: 1"), (Pieces{"1", "(3, 4)"}));
  EXPECT_EQ(a_and_b("{a ~ 0.3\nb = 2}"), (Pieces{"0.3", "2"}));
}

TEST(LabelledItems, NeedEachLabelOnceWithAValue) {
  for (const char* text :
       {"1, 2", "a = 1", "a = 1, a = 2", "a = 1, c = 2", "a = 1, b =", "a = 1, b = 2, b = 2"}) {
    EXPECT_EQ(a_and_b(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace showwork
