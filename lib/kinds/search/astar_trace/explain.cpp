
#include "kinds/search/astar_trace/solve.hpp"

namespace showwork::astar_trace {
namespace {

bool is_shortest(const Trace& trace, const Audit& audit) {
  return trace.route->cost == audit.shortest->cost;
}

void introduce(Steps& steps, const Instance& instance, Algorithm algorithm) {
  Text ends = compose("from {}", node_name(instance, instance.start));
  if (instance.has_goal()) ends += compose(" to {}", goals_text(instance));
  if (algorithm == Algorithm::dijkstra) {
    steps.say("{} {}. Each entry is $d[u]$.", algorithm_title(algorithm), ends);
  } else {
    steps.say("{} {}, $h$ = {}. Each entry is $d[u]:f(u)$.", algorithm_title(algorithm), ends,
              heuristic_text(instance));
  }
}

void explain_method(Steps& steps, const Instance& instance) {
  steps.say(
      "Each stage processes the waiting node $u$ with the least {}; {}. For each {} $v$, it lowers "
      "$d[v]$ to $d[u] + w(u,v)$ if that is smaller.{}{}{}",
      priority_text(instance.algorithm), tie_rule_text(instance.ties),
      instance.reopen ? "neighbour" : "unfinished neighbour",
      instance.reopen ? " A finished node that is updated waits again." : "",
      moves_text(instance, false),
      instance.heuristic == Heuristic::teleport_aware
          ? " $h(u)$ is the cost of the cheapest route to the goal that uses straight lines and "
            "any teleports."
          : "");
}

/// Returns whether there is a figure too.
bool show_search(Steps& steps, const Instance& instance, const Trace& trace) {
  introduce(steps, instance, trace.algorithm);
  add_stage_table(steps, instance, trace);
  const std::size_t before = steps.all().size();
  steps.illustrate([&] { return search_figure(instance, trace); });
  return steps.all().size() > before;
}

void type_out_grid(Steps& steps, const Instance& instance, const Trace& trace) {
  constexpr std::int64_t widest = 48;
  const Grid& grid = instance.grid->cells;
  if (grid.width() > widest || grid.height() > widest) return;
  std::vector<std::string> rows(grid.height(), std::string(2 * grid.width() - 1, ' '));
  for (std::int64_t y = 0; y < grid.height(); ++y) {
    for (std::int64_t x = 0; x < grid.width(); ++x) rows[y][2 * x] = grid.is_open(x, y) ? '.' : '#';
  }
  const auto mark = [&](NodeId u, char sign) {
    const auto& [x, y] = instance.map.positions[u];
    rows[*y.rational().to_integer()][2 * *x.rational().to_integer()] = sign;
  };
  for (const Stage& stage : trace.stages) mark(stage.node, 'o');
  if (trace.route) std::ranges::for_each(trace.route->nodes, [&](NodeId u) { mark(u, '*'); });
  for (const NodeId goal : instance.goals) mark(goal, 'G');
  mark(instance.start, 'S');
  steps.add(Listing{join(rows, "\n")});
  steps.say(
      "`S` is the start, `G` is the goal, and `#` is a wall. `*` marks the path, and `o` marks the "
      "other processed cells.");
}

void state_path(Steps& steps, const Instance& instance, const Trace& trace, const Audit& audit) {
  if (!trace.route) {
    return steps.say("No node is waiting and {} was never reached, so there is no path.",
                     goals_text(instance));
  }
  steps.say("Path: {}, cost {} ({}).", path_text(instance, trace.route->nodes),
            with_decimal(trace.route->cost),
            is_shortest(trace, audit) ? "shortest" : "not shortest");
}

void show_tree(Steps& steps, const Instance& instance, const Trace& trace) {
  constexpr std::size_t most_paths = 200;
  if (instance.map.names.size() > most_paths) return;
  steps.say(
      "No node is waiting. A node's parent is the node that last lowered its $d$-value. The "
      "parents form the search tree:");
  Table table({"Node", "$d$", "Path"});
  for (const NodeId u : instance.columns()) {
    if (trace.search.discovered(u)) {
      table.add_row({node_name(instance, u), with_decimal(trace.search.d(u)),
                     path_text(instance, trace.search.path_to(u))});
    } else {
      table.add_row({node_name(instance, u), "$∞$", "cannot be reached"});
    }
  }
  steps.add(std::move(table));
}

Text why_it_wins(const Instance& instance, const Stage& stage) {
  const Text winner = node_name(instance, stage.node);
  switch (instance.ties) {
    case Ties::first_discovered: return compose("{} was discovered first", winner);
    case Ties::any: return compose("any of them may go first, and this trace takes {}", winner);
    case Ties::lower_h:
      if (instance.h[stage.node] == instance.h[stage.tied[1]]) {
        return compose("among the nodes with the least $h$, {} comes first alphabetically", winner);
      }
      return compose("{} has the least $h$, {}", winner, instance.h[stage.node]);
    default: return compose("{} comes first alphabetically", winner);
  }
}

Text tie_note(const Instance& instance, const Stage& stage) {
  if (stage.tied.empty()) return {};
  std::vector<Text> names = each(stage.tied, [&](NodeId u) { return node_name(instance, u); });
  if (names.size() == most_tied) names.back() = "at least one more";
  return compose(" {} tie at $f {}$; {}.", listed(std::move(names)),
                 equals_estimate(stage.priority), why_it_wins(instance, stage));
}

/// "3 + 2 = 5", "√2 + 3 ≈ 4.4142".
Text sum_text(const Number& a, const Number& b) {
  if (is_infinite(b)) return compose("${} + ∞ = ∞$", factor(a));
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
    case Algorithm::best_first:
      return compose(" Take {}, with $h {}$.", u, equals_estimate(stage.priority));
    default:
      return compose(" Take {}, with $f = {}$.", u, sum_text(stage.d, instance.h[stage.node]));
  }
}

Text updates_text(const Instance& instance, const Stage& stage) {
  if (instance.is_goal(stage.node)) {
    return compose(" It is {} goal, so the search stops.", instance.goals.size() > 1 ? "a" : "the");
  }
  if (stage.updates.empty()) return " No $d$-value changes.";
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
        " The path to {} through {} costs {}, less than {}, but a finished node is never updated.",
        node_name(instance, offer.node), node_name(instance, stage.node), offer.d, *offer.old_d);
  }
  return note;
}

