// Whether two machines behave alike, in exact arithmetic.
//
// After some events and behaviours, each machine has a probability of having shown them and being
// in each state. Put together, these are a vector, on which a further event and behaviour act
// linearly; the machines agree there if its two halves have the same sum. So a vector that is a
// combination of earlier ones can show nothing new, and there are no more independent ones than
// states. Breadth first, the first disagreement has the fewest events.

#include <algorithm>
#include <deque>
#include <set>

#include "kinds/decisions/fsm/machine.hpp"

namespace showwork::fsm {
namespace {

/// The two halves of such a vector.
struct Weights {
  Distribution first;
  Distribution second;
};

Weights certainly(State first, State second) { return {{{first, 1}}, {{second, 1}}}; }

Rational total_of(const Distribution& distribution) {
  Rational total;
  for (const auto& [state, probability] : distribution) total += probability;
  return total;
}

class Pairing {
 public:
  Pairing(const Machine& first, const Machine& second) : first_(first), second_(second) {}

  /// Any other event changes nothing.
  std::set<std::string> events_for(const Weights& weights) {
    std::set<std::string> events;
    const auto add = [&](const Machine& machine, const Distribution& half) {
      for (const auto& [state, probability] : half) {
        for (const auto& [event, reaction] : machine[state].reactions) {
          effort_.spend_on(1);
          events.insert(event);
        }
      }
    };
    add(first_, weights.first);
    add(second_, weights.second);
    return events;
  }

  /// By the behaviour that is shown after the event.
  std::map<std::string, Weights> after(const Weights& weights, const std::string& event) {
    std::map<std::string, Weights> parts;
    for (const auto& entry : step(first_, weights.first, event, effort_)) {
      parts[first_[entry.first].behaviour].first.insert(entry);
    }
    for (const auto& entry : step(second_, weights.second, event, effort_)) {
      parts[second_[entry.first].behaviour].second.insert(entry);
    }
    return parts;
  }

  /// Adds it to the basis and says so, unless it is a combination of those that are there.
  bool add_if_independent(const Weights& weights) {
    Sparse rest;
    for (const auto& [state, weight] : weights.first) rest[state.value()] = weight;
    for (const auto& [state, weight] : weights.second) rest[first_.size() + state.value()] = weight;
    while (!rest.empty()) {
      const auto [pivot, lead] = *rest.rbegin();
      const auto [row, is_new] = basis_.try_emplace(pivot);
      if (is_new) {
        for (auto& [position, entry] : rest) effort_.spend_on(entry /= lead);
        row->second = std::move(rest);
        return true;
      }
      for (const auto& [position, entry] : row->second) {
        Rational& left = rest[position];
        effort_.spend_on(left -= lead * entry);
        if (left == 0) rest.erase(position);
      }
    }
    return false;
  }

 private:
  using Sparse = std::map<std::size_t, Rational>;

  const Machine& first_;
  const Machine& second_;
  /// Each by its last position, where it is 1.
  std::map<std::size_t, Sparse> basis_;
  Effort effort_;
};

bool agree(const Weights& weights) { return total_of(weights.first) == total_of(weights.second); }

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
    if (!weights.first.empty()) difference.first[behaviour] = total_of(weights.first);
    if (!weights.second.empty()) difference.second[behaviour] = total_of(weights.second);
  }
  return difference;
}

}  // namespace

std::optional<Difference> first_difference(const Begun& first, const Begun& second) {
  const std::string& shown = first.machine[first.state].behaviour;
  if (const std::string& other = second.machine[second.state].behaviour; other != shown) {
    return Difference{.first = {{shown, 1}}, .second = {{other, 1}}};
  }
  Pairing pairing(first.machine, second.machine);
  std::deque<Trial> trials{Trial{certainly(first.state, second.state), shown}};
  pairing.add_if_independent(trials.front().weights);
  for (std::size_t i = 0; i < trials.size(); ++i) {
    const Trial& trial = trials[i];
    for (const std::string& event : pairing.events_for(trial.weights)) {
      const std::map<std::string, Weights> parts = pairing.after(trial.weights, event);
      for (const auto& [behaviour, weights] : parts) {
        if (!agree(weights)) return difference_after(trial, event, parts);
        if (pairing.add_if_independent(weights)) {
          trials.push_back({weights, behaviour, &trial, event});
        }
      }
    }
  }
  return std::nullopt;
}

Rational share_of_changes(const Machine& model, const Machine& copy) {
  if (model[start].behaviour != copy[start].behaviour) return 0;
  Pairing pairing(model, copy);
  IndexedVector<State, Weights> reached(model.size());
  std::size_t changes = 0;
  std::size_t copied = 0;
  for (const auto& [state, from, by] : arrivals(model)) {
    reached[state] = from.valid() ? pairing.after(reached[from], by)[model[state].behaviour]
                                  : certainly(start, start);
    for (const auto& [event, reaction] : model[state].reactions) {
      std::map<std::string, Weights> parts = pairing.after(reached[state], event);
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
