#pragma once

#include "core/base/lazy.hpp"
#include "kinds/search/astar_trace/instance.hpp"
#include "marking/marker/part.hpp"

namespace showwork::astar_trace {

/// The search with its ties broken in any way. Copies share what has been worked out.
class TieChoices {
 public:
  explicit TieChoices(const Instance& instance);

  /// As a Method. For a trace or an order, the one way that makes the student's choices; for the
  /// other answers, every way that there is time to try.
  std::vector<Value> operator()(std::string_view part, const Record& given) const;

  /// Whether some way gives this row of `comparison`.
  bool gives_row(const Value& row, const Standard& standard) const;

  /// Whether a way that was not tried might give another answer to `part`, and yet be the
  /// student's.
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
