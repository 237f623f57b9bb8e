#pragma once

#include "core/base/prelude.hpp"

namespace showwork {

/// Numbers names in the order that they are first met. Its slots lie in one array, which on a
/// million names is several times faster than std::unordered_map.
class NameTable {
 public:
  /// The number of `name`; it is `size()` as it was before, if the name is new.
  std::size_t add(std::string_view name);

  std::size_t size() const { return names_.size(); }
  const std::vector<std::string>& names() const& { return names_; }
  std::vector<std::string> names() && { return std::move(names_); }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = vacant;
  };

  /// The one that holds `name`, or the vacant one where it belongs.
  Slot& slot_of(std::string_view name, std::uint32_t hash);
  void grow();

  std::vector<std::string> names_;
  std::vector<Slot> slots_;  // A power of two of them, at most half of which are taken.
};

}  // namespace showwork
