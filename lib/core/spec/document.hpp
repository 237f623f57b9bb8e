#pragma once

#include "core/base/error.hpp"

namespace showwork {

class Node;

enum class JsonType : std::uint8_t { null, truth, number, string, list, object };

/// A JSON value that remembers where each of its parts was written. It is one flat array in file
/// order: a container is followed by its contents.
class Document {
 public:
  /// Reads JSON as people save it (see json_cleanup.hpp). Throws LocatedError.
  static Document parse(Source source);

  /// A Node is valid for as long as its Document stays where it is.
  Node root() const;

  /// Makes `value` the member at `path`, adding any object that is missing on the way. Errors in
  /// it still point at the text that it came from.
  void set(std::span<const std::string> path, Node value);

 private:
  friend class Node;
  class Builder;

  struct Origin {
    std::shared_ptr<const Source> source;
    std::string scalars;  // The text of every string and number, unescaped, end to end.
  };

  /// A value, or a key: the string just before a member's value.
  struct Entry {
    std::uint32_t offset = 0;  // In the source.
    std::uint32_t scalar = 0;  // Where its text begins in `scalars`.
    std::uint32_t size = 0;    // Of its text, or its number of items or members.
    std::uint32_t span = 1;    // Entries, with all that it contains.
    std::uint16_t origin = 0;
    JsonType type = JsonType::null;
  };

  std::vector<Entry> adopt(std::span<const std::string> path, Node value);

  std::vector<std::shared_ptr<const Origin>> origins_;
  std::vector<Entry> entries_;
};

}  // namespace showwork
