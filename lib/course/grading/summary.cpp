#include "course/grading/summary.hpp"

#include "course/grading/grader.hpp"
#include "output/render/text.hpp"

namespace showwork::grading {
namespace {

/// A wrong answer is listed if at least 3 students give it, and at least 1 in 10.
constexpr std::size_t fewest_sharing = 3;
constexpr std::size_t rarest_share = 10;
constexpr std::size_t longest_shown = 400;
constexpr std::size_t most_mistakes_listed = 15;
/// At most this many different wrong answers to one part are counted.
constexpr std::size_t most_wrong_answers = 5'000;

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
  return verbatim(total_of(counts, [&](std::size_t count) {
    return std::string(bars[bar_length(count, std::ranges::max(counts), bars.size() - 1)]);
  }));
}

/// Its place in PartFigures::shares.
std::size_t share_of(const PartReport& answer) {
  if (answer.score == answer.max_score) return 4;
  if (answer.score == 0) return 0;
  return 1 + floor(answer.score * 3 / answer.max_score).to_integer().value();
}

void count_answer(PartFigures& figures, const PartReport& answer) {
  if (is_pending(answer.verdict)) {
    ++figures.pending;
    return;
  }
  figures.max_score = answer.max_score;  // It may have been dropped.
  if (answer.verdict == Verdict::missing) ++figures.unanswered;
  ++figures.shares[share_of(answer)];
  figures.sum += answer.score.to_double();
  if (answer.mistake) ++figures.mistakes[*answer.mistake];
  if (!is_wrong(answer.verdict) || answer.quote.empty()) return;
  if (figures.wrong.size() >= most_wrong_answers && !figures.wrong.contains(answer.quote)) return;
  PartFigures::Wrong& same = figures.wrong[answer.quote];
  if (same.students++ == 0) same.mistake = answer.mistake.value_or("");
}

void write_totals(Steps& steps, std::vector<Rational> totals, const Rational& max_score) {
  if (totals.empty() || max_score == 0) return;
  std::ranges::sort(totals);
  std::array<std::size_t, 10> tenths{};
  for (const Rational& total : totals) {
    ++tenths[std::min<std::size_t>(floor(total * 10 / max_score).to_integer().value(), 9)];
  }
  const auto points = [](const Rational& value) { return verbatim(spell_score(value)); };
  steps.heading("Totals of the graded students");
  steps.say("Out of {}: mean {}, median {}, lowest {}, highest {}.", points(max_score),
            mean_text(total_of(totals, &Rational::to_double), totals.size()),
            points((totals[(totals.size() - 1) / 2] + totals[totals.size() / 2]) / 2),
            points(totals.front()), points(totals.back()));
  std::vector<std::string> lines;
  for (std::size_t i = tenths.size(); i-- > 0;) {
    const std::string bar(bar_length(tenths[i], std::ranges::max(tenths), 50), '#');
    lines.push_back(fmt::format("from {:>2}% {:>7}{}{}", 10 * i, grouped(tenths[i]),
                                bar.empty() ? "" : " ", bar));
  }
  steps.add(Listing{join(lines, "\n")});
}

void write_parts(Steps& steps, const std::vector<PartFigures>& parts) {
  Table table({"Problem", "Part", "Points", "Mean", "Zero", "Some", "Full", "Histogram", "Blank",
               "To mark"});
  for (const PartFigures& part : parts) {
    const auto& shares = part.shares;
    table.add_row({verbatim(part.problem), verbatim(part.part),
                   verbatim(spell_points(part.max_score)), mean_text(part.sum, total_of(shares)),
                   figure(shares[0]), figure(shares[1] + shares[2] + shares[3]), figure(shares[4]),
                   small_histogram(shares), figure(part.unanswered), figure(part.pending)});
  }
  table.set_caption(
      "The five bars of a histogram are for zero, the lowest, middle and highest third of the "
      "points, and full marks. Blank answers count as zero.");
  steps.heading("Scores by part");
  steps.add(std::move(table));
}

void write_mistakes(Steps& steps, const std::vector<PartFigures>& parts) {
  std::multimap<std::size_t, Table::Row, std::greater<>> rows;
  for (const PartFigures& part : parts) {
    for (const auto& [id, made] : part.mistakes) {
      rows.insert(
          {made, {figure(made), verbatim(part.problem), verbatim(part.part), verbatim(id)}});
    }
  }
  if (rows.empty()) return;
  Table table({"Students", "Problem", "Part", "Mistake"});
  for (const auto& [students, row] : rows) {
    if (table.rows().size() < most_mistakes_listed) table.add_row(row);
  }
  steps.heading("The most common mistakes");
  steps.add(std::move(table));
}

void write_shared_answers(Steps& steps, const std::vector<PartFigures>& parts) {
  Steps items;
  for (const PartFigures& part : parts) {
    const std::size_t answered = total_of(part.shares) - part.unanswered;
    std::multimap<std::size_t, std::string, std::greater<>> shared;
    for (const auto& [answer, wrong] : part.wrong) {
      const bool is_common = wrong.students * rarest_share >= answered;
      if (is_common && wrong.students >= fewest_sharing) shared.emplace(wrong.students, answer);
    }
    for (const auto& [students, answer] : shared) {
      const std::string& mistake = part.wrong.at(answer).mistake;
      items.item("{} {}, {} of {} ({}): {}", verbatim(part.problem), verbatim(part.part),
                 figure(students), figure(answered),
                 mistake.empty() ? "no named mistake" : verbatim(mistake),
                 verbatim(cut_short(answer, longest_shown)));
    }
  }
  if (items.empty()) return;
  steps.heading("Wrong answers that many students gave");
  steps.say("If no named mistake explains an answer, check the question and its key.");
  steps.append(std::move(items));
}

constexpr std::size_t words_in_a_run = 4;
constexpr std::size_t fewest_words = 8;
/// Words that more students share come from the question or the course.
constexpr std::size_t most_sharing_words = 10;
/// Two students give a shorter wrong answer by chance, so it counts only beside another sign.
constexpr std::size_t shortest_telling = 4;
constexpr std::size_t longest_quoted = 60;
constexpr std::size_t most_pairs_listed = 50;

std::set<std::uint64_t> pieces_of(std::string_view answer, std::uint64_t place, bool is_prose) {
  if (!is_prose) return {fnv1a(answer, place)};
  std::string text = fold_case(answer);
  std::ranges::replace_if(
      text, [](char c) { return is_ascii_byte(c) && !is_letter(c) && !is_digit(c); }, ' ');
  const std::vector<std::string_view> words = split_words(text);
  std::set<std::uint64_t> pieces;
  for (std::size_t i = 0; words.size() >= fewest_words && i + words_in_a_run <= words.size(); ++i) {
    std::uint64_t digest = place;
    const auto run = std::span(words).subspan(i, words_in_a_run);
    for (const std::string_view word : run) digest = fnv1a(" ", fnv1a(word, digest));
    pieces.insert(digest);
  }
  return pieces;
}

}  // namespace

