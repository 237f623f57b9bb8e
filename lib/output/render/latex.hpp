#pragma once

#include "output/solution/page.hpp"

namespace showwork {

struct Latex {
  /// Nobody reads the source `for_pdf`, so its figures are not TikZ, which is slow.
  enum class Form { document, fragment, for_pdf };

  /// All ASCII, but for an author's preamble.
  std::string source;
  /// About the characters that have a stand-in.
  std::vector<std::string> warnings;
  /// The author's images by their names, to be written beside it.
  std::map<std::string, std::string> images;
};

/// For one run of pdflatex, with only texlive-latex-recommended and texlive-pictures. A fragment
/// names the packages that it needs, and leaves the document that inputs it as it was.
Latex render_latex(const Page& page, Latex::Form form = Latex::Form::document);

/// Several papers in one document. They must have Stationery, of one size and with one preamble.
Latex render_latex(std::span<const Page> papers, Latex::Form form);

/// How many pages each of those has, from the log of the run.
std::vector<std::size_t> page_counts(std::string_view log);

}  // namespace showwork
