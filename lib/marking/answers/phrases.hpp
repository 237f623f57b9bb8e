#pragma once

#include <string>
#include <utility>
#include <vector>

#include "marking/answers/field.hpp"

namespace showwork {

/// Words that a subject uses for an answer, each with the value it means: "miss" for no.
using Phrases = std::vector<std::pair<std::string, Value>>;

/// Reads an answer that is one of `phrases`, as `same_keyword` compares them, and any other with
/// `otherwise`, if that is given.
OwnReader reader_of(Phrases phrases, OwnReader otherwise = {});

}  // namespace showwork
