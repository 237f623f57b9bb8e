#include <queue>

#include "kinds/motion/pursuit/kind.hpp"

namespace showwork::pursuit {
namespace {

/// After so many states, the search gives up on the shortest path, and goes for any.
constexpr std::size_t most_careful_states = 20'000;

double rough_distance(const Point& a, const Point& b) {
  return std::sqrt(squared_length(spot(a) - spot(b)));
}

/// A stop, and the pockets that are contaminated there.
using State = std::pair<std::size_t, Corners>;
using Stops = std::vector<std::size_t>;
enum class Order { shortest_first, clearest_first };

/// The walls and the critical lines, cut wherever they meet. A pursuer on the border of a cell sees
/// all that matters of what it would see inside, and sometimes more. So it need never leave these.
struct Network {
  struct Stop {
    Point at;
    Pockets pockets;
    std::vector<std::size_t> links;
  };

  struct Link {
    std::size_t from;
    std::size_t to;
    double length;
    std::optional<Passage> passage;  // Found when it is first needed.
  };

  const Room& room;
  std::vector<Stop> stops;
  std::vector<Link> links;

  explicit Network(const Room& within) : room(within) {
    std::map<Point, std::size_t> known;
    for (const Segment& line : room.lines()) {
      const Stops along = mapped(room.stops_on(line), [&](const Point& point) {
        const auto [entry, is_new] = known.try_emplace(point, stops.size());
        if (is_new) stops.push_back({point, room.pockets(point)});
        return entry->second;
      });
      for (std::size_t i = 1; i < along.size(); ++i) {
        const auto [from, to] = std::pair(along[i - 1], along[i]);
        for (const std::size_t end : {from, to}) stops[end].links.push_back(links.size());
        links.push_back({from, to, rough_distance(stops[from].at, stops[to].at)});
      }
    }
  }

  State after(Link& link, const State& state) const {
    const Stop& from = stops[link.from];
    const Stop& to = stops[link.to];
    if (!link.passage) link.passage = room.passage({from.at, to.at}, from.pockets, to.pockets);
    const bool backwards = state.first == link.to;
    return {backwards ? link.from : link.to, link.passage->carry(state.second, backwards)};
  }

  /// The number of corners at which the evader may be.
  std::size_t dirt(const State& state) const {
    return total_of(stops[state.first].pockets, [&](const Pocket& pocket) {
      return state.second[pocket.anchor] ? pocket.hidden.count() : 0;
    });
  }

  /// Empty if no goal can be reached, and nothing if it gives up. A state is passed over if an
  /// earlier one at its stop had nothing more contaminated.
  std::optional<Stops> search(const std::vector<State>& starts, Order order,
                              const Callback<bool(const State&)>& is_goal) {
    std::vector<std::pair<State, std::size_t>> visits;           // Each with its parent.
    using Entry = std::tuple<std::size_t, double, std::size_t>;  // Dirt, length, visit.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<std::vector<Corners>> finished(stops.size());
    const auto is_needless = [&](const State& state) {
      spend(20 + finished[state.first].size());
      return any_of(finished[state.first], [&](auto& old) { return (old & state.second) == old; });
    };
    const auto offer = [&](const State& state, double length, std::size_t parent) {
      if (is_needless(state)) return;
      queue.emplace(order == Order::clearest_first ? dirt(state) : 0, length, visits.size());
      visits.emplace_back(state, parent);
    };
    for (const State& start : starts) offer(start, 0, nowhere);
    for (std::size_t count = 0; !queue.empty();) {
      auto [ignored, length, at] = queue.top();
      queue.pop();
      const State state = visits[at].first;
      if (is_needless(state)) continue;
      if (is_goal(state)) {
        Stops way;
        for (; at != nowhere; at = visits[at].second) way.push_back(visits[at].first.first);
        return Stops(way.rbegin(), way.rend());
      }
      const bool is_careful = order == Order::shortest_first && state.second.any();
      if (is_careful && ++count > most_careful_states) return std::nullopt;
      finished[state.first].push_back(state.second);
      for (const std::size_t i : stops[state.first].links) {
        offer(after(links[i], state), length + links[i].length, at);
      }
    }
    return Stops();
  }

  /// From a corner, it goes each time to the nearest place that shows one more.
  Stops tour() {
    Stops way{0};
    for (Corners unseen = hidden_by(stops[0].pockets); unseen.any();) {
      const auto left_at = [&](std::size_t at) { return unseen & hidden_by(stops[at].pockets); };
      const auto shows_more = [&](const State& state) { return left_at(state.first) != unseen; };
      append(way, search({{way.back(), {}}}, Order::shortest_first, shows_more).value());
      unseen = left_at(way.back());
    }
    return way;
  }
};

/// Takes detours out of a path, as long as it still wins or, if it did not, sees every corner.
struct Shortener {
  const Room& room;
  Plan& plan;
  /// The moments of each move that has been tried; none if it leaves the room.
  std::map<std::pair<Point, Point>, std::vector<Moment>> legs;

