// What every kind in the catalog must come with.

#include <set>

#include <gmock/gmock.h>

#include "catalog/samples.hpp"
#include "kinds/framework/problem.hpp"
#include "output/render/text.hpp"

namespace showwork {
namespace {

class EveryKind : public ::testing::TestWithParam<std::size_t> {
 protected:
  const Kind& kind = catalog()[GetParam()];
};

TEST_P(EveryKind, HasExamplesThatPrintTheTextBesideThem) {
  EXPECT_GE(testing::example_files(kind).size(), 2);
  for (std::filesystem::path file : testing::example_files(kind)) {
    const std::string text = render_text(solve(read_problem(read_source(file), catalog())));
    EXPECT_EQ(text, read_source(file.replace_extension(".txt")).text) << file;
  }
}

TEST_P(EveryKind, HasAPageThatNamesEachKeyAnswerAndOption) {
  const std::string page =
      read_source(testing::source_path("docs/kinds/" + std::string(kind.name) + ".md")).text;
  std::vector<std::string_view> names;
  for (const Key& key : kind.keys().all()) names.push_back(key.name);
  for (const Part& answer : kind.answers()) names.push_back(answer.name);
  if (kind.generator()) {
    for (const Key& option : kind.generator()->options.all()) names.push_back(option.name);
  }
  for (const std::string_view name : names) {
    EXPECT_NE(page.find("`" + std::string(name) + "`"), std::string::npos) << name;
  }
}

TEST_P(EveryKind, GeneratesDifferentProblemsWithClearFigures) {
  if (kind.name == "quiz") return;  // Only its author can write one.
  ASSERT_TRUE(kind.generator());
  std::set<std::string> different;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    const std::string file = testing::generated(kind, seed);
    different.insert(file);
    if (seed > 20) continue;
    for (const Picture& picture : testing::pictures_of(kind, file)) {
      EXPECT_EQ(picture.crowded, 0) << "seed " << seed;
    }
  }
  EXPECT_GE(different.size(), 55);
}

INSTANTIATE_TEST_SUITE_P(Catalog, EveryKind, ::testing::Range<std::size_t>(0, catalog().size()),
                         [](const auto& at) {
                           return testing::as_test_name(catalog()[at.param].name);
                         });

}  // namespace
}  // namespace showwork
