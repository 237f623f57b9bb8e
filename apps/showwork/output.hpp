#pragma once

#include "commands.hpp"
#include "course/grading/batch.hpp"

// Where a result goes, and in what form.

namespace showwork::cli {

enum class Format { text, json, markdown, latex, html, svg, pdf };

/// What `--format` takes.
std::vector<std::string> format_names();

/// The name of the format whose extension is `word`, such as "tex"; or else `word` in lower case.
std::string format_meant(std::string_view word);

/// From `--format`, or else from the extension of `-o`. Throws Error if the options disagree.
Format output_format(const Request& request);
/// For the files of a folder: `--format`, or text in place of JSON.
Format folder_format(const Request& request);
/// With its dot.
std::string extension_for(Format format);
inline bool shows_figures(Format format) {
  return format != Format::text && format != Format::json;
}

// How much the options and the format call for.
RenderOptions render_options(const Request& request);
Disclosure disclosure_of(const Request& request);
Detail detail_of(const Request& request, Format format);
KeyOptions key_options(const Request& request, Format format);

/// As one file that needs no other.
std::string rendered(Format format, bool ascii, const Page& page);

/// Papers that have the same Stationery, each as a file.
std::vector<grading::PrintedPaper> printed(Format format, std::span<const Page> papers);

void warn(const std::string& message);

/// Says what the file of `-o` holds, if neither its extension nor `--format` names a format.
void warn_of_unknown_extension(const Request& request, std::string_view content);

/// Throws Error if `output` is one of the files that are being read.
void refuse_to_overwrite(const std::vector<std::string>& inputs, const std::string& output);

/// Writes to `-o`, whole or not at all, or else to standard output.
void deliver(const Request& request, std::string_view content);

/// The same for a page, in the format that is asked for, which must not be JSON.
void deliver(const Request& request, const Page& page);

}  // namespace showwork::cli
