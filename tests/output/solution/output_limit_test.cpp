#include "output/solution/output_limit.hpp"

#include <gtest/gtest.h>

#include "core/base/error.hpp"
#include "core/base/limits.hpp"
#include "output/solution/page.hpp"

namespace showwork {
namespace {

OutputLimit limit_for_list_of(std::size_t items) {
  return OutputLimit(OutputLimit::values_in(List(items)));
}

TEST(OutputLimit, IsLiftedOnlyByHugeAnswers) {
  // The list is a value too.
  OutputLimit usual = limit_for_list_of(limits::values_that_lift_output - 1);
  EXPECT_NO_THROW(usual.check(limits::output_bytes));
  EXPECT_THROW(usual.check(limits::output_bytes + 1), Error);

  usual |= limit_for_list_of(limits::values_that_lift_output);
  usual |= OutputLimit();
  EXPECT_NO_THROW(usual.check(limits::output_bytes + 1));
}

TEST(OutputLimit, IsLowerForLatex) {
  EXPECT_NO_THROW(OutputLimit().for_latex().check(limits::latex_bytes));
  EXPECT_THROW(OutputLimit().for_latex().check(limits::latex_bytes + 1), Error);
  EXPECT_NO_THROW(OutputLimit::lifted().for_latex().check(limits::output_bytes + 1));
}

TEST(OutputLimit, PassesFromASolutionToItsPage) {
  EXPECT_THROW(page_of({}).output_limit.check(limits::output_bytes + 1), Error);
  EXPECT_NO_THROW(page_of({.output_limit = OutputLimit::lifted()})
                      .output_limit.check(limits::output_bytes + 1));
}

}  // namespace
}  // namespace showwork
