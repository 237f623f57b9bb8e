#pragma once

#include "course/assignment/identifiers.hpp"

namespace showwork {

/// An id that may appear on a sheet.
struct ProblemId {
  enum class Role { problem, part, holds_parts };

  std::string id;
  Role role = Role::problem;
};

/// An item of an assignment's `problems`.
struct Recipe {
  std::string id;
  /// The problem files that it names.
  std::vector<std::string> files;
  /// Whether everybody gets the same group from it.
  bool is_shared = true;
  Callback<std::shared_ptr<const ProblemGroup>(std::uint64_t seed)> pose;
};

/// `node` fits RecipeKeys, and its Document outlives the result. Reads any file that it names.
Recipe read_recipe(Node node, Node assignment, std::span<const Kind> kinds);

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
  const std::vector<std::string>& files() const { return files_; }
  /// Whether each student has questions of their own.
  bool varies() const { return shared_.varies; }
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
  std::vector<ProblemId> ids_;
  std::vector<std::string> files_;
  std::vector<Recipe> recipes_;
  /// What all the variants have. A group that differs between them is null.
  Variant shared_;
  std::vector<Variant> versions_;
};

/// A problem file by itself, so that it too can have a sheet and a key. The arguments and errors
/// are the same as for an Assignment.
Variant lone_variant(Document document, std::span<const Kind> kinds,
                     std::span<const std::string> overrides);

/// A kind that has a generator, with options that fit it.
struct Topic {
  const Kind* kind;
  Document options;
};

/// Each of `settings` is a `KEY=VALUE` for its generator. Throws Error if one does not fit.
Topic topic_with(const Kind& kind, const std::vector<std::string>& settings);

/// `count` different problems, of each topic in turn, as homework.
Variant practice_set(std::span<const Topic> topics, std::size_t count, std::uint64_t seed,
                     std::span<const Kind> kinds);

}  // namespace showwork
