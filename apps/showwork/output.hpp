#pragma once

#include <string_view>

#include "render/options.hpp"
#include "request.hpp"

// Where a result goes, and in what form.

namespace showwork::cli {

enum class Format { text, json };

/// From `--format`, or else from the extension of `-o`. Throws Error for one that is not written.
Format output_format(const Request& request);

RenderOptions render_options(const Request& request);

/// Writes to `-o`, whole or not at all, or else to standard output.
void deliver(const Request& request, std::string_view content);

}  // namespace showwork::cli
