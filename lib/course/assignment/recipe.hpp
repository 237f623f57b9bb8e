#pragma once

#include "course/assignment/requirement.hpp"
#include "course/assignment/variant.hpp"

namespace showwork {

/// An item of an assignment's `problems`: the recipe for a ProblemGroup.
class ProblemRecipe {
 public:
  /// `node` fits RecipeKeys, and its Document outlives this. Reads any file that it names.
  ProblemRecipe(Node node, Node assignment, std::span<const Kind> kinds);

  const std::string& id() const { return root_.place.id; }
  /// The problem files that it names.
  const std::vector<std::string>& files() const { return files_; }
  /// Whether the seed makes any difference.
  bool varies() const { return generates_ || shuffles_; }

  std::shared_ptr<const ProblemGroup> pose(std::uint64_t seed) const;

 private:
  /// The problem, a part or a subpart.
  struct Entry {
    Node node;
    ProblemPlace place;
    /// Its one member is the entry's own problem, if that is written out.
    std::optional<Document> written;
    const Kind* generated = nullptr;
    std::vector<Entry> parts;

    bool gives_problem() const { return written || generated != nullptr; }
    /// That problem, before any `set`.
    Document instance(std::uint64_t seed) const;
  };

  struct Inheritance;

  struct Attempt {
    std::shared_ptr<ProblemGroup> group = std::make_shared<ProblemGroup>();
    std::optional<Unmet> unmet;
  };

  Entry read_entry(Node node, bool inherits_problem);
  void read_written(Entry& entry);
  void read_generate(Node options, Entry& entry);
  void note_shuffles(const Entry& entry, const Document* inherited);

  Inheritance descend(const Entry& entry, const Inheritance& above) const;
  AssignedProblem assign(const Entry& entry, const Inheritance& here) const;
  Outline pose_entry(const Entry& entry, const Inheritance& above, Attempt& attempt) const;
  void word(Outline& outline, Node problem, Node above) const;

  Node assignment_;
  std::span<const Kind> kinds_;
  std::vector<std::string> files_;
  bool generates_ = false;
  bool shuffles_ = false;
  Entry root_;  // Reading it fills in the members above.
};

/// A problem file by itself, as a group without an id.
std::shared_ptr<const ProblemGroup> lone_group(Node problem, const Kind& kind);

}  // namespace showwork
