#include "output/render/latex.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/base/work.hpp"
#include "output/figure/picture.hpp"
#include "output/render/blocks.hpp"
#include "output/render/latex_table.hpp"
#include "output/render/latex_text.hpp"
#include "output/render/tikz.hpp"

namespace showwork {
namespace {

constexpr std::string_view latex_packages =
    R"(\usepackage{amsmath,amssymb,array,booktabs,longtable,tikz})";

constexpr std::string_view latex_preamble = R"(\usepackage[margin=1in]{geometry}
\raggedbottom
% A page that begins within the room for working says so.
\newmarks\showworkInRoom
\expandafter\def\csname @oddhead\endcsname{\ifnum0\topmarks\showworkInRoom>0
  \footnotesize\itshape Room for working, continued\fi\hfil}
% The same input gives the same file, and its text can be searched and copied.
\ifdefined\pdftrailerid
  \pdfinfoomitdate=1 \pdftrailerid{} \input{glyphtounicode} \pdfgentounicode=1
\fi
)";

constexpr std::string_view latex_macros = R"tex(\raggedright \frenchspacing
\setlength\parindent{0pt} \setlength\parskip{6pt}
\hyphenpenalty=10000 \relpenalty=300 \binoppenalty=900 \clubpenalty=10000 \widowpenalty=10000
\lineskiplimit=2pt \lineskip=2pt
\definecolor{showworkAccent}{RGB}{0,82,160}
% Characters. The first argument of \showworkChar is what a reader copies from the page.
\def\showworkMark#1{\ifdefined\pdfliteral\ifnum\pdfoutput>0 \pdfliteral page{#1}\fi\fi}
\def\showworkChar#1#2{\mbox{\showworkMark{/Span<</ActualText<FEFF#1>>>BDC}#2\showworkMark{EMC}}}
\def\showworkAscii#1{{\usefont{OT1}{cmtt}{m}{n}\symbol{#1}}}
\def\showworkQuote{\makebox[.3em]{\showworkAscii{13}}}
\def\showworkBelow#1#2{\rlap{#1}\rlap{\smash{#2}}#1}
\def\showworkOgonek#1{\showworkBelow{#1}{\kern.2em\lower1.05ex\hbox{$\lhook$}}}
\def\showworkComma#1{\showworkBelow{#1}{\kern.13em\lower.5ex\hbox{\scriptsize,}}}
\def\showworkMissing#1{{\fboxsep=1pt\fbox{\normalfont\tiny U+#1}}\allowbreak}
\def\showworkCut{\penalty2000 }
\def\showworkHighlight#1{\leavevmode{\color{showworkAccent}\bfseries\boldmath#1}}
% Blocks. \showworkNeed begins a new page if only about so many lines are left, as TeX
% will stretch glue to 4.6 times its allowance.
\def\showworkNeed#1{\par\csname if@nobreak\endcsname\else
  \dimen0=.22\baselineskip\vskip0pt plus#1\dimen0\penalty-100\vskip0pt plus-#1\dimen0 \fi}
\def\showworkFormula#1{{\parskip=3pt\leftskip=2em\hangindent=2em\everymath{\displaystyle}#1\par}}
% A matrix that is too wide for the line is scaled down.
\def\showworkMatrix#1#2{{\def\arraystretch{1.2}%
  \def\frac##1##2{\genfrac{}{}{}{1}{##1}{##2}\rule[-1.1ex]{0pt}{3.9ex}}\let\tfrac\frac
  \sbox2{$\left[\begin{array}{@{\,}#1@{\,}}#2\end{array}\right]$}%
  \ifdim\wd2>.86\textwidth\resizebox{.86\textwidth}{!}{\usebox2}\else\usebox2\fi}}
\def\showworkItem#1#2#3{{\parskip=2pt\leftskip=#1\leavevmode\llap{#2\enspace}#3\par}}
\def\showworkLine#1{{\parskip=0pt\leftskip=2em\hangindent=4em\small\ttfamily\strut#1\par}}
\def\showworkTable{\par\smallskip\begingroup\def\arraystretch{1.2}%
  \def\frac##1##2{\genfrac{}{}{}{}{##1}{##2}\rule[-1.5ex]{0pt}{4.3ex}}\let\tfrac\frac
  \setlength\LTleft{0pt}\setlength\LTpre{6pt}\setlength\LTpost{0pt}}
\def\showworkNote#1{\nopagebreak{\small#1\par}}
\def\showworkNotice#1{{\leftskip=1.5em\leavevmode\llap{$\blacktriangleright$\enspace}%
  \textbf{Warning:} #1\par}}
\def\showworkBlank#1{#1:\nobreak\enspace\leaders\hrule height0pt depth.4pt\hskip6em plus1fill\null}
% A question begins a new page unless it fits on this one with most of its room.
\def\showworkSignal#1{\ifdefined\showworkInRoom\marks\showworkInRoom{#1}\nobreak\fi}
\def\showworkRoom#1{\par\nobreak\showworkSignal1\count255=#1
  \loop\ifnum\count255>0 \advance\count255-1
    \penalty5000\hrule height0pt\nobreak\vskip1\baselineskip minus.4\baselineskip\hrule height0pt
  \repeat\showworkSignal0\vfil\penalty-500\vfilneg}
% Figures. One that is too large for the page is scaled down.
\def\showworkLabel#1#2{\sbox0{\fontsize{10}{12}\usefont{OT1}{cmss}{m}{n}#2}%
  \ifdim\wd0>#1\resizebox{#1}{\height}{\usebox0}\else\usebox0\fi}
\def\showworkFigure#1{\par\medskip
  \ifdim\wd0>\linewidth\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi
  \ifdim\ht0>.82\textheight\sbox0{\resizebox{!}{.82\textheight}{\usebox0}}\fi
  \setbox2=\box0 \vbox{\centering\leavevmode\box2\par\small#1\par}\medskip}
)tex";

/// A listing or a list of choices of no more lines than this is kept on one page.
constexpr std::size_t most_unbroken = 16;

class LatexWriter {
 public:
  explicit LatexWriter(const Page& page) : typesetter_({.decimals = page.decimals}) {
    if (!page.title.empty()) {
      source_ += fmt::format("\n{{\\LARGE\\bfseries {}\\par}}\\nopagebreak\\medskip\n",
                             typesetter_.escape(page.title));
    }
    for_each_block(page.steps, [this](const auto& block) {
      source_ += '\n';
      write(block);
      check_output_size(source_.size());
    });
  }

