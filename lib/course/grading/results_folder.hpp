#pragma once

#include <filesystem>

#include "core/base/stream.hpp"

namespace showwork::grading {

/// A folder whose files one run writes and the next replaces. It may hold other files too.
///
/// The new files are drafted in a hidden folder within it, and moved into place when all are
/// complete. A hidden manifest says which files a run wrote, and what was in them, so that a file
/// that a person has made or changed is never replaced or removed. Everything here throws Error.
class ResultsFolder {
 public:
  /// A file of the draft.
  struct Drafted {
    std::string name;
    std::uint64_t digest = 0;
  };

  /// Creates the folder if needed, and keeps other runs out of it. `inner` is the one folder that a
  /// run may write within it.
  ResultsFolder(const std::string& path, std::string inner);
  ResultsFolder(const ResultsFolder&) = delete;
  ResultsFolder& operator=(const ResultsFolder&) = delete;
  /// Throws away the draft.
  ~ResultsFolder();

  std::string path(std::string_view name) const { return folder_ / name; }
  /// Whether it has this file as a run wrote it.
  bool has(const std::string& name) const;
  /// Throws Error if a run's file has been changed since, and has not been taken over.
  void check_unchanged() const;
  /// The bytes of a file that a person may have changed, if it is there. The caller must carry
  /// their changes into the new one, which replaces it unless it changes again.
  std::optional<std::string> take_over(const std::string& name);
  /// A note that the last run left for this one.
  const std::string& memo() const { return memo_; }

  /// Any thread may call this. `name` is new to the draft.
  Drafted draft(std::string name, std::string_view content) const;
  void keep(Drafted file) { drafted_.emplace(std::move(file.name), file.digest); }
  /// Adds to the end of a file of the draft, which is made and kept if it is new.
  void append(const std::string& name, std::string_view content);

  /// Replaces the last run's files with the draft's. `memo` is one line.
  void commit(std::string_view memo = "");

 private:
  void read_manifest();
  void check_replaceable(const std::string& name) const;
  void finish_draft();
  void carry_over_others() const;
  void move_into_place(const std::string& name) const;

  std::filesystem::path folder_;
  std::filesystem::path draft_;
  std::string inner_;
  bool made_ = false;
  Stream lock_;
  std::string memo_;
  /// A name has two digests if a run was cut short while it moved its files.
  std::multimap<std::string, std::uint64_t> written_;
  std::map<std::string, std::uint64_t> drafted_;
  std::map<std::string, Stream> growing_;
};

}  // namespace showwork::grading
