#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "problem/kind.hpp"
#include "problem/marking_keys.hpp"
#include "solution/solution.hpp"

namespace showwork {

/// A problem as its file sets it: the Problem, and what any kind's file may say about it.
struct Exercise {
  const Kind* kind = nullptr;
  std::shared_ptr<const Problem> problem;
  std::string title;
  std::string statement;
  bool decimals = false;
  Marking marking;
  /// Where it begins, for an error that only solving brings out.
  Place place;
  /// Whether it is past the usual limits on size, as its kind may allow.
  bool huge = false;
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

/// Throws LocatedError at the first thing wrong.
Exercise read_exercise(Source source, std::span<const Kind> kinds, const ReadOptions& options = {});
/// The same for a problem that has been parsed, and may be a piece of a larger file.
Exercise read_exercise(Node problem, const Kind& kind);

enum class Detail { answers_only, working, working_with_figures };

Solution solve(const Exercise& exercise, Detail detail = Detail::working);

}  // namespace showwork
