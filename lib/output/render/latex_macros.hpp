#pragma once

#include "core/base/prelude.hpp"

// The TeX that every page of ours relies on.

namespace showwork {

inline constexpr std::string_view latex_preamble = R"tex(\raggedbottom
% A page that begins within the room for working says so.
\newmarks\showworkInRoom
\def\showworkContinued#1{\ifnum0#1>0 {\footnotesize\itshape Room for working, continued}\fi}
\expandafter\def\csname @oddhead\endcsname{\showworkContinued{\topmarks\showworkInRoom}\hfil}
% The same input gives the same file, and its text can be searched and copied.
\ifdefined\pdftrailerid
  \pdfinfoomitdate=1 \pdftrailerid{} \input{glyphtounicode} \pdfgentounicode=1
\fi
)tex";

/// Follows that, for a page with Stationery.
inline constexpr std::string_view latex_paper_preamble = R"tex(\makeatletter
% A page may end early, at a cost that grows with the space that is left. So penalties decide what
% stays together, but never at the price of a page that is nearly empty.
\topskip=11pt plus.2\textheight \def\@texttop{\vskip0pt plus-.2\textheight}
\def\@textbottom{\vskip0pt plus30pt} \vbadness=10000
% Pages wait in boxes until their number is known, so one run gives "Page 2 of 5".
\newcount\showworkPages \let\showworkShip\@outputpage
\def\@outputpage{\global\advance\showworkPages1
  \global\setbox\numexpr20000+\showworkPages\relax\box\@outputbox \global\@colht\textheight
  \expandafter\xdef\csname showworkRoom\the\showworkPages\endcsname{\topmarks\showworkInRoom}}
\def\showworkFinish{\clearpage\setcounter{page}{1}%
  \@whilenum\c@page<\numexpr\showworkPages+1\relax\do{%
    \setbox\@outputbox\box\numexpr20000+\c@page\relax\showworkShip}%
  \typeout{showwork pages: \the\showworkPages}\global\showworkPages=0 }
\def\showworkFit#1#2{\sbox0{#2}\ifdim\wd0>#1\resizebox{#1}{!}{\usebox0}\else\usebox0\fi}
\def\@oddhead{\ifnum\c@page>1 \small\showworkFit{.45\textwidth}{\showworkTitle}\hfil
  \showworkFit{.5\textwidth}{\showworkOwner}\else\hfil\fi}
\def\@oddfoot{\rlap{\showworkContinued{\csname showworkRoom\the\c@page\endcsname}}\hfil
  \small Page \thepage\ of \the\showworkPages\hfil}
\makeatother
)tex";

/// These are defined within the page's own group, so that a fragment changes nothing around it.
inline constexpr std::string_view latex_macros = R"tex(\raggedright \frenchspacing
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
\def\showworkFormula#1{{\parskip=3pt\advance\leftskip2em\hangindent=2em
  \everymath{\displaystyle}#1\par}}
