#pragma once

#include "core/base/error.hpp"

namespace showwork {

/// Gathers the errors of a file, so that one run reports them all:
///
///     ErrorList errors;
///     for (const Node edge : edges) errors.attempt([&] { read_edge(edge); });
///     errors.raise();
class ErrorList {
 public:
  /// Runs `work`, and keeps the LocatedError that it throws. Once the list is full, it runs
  /// nothing. Returns whether `work` was done without adding an error.
  template <class Work>
  bool attempt(Work work) {
    if (is_full()) return false;
    const std::size_t before = failures_;
    try {
      work();
    } catch (const LocatedError& error) {
      add(error);
    }
    return failures_ == before;
  }

  /// Says that an error left this key without a usable value. A later error that names the key
  /// only follows from that one, and is not reported.
  void doubt(std::string_view key) { doubted_.emplace_back(key); }
  bool doubts(std::string_view key) const;

  bool empty() const { return messages_.empty(); }
  /// Throws one LocatedError with all the messages, if there are any.
  void raise() const;

 private:
  static constexpr std::size_t most_messages = 20;

  bool is_full() const { return messages_.size() == most_messages; }
  void add(const LocatedError& error);

  std::vector<std::string> messages_;
  std::vector<std::string> doubted_;
  std::size_t failures_ = 0;
};

}  // namespace showwork
