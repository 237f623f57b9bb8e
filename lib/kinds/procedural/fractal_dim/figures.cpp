#include "kinds/procedural/fractal_dim/kind.hpp"

namespace showwork::fractal_dim {
namespace {

// Past these, a figure leaves something out.
constexpr std::size_t most_segments_ticked = 64;
constexpr std::size_t most_segments_dotted = 40;
constexpr std::size_t most_copies_drawn = 100;
constexpr std::size_t most_copies_labelled = 12;

std::string generation_title(std::size_t n) { return fmt::format("Generation {}", n); }

Spot breadth_of(const Tracing& tracing) {
  Extent whole;
  for (const Dash& dash : tracing) {
    whole.add(dash.from);
    whole.add(dash.to);
  }
  return whole.size();
}

double span_of(const Tracing& tracing) {
  const Spot breadth = breadth_of(tracing);
  return std::max(breadth.x, breadth.y);
}

/// A half arrowhead at the middle of a segment.
void add_tick(Drawing& drawing, const Dash& dash, double span) {
  const double size = std::min(0.4 * size_of(dash.to - dash.from), 0.07 * span);
  const Spot ahead = size * direction_of(dash.to - dash.from);
  const Spot middle = (dash.from + dash.to) / 2;
  const bool left = dash.side == Side::left;
  const Spot barb = middle - ahead / 2 + (left ? 0.6 : -0.6) * left_of(ahead);
  drawing.region({{middle + ahead / 2, barb, middle - ahead / 2}},
                 {Line::thin, left ? Fill::solid : Fill::white, left ? Tint::blue : Tint::red});
}

Drawing curve_panel(const Tracing& tracing, const std::string& title) {
  Drawing drawing;
  drawing.title = title;
  const bool sparse = tracing.size() <= most_segments_ticked;
  const double span = span_of(tracing);
  std::vector<Spots> runs;
  for (const Dash& dash : tracing) {
    if (sparse && dash.side) add_tick(drawing, dash, span);
    const bool is_apart = runs.empty() || size_of(runs.back().back() - dash.from) > span / 1e6;
    if (is_apart) runs.push_back({dash.from});
    runs.back().push_back(dash.to);
  }
  for (const Spots& run : runs) drawing.line(run, {sparse ? Line::normal : Line::thin});
  // Where segments run straight on, only dots tell one from the next.
  if (tracing.size() <= most_segments_dotted && runs.size() < tracing.size()) {
    for (const Dash& dash : tracing) drawing.disk(dash.to, span / 110, {Line::none, Fill::solid});
  }
  drawing.disk(tracing.front().from, span / 60, {.fill = Fill::white});
  return drawing;
}

/// `left` and `right` are the symbols whose ticks are on those sides.
Text ticks_caption(std::string_view left, std::string_view right) {
  return compose(
      " A solid half arrow on the turtle's left marks {}. A hollow one on its right marks {}.",
      code(left), code(right));
}

Text ticks_caption(const LSystem& system) {
  const Word ticked = ticked_symbols(system);
  if (ticked.empty()) return {};
  return ticks_caption(system.alphabet[ticked[0]].name, system.alphabet[ticked[1]].name);
}

Text ticks_caption(const Motif& motif) {
  return when(!motif.sides.empty(), ticks_caption("FL", "FR"));
}

/// For an L-system or a motif.
std::optional<Figure> side_by_side(const auto& subject) {
  const std::vector<Tracing> generations = trace_generations(subject);
  std::vector<Drawing> panels;
  for (std::size_t n = 0; n < generations.size(); ++n) {
    if (!generations[n].empty()) panels.push_back(curve_panel(generations[n], generation_title(n)));
  }
  if (panels.empty()) return std::nullopt;
  // Three make one row, and six make two.
  if (panels.size() == 5) panels.pop_back();
  const Text caption = "The first generations, each scaled to fit. Each starts at its hollow dot.";
  return Figure{std::move(panels), caption + ticks_caption(subject)};
}

/// Whether doubles can tell its points apart.
bool can_place(const Motif& motif) {
  const double chord = size_of(spot(motif.chord()));
  const auto is_near = [&](const RealPoint& point) { return size_of(spot(point)) < 1e9 * chord; };
  return chord > 1e-9 && chord < 1e9 && all_of(motif.points, is_near);
}

std::optional<Figure> draw_given(const LSystem& system) {
  // Generation 1 would show the copies and their scale.
  Figure figure;
  const Tracing axiom = trace(system, system.axiom);
  if (!axiom.empty() && axiom.size() <= most_segments_drawn) {
    Drawing& panel = figure.panels.emplace_back(curve_panel(axiom, generation_title(0)));
    panel.largest_unit = 110 / span_of(axiom);
    figure.caption = "The axiom, drawn from the hollow dot." + ticks_caption(system);
  }
  if (uses_angle(system) && within_circle(2 * system.angle.rational()) != 0) {
    const double radians = to_radians(within_circle(system.angle.rational()).to_double());
    const Spot left{std::cos(radians), std::sin(radians)};
    const std::string size = spell(system.angle, {.decimals = true});
    Drawing& drawing = figure.panels.emplace_back();
    drawing.title = "One turn, then a step";
    drawing.largest_unit = 45;
    drawing.line({{-1, 0}, {0, 0}}, {.arrow = true});
    drawing.line({{0, 0}, {1, 0}}, {.line = Line::dotted});
    add_arrow(drawing, {0, 0}, left, "+ (" + size + "° left)");
    add_arrow(drawing, {0, 0}, {left.x, -left.y}, "− (" + size + "° right)");
    if (!figure.caption.empty()) figure.caption += " ";
    figure.caption += "Turns are measured from the dotted line, which points straight ahead.";
  }
  return figure.panels.empty() ? std::nullopt : std::optional(figure);
}

std::optional<Figure> draw_given(const Motif& motif) {
  if (!can_place(motif)) return std::nullopt;
  const std::vector<Tracing> generations = trace_generations(motif);
  Figure figure{.caption = "Generation 1 replaces generation 0. Each starts at its hollow dot." +
                           ticks_caption(motif)};
  const auto is_on_grid = [](const RealPoint& at) {
    return at.x.is_integer() && at.y.is_integer();
  };
  const bool on_paper = all_of(motif.points, is_on_grid);
  // One scale for both, at which each fits half a page, with its paper's margins.
  const double unit = std::min(145 / std::max(breadth_of(generations[1]).y, 1e-9),
                               185 / (span_of(generations[1]) + (on_paper ? 2 : 0)));
  for (std::size_t n = 0; n < 2; ++n) {
    Drawing& panel = figure.panels.emplace_back(curve_panel(generations[n], generation_title(n)));
    panel.graph_paper = on_paper;
    panel.largest_unit = unit;
  }
  return figure;
}

// A problem that gives only the scales of its copies does not say where they are. So its question
// shows them separately, and its working shows one figure that they could make.

/// A copy of the unit square, or of the unit segment.
struct Tile {
  Spot corner;
  double size;
};

using Tiles = std::vector<Tile>;

Spots box_at(const Spot& corner, double width, double height) {
  return {corner, corner + Spot{width, 0}, corner + Spot{width, height}, corner + Spot{0, height}};
}

/// The scale of each copy; none unless they can be counted and seen.
Ratios copies_to_show(const Instance& instance) {
  constexpr double least_seen = 0.01;
  const auto* all = instance.as<EqualCopies>();
  if (all != nullptr && (!all->copies.is_integer() || all->copies > most_copies_drawn)) return {};
  const Ratios ratios = all != nullptr ? Ratios(*all->copies.rational().to_integer(), all->scale)
                                       : ratios_of(instance);
  const auto is_seen = [](const Ratio& ratio) { return ratio.value.to_double() >= least_seen; };
  return ratios.size() <= most_copies_drawn && all_of(ratios, is_seen) ? ratios : Ratios();
}

/// Along the unit segment, with equal gaps. Empty if there is no room for gaps.
Tiles along_a_line(const Ratios& ratios) {
  const double spare = (1 - total_of(ratios, &Ratio::value)).to_double();
  if (spare < 1e-9) return {};
  const double gap = spare / static_cast<double>(std::max<std::size_t>(ratios.size() - 1, 1));
  double left = 0;
  return mapped(ratios, [&](const Ratio& ratio) {
    const double size = ratio.value.to_double();
    return Tile{{std::exchange(left, left + (size + gap)), 0}, size};
  });
}

/// In the outermost cells of a grid on the unit square. Empty if one is larger than a cell.
Tiles in_a_square(const Ratios& ratios) {
  std::size_t across = 2;
  while (across * across < ratios.size()) ++across;
  const auto last = static_cast<double>(across - 1);
  const auto cell_at = [&](std::size_t i) { return spot(Point{i % across, i / across}); };
  Spots cells = mapped_up_to(across * across, cell_at);
  const Spot middle{last / 2, last / 2};
  std::ranges::stable_sort(cells, {}, [&](Spot cell) { return -squared_length(cell - middle); });
  Tiles tiles;
  for (const Ratio& ratio : ratios) {
    const double size = ratio.value.to_double();
    if (size * (last + 1) > 1 + 1e-9) return {};
    tiles.push_back({(1 - size) / last * cells[tiles.size()], size});
  }
  return tiles;
}

Drawing tiles_panel(const Tiles& tiles, bool as_bars, std::size_t generation) {
  constexpr double bar_height = 0.08;
  Drawing drawing;
  drawing.title = generation_title(generation);
  drawing.largest_unit = 120;
  drawing.region({box_at({0, 0}, 1, as_bars ? bar_height : 1)}, {.line = Line::faint});
  for (const auto& [corner, size] : tiles) {
    drawing.region({box_at(corner, size, as_bars ? bar_height : size)}, {Line::thin, Fill::dark});
  }
  return drawing;
}

std::optional<Figure> draw_given(const Ratios& ratios) {
  constexpr double first_column = 1.4;
  constexpr double last_column = 4.6;
  if (ratios.empty()) return std::nullopt;
  const bool labelled = first_unequal(ratios) && ratios.size() <= most_copies_labelled;
  const double gap = labelled ? 0.35 : 0.1;
  Drawing drawing;
  drawing.largest_unit = 65;
  drawing.region({box_at({0, 0}, 1, 1)}, {.fill = Fill::light});
  drawing.label_at({0.5, 0.5}, "the whole");
  Spot top_left{first_column, 1};
  double row_height = 0;
  for (const Ratio& ratio : ratios) {
    const double size = ratio.value.to_double();
    if (top_left.x + size > last_column) {
      top_left = {first_column, top_left.y - std::exchange(row_height, 0) - gap};
    }
    const Spot corner = top_left - Spot{0, size};
    drawing.region({box_at(corner, size, size)}, {Line::thin, Fill::dark});
    if (labelled) drawing.label_along(top_left, top_left + Spot{size, 0}, spell(ratio.value));
    row_height = std::max(row_height, size);
    top_left.x += size + gap;
  }
  return Figure{{std::move(drawing)},
                "The whole and its copies (dark), to scale. The figure is shown as a square, but "
                "it may have any shape. The copies are not in their real positions."};
}

std::optional<Figure> draw_generations(const Ratios& ratios) {
  constexpr std::size_t most_panels = 3;
  if (ratios.empty()) return std::nullopt;
  Tiles pattern = along_a_line(ratios);
  const bool as_bars = !pattern.empty();
  if (!as_bars) pattern = in_a_square(ratios);
  if (pattern.empty()) return std::nullopt;

  Tiles tiles{{{0, 0}, 1}};
  std::vector panels{tiles_panel(tiles, as_bars, 0)};
  while (panels.size() < most_panels && tiles.size() * pattern.size() <= most_segments_drawn) {
    for (const auto& [corner, size] : std::exchange(tiles, {})) {
      for (const auto& [at, scale] : pattern) tiles.push_back({corner + size * at, size * scale});
    }
    panels.push_back(tiles_panel(tiles, as_bars, panels.size()));
  }
  return Figure{
      panels,
      "One figure that these copies could make. Each generation replaces every dark piece "
      "with the copies. Any other arrangement without overlaps has the same dimension."};
}

}  // namespace

std::optional<Figure> given_figure(const Instance& instance) {
  if (const auto* system = instance.as<LSystem>()) return draw_given(*system);
  const auto* motif = instance.as<Motif>();
  return motif != nullptr ? draw_given(*motif) : draw_given(copies_to_show(instance));
}

std::optional<Figure> generations_figure(const Instance& instance) {
  if (const auto* system = instance.as<LSystem>()) return side_by_side(*system);
  const auto* motif = instance.as<Motif>();
  if (motif == nullptr) return draw_generations(copies_to_show(instance));
  return can_place(*motif) ? side_by_side(*motif) : std::nullopt;
}

std::optional<Figure> rules_figure(const Derivation& derivation) {
  if (derivation.turns.size() > most_segments_dotted + 1) return std::nullopt;
  const LSystem& system = derivation.system;
  const auto panel = [&](const Letter& letter) {
    constexpr std::size_t longest_label = 18;  // In bytes: six minus signs.
    const Tracing tracing = trace(system, letter.successor);
    Drawing drawing = curve_panel(tracing, letter.name);
    drawing.largest_unit = 220 / span_of(tracing);
    std::vector<Word> turns = by_segment(system, letter.successor);
    for (std::size_t i = 0; i < turns.size(); ++i) {
      if (i < tracing.size()) turns[i].pop_back();
      if (turns[i].empty()) continue;
      const std::string commands = replace_all(spell(system, turns[i]), "-", "−");
      drawing.label_near(i < tracing.size() ? tracing[i].from : tracing.back().to,
                         commands.size() <= longest_label ? commands : "…", {.bold = true});
    }
    return drawing;
  };
  const Text caption =
      "What each rule draws from the hollow dot, with the commands at each turn. The turtle "
      "starts and ends heading east.";
  return Figure{filtered(system.alphabet, &Letter::has_rule, panel),
                caption + ticks_caption(system)};
}

}  // namespace showwork::fractal_dim
