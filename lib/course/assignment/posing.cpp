#include "course/assignment/posing.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/answer_room.hpp"
#include "course/assignment/paper_numbers.hpp"
#include "course/assignment/passages.hpp"
#include "course/assignment/points.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"
#include "output/solution/figure_numbers.hpp"

namespace showwork {
namespace {

constexpr double zoom_to_read = 0.85;
constexpr double zoom_to_draw_on = 1.3;

/// What is still to be printed for one problem of a group.
struct Unsaid {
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
  Unsaid unsaid{assigned.place.blame([&] { return bare_question_of(assigned.problem, asked); })};
  if (asked.sees_figure) unsaid.figure = unsaid.question.figure;
  // Where the figure that the author relies on cannot be shown, the data take its place.
  const bool lacks_figure = wants_figure && !unsaid.figure;
  const bool relies_on_it = unsaid.question.figure || assigned.problem.statement.source.empty();
  if (choices.data.value_or(true) || (lacks_figure && relies_on_it)) {
    unsaid.data = cut_into_passages(unsaid.question.data);
  }
  if (choices.conventions.value_or(true)) {
    unsaid.conventions = cut_into_passages(unsaid.question.task);
  }
  return unsaid;
}

void add_task(Steps& steps, const Rubric& rubric) {
  if (rubric.parts.size() == 1) return run_on(steps, Paragraph{rubric.parts.front().ask});
  const bool has_points = all_of(rubric.parts, is_round, &Part::points);
  for (const Part& part : rubric.parts) {
    steps.add(Item{has_points ? compose("{} ({})", part.ask, points_text(part.points)) : part.ask});
  }
}

bool is_same_figure(const std::optional<Figure>& a, const std::optional<Figure>& b) {
  return a && b && a->panels == b->panels;
}

class GroupPoser {
 public:
  /// It adds to `posed`.
  GroupPoser(const ProblemGroup& group, const PaperNumbers& numbering, Medium medium,
             std::vector<PosedProblem>& posed)
      : group_(group), numbering_(numbering), medium_(medium), posed_(posed) {
    for (const AssignedProblem& assigned : group.problems) {
      unsaid_.push_back(unsaid_of(assigned, medium));
    }
  }

  void pose() && {
    name_figures(group_.outline, {});
    pose(group_.outline, 0, "", {});
  }

 private:
  /// Parts that have the same figure share its first copy, which goes by all their ids.
  void name_figures(const Outline& outline, std::vector<std::string> ids) {
    ids.push_back(outline.id);
    for (const Outline& part : outline.parts) name_figures(part, ids);
    if (!outline.parts.empty() || !unsaid_[outline.begin].figure) return;
    const Unsaid& own = unsaid_[outline.begin];
    Figure& first = *std::ranges::find_if(unsaid_, [&](const Unsaid& other) {
                       return is_same_figure(other.figure, own.figure);
                     })->figure;
    first.names.insert(first.names.end(), ids.begin(), ids.end());
    const bool is_drawn_on =
        own.question.drawn_on && group_.problems[outline.begin].choices.has_room;
    first.zoom = is_drawn_on || first.zoom > 1 ? zoom_to_draw_on : zoom_to_read;
  }

  void open(const Outline& outline, int depth) {
    if (outline.id.empty()) return;
    const bool newly_extra = outline.extra_credit && !within_extra_credit_;
    const Text worth = worth_of(group_.points_of(outline), outline.has_own_points, newly_extra);
    if (medium_ == Medium::terminal) {
      const bool is_part = depth > 0 && outline.parts.empty();
      return steps_.add(
          Heading{heading_of(is_part ? "Part" : "Problem", outline.id, outline.title, worth),
                  depth == 0 ? 1 : 2});
    }
    std::vector<Text> lead;
    if (!outline.title.empty()) lead.push_back(in_bold(verbatim(outline.title)));
    if (!worth.empty()) lead.push_back(worth);
    steps_.add(Division{depth == 0 ? Division::Sort::problem : Division::Sort::part,
                        verbatim(numbering_.label(outline.id)), joined(std::move(lead), " "),
                        outline.id});
  }

  /// `{{figure}}` is the figure of the problem or part with this id.
  void add_authored(Steps words, const std::string& pictured) {
    change_references(words, [&](Span&, FigureReference& reference) {
      if (reference.name.empty()) reference.name = pictured;
    });
    steps_.append(medium_ == Medium::paper ? with_capital_labels(std::move(words))
                                           : std::move(words));
  }

  /// The problems within the outline that are about its data.
  std::vector<Unsaid*> sharers_of(const Outline& outline) {
    std::vector<Unsaid*> sharers;
    for (std::size_t i = outline.begin; i < outline.end; ++i) {
      if (group_.problems[i].origin == outline.origin) sharers.push_back(&unsaid_[i]);
    }
    return sharers;
  }

