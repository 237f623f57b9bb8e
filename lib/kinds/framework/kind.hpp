#pragma once

#include "kinds/framework/generator.hpp"
#include "marking/marker/rubric.hpp"
#include "output/solution/solution.hpp"

// A kind as the rest of the program sees it, without its types. To write one, see define.hpp.

namespace showwork {

/// The answers that a question is for.
struct Asked {
  std::vector<std::string> names;
  /// What the student will see, so that a kind can leave out nothing, and say nothing twice.
  bool sees_figure = false;
  bool sees_task = true;
  /// Whether the values of a heuristic are given, or are left to be worked out.
  bool sees_h_values = true;

  bool has(AnswerName answer) const { return showwork::has(names, answer.text()); }
  bool has_any(std::initializer_list<AnswerName> answers) const {
    return any_of(answers, [&](AnswerName answer) { return has(answer); });
  }
  std::size_t size() const { return names.size(); }
  /// For Question::room: so many lines, and `each` more for each answer.
  int room(int lines, int each) const { return lines + each * static_cast<int>(size()); }
};

/// A problem as it is put to a student. It gives nothing away.
struct Question {
  /// All the data, in words and tables, so that the figure is only a help. A paragraph that several
  /// parts have is printed once, so each should say one thing.
  Steps data;
  /// What to do. It follows the data at once, or stands alone as one of several parts on the same
  /// data. A kind puts only its conventions here: the `ask` of each answer is put before them.
  Steps task;
  /// None if the problem is too large to draw, or has nothing to show.
  std::optional<Figure> figure;
  /// The lines of room that the working takes. They may depend on its size, not on its answer.
  int room = 12;
  /// An empty table for the working, above that room.
  std::optional<TableToFill> table;
  /// Whether the answer is drawn on the figure, which is then made larger.
  bool drawn_on = false;
  /// A question that its author wrote. It takes the place of the data and the task.
  Steps authored;
};

/// What solving finds.
struct Findings {
  Record answers;
  std::vector<Warning> warnings;
};

/// The `Instance` of some kind, with that kind's functions. It is immutable and refers to no
/// Document, so threads may share it. What its functions return may refer to it.
class AnyInstance {
 public:
  virtual ~AnyInstance() = default;

  /// Adds the working to `steps`, unless that is null.
  virtual Findings solve(Steps* steps) const = 0;
  /// This solves nothing.
  virtual Question question(const Asked& asked) const = 0;
  /// With a part for every answer that it has, asked or not. This solves nothing.
  virtual Rubric rubric() const = 0;
  /// The wrong methods that students use on it.
  virtual std::vector<Mistake> mistakes() const = 0;
};

/// What `Define::build` gives.
struct Declaration {
  KeySet keys;
  /// Every answer that a problem of the kind can have, in the order that they are printed.
  std::vector<Part> answers;
  /// `problem` must have been validated into `errors`, which gets whatever else is wrong with it.
  /// The result is of no use unless `errors` stays empty.
  Callback<std::unique_ptr<AnyInstance>(Node problem, ErrorList& errors)> read;
  std::optional<Generator> generator;
};

/// A kind of problem. Each kind's folder defines `declare`, and kinds/catalog.cpp lists them.
struct Kind {
  std::string_view name;
  std::string_view subject;
  std::string_view summary;  // At most 75 columns, without a full stop.
  std::string_view example;  // A whole problem file.
  const Declaration& (*declaration)();

  const KeySet& keys() const { return declaration().keys; }
  const std::vector<Part>& answers() const { return declaration().answers; }
  const std::optional<Generator>& generator() const { return declaration().generator; }
};

/// A kind's keys, its answers and its example, as plain text.
std::string kind_help(const Kind& kind);

/// Each key with its type and its help, under a heading, as plain text.
std::string keys_help(const Text& heading, const KeySet& keys);

/// The JSON Schema of its problem files.
std::string kind_schema(const Kind& kind);

}  // namespace showwork
