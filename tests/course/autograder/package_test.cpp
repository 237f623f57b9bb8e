#include <gmock/gmock.h>

#include "course/autograder/autograder.hpp"

namespace showwork::gradescope {
namespace {

// The tests are linked dynamically.
TEST(Package, RefusesAProgramThatIsNotStatic) {
  EXPECT_THAT([] { own_program(); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("not a static program")));
}

}  // namespace
}  // namespace showwork::gradescope
