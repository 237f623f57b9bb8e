#include "output.hpp"

#include <cstdio>
#include <cstdlib>
#include <filesystem>

#include <unistd.h>

#include "core/base/files.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "output/render/html.hpp"
#include "output/render/latex.hpp"
#include "output/render/markdown.hpp"
#include "output/render/pdf_pages.hpp"
#include "output/render/svg_page.hpp"
#include "output/render/text.hpp"
#include "pdf.hpp"
#include "stopping.hpp"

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

std::optional<Format> format_of_file(std::string_view path) {
  const std::string folded = fold_case(path);
  for (const FormatName& entry : formats) {
    for (const std::string_view extension : split_words(entry.extensions)) {
      if (folded.ends_with(extension)) return entry.format;
    }
  }
  return std::nullopt;
}

void refuse_to_overwrite_input(const Request& request, const std::string& path) {
  for (const std::string& input : request.operands) {
    if (!is_same_file(input, path)) continue;
    throw Error("-o would overwrite {}, which is being read; choose another name",
                in_quotes(input));
  }
}

/// Fails if the file has a line that `content` lacks.
void refuse_to_lose_lines(const Request& request, std::string_view content) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(*request.output, absent)) return;
  const auto loses_line = [&](const std::string& old) {
    const std::vector<std::string_view> lines = split(content, '\n');
    const std::set kept(lines.begin(), lines.end());
    return any_of(split(old, '\n'), [&](std::string_view line) {
      return !trim(line).empty() && !kept.contains(line);
    });
  };
  // Any bytes are valid in Latin-1, and only the same lines matter here.
  if (!loses_line(read_source(*request.output, Encoding("latin1")).text)) return;
  throw Error(
      "{} exists and is not this blank sheet, so it may hold answers; remove it, or "
      "choose another name",
      in_quotes(*request.output));
}

/// The figures are written first, so that the text never refers to one that is missing.
void deliver_markdown(const Request& request, const Page& page) {
  const std::filesystem::path path = request.output.value_or("");
  std::error_code absent;
  const bool is_stream = std::filesystem::is_other(path, absent) || path.parent_path() == "/dev";
  if (!goes_to_file(request) || is_stream) return deliver(request, render_markdown(page).text);
  refuse_to_overwrite_input(request, path);
  const Markdown markdown = render_markdown(page, path.stem().string());
  for (const auto& [name, content] : markdown.figures) {
    write_file(path.parent_path() / name, content);
  }
  deliver(request, markdown.text);
}

Latex latex_of(std::span<const Page> pages, Latex::Form form) {
  Latex latex = render_latex(pages, form);
  std::ranges::for_each(latex.warnings, warn);
  return latex;
}

std::string pdf_of(const Page& page) {
  return compile_pdf(latex_of({&page, 1}, Latex::Form::for_pdf)).pdf;
}

/// The images are written first, as for Markdown.
void deliver_latex(const Request& request, const Page& page) {
  const Latex latex =
      latex_of({&page, 1}, request.fragment ? Latex::Form::fragment : Latex::Form::document);
  if (goes_to_file(request)) {
    refuse_to_overwrite_input(request, *request.output);
    const std::filesystem::path folder = std::filesystem::path(*request.output).parent_path();
    for (const auto& [name, bytes] : latex.images) write_file(folder / name, bytes);
  } else if (!latex.images.empty()) {
    warn("this LaTeX needs image files; with -o FILE, they are written beside it");
  }
  deliver(request, latex.source);
}

std::vector<grading::PrintedPaper> pdfs_of(std::span<const Page> papers) {
  const auto [pdf, log] = compile_pdf(latex_of(papers, Latex::Form::for_pdf));
  const PdfPages pages(pdf);
  std::vector<grading::PrintedPaper> files;
  std::size_t first = 0;
  for (const std::size_t count : page_counts(log)) {
    PdfBinder binder;
    binder.add(pages, std::exchange(first, first + count), count);
    files.push_back({binder.finish()});
  }
  // One student must never get a page of another's paper, or of a key.
  if (files.size() != papers.size() || first != pages.size()) {
    throw Error(
        "the preamble adds or removes pages, so the papers cannot be told apart; change it");
  }
  return files;
}

