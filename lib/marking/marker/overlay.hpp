#pragma once

#include "output/solution/steps.hpp"
#include "output/solution/value.hpp"

// Drawing a student's answer over the right one.

namespace showwork {

/// The lines that stand for an answer. The student's have a dot at each end.
using Polylines = std::vector<Spots>;
/// `answer` is not "none". It may throw Error for a student's answer that cannot be drawn.
using ToPolylines = Callback<Polylines(const Value& answer)>;

/// A stroke from each corner to the next.
Polylines steps_through(const Spots& corners);
/// The same, and back to the first.
Polylines sides_around(Spots corners);

/// For an answer that is a list of points.
Polylines polyline_strokes(const Value& points);

struct Overlay {
  /// The strokes go on its last panel.
  Figure backdrop;
  Polylines given;
  Polylines right;
};

/// `right` is null for `--hint`, and then the backdrop must give no answer away. It gives nothing
/// if the problem cannot be drawn.
using Illustrator = Callback<std::optional<Overlay>(const Value& given, const Value* right)>;

std::optional<Overlay> overlay(std::optional<Figure> backdrop, const Value& given,
                               const Value* right, const ToPolylines& strokes);

/// For a backdrop that does not depend on the answers, such as the question's figure.
Illustrator drawn_on(Callback<std::optional<Figure>()> backdrop, ToPolylines strokes);

/// Nothing if there is nothing to see, or it would not be legible.
std::optional<Figure> figure_of(const Illustrator& illustrate, const Value& given,
                                const Value* right);

}  // namespace showwork
