#include "output.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"
#include "render/text.hpp"

namespace showwork::cli {
namespace {

bool goes_to_file(const Request& request) { return request.output && *request.output != "-"; }

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool uses_color(const Request& request) {
  if (request.color != "auto") return request.color == "always";
  return !goes_to_file(request) && isatty(STDOUT_FILENO) != 0 && environment("NO_COLOR").empty() &&
         environment("TERM") != "dumb";
}

struct FormatName {
  Format format;
  std::string_view name;
  std::string_view extensions;
};

constexpr auto formats = std::to_array<FormatName>({
    {Format::text, "text", ".txt"},
    {Format::json, "json", ".json"},
    {Format::markdown, "markdown", ".md .markdown"},
    {Format::latex, "latex", ".tex"},
    {Format::html, "html", ".html .htm"},
    {Format::svg, "svg", ".svg"},
    {Format::pdf, "pdf", ".pdf"},
});

Format format_of_file(std::string_view path) {
  const std::string folded = fold_case(path);
  for (const FormatName& entry : formats) {
    for (const std::string_view extension : split_words(entry.extensions)) {
      if (folded.ends_with(extension)) return entry.format;
    }
  }
  return Format::text;
}

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const FormatName& entry : formats) names.emplace_back(entry.name);
  return names;
}

Format output_format(const Request& request) {
  const Format by_file = format_of_file(request.output.value_or(""));
  const auto* named = std::ranges::find(formats, request.format, &FormatName::name);
  // LaTeX that is sent to a .pdf file is meant to be compiled.
  const bool follows_file =
      named == formats.end() || (named->format == Format::latex && by_file == Format::pdf);
  const Format format = follows_file ? by_file : named->format;
  if (request.fragment && format != Format::latex) {
    throw Error("--fragment is for LaTeX; add --format latex, or name a .tex file");
  }
  return format;
}

bool shows_figures(Format format) { return format != Format::text && format != Format::json; }

RenderOptions render_options(const Request& request) {
  return {.ascii = request.ascii, .color = uses_color(request)};
}

void deliver(const Request& request, std::string_view content) {
  if (!goes_to_file(request)) return write_standard_output(content);
  for (const std::string& input : request.operands) {
    if (!is_same_file(input, *request.output)) continue;
    throw Error(fmt::format("-o would overwrite {}, which is being read; choose another name",
                            in_quotes(input)));
  }
  write_file(*request.output, content);
}

void deliver(const Request& request, const Page& page) {
  if (output_format(request) != Format::text) throw Error("this format cannot be written");
  deliver(request, render_text(page, render_options(request)));
}

}  // namespace showwork::cli