bool is_notable(const Stage& stage) {
  return !stage.tied.empty() || !stage.refused.empty() ||
         any_of(stage.updates, &Offer::was_finished);
}

/// Only the stages with a tie, a reopened node, or a shorter path that was found too late.
void explain_notable_stages(Steps& steps, const Instance& instance, const Trace& trace) {
  constexpr std::size_t most_notes = 200;
  std::size_t notes = 0;
  for (std::size_t number = 0; const Stage& stage : trace.stages) {
    ++number;
    if (!is_notable(stage) || ++notes > most_notes) continue;
    steps.item("Stage {}:{}{}", number, tie_note(instance, stage),
               finished_nodes_note(instance, stage));
  }
  if (notes > most_notes) {
    steps.item("The notes on {} are left out.", amount(notes - most_notes, "later stage"));
  }
}

void explain_stages(Steps& steps, const Instance& instance, const Trace& trace) {
  constexpr std::size_t most_stages_in_full = 25;
  if (trace.stages.size() > most_stages_in_full) {
    return explain_notable_stages(steps, instance, trace);
  }
  for (std::size_t number = 0; const Stage& stage : trace.stages) {
    steps.item("Stage {}:{}{}{}{}", ++number, tie_note(instance, stage),
               choice_text(instance, trace, stage), updates_text(instance, stage),
               finished_nodes_note(instance, stage));
  }
}

Text overestimate_text(const Instance& instance, const Overestimate& fault) {
  return compose("$h({}) {}$, but the shortest path from there to {} costs {}",
                 node_name(instance, fault.node), equals_estimate(instance.h[fault.node]),
                 goals_text(instance), with_decimal(fault.distance));
}

