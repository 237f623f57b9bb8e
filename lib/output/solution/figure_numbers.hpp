#pragma once

#include "output/solution/steps.hpp"

namespace showwork {

/// Numbers the figures and images of one document, in their captions and wherever they are referred
/// to. It first removes the dispensable figures that nothing refers to. Throws LocatedError at a
/// reference to no figure.
void number_figures(Steps& steps);

/// The same for the author's images alone, in the pieces of a document that does not number our
/// figures. A reference to one of ours stays "the figure".
void number_images(const std::vector<Steps*>& pieces);

/// Calls `change` with each span that refers to a figure.
void change_references(Steps& steps, const std::function<void(Span&, FigureReference&)>& change);

}  // namespace showwork
