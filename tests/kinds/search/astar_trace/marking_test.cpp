#include <gmock/gmock.h>

#include "by_hand.hpp"
#include "kinds/search/astar_trace/kind.hpp"
#include "subject.hpp"
#include "support/checking.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork::astar_trace {
namespace {

using testing::Checker;
using ::testing::HasSubstr;
using ::testing::Not;

Checker checker(const std::string& graph, const std::string& more) {
  return {kind(), "{" + graph + ", " + more + "}"};
}

const std::string four_nodes = R"("nodes": {"s": [0, 0], "a": [1, 2], "b": [3, 1], "t": [4, 3]},
    "edges": [["s", "a", 3], ["s", "b", 6], ["a", "b", 2], ["a", "t", 7], ["b", "t", 3]],
    "start": "s", "goal": "t", "heuristic": "manhattan")";

std::string as_lines(const std::vector<HandRow>& rows) {
  std::string text = "trace:\n";
  for (const HandRow& row : rows) {
    text += letter(row.node) + ":";
    for (const auto& [v, d] : row.updates) text += fmt::format(" {}={},", letter(v), d);
    text += row.updates.empty() ? " none\n" : "\n";
  }
  return text;
}

std::string d_text(int d) { return d == far ? "inf" : std::to_string(d); }

std::string later_parts(const Sample& sample, const std::vector<HandRow>& rows) {
  std::string order = "order:";
  std::string f = "f:";
  std::string d = "d:";
  for (const HandRow& row : rows) {
    order += " " + letter(row.node);
    f += fmt::format(" {};", row.f);
  }
  for (int v = 0; v < std::ssize(sample.h); ++v) {
    d += fmt::format(" {}={}", letter(v), d_text(rows.back().d[v]));
  }
  return join({order, f, d, "cost: " + d_text(rows.back().d[sample.goal])}, "\n");
}

std::string asking(const Sample& sample, const std::string& more) {
  return sample.json.substr(0, sample.json.size() - 1) + ", " + more + "}";
}

TEST(AstarMarking, OneSlipCostsOneRow) {
  Random random(10);
  int planted = 0;
  for (int round = 0; round < 700; ++round) {
    const Sample sample(random);
    const int stage = random.between(0, 2);
    if (sample.reopen) continue;  // A d-value that is too low could then go round a cycle for ever.
    const HandTrace own = trace_by_hand(sample, stage);
    if (!own.slipped) continue;
    const Checker check(kind(), asking(sample, R"("ask": ["trace", "order", "f", "d", "cost"])"));
    const auto report = check(as_lines(own.rows) + "\n" + later_parts(sample, own.rows));
    SCOPED_TRACE(sample.json + as_lines(own.rows) + report.text());

    const Rational share = Rational(own.rows.size() - 1) /
                           std::max(own.rows.size(), trace_by_hand(sample).rows.size());
    ASSERT_EQ(report["trace"].score, share);
    ASSERT_EQ(report["trace"].first_error, stage + 1);
    if (share > Rational(1, 2)) {
      ASSERT_EQ(report.score(), share + 4);
    }
    ++planted;
  }
  EXPECT_GT(planted, 80);
}

struct TableStyle {
  std::string before;
  std::string between;
  std::size_t width;
  bool repeats;
  bool with_f;
};

std::string as_table(const Sample& sample, const std::vector<HandRow>& rows,
                     const TableStyle& style) {
  const auto line = [&](std::vector<std::string> cells) {
    for (std::string& cell : cells) cell = fmt::format("{:{}}", cell, style.width);
    return style.before + join(cells, style.between) + "\n";
  };
  std::vector<std::string> cells{"Stage", "f(u)"};
  for (int v = 0; v < std::ssize(sample.h); ++v) {
    cells.push_back(style.with_f ? "d[" + letter(v) + "]" : letter(v));
  }
  std::string text = line(cells);
  for (int number = 0; const HandRow& row : rows) {
    cells = {fmt::format("{}: {}", ++number, letter(row.node)), std::to_string(row.f)};
    for (int v = 0; v < std::ssize(sample.h); ++v) {
      const bool updated = row.updates.contains(v);
      cells.push_back(updated || style.repeats ? d_text(row.d[v]) : "");
      if (updated && style.with_f) cells.back() += fmt::format(":{}*", row.d[v] + sample.h[v]);
    }
    text += line(cells);
  }
  return text;
}

