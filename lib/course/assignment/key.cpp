#include "course/assignment/posing.hpp"
#include "output/render/json.hpp"

namespace showwork {
namespace {

constexpr double zoom_in_a_key = 0.8;

bool is_heading(const Step& step) { return std::holds_alternative<Heading>(step); }
bool is_figure(const Step& step) { return std::holds_alternative<Figure>(step); }

bool asks_any(const Rubric& rubric, const std::vector<AnswerName>& answers) {
  const auto is_asked = [&](AnswerName one) { return has(rubric.parts, one.text(), &Part::name); };
  return any_of(answers, is_asked);
}

bool concerns(const Warning& warning, const Rubric& rubric) {
  return warning.concerns.empty() || asks_any(rubric, warning.concerns);
}

/// Each section begins at a first-level heading, except the text before the first heading.
std::vector<Steps> sections_of(const Steps& working) {
  std::vector<Steps> sections;
  for (const Step& step : working.all()) {
    const auto* heading = std::get_if<Heading>(&step);
    if (sections.empty() || (heading != nullptr && heading->level == 1)) sections.emplace_back();
    sections.back().add(step);
  }
  return sections;
}

std::string text_of(const Step& step) {
  Page page;
  page.steps.add(step);
  return render_text(page);
}

/// The last figure shows the result. A few steps need no headings.
Steps abridged_working(const Steps& working) {
  auto figures = count_if(working.all(), is_figure);
  const bool has_sections = count_if(working.all(), is_heading) > 1 && working.all().size() > 12;
  Steps kept;
  for (const Step& step : working.all()) {
    const bool is_left_out = is_figure(step) ? --figures > 0 : is_heading(step) && !has_sections;
    if (!is_left_out) kept.add(step);
  }
  return kept;
}

struct Solved {
  PosedProblem posed;
  Steps working;
  /// Holds only the answers that are asked.
  Solution answers;
  /// Those that the working does not set out, as mathematics.
  Steps displayed;
  /// The warnings and the rubric.
  Steps remarks;
};

/// Only the working produces a trace, which is an answer, so the working is never left out.
Solution solve_assigned(const AssignedProblem& assigned, Detail detail,
                        Steps::Length length = Steps::Length::full) {
  return assigned.place.blame(
      [&] { return solve(assigned.problem, std::max(detail, Detail::working), length); });
}

void take_answers(Solved& solved, const Solution& solution, const Rubric& rubric,
                  bool has_working) {
  solved.answers.decimals = solution.decimals;
  const auto is_cut_short = [](const Step& step) {
    const auto* table = std::get_if<Table>(&step);
    return table != nullptr && table->omitted() > 0;
  };
  has_working = has_working && none_of(solution.steps.all(), is_cut_short);
  std::vector<Text> lines;
  for (const Solution::Answer& answer : solution.answers) {
    const auto part = std::ranges::find(rubric.parts, answer.name, &Part::name);
    if (part == rubric.parts.end()) continue;
    solved.answers.answers.push_back(answer);
    const auto& set_out = solution.steps.answers_set_out();
    if (has_working && has(set_out, answer.name, &AnswerName::text)) continue;
    lines.push_back(displayed_under(label_of(*part), answer.value, answer.shape));
  }
  if (!lines.empty()) solved.displayed.add(Paragraph{joined(std::move(lines), line_break())});
}

/// One that the author has required is the point of the question, and so no warning.
void take_warnings(Solved& solved, const Solution& solution, const Rubric& rubric) {
  std::vector<Text> remarks;
  for (const Warning& warning : solution.warnings) {
    if (!concerns(warning, rubric)) continue;
    const bool is_intended = has(solved.posed.assigned->intended, warning.id);
    is_intended ? remarks.push_back(warning.text) : solved.remarks.add(Notice{warning.text});
  }
  if (!remarks.empty()) solved.remarks.add(Paragraph{joined(std::move(remarks), " ")});
}

std::vector<Solved> solve_all(const Variant& variant, const KeyOptions& key, Medium medium) {
  const bool answers_only = key.detail == Detail::answers_only;
  const MarkingGuide guide(variant, key.length);
  std::map<std::string, Excerpter> excerpters;
  std::vector<Solved> all;
  for (PosedProblem& posed : pose(variant, medium)) {
    const AssignedProblem& assigned = *posed.assigned;
    const Rubric rubric = assigned.rubric();
    const Solution solution = solve_assigned(assigned, key.detail, key.length);
    // An author's own answer is its own working, and no other part's.
    const bool is_authored = !posed.whole.authored.empty();
    Excerpter& excerpter = excerpters[is_authored ? '\n' + assigned.id() : assigned.origin];
    Solved& solved = all.emplace_back(Solved{std::move(posed)});
    take_answers(solved, solution, rubric, !answers_only || is_authored);
    if (answers_only && !is_authored) continue;

    excerpter.note_posed(solved.posed.whole.data, solved.posed.whole.figure);
    solved.working = excerpter.excerpt(solution.steps, rubric, solved.posed.called);
    if (medium == Medium::paper) solved.working = with_capital_labels(std::move(solved.working));
    if (answers_only) continue;
    take_warnings(solved, solution, rubric);
    if (key.has_rubric) solved.remarks.append(guide.rubric_for(assigned.key()));
  }
  return all;
}

Page title_page(const Variant& variant, const KeyOptions& key, Medium medium) {
  const std::string& title = variant.title;
  Page page = headed_page(variant, title.empty() ? "Solution key" : title + " (solution key)");
  add_identity(page.steps, variant, medium);
  Text rules = compose("Total: {}.", points_text(variant.points()));
  const bool has_rubric = key.detail != Detail::answers_only && key.has_rubric;
  if (has_rubric) rules += " " + MarkingGuide(variant, key.length).general_rules();
  page.steps.add(Paragraph{std::move(rules)});
  return page;
}

/// A brief key does not draw a question's figure if it draws the solution on the same data.
void economise_on_figures(std::vector<Solved>& all) {
  const auto draws = [](const Solved& one) { return any_of(one.working.all(), is_figure); };
  const auto redrawn = filtered(all, draws, [](auto& one) { return one.posed.assigned->id(); });
  for (Solved& solved : all) {
    for (Steps* steps : {&solved.posed.question, &solved.working}) {
      for (Step& step : steps->all()) {
        auto* figure = std::get_if<Figure>(&step);
        if (figure == nullptr) continue;
        figure->zoom = zoom_in_a_key;
        figure->dispensable = any_of(figure->names, [&](auto& id) { return has(redrawn, id); });
      }
    }
  }
}

void add_answers(Steps& steps, std::vector<Solved> all) {
  for (Solved& solved : all) {
    const std::string& called = solved.posed.called;
    if (!called.empty()) steps.add(Division{Division::Sort::problem, verbatim(called + '.')});
    // Without the questions, a figure that one of them refers to is missing.
    change_references(solved.working, [](Span& span, FigureReference&) {
      span.content = Words{Words::Role::prose, "the figure"};
    });
    steps.append(std::move(solved.working), 1);
    steps.append(std::move(solved.displayed));
    if (!called.empty()) steps.add(DivisionEnd{});
  }
}

}  // namespace

void Excerpter::note_posed(const Steps& data, const std::optional<Figure>& figure) {
  if (figure) posed_figures_.push_back(*figure);
  for (const Step& step : data.all()) {
    if (is_figure(step)) posed_figures_.push_back(std::get<Figure>(step));
    if (!is_figure(step) && !is_heading(step)) posed_texts_.insert(text_of(step));
  }
}

bool Excerpter::was_posed(const Step& step) const {
  const auto* figure = std::get_if<Figure>(&step);
  if (figure == nullptr) return posed_texts_.contains(text_of(step));
  return any_of(posed_figures_, [&](const Figure& posed) {
    return posed.panels == figure->panels && plain(posed.caption) == plain(figure->caption);
  });
}

Steps Excerpter::excerpt(const Steps& working, const Rubric& rubric, const std::string& part) {
  Steps fresh;
  std::vector<std::string> earlier_parts;
  std::vector<Steps> sections = sections_of(working);
  if (!sections.empty()) {
    // What the question has just said is left out, and so are headings that have nothing else.
    std::vector<Step>& opening = sections.front().all();
    const auto is_new = [&](const Step& step) { return !is_heading(step) && !was_posed(step); };
    const auto start = std::ranges::find_if(opening, is_new);
    const auto kept = std::stable_partition(opening.begin(), start, is_heading);
    opening.erase(start == opening.end() ? opening.begin() : kept, start);
  }
  for (Steps& section : sections) {
    if (section.empty()) continue;
    const auto* heading = std::get_if<Heading>(&section.all().front());
    if (heading != nullptr && heading->serves && !asks_any(rubric, *heading->serves)) continue;
    const std::string& first =
        printed_.try_emplace(render_text(Page{.steps = section}), part).first->second;
    if (first == part) fresh.append(std::move(section));
    if (first != part && !has(earlier_parts, first)) earlier_parts.push_back(first);
  }
  if (working.is_brief()) fresh = abridged_working(fresh);
  if (earlier_parts.empty()) return fresh;

  Steps steps;
  steps.say("{} under {} {}.", fresh.empty() ? "The working is" : "This continues the working",
            earlier_parts.size() == 1 ? "part" : "parts", listed(each(earlier_parts, verbatim)));
  steps.append(std::move(fresh));
  return steps;
}

Page key_page(const Variant& variant, const KeyOptions& key) {
  Page page = title_page(variant, key, Medium::paper);
  std::vector<Solved> all = solve_all(variant, key, Medium::paper);
  if (key.detail == Detail::answers_only) {
    add_answers(page.steps, std::move(all));
    return page;
  }
  if (key.length == Steps::Length::brief) economise_on_figures(all);
  for (Solved& solved : all) {
    page.steps.append(std::move(solved.posed.question));
    Steps solution;
    solution.append(std::move(solved.working), 2);
    solution.append(std::move(solved.displayed));
    solution.append(std::move(solved.remarks));
    if (!solution.empty()) {
      page.steps.add(Division{Division::Sort::solution, "Solution."});
      page.steps.append(std::move(solution));
      page.steps.add(DivisionEnd{});
    }
    page.steps.append(std::move(solved.posed.ending));
  }
  number_figures(page.steps);
  return page;
}

Steps answers_at_the_back(const Variant& variant, Medium medium) {
  Steps steps;
  steps.heading("Answers");
  add_answers(steps, solve_all(variant, {.detail = Detail::answers_only}, medium));
  return steps;
}

std::string key_text(const Variant& variant, const KeyOptions& key, const RenderOptions& options) {
  Variant spelled = variant;
  spelled.student = spell_student(variant.student, options.ascii);
  std::vector<Solved> all = solve_all(variant, key, Medium::terminal);
  std::vector<Steps*> texts;
  for (Solved& solved : all) {
    Steps& steps = *texts.emplace_back(&solved.posed.question);
    if (key.detail == Detail::answers_only) {
      steps = {};
      if (!variant.lone) steps.add(Heading{heading_of(*solved.posed.assigned, "")});
      continue;
    }
    if (!solved.working.empty() && !is_heading(solved.working.all().front())) {
      steps.add(Heading{"Solution", solved.posed.level + 1});
    }
    steps.append(std::move(solved.working), solved.posed.level);
    steps.append(std::move(solved.remarks));
  }
  number_images(texts);
  std::vector<std::string> pieces{render_text(title_page(spelled, key, Medium::terminal), options)};
  for (Solved& solved : all) {
    const Page page{.steps = std::move(solved.posed.question), .decimals = solved.answers.decimals};
    if (!page.steps.empty()) pieces.push_back(render_text(page, options));
    pieces.push_back(render_text(solved.answers, options));
  }
  return join(pieces, "\n");
}

std::string key_json(const Variant& variant, const RenderOptions& options) {
  return variant_json(variant, options.ascii, [&](JsonWriter& json) {
    Solution solution;
    write_objects(json.key("problems"), variant.problems(), [&](const AssignedProblem& assigned) {
      solution = solve_assigned(assigned, Detail::working);
      write_id_and_points(json, assigned);
      write_problem(json.key("problem"), assigned.written());
      write_findings(json, solution, options);
    });
    // The sheet of a lone problem has its answers at the top level.
    if (variant.lone) write_findings(json, solution, options);
  });
}

std::vector<Surprise> surprises_in(const Variant& variant) {
  std::vector<Surprise> surprises;
  for (const AssignedProblem& assigned : variant.problems()) {
    std::vector<Warning> warnings;
    try {
      warnings = solve(assigned.problem, Detail::answers_only).warnings;
    } catch (const Error& error) {
      const std::string_view first_line = split(error.what(), '\n').front();
      warnings.push_back({"no-key", "No key can be made: " + verbatim(first_line)});
    }
    const Rubric rubric = assigned.rubric();
    for (const Warning& warning : warnings) {
      if (!concerns(warning, rubric) || has(assigned.intended, warning.id)) continue;
      surprises.push_back({assigned.id(), warning});
    }
  }
  return surprises;
}

}  // namespace showwork
