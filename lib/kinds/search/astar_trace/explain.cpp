#include "kinds/search/astar_trace/kind.hpp"

namespace showwork::astar_trace {
namespace {

bool is_shortest(const Trace& trace, const Audit& audit) {
  return trace.route->cost == audit.shortest->cost;
}

void explain_method(const Instance& instance, Steps& steps) {
  steps.say(
      "Each stage processes the waiting node $u$ with the least {}; {}. For each {} $v$, it lowers "
      "$d[v]$ to $d[u] + w(u,v)$ if that is smaller.{}{}{}",
      priority_text(instance.algorithm), tie_rule_text(instance.ties),
      instance.reopen ? "neighbour" : "unfinished neighbour",
      when(instance.reopen, " A finished node that is updated waits again."),
      moves_text(instance, false),
      when(instance.heuristic == Heuristic::teleport_aware,
           " $h(u)$ is the cost of the cheapest route to the goal that uses straight lines and any "
           "teleports."));
}

void show_search(const Trace& trace, Steps& steps) {
  const Instance& instance = trace.instance;
  const Text with_h = compose(", $h$ = {}. Each entry is $d[u]:f(u)$.", heuristic_text(instance));
  steps.say("{} from {}{}{}", algorithm_title(trace.algorithm), instance.name_of(instance.start),
            when(instance.has_goal(), " to " + goals_text(instance)),
            trace.algorithm == Algorithm::dijkstra ? ". Each entry is $d[u]$." : with_h);
  add_stage_table(trace, steps);
  steps.illustrate([&] { return search_figure(trace); });
}

void type_out_grid(const Trace& trace, Steps& steps) {
  constexpr std::int64_t widest = 48;
  const Instance& instance = trace.instance;
  if (instance.grid->width() > widest || instance.grid->height() > widest) return;
  std::vector<std::string> rows = typed_rows(*instance.grid, 2);
  const auto mark = [&](const Nodes& cells, char sign) {
    for (const NodeId u : cells) {
      const auto& [x, y] = instance.map.positions[u];
      rows[*y.rational().to_integer()][2 * *x.rational().to_integer()] = sign;
    }
  };
  mark(mapped(trace.stages, &Stage::node), 'o');
  if (trace.route) mark(trace.route->nodes, '*');
  mark(instance.goals, 'G');
  mark({instance.start}, 'S');
  steps.add(Listing{join(rows, "\n")});
  steps.say(
      "`S` is the start, `G` is the goal, and `#` is a wall. `*` marks the path, and `o` marks the "
      "other processed cells.");
}

Text outcome_text(const Trace& trace, const Audit& audit) {
  if (!trace.route) {
    return compose("No node is waiting and {} was never reached, so there is no path.",
                   goals_text(trace.instance));
  }
  return compose("Path: {}, cost {} ({}shortest).", path_text(trace.instance, trace.route->nodes),
                 with_decimal(trace.route->cost), when(!is_shortest(trace, audit), "not "));
}

void show_tree(const Trace& trace, Steps& steps) {
  constexpr std::size_t most_paths = 200;
  const Instance& instance = trace.instance;
  if (instance.size() > most_paths) return;
  steps.say(
      "No node is waiting. A node's parent is the node that last lowered its $d$-value. The "
      "parents form the search tree:");
  steps.table({"Node", "$d$", "Path"}, instance.columns(), [&](NodeId u) -> Table::Row {
    const Text node = instance.name_of(u);
    if (!trace.d(u)) return {node, "$∞$", "cannot be reached"};
    return {node, with_decimal(*trace.d(u)), path_text(instance, trace.search.path_to(u))};
  });
}

Text why_it_wins(const Instance& instance, const Stage& stage) {
  const Text winner = instance.name_of(stage.node);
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
  std::vector<Text> names = each(stage.tied, [&](NodeId u) { return instance.name_of(u); });
  if (names.size() == most_tied) names.back() = "at least one more";
  return compose(" {} tie at $f {}$; {}.", listed(names), equals_estimate(stage.priority),
                 why_it_wins(instance, stage));
}

/// "3 + 2 = 5", "√2 + 3 ≈ 4.4142".
Text sum_text(const Number& a, const Number& b) {
  if (is_infinite(b)) return compose("${} + ∞ = ∞$", factor(a));
  const Number total = a + b;
  const auto terms = [](const Number& n) { return n.surds().size() + (n.rational() == 0 ? 0 : 1); };
  const bool shorter = total.is_rational() || terms(total) < terms(a) + terms(b);
  return compose("${} + {} {}$", factor(a), factor(b),
                 shorter ? equals(total) : "≈ " + rounded(total));
}

Text choice_text(const Instance& instance, const Stage& stage) {
  switch (instance.algorithm) {
    case Algorithm::dijkstra: return compose("$d {}$", equals(stage.d));
    case Algorithm::best_first: return compose("$h {}$", equals_estimate(stage.priority));
    default: return compose("$f = {}$", sum_text(stage.d, instance.h[stage.node]));
  }
}

Text updates_text(const Instance& instance, const Stage& stage) {
  if (instance.is_goal(stage.node)) {
    return compose(" It is {} goal, so the search stops.", instance.goals.size() > 1 ? "a" : "the");
  }
  const auto update_text = [&](const Offer& update) {
    return compose("$d[{}] = {}${}", instance.name_of(update.node),
                   sum_text(stage.d, update.weight),
                   update.old_d ? compose(" (it was {})", *update.old_d) : Text());
  };
  if (stage.updates.empty()) return " No $d$-value changes.";
  return compose(" Then {}.", listed(each(stage.updates, update_text)));
}

Text finished_nodes_note(const Instance& instance, const Stage& stage) {
  Text note;
  for (const Offer& update : stage.updates) {
    if (update.was_finished) note += compose(" {} is reopened.", instance.name_of(update.node));
  }
  for (const Offer& offer : stage.refused) {
    note += compose(
        " The path to {} through {} costs {}, less than {}, but a finished node is never updated.",
        instance.name_of(offer.node), instance.name_of(stage.node), offer.d, *offer.old_d);
  }
  return note;
}

/// Only the stages with a tie, a reopened node, or a shorter path that was found too late.
void explain_notable_stages(const Trace& trace, Steps& steps) {
  constexpr std::size_t most_notes = 200;
  const auto notable = positions_where(trace.stages, [](const Stage& at) {
    return !at.tied.empty() || !at.refused.empty() || any_of(at.updates, &Offer::was_finished);
  });
  for (const std::size_t i : std::span(notable).first(std::min(notable.size(), most_notes))) {
    steps.item("Stage {}:{}{}", i + 1, tie_note(trace.instance, trace.stages[i]),
               finished_nodes_note(trace.instance, trace.stages[i]));
  }
  if (notable.size() <= most_notes) return;
  steps.item("The notes on {} are left out.", amount(notable.size() - most_notes, "later stage"));
}

void explain_stages(const Trace& trace, Steps& steps) {
  constexpr std::size_t most_stages_in_full = 25;
  const Instance& instance = trace.instance;
  if (trace.stages.size() > most_stages_in_full) return explain_notable_stages(trace, steps);
  for (std::size_t number = 0; const Stage& stage : trace.stages) {
    steps.item("Stage {}:{} Take {}, with {}.{}{}", ++number, tie_note(instance, stage),
               instance.name_of(stage.node), choice_text(instance, stage),
               updates_text(instance, stage), finished_nodes_note(instance, stage));
  }
}

Text fault_text(const Instance& instance, const Overestimate& fault) {
  return compose("$h({}) {}$, but the shortest path from there to {} costs {}.",
                 instance.name_of(fault.node), equals_estimate(instance.h[fault.node]),
                 goals_text(instance), with_decimal(fault.distance));
}

Text fault_text(const Instance& instance, const Graph::Edge& inconsistent) {
  const auto& [u, v, weight] = inconsistent;
  return compose("$h({}) {}$ is more than $w({},{}) + h({}) {}$.", instance.name_of(u),
                 equals_estimate(instance.h[u]), instance.name_of(u), instance.name_of(v),
                 instance.name_of(v), equals_estimate(weight + instance.h[v]));
}

Text why_shortest(const Trace& trace, const Audit& audit) {
  if (trace.algorithm == Algorithm::dijkstra) {
    return "Nodes are processed in order of distance, and no weight is negative. So the path must "
           "be shortest.";
  }
  if (trace.algorithm == Algorithm::best_first) {
    return "This is luck. Best-first search ignores the cost so far, so it does not always find a "
           "shortest path.";
  }
  if (!audit.inconsistency) {
    return "$h$ is consistent: $h(u) ≤ w(u,v) + h(v)$ on every edge. So each node has its true "
           "distance when it is processed, and the path must be shortest.";
  }
  if (trace.instance.reopen && !audit.overestimate) {
    return "$h$ never overestimates, and finished nodes are reopened. So the path must be "
           "shortest, although $h$ is not consistent.";
  }
  return compose(
      "This is luck. With an {} heuristic, this search does not always find a shortest path.",
      audit.overestimate ? "inadmissible" : "inconsistent");
}

Text why_not_shortest(const Trace& trace, const Audit& audit) {
  const Instance& instance = trace.instance;
  const NodeId wrong = audit.first_wrong;
  const Stage& last = trace.stages.back();
  Text text =
      compose("A shortest path is {}, with cost {}. ", path_text(instance, audit.shortest->nodes),
              with_decimal(audit.shortest->cost));
  if (trace.search.finished(wrong)) {
    text += compose(
        "The search finished {} with $d {}$, before it found the shorter path to that node. It did "
        "not update the node again.",
        instance.name_of(wrong), equals(trace.search.d(wrong)));
  } else {
    text += compose("The search left {} waiting at $f {}$, and processed {} at $f {}$.",
                    instance.name_of(wrong), equals_estimate(trace.search.priority(wrong)),
                    instance.name_of(last.node), equals_estimate(last.priority));
  }
  if (trace.algorithm == Algorithm::best_first) {
    return text + " Best-first search ignores the cost so far, so no heuristic can prevent this.";
  }
  if (audit.overestimate && audit.overestimate->node == wrong) {
    return text + " The cause is an overestimate: " + fault_text(instance, *audit.overestimate);
  }
  return text + " The cause is an inconsistent edge: " + fault_text(instance, *audit.inconsistency);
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
  return compose("Dijkstra's algorithm always finds a shortest path. Here {}.", listed(misses));
}

/// Given the stages of A* and of Dijkstra's algorithm.
Text remark_on_effort(std::size_t guided, std::size_t blind) {
  if (guided == blind) return "as many stages as Dijkstra's algorithm, so here $h$ saves no work.";
  const Text more = " more than Dijkstra's algorithm, so here $h$ does not help.";
  if (guided > blind) return amount(guided - blind, "stage") + more;
  return amount(blind - guided, "stage") +
         " fewer than Dijkstra's algorithm, which spreads out in every direction. In A*, $h$ "
         "delays the nodes that lead away from the goal.";
}

void explain_comparison(std::span<const Trace> traces, const Audit& audit, Steps& steps) {
  for (const Trace& trace : traces.subspan(steps.is_brief() ? traces.size() : 1)) {
    steps.section(algorithm_title(trace.algorithm), {&Answers::comparison});
    show_search(trace, steps);
    explain_notable_stages(trace, steps);
    steps.add(Paragraph{outcome_text(trace, audit)});
  }

  steps.section("The three compared", {&Answers::comparison});
  steps.sets_out(&Answers::comparison);
  const auto row = [&](const Trace& trace) -> Table::Row {
    const Text title = algorithm_title(trace.algorithm);
    const Text priority = priority_text(trace.algorithm);
    if (!trace.route) return {title, priority, "no path", "", trace.stages.size()};
    return {title, priority, with_decimal(trace.route->cost),
            is_shortest(trace, audit) ? "yes" : "no", trace.stages.size()};
  };
  steps.table({"Algorithm", "Priority", "Cost", "Shortest", "Nodes processed"}, traces, row);
  const auto stages = [&](Algorithm algorithm) {
    return std::ranges::find(traces, algorithm, &Trace::algorithm)->stages.size();
  };
  steps.say(
      "{} A* takes {} Best-first search uses only $h$. It takes {}, but does not always find a "
      "shortest path.",
      remark_on_lengths(traces, audit),
      remark_on_effort(stages(Algorithm::astar), stages(Algorithm::dijkstra)),
      amount(stages(Algorithm::best_first), "stage"));
}

}  // namespace

std::vector<Warning> warnings(const Trace& trace, const Audit& audit) {
  std::vector<Warning> found;
  const auto warn = [&](const char* id, const char* property, const auto& fault) {
    if (!fault) return;
    const Text why = fault_text(trace.instance, *fault);
    found.push_back({id, compose("The heuristic is not {}: {}", property, why)});
    if (trace.algorithm != Algorithm::dijkstra) return;
    // Dijkstra's algorithm does not use the heuristic.
    found.back().concerns = {&Answers::admissible, &Answers::consistent, &Answers::comparison};
  };
  warn("inadmissible-heuristic", "admissible", audit.overestimate);
  warn("inconsistent-heuristic", "consistent", audit.inconsistency);
  if (audit.first_wrong.valid()) {
    const Text text = compose("The path found costs {}, but a shortest path costs {}.",
                              with_decimal(trace.route->cost), with_decimal(audit.shortest->cost));
    found.push_back({"not-shortest", text});
  }
  return found;
}

Answers solve_and_explain(const Instance& instance, Steps& steps) {
  const std::vector<Trace> traces = run_all(instance, Recording::full);
  const Trace& trace = traces.front();
  const Audit found = audit(trace);

  show_search(trace, steps);
  const bool is_drawn = std::holds_alternative<Figure>(steps.all().back());
  if (instance.has_goal()) steps.add(Paragraph{outcome_text(trace, found)});
  if (instance.has_goal() && instance.grid && !is_drawn) type_out_grid(trace, steps);

  steps.sets_out(&Answers::trace);
  if (steps.is_brief()) {
    explain_notable_stages(trace, steps);
  } else {
    steps.heading("The stages");
    explain_method(instance, steps);
    explain_stages(trace, steps);
    if (!instance.has_goal()) show_tree(trace, steps);
  }

  if (trace.route) {
    const bool shortest = is_shortest(trace, found);
    steps.section(shortest ? "Why the path is shortest" : "Why the path is not shortest",
                  {&Answers::path, &Answers::cost, &Answers::shortest_cost, &Answers::admissible,
                   &Answers::consistent});
    steps.add(Paragraph{shortest ? why_shortest(trace, found) : why_not_shortest(trace, found)});
  }
  if (instance.compare) explain_comparison(traces, found, steps);
  return answers_of(traces, found);
}

}  // namespace showwork::astar_trace
