#pragma once

#include "output/render/latex_text.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// A table that fits the page. It tries smaller type, then the table's narrow form, then wrapping
/// its cells, and then parts that each repeat the first column. One run of LaTeX is enough.
/// `indent` is in points.
std::string latex_table(const Table& table, Typesetter& typesetter, double indent = 0);

/// As wide as the line.
std::string latex_table(const TableToFill& table, Typesetter& typesetter);

}  // namespace showwork
