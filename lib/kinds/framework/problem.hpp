#pragma once

#include "kinds/framework/kind.hpp"

namespace showwork {

/// The keys `ask` and `marking`.
struct Marking {
  /// The points of each answer that is asked. Empty if the kind's own choice stands.
  std::map<std::string, Rational> ask;
  Precision precision;
  Rational follow_through = 1;
  bool fixed_conventions = false;
};

/// A problem as its file sets it: the instance, and what any kind's file may say about it.
struct Problem {
  const Kind* kind = nullptr;
  std::shared_ptr<const AnyInstance> instance;
  std::string title;
  Wording statement;
  bool decimals = false;
  Marking marking;
  /// Where it begins, for an error that only solving brings out.
  Place place;
};

struct ReadOptions {
  /// The kind of a file that names none. A file that names another is refused.
  const Kind* kind = nullptr;
  /// Each a `KEY=VALUE`.
  std::vector<std::string> overrides;
};

/// Fails if a file's `format` is later than ours. This comes before any other check, since a later
/// format may have kinds and keys that are new.
void check_format(Node format);

/// Throws Error, with a suggestion, if no kind has that name.
const Kind& find_kind(std::span<const Kind> kinds, std::string_view name);

/// The kind of a problem that has not been validated yet. `expected` is as ReadOptions::kind.
const Kind& kind_of(Node problem, std::span<const Kind> kinds, const Kind* expected = nullptr);

/// Throws LocatedError with all that is wrong.
Problem read_problem(Source source, std::span<const Kind> kinds, const ReadOptions& options = {});
/// The same for a problem that has been parsed, and may be a piece of a larger file.
Problem read_problem(Node problem, const Kind& kind);

/// A fresh problem of that kind, as the text of its file. It has been solved, and each mistake that
/// its generator names gives a wrong answer on it.
///
/// `options` is an object that fits the generator's options. Fails there if they cannot be met. The
/// result depends on nothing else, and is the same on every platform and in every later release.
std::string generate(const Kind& kind, Node options, std::uint64_t seed);

enum class Detail { answers_only, working, working_with_figures };

Solution solve(const Problem& problem, Detail detail = Detail::working,
               Steps::Length length = Steps::Length::full);

// What those below return refers to the problem's instance, which must outlive it.

/// What the problem asks. Nothing is solved.
Rubric rubric_of(const Problem& problem);

/// The question for the answers that it asks.
Question question_of(const Problem& problem);

/// The same, with only the kind's conventions in its task. `asked` need not have its names.
Question bare_question_of(const Problem& problem, Asked asked);

/// What a paper calls the answer: "Shortest cost".
Text label_of(const Part& part);

/// Solves it, by the right method and by each wrong one.
AnswerKey answer_key_of(const Problem& problem);

// An author's own words: a statement, a question, a choice. They are written in place, or as
// {"file": "p1.md"}.

namespace type {
Type wording(Type in_place = text());
}  // namespace type

/// As they were written. `words` must fit `type::wording`.
std::string source_of_wording(Node words);

/// They are Markdown if `owner`, the problem or the assignment, has "markdown": true. Markdown can
/// quote the owner's values, and the defaults of `keys`.
Wording read_wording(Node words, Node owner, const KeySet* keys = nullptr);

}  // namespace showwork