  /// The data that all its parts have. `said` is the author's words so far.
  void add_data(const Outline& outline, const Steps& said) {
    std::vector<Passages*> parts;
    for (Unsaid* sharer : sharers_of(outline)) parts.push_back(&sharer->data);
    Passages common = take_common(parts);
    if (group_.problems[outline.begin].choices.data != true) remove_given(common, said);
    if (outline.parts.empty()) remove_repeats(common, last_data_[outline.origin]);
    add_passages(steps_, common);
  }

  /// Removes what the last part to say anything of this sort has said, as that still holds.
  static void remove_repeats(Passages& passages, Passages& last) {
    if (passages.empty()) return;
    const Passages earlier = std::exchange(last, passages);
    for (const DataPassage& passage : earlier) std::erase(passages, passage);
  }

  /// The figure that all its parts have, unless it has been printed.
  void add_figure(const Outline& outline) {
    const std::vector<Unsaid*> sharers = sharers_of(outline);
    if (sharers.empty()) return;
    const std::optional<Figure>& figure = sharers.front()->figure;
    const auto has_it = [&](const Unsaid* other) { return is_same_figure(other->figure, figure); };
    if (!all_of(sharers, has_it) || any_of(drawn_, has_it)) return;
    const auto first =
        std::ranges::find_if(unsaid_, [&](const Unsaid& one) { return has_it(&one); });
    drawn_.push_back(&*first);
    steps_.add(*first->figure);
  }

  void add_own_question(const Outline& outline, const std::string& pictured) {
    const AssignedProblem& assigned = group_.problems[outline.begin];
    Unsaid& unsaid = unsaid_[outline.begin];
    if (!unsaid.question.authored.empty()) return add_authored(unsaid.question.authored, pictured);
    if (assigned.choices.task.value_or(outline.statement.empty())) {
      const Rubric rubric = rubric_of(assigned.problem);
      if (rubric.parts.size() > 1 && !steps_.empty() &&
          std::holds_alternative<Division>(steps_.all().back())) {
        steps_.say("Answer each of these.");
      }
      add_task(steps_, rubric);
    }
    remove_repeats(unsaid.conventions, last_conventions_[outline.origin]);
    add_passages(steps_, unsaid.conventions);
  }

  void pose(const Outline& outline, int depth, std::string pictured, Steps said) {
    const auto own = std::span(unsaid_).subspan(outline.begin, outline.end - outline.begin);
    if (any_of(own, [](const Unsaid& one) { return one.figure.has_value(); })) {
      pictured = outline.id;
    }
    open(outline, depth);
    add_authored(outline.statement, pictured);
    said.append(outline.statement);
    add_data(outline, said);
    if (outline.parts.empty()) add_own_question(outline, pictured);
    add_figure(outline);
    if (outline.parts.empty()) finish_problem(outline, depth);
    const bool was_within = std::exchange(within_extra_credit_, outline.extra_credit);
    for (const Outline& part : outline.parts) pose(part, depth + 1, pictured, said);
    within_extra_credit_ = was_within;
    if (medium_ == Medium::paper && !outline.id.empty()) posed_.back().ending.add(DivisionEnd{});
  }

  void finish_problem(const Outline& outline, int depth) {
    const AssignedProblem& assigned = group_.problems[outline.begin];
    const Question& question = unsaid_[outline.begin].question;
    posed_.push_back(
        {.assigned = &assigned,
         .group = &group_,
         .called = medium_ == Medium::paper ? numbering_.in_full(outline.id) : outline.id,
         .question = std::exchange(steps_, {}),
         .room = room_to_answer(assigned, question),
         .level = outline.id.empty() ? 0 : std::min(depth + 1, 2),
         .whole = question});
  }

  const ProblemGroup& group_;
  const PaperNumbers& numbering_;
  Medium medium_;
  std::vector<PosedProblem>& posed_;
  std::vector<Unsaid> unsaid_;
  std::vector<const Unsaid*> drawn_;
  /// By origin.
  std::map<std::string, Passages> last_data_;
  std::map<std::string, Passages> last_conventions_;
  bool within_extra_credit_ = false;
  /// Since the last problem that was finished.
  Steps steps_;
};

}  // namespace

std::vector<PosedProblem> pose(const Variant& variant, Medium medium) {
  const PaperNumbers numbering(variant);
  std::vector<PosedProblem> posed;
  for (const auto& group : variant.groups) GroupPoser(*group, numbering, medium, posed).pose();
  return posed;
}

Text heading_of(std::string_view word, std::string_view id, std::string_view title,
                const Text& worth) {
  // In ASCII a name has escapes, and so keeps the accents that it must be read back with.
  return compose("{} {}{}{}{}{}", verbatim(word), is_ascii(id) ? verbatim(id) : name(id),
                 title.empty() ? "" : ": ", verbatim(title), worth.empty() ? "" : " ", worth);
}

Steps with_capital_labels(Steps steps) {
  const std::function<void(Text&)> capitalize = [](Text& text) {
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
