#pragma once

#include "core/base/error.hpp"

// The distance between JSON as people type it and as the standard has it.

namespace showwork {

/// The source as strict JSON, with every byte at the offset that it had.
///
/// Comments, code fences, trailing commas and unusual spaces are blanked out. Curly quotes about a
/// string, a Unicode minus, and `True`, `None` or `Infinity` become what they stand for.
std::string strict_json(const Source& source);

/// `text` from its first token, by which JSON is told from other text. It stops at a `#`, which
/// there is as likely to begin a heading as a comment.
std::string_view after_padding(std::string_view text);

}  // namespace showwork
