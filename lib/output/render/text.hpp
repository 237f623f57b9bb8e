#pragma once

#include "output/render/plain.hpp"
#include "output/solution/page.hpp"

namespace showwork {

/// The working, any warnings, and then the answers as a filled-in answer sheet.
std::string render_text(const Solution& solution, const RenderOptions& options = {});

/// Without its figures.
std::string render_text(const Page& page, const RenderOptions& options = {});

/// The table in aligned columns. One that is too wide gives way to its narrow form, and if it has
/// none, its widest columns are wrapped.
std::string render_table(const Table& table, const NumberStyle& style,
                         const RenderOptions& options);

/// Plain text that grows a block at a time, within the page's width.
class TextPage {
 public:
  TextPage(const RenderOptions& options, bool decimals)
      : options_(options), style_{.decimals = decimals, .ascii = options.ascii} {}

  /// Ends the last block with an empty line.
  void gap();
  /// Lines that begin with `first_indent` and then with `indent`.
  void write(const Text& text, std::string_view first_indent = "", std::string_view indent = "");
  std::string finish() && { return std::move(page_); }

 protected:
  /// As `write`, for what `glued` gives.
  void write_glued(std::string_view text, std::string_view first_indent, std::string_view indent);

  RenderOptions options_;
  NumberStyle style_;
  std::string page_;
};

}  // namespace showwork
