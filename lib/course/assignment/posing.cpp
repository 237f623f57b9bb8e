#include "course/assignment/posing.hpp"

namespace showwork {
namespace {

constexpr double zoom_to_read = 0.85;
constexpr double zoom_to_draw_on = 1.3;

/// A paragraph of our own wording, with the tables and lists that it introduces. A question is cut
/// into these so that none is printed twice.
struct Passage {
  Steps steps;
  /// As it is printed, to compare it by.
  std::string text;

  bool operator==(const Passage& other) const { return text == other.text; }
};

using Passages = std::vector<Passage>;

Passages cut_into_passages(const Steps& steps) {
  Passages passages;
  for (const Step& step : steps.all()) {
    if (passages.empty() || std::holds_alternative<Paragraph>(step)) passages.emplace_back();
    passages.back().steps.add(step);
  }
  for (Passage& passage : passages) passage.text = render_text(Page{.steps = passage.steps});
  return passages;
}

/// Removes what the last part to say anything of this sort has said, as that still holds.
void remove_repeats(Passages& passages, Passages& last) {
  if (passages.empty()) return;
  for (const Passage& said : std::exchange(last, passages)) std::erase(passages, said);
}

std::string without_spacing(const Text& text) {
  return without(replace_all(plain(text), "−", "-"), is_space);
}

/// Whether it has several points, and no other number or point than `said` has. The name of one
/// shape need not be said, but a list of shapes is needed to tell their names apart.
bool is_given(const Passage& passage, const std::string& said) {
  const auto is_prose = [](const Step& step) {
    return std::holds_alternative<Paragraph>(step) || std::holds_alternative<Item>(step);
  };
  if (!all_of(passage.steps.all(), is_prose)) return false;
  Text unnamed;
  int unsaid_names = 0;
  const Text whole = run_together(passage.steps);
  for (const Span& span : whole.spans()) {
    if (!span.is(Words::Role::name)) {
      unnamed += Text(span);
    } else if (said.find(std::get<Words>(span.content).text) == nowhere) {
      ++unsaid_names;
    }
  }
  if (unsaid_names > (passage.steps.all().size() == 1 ? 1 : 0)) return false;
  std::size_t points = 0;
  const std::string text = without_spacing(unnamed);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_digit(text[at])) return false;
    if (text[at] != '(') continue;
    const std::size_t end = std::min(text.find(')', at), text.size() - 1);
    if (said.find(text.substr(at, end + 1 - at)) == nowhere) return false;
    ++points;
    at = end;
  }
  return points >= 2;
}

/// Adds the step. A paragraph joins the one before it, unless that is long or is set in lines.
void run_on(Steps& steps, const Step& step) {
  auto* last = steps.empty() ? nullptr : std::get_if<Paragraph>(&steps.all().back());
  const auto* next = std::get_if<Paragraph>(&step);
  constexpr std::size_t longest = 260;
  const auto is_break = [](const Span& span) { return span.is(Words::Role::line_break); };
  if (last == nullptr || next == nullptr || plain(last->text).size() > longest ||
      any_of(last->text.spans(), is_break)) {
    return steps.add(step);
  }
  last->text += " " + next->text;
}

/// What is still to be printed for one problem of a group.
struct Unsaid {
  const AssignedProblem& assigned;
  Question question;
  Passages data;
  Passages conventions;
  std::optional<Figure> figure;
};

