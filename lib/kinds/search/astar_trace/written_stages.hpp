#pragma once

#include "kinds/search/astar_trace/notation.hpp"

// What the readers of a trace in lines and in a table share.

namespace showwork::astar_trace {

inline constexpr std::string_view stage_words =
    "process processed processing expand expanded expanding expands visit visited visiting pop "
    "popped remove removed take taken select selected choose chosen pick picked dequeue extract "
    "current reach reached node vertex u";
inline constexpr std::string_view open_words = "open frontier queue fringe pq heap q waiting";
inline constexpr std::string_view closed_words = "closed explored visited finished settled n";

/// Builds the stages from what a student says of them, in the order that they say it.
class Stages {
 public:
  explicit Stages(const Instance& instance)
      : instance_(instance),
        has_whole_weights_(all_of(instance.graph().edges(),
                                  [](const auto& edge) { return edge.weight.is_integer(); })) {
    latest_[instance.map.names[instance.start]] = {0};
  }

  NodeFacts facts_of(const std::string& node) const {
    const auto known = latest_.find(node);
    return {instance_, instance_.map.find(node),
            known == latest_.end() ? std::nullopt : known->second.d, has_whole_weights_};
  }

  bool empty() const { return rows_.empty(); }
  bool is_current(const std::string& node) const { return !empty() && rows_.back().node == node; }
  bool is_known(const std::string& node) const { return latest_.contains(node); }
  bool has_taken(const std::string& node) const { return taken_.contains(node); }

  /// What is offered belongs to the stage that is current when it is next settled.
  void offer(const std::string& node, NodeValues values, std::string_view where) {
    offers_.push_back({node, std::move(values), where});
  }

  void settle() {
    for (const auto& [node, values, where] : std::exchange(offers_, {})) {
      const auto old = latest_.find(node);
      if (!values.d || (old != latest_.end() && is_repeat(node, *old->second.d, *values.d))) {
        if (values.f && old != latest_.end()) old->second.f = values.f;
        if (values.f && is_current(node) && !priorities_.back()) priorities_.back() = values.f;
        continue;
      }
      if (empty()) throw Misreading(where, "this value comes before any node is processed");
      latest_[node] = values;
      if (is_over_) continue;
      auto& updates = rows_.back().updates;
      std::erase_if(updates, [&](const auto& update) { return update.name == node; });
      updates.push_back({node, values.d});
    }
  }

  void begin(const std::string& node, std::optional<Number> f, std::string_view where) {
    if (is_over_) throw Misreading(where, "a stage cannot come after the final values");
    if (const auto known = latest_.find(node); !f && known != latest_.end()) {
      const bool is_d = instance_.algorithm == Algorithm::dijkstra;
      f = is_d ? known->second.d : known->second.f;
    }
    rows_.push_back({node});
    taken_.insert(node);
    priorities_.push_back(std::move(f));
  }

  /// What follows are the final values, and not updates.
  void end() {
    settle();
    is_over_ = true;
  }

  Value finish(const Reader& in) {
    settle();
    if (empty()) throw Misreading(in.here(), "no node is processed here");
    in.imply(name_of(&Answers::order),
             list_of(rows_, [](const TraceRow& row) { return row.node; }));
    Record final_values;
    for (const auto& [node, values] : latest_) final_values.push_back({node, *values.d});
    in.imply(name_of(&Answers::d), std::move(final_values));
    // The start's priority is often left out, as it takes no work.
    const auto is_given = [](const std::optional<Number>& f) { return f.has_value(); };
    if (rows_.size() > 1 && std::all_of(priorities_.begin() + 1, priorities_.end(), is_given)) {
      if (!priorities_[0]) priorities_[0] = facts_of(rows_[0].node).priority(0);
    }
    if (all_of(priorities_, is_given)) {
      in.imply(name_of(&Answers::f), list_of(priorities_));
    }
    return to_value(rows_);
  }

 private:
  struct Offered {
    std::string node;
    NodeValues values;
    std::string_view where;
  };

  /// A value may be repeated with more or fewer digits, but 0.125 may also really be lowered to
  /// 0.12: by an edge from the current node.
  bool is_repeat(const std::string& node, const Number& old, const Number& d) const {
    if (d == old) return true;
    if (const auto from = empty() ? latest_.end() : latest_.find(rows_.back().node);
        d < old && from != latest_.end()) {
      const NamedGraph& map = instance_.map;
      const Number* weight = map.graph.weight(map.find(from->first), map.find(node));
      if (weight != nullptr && *from->second.d + *weight == d) return false;
    }
    return Precision().accepts(d, old) || Precision().accepts(old, d);
  }

  const Instance& instance_;
  bool has_whole_weights_;
  std::vector<TraceRow> rows_;
  std::vector<std::optional<Number>> priorities_;
  std::set<std::string> taken_;
  std::map<std::string, NodeValues> latest_;
  std::vector<Offered> offers_;
  bool is_over_ = false;
};

/// Throws Misreading at the next token.
[[noreturn]] void refuse(const Reader& in);

/// Takes a closed list. A node that is new in it is the one that this stage processes.
bool take_closed(Reader& in, Stages& stages);

/// What a run of tokens is, where a table's heading says so.
enum class Listed { stages, updates, open };
void read_lines(const Reader& in, Listed listed, Stages& stages);

/// Takes a table of stages, if one is next.
bool take_stage_table(Reader& in, Stages& stages);

}  // namespace showwork::astar_trace
