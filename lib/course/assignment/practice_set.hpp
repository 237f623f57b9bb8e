#pragma once

#include "course/assignment/variant.hpp"

namespace showwork {

/// A kind that has a generator, with options that fit it.
struct Topic {
  const Kind* kind;
  Document options;
};

/// `count` different problems, of each topic in turn, as homework.
Variant practice_set(std::span<const Topic> topics, std::size_t count, std::uint64_t seed,
                     std::span<const Kind> kinds);

}  // namespace showwork
