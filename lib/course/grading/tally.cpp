#include "course/grading/tally.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/grading/hand_marks.hpp"

namespace showwork::grading {
namespace {

/// At most this many different wrong answers to one part are counted.
constexpr std::size_t most_wrong_answers = 5'000;

std::string remark_on(const Grade& grade) {
  if (grade.status == Status::graded && grade.notes.empty()) return "";
  std::string remark =
      fmt::format("- {}: {}\n", printable(grade.student), keyword_of(grade.status));
  for (const auto* lines : {&grade.files, &grade.notes}) {
    for (const std::string& line : *lines) remark += "    " + printable(line) + '\n';
  }
  return remark;
}

/// Its place in PartFigures::shares.
std::size_t share_of(const Tallied::Answer& answer) {
  if (answer.score == answer.max_score) return 4;
  if (answer.score == 0) return 0;
  return 1 + floor(answer.score * 3 / answer.max_score).to_integer().value();
}

}  // namespace

Tallied tallied(const Grade& grade) {
  Tallied kept{.status = grade.status,
               .late = grade.late.value_or(false),
               .total = grade.total,
               .remark = remark_on(grade)};
  for (std::size_t i = 0; i < grade.report.problems.size(); ++i) {
    const ProblemReport& problem = grade.report.problems[i];
    for (const PartReport& part : problem.parts) {
      const bool wrong = part.verdict == Verdict::incorrect || part.verdict == Verdict::partial;
      kept.answers.push_back({problem.id, part.name, part.verdict, part.score, part.max_score,
                              part.mistake.value_or(""),
                              std::string(wrong ? quote_of(grade, i, part.name) : "")});
    }
  }
  return kept;
}

Tally::Tally(const Variant& common, Rational max_score)
    : title_(common.title), max_score_(std::move(max_score)) {
  for (const ProblemReport& problem : left_to_a_person(common).problems) {
    for (const PartReport& part : problem.parts) {
      parts_.push_back({problem.id, part.name, part.max_score});
    }
  }
}

std::size_t Tally::PartFigures::scored() const { return std::reduce(shares.begin(), shares.end()); }

Tally::PartFigures& Tally::figures_for(const Tallied::Answer& answer, std::size_t position) {
  const auto is_it = [&](const PartFigures& figures) {
    return figures.problem == answer.problem && figures.part == answer.part;
  };
  if (position < parts_.size() && is_it(parts_[position])) return parts_[position];
  if (const auto found = std::ranges::find_if(parts_, is_it); found != parts_.end()) return *found;
  // It is in some variants only, or represents a problem that was marked as a whole.
  const auto last =
      std::ranges::find(parts_.rbegin(), parts_.rend(), answer.problem, &PartFigures::problem);
  return *parts_.insert(last.base(), {answer.problem, answer.part, answer.max_score});
}

void Tally::add(Tallied grade) {
  ++counts_[static_cast<std::size_t>(grade.status)];
  if (grade.late) ++late_;
  if (grade.status == Status::graded) totals_.push_back(*grade.total);
  remarks_ += grade.remark;
  for (Tallied::Answer& answer : grade.answers) {
    PartFigures& figures = figures_for(answer, &answer - grade.answers.data());
    if (is_pending(answer.verdict)) {
      ++figures.pending;
      continue;
    }
    if (answer.verdict == Verdict::missing) ++figures.unanswered;
    ++figures.shares[share_of(answer)];
    figures.sum += answer.score.to_double();
    if (!answer.mistake.empty()) ++figures.mistakes[answer.mistake];
    if (answer.wrong.empty()) continue;
    if (figures.wrong.size() < most_wrong_answers || figures.wrong.contains(answer.wrong)) {
      Wrong& wrong = figures.wrong[std::move(answer.wrong)];
      if (wrong.students++ == 0) wrong.mistake = answer.mistake;
    }
  }
}

std::string Tally::closing_line() const {
  std::vector<std::string> counts;
  counts.reserve(statuses.size());
  for (const Status status : statuses) {
    counts.push_back(fmt::format("{} {}", grouped(count(status)), keyword_of(status)));
  }
  return fmt::format("{}: {}{}.", counted(std::reduce(counts_.begin(), counts_.end()), "student"),
                     join(counts, ", "), late_ > 0 ? fmt::format("; {} late", grouped(late_)) : "");
}

}  // namespace showwork::grading
