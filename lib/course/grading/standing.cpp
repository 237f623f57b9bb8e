#include "course/grading/standing.hpp"

#include "core/base/strings.hpp"

namespace showwork::grading {
namespace {

void add_doubts_of_completeness(std::vector<std::string>& doubts, const Evidence& evidence) {
  doubts.push_back(evidence.hold);
  if (!evidence.unread.empty()) {
    doubts.push_back(
        fmt::format("The file has something that was not read: {}.", join(evidence.unread, "; ")));
  }
  if (evidence.from_pdf) {
    doubts.emplace_back(
        "The score is only a proposal, because a PDF's text has no powers, strike-outs or "
        "handwriting.");
  }
  if (evidence.has_no_answers) {
    doubts.emplace_back("The sheet has no answers, so it may be the wrong file.");
  } else if (evidence.cut_off) {
    doubts.emplace_back("The sheet ends before its last answer, so it may have been cut off.");
  }
  if (evidence.lacks_some_answers && evidence.has_unread_files) {
    doubts.emplace_back(
        "Some answers are missing from the sheet. They may be in the other files that came with "
        "it.");
  }
  if (!evidence.other_half.empty()) {
    doubts.push_back(
        fmt::format("Some answers that are missing from the sheet are in {}. The two files may "
                    "belong together.",
                    evidence.other_half));
  }
}

std::vector<std::string> doubts_from(const Evidence& evidence) {
  std::vector<std::string> doubts{evidence.fault};
  doubts.insert(doubts.end(), evidence.doubts_of_owner.begin(), evidence.doubts_of_owner.end());
  if (evidence.candidates > 1) {
    doubts.push_back(fmt::format("There are {} files, and it is not certain which is the latest.",
                                 grouped(evidence.candidates)));
  }
  doubts.push_back(evidence.doubt_of_variant);
  if (!evidence.file_accepted) add_doubts_of_completeness(doubts, evidence);
  if (evidence.partly_scored_by_hand) {
    doubts.emplace_back("A person has given some scores, but not one for every problem.");
  }
  std::erase(doubts, "");
  return doubts;
}

}  // namespace

std::string_view keyword_of(Status status) {
  switch (status) {
    case Status::graded: return "graded";
    case Status::review: return "review";
    case Status::unreadable: return "unreadable";
    case Status::excused: return "excused";
    default: return "missing";
  }
}

Standing standing_of(const Evidence& evidence) {
  if (evidence.excused) return {Status::excused};
  const bool timed = evidence.doubt_of_time.empty();
  if (evidence.scored_by_hand) return {timed ? Status::graded : Status::review};
  std::vector<std::string> doubts = doubts_from(evidence);
  if (evidence.candidates == 0) return {Status::missing, std::move(doubts)};
  if (!evidence.fault.empty()) return {Status::unreadable, std::move(doubts)};
  const bool sure = doubts.empty() && timed && !evidence.has_pending_parts;
  return {sure ? Status::graded : Status::review, std::move(doubts)};
}

}  // namespace showwork::grading