  bool adopt(const Points& path) {
    const Pockets first = room.pockets(path.front());
    Corners left = plan.wins ? anchors_of(first) : hidden_by(first);
    for (std::size_t i = 1; i < path.size(); ++i) {
      spend(50);
      const Segment move{path[i - 1], path[i]};
      const auto [leg, is_new] = legs.try_emplace({move.from, move.to});
      if (is_new && room.holds(move)) leg->second = walk(room, {move.from, move.to});
      if (leg->second.empty()) return false;
      for (const Moment& moment : std::span(leg->second).subspan(1)) {
        left = plan.wins ? moment.passage.carry(left) : left & hidden_by(moment.pockets);
      }
    }
    if (left.none()) plan.path = path;
    return left.none();
  }

  /// Leaves out a corner, or moves it to a reflex corner of the room.
  bool improve(std::size_t i) {
    Points other = plan.path;
    other.erase(other.begin() + static_cast<std::ptrdiff_t>(i));
    if (!other.empty() && adopt(other)) return true;
    other = plan.path;
    const auto length_by = [&](const Point& corner) {
      return (i > 0 ? rough_distance(other[i - 1], corner) : 0) +
             (i + 1 < other.size() ? rough_distance(corner, other[i + 1]) : 0);
    };
    const double to_beat = length_by(other[i]) * (1 - 1e-9);
    return any_of(members_of(room.reflex()), [&](std::size_t corner) {
      other[i] = room.ring()[corner];
      return length_by(other[i]) < to_beat && adopt(other);
    });
  }

  /// Returns whether it changed the path.
  bool sweep() {
    const Points before = plan.path;
    for (std::size_t i = 0; i < plan.path.size();) {
      if (!improve(i)) ++i;
    }
    return plan.path != before;
  }
};

/// For each convex corner at which the evader can be, the best way for it to have got there.
using Escapes = std::map<std::size_t, Escape>;

const Escape& simplest(const Escapes& escapes) {
  const auto runs = [](const auto& entry) { return entry.second.runs.size(); };
  return std::ranges::min_element(escapes, {}, runs)->second;
}

Escapes escapes_after(const Room& room, const Escapes& old, const Moment& last, const Moment& now) {
  Escapes found;
  for (const Pocket& pocket : now.pockets) {
    if (!now.contaminated[pocket.anchor]) continue;
    spend(20 * old.size());
    const Corners sources = now.passage.carry(Corners().set(pocket.anchor), true);
    const auto is_source = [&](const Pocket& earlier) { return sources[earlier.anchor]; };
    const Corners reached = hidden_by(filtered(last.pockets, is_source));
    const auto ways = filtered(old, [&](const auto& entry) { return reached[entry.first]; });
    const Escapes near(ways.begin(), ways.end());
    const Escape& best = simplest(near);
    for (const std::size_t corner : members_of(pocket.hidden & ~room.reflex())) {
      const Escape* own = lookup(near, corner);
      const bool stays = own != nullptr && own->runs.size() <= best.runs.size() + 1;
      found[corner] = stays ? *own : best;
      if (!stays) found[corner].runs.emplace_back(room.ring()[corner], Segment{last.at, now.at});
    }
  }
  return found;
}

}  // namespace

std::vector<Moment> walk(const Room& room, const Points& path) {
  std::vector<Moment> moments{{path.front(), room.pockets(path.front())}};
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (const Point& stop : room.stops_on({path[i - 1], path[i]})) {
      const Moment& last = moments.back();
      if (stop == last.at) continue;
      spend(500);  // Mostly for the memory that it takes.
      const Pockets pockets = room.pockets(stop);
      const Passage passage = room.passage({last.at, stop}, last.pockets, pockets);
      moments.push_back({stop, pockets, passage.carry(last.contaminated), passage});
    }
  }
  return moments;
}

std::optional<Escape> find_escape(const Room& room, const std::vector<Moment>& moments) {
  if (moments.back().contaminated.none()) return std::nullopt;
  const Corners hideouts = hidden_by(moments.front().pockets) & ~room.reflex();
  Escapes escapes;
  for (const std::size_t corner : members_of(hideouts)) escapes[corner] = {room.ring()[corner]};
  for (std::size_t i = 1; i < moments.size(); ++i) {
    escapes = escapes_after(room, escapes, moments[i - 1], moments[i]);
  }
  return simplest(escapes);
}

Plan plan_pursuit(const Room& room) {
  Network network(room);
  const std::vector<State> starts = mapped(network.stops, [](const auto& stop, std::size_t i) {
    return State(i, anchors_of(stop.pockets));
  });
  const auto is_clear = [](const State& state) { return state.second.none(); };
  std::optional<Stops> way = network.search(starts, Order::shortest_first, is_clear);
  if (!way) way = network.search(starts, Order::clearest_first, is_clear);
  const auto place = [&](std::size_t stop) { return network.stops[stop].at; };
  Plan plan{!way->empty(), corners_of(mapped(way->empty() ? network.tour() : *way, place))};
  for (Shortener shortener{room, plan}; shortener.sweep();) continue;
  return {plan.wins, corners_of(plan.path)};
}

Answers answers_for(const Plan& plan) {
  return plan.wins ? Answers{"pursuer", plan.path} : Answers{"evader", std::nullopt};
}

Answers solve(const Instance& instance) {
  return answers_for(instance.domain.holes.empty() ? plan_pursuit(*instance.room) : Plan{});
}

}  // namespace showwork::pursuit