/// As one file that needs no other.
std::string rendered(const Page& page, Format format, bool ascii) {
  switch (format) {
    case Format::markdown: return render_markdown(page).text;
    case Format::latex: return latex_of({&page, 1}, Latex::Form::document).source;
    case Format::pdf: return pdf_of(page);
    case Format::html: return render_html(page);
    case Format::svg: return render_svg(page);
    default: return render_text(page, {.ascii = ascii});
  }
}

}  // namespace

std::vector<std::string> format_names() {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const FormatName& entry : formats) names.emplace_back(entry.name);
  return names;
}

std::string format_meant(std::string_view word) {
  std::string folded = fold_case(word);
  for (const FormatName& entry : formats) {
    if (std::ranges::count(split_words(entry.extensions), "." + folded) > 0) {
      return std::string(entry.name);
    }
  }
  return folded;
}

Format output_format(const Request& request) {
  const Format by_file = format_of_file(request.output.value_or("")).value_or(Format::text);
  const auto* named = std::ranges::find(formats, request.format, &FormatName::name);
  // LaTeX that is sent to a .pdf file is meant to be compiled.
  const bool follows_file =
      named == formats.end() || (named->format == Format::latex && by_file == Format::pdf);
  const Format format = follows_file ? by_file : named->format;
  if (request.fragment && format != Format::latex) {
    throw Error("--fragment is for LaTeX; add --format latex, or name a .tex file");
  }
  if (format == Format::pdf && !goes_to_file(request) && isatty(STDOUT_FILENO) != 0) {
    throw Error("a PDF cannot be shown on a terminal; name a file, as in -o key.pdf");
  }
  return format;
}

bool shows_figures(Format format) { return format != Format::text && format != Format::json; }

RenderOptions render_options(const Request& request) {
  return {.ascii = request.ascii, .color = uses_color(request)};
}

void warn(const std::string& message) {
  std::fprintf(stderr, "showwork: warning: %s\n", message.c_str());
}

void warn_of_unknown_extension(const Request& request, std::string_view content) {
  if (!goes_to_file(request) || !request.format.empty() || format_of_file(*request.output)) return;
  const std::string extension = std::filesystem::path(*request.output).extension();
  if (extension.empty()) return;
  warn(fmt::format("there is no {} format, so {} holds {}; --help lists the formats",
                   printable(extension), printable(*request.output), content));
}

Format folder_format(const Request& request) {
  const auto* named = std::ranges::find(formats, request.format, &FormatName::name);
  return named == formats.end() || named->format == Format::json ? Format::text : named->format;
}

std::vector<grading::PrintedPaper> printed(Format format, std::span<const Page> papers) {
  if (format == Format::pdf) return pdfs_of(papers);
  std::vector<grading::PrintedPaper> files;
  for (const Page& page : papers) {
    if (format == Format::latex) {
      Latex latex = latex_of({&page, 1}, Latex::Form::document);
      files.push_back({std::move(latex.source), std::move(latex.images)});
    } else {
      files.push_back({rendered(page, format, false)});
    }
  }
  return files;
}

grading::PageFormat page_format(const Request& request) {
  const auto* named = std::ranges::find(formats, folder_format(request), &FormatName::format);
  return {std::string(split_words(named->extensions).front()),
          [format = named->format, ascii = request.ascii](const Page& page) {
            return rendered(page, format, ascii);
          }};
}

void deliver(const Request& request, std::string_view content) {
  if (!goes_to_file(request)) return write_standard_output(content);
  refuse_to_overwrite_input(request, *request.output);
  if (request.keeps_lines) refuse_to_lose_lines(request, content);
  write_file(*request.output, content);
}

void deliver(const Request& request, const Page& page) {
  switch (output_format(request)) {
    case Format::text: return deliver(request, render_text(page, render_options(request)));
    case Format::markdown: return deliver_markdown(request, page);
    case Format::latex: return deliver_latex(request, page);
    case Format::pdf: return deliver(request, stoppably([&] { return pdf_of(page); }));
    case Format::html: return deliver(request, render_html(page));
    case Format::svg:
      if (!has_figures(page)) warn("there is no figure to show, so the SVG holds the text instead");
      return deliver(request, render_svg(page));
    case Format::json: throw std::logic_error("a page has no JSON form");
  }
}

}  // namespace showwork::cli
