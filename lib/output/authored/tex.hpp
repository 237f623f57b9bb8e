#pragma once

#include "output/solution/text.hpp"

// An author's mathematics is read into a tree, and every format is written from that tree. So no
// command reaches TeX unless it is in our own tables.

namespace showwork {

struct TexNode {
  enum class Sort {
    /// Its parts, in braces.
    row,
    variable,
    number,
    sign,
    /// Such as a sum. In a display, its scripts go above and below it.
    big_sign,
    function,
    /// Its `shown` is its width in ems.
    space,
    words,
    /// A base, and then a row for the subscript and one for the superscript, either of them empty.
    scripts,
    fraction,
    /// A radicand, and perhaps an index.
    root,
    accent,
    accent_below,
    font,
    /// A sign, a row and a sign. The signs grow.
    fenced,
    /// A row for each line, of a row for each cell. Its `shown` has l, c or r for each column.
    table,
  };

  Sort sort = Sort::row;
  /// From our own tables. It is empty for a character that TeX cannot be given as it is.
  std::string latex;
  /// In Unicode.
  std::string shown;
  std::vector<TexNode> parts;
  Text words;
};

/// Every command that has no syntax of its own, by its name. Each is a node without its parts.
const std::map<std::string, TexNode, std::less<>>& tex_commands();

/// What an author's text needs from the file that it is in.
struct Surroundings {
  /// Of a byte of the text.
  Callback<Place(std::size_t offset)> place_of;
  /// The value for `{{path}}`, if there is one.
  Callback<std::optional<Text>(std::string_view path)> quote;
};

/// The `path` of the `{{path}}` that `text` begins with, with any spaces around it; or nothing.
std::optional<std::string_view> leading_quotation(std::string_view text);

/// The value that is quoted at `offset`. Fails there if there is none.
Text quoted_value(std::string_view path, std::size_t offset, const Surroundings& surroundings);

/// Reads what is between dollar signs, which begins at `offset`. Throws LocatedError.
TexNode read_tex(std::string_view source, std::size_t offset, const Surroundings& surroundings);

}  // namespace showwork
