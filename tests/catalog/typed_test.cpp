// Answers as hurried students type them. The sheets in typed/ are model-written and model-labelled,
// each before its verdict was seen, and all but motion.json, physics.json and fifth.json without
// sight of the grammar. A "tricky" one may fairly be left to a person.

#include <algorithm>
#include <filesystem>

#include <gmock/gmock.h>

#include "core/base/files.hpp"
#include "core/spec/document.hpp"
#include "kinds/catalog.hpp"
#include "kinds/framework/problem.hpp"
#include "marking/marker/marker.hpp"
#include "marking/marker/report.hpp"
#include "output/render/text.hpp"
#include "support/folders.hpp"

namespace showwork {
namespace {

struct Tally {
  int all = 0;
  int ordinary = 0;
  int settled = 0;
};

void mark_sheets(Node group, Tally& tally) {
  const std::string& file = group.source().text;
  const std::size_t start = group.member("problem")->offset();
  const std::string json = file.substr(start, file.find(",\n", start) - start);
  const Problem problem = read_problem({"problem", json}, catalog());
  const AnswerKey key = answer_key_of(problem);
  const Node sheets = *group.member("sheets");
  for (const Node sheet : sheets) {
    const std::string text(sheet.member("text")->text());
    const Report report = mark(key, {"sheet", text});
    const Report quiet = mark(key, {"sheet", text}, Disclosure::none);
    EXPECT_EQ(mapped(quiet.parts, &PartReport::score), mapped(report.parts, &PartReport::score));
    EXPECT_EQ(mapped(quiet.parts, &PartReport::quote), mapped(report.parts, &PartReport::quote));
    const bool is_left = std::ranges::any_of(report.parts, [](const PartReport& part) {
      return part.verdict == Verdict::unreadable || part.verdict == Verdict::manual;
    });
    const bool is_right = sheet.member("truth")->text() == "right";
    EXPECT_TRUE(is_left || report.has_full_marks() == is_right)
        << text << render_text(report_page(report));
    ++tally.all;
    if (sheet.member("tricky")) continue;
    ++tally.ordinary;
    tally.settled += is_left ? 0 : 1;
  }
}

void expect_settled(const std::string& folder, int percent) {
  int files = 0;
  for (const auto& file : std::filesystem::directory_iterator(testing::source_path(folder))) {
    if (file.is_directory()) continue;
    const Document groups = Document::parse(read_source(file.path().string()));
    Tally tally;
    for (const Node group : groups.root()) mark_sheets(group, tally);
    EXPECT_GT(tally.all, 250) << file.path();
    EXPECT_GE(100 * tally.settled, percent * tally.ordinary) << file.path();
    ++files;
  }
  EXPECT_GT(files, 0);
}

TEST(TypedAnswers, NoneIsMismarkedAndNineInTenAreSettled) {
  expect_settled("tests/catalog/typed", 90);
}

// About one sheet in four is a state machine or a set of rules, in a notation of the student's own.
TEST(TypedAnswers, NoDesignIsMismarked) { expect_settled("tests/catalog/typed/designs", 85); }

// Each was written to mislead: the right value is there but is not the answer, or the other way
// round.
TEST(TypedAnswers, NoMisleadingOneIsMismarked) {
  expect_settled("tests/catalog/typed/misleading", 0);
}

}  // namespace
}  // namespace showwork
