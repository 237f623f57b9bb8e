#pragma once

#include "output/solution/page.hpp"

namespace showwork {

struct Markdown {
  struct File {
    std::string name;
    std::string content;
  };

  std::string text;
  /// To be written beside the text, since GitHub shows no image that is within it.
  std::vector<File> figures;
};

/// In GitHub's dialect. The figures are named `stem`.figure-1.svg and so on; with no stem they are
/// within the text, as data: URLs, which most other viewers show.
Markdown render_markdown(const Page& page, std::string_view stem = {});

}  // namespace showwork
