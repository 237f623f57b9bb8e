#include "course/grading/hand_marks.hpp"

#include "core/base/csv.hpp"
#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/number/parse.hpp"
#include "course/grading/to_mark.hpp"
#include "kinds/framework/rubric.hpp"

namespace showwork::grading {
namespace {

/// What a line is about: a part, a problem, or with neither, the whole.
struct Target {
  const Override* typed;
  ProblemReport* problem = nullptr;
  PartReport* part = nullptr;
};

/// A spreadsheet takes the id 1.0 for a number, and may save it as 1 or 1E+00.
bool same_number(std::string_view a, std::string_view b) {
  try {
    return parse_decimal(a) == parse_decimal(b);
  } catch (const Error&) {
    return false;
  }
}

template <class Item>
Item& find_named(std::vector<Item>& items, std::string Item::* name, const std::string& typed,
                 std::string_view missing) {
  std::vector<std::string> names;
  for (Item& item : items) {
    if (fold_case(item.*name) == fold_case(typed)) return item;
    names.push_back(item.*name);
  }
  const auto is_it = [&](const std::string& id) { return same_number(id, typed); };
  if (count_if(names, is_it) == 1) return *std::ranges::find_if(items, is_it, name);
  throw Error("{} {}{}", missing, in_quotes(typed), did_you_mean(typed, names));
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
  typed.place.fail("the score {} is more than the maximum of {}", typed.line.score,
                   spell_score(shown));
}

void set_score(PartReport& part, const Override& typed) {
  part = {.name = part.name,
          .verdict = Verdict::correct,
          .score = checked_score(typed, part.max_score),
          .max_score = part.max_score,
          .quote = part.quote,
          .read_as = part.read_as};
  if (part.score < part.max_score) {
    part.verdict = part.score > 0 ? Verdict::partial : Verdict::incorrect;
  }
  part.feedback.say("A person has marked this.");
}

void add_comment(PartReport& part, std::string_view comment) {
  for (const std::string_view line : split(comment, '\n')) {
    if (!trim(line).empty()) {
      part.feedback.say("Comment: {}", verbatim(replace_all(line, "\t", " ")));
    }
  }
}

void take_shared_mark(PartReport& part, MarkLine& query, const SharedMarks& marks) {
  const auto found = marks.find(query.same_answer);
  if (found == marks.end()) return;
  if (found->second == nullptr) {
    query.reason = "Equal answers have different scores, so this one needs its own.";
    return;
  }
  const Override& typed = *found->second;
  set_score(part, typed);
  add_comment(part, typed.line.comment);
  query.reason = fmt::format("Done: it has the score {} from the equal answer of {}.",
                             spell_score(typed.score), typed.line.student);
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
    problem.extra_credit = assigned.choices.extra_credit;
    for (const Part& part : rubric_of(assigned.problem).parts) {
      problem.parts.push_back(
          {.name = part.name, .verdict = Verdict::manual, .max_score = part.points});
    }
  }
  return report;
}

HandMarks apply_hand_marks(Grade& grade, std::span<const Override* const> overrides) {
  std::vector<Target> targets;
  for (const Override* typed : overrides) {
    const Target target = typed->place.blame([&] { return target_of(*typed, grade.report); });
    check_agreement(target, targets);
    targets.push_back(target);
  }

  HandMarks marks;
  // The parts of these problems are merged into one, so a target's `part` no longer points to any.
  std::vector<ProblemReport*> whole;
  for (const auto& [typed, problem, part] : targets) {
    if (!typed->score) continue;
    marks.any = true;
    if (problem != nullptr && typed->line.part.empty()) marks.problems.insert(problem->id);
    if (part != nullptr) {
      set_score(*part, *typed);
    } else if (problem != nullptr) {
      whole.push_back(problem);
      problem->parts = {{.name = "all", .max_score = problem->max_score()}};
      set_score(problem->parts.front(), *typed);
    } else {
      marks.total = typed;
    }
  }

  std::set<std::tuple<std::string_view, std::string_view, std::string_view>> said;
  for (const auto& [typed, problem, part] : targets) {
    const MarkLine& line = typed->line;
    if (line.comment.empty() || !said.emplace(line.problem, line.part, line.comment).second) {
      continue;
    }
    if (problem == nullptr || marks.total != nullptr) {
      grade.comments.push_back(line.comment);
    } else {
      const bool on_part = part != nullptr && std::ranges::count(whole, problem) == 0;
      add_comment(on_part ? *part : problem->parts.front(), line.comment);
    }
  }
  return marks;
}

Rational checked_total(const Override& typed, const AssignmentReport& report) {
  const std::string& out_of = typed.line.out_of;
  const Rational max_score = reported_points(report.max_score());
  if (!out_of.empty() &&
      typed.place.blame([&] { return parse_number(out_of).rational(); }) != max_score) {
    typed.place.fail(
        "this total is out of {}, but the assignment is now worth {}; correct both cells", out_of,
        spell_score(max_score));
  }
  return checked_score(typed, report.max_score_with_extra_credit());
}

void check_files(const Dossier& dossier, const FileChoice& choice) {
  for (const Override* typed : dossier.overrides) {
    const auto is_it = [&](const SubmittedFile* file) {
      return may_be_file(typed->line.file, *file);
    };
    if (!typed->score || typed->line.file.empty() || any_of(choice.files, is_it)) {
      continue;
    }
    typed->place.fail(
        "this score was given to {}, but {}; to keep the score anyway, clear the "
        "\"file\" cell of this line",
        in_quotes(leaf_of(typed->line.file)),
        choice.files.empty() ? "that file is not among the submissions"
                             : "the student's work is now " + names_of(choice.files));
  }
}

void check_quoted_answers(Grade& grade, const Dossier& dossier, const StudentSheet& sheet) {
  for (const Override* typed : dossier.overrides) {
    const MarkLine& line = typed->line;
    if (!typed->score || line.answer.empty() || line.part.empty()) continue;
    const Target target = typed->place.blame([&] { return target_of(*typed, grade.report); });
    const std::string cell =
        csv_line({quotation_of(answer_text(*target.problem, *target.part, sheet))});
    if (letters_and_digits(cell) == letters_and_digits(line.answer)) continue;
    typed->place.fail(
        "the student's answer has changed since this score was given; clear the \"score\" cell to "
        "mark the new answer, or clear the \"answer\" cell to keep the score");
  }
}

SharedMarks shared_marks_in(std::span<const Override> overrides) {
  SharedMarks marks;
  for (const Override& typed : overrides) {
    if (!typed.score || typed.line.same_answer.empty() || typed.line.part.empty()) continue;
    const Override*& first = marks.try_emplace(typed.line.same_answer, &typed).first->second;
    if (first != nullptr && first->score != typed.score) first = nullptr;
  }
  return marks;
}

std::vector<MarkLine> settle_equal_answers(AssignmentReport& report, const Variant& variant,
                                           const StudentSheet& sheet, const SharedMarks& marks) {
  std::vector<MarkLine> queries;
  auto problem = report.problems.begin();
  for (const auto& group : variant.groups) {
    for (std::size_t i = 0; i < group->problems.size(); ++i, ++problem) {
      for (PartReport& part : problem->parts) {
        if (!is_pending(part.verdict)) continue;
        queries.push_back(part_query(*problem, part, sheet, group->problems[i], group->keys()[i]));
        take_shared_mark(part, queries.back(), marks);
      }
    }
  }
  return queries;
}

}  // namespace showwork::grading
