#pragma once

#include "marking/answers/grammar.hpp"

namespace showwork {

/// A table as a student typed or pasted it: with `|`, tabs, `&`, `;` or commas between its cells,
/// or only spaces. Every row has as many cells as the first.
struct TypedTable {
  using Row = std::vector<Reader>;

  std::vector<Row> rows;
};

/// Takes the lines that make a table with the line that is next.
std::optional<TypedTable> take_table(Reader& in);

TypedTable transposed(const TypedTable& table);

/// A table in either orientation that holds the field's answer.
Reading read_table(Reader& in);

}  // namespace showwork
