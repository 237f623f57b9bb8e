#pragma once

#include "course/assignment/assignment_report.hpp"

namespace showwork {

/// What an instructor has changed in the marking since the sheets were handed out. Threads may
/// share it.
class Corrections {
 public:
  /// Throws LocatedError. `assignment` must outlive this.
  explicit Corrections(const Assignment& assignment);

  bool empty() const { return waivers_.empty() && accepted_.empty() && typos_.empty(); }

  /// The variant with its typos back in, unless there were none, or the fingerprint shows that the
  /// sheet was made after they were corrected.
  std::optional<Variant> as_printed(const Variant& variant, std::string_view fingerprint) const;

  /// Gives full marks to the second answers that are accepted.
  void accept_second_answers(AssignmentReport& report, const Variant& variant,
                             const StudentSheet& sheet) const;

  /// Gives or drops whole problems, whatever they have earned.
  void waive(AssignmentReport& report) const;
  bool waives(const std::string& id) const { return waivers_.contains(id); }

 private:
  enum class Waiver { give, drop };

  struct SecondAnswer {
    std::string problem;
    std::string part;
    std::string typed;
  };

  struct Typo {
    std::string group;
    std::string printed;
    std::string meant;
  };

  void add(Node correction, const ProblemGroup& group, bool shared);
  std::shared_ptr<const ProblemGroup> with_typos(std::shared_ptr<const ProblemGroup> group) const;

  std::map<std::string, Waiver> waivers_;
  std::vector<SecondAnswer> accepted_;
  std::vector<Typo> typos_;
  /// Each group that is the same for everybody, as it was printed.
  std::map<const ProblemGroup*, std::shared_ptr<const ProblemGroup>> printed_;
};

}  // namespace showwork