Unsaid unsaid_of(const AssignedProblem& assigned, Medium medium) {
  const AuthorChoices& choices = assigned.choices;
  const bool wants_figure = choices.figure.value_or(true);
  const Asked asked{.sees_figure = wants_figure && medium == Medium::paper,
                    .sees_task = choices.task.value_or(true),
                    .sees_h_values = choices.h_values.value_or(true)};
  const auto ask = [&] { return bare_question_of(assigned.problem, asked); };
  Unsaid unsaid{assigned, assigned.place.blame(ask)};
  if (asked.sees_figure) unsaid.figure = unsaid.question.figure;
  // Where the figure that the author relies on cannot be shown, the data take its place.
  const bool lacks_figure = wants_figure && !unsaid.figure;
  const bool relies_on_it = unsaid.question.figure || assigned.problem.statement.source.empty();
  const bool shows_data = choices.data != false || (lacks_figure && relies_on_it);
  if (shows_data) unsaid.data = cut_into_passages(unsaid.question.data);
  if (choices.conventions != false) unsaid.conventions = cut_into_passages(unsaid.question.task);
  return unsaid;
}

bool is_same_figure(const std::optional<Figure>& a, const std::optional<Figure>& b) {
  return a && b && a->panels == b->panels;
}

/// Short answers share a line.
void add_answer_lines(Steps& steps, const Rubric& rubric) {
  constexpr std::size_t most_on_a_line = 3;
  Blanks shared;
  for (const Part& part : rubric.parts) {
    const Shape& shape = part.shape;
    if (takes_lines(shape) || shape.is_matrix) continue;
    const bool is_short =
        shape.form == Shape::Form::tuple || (shape.is_scalar() && shape.form != Shape::Form::text);
    if (!shared.labels.empty() && (!is_short || shared.labels.size() == most_on_a_line)) {
      steps.add(std::exchange(shared, {}));
    }
    is_short ? shared.labels.push_back(label_of(part)) : steps.add(Blanks{{label_of(part)}});
  }
  if (!shared.labels.empty()) steps.add(std::move(shared));
}

/// Where a student writes: an empty table, blank lines, and a line for each short answer.
Steps room_to_answer(const AssignedProblem& assigned, const Question& question) {
  const AuthorChoices& choices = assigned.choices;
  Steps steps;
  if (!choices.has_room) return steps;
  if (question.table && !choices.lines) steps.add(*question.table);
  if (const int lines = choices.lines.value_or(question.room); lines > 0) steps.add(Room{lines});
  // The room that an essay has is its answer's.
  const Rubric rubric = assigned.rubric();
  const bool is_essay = !question.authored.empty() && question.room > 0 &&
                        rubric.parts.front().shape.form == Shape::Form::text;
  if (!choices.lines && !is_essay) add_answer_lines(steps, rubric);
  return steps;
}

/// "(5 points)", "(5 points, extra credit)". Points that were not chosen are left out unless they
/// are round.
Text worth_of(const Rational& points, bool is_chosen, bool extra_credit) {
  std::vector<Text> facts;
  if (is_chosen || is_round(points)) facts.push_back(points_text(points));
  if (extra_credit) facts.emplace_back("extra credit");
  return facts.empty() ? Text() : compose("({})", joined(std::move(facts)));
}

Text heading_of(std::string_view word, std::string_view id, std::string_view title,
                const Text& worth) {
  // In ASCII a name has escapes, and so keeps the accents that it must be read back with.
  return compose("{} {}{}{}{}{}", verbatim(word), is_ascii(id) ? verbatim(id) : name(id),
                 title.empty() ? "" : ": ", verbatim(title), worth.empty() ? "" : " ", worth);
}

class GroupPoser {
 public:
  /// It adds to `posed`.
  GroupPoser(const ProblemGroup& group, const PaperNumbers& numbers, Medium medium,
             std::vector<PosedProblem>& posed)
      : group_(group), numbers_(numbers), medium_(medium), posed_(posed) {
    for (const AssignedProblem& one : group.problems) unsaid_.push_back(unsaid_of(one, medium));
  }

  void pose() && {
    name_figures(group_.outline, {});
    pose(group_.outline, {});
  }

 private:
  /// What a problem or part hands down to its parts.
  struct Context {
    int depth = 0;
    bool extra_credit = false;
    /// The id of the problem or part whose figure `{{figure}}` is.
    std::string pictured;
    /// The author's words so far.
    Steps said;
  };

