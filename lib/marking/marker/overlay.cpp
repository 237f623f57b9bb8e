#include "marking/marker/overlay.hpp"

#include "output/figure/marks.hpp"

namespace showwork {
namespace {

constexpr std::size_t most_strokes = 1'000;
constexpr Pen right_pen{.line = Line::band, .tint = Tint::green};
constexpr Pen given_pen{.line = Line::heavy, .tint = Tint::red};

std::optional<Figure> finished(Overlay parts) {
  const std::size_t count = parts.given.size() + parts.right.size();
  if (count == 0 || count > most_strokes) return std::nullopt;
  Figure figure = std::move(parts.backdrop);
  Drawing& drawing = figure.panels.back();
  drawing.during({});
  for (const Spots& stroke : parts.right) drawing.underlay(stroke, right_pen);
  for (const Spots& stroke : parts.given) drawing.line(stroke, given_pen);
  const Pen end_pen{.fill = Fill::solid, .tint = given_pen.tint};
  for (const Spots& stroke : parts.given) {
    for (const Spot& end : {stroke.front(), stroke.back()}) drawing.dot(end, end_pen);
  }
  std::vector<Text> sentences;
  if (!figure.caption.empty()) sentences.push_back(std::move(figure.caption));
  if (!parts.given.empty()) sentences.emplace_back("Your answer is the thick red line.");
  if (!parts.right.empty()) sentences.emplace_back("The key's answer is the wide green band.");
  figure.caption = joined(std::move(sentences), " ");
  return if_legible(std::move(figure));
}

}  // namespace

Polylines steps_through(const Spots& corners) {
  if (corners.size() == 1) return {{corners[0], corners[0]}};
  Polylines strokes;
  for (std::size_t i = 1; i < corners.size(); ++i) strokes.push_back({corners[i - 1], corners[i]});
  return strokes;
}

Polylines sides_around(Spots corners) {
  if (corners.size() > 2) corners.push_back(corners.front());
  return steps_through(corners);
}

Polylines polyline_strokes(const Value& points) {
  const auto corner = [](const Value& point) { return spot(point.vector()); };
  return steps_through(filtered(points.list(), std::not_fn(&Value::is_none), corner));
}

std::optional<Overlay> overlay(std::optional<Figure> backdrop, const Value& given,
                               const Value* right, const ToPolylines& strokes) {
  if (!backdrop) return std::nullopt;
  const auto of = [&](const Value* answer) {
    return answer == nullptr || answer->is_none() ? Polylines() : strokes(*answer);
  };
  return Overlay{*std::move(backdrop), of(&given), of(right)};
}

Illustrator drawn_on(Callback<std::optional<Figure>()> backdrop, ToPolylines strokes) {
  return [backdrop = std::move(backdrop), strokes = std::move(strokes)](const Value& given,
                                                                        const Value* right) {
    return overlay(backdrop(), given, right, strokes);
  };
}

std::optional<Figure> figure_of(const Illustrator& illustrate, const Value& given,
                                const Value* right) {
  // No score depends on a figure, so it can be left out.
  try {
    const WorkMeter meter;
    std::optional<Overlay> parts = illustrate(given, right);
    return parts ? finished(*std::move(parts)) : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  } catch (const TooMuchWork&) {
    return std::nullopt;
  }
}

}  // namespace showwork
