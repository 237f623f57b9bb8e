#include "course/grading/queries.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/grading/limits.hpp"
#include "course/lms/csv.hpp"
#include "marking/marker/report_output.hpp"

namespace showwork::grading {
namespace {

/// Prose as it was read. For any other answer, all that the student wrote for that problem.
std::string answer_text(const Grade& grade, const ProblemReport& problem, const PartReport& part,
                        const StudentSheet& sheet) {
  const std::string_view prose =
      quote_of(grade, &problem - grade.report.problems.data(), part.name);
  if (!prose.empty()) return std::string(prose);
  for (const std::string_view id : {std::string_view(problem.id), std::string_view()}) {
    std::vector<std::string> lines;
    for (const std::string_view piece : sheet.written_under(id)) {
      for (const std::string_view line : split(piece, '\n')) {
        if (!trim(line).empty() && !trim(line).starts_with("# ")) lines.emplace_back(line);
      }
    }
    if (!lines.empty()) return join(lines, "\n");
  }
  return "";
}

MarkLine part_query(const Grade& grade, const ProblemReport& problem, const PartReport& part,
                    const StudentSheet& sheet) {
  std::string answer = answer_text(grade, problem, part, sheet);
  if (answer.size() > limits::quoted_bytes) {
    answer.resize(character_start(answer, limits::quoted_bytes));
    answer += " [The rest is in the file.]";
  }
  return {.student = grade.student,
          .problem = problem.id,
          .part = part.name,
          .file = grade.files.front(),
          .out_of = spell_score(reported_points(part.max_score)),
          .reason = part.verdict == Verdict::manual ? "Only a person can mark this."
                                                    : first_line_as_sentence(plain_feedback(part)),
          .answer = std::move(answer)};
}

/// The characters of a cell that no spreadsheet changes.
std::string letters_and_digits(std::string text) {
  std::erase_if(text, [](char c) { return !is_letter(c) && !is_digit(c); });
  return text;
}

}  // namespace

void check_quoted_answers(const Grade& grade, const Dossier& dossier, const StudentSheet& sheet) {
  const std::vector<ProblemReport>& problems = grade.report.problems;
  for (const Override* typed : dossier.overrides) {
    const MarkLine& line = typed->line;
    const auto problem = std::ranges::find(problems, line.problem, &ProblemReport::id);
    if (!typed->score || line.answer.empty() || problem == problems.end()) continue;
    const auto part = std::ranges::find(problem->parts, line.part, &PartReport::name);
    if (part == problem->parts.end()) continue;
    const std::string cell = csv_line({part_query(grade, *problem, *part, sheet).answer});
    if (letters_and_digits(cell) == letters_and_digits(line.answer)) continue;
    typed->place.fail(
        "the student's answer has changed since this score was given; clear the \"score\" cell to "
        "mark the new answer, or clear the \"answer\" cell to keep the score");
  }
}

void add_queries(Grade& grade, const Dossier& dossier, const FileChoice& choice,
                 const std::vector<std::string>& doubts) {
  for (const Override* typed : dossier.overrides) {
    if (typed->in_place) grade.to_mark.emplace_back(typed->line).student = grade.student;
  }
  const std::size_t typed_lines = grade.to_mark.size();
  // A line that has only a comment so far still asks for its score.
  const auto ask = [&](MarkLine query) {
    const auto typed = std::span(grade.to_mark).first(typed_lines);
    const auto same = std::ranges::find_if(typed, [&](const MarkLine& line) {
      return line.problem == query.problem && line.part == query.part && line.file == query.file;
    });
    if (same == typed.end()) return grade.to_mark.push_back(std::move(query));
    same->reason = query.reason;
    same->answer = query.answer;
  };

  grade.notes.insert(grade.notes.end(), doubts.begin(), doubts.end());
  for (const std::string& file : grade.files) {
    if (doubts.empty()) break;
    ask({.student = grade.student,
         .file = file,
         .out_of = spell_score(grade.max_score),
         .reason = join(doubts, " ")});
  }
  std::vector<std::string> pending;
  for (const ProblemReport& problem : grade.report.problems) {
    for (const PartReport& part : problem.parts) {
      if (!is_pending(part.verdict)) continue;
      ask(part_query(grade, problem, part, *choice.sheet));
      pending.push_back(
          fmt::format("{} {} ({})", problem.id, part.name, showwork::keyword_of(part.verdict)));
    }
  }
  if (!pending.empty()) grade.notes.push_back(fmt::format("To mark: {}.", join(pending, ", ")));
}

std::string first_line_as_sentence(std::string_view message) {
  std::string sentence(message.substr(0, message.find('\n')));
  // It may begin with a file's name instead.
  if (sentence.starts_with("the ") || sentence.starts_with("it ") ||
      sentence.starts_with("what ")) {
    sentence.front() = to_upper(sentence.front());
  }
  return sentence.ends_with('.') ? sentence : sentence + '.';
}

}  // namespace showwork::grading
