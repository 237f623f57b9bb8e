#pragma once

#include "course/assignment/variant.hpp"

namespace showwork {

/// What a paper calls each problem, part and subpart: 1, (a), (i).
///
/// A student who copies a number must never name another problem by it. So if one problem's number
/// is the id of another, the paper shows the ids instead.
class PaperNumbers {
 public:
  explicit PaperNumbers(const Variant& variant);

  /// "Problem 3.", "(b)".
  const std::string& label(const std::string& id) const { return numbers_.at(id).label; }
  /// "3", "3(b)(ii)".
  const std::string& in_full(const std::string& id) const { return numbers_.at(id).in_full; }
  /// As "3(b)" is like "3b".
  bool is_like_its_id(const std::string& id) const;

 private:
  enum class Scheme { by_position, problems_by_id, all_by_id };

  struct Printed {
    std::string label;
    std::string in_full;
  };

  void number_all(const Variant& variant, Scheme scheme);
  void number_parts(const Outline& outline, Scheme scheme, bool are_subparts);

  std::map<std::string, Printed> numbers_;
};

}  // namespace showwork
