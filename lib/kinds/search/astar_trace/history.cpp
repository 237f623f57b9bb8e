#include "kinds/search/astar_trace/history.hpp"

namespace showwork::astar_trace {
namespace {

constexpr std::size_t most_frames = 150;

/// Ends the last spell, and gives a copy of it that begins at this frame.
Spell& begin_spell(std::vector<Spell>& spells, int frame) {
  if (spells.back().frames.from == frame) return spells.back();
  Spell next = spells.back();
  next.frames.from = frame;
  spells.back().frames.to = frame - 1;
  return spells.emplace_back(std::move(next));
}

}  // namespace

History history_of(const Instance& instance, const Trace& trace) {
  History history{.spells = NodeMap<std::vector<Spell>>(instance.map.names.size(), {Spell{}})};
  const bool stepped = trace.stages.size() <= most_frames;
  history.spells[instance.start].back().d = Number(0);
  int frame = 0;
  for (const Stage& stage : trace.stages) {
    if (stepped) {
      ++frame;
      history.taken.push_back(stage.node);
    }
    begin_spell(history.spells[stage.node], frame).finished = true;
    for (const Offer& update : stage.updates) {
      Spell& spell = begin_spell(history.spells[update.node], frame);
      spell = {spell.frames, update.d, stage.node};
    }
  }
  if (trace.route) history.path = trace.route->nodes;
  history.path_frames.from = frame;
  return history;
}

}  // namespace showwork::astar_trace
