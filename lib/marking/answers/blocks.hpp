#pragma once

#include <string_view>
#include <vector>

#include "marking/answers/submission.hpp"

namespace showwork {

/// The lines of a sheet from one label, or from a table's header, to the next.
struct Block {
  enum class Sort { preamble, answer, table };

  Sort sort = Sort::preamble;
  const Field* field = nullptr;  // Of an answer.
  /// The line that begins it.
  std::string_view start;
  /// No line is empty or a comment, except an answer's first line: the text after its label.
  Pieces lines;
};

/// The first block is the preamble: what comes before any label.
std::vector<Block> split_into_blocks(std::string_view sheet, const SheetForm& form);

std::size_t indent_of(std::string_view line);

/// Whether a line without a label seems to answer the field: it misspells or mentions its name.
bool seems_about(std::string_view line, const Field& field);

}  // namespace showwork
