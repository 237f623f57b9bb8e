// Marks cannot be earned without working on the problem at hand, or by making an answer worse.

#include <algorithm>

#include <gmock/gmock.h>

#include "catalog/samples.hpp"
#include "kinds/framework/problem.hpp"
#include "marking/marker/marker.hpp"
#include "marking/marker/report.hpp"
#include "output/render/formats.hpp"
#include "output/render/json.hpp"
#include "output/render/text.hpp"

namespace showwork {
namespace {

Report marked(const AnswerKey& key, const Solution& sheet,
              Disclosure disclosure = Disclosure::full) {
  return mark(key, {"sheet", render_json({&sheet, 1})}, disclosure);
}

double share_of(const Report& report) { return (report.score() / report.max_score()).to_double(); }

struct Family {
  std::string kind;
  std::string name = "default";
  std::string options = "{}";

  friend std::ostream& operator<<(std::ostream& out, const Family& family) {
    return out << family.kind << ' ' << family.options;
  }
};

/// An option that fixes the outcome, such as "never", gives every seed the same answer.
std::vector<Family> families() {
  std::vector<Family> all{{"fractal-dim", "rules", R"({"given": "lsystem"})"},
                          {"fractal-dim", "sides", R"({"sides": true})"},
                          {"fractal-dim", "sixty", R"({"angle": 60})"},
                          {"grid-line", "small", R"({"n": 6})"},
                          {"grid-line", "corner", R"({"twist": "corner"})"},
                          {"curve", "linear", R"({"type": "linear"})"}};
  for (const Kind& kind : catalog()) {
    if (kind.generator()) all.push_back({std::string(kind.name)});
  }
  return all;
}

class Seeds : public ::testing::TestWithParam<Family> {};

TEST_P(Seeds, GiveLittleForAnotherSeedsKeyOrForTheExamples) {
  constexpr std::size_t seeds = 24;
  const Kind& kind = find_kind(catalog(), GetParam().kind);
  std::vector<Problem> problems;
  std::vector<Solution> keys;
  for (std::size_t seed = 1; seed <= seeds; ++seed) {
    problems.push_back(
        read_problem({"seed", testing::generated(kind, seed, GetParam().options)}, catalog()));
    keys.push_back({.answers = solve(problems.back()).answers});
  }
  double copied = 0;
  double examples = 0;
  for (std::size_t i = 0; i < seeds; ++i) {
    const AnswerKey key = answer_key_of(problems[i]);
    for (const std::size_t step : {1, 2, 3}) {
      copied += share_of(marked(key, keys[(i + step) % seeds])) / (3 * seeds);
    }
    std::string sheet;
    for (const Part& part : key.rubric.parts) {
      sheet +=
          (part.shape.form == Shape::Form::truth ? part.name + ": yes" : example_of(part)) + "\n";
    }
    examples += share_of(mark(key, {"examples", sheet})) / seeds;
  }
  RecordProperty("copied", std::to_string(copied));
  RecordProperty("examples", std::to_string(examples));
  EXPECT_LE(copied, 0.5);
  EXPECT_LE(examples, 0.15);
}

INSTANTIATE_TEST_SUITE_P(Catalog, Seeds, ::testing::ValuesIn(families()), [](const auto& family) {
  return testing::as_test_name(family.param.kind + "_" + family.param.name);
});

/// Makes errors that are surely new: it spoils only what agrees with the key, and adds only to a
/// list that is not too short.
class Spoiler {
 public:
  /// Nothing if the place that was picked is wrong already.
  std::optional<Value> spoil(const Value& own, const Value& key) {
    if (own.content().index() != key.content().index()) return std::nullopt;
    if (std::holds_alternative<List>(own.content())) return spoil_list(own.list(), key.list());
    if (std::holds_alternative<Record>(own.content())) {
      return spoil_record(own.record(), key.record());
    }
    if (own != key) return std::nullopt;
    if (std::holds_alternative<bool>(own.content())) return Value(!own.truth());
    if (!std::holds_alternative<Number>(own.content())) return std::nullopt;
    return Value(own.number() + random.between(17, 97));
  }

  Random random{1};

 private:
  std::optional<Value> spoil_list(List items, const List& key) {
    if (items.empty()) return std::nullopt;
    const std::size_t at = random.below(items.size());
    const std::size_t way = random.below(4);
    const std::size_t in_place = count_in_place(items, key);
    if (way == 0 && items.size() >= key.size()) {
      const Value junk = spoil(items[at], items[at]).value_or(items[at]);
      // In the middle, a copy may be just the item that is missing there.
      const bool at_end = junk == items[at] || random.one_in(2);
      const std::size_t place = at_end ? items.size() : random.below(items.size());
      items.insert(items.begin() + static_cast<std::ptrdiff_t>(place), junk);
    } else if (way == 1 && items.size() == key.size() && items[at] == key[at]) {
      items.erase(items.begin() + static_cast<std::ptrdiff_t>(at));
    } else if (auto worse = at < key.size() ? spoil(items[at], key[at]) : std::nullopt) {
      items[at] = *std::move(worse);
    } else {
      return std::nullopt;
    }
    // Shifting the items may put right one that was in the wrong place.
    if (count_in_place(items, key) > in_place) return std::nullopt;
    return Value(std::move(items));
  }

  static std::size_t count_in_place(const List& items, const List& key) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < std::min(items.size(), key.size()); ++i) {
      count += items[i] == key[i] ? 1 : 0;
    }
    return count;
  }

  std::optional<Value> spoil_record(Record members, const Record& key) {
    if (members.empty()) return std::nullopt;
    Member& member = members[random.below(members.size())];
    const Value* right = find(key, member.key);
    const auto worse = right != nullptr ? spoil(member.value, *right) : std::nullopt;
    if (!worse) return std::nullopt;
    member.value = *worse;
    return Value(std::move(members));
  }
};

