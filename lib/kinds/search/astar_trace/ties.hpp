#pragma once

#include "kinds/search/astar_trace/kind.hpp"

namespace showwork::astar_trace {

/// The search with its ties broken in any way. Copies share what has been worked out.
class TieChoices {
 public:
  explicit TieChoices(const Instance& instance);

  /// This is a Method. For a trace or an order, it gives the search that makes the student's
  /// choices. For the other answers, it also gives every search that the work limit lets it try.
  std::vector<Value> operator()(std::string_view part, const Record& given) const;

  /// Whether some way of breaking ties gives this row of `comparison`.
  bool gives_row(const Value& row, const Standard& standard) const;

  /// Whether the student's answer to `part` might come from a way that was not tried.
  bool may_miss(std::string_view part, const Record& given) const;

 private:
  struct Outcomes {
    std::vector<Record> records;
    bool are_all = true;
  };

  const Instance* instance_;
  Lazy<Outcomes> answers_;
  Lazy<Outcomes> rows_;
  Lazy<bool> cost_depends_on_ties_;
};

}  // namespace showwork::astar_trace
