#pragma once

#include "core/documents/transcriber.hpp"
#include "core/documents/tree.hpp"

// Each of these throws Error if the document is damaged or past a limit.

namespace showwork::documents {

Transcript transcribe_docx(Package& package);
Transcript transcribe_odt(Package& package);
Transcript transcribe_rtf(std::string_view bytes);

/// An equation in MathML, as web pages and .odt files have them.
void write_mathml(Transcriber& out, const Element& math, const Marks& marks);
/// An equation in LaTeX, as an LMS's equation editor writes it.
void write_latex(Transcriber& out, std::string_view latex, const Marks& marks);
/// An equation in Word's own markup.
void write_word_math(Transcriber& out, const Element& math, const Marks& marks);

}  // namespace showwork::documents
