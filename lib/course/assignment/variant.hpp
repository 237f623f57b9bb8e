#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/spec/document.hpp"
#include "kinds/framework/problem.hpp"
#include "marking/marker/rubric.hpp"

// An assignment as one student gets it. All of it may be shared between threads.

namespace showwork {

/// The id of a problem, and its place in the assignment file.
struct ProblemPlace {
  std::string id;
  Place place;

  /// Returns `work()`. An Error from it keeps its own place, and gains a line that names this one.
  template <class Work>
  auto blame(Work work) const {
    try {
      return place.blame(work);
    } catch (const LocatedError& error) {
      rethrow(error);
    }
  }

  [[noreturn]] void rethrow(const LocatedError& error) const;
};

/// What is marked under one id: a problem, or a part of one.
struct AssignedProblem {
  ProblemPlace place;
  /// With its points scaled. Its title and statement are empty if they are the same as its group's.
  Problem problem;
  /// Its one member is the problem, with every `set` applied.
  Document file;
  /// A digest of what it asks, for the fingerprint.
  std::uint64_t digest = 0;
  /// The lines to leave for working, if the assignment says.
  std::optional<int> room;

  const std::string& id() const { return place.id; }
  Node written() const { return *file.root().begin(); }
  Rational points() const;
};

/// What a sheet prints under one "Problem" heading: one problem with the same id, or several parts
/// that share their data.
struct ProblemGroup {
  std::string id;
  std::string title;
  std::string statement;
  std::vector<AssignedProblem> problems;
  /// The position of the problem whose figure is printed for the whole group.
  std::size_t pictured = 0;

  bool has_parts() const { return problems.front().id() != id; }
  Rational points() const;

  /// One for each problem. The problems are solved on the first call.
  const std::vector<AnswerKey>& keys() const;

 private:
  mutable std::mutex solving_;
  mutable std::vector<AnswerKey> keys_;
};

struct Variant {
  std::string title;
  std::string statement;
  /// Empty for the default variant.
  std::string student;
  /// Whether another student's variant would differ.
  bool varies = false;
  /// Whether it is a problem file by itself, which has no id and no fingerprint on its sheet.
  bool lone = false;
  std::string fingerprint;
  /// A group that is the same for everybody is shared by all the variants.
  std::vector<std::shared_ptr<const ProblemGroup>> groups;

  /// The problems of all the groups, in order.
  std::vector<std::reference_wrapper<const AssignedProblem>> problems() const;
  Rational points() const;
  /// Whether any of its problems is written in decimals.
  bool decimals() const;
};

}  // namespace showwork
