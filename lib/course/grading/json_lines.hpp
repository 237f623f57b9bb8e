#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

namespace showwork::grading {

/// Whether one line ends an object and the next begins another.
bool looks_like_json_lines(std::string_view text);

/// Gives `take` each record of a JSON Lines file, with the number of its first line. It uses only
/// the layout, so a broken record does not affect the others.
///
/// A record is a line, or an indented object that opens on a line of its own, as jq prints it.
/// Comments are skipped, and so are the brackets and commas that make a list of the records.
void for_each_record(std::string_view text,
                     const std::function<void(std::string_view record, std::size_t line)>& take);

}  // namespace showwork::grading
