#include <gmock/gmock.h>

#include "render/plain.hpp"
#include "sheet/submission.hpp"
#include "solution/notation.hpp"

namespace showwork {
namespace {

/// What is read of `x: written`, in the usual notation.
std::string read_back(const Shape& shape, const std::string& written) {
  const auto lexicon = std::make_shared<Lexicon>(Lexicon{{"joint", {"a", "b"}}});
  const auto entries =
      read_submission({"sheet", "x: " + written}, {{{"x", shape, {}, lexicon, true}}});
  const auto* value = std::get_if<Value>(&entries.at(0).content);
  return value == nullptr ? "unreadable" : plain(notate(*value, shape));
}

TEST(LinearAnswers, AVectorMayHaveAFactorOrWorking) {
  for (const char* written :
       {"(2,-4)/4", "1/2(1,-2)", "(1/2) * (1, -2)", "-(-0.5, 1)", "[1, -2]*0.5",
        "(sqrt(2), -sqrt(8))/sqrt(8)", "v = (1, -2)/2 = (0.5, -1)", "v = <0.5, -1>"}) {
    EXPECT_EQ(read_back(shape::vector(), written), "(1/2, -1)") << written;
  }
  EXPECT_EQ(read_back(shape::point(), "(1, 2)/0"), "unreadable");
  EXPECT_EQ(read_back(shape::point(), "2(1, 2, 3)"), "unreadable");
}

TEST(LinearAnswers, AVectorMayHaveAnyLength) {
  for (const char* written : {"(1, -2, 1/2)", "1, -2, 0.5", "[1 -2 1/2]", "<1; -2; 0,5>"}) {
    EXPECT_EQ(read_back(shape::vector(), written), "(1, -2, 1/2)") << written;
  }
  EXPECT_EQ(read_back(shape::vector(), "4"), "(4)");
  EXPECT_EQ(read_back(shape::list(shape::vector()), "(1), (2)"), "(1), (2)");
  EXPECT_EQ(read_back(shape::list(shape::vector()), "(1, 2, 3)"), "(1, 2, 3)");
}

TEST(LinearAnswers, AMatrixIsReadHoweverItsRowsArePut) {
  for (const char* written :
       {"[[1, -2], [3, -4]]", "[1 -2; 3 -4]", "(1, -2), (3, -4)", "1, -2; 3, -4", "1 -2 3 -4",
        "\n  1 -2\n  3 -4", "\n[ 1 -2 ]\n[ 3 -4 ]", "\n| 1 -2 |\n| 3 -4 |", "[1, -2,\n    3, -4]",
        "[[1, -2],\n [3, -4]]"}) {
    EXPECT_EQ(read_back(shape::matrix(), written), "[[1, -2], [3, -4]]") << written;
  }
  EXPECT_EQ(read_back(shape::matrix(), "[[1, 2, 3], [4, 5, 6]]"), "unreadable");
  EXPECT_EQ(read_back(shape::map(shape::matrix()), "\n  a:\n    1 0\n    0 1\n  b: [1 2; 3 4]"),
            "a=[[1, 0], [0, 1]], b=[[1, 2], [3, 4]]");
}

}  // namespace
}  // namespace showwork
