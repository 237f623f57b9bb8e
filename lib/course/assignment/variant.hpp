#pragma once

#include <mutex>

#include "kinds/framework/problem.hpp"
#include "marking/marker/blank.hpp"

// An assignment as one student gets it. All of it may be shared between threads.

namespace showwork {

/// The id of a problem, and its place in the assignment file.
struct ProblemPlace {
  std::string id;
  Place place;

  /// Returns `work()`. An Error from it keeps its own place, and gains a line that names this one.
  auto blame(const auto& work) const {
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
  /// A copy starts empty, since its problem may then be changed.
  struct KeptKey {
    KeptKey() = default;
    KeptKey(const KeptKey& /*other*/) noexcept {}

    std::mutex solving;
    std::optional<AnswerKey> key;
  };

  ProblemPlace place;
  /// Its one member is the problem, with every `set` applied.
  Document file;
  AuthorChoices choices;
  /// The id of the problem or part that gives its data.
  std::string origin;
  /// Whether its group is the same for everybody.
  bool is_shared = true;
  /// With its points scaled. Its title is empty if it is the same as its group's.
  Problem problem;
  /// A digest of what it asks, for the fingerprint.
  std::uint64_t digest = 0;
  /// The ids of the warnings that the author requires, which are therefore no surprise.
  std::vector<std::string> intended;
  mutable KeptKey kept;

  const std::string& id() const { return place.id; }
  Node written() const { return *file.root().begin(); }
  Rubric rubric() const { return rubric_of(problem); }
  Rational points() const { return total_points(rubric()); }
  /// Whether students' versions of it can differ only in the order of its choices.
  bool is_only_shuffled() const { return problem.kind->keys().find("shuffle") != nullptr; }
  /// The problem is solved on the first call.
  const AnswerKey& key() const;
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

  /// Without any extra credit within it, unless it is all extra credit.
  Rational points_of(const Outline& part) const;
  /// Scales its problems to add up to `total`. Parts within it that have points of their own keep
  /// them, and the others share the rest. Extra credit within it is on top of the total.
  void share_points(Node total, const Outline& part);
};

struct Variant {
  std::string title;
  Wording statement;
  Stationery stationery;
  bool has_score_table = false;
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

// The JSON that a sheet, a key and a report all write in the same way.

using WriteMembers = Callback<void(JsonWriter&)>;

/// The text of one object.
std::string json_object(const WriteMembers& write, bool ascii = false);
/// The same, after the members `format`, `title`, `student` and `fingerprint`.
std::string variant_json(const Variant& variant, bool ascii, const WriteMembers& write);

/// A list with an object for each item, whose members `write` writes.
template <class Range, class Write>
void write_objects(JsonWriter& json, const Range& items, Write write) {
  json.open_list();
  for (const auto& item : items) {
    json.open_object();
    write(item);
    json.close();
  }
  json.close();
}

void write_id_and_points(JsonWriter& json, const AssignedProblem& assigned);

/// A problem as a file of its own, whose data files are named from the current folder.
void write_problem(JsonWriter& json, Node node,
                   JsonWriter::Layout layout = JsonWriter::Layout::line_each);

/// `null` if it is empty.
void write_or_null(JsonWriter& json, std::string_view text);

}  // namespace showwork
