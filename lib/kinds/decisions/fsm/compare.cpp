// Whether two machines behave alike, in exact arithmetic.
//
// After some events and behaviours, each machine has a probability of having shown them and being
// in each state. Put together, these are a vector, on which a further event and behaviour act
// linearly; the machines agree there if its two halves have the same sum. So a vector that is a
// combination of earlier ones can show nothing new, and there are no more independent ones than
// states. The search is breadth first, so the first disagreement has the fewest events.

#include <deque>

#include "kinds/decisions/fsm/kind.hpp"

namespace showwork::fsm {
namespace {

/// The two halves of such a vector.
struct Weights {
  Distribution first;
  Distribution second;
};

Weights certainly(State first, State second) { return {{{first, 1}}, {{second, 1}}}; }

Rational mass_of(const Distribution& half) {
  return total_of(half, &Distribution::value_type::second);
}

/// Any other event changes nothing.
std::set<std::string> events_for(const Machine& first, const Machine& second,
                                 const Weights& weights) {
  std::set<std::string> events;
  const auto add = [&](const Machine& machine, const Distribution& half) {
    for (const auto& [state, probability] : half) {
      spend(steps_per_probability * machine[state].reactions.size());
      for (const auto& [event, reaction] : machine[state].reactions) events.insert(event);
    }
  };
  add(first, weights.first);
  add(second, weights.second);
  return events;
}

/// By the behaviour that is shown after the event.
std::map<std::string, Weights> after(const Machine& first, const Machine& second,
                                     const Weights& weights, const std::string& event) {
  std::map<std::string, Weights> parts;
  for (const auto& entry : step(first, weights.first, event)) {
    parts[first[entry.first].behaviour].first.insert(entry);
  }
  for (const auto& entry : step(second, weights.second, event)) {
    parts[second[entry.first].behaviour].second.insert(entry);
  }
  return parts;
}

/// A position is a half (0 or 1) and a state.
using Position = std::pair<int, State>;
using Sparse = std::map<Position, Rational>;
/// Each vector by its last position, where it is 1.
using Basis = std::map<Position, Sparse>;

/// Returns false, and adds nothing, if it is a combination of the vectors in the basis.
bool add_if_independent(Basis& basis, const Weights& weights) {
  Sparse rest;
  for (const auto& [state, weight] : weights.first) rest[{0, state}] = weight;
  for (const auto& [state, weight] : weights.second) rest[{1, state}] = weight;
  while (!rest.empty()) {
    const auto [pivot, lead] = *rest.rbegin();
    const auto [row, is_new] = basis.try_emplace(pivot);
    spend(steps_per_probability * (is_new ? rest : row->second).size());
    if (is_new) {
      for (auto& [position, entry] : rest) entry /= lead;
      row->second = std::move(rest);
      return true;
    }
    for (const auto& [position, entry] : row->second) {
      const auto& left = rest[position] -= lead * entry;
      if (left == 0) rest.erase(position);
    }
  }
  return false;
}

bool agree(const Weights& weights) { return mass_of(weights.first) == mass_of(weights.second); }

struct Trial {
  Weights weights;
  std::string behaviour;
  /// The trial that it follows, and by what event.
  const Trial* earlier = nullptr;
  std::string event;
};

Difference difference_after(const Trial& last, const std::string& event,
                            const std::map<std::string, Weights>& parts) {
  Difference difference{.events = {event}};
  for (const Trial* trial = &last; trial != nullptr; trial = trial->earlier) {
    difference.earlier.push_back(trial->behaviour);
    if (trial->earlier != nullptr) difference.events.push_back(trial->event);
  }
  std::ranges::reverse(difference.events);
  std::ranges::reverse(difference.earlier);
  for (const auto& [behaviour, weights] : parts) {
    if (!weights.first.empty()) difference.first[behaviour] = mass_of(weights.first);
    if (!weights.second.empty()) difference.second[behaviour] = mass_of(weights.second);
  }
  return difference;
}

}  // namespace

std::optional<Difference> first_difference(const Started& first, const Started& second) {
  const std::string& shown = first.machine[first.state].behaviour;
  if (const std::string& other = second.machine[second.state].behaviour; other != shown) {
    return Difference{.first = {{shown, 1}}, .second = {{other, 1}}};
  }
  Basis basis;
  std::deque<Trial> trials{Trial{certainly(first.state, second.state), shown}};
  add_if_independent(basis, trials.front().weights);
  for (std::size_t i = 0; i < trials.size(); ++i) {
    const Trial& trial = trials[i];
    for (const std::string& event : events_for(first.machine, second.machine, trial.weights)) {
      const auto parts = after(first.machine, second.machine, trial.weights, event);
      for (const auto& [behaviour, weights] : parts) {
        if (!agree(weights)) return difference_after(trial, event, parts);
        if (!add_if_independent(basis, weights)) continue;
        trials.push_back({weights, behaviour, &trial, event});
      }
    }
  }
  return std::nullopt;
}

Rational share_of_changes(const Machine& model, const Machine& copy) {
  if (model[start].behaviour != copy[start].behaviour) return 0;

  IndexedVector<State, Weights> reached(model.size());
  std::size_t changes = 0;
  std::size_t copied = 0;
  for (const auto& [state, from, by] : arrivals(model)) {
    reached[state] = from.valid() ? after(model, copy, reached[from], by)[model[state].behaviour]
                                  : certainly(start, start);
    for (const auto& [event, reaction] : model[state].reactions) {
      std::map<std::string, Weights> parts = after(model, copy, reached[state], event);
      for (const auto& [to, share] : reaction.targets) {
        if (model[to].behaviour == model[state].behaviour) continue;
        ++changes;
        copied += agree(parts[model[to].behaviour]) ? 1 : 0;
      }
    }
  }
  return changes == 0 ? Rational(0) : Rational(copied) / changes;
}

}  // namespace showwork::fsm
