#pragma once

#include "core/spec/document.hpp"
#include "marking/answers/submission.hpp"

namespace showwork {

/// Finds each answer on a text sheet and reads it. If the sheet has a section headed "Answers" and
/// underlined, as a solution does, nothing before that is read.
std::vector<Entry> read_text_answers(std::string_view sheet, const SheetForm& form);

/// The same for the text of one answer, with no label.
std::vector<Entry> read_answer_text(std::string_view text, const Field& field,
                                    const SheetForm& form);

/// Reads an object of answers, shaped as a solution's are. Any value may be a string in the
/// notation of a text sheet instead, and an empty string is no answer.
std::vector<Entry> read_json_answers(Node answers, const SheetForm& form);

/// Puts every entry at `node`, for answers that were read from a string in JSON.
std::vector<Entry> placed_at(Node node, std::vector<Entry> entries);

/// Throws Error if the sheet is larger than `most_sheet_bytes`.
void check_sheet_size(const Source& sheet);

/// Returns `read()`, which reads the answers to one problem under a work meter. If the meter runs
/// out, every answer that is asked is unreadable, at `offset` in the sheet.
std::vector<Entry> read_within_limit(const SheetForm& form, std::size_t offset,
                                     const std::function<std::vector<Entry>()>& read);

}  // namespace showwork
