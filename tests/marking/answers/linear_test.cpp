#include <gmock/gmock.h>

#include "marking/answers/submission.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

/// What is read of `x: written`, in the usual notation.
std::string read_back(const Shape& shape, const std::string& written,
                      std::vector<std::string> names = {"a", "b"}) {
  const auto lexicon = std::make_shared<Lexicon>(Lexicon{{"joint", std::move(names)}});
  const auto entries = read_submission({"sheet", "x: " + written}, {{{"x", shape, {}, lexicon}}});
  const auto* value = std::get_if<Value>(&entries.at(0).content);
  return value == nullptr ? "unreadable" : plain(notate(*value, shape));
}

TEST(LinearAnswers, AVectorMayHaveAFactorOrWorking) {
  for (const char* written : {"(2,-4)/4", "1/2(1,-2)", "(1/2) * (1, -2)", "-(-0.5, 1)",
                              "[1, -2]*0.5", "(sqrt(2), -sqrt(8))/sqrt(8)",
                              "v = (1, -2)/2 = (0.5, -1)", "v = <0.5, -1>", "v ≈ 0.5(1, -2)"}) {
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

TEST(LinearAnswers, AVectorMayBeAColumnOrTransposed) {
  for (const char* written :
       {"(1, -2, 3)^T", "[1 -2 3]'", "(1, -2, 3)ᵀ", R"($(1, -2, 3)^\top$)", "[[1], [-2], [3]]",
        "\n[ 1 ]\n[ -2 ]\n[ 3 ]", "\n| 1 |\n| -2 |\n| 3 |", R"(\left(1, -2, 3\right))",
        R"(\begin{pmatrix} 1 \\ -2 \\ 3 \end{pmatrix})"}) {
    EXPECT_EQ(read_back(shape::vector(), written), "(1, -2, 3)") << written;
  }
}

TEST(LinearAnswers, AMatrixMayBePastedOrTransposed) {
  for (const char* written :
       {R"($\begin{pmatrix} 1 & -2 \\ 3 & -4 \end{pmatrix}$)", "\n⎡ 1 -2 ⎤\n⎣ 3 -4 ⎦",
        "\\begin{bmatrix}\n1 & 1 - 3 \\\\\n\\frac{6}{2} & -4\n\\end{bmatrix}", "\n1\t-2\n3\t-4",
        "[[1, 3], [-2, -4]]^T", "[1 3; -2 -4]'"}) {
    EXPECT_EQ(read_back(shape::matrix(), written), "[[1, -2], [3, -4]]") << written;
  }
  EXPECT_EQ(read_back(shape::matrix(), R"(\begin{pmatrix} 1 & 2 \\ 3 \end{pmatrix})"),
            "unreadable");
}

TEST(LinearAnswers, MayEndAChainOfEquations) {
  for (const char* written : {"p = (1, 2)", "p' = M p = (1, 2)^T", "(2/2, 4/2) ≈ (1, 2)"}) {
    EXPECT_EQ(read_back(shape::vector(), written), "(1, 2)") << written;
  }
  EXPECT_EQ(read_back(shape::vector(), "p = (1, 2), q = (3, 4)"), "unreadable");
  for (const char* written : {"M = T R = [1 2; 3 4]", "M =\n  1 2\n  3 4"}) {
    EXPECT_EQ(read_back(shape::matrix(), written), "[[1, 2], [3, 4]]") << written;
  }
}

TEST(LinearAnswers, ALatexFractionIsOneNumber) {
  EXPECT_EQ(read_back(shape::number(), R"(3/\frac{1 + 2}{\frac{8}{2}})"), "4");
  EXPECT_EQ(read_back(shape::number(), R"(\frac{1}{2)"), "unreadable");
  EXPECT_EQ(read_back(shape::matrix(),
                      R"(\begin{pmatrix}\frac{1}{2}&0\\-\frac{\sqrt{3}}{2}&1\end{pmatrix})"),
            "[[1/2, 0], [-√3/2, 1]]");
}

TEST(LinearAnswers, MatricesByNameShareALineOrTakeSeveral) {
  for (const char* written :
       {"a=[[1, 0], [0, 1]], b=[[1, 2], [3, 4]]", "\na\n1 0\n0 1\nb\n1 2\n3 4",
        "a = [1 0; 0 1]; b = [1 2; 3 4]", "\na: 1, 0; 0, 1\nb: 1, 2; 3, 4"}) {
    EXPECT_EQ(read_back(shape::map(shape::matrix()), written),
              "a=[[1, 0], [0, 1]], b=[[1, 2], [3, 4]]")
        << written;
  }
}

TEST(LinearAnswers, ARowIsNotTakenForANameThatIsANumber) {
  EXPECT_EQ(read_back(shape::map(shape::matrix()), "\n  1:\n    1 0\n    2 1", {"1", "2"}),
            "1=[[1, 0], [2, 1]]");
}

TEST(LinearAnswers, CoordinatesGoByTheirLetters) {
  for (const char* written : {"x=1, y=2, z=3", "z = 3, y = 2, x = 1", "(Y=2, X=1, Z≈3)",
                              "\n  β = 2\n  γ = 3\n  α = 1", "dz/dt = 3, dy/dt = 2, dx/dt = 1"}) {
    EXPECT_EQ(read_back(shape::vector(), written), "(1, 2, 3)") << written;
  }
  EXPECT_EQ(read_back(shape::point(), "y=1, x=2"), "(2, 1)");
  EXPECT_EQ(read_back(shape::vector(), "w=1, z=4, x=2, y=3"), "(2, 3, 4, 1)");
}

TEST(LinearAnswers, ALineMayBreakBeforeAMinusSign) {
  EXPECT_EQ(read_back(shape::vector(), "(1, 2\n    - 3√2, 4)"), "(1, 2 - 3√2, 4)");
  EXPECT_EQ(read_back(shape::matrix(), "[[1, 2\n    - sqrt(2)], [3, 4]]"), "[[1, 2 - √2], [3, 4]]");
  EXPECT_EQ(read_back(shape::list(shape::number()), "\n  - √2\n  - √3"), "√2, √3");
}

TEST(LinearAnswers, LinesThatAreNumberedOutOfOrderAreNotGuessedAt) {
  const Shape vectors = shape::list(shape::vector());
  EXPECT_EQ(read_back(vectors, "\n1: (1, 2)\n2: (3, 4)"), "(1, 2), (3, 4)");
  EXPECT_EQ(read_back(vectors, "\n2: (3, 4)\n1: (1, 2)"), "unreadable");
  EXPECT_EQ(read_back(shape::list(shape::interval()), "\n2: 0 to 1\n1: 0 to 2"), "unreadable");
}

}  // namespace
}  // namespace showwork
