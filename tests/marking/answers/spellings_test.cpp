// Natural ways to type an answer, each beside those that look like it but leave doubt.

#include <algorithm>

#include <gtest/gtest.h>

#include "marking/answers/submission.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

using namespace shape;

constexpr const char* unreadable = "unreadable";

Field field_of(std::string name, Shape form, std::vector<std::string> names = {},
               std::vector<std::string> labels = {}, std::vector<std::string> aliases = {}) {
  const Lexicon lexicon{{"node", std::move(names)}, {"edge", std::move(labels)}};
  return {std::move(name), std::move(form), std::move(aliases), std::make_shared<Lexicon>(lexicon)};
}

void expect_reading(const Field& field, const std::string& expected,
                    std::initializer_list<const char*> spellings) {
  for (const char* typed : spellings) {
    const auto entries = read_submission({"sheet", field.name + ": " + typed}, {{field}});
    const auto* value = std::get_if<Value>(&entries.at(0).content);
    const auto differs = [&](const Entry::Alternative& other) {
      return other.guess > 0 && other.value != *value;
    };
    const bool is_sure = value != nullptr && std::ranges::none_of(entries[0].others, differs);
    EXPECT_EQ(is_sure ? plain(notate(*value, field.shape)) : unreadable, expected) << typed;
  }
}

TEST(Spellings, ACountMaySayWhatItCounts) {
  const Field paths = field_of("path_count", count(), {}, {}, {"number of paths"});
  expect_reading(paths, "2",
                 {"2 paths", "2 Paths.", "two", "There are two paths", "1 + 1 = 2 paths", "**2**",
                  "2 paths (both by way of a)", "exactly 2"});
  expect_reading(paths, "1", {"1 path"});
  expect_reading(paths, "2000", {"2e3 paths"});
  expect_reading(paths, "≈6.2832", {"2 pi"});
  expect_reading(
      paths, unreadable,
      {"3 or 4", "3 or 4 paths", "5 thousand", "5 thousand paths", "2 x", "2 less", "2 more paths",
       "90 degrees", "90°", "two hundred", "at least 2 paths", "2\n3 paths"});
  Field angle = field_of("angle", number());
  angle.notation.quantity = Quantity::angle;
  expect_reading(angle, "90", {"90 degrees", "about 90°", R"(90^\circ)"});
}

TEST(Spellings, SoMaySeveralCounts) {
  const Field counts = field_of(
      "counts",
      record({{"vertices", count()}, {"faces", count()}, {"boundaries", count().or_omitted()}}),
      {"v", "f"});
  expect_reading(counts, "vertices=11, faces=1",
                 {"11 vertices, 1 face", "1 face and 11 vertices", "11 V, 1 F", "V 11 F 1",
                  "V = 11 vertices, F = 1 face", "V=11 and F=1", "\n11 verts\n1 face"});
  expect_reading(counts, "vertices=1, faces=2, boundaries=1", {"1 vertex, 2 faces, 1 boundary"});
  expect_reading(counts, unreadable,
                 {"11 vertices", "11 vertices, 1", "11 vertices, 1 hole", "V = 11 faces, F = 1",
                  "11 vertices, 1 face, 2 faces", "V = 11 degrees, F = 1"});
}

TEST(Spellings, WhatLooksLikeAProductMayBeAName) {
  const Field place = field_of("position", vector());
  expect_reading(place, "(3/2, 4)", {"Vector2(1.5, 4)", "vec2(1.5f, 4.0f)", "(1.5, 4) m"});
  expect_reading(place, unreadable, {"Point2(1.5, 4)", "position2(1.5, 4)", "i j"});
  expect_reading(field_of("squares", list(point())), "(0, 1), (0, 2)",
                 {"\ni j\n0 1\n0 2", "\nj i\n1 0\n2 0"});
}

TEST(Spellings, AListMayHaveBulletsAndTitlesOrSlashes) {
  const Field lengths = field_of("lengths", list(number()));
  expect_reading(lengths, "4, 7", {"\n- step 1: 4\n- step 2: 7"});
  expect_reading(field_of("positions", list(point())), "(1, 2), (3, 4)",
                 {"\n1 (1, 2)\n2 (3, 4)", "\nn=1  (1, 2)\nn=2  (3, 4)"});
  expect_reading(field_of("positions", list(point())), unreadable, {"\nn=1 (1, 2)\nn=3 (3, 4)"});
  expect_reading(field_of("inside", list(truth())), "yes, no, no", {"yes/no/no"});
}

