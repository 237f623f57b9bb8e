#pragma once

#include "marking/judges/judgement.hpp"

// Telling numbers that were worked out, however wrongly, from those that were only filled in.

namespace showwork {

/// Whether later answers may follow from `own`: numbers, in lists of the same sizes as the key's,
/// that are not all alike and are 0 where the key's are not in a quarter of the places at most.
bool looks_worked_out(const Value& own, const Value& key);

namespace judge {
/// As `positions`, but an item that is wrong in two places, or in one of only two, was guessed. It
/// earns nothing where it happens to be right.
Judge worked_positions(const char* noun);
}  // namespace judge

}  // namespace showwork