  /// Parts that have the same figure share its first copy.
  Figure& first_copy(const std::optional<Figure>& figure) {
    const auto has_it = [&](const Unsaid& other) { return is_same_figure(other.figure, figure); };
    return *first_where(unsaid_, has_it)->figure;
  }

  /// A figure goes by the ids of all that have it.
  void name_figures(const Outline& outline, std::vector<std::string> ids) {
    ids.push_back(outline.id);
    for (const Outline& part : outline.parts) name_figures(part, ids);
    const Unsaid& own = unsaid_[outline.begin];
    if (!outline.parts.empty() || !own.figure) return;
    Figure& first = first_copy(own.figure);
    append(first.names, ids);
    const bool is_drawn_on = own.question.drawn_on && own.assigned.choices.has_room;
    first.zoom = is_drawn_on || first.zoom > 1 ? zoom_to_draw_on : zoom_to_read;
  }

  void open(const Outline& outline, const Context& above) {
    if (outline.id.empty()) return;
    const bool newly_extra = outline.extra_credit && !above.extra_credit;
    const Text worth = worth_of(group_.points_of(outline), outline.has_own_points, newly_extra);
    const bool is_top = above.depth == 0;
    if (medium_ == Medium::terminal) {
      const char* word = !is_top && outline.parts.empty() ? "Part" : "Problem";
      const Text heading = heading_of(word, outline.id, outline.title, worth);
      return steps_.add(Heading{heading, is_top ? 1 : 2});
    }
    std::vector<Text> lead;
    if (!outline.title.empty()) lead.push_back(in_bold(verbatim(outline.title)));
    if (!worth.empty()) lead.push_back(worth);
    steps_.add(Division{is_top ? Division::Sort::problem : Division::Sort::part,
                        verbatim(numbers_.at(outline.id).label), joined(std::move(lead), " "),
                        outline.id});
  }

  void add_authored(Steps words, const Context& context) {
    change_references(words, [&](Span&, FigureReference& reference) {
      if (reference.name.empty()) reference.name = context.pictured;
    });
    steps_.append(medium_ == Medium::paper ? with_capital_labels(words) : words);
  }

  void add_passages(const Passages& passages) {
    for (const Passage& passage : passages) {
      for (const Step& step : passage.steps.all()) run_on(steps_, step);
    }
  }

  /// The data that all the `sharers` have, except for lists of points that the author has `said`.
  void add_data(const Outline& outline, const std::vector<Unsaid*>& sharers, const Steps& said) {
    Passages common = sharers.front()->data;
    for (const Unsaid* one : sharers) {
      std::erase_if(common, [&](const Passage& passage) { return !has(one->data, passage); });
    }
    const auto is_common = [&](const Passage& passage) { return has(common, passage); };
    for (Unsaid* one : sharers) std::erase_if(one->data, is_common);
    if (group_.problems[outline.begin].choices.data != true && !said.empty()) {
      const std::string words = without_spacing(run_together(said));
      std::erase_if(common, [&](const Passage& passage) { return is_given(passage, words); });
    }
    if (outline.parts.empty()) remove_repeats(common, last_data_[outline.origin]);
    add_passages(common);
  }

  /// The figure that they all have, unless it has been printed.
  void add_figure(const std::vector<Unsaid*>& sharers) {
    const std::optional<Figure>& figure = sharers.front()->figure;
    const auto has_it = [&](const Unsaid* other) { return is_same_figure(other->figure, figure); };
    if (!all_of(sharers, has_it) || any_of(drawn_, has_it)) return;
    drawn_.push_back(sharers.front());
    steps_.add(first_copy(figure));
  }