TEST(Spellings, WhatMayBeAnItemIsNotTakenForAGap) {
  const Field added = field_of("added", list(point().or_else("none")));
  expect_reading(added, "(1, 2), none, (3, 4)", {"(1, 2), -, (3, 4)", "(1, 2) -- (3, 4)"});
  expect_reading(added, unreadable, {"\n(1, 2)\nnothing, the obstacle\n(3, 4)"});
  const Field kept = field_of("kept", list(point().or_named()), {}, {"0", "1", "2", "3"});
  expect_reading(kept, unreadable, {"\n0 1\n2 3", "\n0, 1\n2, 3"});
  expect_reading(kept, "(0, 1), (2, 3)", {"\nx y\n0 1\n2 3", "x=0, y=1; x=2, y=3"});
}

TEST(Spellings, ARemarkMaySayWhyAnItemIsLeftOut) {
  const Field near = field_of("near", list(name()), {"a", "b", "c"});
  expect_reading(near, "a, c", {"a, c (b is too far)", "a, c (b is skipped)"});
  expect_reading(near, unreadable, {"a, c (b is too)", "a, c (c is skipped)"});
}

TEST(Spellings, AConclusionIsNotTakenForARoundingOfItsWorking) {
  const Field light = field_of("diffuse", number(), {}, {}, {"I_d"});
  expect_reading(light, "2/5", {"n·l = 4/9, so I_d = 0.4", "n·l = 4/9, I_d = 0.4"});
  expect_reading(light, "4/9", {"4/9 (about 0.4)", R"(\frac49)"});
}

TEST(Spellings, AChainGivesOneNumber) {
  const Field cost = field_of("cost", number());
  expect_reading(cost, "6", {"c = 6 = 6.0", "a + b = 2 + 4", "2(1 + 2) = 6"});
  expect_reading(cost, "10√2", {"10√2 = 14.1", "10√2 = 14.2"});
  expect_reading(
      cost, unreadable,
      {"7 + 1 = 8.5", "73\n79.5", "t = 1 or t = 2", "t = 1 and t = 2", "<= 4", "c >= 4", "c != 4"});
}

TEST(Spellings, LatexIsReadButForAMixedNumber) {
  const Field cost = field_of("cost", number());
  expect_reading(cost, "1/2", {R"(\dfrac{1}{2})", R"(\boxed{0.5})", R"(5 \times 10^{-1})"});
  expect_reading(cost, "√3", {R"(2\frac{\sqrt{3}}{2})"});
  expect_reading(cost, unreadable, {R"(2\frac{1}{2})"});
}

TEST(Spellings, AVerdictIsOneWordWithAReason) {
  const Field safe = field_of("safe", truth());
  expect_reading(safe, "no",
                 {"no it is not", "0", "no, since that is not true", "No, no edge, no"});
  expect_reading(safe, unreadable, {"0.5", "1,5", "1 - 2/3", "no, wait, yes", "no idea"});
}

TEST(Spellings, OnlyAnIntervalMayBeARange) {
  const Field intervals = field_of("intervals", list(interval()));
  expect_reading(intervals, "(0, 1), (1/2, 1)",
                 {"0 to 1, 0.5 to 1", "\n1: from 0 to 1\n2: from 1/2 to 1", "0..1; 0.5..1",
                  "0-1, 0.5-1", "[0 – 1] -> [0.5 – 1]", "between 0 and 1, 0.5 ... 1"});
  expect_reading(intervals, unreadable, {"0 to 1 to 2", "0.5 to", "0...5", "1-1/2"});
  expect_reading(field_of("squares", list(point())), unreadable, {"1 to 5", "(0, 0) to (3, 3)"});
}

TEST(Spellings, AWindowIsNotReadAgainstWhatItSays) {
  const Field windows = field_of(
      "windows",
      Shape{Shape::Form::rows, {record({{"edge", name()}, {"from", number()}, {"to", number()}})}},
      {"e0"});
  expect_reading(windows, "[edge=e0, from=0, to=3/4]",
                 {"e_0: between 0 and 0.75", "e₀: 0-0.75", "e0: 0 1-1/4",
                  "\n| edge | to | from |\n| e0 | 0.75 | 0 |"});
  expect_reading(windows, unreadable, {"e0: 0...1"});
}

