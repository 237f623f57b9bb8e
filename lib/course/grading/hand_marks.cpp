#include "course/grading/hand_marks.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "core/base/csv.hpp"
#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/grading/limits.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/report_output.hpp"

namespace showwork::grading {
namespace {

/// What a line is about: a part, a problem, or with neither, the whole.
struct Target {
  const Override* typed;
  ProblemReport* problem = nullptr;
  PartReport* part = nullptr;
};

template <class Item>
Item& find_named(std::vector<Item>& items, std::string Item::* name, const std::string& typed,
                 std::string_view missing) {
  std::vector<std::string> names;
  for (Item& item : items) {
    if (fold_case(item.*name) == fold_case(typed)) return item;
    names.push_back(item.*name);
  }
  throw Error(fmt::format("{} {}{}", missing, in_quotes(typed), did_you_mean(typed, names)));
}

Target target_of(const Override& typed, AssignmentReport& report) {
  const MarkLine& line = typed.line;
  Target target{&typed};
  if (line.problem.empty()) return target;
  target.problem = &find_named(report.problems, &ProblemReport::id, line.problem,
                               "no problem is marked under the id");
  std::vector<PartReport>& parts = target.problem->parts;
  if (!line.part.empty()) {
    target.part = &find_named(parts, &PartReport::name, line.part,
                              fmt::format("problem {} has no part", in_quotes(line.problem)));
  } else if (parts.size() == 1) {
    target.part = &parts.front();
  }
  return target;
}

bool overlaps(const Target& a, const Target& b) {
  if (a.problem == nullptr || b.problem == nullptr) return true;
  return a.problem == b.problem && (a.part == nullptr || b.part == nullptr || a.part == b.part);
}

void check_agreement(const Target& target, const std::vector<Target>& earlier) {
  for (const Target& other : earlier) {
    if (!target.typed->score || !other.typed->score || !overlaps(target, other)) continue;
    const bool repeats = target.problem == other.problem && target.part == other.part &&
                         target.typed->score == other.typed->score;
    if (!repeats) refuse_second(*target.typed, *other.typed, "these points");
  }
}

/// Full marks may be typed as they are shown: 3.33 of 10/3.
Rational checked_score(const Override& typed, const Rational& max_score) {
  const Rational shown = reported_points(max_score);
  if (*typed.score == shown) return max_score;
  if (*typed.score <= max_score) return *typed.score;
  typed.place.fail(fmt::format("the score {} is more than the maximum of {}", typed.line.score,
                               spell_score(shown)));
}

void set_score(PartReport& part, const Override& typed) {
  part = {.name = part.name,
          .verdict = Verdict::correct,
          .score = checked_score(typed, part.max_score),
          .max_score = part.max_score,
          .quote = part.quote};
  if (part.score < part.max_score) {
    part.verdict = part.score > 0 ? Verdict::partial : Verdict::incorrect;
  }
  part.feedback.say("A person has marked this.");
}

void add_comment(PartReport& part, std::string_view comment) {
  for (const std::string_view line : split(comment, '\n')) {
    if (!trim(line).empty()) part.feedback.say("Comment: {}", verbatim(line));
  }
}

/// Prose as it was read. For any other answer, all that the student wrote for that problem.
std::string answer_text(const ProblemReport& problem, const PartReport& part,
                        const StudentSheet& sheet) {
  if (!part.quote.empty()) return part.quote;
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
  std::string answer = answer_text(problem, part, sheet);
  if (answer.size() > limits::quoted_bytes) {
    answer.resize(character_start(answer, limits::quoted_bytes));
    answer += " [The rest is in the file.]";
  }
  return {.student = grade.student,
          .problem = problem.id,
          .part = part.name,
          .file = grade.files.front(),
          .out_of = spell_score(reported_points(part.max_score)),
          .reason = first_line_as_sentence(plain_feedback(part)),
          .answer = std::move(answer)};
}

/// The characters of a cell that no spreadsheet changes.
std::string letters_and_digits(std::string text) {
  std::erase_if(text, [](char c) { return !is_letter(c) && !is_digit(c); });
  return text;
}

}  // namespace

AssignmentReport left_to_a_person(const Variant& variant) {
  AssignmentReport report{.title = variant.title};
  for (const AssignedProblem& assigned : variant.problems()) {
    ProblemReport& problem = report.problems.emplace_back();
    problem.id = assigned.id();
    for (const Part& part : rubric_of(assigned.problem).parts) {
      problem.parts.push_back(
          {.name = part.name, .verdict = Verdict::manual, .max_score = part.points});
    }
  }
  return report;
}

std::optional<Rational> apply_hand_marks(Grade& grade, std::span<const Override* const> overrides) {
  std::vector<Target> targets;
  for (const Override* typed : overrides) {
    const Target target = typed->place.blame([&] { return target_of(*typed, grade.report); });
    check_agreement(target, targets);
    targets.push_back(target);
  }

  std::optional<Rational> total;
  // The parts of these problems are merged into one, so a target's `part` no longer points to any.
  std::vector<ProblemReport*> whole;
  for (const auto& [typed, problem, part] : targets) {
    if (!typed->score) continue;
    if (part != nullptr) {
      set_score(*part, *typed);
    } else if (problem != nullptr) {
      whole.push_back(problem);
      problem->parts = {{.name = "all", .max_score = problem->max_score()}};
      set_score(problem->parts.front(), *typed);
    } else {
      total = checked_score(*typed, grade.report.max_score());
    }
  }

  std::set<std::tuple<std::string_view, std::string_view, std::string_view>> said;
  for (const auto& [typed, problem, part] : targets) {
    const MarkLine& line = typed->line;
    if (line.comment.empty() || !said.emplace(line.problem, line.part, line.comment).second) {
      continue;
    }
    if (problem == nullptr || total) {
      grade.comments.push_back(line.comment);
    } else {
      const bool on_part = part != nullptr && std::ranges::count(whole, problem) == 0;
      add_comment(on_part ? *part : problem->parts.front(), line.comment);
    }
  }
  return total;
}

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
