#pragma once

#include "kinds/motion/dodge/kind.hpp"

namespace showwork::dodge {

/// Says whether a student's path is safe. It may leave out the start, and after its last corner
/// the robot stands still.
class Referee {
 public:
  explicit Referee(Arena arena);

  const Arena& arena() const { return arena_; }

  /// The first thing wrong with it, unless it is a safe path or a rounding of one.
  std::optional<Fault> objection(Path path, const Precision& precision) const;

 private:
  struct Hit {
    Number time;
    std::size_t missile;
  };

  std::optional<Hit> first_hit(const Corner& from, const Corner& to) const;
  /// Whether a leg goes forward, within the room and the speed limit, and is not hit.
  bool allows(const Corner& from, const Corner& to) const;
  Corner end_of_wait(const Corner& last) const;
  Fault fault_of(const Corner& from, const Corner& to) const;
  std::optional<Fault> first_fault(const Path& path) const;

  Path readings(const Corner& written, const Precision& precision) const;
  bool is_rounded_safe_path(const Path& path, const Precision& precision) const;

  Arena arena_;
  std::vector<std::size_t> threats_;
  /// For each of `threats_`, the latest time that it or an earlier one ends.
  std::vector<Number> clear_after_;
  // The values that a rounded number most likely means, in ascending order.
  std::vector<Number> times_;
  std::vector<Number> places_;
};

}  // namespace showwork::dodge
