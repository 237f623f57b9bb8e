#include <gmock/gmock.h>

#include "core/spec/document.hpp"
#include "kinds/shared/readers/shapes.hpp"
#include "support/solving.hpp"

namespace showwork::testing {
namespace {

using ::testing::HasSubstr;

Document parsed(const std::string& json) { return Document::parse({"p.json", json}); }

TEST(Coordinates, OneAloneNeedsNoList) {
  EXPECT_EQ(read_coordinates(parsed("3").root()), Vector{3});
  EXPECT_EQ(read_coordinates(parsed("[3]").root(), 1), Vector{3});
  EXPECT_EQ(read_coordinates(parsed("[3, 4]").root()), (Vector{3, 4}));
  EXPECT_THAT(error_of([] { read_coordinates(parsed("3").root(), 2); }),
              HasSubstr("a list of 2 coordinates"));
}

TEST(Coordinates, OfAParameterAreOfLimitedLength) {
  EXPECT_EQ(read_parameters(parsed("[0, 1e-197]").root()).size(), 2);
  EXPECT_THAT(error_of([] { read_parameters(parsed("[0, 1e-198]").root()); }),
              HasSubstr("limit of 200 characters"));
}

}  // namespace
}  // namespace showwork::testing