% A matrix that is too wide for the line is scaled down.
\def\showworkMatrix#1#2{{\def\arraystretch{1.2}%
  \def\frac##1##2{\genfrac{}{}{}{1}{##1}{##2}\rule[-1.1ex]{0pt}{3.9ex}}\let\tfrac\frac
  \sbox2{$\left[\begin{array}{@{\,}#1@{\,}}#2\end{array}\right]$}%
  \ifdim\wd2>.86\textwidth\resizebox{.86\textwidth}{!}{\usebox2}\else\usebox2\fi}}
\def\showworkStep{} \def\showworkCentre{}
\def\showworkIndent#1{\advance\leftskip#1\advance\linewidth-#1}
\def\showworkItem#1#2#3{\showworkStep
  {\parskip=2pt\advance\leftskip#1\leavevmode\llap{#2\enspace}#3\par}}
\def\showworkLine#1{\showworkStep
  {\parskip=0pt\advance\leftskip2em\rightskip=0pt plus1fil\hangindent=4em
   \small\ttfamily\strut#1\par}}
% A formula of the author's that is too wide for the line is scaled down.
\def\showworkDisplay#1{\sbox2{#1}%
  \ifdim\wd2>.9\linewidth\resizebox{.9\linewidth}{!}{\usebox2}\else\usebox2\fi}
\def\showworkTable{\par\smallskip\begingroup\edef\showworkLeft{\the\leftskip}\showworkCentre\def\arraystretch{1.2}%
  \def\frac##1##2{\genfrac{}{}{}{}{##1}{##2}\rule[-1.5ex]{0pt}{4.3ex}}\let\tfrac\frac
  \setlength\LTleft{\showworkLeft}\setlength\LTpre{6pt}\setlength\LTpost{0pt}}
% The rows of a table to fill in are lower if that keeps it on the page of its question.
\def\showworkRows#1{\small\def\arraystretch{1}\setlength\tabcolsep{1pt}%
  \dimen0=\dimexpr(\pagegoal-\pagetotal-48pt)/#1\relax
  \ifdim\dimen0<13pt \dimen0=19pt \fi \ifdim\dimen0>19pt \dimen0=19pt \fi
  \edef\showworkRow{\vrule width0pt height\the\dimexpr\dimen0*7/10\relax
    depth\the\dimexpr\dimen0*3/10\relax\relax}}
\def\showworkNote#1{\nopagebreak{\small\showworkCentre#1\par}}
\def\showworkNotice#1{{\advance\leftskip1.5em\leavevmode\llap{$\blacktriangleright$\enspace}%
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
\def\showworkPut#1#2#3#4#5{\rlap{\kern#1bp\smash{\raise#2bp\hbox to0pt{\hss
  \scalebox{#3}{\color[rgb]{#4}#5}\hss}}}}
\def\showworkImage#1{\setbox0=\hbox{\includegraphics{#1}}%
  \ifdim\ht0>.4\textheight\sbox0{\resizebox{!}{.4\textheight}{\usebox0}}\fi}
\def\showworkFigure#1{\par\medskip
  \ifdim\wd0>\linewidth\sbox0{\resizebox{\linewidth}{!}{\usebox0}}\fi
  \ifdim\ht0>.82\textheight\sbox0{\resizebox{!}{.82\textheight}{\usebox0}}\fi
  \setbox2=\box0 \moveright\dimexpr\leftskip\relax\vbox{\hsize=\linewidth\centering\leavevmode\box2\par
  \small#1\par}\medskip}
)tex";

inline constexpr std::string_view latex_paper_macros = R"tex(\rightskip=0pt \emergencystretch=5em
\setlength\parskip{5pt} \clubpenalty=3000 \widowpenalty=3000
% A break costs \interlinepenalty, unless it is made cheaper.
\def\showworkStep{\par\penalty\interlinepenalty}
\def\smallskip{\par\nobreak\vskip3pt} \def\medskip{\par\nobreak\vskip7pt}
\def\showworkCentre{\advance\leftskip0pt plus1fil \rightskip=0pt plus1fil \parfillskip=0pt }
\def\showworkFormula#1{\showworkStep{\parskip=3pt\showworkCentre\everymath{\displaystyle}#1\par}}
\def\showworkRoom#1{\par\nobreak\showworkSignal1\count255=#1
  \loop\ifnum\count255>0 \advance\count255-1 \penalty9000\hrule height0pt\nobreak
    \vskip1\baselineskip plus.6\baselineskip minus.3\baselineskip\hrule height0pt
  \repeat\showworkSignal0}
% A key is read, not written on, so it is set closer.
\def\showworkCloser{\let\small\footnotesize \fontsize{10}{12}\selectfont \setlength\parskip{4pt}}
% The head: a logo, and two lines that each have a left and a right end.
\def\showworkHead#1#2#3#4#5{\setbox4=\hbox{#1}\noindent\usebox4%
  \parbox[b]{\dimexpr\linewidth-\wd4}{\raggedright#2\hfill#3\par\vskip5pt{\LARGE\bfseries#4}\hfill
  #5\par}\par\nobreak\vskip7pt\hrule\nobreak\vskip5pt}
)tex";

}  // namespace showwork
