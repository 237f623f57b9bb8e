#pragma once

#include "course/assignment/assignment.hpp"

namespace showwork {

/// A student's sheet for an assignment, text or JSON, split by problem. The student's ID can be
/// read before any variant has been made.
class StudentSheet {
 public:
  /// Throws Error if the file as a whole cannot be read. `ids` must outlive this.
  StudentSheet(Source sheet, std::span<const ProblemId> ids);

  const Source& source() const { return document_ ? document_->root().source() : sheet_; }
  /// Each is empty if the sheet does not say.
  const std::string& student() const { return student_; }
  const std::string& fingerprint() const { return fingerprint_; }
  /// A sentence about each unknown id on the sheet.
  const std::vector<Text>& notices() const { return notices_; }
  /// What the student has written to the person who marks it.
  const std::vector<std::string>& notes() const { return notes_; }

  /// The answers to one problem, with their places in the whole file. If it has none, answers that
  /// are under no id but could belong to it are returned as unreadable.
  std::vector<Entry> entries(std::string_view id, const SheetForm& form) const;

  /// What is written under a problem's id, or with an empty id, under none. JSON that has curly
  /// quotes may be cut short.
  std::vector<std::string_view> written_under(std::string_view id) const;
  bool is_json() const { return document_ != nullptr; }
  bool has_ids() const { return is_json() || pieces_.size() > 1; }

 private:
  /// The text under one heading or one key.
  struct Piece {
    /// Empty if it belongs to no problem.
    std::string_view id;
    std::size_t begin = 0;
    std::size_t end = 0;
    /// In JSON, in place of `begin` and `end`.
    std::optional<Node> node;

    std::size_t offset() const { return node ? node->offset() : begin; }
  };

  void read_text();
  /// The student and the name count only before `end`, where the first heading is.
  void take_identity(std::size_t end);
  void take_notes(std::size_t head_end);
  void read_json();
  void add_json_piece(Node id, Node answers);
  void note_unknown(std::string_view id, std::size_t offset);
  std::vector<Entry> entries_under(std::string_view id, const SheetForm& form) const;

  std::span<const ProblemId> ids_;
  Source sheet_;
  /// The text, with the lines that identify the student blanked out.
  std::string answers_;
  /// On the heap, since the pieces point into it.
  std::unique_ptr<const Document> document_;
  std::string student_;
  std::string fingerprint_;
  std::vector<Piece> pieces_;
  std::vector<Text> notices_;
  std::vector<std::string> notes_;
};

}  // namespace showwork
