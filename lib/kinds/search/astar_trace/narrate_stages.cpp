#include "kinds/search/astar_trace/narrate_stages.hpp"

#include <algorithm>

#include "kinds/search/astar_trace/wording.hpp"

namespace showwork::astar_trace {
namespace {

constexpr std::size_t most_stages_spelled_out = 25;
constexpr std::size_t most_notes = 200;

Text why_it_wins(const Instance& instance, const Stage& stage) {
  const Text winner = node_name(instance, stage.node);
  switch (instance.ties) {
    case Ties::first_discovered: return compose("{} was discovered first", winner);
    case Ties::any: return compose("any of them is right, and {} is taken here", winner);
    case Ties::lower_h:
      if (instance.h[stage.node] == instance.h[stage.tied[1]]) {
        return compose("of those with the least $h$, {} comes first alphabetically", winner);
      }
      return compose("{} has the least $h$, {}", winner, instance.h[stage.node]);
    default: return compose("{} comes first alphabetically", winner);
  }
}

Text tie_note(const Instance& instance, const Stage& stage) {
  if (stage.tied.empty()) return {};
  std::vector<Text> names = each(stage.tied, [&](NodeId u) { return node_name(instance, u); });
  if (names.size() == most_tied) names.back() = "at least one more";
  return compose(" {} tie at $f {}$; {}.", listed(std::move(names)), equals(stage.priority),
                 why_it_wins(instance, stage));
}

/// "3 + 2 = 5", "√2 + 3 ≈ 4.4142".
Text sum_text(const Number& a, const Number& b) {
  const Text sum = compose("${} + {}$", factor(a), factor(b));
  const Number total = a + b;
  const auto terms = [](const Number& n) { return n.surds().size() + (n.rational() == 0 ? 0 : 1); };
  const bool shorter = total.is_rational() || terms(total) < terms(a) + terms(b);
  return shorter ? compose("${} {}$", sum, equals(total))
                 : compose("${} ≈ {}$", sum, rounded(total));
}

Text choice_text(const Instance& instance, const Trace& trace, const Stage& stage) {
  const Text u = node_name(instance, stage.node);
  switch (trace.algorithm) {
    case Algorithm::dijkstra: return compose(" Take {}, with $d {}$.", u, equals(stage.d));
    case Algorithm::best_first: return compose(" Take {}, with $h {}$.", u, equals(stage.priority));
    default:
      return compose(" Take {}, with $f = {}$.", u, sum_text(stage.d, instance.h[stage.node]));
  }
}

Text updates_text(const Instance& instance, const Stage& stage) {
  if (stage.node == instance.goal) return " It is the goal, so the search stops.";
  if (stage.updates.empty()) return " No $d$-value falls.";
  std::vector<Text> updates = each(stage.updates, [&](const Offer& update) {
    const Text sum =
        compose("$d[{}] = {}$", node_name(instance, update.node), sum_text(stage.d, update.weight));
    return update.old_d ? compose("{} (it was {})", sum, *update.old_d) : sum;
  });
  return compose(" Then {}.", listed(std::move(updates)));
}

Text finished_nodes_note(const Instance& instance, const Stage& stage) {
  Text note;
  for (const Offer& update : stage.updates) {
    if (update.was_finished) note += compose(" {} is reopened.", node_name(instance, update.node));
  }
  for (const Offer& offer : stage.refused) {
    note += compose(
        " The way to {} through {} costs {}, less than {}, but a finished node is never updated.",
        node_name(instance, offer.node), node_name(instance, stage.node), offer.d, *offer.old_d);
  }
  return note;
}

bool is_notable(const Stage& stage) {
  return !stage.tied.empty() || !stage.refused.empty() ||
         std::ranges::any_of(stage.updates, &Offer::was_finished);
}

}  // namespace

void narrate_stages(Steps& steps, const Instance& instance, const Trace& trace) {
  if (trace.stages.size() > most_stages_spelled_out) {
    return narrate_notable_stages(steps, instance, trace);
  }
  for (std::size_t number = 0; const Stage& stage : trace.stages) {
    steps.item("Stage {}:{}{}{}{}", ++number, tie_note(instance, stage),
               choice_text(instance, trace, stage), updates_text(instance, stage),
               finished_nodes_note(instance, stage));
  }
}

void narrate_notable_stages(Steps& steps, const Instance& instance, const Trace& trace) {
  std::size_t notes = 0;
  for (std::size_t number = 0; const Stage& stage : trace.stages) {
    ++number;
    if (!is_notable(stage) || ++notes > most_notes) continue;
    steps.item("Stage {}:{}{}", number, tie_note(instance, stage),
               finished_nodes_note(instance, stage));
  }
  if (notes > most_notes) {
    steps.item("The like happens at {}.", amount(notes - most_notes, "later stage"));
  }
}

}  // namespace showwork::astar_trace