Text inconsistency_text(const Instance& instance, const Inconsistency& edge) {
  const Text from = node_name(instance, edge.from);
  const Text to = node_name(instance, edge.to);
  return compose("$h({}) {}$ is more than $w({},{}) + h({}) {}$", from,
                 equals_estimate(instance.h[edge.from]), from, to, to,
                 equals_estimate(edge.weight + instance.h[edge.to]));
}

void explain_success(Steps& steps, const Instance& instance, const Trace& trace,
                     const Audit& audit) {
  if (trace.algorithm == Algorithm::dijkstra) {
    steps.say(
        "Nodes are processed in order of distance, and no weight is negative. So the path must be "
        "shortest.");
  } else if (trace.algorithm == Algorithm::best_first) {
    steps.say(
        "This is luck. Best-first search ignores the cost so far, so it does not always find a "
        "shortest path.");
  } else if (!audit.inconsistency) {
    steps.say(
        "$h$ is consistent: $h(u) ≤ w(u,v) + h(v)$ on every edge. So each node has its true "
        "distance when it is processed, and the path must be shortest.");
  } else if (instance.reopen && !audit.overestimate) {
    steps.say(
        "$h$ never overestimates, and finished nodes are reopened. So the path must be shortest, "
        "although $h$ is not consistent.");
  } else {
    steps.say(
        "This is luck. With an {} heuristic, this search does not always find a shortest path.",
        audit.overestimate ? "inadmissible" : "inconsistent");
  }
}

void explain_failure(Steps& steps, const Instance& instance, const Trace& trace,
                     const Audit& audit) {
  const NodeId wrong = audit.first_wrong;
  const Text node = node_name(instance, wrong);
  Text text =
      compose("A shortest path is {}, with cost {}. ", path_text(instance, audit.shortest->nodes),
              with_decimal(audit.shortest->cost));
  if (trace.search.finished(wrong)) {
    text += compose(
        "The search finished {} with $d {}$, before it found the shorter path to that node. It did "
        "not update the node again.",
        node, equals(trace.search.d(wrong)));
  } else {
    text += compose("The search left {} waiting at $f {}$, and processed {} at $f {}$.", node,
                    equals_estimate(trace.search.priority(wrong)),
                    node_name(instance, trace.stages.back().node),
                    equals_estimate(trace.stages.back().priority));
  }
  if (trace.algorithm == Algorithm::best_first) {
    text += " Best-first search ignores the cost so far, so no heuristic can prevent this.";
  } else if (audit.overestimate && audit.overestimate->node == wrong) {
    text += compose(" The cause is an overestimate: {}.",
                    overestimate_text(instance, *audit.overestimate));
  } else {
    text += compose(" The cause is an inconsistent edge: {}.",
                    inconsistency_text(instance, *audit.inconsistency));
  }
  steps.add(Paragraph{std::move(text)});
}

Text remark_on_lengths(std::span<const Trace> traces, const Audit& audit) {
  if (!audit.shortest) return "There is no path, so none of the algorithms finds one.";
  std::vector<Text> misses;
  for (const Trace& trace : traces) {
    if (is_shortest(trace, audit)) continue;
    misses.push_back(compose("the path of {} costs {} more", algorithm_name(trace.algorithm),
                             with_decimal(trace.route->cost - audit.shortest->cost)));
  }
  if (misses.empty()) return "All three find a shortest path.";
  return compose("Dijkstra's algorithm always finds a shortest path. Here {}.",
                 listed(std::move(misses)));
}