  const std::string& source() const { return source_; }
  const std::set<char32_t>& missing() const { return typesetter_.missing(); }

 private:
  void command(std::string_view start, const Text& argument) {
    source_ += fmt::format("{}{{{}}}\n", start, typesetter_.set(argument));
  }

  void write(const Heading& heading) {
    std::string name = "section*";
    for (int level = 1; level < std::min(heading.level, 3); ++level) name.insert(0, "sub");
    source_ += fmt::format("\\showworkNeed{{{}}}\\{}{{\\boldmath {}}}\n",
                           heading.level == 1 ? 10 : 5, name, typesetter_.set(heading.text));
  }

  void write(const Paragraph& paragraph) { source_ += typesetter_.set(paragraph.text) + '\n'; }
  void write(const Notice& notice) { command(R"(\showworkNotice)", notice.text); }

  void write(const Table& table) {
    source_ += "\\nopagebreak" + latex_table(table, typesetter_) + "\\smallskip\n";
  }

  void write(const Run<Formula>& formulas) {
    source_ += "\\nopagebreak\\smallskip\n";
    for (const Formula& formula : formulas) {
      if (formulas.size() <= 3) source_ += R"(\nopagebreak)";
      command(R"(\showworkFormula)", formula.text);
    }
  }

  void write(const Run<Item>& items) {
    source_ += "\\nopagebreak\n";
    const bool choices = are_lettered(items);
    for (const Item& item : items) {
      // No page begins with only the last item of a list.
      const bool is_last = &item == &items.back().get();
      if (is_last || (choices && items.size() <= most_unbroken)) source_ += R"(\nopagebreak)";
      const std::string_view bullet = item.nested ? "{3em}{--}" : R"({1.5em}{$\bullet$})";
      command(fmt::format(R"(\showworkItem{})", choices ? "{1.5em}{}" : bullet), item.text);
    }
  }

  void write(const Listing& listing) {
    source_ += "\\nopagebreak\\smallskip\n";
    const std::vector<std::string_view> lines = lines_of(listing);
    for (const std::string_view line : lines) {
      if (lines.size() <= most_unbroken) source_ += R"(\nopagebreak)";
      source_ += fmt::format("\\showworkLine{{{}}}\n", typesetter_.escape(line, Words::Role::code));
    }
  }

  void write(const Figure& figure) {
    source_ +=
        fmt::format("\\setbox0=\\hbox{{{}}}\n", tikz_picture(lay_out(figure.panels), typesetter_));
    command(R"(\showworkFigure)", figure.caption);
  }

  void write(const Room& room) { source_ += fmt::format("\\showworkRoom{{{}}}\n", room.lines); }

  void write(const Blanks& blanks) {
    std::vector<std::string> fields;
    fields.reserve(blanks.labels.size());
    for (const Text& label : blanks.labels) {
      fields.push_back(R"(\showworkBlank{)" + typesetter_.set(label) + "}");
    }
    source_ += fmt::format("\\nopagebreak\\medskip {}\\par\\smallskip\n", join(fields, "\\quad\n"));
  }

  Typesetter typesetter_;
  std::string source_;
};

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

Latex render_latex(const Page& page, Latex::Form form) {
  const LatexWriter writer(page);
  const std::string body =
      fmt::format("\\par\\begingroup\n{}{}\n\\par\\endgroup\n", latex_macros, writer.source());
  return {form == Latex::Form::fragment
              ? fmt::format("% The preamble needs: {}\n{}", latex_packages, body)
              : fmt::format("\\documentclass[11pt]{{article}}\n{}\n{}\\begin{{document}}\n{}"
                            "\\end{{document}}\n",
                            latex_packages, latex_preamble, body),
          stand_in_warnings(writer.missing())};
}

}  // namespace showwork