TEST(Spellings, AVectorInSpaceMayBeASumOfUnitVectors) {
  const Field any_size = field_of("normal", vector());
  const Field three = field_of("normal", tuple({number(), number(), number()}));
  expect_reading(any_size, "(2, 4, 3)", {"2i+4j+3k", "n = 3k + 2 i + 4*j", "2î + 4ĵ + 3k̂"});
  expect_reading(any_size, "(-1, 0, √3/2)", {"−i + (√3/2)k", "-i + 0j + √3k/2"});
  expect_reading(three, "(2, 4, 0)", {"2i + 4j"});
  expect_reading(any_size, unreadable, {"1 + 2i + 3k", "i2 + k", "2x + 3k", "k +"});
  expect_reading(field_of("square", point()), unreadable, {"k", "2i + 3k"});
}

TEST(Spellings, AFactorBindsAsInArithmetic) {
  const Field point_field = field_of("point", point());
  expect_reading(point_field, "(3, 6)", {"(2, 4)/2*3", "(12, 24)/2/2", "(1, 2) × 3"});
  expect_reading(point_field, unreadable, {"(2, 4)/1 + 1", "1 + 1(1, 2)", "(1, 2)*2 − 1"});
}

TEST(Spellings, CoordinatesGoByTheirLabelsButNotByTheirWorking) {
  expect_reading(field_of("square", point()), "(2, 3)",
                 {"row=3, column=2", "y_0=3, x_0=2", "p.y=3, p.x=2"});
}

TEST(Spellings, ArrowsMayRunBackwards) {
  const std::vector<std::string> names{"s", "a", "t"};
  const Field route = field_of("path", path(name()), names);
  expect_reading(route, "s → a → t",
                 {"t <- a <- s", "t<-a<-s", "t ← a ← s", R"(t \leftarrow a \leftarrow s)",
                  "t <- a <- s (from the parents)", "t <- a <- s  # traced back",
                  "t <- a <- s <- traced back"});
  expect_reading(route, unreadable, {"s -> a <- t", "s, a <- t", "s <-> a <-> t"});
  expect_reading(field_of("edges", list(tuple({name(), name()})), names), "(s, a), (a, t)",
                 {"a <- s, t <- a"});
  expect_reading(field_of("path", path(point())), "(0, 0) → (1, 2)", {"(1, 2) <- (0, 0)"});
  expect_reading(field_of("cost", number(), names), "8", {"8 <- by way of a"});
}

TEST(Spellings, LinesNumberedOutOfOrderAreNotGuessedAt) {
  const Field order = field_of("order", list(name()), {"s", "a", "t"});
  expect_reading(order, "s, a, t",
                 {"\n1. s\n2. a\n3. t", "\n1. s\n1. a\n1. t",
                  "\n1. s\n2. a\n3. t\n1. I broke the ties by name"});
  expect_reading(order, unreadable,
                 {"\n1. s\n2. a\n4. t", "\n2. a\n1. s\n3. t", "\n3) t\n2) a\n1) s",
                  "\nStep 1: s\nStep 3: t\nStep 2: a"});
  expect_reading(field_of("d", map(number()), {"a", "b"}), "a=1, b=2", {"\n2. a=1\n1. b=2"});
  const Field trace = field_of(
      "trace", Shape{Shape::Form::rows, {record({{"node", name()}, {"f", number()}})}}, {"1", "2"});
  expect_reading(trace, "[node=2, f=5], [node=1, f=6]", {"\n2: 5\n1: 6", "\n1: 2: 5\n2: 1: 6"});
  expect_reading(trace, unreadable, {"\n2: 1: 6\n1: 2: 5"});
}

TEST(Spellings, OneValueForTwoItemsIsNotReadAsOneItem) {
  const Field weights = field_of("weights", list(number()));
  expect_reading(weights, "1, 2", {"w0 = 1, w1 = 2", "w0 = u*v = 1, w1 = 2"});
  expect_reading(weights, unreadable, {"w0 = w1 = 1, w2 = w3 = 2", "a = b = 1, c = 2"});
}

