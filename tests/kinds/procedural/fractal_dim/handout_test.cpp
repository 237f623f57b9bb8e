#include <cmath>
#include <complex>
#include <filesystem>
#include <numbers>
#include <set>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "kinds/procedural/fractal_dim/subject.hpp"
#include "support/figures.hpp"
#include "support/folders.hpp"
#include "support/solving.hpp"

namespace showwork::fractal_dim {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using testing::Solved;
using testing::words_of;

constexpr std::uint64_t seeds = 60;

std::string variant(std::uint64_t seed, std::string_view options = "{}") {
  return testing::generated(kind(), seed, options);
}

/// Whether a turtle that follows `string` comes to some point twice.
bool meets_itself(const std::string& string, double degrees) {
  const std::complex<double> turn = std::polar(1.0, degrees * std::numbers::pi / 180);
  std::complex<double> heading = 1;
  std::complex<double> at = 0;
  std::set<std::pair<long, long>> seen{{0, 0}};
  for (const char symbol : string) {
    if (symbol == '+') heading *= turn;
    if (symbol == '-') heading /= turn;
    if (symbol != 'F') continue;
    at += heading;
    if (!seen.emplace(std::lround(4 * at.real()), std::lround(4 * at.imag())).second) return true;
  }
  return false;
}

std::string with_three_generations(std::string file) {
  const std::string_view key = R"("generations": )";
  file.at(file.find(key) + key.size()) = '3';
  return file;
}

TEST(FractalVariants, DifferAndNeverMeetThemselves) {
  for (const auto& [angle, sides] : {std::pair(90, false), {60, false}, {90, true}, {60, true}}) {
    std::set<std::string> files;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
      const std::string file =
          variant(seed, fmt::format(R"({{"angle": {}, "sides": {}}})", angle, sides));
      files.insert(file);
      const Solved solved(kind(), with_three_generations(file), Detail::answers_only);
      EXPECT_EQ(solved["angle"], Value(angle));
      EXPECT_EQ(solved["rules"].record().size(), sides ? 2U : 1U);
      EXPECT_NEAR(solved["copies"].number().to_double(), angle == 90 ? 14 : 11, 1);
      EXPECT_FALSE(meets_itself(solved["strings"][3].text(), angle)) << file;
      EXPECT_THAT(solved.warnings(), IsEmpty());
    }
    EXPECT_GE(files.size(), 55U) << angle;
  }
}

TEST(FractalVariants, AnLSystemHasTheSizeAskedFor) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const std::string file =
        variant(seed, R"({"given": "lsystem", "segments": 9, "span": 5, "sides": true})");
    EXPECT_THAT(file, HasSubstr(R"("axiom": "FL")"));
    EXPECT_NEAR(Solved(kind(), file, Detail::answers_only)["dimension"].number().to_double(),
                std::log(9) / std::log(5), 1e-12);
  }
}

TEST(FractalVariants, RefuseOptionsThatCannotBeMet) {
  const auto refusal = [](const char* options) {
    return testing::error_of([&] { variant(1, options); });
  };
  EXPECT_THAT(refusal(R"({"angle": 45})"), HasSubstr("60 or 90"));
  EXPECT_THAT(refusal(R"({"segments": 4})"), HasSubstr("at least 6 segments"));
  EXPECT_THAT(refusal(R"({"segments": 9, "span": 4})"), HasSubstr("differ by an even number"));
}

TEST(FractalVariants, ASeedKeepsItsProblem) {
  EXPECT_THAT(
      variant(2, R"({"given": "lsystem", "angle": 60})"),
      HasSubstr(R"({"axiom": "F", "rules": {"F": "FF++F-F--FF+F+F--F+FFF"}, "angle": 60})"));
  EXPECT_THAT(variant(12, R"({"given": "lsystem", "sides": true})"),
              HasSubstr(R"("FL": "FL-FL+FL-FR+FLFL+FR-FL+FL-FRFLFRFR")"));
  EXPECT_EQ(Solved(kind(), variant(5))["rules"]["F"].text(), "F-FF+FFF+FF-F+F-F-F+F");
}

