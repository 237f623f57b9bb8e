#include "output/render/latex.hpp"

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "output/render/latex_macros.hpp"
#include "output/render/latex_writer.hpp"

namespace showwork {
namespace {

std::string packages_for(Latex::Form form) {
  return fmt::format(R"(\usepackage{{amsmath,amssymb,array,booktabs,longtable,{}}})",
                     form == Latex::Form::for_pdf ? "color,graphicx" : "tikz");
}

/// The text is equally wide on A4 and on letter paper, so tables and figures fit both.
std::string preamble_for(const Page& page, Latex::Form form) {
  if (form == Latex::Form::fragment) return "% The preamble needs: " + packages_for(form) + '\n';
  const std::optional<Stationery>& paper = page.stationery;
  std::string geometry = "margin=1in";
  if (paper) {
    geometry =
        fmt::format("{}paper,textwidth=6.5in,top=.85in,bottom=.75in,headsep=14pt,footskip=24pt",
                    paper->size == Stationery::Size::a4 ? "a4" : "letter");
  }
  return fmt::format(
      "{}\\documentclass[11pt]{{article}}\n{}\n\\usepackage[{}]{{geometry}}\n{}{}{}\n"
      "\\begin{{document}}\n",
      form == Latex::Form::for_pdf ? "\\pdfobjcompresslevel=0\n" : "", packages_for(form), geometry,
      latex_preamble, paper ? latex_paper_preamble : "", paper ? paper->preamble : "");
}

std::vector<std::string> stand_in_warnings(const std::set<char32_t>& missing) {
  constexpr std::size_t most = 20;
  std::vector<std::string> warnings;
  for (const char32_t character : missing) {
    if (warnings.size() == most) {
      warnings.push_back("the same goes for " + counted(missing.size() - most, "more character"));
      break;
    }
    std::string shown;
    append_character(shown, character);
    warnings.push_back(fmt::format("pdflatex cannot set {}, so it is shown as a box with U+{:04X}",
                                   in_quotes(shown), static_cast<unsigned>(character)));
  }
  return warnings;
}

}  // namespace

Latex render_latex(const Page& page, Latex::Form form) { return render_latex({&page, 1}, form); }

Latex render_latex(std::span<const Page> papers, Latex::Form form) {
  const bool is_whole = form != Latex::Form::fragment;
  Latex latex{preamble_for(papers.front(), form)};
  std::set<char32_t> missing;
  for (const Page& page : papers) {
    latex.source += fmt::format("\\par\\begingroup\n{}{}", latex_macros,
                                page.stationery ? latex_paper_macros : "");
    write_latex_body(page, form, latex, missing);
    latex.source += page.stationery && is_whole ? "\n\\showworkFinish" : "\n";
    latex.source += "\\par\\endgroup\n";
  }
  if (is_whole) latex.source += "\\end{document}\n";
  latex.warnings = stand_in_warnings(missing);
  return latex;
}

std::vector<std::size_t> page_counts(std::string_view log) {
  constexpr std::string_view notice = "showwork pages: ";
  std::vector<std::size_t> counts;
  for (const std::string_view line : split(log, '\n')) {
    if (!line.starts_with(notice)) continue;
    counts.push_back(whole_number(leading_digits(line.substr(notice.size()))).value_or(0));
  }
  return counts;
}

}  // namespace showwork
