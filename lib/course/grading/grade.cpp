#include "course/grading/grade.hpp"

namespace showwork::grading {
namespace {

std::vector<std::string> doubts_from(const Evidence& evidence) {
  std::vector<std::string> doubts;
  const auto add = [&](bool applies, std::string_view doubt) {
    if (applies) doubts.emplace_back(doubt);
  };
  add(!evidence.fault.empty(), evidence.fault);
  append(doubts, evidence.doubts_of_owner);
  add(evidence.candidates > 1, "There are " + grouped(evidence.candidates) +
                                   " files, and it is not certain which is the latest.");
  add(!evidence.doubt_of_variant.empty(), evidence.doubt_of_variant);
  if (!evidence.file_accepted) {
    add(!evidence.hold.empty(), evidence.hold);
    add(!evidence.unread.empty(),
        "The file has something that was not read: " + join(evidence.unread, "; ") + '.');
    add(evidence.from_pdf,
        "The score is only a proposal, because a PDF's text has no powers, strike-outs or "
        "handwriting.");
    add(evidence.has_no_answers, "The sheet has no answers, so it may be the wrong file.");
    add(evidence.cut_off && !evidence.has_no_answers,
        "The sheet ends before its last answer, so it may have been cut off.");
    add(evidence.lacks_some_answers && evidence.has_unread_files,
        "Some answers are missing from the sheet. They may be in the other files that came with "
        "it.");
    add(!evidence.other_half.empty(), "Some answers that are missing from the sheet are in " +
                                          evidence.other_half +
                                          ". The two files may belong together.");
  }
  add(evidence.partly_scored_by_hand,
      "A person has given some scores, but not one for every problem.");
  return doubts;
}

std::string spell_late(const Grade& grade, const char* yes, const char* no, const char* unknown) {
  if (!grade.late) return unknown;
  return *grade.late ? yes : no;
}

/// For a grade that has no report to show.
void say_outcome(Steps& steps, const Grade& grade) {
  if (grade.total) {
    steps.say("A person has marked this.");
    return steps.say("Score: {}", score_text(*grade.earned, grade.max_score));
  }
  if (grade.status == Status::missing) return steps.say("Nothing was handed in.");
  if (grade.status == Status::excused) return steps.say("You are excused from this assignment.");
  if (grade.status == Status::unreadable) {
    steps.say("The file that was handed in cannot be read:");
    steps.add(Listing{grade.fault});
  }
  steps.say("Not scored: a person must review it.");
}

}  // namespace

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

std::optional<Rational> score_so_far(const Report& report) {
  const Rational score = report.score();
  if (score == 0 && any_of(report.parts, is_pending, &PartReport::verdict)) return std::nullopt;
  return reported_score(score, report.max_score());
}

std::string spell_score(const std::optional<Rational>& score) {
  if (!score) return "";
  return score->is_integer() ? score->to_string() : spell(*score, {.decimals = true});
}

std::string spell_change(const ScoreChange& change) {
  return change.reason + (change.points > 0 ? ": +" : ": ") + spell_score(change.points);
}

std::string cut_short(std::string_view text, std::size_t longest, std::string_view ending) {
  if (text.size() <= longest) return std::string(text);
  return std::string(text.substr(0, character_start(text, longest))).append(ending);
}

std::string grades_header(const Variant& variant) {
  std::vector<std::string> titles{"student"};
  append(titles, mapped(variant.problems(), &AssignedProblem::id));
  const std::size_t problems = titles.size() - 1;
  append(titles, {"total", "status", "late", "file", "name", "note"});
  // A problem that is called "total" must not be confused with the column of totals.
  for (std::string& id : std::span(titles).subspan(1, problems)) {
    if (std::ranges::count(titles, id) > 1) id.insert(0, "problem ");
  }
  return csv_line(titles);
}

std::string grades_line(const Grade& grade, const Variant& variant) {
  std::vector<std::string> cells{grade.student};
  append(cells, mapped(mapped(grade.report.problems, score_so_far), spell_score));
  cells.resize(1 + variant.problems().size());
  append(cells, {spell_score(grade.total), std::string(keyword_of(grade.status)),
                 spell_late(grade, "yes", "no", ""), join(grade.files, "; "), grade.name,
                 join(grade.notes, " ")});
  return csv_line(cells);
}

Page feedback_page(const Grade& grade) {
  Page page{.title = grade.report.title};
  Steps& steps = page.steps;
  if (grade.report.problems.empty()) {
    steps.say("Student: {}", verbatim(grade.student));
    say_outcome(steps, grade);
  } else {
    page = report_page(grade.report);
  }
  if (grade.total && !grade.changes.empty()) {
    for (const ScoreChange& change : grade.changes) steps.add(Item{verbatim(spell_change(change))});
    steps.say("Final score: {}", score_text(*grade.total, grade.max_score));
  }
  const bool is_provisional = grade.status == Status::review && grade.earned;
  if (is_provisional) steps.say("A person still has to review this score.");
  for (const std::string& comment : grade.comments) add_statement(steps, "Comment: " + comment);
  return page;
}

std::string grade_json(const Grade& grade) {
  JsonWriter json;
  json.open_object(JsonWriter::Layout::one_line);
  json.key("student").string(grade.student);
  write_or_null(json.key("name"), grade.name);
  json.key("status").string(keyword_of(grade.status));
  json.key("score").literal(grade.total ? spell_score(grade.total) : "null");
  json.key("max_score").literal(spell_score(grade.max_score));
  json.key("late").literal(spell_late(grade, "true", "false", "null"));
  write_objects(json.key("adjustments"), grade.changes, [&](const ScoreChange& change) {
    json.key("reason").string(change.reason);
    json.key("points").literal(spell_score(change.points));
  });
  json.key("files").strings(grade.files);
  write_or_null(json.key("fingerprint"), grade.report.fingerprint);
  json.key("notes").strings(grade.notes);
  json.key("comments").strings(grade.comments);
  write_problems(json, grade.report, {});
  json.close();
  return std::string(trim(std::move(json).finish()));
}

}  // namespace showwork::grading
