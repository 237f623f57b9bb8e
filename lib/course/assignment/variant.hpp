#pragma once

#include <mutex>

#include "core/spec/document.hpp"
#include "kinds/framework/problem.hpp"
#include "marking/marker/rubric.hpp"
#include "output/solution/page.hpp"

// An assignment as one student gets it. All of it may be shared between threads.

namespace showwork {

/// The id of a problem, and its place in the assignment file.
struct ProblemPlace {
  std::string id;
  Place place;

  /// Returns `work()`. An Error from it keeps its own place, and gains a line that names this one.
  template <class Work>
  auto blame(Work work) const {
    try {
      return place.blame(work);
    } catch (const LocatedError& error) {
      rethrow(error);
    }
  }

  [[noreturn]] void rethrow(const LocatedError& error) const;
};

/// What the author has chosen for a problem. Each choice is handed down to its parts.
struct AuthorChoices {
  /// The keys of `show`.
  std::optional<bool> data;
  std::optional<bool> figure;
  std::optional<bool> task;
  std::optional<bool> conventions;
  std::optional<bool> h_values;
  bool has_room = true;
  /// Blank lines, instead of the room that suits the answer.
  std::optional<int> lines;
  bool extra_credit = false;
};

/// What is marked under one id: a problem, or a part of one.
struct AssignedProblem {
  ProblemPlace place;
  /// With its points scaled. Its title is empty if it is the same as its group's.
  Problem problem;
  /// Its one member is the problem, with every `set` applied.
  Document file;
  /// A digest of what it asks, for the fingerprint.
  std::uint64_t digest = 0;
  AuthorChoices choices;
  /// The id of the problem or part that gives its data.
  std::string origin;
  /// The ids of the warnings that the author requires, which are therefore no surprise.
  std::vector<std::string> intended;

  const std::string& id() const { return place.id; }
  Node written() const { return *file.root().begin(); }
  Rational points() const;
};

/// A problem, a part or a subpart, as a sheet prints it.
struct Outline {
  std::string id;
  /// In place of its number, if the author gives one.
  std::string label;
  /// These two are empty unless they are its own.
  std::string title;
  Steps statement;
  bool has_own_points = false;
  bool extra_credit = false;
  /// The id of the problem or part that gives its data, if any does.
  std::string origin;
  /// It holds these of its group's problems: just one, unless it has parts.
  std::size_t begin = 0;
  std::size_t end = 0;
  std::vector<Outline> parts;
};

/// What a sheet prints under one "Problem" heading.
struct ProblemGroup {
  Outline outline;
  std::vector<AssignedProblem> problems;

  std::span<const AssignedProblem> problems_of(const Outline& part) const {
    return std::span(problems).subspan(part.begin, part.end - part.begin);
  }
  /// Without any extra credit within it, unless it is all extra credit.
  Rational points_of(const Outline& part) const;

  /// One for each problem. The problems are solved on the first call.
  const std::vector<AnswerKey>& keys() const;

 private:
  mutable std::mutex solving_;
  mutable std::vector<AnswerKey> keys_;
};

/// What a paper has besides its problems.
struct Front {
  Wording statement;
  Stationery stationery;
  bool has_score_table = false;
};

struct Variant {
  std::string title;
  Front front;
  /// Empty for the default variant.
  std::string student;
  /// The student's name, to print, if it is known.
  std::string name;
  /// "A", "B" and so on, if the assignment has versions.
  std::string version;
  /// Whether another student's variant would differ.
  bool varies = false;
  /// Whether it is a problem file by itself, which has no id and no fingerprint on its sheet.
  bool lone = false;
  std::string fingerprint;
  /// A group that is the same for everybody is shared by all the variants.
  std::vector<std::shared_ptr<const ProblemGroup>> groups;

  /// The problems of all the groups, in order.
  std::vector<std::reference_wrapper<const AssignedProblem>> problems() const;
  /// Without extra credit.
  Rational points() const;
  /// Whether any of its problems is written in decimals.
  bool decimals() const;
};

}  // namespace showwork
