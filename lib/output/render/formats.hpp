#pragma once

#include "core/number/spelling.hpp"
#include "output/figure/picture.hpp"
#include "output/solution/page.hpp"

// A Page as HTML, Markdown, LaTeX or SVG.

namespace showwork {

/// One file that needs no other. A reader can step through each table that has frames, and the
/// figures that follow it; without scripts, and in print, it shows the last frame.
///
/// `form` is the JSON of the fields to answer in, if it is to have any (see assets/types.d.ts).
std::string render_html(const Page& page, std::string_view form = {});

/// Only its content, for a page that has the assets already. Its figures can be clicked on.
std::string html_content(const Page& page);

/// Words and mathematics as inline elements, for assets/page.css to set.
std::string html_text(const Text& text, const NumberStyle& style);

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

// SVG, and the markup that HTML and Markdown share with it.

/// For text and attributes of XML and HTML.
std::string escape_markup(std::string_view text);

/// An element. Each of the `attributes` begins with a space.
std::string tagged(std::string_view name, std::string_view content,
                   std::string_view attributes = "");

/// A `data:` URL that holds the image.
std::string data_url(const Bitmap& bitmap);

/// An `<svg>` element that refers to nothing outside itself. `description` is for screen readers.
/// What is not seen in every frame has `data-from` and `data-to`, and starts as in the last frame,
/// by `visibility`.
std::string svg_element(const Picture& picture, std::string_view description);

bool has_figures(const Page& page);

/// One image of the page's figures, each below its heading and above its caption. A page without
/// figures says so, and shows its text.
std::string render_svg(const Page& page);

}  // namespace showwork
