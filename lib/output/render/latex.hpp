#pragma once

#include <string>
#include <vector>

#include "output/solution/page.hpp"

namespace showwork {

struct Latex {
  enum class Form { document, fragment };

  /// All ASCII.
  std::string source;
  /// About the characters that have a stand-in.
  std::vector<std::string> warnings;
};

/// For one run of pdflatex, with only texlive-latex-recommended and texlive-pictures. A fragment
/// names the packages that it needs, and leaves the document that inputs it as it was.
Latex render_latex(const Page& page, Latex::Form form = Latex::Form::document);

}  // namespace showwork
