#pragma once

#include "course/assignment/recipe.hpp"
#include "course/assignment/variant.hpp"

namespace showwork {

/// An id that may appear on a sheet.
struct ProblemId {
  enum class Role { problem, part, holds_parts };

  std::string id;
  Role role = Role::problem;
};

/// Whether the file's kind is `assignment`.
bool is_assignment(Node root);

/// An assignment file that has been read. It is immutable, so threads may share it.
class Assignment {
 public:
  /// Throws LocatedError at the first thing wrong. An error in a problem that varies may be found
  /// only by `variant`. Each of `overrides` is a `KEY=VALUE`.
  Assignment(Document document, std::span<const Kind> kinds,
             std::span<const std::string> overrides = {});

  /// The same for every student, in the order of the sheet.
  const std::vector<ProblemId>& ids() const { return ids_; }
  /// The problem files that it names.
  std::vector<std::string> files() const;
  /// Whether each student has questions of their own.
  bool varies() const { return varies_; }
  /// Whether a variant's group at this position is the same for everybody.
  bool is_shared(std::size_t group) const { return shared_[group] != nullptr; }
  /// The file, for the keys that only marking reads.
  Node root() const { return document_->root(); }

  /// That student's variant. An empty ID gives the default variant.
  /// If there are versions, it is the one with that fingerprint, or else the student's own.
  Variant variant(std::string_view student = "", std::string_view fingerprint = "") const;

  /// Empty unless the assignment has versions.
  const std::vector<Variant>& versions() const { return versions_; }
  /// By its letter. Throws Error if there is none.
  const Variant& version(std::string_view letter) const;

 private:
  /// `owner` chooses the problems that vary.
  Variant variant_of(std::string_view owner) const;

  /// On the heap, since the recipes point into it.
  std::shared_ptr<const Document> document_;
  std::int64_t seed_ = 0;
  bool varies_ = false;
  Front front_;
  std::vector<Variant> versions_;
  std::vector<ProblemId> ids_;
  std::vector<ProblemRecipe> recipes_;
  /// For each recipe, its group if that is the same for everybody, or else null.
  std::vector<std::shared_ptr<const ProblemGroup>> shared_;
};

/// A problem file by itself, so that it too can have a sheet and a key. The arguments and errors
/// are the same as for an Assignment.
Variant lone_variant(Document document, std::span<const Kind> kinds,
                     std::span<const std::string> overrides);

}  // namespace showwork
