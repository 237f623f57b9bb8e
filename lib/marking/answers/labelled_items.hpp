#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string_view>

#include "marking/answers/scan.hpp"

namespace showwork {

/// The items of a list that a student has labelled, `b = 2, a = 1`, in their proper order.
/// `position_of` a label is `count` or more if it means none. Gives nothing unless each of the
/// `count` positions has exactly one item.
std::optional<Pieces> labelled_items(
    std::string_view text, std::size_t count,
    const std::function<std::size_t(std::string_view label)>& position_of);

}  // namespace showwork
