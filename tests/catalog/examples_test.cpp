// Holds every file in problems/ to the text beside it, and to what every kind promises.

#include <algorithm>
#include <filesystem>

#include <gtest/gtest.h>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "kinds/catalog.hpp"
#include "marking/blank.hpp"
#include "marking/marker.hpp"
#include "marking/report_output.hpp"
#include "problem/exercise.hpp"
#include "problem/scheme.hpp"
#include "render/json.hpp"
#include "render/text.hpp"
#include "support/folders.hpp"
#include "support/printing.hpp"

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
    for (const std::string_view line : split(text, '\n')) {
      EXPECT_LE(display_width(line), 100) << line;
    }
  }
}

TEST_P(Example, HasAnAsciiStandInForEverySymbol) {
  const std::string text = render_text(solve(exercise), {.ascii = true});
  EXPECT_TRUE(is_ascii(text));
  for (const std::string_view line : split(text, '\n')) {
    EXPECT_EQ(line.find("\\u"), std::string_view::npos) << line;
  }
}

TEST_P(Example, GivesTheSameAnswersAndWarningsWithoutTheWorking) {
  Solution whole = solve(exercise);
  const Solution brief = solve(exercise, Detail::answers_only);
  whole.steps = {};
  whole.statement.clear();
  std::erase_if(whole.answers, [](const Answer& answer) { return answer.name == "trace"; });
  EXPECT_EQ(render_json({&brief, 1}), render_json({&whole, 1}));
}

/// The exercise with every answer that it gives asked for, at a point each.
Exercise asking_everything(Exercise exercise) {
  for (const Answer& answer : solve(exercise).answers) exercise.marking.ask[answer.name] = 1;
  return exercise;
}

TEST_P(Example, HasAPartForEachAnswerAndAsksSomethingByDefault) {
  const Exercise whole = asking_everything(exercise);
  EXPECT_EQ(paper_of(whole).parts.size(), whole.marking.ask.size());
  EXPECT_EQ(paper_of(whole).form.fields.size(), solve(exercise).answers.size());
  EXPECT_FALSE(paper_of(exercise).parts.empty());
}

TEST_P(Example, GivesItsKeyFullMarks) {
  const Solution key = solve(exercise);
  for (const Exercise& asked : {exercise, asking_everything(exercise)}) {
    const Scheme scheme = scheme_of(asked);
    for (const std::string& sheet :
         {render_text(key), render_text(key, {.ascii = true, .color = true}),
          render_text(key, {.width = 60}), render_json({&key, 1})}) {
      const Report report = mark(scheme, {"key", sheet});
      for (const PartReport& part : report.parts) {
        EXPECT_EQ(keyword_of(part.verdict), "correct") << part.name << ": " << plain_feedback(part);
      }
      EXPECT_TRUE(report.has_full_marks());
    }
  }
}

TEST_P(Example, GivesItsBlankSheetNothing) {
  for (const Exercise& asked : {exercise, asking_everything(exercise)}) {
    const Scheme scheme = scheme_of(asked);
    for (const std::string& sheet : {blank_text(scheme.paper), blank_json(scheme.paper)}) {
      const Report report = mark(scheme, {"blank", sheet});
      for (const PartReport& part : report.parts) {
        EXPECT_EQ(keyword_of(part.verdict), "missing") << part.name;
      }
      EXPECT_EQ(report.score(), 0);
    }
    const std::string ascii = blank_text(scheme.paper, {.ascii = true});
    EXPECT_EQ(ascii.find("\\u"), std::string::npos) << ascii;
  }
}

TEST_P(Example, ShowsExamplesThatCanBeRead) {
  const Paper paper = paper_of(asking_everything(exercise));
  for (const Part& part : paper.parts) {
    if (part.shape.form == Shape::Form::truth) continue;
    // They are on other data, so any name is let through.
    const Field field{part.name, part.shape, {}, std::make_shared<Lexicon>(), true};
    const std::vector<Entry> entries = read_submission({"example", example_of(part)}, {{field}});
    ASSERT_EQ(entries.size(), 1) << example_of(part);
    EXPECT_TRUE(std::holds_alternative<Value>(entries[0].content)) << example_of(part);
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, Example, ::testing::ValuesIn(example_files()),
                         [](const auto& example) {
                           const fs::path path = example.param;
                           const fs::path name = path.parent_path().filename() / path.stem();
                           return replace_all(replace_all(name.string(), "/", "_"), "-", "_");
                         });

}  // namespace
}  // namespace showwork
