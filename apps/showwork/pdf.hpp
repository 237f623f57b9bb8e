#pragma once

#include <string>
#include <string_view>

#include "core/documents/transcript.hpp"

namespace showwork::cli {

/// Runs the pdflatex on PATH in a scratch folder, with no shell and no shell escape, and returns
/// the PDF. Throws Error with what to install, or with TeX's own complaint.
std::string compile_pdf(std::string_view latex);

/// It runs pdftotext. Null if that is not on PATH.
PdfReader pdf_reader();

}  // namespace showwork::cli
