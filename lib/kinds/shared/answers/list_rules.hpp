#pragma once

#include "marking/answers/grammar.hpp"

// Rules for Notation::read, for sorts of list that several kinds have.

namespace showwork {

/// The whole answer, as a list of what `read_one` reads.
Reading read_each_by(Reader& in, const Rule& read_one);
/// The same, where `read_run` gives several items at a time.
Reading read_runs(Reader& in, const Shape& shape, const Rule& read_run);

/// For a set of some of `all`: "all", or "all except 3".
Rule some_of(List all);
/// The same, of the indices from 0.
Rule some_indices(std::size_t count);

/// For a list of all the cases, between which one of `signs` may stand: `(1, 2) or (3, 4)`.
Rule list_joined_by(std::string_view signs);

/// For a list with an item for each of `points`. Each item may follow its point: `(1, 2): 3`.
Rule one_for_each(List points);

/// The same, for a yes or no.
Rule verdicts_on(List points);

}  // namespace showwork
