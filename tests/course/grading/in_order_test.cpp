#include "course/grading/in_order.hpp"

#include <numeric>
#include <stdexcept>
#include <string>

#include <gmock/gmock.h>

namespace showwork::grading {
namespace {

TEST(InOrder, TakesInOrderAndThrowsTheFirstFailure) {
  std::vector<std::size_t> expected(1'500);
  std::iota(expected.begin(), expected.end(), 0);
  const auto make = [](std::size_t i) {
    if (i % 7 == 0) std::this_thread::yield();
    if (i >= 1'500) throw std::runtime_error(std::to_string(i));
    return i;
  };
  for (const std::size_t jobs : {1, 2, 9}) {
    std::vector<std::size_t> taken;
    const auto take = [&](std::size_t i) { taken.push_back(i); };
    EXPECT_THAT([&] { for_each_in_order(2'000, jobs, make, take); },
                ::testing::ThrowsMessage<std::runtime_error>(::testing::StrEq("1500")));
    EXPECT_EQ(taken, expected);
  }
}

}  // namespace
}  // namespace showwork::grading
