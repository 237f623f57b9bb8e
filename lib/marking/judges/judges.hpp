#pragma once

#include "marking/judges/judgement.hpp"

// The stock judges. docs/marking.md states the rule of each.

namespace showwork {

/// Why an answer will not do, or nothing if it will. Its numbers may have been rounded.
using Objection = std::function<std::optional<Fault>(const Value& given, const Precision&)>;

/// `judge`, after dealing with "none" on either side.
Judgement apply(const Judge& judge, const Value& given, const Value& right,
                const Standard& standard);

namespace judge {

/// By the shape: `whole` for a scalar or tuple, `sequence`, `path`, `entries` or `fields`.
Judge usual();

/// All or nothing.
Judge whole(Same alike = same);

/// All or nothing, where the key is only one of the right answers: any cycle, any safe path.
Judge any_valid(Objection objection);

// In these, each item that must be added, removed or replaced costs 1/n, where n items are right.
// So does each swap of neighbours, where order matters. `noun` is what feedback calls an item.

Judge sequence(const char* noun = "item", Same alike = same);
/// A sequence from any start.
Judge cycle(const char* noun = "item", Same alike = same);
/// In any order.
Judge set(const char* noun = "item", Same alike = same);
/// A sequence of the steps from each item to the next, so that its two ends earn nothing alone.
Judge path(Same alike = same, const char* noun = "place");

/// Each item against the one in its place, for answers to a numbered list of questions.
Judge positions(const char* noun = "item");
/// As `positions`, but an item that is wrong in two places, or in one of only two, was guessed. It
/// earns nothing where it happens to be right.
Judge worked_positions(const char* noun);

/// The mean over the entries of a map. An entry too many costs one.
Judge entries(Judge each = usual());

/// The mean over the fields of a record. An optional field counts only if it is wrong.
Judge fields(std::vector<std::pair<std::string_view, Judge>> special = {});

}  // namespace judge
}  // namespace showwork
