#pragma once

#include <string>

namespace showwork {

/// A file's bytes as UTF-8, with no byte-order mark and every line ended by `\n`.
///
/// UTF-16 and UTF-32 are known by their mark, or UTF-16 by its zero bytes. What is not valid UTF-8
/// is read as Windows-1252, or as Mac Roman if its lines end in a bare CR. Throws Error for a file
/// that is not text, naming its format if known.
std::string decode_text(std::string bytes);

}  // namespace showwork
