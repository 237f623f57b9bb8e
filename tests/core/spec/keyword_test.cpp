#include <gtest/gtest.h>

#include "core/spec/keys.hpp"

namespace showwork {
namespace {

TEST(SameKeyword, IgnoresCaseAndSpacingAndReadsAStar) {
  for (const auto& [a, b] : {std::pair("best-first", "_Best First "),
                             {"A*", "a-star"},
                             {"\u00C9t\u00E9", "e\u0301te\u0301"},
                             {"", "--"}}) {
    EXPECT_TRUE(same_keyword(a, b) && same_keyword(b, a)) << a;
  }
  for (const auto& [a, b] :
       {std::pair("cost", "costs"), {"d", "(d)"}, {"a*", "a"}, {"e", "\u00E9"}, {"", "f"}}) {
    EXPECT_FALSE(same_keyword(a, b) || same_keyword(b, a)) << a;
  }
}

}  // namespace
}  // namespace showwork