TEST(AstarMarking, ReadsAStageTableInEveryLayout) {
  const std::vector<TableStyle> styles{{" ", " | ", 6, true, true},   {"", "|", 1, false, false},
                                       {"| ", " | ", 1, false, true}, {"", "\t", 1, false, false},
                                       {"", ";", 1, true, false},     {"", " ", 1, true, true},
                                       {"", " ", 8, false, true}};
  Random random(11);
  for (int round = 0; round < 60; ++round) {
    const Sample sample(random);
    const Checker check(kind(), asking(sample, R"("ask": ["trace", "order", "f", "d"])"));
    std::vector<HandRow> rows = trace_by_hand(sample).rows;
    for (const TableStyle& style : styles) {
      const std::string table = as_table(sample, rows, style);
      const auto report = check("My table\n\n" + table + "That is all of it.\n");
      ASSERT_TRUE(report.has_full_marks()) << sample.json << '\n' << table << report.text();
      if (rows.front().updates.empty()) continue;
      std::vector<HandRow> perturbed = rows;
      ++perturbed.front().d[rows.front().updates.begin()->first];
      ASSERT_EQ(check(as_table(sample, perturbed, style))["trace"].first_error, 1) << table;
    }
  }
}

// In `four_nodes`, h is 7, 4, 3 and 0. The stages are s (a=3, b=6), a (b=5, t=10), b (t=8) and t.
// Each `@` stands for the d-value of t after stage 2, which is also its f.
TEST(AstarMarking, ReadsATraceInTheTextbooksForms) {
  const Checker check = checker(four_nodes, R"("ask": ["trace", "order", "d"])");
  for (const std::string_view trace : {
           "expand s\n  a: g=3, h=4, f=7\n  b: g=6, h=3, f=9\nexpand a\n  b: g=5, h=3, f=8\n"
           "  t: g=@, h=0, f=@\nexpand b\n  t: g=8, h=0, f=8\nexpand t, goal reached",
           "s: a = 3 + 4 = 7, b = 6 + 3 = 9\na: b = 5 + 3 = 8, t = @ + 0 = @\n"
           "b: t = 8 + 0 = 8\nt: done",
           "s: a (3, 4, 7), b (6, 3, 9)\na: b (5, 3, 8), t (@, 0, @)\nb: t (8, 0, 8)\nt: none",
           "s: a=3 (s), b=6 (s)\na: b=5 (a), t=@ (a)\nb: t=8 (b)\nt: goal",
           "s: a=3, b=6\na: b = 6 -> 5, t=@\nb: t = @ -> 8\nt: none",
           "1. Closed: {s}; Open: {a(7), b(9)}\n2. Closed: {s, a}; Open: {b(8), t(@)}\n"
           "3. Closed: {s, a, b}; Open: {t(8)}\n4. Closed: {s, a, b, t}; Open: {}",
           "Step | Open | Current\n1 | s(7) | s\n2 | a(7), b(9) | a\n3 | b(8), t(@) | b\n"
           "4 | t(8) | t",
           "Stage | s | a | b | t\nInit | 0 | inf | inf | inf\n1: s | | 3, s | 6, s |\n"
           "2: a | | | 5, a | @, a\n3: b | | | | 8, b\n4: t | | | |\nFinal | 0 | 3 | 5 | 8",
       }) {
    const auto with = [&](const char* d) { return "trace:\n" + replace_all(trace, "@", d); };
    EXPECT_TRUE(check(with("10")).has_full_marks()) << with("10") << check(with("10")).text();
    EXPECT_EQ(check(with("11"))["trace"].first_error, 2) << with("11") << check(with("11")).text();
  }
}

TEST(AstarMarking, ExplainsTheFirstErrorAndAHintHidesIt) {
  const Checker check = checker(four_nodes, R"("ask": {"trace": 8, "cost": 2})");
  const std::string sheet = "trace:\ns: a=3, b=6\na: b=4, t=10\nb: t=7\nt\ncost: 7";
  EXPECT_THAT(check(sheet)["trace"].feedback,
              ::testing::StartsWith("Stage 2: d[b] should be d[a] + w(a,b) = 3 + 2 = 5, not 4."));
  EXPECT_EQ(check(sheet)["cost"].verdict, "follow-through");
  EXPECT_EQ(check(sheet).score(), 8);
  for (const char* wrong :
       {sheet.c_str(), "trace:\ns: a=3\ncost: 1", "trace:\ns: a=3, b=6\nb: t=9"}) {
    const auto report = check(wrong, Disclosure::hint);
    for (const char* part : {"trace", "cost"}) {
      EXPECT_THAT(report[part].feedback, Not(::testing::ContainsRegex("[3-9]|should")));
    }
  }
}