TEST(FractalFigures, HaveClearLabels) {
  std::vector<std::string> files;
  for (const auto& entry :
       std::filesystem::directory_iterator(testing::source_path("problems/fractal-dim"))) {
    if (entry.path().extension() == ".json") files.push_back(read_source(entry.path()).text);
  }
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    for (const char* options : {"{}", R"({"angle": 60, "sides": true})"}) {
      files.push_back(variant(seed, options));
    }
  }
  for (const std::string& file : files) {
    const std::vector<Picture> pictures = testing::pictures_of(kind(), file);
    EXPECT_GE(pictures.size(), 2U) << file;
    for (const Picture& picture : pictures) EXPECT_EQ(picture.crowded, 0U) << file;
  }
}

TEST(FractalFigures, CopiesOfAGeneratorLieWhereItsRulesDrawThem) {
  const Motif motif{{{0, 0}, {0, 1}, {1, 1}, {1, 0}, {2, 0}, {3, 0}},
                    {Side::right, Side::left, Side::left, Side::right, Side::left}};
  const Tracing by_copies = trace_generations(motif).at(3);
  const Tracing by_rules = trace_generations(derive_rules(motif).value().system).at(3);
  ASSERT_EQ(by_copies.size(), 125U);
  ASSERT_EQ(by_rules.size(), 125U);
  for (std::size_t i = 0; i < by_rules.size(); ++i) {
    EXPECT_NEAR(9 * by_copies[i].to.x, by_rules[i].to.x, 1e-9);
    EXPECT_NEAR(9 * by_copies[i].to.y, by_rules[i].to.y, 1e-9);
    EXPECT_EQ(by_copies[i].side, by_rules[i].side);
  }
}

TEST(FractalQuestion, NamesEverySymbolThatDraws) {
  const Question question = testing::question_of(kind(), R"({"lsystem": {
      "axiom": "A", "rules": {"A": "ABCDEFG+HIJKLMN"}, "angle": 90,
      "draw": ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N"]}})");
  EXPECT_THAT(words_of(question.data), Not(HasSubstr("2 more")));
  EXPECT_THAT(words_of(question.data), ::testing::ContainsRegex("M.? and .?N.? each draw"));
}

TEST(FractalQuestion, ShowsNoGenerationOfAnLSystemPastItsAxiom) {
  const Question question = testing::question_of(kind(), kind().example);
  EXPECT_THAT(words_of(question.data), HasSubstr("F+F--F+F"));
  EXPECT_THAT(words_of(question.data), HasSubstr("turns left by 60°"));
  std::vector<std::string> titles;
  for (const Drawing& panel : question.figure.value().panels) titles.push_back(panel.title);
  EXPECT_THAT(titles, ElementsAre("Generation 0", "One turn, then a step"));
}

TEST(FractalQuestion, GivesAGeneratorsPointsButNotItsAngle) {
  const Question question = testing::question_of(
      kind(), R"({"generator": [[0, 0], [0, 1], [1, 1], [1, 0], [2, 0]], "sides": "LRRL"})");
  const std::string words = words_of(question.data) + words_of(question.task);
  EXPECT_THAT(words, HasSubstr("(0, 0), (0, 1), (1, 1), (1, 0), (2, 0)"));
  EXPECT_THAT(words, HasSubstr("FL, FR, FR, FL"));
  EXPECT_THAT(words, Not(HasSubstr("90")));
  ASSERT_EQ(question.figure.value().panels.size(), 2U);
  for (const Drawing& panel : question.figure->panels) EXPECT_THAT(panel.labels(), IsEmpty());
}

TEST(FractalQuestion, HasNoFigureOfCopiesThatCannotBeCounted) {
  for (const char* file :
       {R"({"copies": 2.5, "scale": 0.5})", R"({"copies": 1e9, "scale": 0.5})"}) {
    EXPECT_THAT(testing::pictures_of(kind(), file), IsEmpty());
  }
}

}  // namespace
}  // namespace showwork::fractal_dim
