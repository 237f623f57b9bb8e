#include "course/practice/tutor.hpp"

#include "course/assignment/posing.hpp"

namespace showwork {
namespace {

/// Whether this wrong method can lead a student astray on this part.
bool threatens(const Mistake& mistake, const AnswerKey& key, const Part& part) {
  const auto is_right = [&](const Value& answer) { return is_right_alone(key, part, answer); };
  return within_limit([&] { return !all_of(mistake.method(part.name, {}), is_right); })
      .value_or(false);
}

/// Without a last sentence that only leads on to a listing or a table.
std::optional<Text> standing_alone(Text prose) {
  if (!plain(prose).ends_with(':')) return prose;
  for (std::vector<Span>& spans = prose.spans(); !spans.empty(); spans.pop_back()) {
    std::string& words = std::get<Words>(spans.back().content).text;
    if (const std::size_t stop = words.rfind(". "); stop != nowhere) {
      words.resize(stop + 1);
      return prose;
    }
  }
  return std::nullopt;
}

/// The paragraph that it begins with, unless that has any number or name of the problem.
std::optional<Text> method_of(const Steps& working) {
  const auto is_general = [](const Span& span) {
    return span.is(Words::Role::prose) || span.is(Words::Role::code);
  };
  for (const Step& step : working.all()) {
    if (std::holds_alternative<Heading>(step)) continue;
    const auto* paragraph = std::get_if<Paragraph>(&step);
    if (paragraph == nullptr || !all_of(paragraph->text.spans(), is_general)) break;
    return standing_alone(paragraph->text);
  }
  return std::nullopt;
}

/// Up to the end of its first frame, or only its first row.
Table start_of(const Table& whole) {
  const std::vector<std::size_t>& frames = whole.frame_starts();
  const std::size_t rows = std::min(frames.size() > 1 ? frames[1] : 1, whole.rows().size());
  Table start(whole.header());
  for (const Table::Row& row : std::span(whole.rows()).first(rows)) start.add_row(row);
  start.set_caption(whole.caption());
  return start;
}

Steps where_to_look(const AnswerKey& key, std::size_t position, const Attempt& attempt,
                    Steps::Figures figures) {
  // Naming the mistake is the next hint.
  const AnswerKey bare{key.rubric, key.answers};
  const auto report = mark(bare, attempt.entries, attempt.sheet, Disclosure::hint).parts[position];
  const bool has_error = is_wrong(report.verdict) || report.verdict == Verdict::follow_through;
  Steps steps = has_error ? feedback_steps(report, figures) : Steps();
  const std::span parts = key.rubric.parts;
  const auto is_source = [&](const Part& one) { return follows_from(parts[position], one.name); };
  const auto label = [](const Part& source) { return label_of(source); };
  if (const auto sources = filtered(parts.first(position), is_source, label); !sources.empty()) {
    steps.say("Work from what you found for {}.", listed(each(sources, in_bold)));
  } else if (steps.empty()) {
    steps.say(
        "Work from the data in the question. If you give an answer, even a part of one, the "
        "hints will say where it goes wrong.");
  }
  return steps;
}

/// The working, from where it turns to this part.
Steps working_for(const Problem& problem, const AnswerKey& key, const Part& part) {
  Excerpter excerpter;
  excerpter.note_posed(question_of(problem).data);
  Steps working = excerpter.excerpt(solve(problem).steps,
                                    changed(key.rubric, &Rubric::parts, std::vector{part}), "");
  std::vector<Step>& all = working.all();
  const auto own = std::ranges::find_if(all, [](const Step& step) {
    const auto* heading = std::get_if<Heading>(&step);
    return heading != nullptr && heading->level == 1 && heading->serves;
  });
  if (own != all.end()) all.erase(all.begin(), own);
  return working;
}

Steps rule_for(const Problem& problem, const AnswerKey& key, const Part& part,
               const PartReport& report) {
  constexpr std::size_t most_mistakes = 3;
  Steps steps;
  if (const auto made = position_of(key.mistakes, report.mistake, &Mistake::id)) {
    steps.say("Your answer matches a common mistake. {}", key.mistakes[*made].explanation);
    return steps;
  }
  // A working often begins with its method. But words alone could give away a yes, or a choice.
  const bool is_computed = part.choices.empty() && !find(key.answers, part.name)->is_none() &&
                           (!part.shape.is_scalar() || part.shape.form == Shape::Form::number);
  const auto method = is_computed ? method_of(working_for(problem, key, part)) : std::nullopt;
  steps.add(Paragraph{method.value_or(part.ask)});
  for (const Text& rule : key.rubric.conventions) steps.add(Paragraph{rule});
  std::size_t named = 0;
  for (const Mistake& mistake : key.mistakes) {
    if (named == most_mistakes || !threatens(mistake, key, part)) continue;
    if (named++ == 0) steps.say("These are common mistakes here:");
    steps.add(Item{mistake.explanation});
  }
  return steps;
}

Steps first_step(const Problem& problem, const AnswerKey& key, const Part& part) {
  constexpr std::size_t most_steps = 3;
  Steps working = working_for(problem, key, part);
  Steps steps;
  for (Step& step : working.all()) {
    if (std::holds_alternative<Heading>(step) || steps.all().size() == most_steps) continue;
    const auto* table = std::get_if<Table>(&step);
    steps.add(table != nullptr ? start_of(*table) : std::move(step));
    if (table != nullptr) break;
  }
  const auto* items = std::get_if<List>(&find(key.answers, part.name)->content());
  if (items != nullptr && items->size() > 1 && part.shape.form != Shape::Form::tuple) {
    const Value first(List(1, items->front()));
    const std::vector<Text> lines = notate_lines(first, part.shape);
    steps.say("The answer can begin with {}", lines.empty() ? notate(first, part.shape) : lines[0]);
  }
  return steps;
}

}  // namespace

Page Tutor::question() const {
  Page page{.title = lone_.title,
            .steps = pose(lone_, medium_).front().question,
            .decimals = lone_.decimals()};
  medium_ == Medium::paper ? number_figures(page.steps) : number_images({&page.steps});
  return page;
}

Page Tutor::hint(Hint hint, std::size_t position, const Attempt& attempt) const {
  constexpr std::array headings{"Where to look", "The rule", "The next step", "The whole solution"};
  const Part& part = key().rubric.parts.at(position);
  const PartReport report = mark(attempt, Disclosure::full).parts[position];
  Page page{.decimals = lone_.decimals()};
  page.steps.add(Heading{headings.at(static_cast<std::size_t>(hint)), 2});
  const bool draws = medium_ == Medium::paper;
  const auto figures = draws ? Steps::Figures::wanted : Steps::Figures::unwanted;
  const Detail detail = draws ? Detail::working_with_figures : Detail::working;
  switch (hint) {
    case Hint::place: page.steps.append(where_to_look(key(), position, attempt, figures)); break;
    case Hint::rule: page.steps.append(rule_for(problem(), key(), part, report)); break;
    case Hint::step:
      page.steps.append(is_wrong(report.verdict) ? feedback_steps(report, figures)
                                                 : first_step(problem(), key(), part));
      break;
    case Hint::solution: page.steps.append(page_of(solve(problem(), detail)).steps, 2); break;
  }
  return page;
}

Text verdict_text(const PartReport& report) {
  const Text earned = compose("{} {}", score_text(report.score, report.max_score),
                              report.max_score == 1 ? "point" : "points");
  const std::string& why = report.why_unreadable;
  switch (report.verdict) {
    case Verdict::correct: return compose("Correct: {}.", earned);
    case Verdict::follow_through:
      return compose("Correct, given your earlier answer: {}. Fix that answer first.", earned);
    case Verdict::partial: return compose("Partly correct: {}.", earned);
    case Verdict::incorrect: return compose("Not correct: {}.", earned);
    case Verdict::missing: return "No answer yet.";
    case Verdict::manual: return "Only a person can mark this. Compare it with the solution.";
    default:
      return compose("This cannot be read: {}{}", verbatim(why), why.ends_with("?)") ? "" : ".");
  }
}

}  // namespace showwork
