

#include "kinds/procedural/fractal_dim/kind.hpp"
#include "kinds/procedural/fractal_dim/turtle.hpp"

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

Drawing curve_panel(const Tracing& tracing, std::string title) {
  Drawing drawing;
  drawing.title = std::move(title);
  const bool sparse = tracing.size() <= most_segments_ticked;
  const double span = span_of(tracing);
  std::vector<Spots> runs;
  for (const Dash& dash : tracing) {
    if (sparse && dash.side) add_tick(drawing, dash, span);
    if (runs.empty() || size_of(runs.back().back() - dash.from) > span / 1e6) {
      runs.push_back({dash.from});
    }
    runs.back().push_back(dash.to);
  }
  // Where segments run straight on, only dots tell one from the next.
  const bool dotted = tracing.size() <= most_segments_dotted && runs.size() < tracing.size();
  for (Spots& run : runs) drawing.line(std::move(run), {sparse ? Line::normal : Line::thin});
  for (std::size_t i = 0; dotted && i < tracing.size(); ++i) {
    drawing.disk(tracing[i].to, span / 110, {Line::none, Fill::solid});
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
  return motif.sides.empty() ? Text() : ticks_caption("FL", "FR");
}

std::optional<Figure> side_by_side(const std::vector<Tracing>& generations, Text ticks) {
  Figure figure{.caption =
                    "The first generations, each scaled to fit. Each starts at its hollow "
                    "dot." +
                    std::move(ticks)};
  for (std::size_t n = 0; n < generations.size(); ++n) {
    if (generations[n].empty()) continue;
    figure.panels.push_back(curve_panel(generations[n], generation_title(n)));
  }
  if (figure.panels.empty()) return std::nullopt;
  // Three make one row, and six make two.
  if (figure.panels.size() == 5) figure.panels.pop_back();
  return figure;
}

/// Whether doubles can tell its points apart.
bool can_place(const Motif& motif) {
  const double chord = size_of(spot(motif.chord()));
  return chord > 1e-9 && chord < 1e9 &&
         all_of(
             motif.points,
             [&](const RealPoint& point) { return size_of(spot(point)) < 1e9 * chord; });
}

bool is_on_grid(const RealPoint& point) { return point.x.is_integer() && point.y.is_integer(); }

/// A step, and the turtle's two possible headings after one turn.
Drawing turns_panel(const Number& angle) {
  constexpr Spot corner{0, 0};
  const double radians = to_radians(within_circle(angle.rational()).to_double());
  Drawing drawing;
  drawing.title = "One turn, then a step";
  drawing.largest_unit = 45;
  drawing.line({{-1, 0}, corner}, {.arrow = true});
  drawing.line({corner, {1, 0}}, {.line = Line::dotted});
  for (const double sign : {1.0, -1.0}) {
    const Spot tip{std::cos(radians), sign * std::sin(radians)};
    drawing.line({corner, tip}, {.arrow = true});
    drawing.label_near(
        tip, fmt::format("{} ({}° {})", sign > 0 ? "+" : "−", spell(angle, {.decimals = true}),
                         sign > 0 ? "left" : "right"));
  }
  return drawing;
}

/// The commands before each segment of `word`, and after the last.
std::vector<std::string> commands_between(const LSystem& system, const Word& word) {
  std::vector<std::string> commands(1);
  for (const Symbol symbol : word) {
    const Letter& letter = system.alphabet[symbol];
    if (letter.action == Action::draw) {
      commands.emplace_back();
    } else {
      commands.back() += letter.action == Action::right ? "−" : letter.name;
    }
  }
  return commands;
}

Drawing rule_panel(const LSystem& system, const Letter& letter) {
  constexpr std::size_t longest_label = 18;  // In bytes: six minus signs.
  const Tracing tracing = trace(system, letter.successor);
  Drawing drawing = curve_panel(tracing, letter.name);
  drawing.largest_unit = 220 / span_of(tracing);
  const std::vector<std::string> commands = commands_between(system, letter.successor);
  for (std::size_t i = 0; i < commands.size(); ++i) {
    if (commands[i].empty()) continue;
    drawing.label_near(i < tracing.size() ? tracing[i].from : tracing.back().to,
                       commands[i].size() <= longest_label ? commands[i] : "…", {.bold = true});
  }
  return drawing;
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
    figure.panels.push_back(turns_panel(system.angle));
    if (!figure.caption.empty()) figure.caption += " ";
    figure.caption += "Turns are measured from the dotted line, which points straight ahead.";
  }
  if (figure.panels.empty()) return std::nullopt;
  return figure;
}

