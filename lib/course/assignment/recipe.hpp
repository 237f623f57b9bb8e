#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "course/assignment/variant.hpp"

namespace showwork {

/// An item of an assignment's `problems`: the recipe for a ProblemGroup.
class ProblemRecipe {
 public:
  /// `node` fits RecipeKeys, and its Document outlives this. Reads any file that it names.
  ProblemRecipe(Node node, std::span<const Kind> kinds);

  const std::string& id() const { return place_.id; }
  /// The problem's own file, if it has one.
  std::optional<std::string> path() const;
  /// Whether the seed makes any difference.
  bool varies() const { return varies_; }

  std::shared_ptr<const ProblemGroup> pose(std::uint64_t seed) const;

 private:
  void read_origin();
  void read_generate(Node options);
  /// The problem as it is written or generated, before any `set`.
  Document instance(std::uint64_t seed) const;
  /// With the recipe's `set` applied, and then the `set` of `holder`: the recipe itself, or a part
  /// of it.
  Document overlaid(Node instance, Node holder) const;
  AssignedProblem pose_problem(Node instance, Node holder, std::uint64_t seed) const;

  Node node_;
  std::span<const Kind> kinds_;
  ProblemPlace place_;
  /// Its one member is the problem as it is written, unless that is generated.
  std::optional<Document> written_;
  const Kind* generated_ = nullptr;
  bool varies_ = false;
};

/// A problem file by itself, as a group without an id.
std::shared_ptr<const ProblemGroup> lone_group(Node problem, const Kind& kind);

}  // namespace showwork
