#include <gmock/gmock.h>

#include "course/grading/grade.hpp"

namespace showwork::grading {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// What a person who has looked at the file can accept as it is.
std::vector<Evidence> perhaps_incomplete() {
  return {{.candidates = 1, .hold = "A draft."},
          {.candidates = 1, .unread = {"a picture"}},
          {.candidates = 1, .from_pdf = true},
          {.candidates = 1, .has_no_answers = true},
          {.candidates = 1, .cut_off = true},
          {.candidates = 1, .lacks_some_answers = true, .has_unread_files = true},
          {.candidates = 1, .other_half = "part-1.txt"}};
}

std::vector<Evidence> perhaps_anothers() {
  return {{.doubts_of_owner = {"Signed by another."}, .candidates = 1},
          {.candidates = 2},
          {.candidates = 1, .doubt_of_variant = "Another fingerprint."}};
}

TEST(Standing, IsGradedWhereNothingIsInDoubt) {
  for (const Evidence& evidence : {Evidence{.candidates = 1},
                                   {.candidates = 1, .lacks_some_answers = true},
                                   {.candidates = 1, .has_unread_files = true}}) {
    EXPECT_EQ(standing_of(evidence).status, Status::graded);
    EXPECT_THAT(standing_of(evidence).doubts, ElementsAre());
  }
}

TEST(Standing, EachDoubtAloneHoldsItBackUntilAPersonGivesTheScore) {
  for (const auto& all : {perhaps_incomplete(), perhaps_anothers()}) {
    for (Evidence evidence : all) {
      EXPECT_EQ(standing_of(evidence).status, Status::review);
      EXPECT_EQ(standing_of(evidence).doubts.size(), 1);
      evidence.scored_by_hand = true;
      EXPECT_EQ(standing_of(evidence).status, Status::graded);
    }
  }
}

TEST(Standing, ToAcceptAFileSettlesOnlyWhetherItIsComplete) {
  for (Evidence evidence : perhaps_incomplete()) {
    evidence.file_accepted = true;
    EXPECT_EQ(standing_of(evidence).status, Status::graded);
  }
  for (Evidence evidence : {Evidence{.candidates = 1, .doubt_of_variant = "Another fingerprint."},
                            {.candidates = 1, .has_pending_parts = true},
                            {.candidates = 1, .doubt_of_time = "How late?"}}) {
    evidence.file_accepted = true;
    EXPECT_EQ(standing_of(evidence).status, Status::review);
  }
}

TEST(Standing, ATotalDoesNotSayHowLateItWas) {
  EXPECT_EQ(
      standing_of({.candidates = 1, .doubt_of_time = "How late?", .scored_by_hand = true}).status,
      Status::review);
}

TEST(Standing, WithoutASheet) {
  EXPECT_EQ(standing_of({}).status, Status::missing);
  EXPECT_EQ(standing_of({.scored_by_hand = true}).status, Status::graded);
  EXPECT_EQ(standing_of({.excused = true}).status, Status::excused);
  const Standing scan =
      standing_of({.candidates = 1, .fault = "A scan.", .partly_scored_by_hand = true});
  EXPECT_EQ(scan.status, Status::unreadable);
  EXPECT_THAT(scan.doubts, ElementsAre("A scan.", HasSubstr("not one for every problem")));
}

}  // namespace
}  // namespace showwork::grading