TEST(AstarMarking, SharesOutFollowThroughAsTheAuthorSays) {
  const Checker check = checker(
      four_nodes, R"("ask": {"trace": 8, "cost": 2}, "marking": {"follow_through": "1/2"})");
  const auto report = check("trace:\ns: a=3, b=6\na: b=4, t=10\nb: t=7\nt\ncost: 7");
  EXPECT_EQ(report["trace"].score, 5);
  EXPECT_EQ(report["cost"].score, 1);
}

TEST(AstarMarking, CannotBeGamedByATrivialTrace) {
  const Checker check = checker(four_nodes, R"("ask": ["trace", "order", "path", "cost"])");
  const auto report = check("trace:\ns: t=1\nt\norder: s t\npath: s t\ncost: 1");
  EXPECT_EQ(report["path"].score + report["cost"].score, 0);
  EXPECT_EQ(check("trace:\ns: a=3, b=6\na: b=5, t=10\nb: t=8\ncost: none")["cost"].score, 0);
}

TEST(AstarMarking, NamesEachWrongMethod) {
  const Checker check =
      checker(R"("start": "s", "goal": "t", "heuristic": {"s": 6, "a": 5, "b": 1, "c": 9, "t": 0},
      "edges": [["s", "a", 1], ["s", "b", 6], ["s", "c", 2], ["a", "t", 9], ["a", "b", 4], ["b", "t", 2]])",
              R"("ask": ["trace", "order", "cost"])");
  EXPECT_EQ(check("cost: 10")["cost"].mistake, "stopped-at-discovery");
  EXPECT_EQ(check("order: s a c b t")["order"].mistake, "ignored-heuristic");
  EXPECT_EQ(check("order: s a c b t")["order"].score, Rational(1, 2));
  EXPECT_EQ(check("order: s b t")["order"].mistake, "ignored-cost-so-far");
  EXPECT_EQ(check("trace:\ns: a=6, b=7, c=11\na: b=6, t=10\nb: t=7\nt")["trace"].mistake, "f-as-d");
  EXPECT_EQ(check("order: s a b t")["order"].mistake, "");
  EXPECT_EQ(check("order: s c t")["order"].mistake, "");
}

TEST(AstarMarking, AllowsEveryLegalTieOnlyWhereTheRuleDoes) {
  const std::string graph =
      R"("start": "s", "goal": "t", "heuristic": {"s": 4, "a": 3, "b": 2, "c": 1, "t": 0},
      "edges": [["s", "a", 1], ["s", "b", 2], ["a", "t", 3], ["b", "t", 2], ["a", "c", 9]],
      "ask": ["trace", "path", "d"])";
  const std::string sheet =
      "trace:\ns: a=1, b=2\nb: t=4\nt\npath: sbt\nd: s=0, a=1, b=2, c=inf, t=4";
  const Checker any = checker(graph, R"("ties": "any")");
  EXPECT_TRUE(any(sheet).has_full_marks());
  EXPECT_EQ(any("d: s=0, a=1, b=2, c=inf, t=4")["d"].verdict, "correct");
  EXPECT_EQ(any("d: s=0, a=1, b=2, c=9, t=4")["d"].verdict, "partial");
  EXPECT_EQ(checker(graph, R"("ties": "alphabetical")")(sheet)["trace"].mistake, "wrong-tie");
}

TEST(AstarMarking, AllowsThePrioritiesOfEveryOrderThatTiesAllow) {
  // a, b and c tie at 5. Then p follows a at once with 3, and q follows b with 2.
  const Checker check = checker(R"("directed": true, "start": "s", "goal": "t", "ties": "any",
      "edges": [["s", "a", 1], ["s", "b", 1], ["s", "c", 1], ["a", "p", 1], ["b", "q", 1], ["s", "t", 9]],
      "heuristic": {"s": 0, "a": 4, "b": 4, "c": 4, "p": 1, "q": 0, "t": 0})",
                                R"("ask": ["f"])");
  for (const std::string middle : {"5, 3, 5, 2, 5", "5, 3, 5, 5, 2", "5, 2, 5, 3, 5",
                                   "5, 2, 5, 5, 3", "5, 5, 3, 5, 2", "5, 5, 2, 5, 3"}) {
    EXPECT_EQ(check("f: 0, " + middle + ", 9")["f"].verdict, "correct") << middle;
  }
  EXPECT_EQ(check("f: 0, 5, 5, 5, 2, 3, 9")["f"].verdict, "partial");
}