TEST(Spellings, ARepeatedNameWithNoArrowIsNotDropped) {
  const Field states = field_of("states", path(name()), {"idle", "walk", "run"});
  expect_reading(states, unreadable, {"idle -> walk -> run run -> idle"});
}

TEST(Spellings, ASecondThoughtIsLeftToAPerson) {
  const Field cost = field_of("cost", number());
  expect_reading(cost, unreadable,
                 {"9 (no wait, 8)", "9 (maybe 8?).", "9 # actually it's 8", "9 (sorry, I meant 8)",
                  "9\nOops, make that 8.", "9 (maybe wrong)", "9 # no, 8", "~~9~~"});
  expect_reading(cost, "8", {"~~9~~ 8", "8 # checked this by hand", "8 (3 + 5)", "8(3 + 2 + 3)"});
  expect_reading(field_of("safe", truth()), unreadable,
                 {"yes (actually no)", "yes (or no)", "yes, it is not safe"});
  const Field states = field_of("states", list(name()), {"Idle", "Wait", "Run"});
  expect_reading(states, "Idle, Wait, Run", {"Idle Wait Run"});
  expect_reading(states, unreadable, {"Idle, Run (or rather Idle, Wait)"});
}

TEST(Spellings, ACollectionMayHaveASymbol) {
  const std::vector<std::string> names{"a", "b", "c", "d", "v"};
  expect_reading(field_of("edges", list(tuple({name(), name()})), names), "(a, b), (c, d)",
                 {"E = {ab, cd}", "E(G) = {(a, b), (c, d)}", R"(E' = \{ab, cd\})", "E = ab and cd",
                  "(a, b) and (c, d)", "a–b, c—d"});
  const Field nodes = field_of("nodes", list(name()), names);
  expect_reading(nodes, "a, v", {"V = {a, v}", "V = (a, v)", "N = a & v", "a => v"});
  expect_reading(nodes, unreadable, {"V = a, v", "a = (b, c)", "N = a, M = b", "not N = {a}"});
  expect_reading(field_of("costs", map(number()), names), "a=1, b=2",
                 {"f = {a: 1, b: 2}", "f_a = 1, f_{b} = 2", "\nf_a = 1, f_b = 2"});
}

TEST(Spellings, AnEdgeMayHaveItsWeight) {
  const Shape edges = list(tuple({name(), name()}));
  const Field cheapest = field_of("cheapest", edges, {"c", "d", "p", "i"});
  expect_reading(cheapest, "(c, d)", {"cd (1)", "(c, d) (1.5)", "c-d = 1", "(c, d): 1"});
  expect_reading(cheapest, "(c, d), (p, i)", {"cd (1), pi (1)", "cd (pi)"});
  expect_reading(cheapest, unreadable, {"(1)", "cd 1", "cd = pi"});
}

TEST(Spellings, ANamesNumberMayBeASubscript) {
  expect_reading(field_of("order", list(name()), {"v0", "v10"}), "v0, v10",
                 {"v_0, v_10", "v₀ v₁₀", "$V_{0}, v_{10}$", "v_0v_10"});
  const Shape edge = tuple({name(), name()}).or_named();
  expect_reading(field_of("link", list(edge), {"a"}, {"e0", "e0.twin"}), "e0, e0.twin",
                 {"e₀, e₀.twin", "e_{0}, e_{0}.twin"});
  const Field alike = field_of("order", list(name()), {"v0", "v_0", "w", "1", "12"});
  expect_reading(alike, "v_0, v0", {"v_0, v0"});
  expect_reading(alike, unreadable, {"w_2", "v_1"});
}

TEST(Spellings, AndMayEndAListOfNumbers) {
  const Field values = field_of("values", list(number()));
  expect_reading(values, "1, 2, 3", {"1, 2 and 3", "1, 2, and 3", "f = [1, 2, 3]"});
  expect_reading(values, unreadable, {"1,5 and 2", "1, 2 or 3", "1, 2 3", "4 - 2 - 1"});
}

TEST(Spellings, AMatchMayBeANumberAndALetter) {
  const Field matches = field_of("matches", map(name()), {"1", "2", "a", "b"});
  expect_reading(matches, "1=b, 2=a", {"1b, 2a", "1-b, 2-a"});
  expect_reading(matches, unreadable, {"1c", "1=b, 1=a"});
}

}  // namespace
}  // namespace showwork
