#include "course/grading/summary.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/grading/hand_marks.hpp"
#include "output/render/text.hpp"

namespace showwork::grading {
namespace {

/// A wrong answer is listed if at least 3 students give it, and at least 1 in 10.
constexpr std::size_t fewest_sharing = 3;
constexpr std::size_t rarest_share = 10;
constexpr std::size_t most_mistakes_listed = 15;

Text figure(std::size_t count) { return verbatim(grouped(count)); }

Text mean_text(double sum, std::size_t count) {
  return count == 0 ? Text() : verbatim(fmt::format("{:.2f}", sum / static_cast<double>(count)));
}

/// Any count above zero has a visible bar.
std::size_t bar_length(std::size_t count, std::size_t most, std::size_t longest) {
  return count == 0 ? 0 : (count * longest + most - 1) / most;
}

Text small_histogram(std::span<const std::size_t> counts) {
  constexpr auto bars =
      std::to_array<std::string_view>({"·", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"});
  std::string picture;
  for (const std::size_t count : counts) {
    picture += bars[bar_length(count, std::ranges::max(counts), bars.size() - 1)];
  }
  return verbatim(picture);
}

std::string shortened(std::string_view text) {
  constexpr std::size_t longest_shown = 400;
  const std::string_view shown = text.substr(0, character_start(text, longest_shown));
  return std::string(shown) + (shown.size() < text.size() ? "..." : "");
}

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
std::size_t share_of(const PartReport& answer) {
  if (answer.score == answer.max_score) return 4;
  if (answer.score == 0) return 0;
  return 1 + floor(answer.score * 3 / answer.max_score).to_integer().value();
}

}  // namespace

void Summary::write_totals(Steps& steps) const {
  if (totals_.empty() || max_score_ == 0) return;
  std::vector<Rational> sorted = totals_;
  std::ranges::sort(sorted);
  std::array<std::size_t, 10> tenths{};
  double sum = 0;
  for (const Rational& total : sorted) {
    ++tenths[std::min<std::size_t>(floor(total * 10 / max_score_).to_integer().value(), 9)];
    sum += total.to_double();
  }
  const auto points = [](const Rational& value) { return verbatim(spell_score(value)); };
  steps.heading("Totals of the graded students");
  steps.say("Out of {}: mean {}, median {}, lowest {}, highest {}.", points(max_score_),
            mean_text(sum, sorted.size()),
            points((sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2),
            points(sorted.front()), points(sorted.back()));
  std::vector<std::string> lines;
  for (std::size_t i = tenths.size(); i-- > 0;) {
    const std::string bar(bar_length(tenths[i], std::ranges::max(tenths), 50), '#');
    lines.push_back(fmt::format("from {:>2}% {:>7}{}{}", 10 * i, grouped(tenths[i]),
                                bar.empty() ? "" : " ", bar));
  }
  steps.add(Listing{join(lines, "\n")});
}

void Summary::write_parts(Steps& steps) const {
  Table table({"Problem", "Part", "Points", "Mean", "Zero", "Some", "Full", "Histogram", "Blank",
               "To mark"});
  for (const PartFigures& part : parts_) {
    const auto& shares = part.shares;
    table.add_row({verbatim(part.problem), verbatim(part.part),
                   verbatim(spell_score(reported_points(part.max_score))),
                   mean_text(part.sum, part.scored()), figure(shares[0]),
                   figure(shares[1] + shares[2] + shares[3]), figure(shares[4]),
                   small_histogram(shares), figure(part.unanswered), figure(part.pending)});
  }
  table.set_caption(
      "The five bars of a histogram are for zero, the lowest, middle and highest third of the "
      "points, and full marks. Blank answers count as zero.");
  steps.heading("Scores by part");
  steps.add(std::move(table));
}

void Summary::write_mistakes(Steps& steps) const {
  struct Row {
    std::size_t students;
    const PartFigures* part;
    std::string_view mistake;
  };
  std::vector<Row> rows;
  for (const PartFigures& part : parts_) {
    for (const auto& [mistake, students] : part.mistakes) {
      rows.push_back({students, &part, mistake});
    }
  }
  if (rows.empty()) return;
  std::ranges::stable_sort(rows, std::greater(), &Row::students);
  rows.resize(std::min(rows.size(), most_mistakes_listed));
  Table table({"Students", "Problem", "Part", "Mistake"});
  for (const auto& [students, part, mistake] : rows) {
    table.add_row(
        {figure(students), verbatim(part->problem), verbatim(part->part), verbatim(mistake)});
  }
  steps.heading("The most common mistakes");
  steps.add(std::move(table));
}

void Summary::write_shared_answers(Steps& steps) const {
  Steps items;
  for (const PartFigures& part : parts_) {
    const std::size_t answered = part.scored() - part.unanswered;
    std::vector<const decltype(part.wrong)::value_type*> shared;
    for (const auto& answer : part.wrong) {
      const std::size_t students = answer.second.students;
      if (students >= fewest_sharing && students * rarest_share >= answered) {
        shared.push_back(&answer);
      }
    }
    std::ranges::sort(shared, [](const auto* a, const auto* b) {
      return std::tie(b->second.students, a->first) < std::tie(a->second.students, b->first);
    });
    for (const auto* answer : shared) {
      const auto& [students, mistake] = answer->second;
      items.item("{} {}, {} of {} ({}): {}", verbatim(part.problem), verbatim(part.part),
                 figure(students), figure(answered),
                 mistake.empty() ? "no named mistake" : verbatim(mistake),
                 verbatim(shortened(answer->first)));
    }
  }
  if (items.all().empty()) return;
  steps.heading("Wrong answers that many students gave");
  steps.say("If no named mistake explains an answer, check the question and its key.");
  steps.append(std::move(items));
}

std::string Summary::text(const std::vector<std::string>& warnings) const {
  Page page{.title = title_};
  page.steps.say("{}", verbatim(closing_line()));
  for (const std::string& warning : warnings) page.steps.add(Notice{verbatim(warning)});
  if (!changes_.empty()) page.steps.heading("Scores that changed since the last run");
  for (const std::string& change : changes_) page.steps.item("{}", verbatim(change));
  write_totals(page.steps);
  write_parts(page.steps);
  write_mistakes(page.steps);
  write_shared_answers(page.steps);
  copying_.write(page.steps);
  if (remarks_.empty()) return render_text(page);
  // These are not wrapped, so that a path can be copied.
  page.steps.heading("Submissions to look at");
  return render_text(page) + '\n' + remarks_;
}

Summary::Summary(const Variant& common, Rational max_score)
    : title_(common.title), max_score_(std::move(max_score)) {
  for (const ProblemReport& problem : left_to_a_person(common).problems) {
    for (const PartReport& part : problem.parts) {
      parts_.push_back({problem.id, part.name, part.max_score});
    }
  }
}

std::size_t Summary::PartFigures::scored() const {
  return std::reduce(shares.begin(), shares.end());
}

Summary::PartFigures& Summary::figures_for(const std::string& problem, const PartReport& part,
                                           std::size_t position) {
  const auto is_it = [&](const PartFigures& figures) {
    return figures.problem == problem && figures.part == part.name;
  };
  if (position < parts_.size() && is_it(parts_[position])) return parts_[position];
  if (const auto found = std::ranges::find_if(parts_, is_it); found != parts_.end()) return *found;
  // It is in some variants only, or represents a problem that was marked as a whole.
  const auto last =
      std::ranges::find(parts_.rbegin(), parts_.rend(), problem, &PartFigures::problem);
  return *parts_.insert(last.base(), {problem, part.name, part.max_score});
}

void Summary::PartFigures::add(const PartReport& answer) {
  if (is_pending(answer.verdict)) {
    ++pending;
    return;
  }
  max_score = answer.max_score;  // It may have been dropped.
  if (answer.verdict == Verdict::missing) ++unanswered;
  ++shares[share_of(answer)];
  sum += answer.score.to_double();
  if (answer.mistake) ++mistakes[*answer.mistake];
  if (!is_wrong(answer.verdict) || answer.quote.empty()) return;
  if (wrong.size() < most_wrong_answers || wrong.contains(answer.quote)) {
    Wrong& same = wrong[answer.quote];
    if (same.students++ == 0) same.mistake = answer.mistake.value_or("");
  }
}

void Summary::add(const Grade& grade, const std::string* last_total) {
  if (last_total != nullptr) {
    const std::string now = grade.status == Status::graded ? spell_score(grade.total)
                                                           : std::string(keyword_of(grade.status));
    if (now != *last_total) {
      changes_.push_back(fmt::format("{}: {} to {}", grade.student, *last_total, now));
    }
  }
  copying_.add(grade);
  ++counts_[static_cast<std::size_t>(grade.status)];
  if (grade.late.value_or(false)) ++late_;
  if (grade.status == Status::graded) totals_.push_back(*grade.total);
  remarks_ += remark_on(grade);
  std::size_t position = 0;
  for (const ProblemReport& problem : grade.report.problems) {
    for (const PartReport& part : problem.parts) {
      figures_for(problem.id, part, position++).add(part);
    }
  }
}

std::string Summary::closing_line() const {
  std::vector<std::string> counts;
  counts.reserve(statuses.size());
  for (const Status status : statuses) {
    if (status == Status::excused && counts_[static_cast<std::size_t>(status)] == 0) continue;
    counts.push_back(fmt::format("{} {}", grouped(counts_[static_cast<std::size_t>(status)]),
                                 keyword_of(status)));
  }
  return fmt::format("{}: {}{}.", counted(std::reduce(counts_.begin(), counts_.end()), "student"),
                     join(counts, ", "), late_ > 0 ? fmt::format("; {} late", grouped(late_)) : "");
}

}  // namespace showwork::grading
