#pragma once

#include "output/solution/solution.hpp"

namespace showwork {

/// What makes a page a paper to hand out: a head, and numbered leaves that say whose they are.
struct Stationery {
  enum class Size { letter, a4 };

  Size size = Size::letter;
  std::string course;
  std::string term;
  std::string date;
  std::optional<Image> logo;
  /// The author's own LaTeX and CSS.
  std::string preamble;
  std::string stylesheet;
  /// At the top of every leaf after the first.
  std::string owner;
  /// Whether a line for the student's name is there too.
  bool asks_name = false;
};

/// Anything that is printed for a reader: a solution, a sheet, a key, a report.
struct Page {
  std::string title;
  Steps steps;
  /// As in a Solution.
  bool decimals = false;
  std::optional<Stationery> stationery;
};

/// "CS 425, Spring 2027, 8 May", for a format that has no layout.
std::string occasion_of(const Page& page);

/// A user's own text, with its line breaks and indentation. An empty line ends a paragraph.
void add_statement(Steps& steps, std::string_view statement);

/// An author's words as one Text, for a table's cell or a sentence of feedback.
Text run_together(const Steps& steps);

/// The statement, the working, the warnings, and the answers under a heading.
Page page_of(const Solution& solution);

/// Numbers the figures and images of one document, in their captions and wherever they are referred
/// to. It first removes the dispensable figures that nothing refers to. Throws LocatedError at a
/// reference to no figure.
void number_figures(Steps& steps);

/// The same for the author's images alone, in the pieces of a document that does not number our
/// figures. A reference to one of ours stays "the figure".
void number_images(const std::vector<Steps*>& pieces);

/// Calls `change` with each span that refers to a figure.
void change_references(Steps& steps, const Callback<void(Span&, FigureReference&)>& change);

}  // namespace showwork