void SignsOfCopying::add(const Grade& grade) {
  if (!grade.files.empty()) ++class_size_;
  if (!grade.variant_of.empty()) {
    borrowed_variants_.push_back(
        fmt::format("{} handed in answers to the variant of {}.", grade.student, grade.variant_of));
  }
  if (grade.telltales.empty()) return;
  for (const auto& [place, text, is_prose] : grade.telltales) {
    const std::set<std::uint64_t> pieces = pieces_of(text, fnv1a(place + '\n'), is_prose);
    for (const std::uint64_t piece : pieces) pieces_.emplace_back(piece, answers_.size());
    const Telltale start{place, cut_short(text, longest_quoted), is_prose};
    answers_.push_back({students_.size(), start, pieces.size()});
  }
  students_.push_back({grade.student, grade.files.front()});
}

std::map<std::pair<std::size_t, std::size_t>, std::size_t> SignsOfCopying::shared_pieces() const {
  auto pieces = pieces_;
  std::ranges::sort(pieces);
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> shared;
  for (auto first = pieces.begin(), last = first; first != pieces.end(); first = last) {
    last = std::find_if(first, pieces.end(), [&](auto one) { return one.first != first->first; });
    const std::size_t most_sharing_answers = class_size_ > 30 ? 3 : 2;
    const bool prose = answers_[first->second].telltale.is_prose;
    if (std::cmp_greater(last - first, prose ? most_sharing_words : most_sharing_answers)) continue;
    for (auto a = first; a != last; ++a) {
      for (auto b = a + 1; b != last; ++b) ++shared[{a->second, b->second}];
    }
  }
  return shared;
}

