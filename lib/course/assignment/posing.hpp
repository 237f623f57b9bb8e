#pragma once

#include "course/assignment/papers.hpp"
#include "output/render/text.hpp"
#include "output/solution/notation.hpp"

// The pieces that sheets and keys are made of.

namespace showwork {

/// An empty page on the variant's stationery.
Page headed_page(const Variant& variant, const std::string& title);

/// The student, the version and the fingerprint. For a terminal, they are as `check` finds them.
void add_identity(Steps& steps, const Variant& variant, Medium medium);

/// The rule for numbers, if all the problems that ask for any have the same one.
std::optional<Text> common_precision(const Variant& variant);

/// What a paper calls a problem, a part or a subpart.
struct PaperNumber {
  /// "Problem 3.", "(b)".
  std::string label;
  /// "3", "3(b)(ii)".
  std::string in_full;
};

/// By id. A student who copies a number must never name another problem by it. So if one problem's
/// number is the id of another, the paper shows the ids instead.
using PaperNumbers = std::map<std::string, PaperNumber>;
PaperNumbers paper_numbers(const Variant& variant);

/// Whether a paper may show these points. A share such as 10/13 of a point it may not.
inline bool is_round(const Rational& points) { return (points * 2).is_integer(); }

/// "Problem p1: Title (10 points)".
Text heading_of(const AssignedProblem& assigned, std::string_view title);

/// One that is marked under an id of its own.
struct PosedProblem {
  const AssignedProblem* assigned = nullptr;
  /// "(b)" on paper, and otherwise its id.
  std::string called;
  /// For the first part of a problem, this begins with the problem's heading, data and figure.
  Steps question;
  Steps room;
  /// Closes the part, and the problem if this is its last part.
  Steps ending;
  /// The level of its heading on a terminal; 0 for a lone problem, which has none.
  int level = 1;
  /// The kind's own question, before the author's choices.
  Question whole;
};

/// Its figures are not numbered yet.
std::vector<PosedProblem> pose(const Variant& variant, Medium medium);

/// With the labels of choices in capitals, as paper has them.
Steps with_capital_labels(Steps steps);

/// Shortens the working of each part of one problem to what a key needs.
class Excerpter {
 public:
  /// Notes what a question has printed, so that a working need not begin by repeating it.
  void note_posed(const Steps& data, const std::optional<Figure>& figure = {});

  /// Leaves out the sections that no asked answer needs. If an earlier part has printed a section,
  /// it refers to that part instead. Of brief working it keeps only the last figure.
  Steps excerpt(const Steps& working, const Rubric& rubric, const std::string& part);

 private:
  bool was_posed(const Step& step) const;

  std::set<std::string> posed_texts_;
  std::vector<Figure> posed_figures_;
  /// The part under which each section has been printed, by its text.
  std::map<std::string, std::string> printed_;
};

/// What a solution key tells a person about marking. Rules that hold everywhere are printed once.
class MarkingGuide {
 public:
  MarkingGuide(const Variant& variant, Steps::Length length);

  Text general_rules() const;
  /// A table of what each answer is worth, what it may follow from, and the mistakes to look for.
  /// It is empty if the points in the problem's heading say all.
  Steps rubric_for(const AnswerKey& key) const;

 private:
  Steps::Length length_;
  /// Each is empty unless all the problems that it matters for have the same.
  std::optional<Text> precision_;
  std::optional<Rational> follow_through_;
};

}  // namespace showwork
