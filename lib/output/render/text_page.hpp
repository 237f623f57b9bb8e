#pragma once

#include "core/number/spelling.hpp"
#include "output/render/options.hpp"
#include "output/render/wrapping.hpp"
#include "output/solution/steps.hpp"

namespace showwork {

/// Plain text that grows a block at a time, within the page's width.
class TextPage {
 public:
  TextPage(const RenderOptions& options, bool decimals)
      : options_(options), style_{.decimals = decimals, .ascii = options.ascii} {}

  /// Ends the last block with an empty line.
  void gap();
  /// Lines that begin with `first_indent` and then with `indent`.
  void write(const Text& text, std::string_view first_indent = "", std::string_view indent = "");
  void write(const Wrapping& text, std::string_view first_indent, std::string_view indent);
  void write_heading(const Text& text, char underline = '-');
  void write_warning(const Text& text);
  void write_listing(const Listing& listing);
  void write_steps(const Steps& steps);

  const NumberStyle& style() const { return style_; }
  /// The decimal places of approximations from here on.
  void set_places(int places) { style_.places = places; }

  std::string finish() && { return std::move(page_); }

 private:
  void write_formula(const Text& formula);
  void write_paragraph(const Text& text);
  void open(const Division& division);
  void close();

  /// An item or a quotation that has begun. Its lines are indented when it ends.
  struct Nest {
    std::size_t start = 0;
    std::string label;
  };

  RenderOptions options_;
  NumberStyle style_;
  std::string page_;
  std::vector<Nest> nests_;
};

}  // namespace showwork