void SignsOfCopying::write(Steps& steps) const {
  struct Signs {
    std::vector<std::string> said;
    std::size_t weight = 0;
  };
  std::map<std::pair<std::size_t, std::size_t>, Signs> pairs;
  for (const auto& [both, count] : shared_pieces()) {
    const Answer& a = answers_[both.first];
    const Answer& b = answers_[both.second];
    const std::size_t percentage = 100 * count / std::min(a.pieces, b.pieces);
    if (percentage < 50 || students_[a.student].file == students_[b.student].file) continue;
    const auto& [place, text, prose] = a.telltale;
    Signs& signs = pairs[{a.student, b.student}];
    signs.weight += prose ? 3 : 1 + static_cast<std::size_t>(text.size() >= shortest_telling);
    signs.said.push_back(prose ? fmt::format("{}% of the same wording in {}", percentage, place)
                               : fmt::format("the same wrong {} ({})", place, text));
  }
  std::multimap<std::size_t, std::string, std::greater<>> weighed;
  for (const auto& [both, signs] : pairs) {
    if (signs.weight < 2) continue;
    weighed.emplace(signs.weight,
                    fmt::format("{} and {} have {}.", students_[both.first].id,
                                students_[both.second].id, join_in_words(signs.said, "and")));
  }
  if (borrowed_variants_.empty() && weighed.empty()) return;
  steps.heading("Work that may be copied");
  steps.say(
      "This is evidence, not a verdict, and it has changed no score. Students can make the same "
      "error, or quote the same notes.");
  for (const std::string& line : borrowed_variants_) steps.item("{}", verbatim(line));
  for (std::size_t listed = 0; const auto& [weight, line] : weighed) {
    if (listed++ < most_pairs_listed) steps.item("{}", verbatim(line));
  }
  if (weighed.size() <= most_pairs_listed) return;
  steps.item("Not listed: {} with no more in common than these.",
             verbatim(counted(weighed.size() - most_pairs_listed, "pair")));
}

Summary::Summary(const Variant& common, Rational max_score)
    : title_(common.title), max_score_(std::move(max_score)) {
  const AssignmentReport blank = left_to_a_person(common);
  for (const auto& [problem, part] : blank.parts()) {
    parts_.push_back({problem.id, part.name, part.max_score});
  }
}

PartFigures& Summary::figures_for(const std::string& problem, const PartReport& part,
                                  std::size_t usual) {
  const auto is_it = [&](const PartFigures& figures) {
    return figures.problem == problem && figures.part == part.name;
  };
  if (usual < parts_.size() && is_it(parts_[usual])) return parts_[usual];
  if (PartFigures* found = first_where(parts_, is_it)) return *found;
  // It is in some variants only, or represents a problem that was marked as a whole.
  auto last = std::ranges::find(parts_.rbegin(), parts_.rend(), problem, &PartFigures::problem);
  return *parts_.insert(last.base(), {problem, part.name, part.max_score});
}

void Summary::add(const Grade& grade, const std::string* last_total) {
  const bool is_final = grade.status == Status::graded;
  if (last_total != nullptr) {
    const std::string now(is_final ? spell_score(grade.total) : keyword_of(grade.status));
    if (now != *last_total) changes_.push_back(grade.student + ": " + *last_total + " to " + now);
  }
  copying_.add(grade);
  ++counts_[static_cast<std::size_t>(grade.status)];
  if (grade.late.value_or(false)) ++late_;
  if (is_final) totals_.push_back(*grade.total);
  for (std::size_t i = 0; const auto& [problem, part] : grade.report.parts()) {
    count_answer(figures_for(problem.id, part, i++), part);
  }
  if (is_final && grade.notes.empty()) return;
  remarks_ += fmt::format("- {}: {}\n", printable(grade.student), keyword_of(grade.status));
  for (const std::string& file : grade.files) remarks_ += "    " + printable(file) + '\n';
  for (const std::string& note : grade.notes) remarks_ += "    " + printable(note) + '\n';
}

std::string Summary::closing_line() const {
  auto counts = mapped(status_keywords, [&](std::string_view status, std::size_t i) {
    return fmt::format("{} {}", grouped(counts_[i]), status);
  });
  std::erase(counts, "0 excused");
  return fmt::format("{}: {}{}.", counted(total_of(counts_), "student"), join(counts, ", "),
                     late_ > 0 ? fmt::format("; {} late", grouped(late_)) : "");
}

std::string Summary::text(const std::vector<std::string>& warnings) const {
  Page page{.title = title_};
  page.steps.say("{}", verbatim(closing_line()));
  for (const std::string& warning : warnings) page.steps.add(Notice{verbatim(warning)});
  if (!changes_.empty()) page.steps.heading("Scores that changed since the last run");
  for (const std::string& change : changes_) page.steps.item("{}", verbatim(change));
  write_totals(page.steps, totals_, max_score_);
  write_parts(page.steps, parts_);
  write_mistakes(page.steps, parts_);
  write_shared_answers(page.steps, parts_);
  copying_.write(page.steps);
  if (remarks_.empty()) return render_text(page);
  // These are not wrapped, so that a path can be copied.
  page.steps.heading("Submissions to look at");
  return render_text(page) + '\n' + remarks_;
}

}  // namespace showwork::grading
