#pragma once

#include <string>
#include <string_view>

namespace showwork {

/// `text` with one spelling for each sign: `→` and `\to` become `->`, `⟨` becomes `(`, `≈` becomes
/// `~`. Colour codes and the marks of Markdown and LaTeX are blanked out, and a word that was cut
/// with `\` is joined. Text in quotes is left alone.
///
/// The size is unchanged, so a place in the result is that place in `text`.
std::string plain_signs(std::string_view text);

}  // namespace showwork
