#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/base/files.hpp"
#include "course/assignment/posing.hpp"
#include "course/assignment/student_sheet.hpp"
#include "kinds/catalog.hpp"
#include "marking/answers/reader.hpp"
#include "output/render/text.hpp"
#include "support/printing.hpp"
#include "support/solving.hpp"

namespace showwork {
namespace {

using ::testing::HasSubstr;

Assignment with_problems(const std::string& problems, const std::string& path = "hw.json") {
  return {Document::parse({path, R"({"kind": "assignment", "problems": [)" + problems + "]}"}),
          catalog()};
}

std::string fingerprint_with(const std::string& problem, const std::string& more = "") {
  return with_problems(R"({"id": "p1", "problem": {)" + problem + "}" + more + "}")
      .variant()
      .fingerprint;
}

const std::string koch = R"("kind": "fractal-dim", "copies": 4, "scale": "1/3")";
const std::string graph = R"("kind": "astar-trace", "edges": [["s", "t", 0.5]], "start": "s")";
const std::string choice =
    R"("kind": "quiz", "type": "choose-one", "question": "Which?", "choices": ["u", "v", "w"])";

// The pinned values were worked out apart from this code, from the description of Digest.

TEST(VariantSeed, IsPinned) {
  EXPECT_EQ(variant_seed(2027, "p3", "alice"), 11655816450343856229U);
  EXPECT_EQ(variant_seed(0, "p1", ""), 10978039667485771465U);
  EXPECT_EQ(variant_seed(2027, "p3", "jos\u00e9"), 12259620284822181426U);
}

TEST(VariantSeed, TellsWhereEachTextEnds) {
  EXPECT_NE(variant_seed(1, "p1", "23"), variant_seed(1, "p12", "3"));
}

TEST(VariantSeed, IgnoresHowAnIdWasTyped) {
  EXPECT_EQ(tidy_student("\u00A0 Jose\u0301 \t Ruiz\n"), "Jos\u00e9 Ruiz");
  EXPECT_EQ(variant_seed(2027, "p3", "ALICE"), variant_seed(2027, "p3", "alice"));
  EXPECT_THAT(testing::error_of([] { tidy_student("a\x1b[2J"); }), HasSubstr("control"));
  EXPECT_THAT(testing::error_of([] { tidy_student(std::string(91, 'a')); }), HasSubstr("limit"));
}

TEST(Fingerprint, IsPinned) { EXPECT_EQ(fingerprint_with(koch), "6dc2-64d4-0615"); }

TEST(Fingerprint, IgnoresPointsMarkingWordingAndSpelling) {
  for (const char* more : {R"(, "points": 7)", R"(, "title": "T", "statement": "S", "room": 3)",
                           R"(, "set": {"marking.decimals": 4, "ask": {"dimension": 9}})",
                           R"(, "set": {"copies": "8/2"})"}) {
    EXPECT_EQ(fingerprint_with(koch, more), fingerprint_with(koch)) << more;
  }
  EXPECT_EQ(fingerprint_with(R"("start": "s", "algorithm": "A*", "directed": "no", "goal": null,
                                "Edges": [["s", "t", "1/2"]], "kind": "astar-trace")"),
            fingerprint_with(graph));
  EXPECT_EQ(fingerprint_with(choice + R"(, "answer": "u")"),
            fingerprint_with(choice + R"(, "answer": "v", "explanation": "Corrected.")"));
}

TEST(Fingerprint, CoversTheDataAndWhatIsAsked) {
  for (const char* set : {R"({"edges": [["s", "t", 1]]})", R"({"start": "t"})",
                          R"({"algorithm": "dijkstra"})", R"({"ask": ["d"]})"}) {
    EXPECT_NE(fingerprint_with(graph, std::string(R"(, "set": )") + set), fingerprint_with(graph))
        << set;
  }
}

TEST(Fingerprint, CoversADataFileByItsContent) {
  const ScratchFolder folder;
  const auto with_mesh = [&](const std::string& name, const char* text) {
    folder.write(name, text);
    const std::string entry =
        R"({"id": "p1", "problem": {"kind": "dcel-link", "mesh": {"file": ")" + name + "\"}}}";
    return with_problems(entry, folder.path("hw.json")).variant().fingerprint;
  };
  const std::string first = with_mesh("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  EXPECT_EQ(with_mesh("b.obj", "v 0  0 0\r\nv 1 0 0\r\n\r\nv 0 1 0\r\nf 1 2 3"), first);
  EXPECT_NE(with_mesh("a.obj", "v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\n"), first);
}

TEST(Variants, ShareAProblemThatDoesNotVaryAndSolveItOnce) {
  const Assignment assignment =
      with_problems(R"({"id": "p1", "problem": {)" + choice + R"(, "answer": "u"}},
         {"id": "p2", "problem": {)" +
                    choice + R"(, "answer": "u", "shuffle": true}},
         {"id": "p3", "problem": {)" +
                    choice + R"(, "answer": "u", "shuffle": true, "seed": 4}})");
  const Variant alice = assignment.variant("alice");
  const Variant bob = assignment.variant("bob");
  EXPECT_EQ(&alice.groups[0]->problems[0].key(), &bob.groups[0]->problems[0].key());
  EXPECT_EQ(alice.groups[2], bob.groups[2]);
  EXPECT_NE(alice.fingerprint, bob.fingerprint);
  EXPECT_EQ(alice.groups[1]->problems[0].written().member("seed")->integer(),
            variant_seed(0, "p2", "alice") % (std::uint64_t{1} << 53));
}

TEST(MarkingGuide, StillListsAMistakeThatTakesTooMuchWork) {
  const Method slow = [](std::string_view, const Record&) {
    spend(limits::work_steps + 1);
    return std::vector<Value>();
  };
  const AnswerKey key{.rubric = {.parts = {{.name = "x", .points = 1, .shape = shape::truth()}}},
                      .mistakes = {{"slow", "It is slow.", slow}}};
  const MarkingGuide guide(with_problems(R"({"id": "p1", "problem": {)" + koch + "}}").variant(),
                           Steps::Length::brief);
  EXPECT_THAT(render_text(Page{.steps = guide.rubric_for(key)}), HasSubstr("It is slow."));
}

TEST(StudentSheet, GivesEachProblemAWorkMeterOfItsOwn) {
  const std::vector<ProblemId> ids{{"p1"}, {"p2"}, {"p3"}};
  const Rule read = [](Reader& in) {
    if (in.peek().is("13")) spend(limits::work_steps + 1);
    return std::nullopt;
  };
  const SheetForm form{{{"x", shape::number(), {}, std::make_shared<Lexicon>(), {.read = read}}}};
  const StudentSheet sheet({"sheet", "x: 13\nProblem p1\nx: 13\nProblem p2\nx: 2\n"}, ids);
  EXPECT_EQ(std::get<Value>(sheet.entries("p2", form).at(0).content), Value(2));
  // p3 has no heading, so its answer is looked for above the first heading.
  for (const char* id : {"p1", "p3"}) {
    EXPECT_THAT(std::get<Unreadable>(sheet.entries(id, form).at(0).content).why,
                HasSubstr("too much work"));
  }
}

}  // namespace
}  // namespace showwork