class AnyProblem : public ::testing::TestWithParam<testing::Sample> {
 protected:
  AnyProblem() {
    for (const Solution::Answer& answer : right.answers) problem.marking.ask[answer.name] = 1;
    key = answer_key_of(problem);
  }

  /// The key, and the sheet of a student who uses each wrong method.
  std::vector<Solution> first_sheets() const {
    std::vector<Solution> sheets{right};
    for (const Mistake& mistake : key.mistakes) {
      Solution& sheet = sheets.emplace_back(right);
      for (Solution::Answer& answer : sheet.answers) {
        const std::vector<Value> forms = mistake.method(answer.name, {});
        if (!forms.empty()) answer.value = forms.front();
      }
    }
    return sheets;
  }

  Problem problem = read_problem(GetParam().source(), catalog());
  Solution right{.answers = solve(problem).answers};
  AnswerKey key;
};

/// An error may by chance make an answer that was wrong already follow from an earlier one. The two
/// are then one error, which must cost only once.
bool earns_no_more(const Report& after, const Report& before) {
  return std::ranges::equal(after.parts, before.parts, [](const auto& now, const auto& then) {
    return now.score <= then.score ||
           plain_feedback(now).find("iven your answer") != std::string::npos;
  });
}

TEST_P(AnyProblem, NeverGivesMoreForOneMoreError) {
  Spoiler spoiler;
  for (const Solution& first : first_sheets()) {
    const Report start = marked(key, first);
    for (std::size_t i = 0; i < first.answers.size(); ++i) {
      Solution sheet = first;
      Report before = start;
      for (int tries = 0; tries < 4; ++tries) {
        const auto worse = spoiler.spoil(sheet.answers[i].value, right.answers[i].value);
        if (!worse) continue;
        Solution next = sheet;
        next.answers[i].value = *worse;
        Report after = marked(key, next);
        EXPECT_TRUE(earns_no_more(after, before)) << sheet.answers[i].name << ", from\n"
                                                  << render_text(report_page(before)) << "to\n"
                                                  << render_text(report_page(after));
        // An answer that cannot be read earns nothing until a person has marked it.
        if (std::ranges::count(after.parts, Verdict::unreadable, &PartReport::verdict) > 0) {
          continue;
        }
        sheet = std::move(next);
        before = std::move(after);
      }
    }
  }
}

std::vector<Figure> figures_in(const Report& report) {
  std::vector<Figure> figures;
  const Page page = report_page(report, Steps::Figures::wanted);
  for (const Step& step : page.steps.all()) {
    if (const auto* figure = std::get_if<Figure>(&step)) figures.push_back(*figure);
  }
  return figures;
}

TEST_P(AnyProblem, DrawsAnyAnswerAndNoKeyUnderHints) {
  Spoiler spoiler;
  Solution sheet = right;
  for (Solution::Answer& answer : sheet.answers) {
    answer.value = spoiler.spoil(answer.value, answer.value).value_or(answer.value);
  }
  EXPECT_THAT(render_html(report_page(marked(key, sheet), Steps::Figures::wanted)),
              ::testing::Not(::testing::ContainsRegex("[ \",-](nan|inf)[ \",]")));
  for (const Figure& figure : figures_in(marked(key, sheet, Disclosure::hint))) {
    for (const Drawing::Mark& one : figure.panels.back().marks()) {
      EXPECT_NE(one.pen.line, Line::band);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, AnyProblem, ::testing::ValuesIn(testing::samples()),
                         [](const auto& sample) {
                           return testing::as_test_name(sample.param.name);
                         });

TEST(Reports, DrawEveryAnswerThatIsAPolygonAPathOrWindows) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> drawn{
      {"astar-trace", {"path"}},
      {"graph-facts", {"shortest"}},
      {"path-smooth", {"smoothed", "optimal"}},
      {"window-offset", {"windows", "clear", "route"}},
      {"simplify", {"simplified"}},
      {"ear-clip", {"cuts", "triangles"}},
      {"cobstacle", {"reflected", "cobstacles", "inside", "path"}},
      {"dodge", {"cobstacles", "path"}},
      {"grid-line", {"squares"}},
      {"dcel-link", {"link", "crossings"}},
      {"fractal-dim", {"rules"}}};
  for (const auto& [name, parts] : drawn) {
    const Kind& kind = find_kind(catalog(), name);
    const std::string file =
        name == "fractal-dim" ? testing::generated(kind, 1) : std::string(kind.example);
    for (const std::string& part : parts) {
      // The problem is gone by the time that its report is drawn.
      const Report report = [&] {
        const Problem problem =
            read_problem({"problem", file}, catalog(), {.overrides = {"ask=[\"" + part + "\"]"}});
        return marked(answer_key_of(problem), {.answers = solve(problem).answers});
      }();
      const std::vector<Figure> figures = figures_in(report);
      ASSERT_EQ(figures.size(), 1) << name << ' ' << part;
      // A right answer lies just over the key's.
      std::vector<Spots> bands;
      std::vector<Spots> own;
      for (const Drawing::Mark& one : figures[0].panels.back().marks()) {
        if (one.pen.line == Line::band) bands.push_back(one.outlines[0]);
        if (one.pen == Pen{.line = Line::heavy, .tint = Tint::red}) own.push_back(one.outlines[0]);
      }
      EXPECT_FALSE(bands.empty()) << name << ' ' << part;
      EXPECT_TRUE(std::ranges::is_permutation(bands, own)) << name << ' ' << part;
    }
  }
}

}  // namespace
}  // namespace showwork
