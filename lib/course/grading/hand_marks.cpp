#include "course/grading/hand_marks.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/core.h>

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "kinds/framework/rubric.hpp"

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
          .max_score = part.max_score};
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

}  // namespace showwork::grading
