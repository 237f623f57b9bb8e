#include <queue>

#include "kinds/motion/pursuit/kind.hpp"

namespace showwork::pursuit {
namespace {

/// After so many states, the search gives up on the shortest path, and goes for any.
constexpr std::size_t most_careful_states = 20'000;

double rough_distance(const Point& a, const Point& b) {
  return std::sqrt(squared_length(spot(a) - spot(b)));
}

/// The walls and the critical lines, cut wherever they meet. A pursuer on the border of a cell sees
/// all that matters of what it would see inside, and sometimes more. So it need never leave these.
class Network {
 public:
  enum class Order { shortest_first, clearest_first };
  /// A stop, and the pockets that are contaminated there.
  using State = std::pair<std::size_t, Corners>;
  using IsGoal = std::function<bool(const State&)>;

  struct Result {
    /// Empty if none was found.
    std::vector<std::size_t> stops;
    bool gave_up = false;
  };

  explicit Network(const Room& room) : room_(room) {
    std::map<Point, std::size_t> known;
    for (const Segment& line : room.lines()) {
      std::optional<std::size_t> last;
      for (const Point& point : room.stops_on(line)) {
        const auto [entry, is_new] = known.try_emplace(point, stops_.size());
        if (is_new) stops_.push_back({point, room.pockets(point)});
        if (last) join(*last, entry->second);
        last = entry->second;
      }
    }
  }

  std::size_t size() const { return stops_.size(); }
  const Pockets& pockets(std::size_t stop) const { return stops_[stop].pockets; }

  Points points(const std::vector<std::size_t>& stops) const {
    Points path;
    for (const std::size_t stop : stops) path.push_back(stops_[stop].at);
    return corners_of(path);
  }

  /// A state is passed over if an earlier one at its stop had nothing more contaminated.
  Result search(const std::vector<State>& starts, Order order, const IsGoal& is_goal) {
    struct Visit {
      State state;
      std::size_t parent;
    };
    std::vector<Visit> visits;
    using Entry = std::tuple<std::size_t, double, std::size_t>;  // Dirt, length, visit.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<std::vector<Corners>> finished(size());
    const auto is_needless = [&](const State& state) {
      spend(20 + finished[state.first].size());
      return any_of(finished[state.first],
                    [&](const Corners& old) { return (old & state.second) == old; });
    };
    const auto offer = [&](const State& state, double length, std::size_t parent) {
      if (is_needless(state)) return;
      queue.emplace(order == Order::clearest_first ? dirt(state) : 0, length, visits.size());
      visits.push_back({state, parent});
    };
    for (const State& start : starts) offer(start, 0, visits.size());

    for (std::size_t count = 0; !queue.empty();) {
      auto [ignored, length, at] = queue.top();
      queue.pop();
      const State state = visits[at].state;
      if (is_needless(state)) continue;
      if (is_goal(state)) {
        std::vector<std::size_t> stops{state.first};
        while (visits[at].parent != at) stops.push_back(visits[at = visits[at].parent].state.first);
        return {{stops.rbegin(), stops.rend()}};
      }
      const bool is_careful = order == Order::shortest_first && state.second.any();
      if (is_careful && ++count > most_careful_states) return {.gave_up = true};
      finished[state.first].push_back(state.second);
      for (const std::size_t i : stops_[state.first].links) {
        offer(after(links_[i], state), length + links_[i].length, at);
      }
    }
    return {};
  }

 private:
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

  void join(std::size_t from, std::size_t to) {
    for (const std::size_t end : {from, to}) stops_[end].links.push_back(links_.size());
    links_.push_back({from, to, rough_distance(stops_[from].at, stops_[to].at)});
  }

  State after(Link& link, const State& state) {
    const Stop& from = stops_[link.from];
    const Stop& to = stops_[link.to];
    if (!link.passage) link.passage = room_.passage({from.at, to.at}, from.pockets, to.pockets);
    const bool backwards = state.first == link.to;
    return {backwards ? link.from : link.to, link.passage->carry(state.second, backwards)};
  }

  /// The number of corners at which the evader may be.
  std::size_t dirt(const State& state) const {
    std::size_t count = 0;
    for (const Pocket& pocket : pockets(state.first)) {
      if (state.second[pocket.anchor]) count += pocket.hidden.count();
    }
    return count;
  }

  const Room& room_;
  std::vector<Stop> stops_;
  std::vector<Link> links_;
};

/// Takes detours out of a path, as long as it still wins or, if it did not, sees every corner.
class Shortener {
 public:
  Shortener(const Room& room, Plan plan) : room_(room), plan_(std::move(plan)) {}

  Plan run() && {
    for (bool changed = true; changed;) {
      changed = false;
      for (std::size_t i = 0; i < plan_.path.size(); ++i) {
        while (i < plan_.path.size() && improve(i)) changed = true;
      }
    }
    return {plan_.wins, corners_of(plan_.path)};
  }

 private:
  /// Leaves out a corner, or moves it to a reflex corner of the room.
  bool improve(std::size_t i) {
    Points other = plan_.path;
    other.erase(other.begin() + static_cast<std::ptrdiff_t>(i));
    if (!other.empty() && adopt(other)) return true;
    other = plan_.path;
    const auto length_by = [&](const Point& corner) {
      return (i > 0 ? rough_distance(other[i - 1], corner) : 0) +
             (i + 1 < other.size() ? rough_distance(corner, other[i + 1]) : 0);
    };
    const double to_beat = length_by(other[i]) * (1 - 1e-9);
    for (std::size_t corner = 0; corner < room_.ring().size(); ++corner) {
      other[i] = room_.ring()[corner];
      if (room_.is_reflex(corner) && length_by(other[i]) < to_beat && adopt(other)) return true;
    }
    return false;
  }

