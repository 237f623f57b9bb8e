#include "kinds/search/astar_trace/draw.hpp"

#include "kinds/search/astar_trace/draw_graph.hpp"
#include "kinds/search/astar_trace/draw_grid.hpp"
#include "kinds/search/astar_trace/wording.hpp"
#include "output/figure/picture.hpp"

namespace showwork::astar_trace {
namespace {

bool can_draw(const Instance& instance) {
  return instance.grid ? can_draw_grid(instance) : can_draw_graph(instance);
}

/// A tangle, or a name as long as a line, makes a figure worse than none.
std::optional<Figure> if_untangled(Figure figure) {
  constexpr std::size_t most_crowded = 4;
  constexpr double widest = 470;
  const Picture picture = lay_out(figure.panels);
  if (picture.crowded > most_crowded || picture.width > widest) return std::nullopt;
  return figure;
}

}  // namespace

std::optional<Figure> problem_figure(const Instance& instance, bool with_h) {
  if (!can_draw(instance)) return std::nullopt;
  return if_untangled(instance.grid ? grid_figure(instance) : graph_figure(instance, with_h));
}

std::optional<Figure> search_figure(const Instance& instance, const Trace& trace) {
  if (!can_draw(instance)) return std::nullopt;
  const History history = history_of(instance, trace);
  const bool with_h =
      trace.algorithm != Algorithm::dijkstra && instance.heuristic != Heuristic::zero;
  Figure figure = instance.grid ? grid_search_figure(instance, history)
                                : graph_search_figure(instance, history, with_h);
  figure.caption = compose("{}. {}", algorithm_title(trace.algorithm), figure.caption);
  figure.follows_table = !history.taken.empty();
  return if_untangled(std::move(figure));
}

}  // namespace showwork::astar_trace