TEST(AstarMarking, LeavesToAPersonWhatTooManyTiesKeepItFromDeciding) {
  // Twenty leaves tie with the goal, so any set of them may be processed before it.
  std::string edges = R"(["s", "t", 1])";
  for (int i = 0; i < 20; ++i) {
    edges += fmt::format(R"(, ["s", "a{0}", 1], ["a{0}", "b{0}", 1])", i);
  }
  const Checker check = checker(R"("edges": [)" + edges + R"(], "start": "s", "goal": "t")",
                                R"("ties": "any", "ask": ["order", "d", "cost"])");
  std::string d = "d: s=0, t=1";
  std::string order = "\norder: s";
  for (int i = 0; i < 20; ++i) {
    d += fmt::format(", a{0}=1, b{0}={1}", i, i % 2 == 0 ? "2" : "inf");
    if (i % 2 == 0) order += fmt::format(", a{}", i);
  }
  EXPECT_EQ(check(d)["d"].verdict, "manual");
  EXPECT_EQ(check(d + order + ", t")["d"].verdict, "correct");
  EXPECT_EQ(check("cost: 2")["cost"].verdict, "incorrect");
}

TEST(AstarMarking, AllowsEveryLegalTieInAComparison) {
  // a and t tie under every algorithm, so each takes 2 nodes or 3.
  const std::string graph = R"("edges": [["s", "a", 1], ["s", "t", 1]], "start": "s", "goal": "t",
      "compare": true, "ask": ["comparison"])";
  const auto sheet = [](int processed) {
    return fmt::format(
        "comparison:\nA*: cost=1, processed={}\ndijkstra: cost=1, processed=3\n"
        "best-first: cost=1, processed=2",
        processed);
  };
  const Checker any = checker(graph, R"("ties": "any")");
  EXPECT_EQ(any(sheet(2)).score(), 1);
  EXPECT_EQ(any(sheet(4)).score(), Rational(2, 3));
  EXPECT_EQ(checker(graph, R"("ties": "alphabetical")")(sheet(2)).score(), Rational(1, 3));
}

TEST(AstarMarking, TellsASmallFallInATableFromARepeat) {
  const auto verdict = [](const std::string& last_weight) {
    return checker(
               R"("edges": [["s", "t", 0.125], ["s", "a", 0.06], ["a", "t", )" + last_weight + "]]",
               R"("start": "s", "goal": "t", "ask": ["trace"])")(
               "Stage | d[s] | d[a] | d[t]\n1: s | 0 | 0.06 | 0.125\n2: a | | 0.06 | 0.12\n"
               "3: t | | | 0.12")["trace"]
        .verdict;
  };
  EXPECT_EQ(verdict("0.06"), "correct");
  EXPECT_EQ(verdict("1"), "correct");
}

TEST(AstarMarking, CarriesRoundedRootsOn) {
  const Checker check = checker(R"("nodes": {"s": [0, 0], "a": [1, 2], "b": [2, 4], "t": [3, 6]},
      "edges": [["s", "a"], ["a", "b"], ["b", "t"]], "start": "s", "goal": "t")",
                                R"("ask": ["trace"])");
  EXPECT_EQ(check("s: a=2.24\na: b=4.47\nb: t=6.71\nt")["trace"].verdict, "correct");
  EXPECT_EQ(check("s: a=2.24\na: b=4.48\nb: t=6.72\nt")["trace"].verdict, "follow-through");
  EXPECT_THAT(check("s: a=2.2\na: b=4.44\nb: t=6.68\nt")["trace"].feedback,
              HasSubstr("rounded too much"));
}

TEST(AstarMarking, KeepsTheCapOnAWrongMethodWhenAnErrorIsAdded) {
  // A* skips a, and Dijkstra's algorithm does not.
  const Checker check =
      checker(R"("edges": [["s", "a", 1], ["s", "b", 2], ["b", "c", 1], ["c", "t", 1]],
      "start": "s", "goal": "t", "heuristic": {"s": 4, "a": 5, "b": 2, "c": 1, "t": 0})",
              R"("ask": ["trace"])");
  const std::string dijkstra = "s: a=1, b=2\na: none\nb: c=3\nc: t=4\nt: none\n";
  for (const std::string& sheet : {dijkstra, dijkstra + "t: none\n"}) {
    EXPECT_EQ(check("trace:\n" + sheet)["trace"].score, Rational(1, 2));
    EXPECT_EQ(check("trace:\n" + sheet)["trace"].mistake, "ignored-heuristic");
  }
  // One stage too many is not that method, though its result has one too.
  const auto slip = check("trace:\ns: a=1, b=2\nb: c=3\nc: t=4\nt: none\nt: none\n")["trace"];
  EXPECT_EQ(slip.score, Rational(4, 5));
  EXPECT_EQ(slip.mistake, "");
}

