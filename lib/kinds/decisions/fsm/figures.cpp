
#include "kinds/decisions/fsm/kind.hpp"
#include "output/figure/chart.hpp"
#include "output/figure/edge_courses.hpp"
#include "output/figure/picture.hpp"

namespace showwork::fsm {
namespace {

/// A fraction, as in the table, unless that is long.
std::string chance_label(const Rational& chance) {
  return chance.digits() <= 4 ? chance.to_string() : label_of(chance);
}

/// One arrow shows all the transitions from one state to another.
class Diagram {
 public:
  static std::optional<Diagram> of(const Machine& machine) {
    std::map<NodePair, Names> captions;
    for (const State from : machine.indices()) {
      for (const auto& [event, reaction] : machine[from].reactions) {
        for (const auto& [to, share] : reaction.targets) {
          captions[{from.value(), to.value()}].push_back(
              share == 1 ? event : event + " (" + chance_label(share) + ")");
        }
      }
    }
    if (!has_room_for_labels(machine.size(), captions.size())) return std::nullopt;
    return Diagram(machine, captions);
  }

  void during(Frames frames) { drawing_.during(frames); }

  void add_states(const Distribution& shaded) {
    const bool inside = chart_.names == Chart::Names::inside;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      drawing_.node(chart_.places[i], inside ? names_[i] : "",
                    {State(i) == start ? Line::heavy : Line::normal,
                     shaded.contains(State(i)) ? Fill::light : Fill::white});
    }
  }

  void trace(State from, State to) {
    const auto edge = std::ranges::find(edges_, NodePair{from.value(), to.value()});
    if (!traced_.insert(*edge).second) return;
    drawing_.line(chart_.courses[edge - edges_.begin()],
                  {.line = Line::heavy, .tint = Tint::blue, .arrow = true});
  }

  /// Nothing if its labels have no room, because a label next to the wrong arrow would mislead.
  std::optional<Figure> finish(Text caption) && {
    Figure figure{{std::move(drawing_)}, std::move(caption)};
    if (lay_out(figure.panels).crowded > 0) return std::nullopt;
    return figure;
  }

 private:
  Diagram(const Machine& machine, const std::map<NodePair, Names>& captions) {
    for (const StateEntry& state : machine) {
      names_.push_back(state.behaviour == state.name ? state.name
                                                     : state.name + " / " + state.behaviour);
    }
    for (const auto& [edge, events] : captions) edges_.push_back(edge);
    chart_ = chart_of(names_, edges_);
    drawing_.largest_unit = 1;
    for (std::size_t i = 0; i < edges_.size(); ++i) {
      drawing_.line(chart_.courses[i], {.line = Line::thin, .arrow = true});
      label_course(drawing_, chart_.courses[i], join(captions.at(edges_[i]), ", "),
                   {.small = true});
    }
    for (std::size_t i = 0; i < names_.size() && chart_.names != Chart::Names::inside; ++i) {
      drawing_.label_near(chart_.places[i], names_[i], {.bold = true});
    }
  }

  Names names_;
  std::vector<NodePair> edges_;
  std::set<NodePair> traced_;
  Chart chart_;
  Drawing drawing_;
};

}  // namespace

std::optional<Figure> state_diagram(const Machine& machine) {
  std::optional<Diagram> diagram = Diagram::of(machine);
  if (!diagram) return std::nullopt;
  diagram->add_states({});
  const bool has_outputs =
      any_of(machine, [](const StateEntry& state) { return state.behaviour != state.name; });
  return std::move(*diagram).finish(compose(
      "The start state has a heavy outline. Each arrow is labelled with its events{}.{}",
      is_deterministic(machine) ? "" : ", with any probability in brackets",
      has_outputs ? "  The name after a slash is the behaviour that the state shows." : ""));
}

std::optional<Figure> run_diagram(const Instance& instance,
                                  const std::vector<Distribution>& history) {
  constexpr std::size_t most_frames = 40;
  const Machine& machine = instance.machine;
  const Names& events = instance.events.value();
  std::optional<Diagram> diagram =
      events.size() <= most_frames ? Diagram::of(machine) : std::nullopt;
  if (!diagram) return std::nullopt;
  for (std::size_t i = 0; i < history.size(); ++i) {
    const int frame = static_cast<int>(i);
    diagram->during({frame, i == events.size() ? Frames::last : frame});
    diagram->add_states(history[i]);
    if (i == events.size()) break;
    diagram->during({frame + 1});
    for (const auto& [from, probability] : history[i]) {
      const auto reaction = machine[from].reactions.find(events[i]);
      if (reaction == machine[from].reactions.end()) continue;
      for (const auto& [to, share] : reaction->second.targets) diagram->trace(from, to);
    }
  }
  std::optional<Figure> figure = std::move(*diagram).finish(
      is_deterministic(machine)
          ? "The heavy arrows have been taken, and the machine is in the shaded state."
          : "The heavy arrows may have been taken, and the machine is in a shaded state.");
  if (figure) figure->follows_table = true;
  return figure;
}

}  // namespace showwork::fsm
