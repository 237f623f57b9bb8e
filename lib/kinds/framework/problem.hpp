#pragma once

#include "core/base/error.hpp"
#include "kinds/framework/kind.hpp"
#include "kinds/framework/marking_keys.hpp"
#include "output/solution/solution.hpp"

namespace showwork {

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

enum class Detail { answers_only, working, working_with_figures };

Solution solve(const Problem& problem, Detail detail = Detail::working,
               Steps::Length length = Steps::Length::full);

}  // namespace showwork
