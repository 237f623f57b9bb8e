#pragma once

#include "core/documents/transcript.hpp"
#include "output/render/latex.hpp"

namespace showwork::cli {

struct Compiled {
  std::string pdf;
  std::string log;
};

/// Runs the pdflatex on PATH in a scratch folder, with no shell and no shell escape. Throws
/// Error with what to install, or with TeX's own complaint.
Compiled compile_pdf(const Latex& latex);

/// It runs pdftotext. Null if that is not on PATH.
PdfReader pdf_reader();

}  // namespace showwork::cli
