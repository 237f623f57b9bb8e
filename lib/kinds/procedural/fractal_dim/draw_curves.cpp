#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "core/number/spelling.hpp"
#include "kinds/procedural/fractal_dim/draw.hpp"
#include "kinds/procedural/fractal_dim/limits.hpp"
#include "kinds/procedural/fractal_dim/tracing.hpp"
#include "kinds/procedural/fractal_dim/turtle.hpp"
#include "output/figure/extent.hpp"

namespace showwork::fractal_dim {
namespace {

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
  const bool sparse = tracing.size() <= limits::segments_ticked;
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
  const bool dotted = tracing.size() <= limits::segments_dotted && runs.size() < tracing.size();
  for (Spots& run : runs) drawing.line(std::move(run), {sparse ? Line::normal : Line::thin});
  for (std::size_t i = 0; dotted && i < tracing.size(); ++i) {
    drawing.disk(tracing[i].to, span / 110, {Line::none, Fill::solid});
  }
  drawing.disk(tracing.front().from, span / 60, {.fill = Fill::white});
  return drawing;
}

/// `left` and `right` are the symbols whose ticks are on those sides.
Text explain_ticks(std::string_view left, std::string_view right) {
  return compose(
      " A solid half arrow on the left of a segment, as it is walked, marks {}; a hollow one on "
      "the right marks {}.",
      code(left), code(right));
}

Text explain_ticks(const LSystem& system) {
  const Word ticked = ticked_symbols(system);
  if (ticked.empty()) return {};
  return explain_ticks(system.alphabet[ticked[0]].name, system.alphabet[ticked[1]].name);
}

Text explain_ticks(const Generator& generator) {
  return generator.sides.empty() ? Text() : explain_ticks("FL", "FR");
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
bool can_place(const Generator& generator) {
  const double chord = size_of(spot(generator.chord()));
  return chord > 1e-9 && chord < 1e9 &&
         std::ranges::all_of(
             generator.points,
             [&](const RealPoint& point) { return size_of(spot(point)) < 1e9 * chord; });
}

bool is_on_grid(const RealPoint& point) { return point.x.is_integer() && point.y.is_integer(); }

/// A step, and the ways that the turtle heads after one turn.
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

}  // namespace

std::string generation_title(std::size_t n) { return fmt::format("Generation {}", n); }

std::optional<Figure> draw_given(const LSystem& system) {
  // Generation 1 would show the copies and their scale.
  Figure figure;
  const Tracing axiom = trace(system, system.axiom);
  if (!axiom.empty() && axiom.size() <= limits::segments_drawn) {
    Drawing& panel = figure.panels.emplace_back(curve_panel(axiom, generation_title(0)));
    panel.largest_unit = 110 / span_of(axiom);
    figure.caption = "The axiom, drawn from the hollow dot." + explain_ticks(system);
  }
  if (uses_angle(system) && within_circle(2 * system.angle.rational()) != 0) {
    figure.panels.push_back(turns_panel(system.angle));
    if (!figure.caption.empty()) figure.caption += " ";
    figure.caption += "Turns are measured from the dotted line, straight ahead.";
  }
  if (figure.panels.empty()) return std::nullopt;
  return figure;
}

std::optional<Figure> draw_given(const Generator& generator) {
  if (!can_place(generator)) return std::nullopt;
  const std::vector<Tracing> generations = trace_generations(generator);
  Figure figure{.caption = "Generation 1 replaces generation 0. Each starts at its hollow dot." +
                           explain_ticks(generator)};
  const bool on_paper = std::ranges::all_of(generator.points, is_on_grid);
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
  return side_by_side(trace_generations(system), explain_ticks(system));
}

std::optional<Figure> draw_generations(const Generator& generator) {
  if (!can_place(generator)) return std::nullopt;
  return side_by_side(trace_generations(generator), explain_ticks(generator));
}

std::optional<Figure> draw_rules(const Derivation& derivation) {
  if (derivation.turns.size() > limits::segments_dotted + 1) return std::nullopt;
  const LSystem& system = derivation.system;
  Figure figure{.caption =
                    "What each rule draws from the hollow dot, with the commands at each "
                    "turn. The turtle starts and ends heading east." +
                    explain_ticks(system)};
  for (const Letter& letter : system.alphabet) {
    if (letter.has_rule) figure.panels.push_back(rule_panel(system, letter));
  }
  return figure;
}

}  // namespace showwork::fractal_dim