std::optional<Figure> draw_given(const Motif& motif) {
  if (!can_place(motif)) return std::nullopt;
  const std::vector<Tracing> generations = trace_generations(motif);
  Figure figure{.caption = "Generation 1 replaces generation 0. Each starts at its hollow dot." +
                           ticks_caption(motif)};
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

std::optional<Figure> draw_generations(const LSystem& system) {
  return side_by_side(trace_generations(system), ticks_caption(system));
}

std::optional<Figure> draw_generations(const Motif& motif) {
  if (!can_place(motif)) return std::nullopt;
  return side_by_side(trace_generations(motif), ticks_caption(motif));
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

/// Empty unless the copies are a whole number that can be drawn.
Ratios each_ratio(const EqualCopies& given) {
  const auto& [copies, scale] = given;
  const bool countable = copies.is_integer() && copies <= most_copies_drawn;
  return {countable ? static_cast<std::size_t>(copies.rational().to_integer().value()) : 0, scale};
}

bool can_show(const Ratios& ratios) {
  constexpr double least_seen = 0.01;
  return !ratios.empty() && ratios.size() <= most_copies_drawn &&
         all_of(ratios, [](const Ratio& r) { return r.value.to_double() >= least_seen; });
}

/// Along the unit segment, with equal gaps. Empty if there is no room for gaps.
Tiles along_a_line(const Ratios& ratios) {
  Number spare = 1;
  for (const Ratio& ratio : ratios) spare -= ratio.value;
  if (spare.to_double() < 1e-9) return {};
  const double gap =
      spare.to_double() / static_cast<double>(std::max<std::size_t>(ratios.size() - 1, 1));
  Tiles tiles;
  double left = 0;
  for (const Ratio& ratio : ratios) {
    tiles.push_back({{left, 0}, ratio.value.to_double()});
    left += tiles.back().size + gap;
  }
  return tiles;
}

/// In the outermost cells of a grid on the unit square. Empty if one is larger than a cell.
Tiles in_a_square(const Ratios& ratios) {
  std::size_t across = 2;
  while (across * across < ratios.size()) ++across;
  const auto last = static_cast<double>(across - 1);
  Spots cells;
  for (std::size_t row = 0; row < across; ++row) {
    for (std::size_t column = 0; column < across; ++column) {
      cells.push_back({static_cast<double>(column), static_cast<double>(row)});
    }
  }
  std::ranges::stable_sort(cells, {}, [&](const Spot& cell) {
    return -squared_length(cell - Spot{last / 2, last / 2});
  });
  Tiles tiles;
  for (const Ratio& ratio : ratios) {
    const double size = ratio.value.to_double();
    if (size * (last + 1) > 1 + 1e-9) return {};
    tiles.push_back({(1 - size) / last * cells[tiles.size()], size});
  }
  return tiles;
}

Tiles subdivided(const Tiles& tiles, const Tiles& pattern) {
  Tiles next;
  for (const auto& [corner, size] : tiles) {
    for (const Tile& part : pattern) {
      next.push_back({corner + size * part.corner, size * part.size});
    }
  }
  return next;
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
  if (!can_show(ratios)) return std::nullopt;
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

std::optional<Figure> draw_given(const EqualCopies& given) { return draw_given(each_ratio(given)); }

std::optional<Figure> draw_generations(const Ratios& ratios) {
  constexpr std::size_t most_panels = 3;
  if (!can_show(ratios)) return std::nullopt;
  Tiles pattern = along_a_line(ratios);
  const bool as_bars = !pattern.empty();
  if (!as_bars) pattern = in_a_square(ratios);
  if (pattern.empty()) return std::nullopt;

  Figure figure{.caption =
                    "One figure that these copies could make. Each generation replaces every dark "
                    "piece with the copies. Any other arrangement without overlaps has the same "
                    "dimension."};
  for (Tiles tiles{{{0, 0}, 1}};; tiles = subdivided(tiles, pattern)) {
    figure.panels.push_back(tiles_panel(tiles, as_bars, figure.panels.size()));
    if (figure.panels.size() == most_panels) break;
    if (tiles.size() * pattern.size() > most_segments_drawn) break;
  }
  return figure;
}

std::optional<Figure> draw_generations(const EqualCopies& given) {
  return draw_generations(each_ratio(given));
}

}  // namespace

std::optional<Figure> given_figure(const Instance& instance) {
  return std::visit([](const auto& subject) { return draw_given(subject); }, instance.subject);
}

std::optional<Figure> generations_figure(const Instance& instance) {
  return std::visit([](const auto& subject) { return draw_generations(subject); },
                    instance.subject);
}

std::optional<Figure> rules_figure(const Derivation& derivation) {
  if (derivation.turns.size() > most_segments_dotted + 1) return std::nullopt;
  const LSystem& system = derivation.system;
  Figure figure{.caption =
                    "What each rule draws from the hollow dot, with the commands at each "
                    "turn. The turtle starts and ends heading east." +
                    ticks_caption(system)};
  for (const Letter& letter : system.alphabet) {
    if (letter.has_rule) figure.panels.push_back(rule_panel(system, letter));
  }
  return figure;
}

}  // namespace showwork::fractal_dim