  bool adopt(const Points& path) {
    const Pockets first = room_.pockets(path.front());
    Corners left = plan_.wins ? anchors_of(first) : hidden_by(first);
    for (std::size_t i = 1; i < path.size(); ++i) {
      const std::vector<Moment>& moments = leg({path[i - 1], path[i]});
      if (moments.empty()) return false;
      for (const Moment& moment : std::span(moments).subspan(1)) {
        left = plan_.wins ? moment.passage.carry(left) : left & hidden_by(moment.pockets);
      }
    }
    if (left.none()) plan_.path = path;
    return left.none();
  }

  /// Empty if it leaves the room.
  const std::vector<Moment>& leg(const Segment& move) {
    spend(50);
    const auto [entry, is_new] = legs_.try_emplace({move.from, move.to});
    if (is_new && room_.holds(move)) entry->second = walk(room_, {move.from, move.to});
    return entry->second;
  }

  const Room& room_;
  Plan plan_;
  std::map<std::pair<Point, Point>, std::vector<Moment>> legs_;
};

/// From a corner, it goes each time to the nearest place that shows one more.
Points tour_of(Network& network) {
  std::vector<std::size_t> stops{0};
  for (Corners unseen = hidden_by(network.pockets(0)); unseen.any();) {
    const auto left_at = [&](std::size_t at) { return unseen & hidden_by(network.pockets(at)); };
    const auto way = network.search({{stops.back(), {}}}, Network::Order::shortest_first,
                                    [&](const auto& at) { return left_at(at.first) != unseen; });
    stops.insert(stops.end(), way.stops.begin(), way.stops.end());
    unseen = left_at(stops.back());
  }
  return network.points(stops);
}

/// For each convex corner at which the evader can be, the best way for it to have got there.
using Escapes = std::map<std::size_t, Escape>;

/// The escapes that end in any of those pockets.
Escapes within(const Escapes& escapes, const Pockets& pockets, const Corners& anchors) {
  Escapes found;
  for (const Pocket& pocket : pockets) {
    for (const auto& entry : escapes) {
      if (anchors[pocket.anchor] && pocket.hidden[entry.first]) found.insert(entry);
    }
  }
  return found;
}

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
    const Escapes near = within(old, last.pockets, sources);
    const Escape& best = simplest(near);
    for (std::size_t corner = 0; corner < room.ring().size(); ++corner) {
      if (!pocket.hidden[corner] || room.is_reflex(corner)) continue;
      const auto stays = near.find(corner);
      if (stays != near.end() && stays->second.runs.size() <= best.runs.size() + 1) {
        found.insert(*stays);
      } else {
        (found[corner] = best).runs.push_back({{last.at, now.at}, room.ring()[corner]});
      }
    }
  }
  return found;
}

}  // namespace

std::vector<Moment> walk(const Room& room, const Points& path) {
  std::vector<Moment> moments{{path.front(), room.pockets(path.front())}};
  moments.back().contaminated = anchors_of(moments.back().pockets);
  for (std::size_t i = 1; i < path.size(); ++i) {
    for (const Point& stop : room.stops_on({path[i - 1], path[i]})) {
      const Moment& last = moments.back();
      if (stop == last.at) continue;
      spend(500);  // Mostly for the memory that it takes.
      Moment now{stop, room.pockets(stop)};
      now.passage = room.passage({last.at, stop}, last.pockets, now.pockets);
      now.contaminated = now.passage.carry(last.contaminated);
      moments.push_back(std::move(now));
    }
  }
  return moments;
}

std::optional<Escape> find_escape(const Room& room, const std::vector<Moment>& moments) {
  if (moments.back().contaminated.none()) return std::nullopt;
  Escapes escapes;
  const Corners hidden = hidden_by(moments.front().pockets);
  for (std::size_t corner = 0; corner < room.ring().size(); ++corner) {
    if (hidden[corner] && !room.is_reflex(corner)) escapes[corner] = {room.ring()[corner]};
  }
  for (std::size_t i = 1; i < moments.size(); ++i) {
    escapes = escapes_after(room, escapes, moments[i - 1], moments[i]);
  }
  return simplest(escapes);
}

Plan plan_pursuit(const Room& room) {
  Network network(room);
  std::vector<Network::State> starts;
  starts.reserve(network.size());
  for (std::size_t stop = 0; stop < network.size(); ++stop) {
    starts.emplace_back(stop, anchors_of(network.pockets(stop)));
  }
  const auto is_clear = [](const Network::State& state) { return state.second.none(); };
  Network::Result found = network.search(starts, Network::Order::shortest_first, is_clear);
  if (found.gave_up) found = network.search(starts, Network::Order::clearest_first, is_clear);
  const bool wins = !found.stops.empty();
  return Shortener(room, {wins, wins ? network.points(found.stops) : tour_of(network)}).run();
}

Answers answers_for(const Plan& plan) {
  return {.winner = std::string(plan.wins ? "pursuer" : "evader"),
          .path = plan.wins ? std::optional(plan.path) : std::nullopt};
}

Answers solve(const Instance& instance) {
  return answers_for(instance.domain.holes.empty() ? plan_pursuit(*instance.room) : Plan{});
}

}  // namespace showwork::pursuit