  void add_task(const Rubric& rubric) {
    if (rubric.parts.size() == 1) return run_on(steps_, Paragraph{rubric.parts.front().ask});
    const bool is_bare = !steps_.empty() && std::holds_alternative<Division>(steps_.all().back());
    if (rubric.parts.size() > 1 && is_bare) steps_.say("Answer each of these.");
    const bool has_points = all_of(rubric.parts, is_round, &Part::points);
    for (const Part& part : rubric.parts) {
      const Text with_points = compose("{} ({})", part.ask, points_text(part.points));
      steps_.add(Item{has_points ? with_points : part.ask});
    }
  }

  void add_own_question(const Outline& outline, const Context& context) {
    auto& [assigned, question, data, conventions, figure] = unsaid_[outline.begin];
    if (!question.authored.empty()) return add_authored(question.authored, context);
    if (assigned.choices.task.value_or(outline.statement.empty())) add_task(assigned.rubric());
    remove_repeats(conventions, last_conventions_[outline.origin]);
    add_passages(conventions);
  }

  void pose(const Outline& outline, Context context) {
    std::vector<Unsaid*> sharers;  // The problems within it that are about its data.
    for (std::size_t i = outline.begin; i < outline.end; ++i) {
      if (unsaid_[i].figure) context.pictured = outline.id;
      if (group_.problems[i].origin == outline.origin) sharers.push_back(&unsaid_[i]);
    }
    open(outline, context);
    add_authored(outline.statement, context);
    context.said.append(outline.statement);
    if (!sharers.empty()) add_data(outline, sharers, context.said);
    if (outline.parts.empty()) add_own_question(outline, context);
    if (!sharers.empty()) add_figure(sharers);
    if (outline.parts.empty()) finish_problem(outline, context.depth);
    ++context.depth;
    context.extra_credit = outline.extra_credit;
    for (const Outline& part : outline.parts) pose(part, context);
    if (medium_ == Medium::paper && !outline.id.empty()) posed_.back().ending.add(DivisionEnd{});
  }

  void finish_problem(const Outline& outline, int depth) {
    const Unsaid& own = unsaid_[outline.begin];
    const bool is_numbered = medium_ == Medium::paper;
    posed_.push_back({.assigned = &own.assigned,
                      .called = is_numbered ? numbers_.at(outline.id).in_full : outline.id,
                      .question = std::exchange(steps_, {}),
                      .room = room_to_answer(own.assigned, own.question),
                      .level = outline.id.empty() ? 0 : std::min(depth + 1, 2),
                      .whole = own.question});
  }

  const ProblemGroup& group_;
  const PaperNumbers& numbers_;
  Medium medium_;
  std::vector<PosedProblem>& posed_;
  std::vector<Unsaid> unsaid_;
  std::vector<const Unsaid*> drawn_;
  /// By origin.
  std::map<std::string, Passages> last_data_;
  std::map<std::string, Passages> last_conventions_;
  /// Since the last problem that was finished.
  Steps steps_;
};

}  // namespace

std::vector<PosedProblem> pose(const Variant& variant, Medium medium) {
  const PaperNumbers numbers = paper_numbers(variant);
  std::vector<PosedProblem> posed;
  for (const auto& group : variant.groups) GroupPoser(*group, numbers, medium, posed).pose();
  return posed;
}

Text heading_of(const AssignedProblem& assigned, std::string_view title) {
  const Text worth = worth_of(assigned.points(), true, assigned.choices.extra_credit);
  return heading_of("Problem", assigned.id(), title, worth);
}

Steps with_capital_labels(Steps steps) {
  const Callback<void(Text&)> capitalize = [](Text& text) {
    for (Span& span : text.spans()) {
      auto* words = std::get_if<Words>(&span.content);
      if (words == nullptr || words->role != Words::Role::label) continue;
      std::ranges::transform(words->text, words->text.begin(), to_upper);
    }
  };
  for (Step& step : steps.all()) {
    change_texts(step, capitalize);
    if (auto* division = std::get_if<Division>(&step)) capitalize(division->label);
  }
  return steps;
}

}  // namespace showwork
