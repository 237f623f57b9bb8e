#include "output.hpp"

#include <cstdlib>

#include <fmt/core.h>
#include <unistd.h>

#include "base/files.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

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

}  // namespace

Format output_format(const Request& request) {
  if (!request.format.empty()) return request.format == "json" ? Format::json : Format::text;
  const std::string path = fold_case(request.output.value_or(""));
  for (const std::string_view extension : {".md", ".tex", ".html", ".htm", ".svg", ".pdf"}) {
    if (!path.ends_with(extension)) continue;
    throw Error(fmt::format("{} files are not written; name a .txt or .json file, or add --format",
                            extension));
  }
  return path.ends_with(".json") ? Format::json : Format::text;
}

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

}  // namespace showwork::cli