Text remark_on_effort(std::span<const Trace> traces) {
  const auto stages = [&](Algorithm algorithm) {
    return std::ranges::find(traces, algorithm, &Trace::algorithm)->stages.size();
  };
  const std::size_t guided = stages(Algorithm::astar);
  const std::size_t blind = stages(Algorithm::dijkstra);
  Text text;
  if (guided < blind) {
    text = compose(
        "A* takes {} fewer than Dijkstra's algorithm, which spreads out in every direction. In A*, "
        "$h$ delays the nodes that lead away from the goal.",
        amount(blind - guided, "stage"));
  } else if (guided == blind) {
    text = "A* takes as many stages as Dijkstra's algorithm, so here $h$ saves no work.";
  } else {
    text = compose("A* takes {} more than Dijkstra's algorithm, so here $h$ does not help.",
                   amount(guided - blind, "stage"));
  }
  return text + compose(
                    " Best-first search uses only $h$. It takes {}, but does not always find a "
                    "shortest path.",
                    amount(stages(Algorithm::best_first), "stage"));
}

void explain_comparison(Steps& steps, const Instance& instance, std::span<const Trace> traces,
                        const Audit& audit) {
  for (const Trace& trace : traces.subspan(steps.is_brief() ? traces.size() : 1)) {
    steps.section(algorithm_title(trace.algorithm), {&Answers::comparison});
    show_search(steps, instance, trace);
    explain_notable_stages(steps, instance, trace);
    state_path(steps, instance, trace, audit);
  }

  steps.section("The three compared", {&Answers::comparison});
  steps.sets_out(&Answers::comparison);
  Table table({"Algorithm", "Priority", "Cost", "Shortest", "Nodes processed"});
  for (const Trace& trace : traces) {
    Table::Row row{algorithm_title(trace.algorithm), priority_text(trace.algorithm), "no path", "",
                   trace.stages.size()};
    if (trace.route) {
      row[2] = with_decimal(trace.route->cost);
      row[3] = is_shortest(trace, audit) ? "yes" : "no";
    }
    table.add_row(std::move(row));
  }
  steps.add(std::move(table));
  steps.say("{} {}", remark_on_lengths(traces, audit), remark_on_effort(traces));
}

}  // namespace

std::vector<Warning> warnings(const Instance& instance, const Trace& trace, const Audit& audit) {
  std::vector<Warning> found;
  if (audit.overestimate) {
    found.push_back(
        {"inadmissible-heuristic", compose("The heuristic is not admissible: {}.",
                                           overestimate_text(instance, *audit.overestimate))});
  }
  if (audit.inconsistency) {
    found.push_back(
        {"inconsistent-heuristic", compose("The heuristic is not consistent: {}.",
                                           inconsistency_text(instance, *audit.inconsistency))});
  }
  if (audit.first_wrong.valid()) {
    found.push_back({"not-shortest",
                     compose("The path found costs {}, but a shortest path costs {}.",
                             with_decimal(trace.route->cost), with_decimal(audit.shortest->cost))});
  }
  // Dijkstra's algorithm does not use the heuristic.
  for (Warning& warning : found) {
    if (trace.algorithm != Algorithm::dijkstra) break;
    warning.concerns = {&Answers::admissible, &Answers::consistent, &Answers::comparison};
  }
  return found;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const std::vector<Trace> traces = run_all(instance, Recording::full);
  const Trace& trace = traces.front();
  const Audit found = audit(instance, trace);

  const bool drawn = show_search(steps, instance, trace);
  if (instance.has_goal()) state_path(steps, instance, trace, found);
  if (instance.has_goal() && instance.grid && !drawn) type_out_grid(steps, instance, trace);

  steps.sets_out(&Answers::trace);
  if (steps.is_brief()) {
    explain_notable_stages(steps, instance, trace);
  } else {
    steps.heading("The stages");
    explain_method(steps, instance);
    explain_stages(steps, instance, trace);
    if (!instance.has_goal()) show_tree(steps, instance, trace);
  }

  if (trace.route) {
    const bool shortest = is_shortest(trace, found);
    steps.section(compose("Why the path is {}", shortest ? "shortest" : "not shortest"),
                  {&Answers::path, &Answers::cost, &Answers::shortest_cost, &Answers::admissible,
                   &Answers::consistent});
    (shortest ? explain_success : explain_failure)(steps, instance, trace, found);
  }
  if (instance.compare) explain_comparison(steps, instance, traces, found);
  return answers_of(instance, traces, found);
}

}  // namespace showwork::astar_trace
