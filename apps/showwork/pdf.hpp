#pragma once

#include <string>
#include <string_view>

namespace showwork::cli {

/// Runs the pdflatex on PATH in a scratch folder, with no shell and no shell escape, and returns
/// the PDF. Throws Error with what to install, or with TeX's own complaint.
std::string compile_pdf(std::string_view latex);

}  // namespace showwork::cli
