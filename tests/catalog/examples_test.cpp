// Holds every file in problems/ to the text beside it.

#include <algorithm>
#include <filesystem>

#include <gtest/gtest.h>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "kinds/catalog.hpp"
#include "problem/exercise.hpp"
#include "render/json.hpp"
#include "render/text.hpp"
#include "support/folders.hpp"

namespace showwork {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> example_files() {
  std::vector<std::string> paths;
  for (const Kind& kind : catalog()) {
    const std::string folder = testing::source_path("problems/" + std::string(kind.name));
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
      if (file.path().extension() == ".json") paths.push_back(file.path());
    }
  }
  std::ranges::sort(paths);
  return paths;
}

class Example : public ::testing::TestWithParam<std::string> {
 protected:
  Exercise exercise = read_exercise(read_source(GetParam()), catalog());
};

TEST_P(Example, PrintsTheTextBesideIt) {
  const Source expected = read_source(fs::path(GetParam()).replace_extension(".txt"));
  EXPECT_EQ(render_text(solve(exercise)), expected.text);
}

TEST_P(Example, FitsAHundredColumnsInUnicodeAndInAscii) {
  for (const bool ascii : {false, true}) {
    const std::string text = render_text(solve(exercise), {.ascii = ascii});
    for (const std::string_view line : split(text, '\n'))
      EXPECT_LE(display_width(line), 100) << line;
  }
}

TEST_P(Example, HasAnAsciiStandInForEverySymbol) {
  const std::string text = render_text(solve(exercise), {.ascii = true});
  EXPECT_TRUE(is_ascii(text));
  for (const std::string_view line : split(text, '\n'))
    EXPECT_EQ(line.find("\\u"), line.npos) << line;
}

TEST_P(Example, GivesTheSameAnswersAndWarningsWithoutTheWorking) {
  Solution whole = solve(exercise);
  const Solution brief = solve(exercise, Detail::answers_only);
  whole.steps = {};
  whole.statement.clear();
  std::erase_if(whole.answers, [](const Answer& answer) { return answer.name == "trace"; });
  EXPECT_EQ(render_json({&brief, 1}), render_json({&whole, 1}));
}

INSTANTIATE_TEST_SUITE_P(Problems, Example, ::testing::ValuesIn(example_files()),
                         [](const auto& example) {
                           const fs::path path = example.param;
                           const fs::path name = path.parent_path().filename() / path.stem();
                           return replace_all(replace_all(name.string(), "/", "_"), "-", "_");
                         });

}  // namespace
}  // namespace showwork
