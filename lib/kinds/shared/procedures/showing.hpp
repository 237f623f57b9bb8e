#pragma once

#include "kinds/shared/procedures/cases.hpp"
#include "output/solution/steps.hpp"

namespace showwork::procedures {

/// `⟨(P, Q), (Q, R)⟩`, cut short if it is long.
Text list_text(const Data& list, const Dcel& mesh);

/// A run with its trace, as a report or a key shows it. Its Case must outlive it.
struct ShownRun {
  const Case& test;
  Run run;
  /// The positions of the rows to show. Each is a frame of the figure.
  std::vector<std::size_t> rows;
  /// Whether the last of them adds the first wrong item.
  bool ends_wrongly = false;

  /// "`v` is P, and `v.incident` is (P, Q)".
  Text input() const;
  Table table(const Program& program) const;
  /// The input, and the result as numbered arrows. Nothing if the mesh is too large to draw.
  std::optional<Figure> figure(bool shows_right) const;
};

}  // namespace showwork::procedures