TEST(AstarMarking, MarksTheRestWhenOneAnswerCannotBeRead) {
  const Checker check = checker(four_nodes, R"("ask": ["order", "path", "cost"])");
  const auto report = check("order: s a b t\ncost: 8\npath: s, q, t\nORDER: s,a,b,t\ncost = 9");
  EXPECT_EQ(report["order"].verdict, "correct");
  EXPECT_THAT(report["cost"].feedback, HasSubstr("it differs from the answer to cost on line 2"));
  EXPECT_EQ(report["path"].feedback,
            "Line 3 cannot be read: no node is named \"q\".\n"
            "path: s, q, t\n"
            "         ^\n"
            "Write it like this, with your own values:\n"
            "path: P -> Q -> R");
}

TEST(AstarMarking, BlankSheetDoesNotDependOnTheGraph) {
  const std::string other = R"("edges": [["x", "y", 1]], "start": "x", "goal": "y")";
  const std::string ask =
      R"("ask": ["trace", "order", "f", "d", "parent", "path", "cost", "admissible"])";
  EXPECT_EQ(checker(four_nodes, ask).blank(), checker(other, ask).blank());
}

TEST(AstarMarking, RefusesToAskForWhatIsNotThere) {
  EXPECT_THAT(
      testing::refusal(kind(), R"({"edges": [["s", "t", 1]], "start": "s", "ask": ["cost"]})"),
      HasSubstr(R"(ask[0]: this problem does not have the keys needed for "cost")"));
}

TEST(AstarMarking, TakesTheTreesArrowsEitherWayRound) {
  const Checker check = checker(four_nodes, R"("ask": ["parent"])");
  for (const std::string tree : {"a -> s, b -> a, t -> b", "s -> a, a -> b, b -> t",
                                 "s → a → b → t", "a <- s, b <- a, t <- b",
                                 "s -> none, a -> s, b -> a, t -> b", "\ns -> a\na -> b\nb -> t"}) {
    EXPECT_EQ(check("parent: " + tree)["parent"].verdict, "correct") << tree;
  }
  EXPECT_EQ(check("parent: s -> a, s -> b, b -> t").score(),
            check("parent: a=s, b=s, t=b").score());
  EXPECT_EQ(check("parent: s -> a, s -> b, a -> b")["parent"].verdict, "unreadable");
  EXPECT_EQ(check("parent: s=a, a=b, b=t")["parent"].verdict, "incorrect");
}

TEST(AstarMarking, TakesPrioritiesByTheirLabels) {
  // f(s) = 0 + 7, f(a) = 3 + 4, f(b) = 5 + 3 and f(t) = 8 + 0.
  for (const char* ties : {R"("ties": "alphabetical")", R"("ties": "any")"}) {
    const Checker check = checker(four_nodes, ties);
    for (const char* f : {"f: a=7, b=8, s=7, t=8", "f: f(t)=8, f(b)=8, f(a)=7, f(s)=7",
                          "f:\nb: 8\na: 7\nt: 8\ns: 7", "order: s b a t\nf: s=7, a=7, b=8, t=8"}) {
      EXPECT_EQ(check(f)["f"].verdict, "correct") << f;
    }
    EXPECT_EQ(check("f: b=7, s=7, a=8, t=8")["f"].verdict, "partial");
  }
}

TEST(AstarMarking, LabelledPrioritiesFollowFromTheStudentsOwnOrder) {
  // Taken before a, b still has d = 6, and t gets 6 + 3.
  const Checker check = checker(four_nodes, R"("ask": ["order", "f"])");
  for (const char* f : {"s=7, b=9, a=7, t=9", "a=7, b=9, s=7, t=9"}) {
    EXPECT_EQ(check(std::string("order: s b a t\nf: ") + f)["f"].verdict, "follow-through") << f;
  }
  EXPECT_EQ(check(R"({"answers": {"order": null, "f": "t=8, s=7, a=7, b=8"}})")["f"].verdict,
            "correct");
}

TEST(AstarMarking, DoesNotTakeTheDValuesForThePriorityOfANodeNamedD) {
  const Checker check =
      checker(R"("edges": [["d", "f", 2]], "start": "d", "goal": "f")", R"("ask": ["f"])");
  for (const char* f : {"f: 0, 2", "f: f=2, d=0", "f:\n  f: 2\n  d: 0"}) {
    EXPECT_EQ(check(std::string(f) + "\nd: f=2, d=0")["f"].verdict, "correct") << f;
  }
  EXPECT_EQ(check("f:\nd: f=2, d=0")["f"].verdict, "missing");
}

}  // namespace
}  // namespace showwork::astar_trace
