#include <filesystem>

#include <unistd.h>

#include "commands.hpp"
#include "output/render/pdf_pages.hpp"
#include "output/render/text.hpp"
#include "programs.hpp"

namespace showwork::cli {
namespace {

bool goes_to_file(const Request& request) { return request.output && *request.output != "-"; }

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
  const auto ends_it = [folded = fold_case(path)](auto end) { return folded.ends_with(end); };
  for (const FormatName& entry : formats) {
    if (any_of(split_words(entry.extensions), ends_it)) return entry.format;
  }
  return std::nullopt;
}

/// Fails if the file has a line that `content` lacks.
void refuse_to_lose_lines(const std::string& path, std::string_view content) {
  if (std::error_code absent; !std::filesystem::is_regular_file(path, absent)) return;
  const std::vector<std::string_view> lines = split(content, '\n');
  const std::set kept(lines.begin(), lines.end());
  // Any bytes are valid in Latin-1, and only the same lines matter here.
  const Source old = read_source(path, Encoding("latin1"));
  const auto is_kept = [&](auto line) { return trim(line).empty() || kept.contains(line); };
  if (all_of(split(old.text, '\n'), is_kept)) return;
  throw Error(in_quotes(path) +
              " exists and is not this blank sheet, so it may hold answers; "
              "remove it, or choose another name");
}

/// Call this before the text is written, so that it never refers to an image that is missing.
void write_beside_output(const Request& request, const auto& images) {
  refuse_to_overwrite(request.operands, *request.output);
  const std::filesystem::path folder = std::filesystem::path(*request.output).parent_path();
  for (const auto& [name, bytes] : images) write_file(folder / name, bytes);
}

void deliver_markdown(const Request& request, const Page& page) {
  const std::filesystem::path path = request.output.value_or("");
  std::error_code absent;
  const bool is_stream = std::filesystem::is_other(path, absent) || path.parent_path() == "/dev";
  if (!goes_to_file(request) || is_stream) return deliver(request, render_markdown(page).text);
  const Markdown markdown = render_markdown(page, path.stem().string());
  write_beside_output(request, markdown.figures);
  deliver(request, markdown.text);
}

Latex latex_of(std::span<const Page> pages, Latex::Form form) {
  Latex latex = render_latex(pages, form);
  std::ranges::for_each(latex.warnings, warn);
  return latex;
}

void deliver_latex(const Request& request, const Page& page) {
  const auto form = request.fragment ? Latex::Form::fragment : Latex::Form::document;
  const Latex latex = latex_of({&page, 1}, form);
  if (goes_to_file(request)) {
    write_beside_output(request, latex.images);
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

}  // namespace

std::vector<std::string> format_names() {
  return mapped(formats, [](const FormatName& entry) { return std::string(entry.name); });
}

std::string format_meant(std::string_view word) {
  std::string folded = fold_case(word);
  for (const FormatName& entry : formats) {
    if (has(split_words(entry.extensions), "." + folded)) return std::string(entry.name);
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

Format folder_format(const Request& request) {
  const auto* named = std::ranges::find(formats, request.format, &FormatName::name);
  return named == formats.end() || named->format == Format::json ? Format::text : named->format;
}

std::string extension_for(Format format) {
  const auto* named = std::ranges::find(formats, format, &FormatName::format);
  return std::string(split_words(named->extensions).front());
}

RenderOptions render_options(const Request& request) {
  return {.ascii = request.ascii, .color = uses_color(request)};
}

Disclosure disclosure_of(const Request& request) {
  if (request.read_only) return Disclosure::reading;
  return request.hint ? Disclosure::hint : Disclosure::full;
}

Detail detail_of(const Request& request, Format format) {
  if (request.answers_only) return Detail::answers_only;
  return shows_figures(format) ? Detail::working_with_figures : Detail::working;
}

KeyOptions key_options(const Request& request, Format format) {
  const auto length = request.working == "full" ? Steps::Length::full : Steps::Length::brief;
  return {.detail = detail_of(request, format), .length = length, .has_rubric = !request.no_rubric};
}

std::string rendered(Format format, bool ascii, const Page& page) {
  switch (format) {
    case Format::markdown: return render_markdown(page).text;
    case Format::latex: return latex_of({&page, 1}, Latex::Form::document).source;
    case Format::pdf: return compile_pdf(latex_of({&page, 1}, Latex::Form::for_pdf)).pdf;
    case Format::html: return render_html(page);
    case Format::svg: return render_svg(page);
    default: return render_text(page, {.ascii = ascii});
  }
}

std::vector<grading::PrintedPaper> printed(Format format, std::span<const Page> papers) {
  if (format == Format::pdf) return pdfs_of(papers);
  return mapped(papers, [&](const Page& page) -> grading::PrintedPaper {
    if (format != Format::latex) return {rendered(format, false, page)};
    Latex latex = latex_of({&page, 1}, Latex::Form::document);
    return {std::move(latex.source), std::move(latex.images)};
  });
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

void refuse_to_overwrite(const std::vector<std::string>& inputs, const std::string& output) {
  const auto* path = first_where(inputs, [&](auto& one) { return is_same_file(one, output); });
  if (path == nullptr) return;
  throw Error("-o would overwrite {}, which is being read; choose another name", in_quotes(*path));
}

void deliver(const Request& request, std::string_view content) {
  if (!goes_to_file(request)) return write_standard_output(content);
  refuse_to_overwrite(request.operands, *request.output);
  if (request.keeps_lines) refuse_to_lose_lines(*request.output, content);
  write_file(*request.output, content);
}

void deliver(const Request& request, const Page& page) {
  switch (output_format(request)) {
    case Format::text: return deliver(request, render_text(page, render_options(request)));
    case Format::markdown: return deliver_markdown(request, page);
    case Format::latex: return deliver_latex(request, page);
    case Format::pdf:
      return deliver(request, stoppably([&] { return rendered(Format::pdf, false, page); }));
    case Format::html: return deliver(request, render_html(page));
    case Format::svg:
      if (!has_figures(page)) warn("there is no figure to show, so the SVG holds the text instead");
      return deliver(request, render_svg(page));
    case Format::json: throw std::logic_error("a page has no JSON form");
  }
}

}  // namespace showwork::cli
