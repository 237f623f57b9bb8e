#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// The encoding that the user says their files have, where those are not UTF-8 and have no
/// byte-order mark. By default there is none, and such a file is refused.
class Encoding {
 public:
  Encoding() = default;
  /// Throws Error if no encoding has this name.
  explicit Encoding(std::string_view name);

  const std::string& name() const { return name_; }

 private:
  std::string name_;
};

/// Bytes that are known to be in that encoding. Throws Error if they are not.
std::string to_utf8(std::string_view bytes, const Encoding& encoding);

/// A file's bytes as UTF-8, with no byte-order mark and every line ended by `\n`. Throws Error if
/// they are not text, or not in a known encoding.
std::string decode_text(std::string bytes, const Encoding& encoding = {});

}  // namespace showwork
