#include "core/base/name_table.hpp"

namespace showwork {

std::size_t NameTable::add(std::string_view name) {
  if (2 * size() >= slots_.size()) grow();
  const auto hash = static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
  Slot& slot = slot_of(name, hash);
  if (slot.number == vacant) {
    slot = {hash, static_cast<std::uint32_t>(size())};
    names_.emplace_back(name);
  }
  return slot.number;
}

NameTable::Slot& NameTable::slot_of(std::string_view name, std::uint32_t hash) {
  for (std::size_t at = hash;; ++at) {
    Slot& slot = slots_[at & (slots_.size() - 1)];
    if (slot.number == vacant || (slot.hash == hash && names_[slot.number] == name)) return slot;
  }
}

void NameTable::grow() {
  const std::size_t count = std::max<std::size_t>(16, 2 * slots_.size());
  for (const Slot& old : std::exchange(slots_, std::vector<Slot>(count))) {
    if (old.number != vacant) slot_of(names_[old.number], old.hash) = old;
  }
}

}  // namespace showwork
