#pragma once

#include <filesystem>
#include <unordered_map>

#include "core/base/files.hpp"
#include "course/grading/overrides.hpp"

namespace showwork::grading {

// What `grade` writes.
inline constexpr const char* grades_file = "grades.csv";
inline constexpr const char* to_mark_file = "to-mark.csv";
inline constexpr const char* summary_file = "summary.txt";
inline constexpr const char* reports_file = "reports.json";
inline constexpr const char* feedback_folder = "feedback";

// What `handout` writes.
inline constexpr const char* students_file = "students.csv";
inline constexpr const char* sheets_folder = "sheets";
inline constexpr const char* keys_folder = "keys";
inline constexpr const char* printer_file = "print.pdf";

/// What a student's own file is called, before its extension. It stays within a folder, is the same
/// in every run, and differs from every other student's, even where file names ignore case or
/// accents.
std::string file_stem_for(std::string_view student);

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

/// What the earlier runs into a folder have done, and what this one leaves for the next.
class History {
 public:
  explicit History(const ResultsFolder& folder);

  /// The total that was final for this student in the last run; null if there was none.
  const std::string* last_total(const std::string& student) const {
    return lookup(last_totals_, student);
  }

  /// Whether any run has written this score or comment into an upload for the student.
  bool has_uploaded(std::string_view student, std::string_view text) const;
  void note_upload(std::string_view student, std::string_view text);

  /// Records which of the lines came from which file of `--overrides`, whose `paths` these are.
  /// Throws Error if the last run had a file that is not given now, unless its lines are.
  void take_marks(std::span<const Override> lines, const std::vector<std::string>& paths);

  /// Drafts the history, and replaces the old results.
  void commit(ResultsFolder& folder) const;

 private:
  std::string grades_path_;
  std::unordered_map<std::string, std::string> last_totals_;
  std::set<std::string> uploaded_;
  /// By the file's path, a digest of what each of its lines is about.
  std::map<std::string, std::set<std::string>> marks_;
};

}  // namespace showwork::grading
