#pragma once

#include "core/spec/keys.hpp"
#include "output/solution/solution.hpp"

// An author's own words: a statement, a question, a choice. They are written in place, or as
// {"file": "p1.md"}.

namespace showwork {

namespace type {
Type wording(Type in_place = text());
}  // namespace type

/// As they were written. `words` must fit `type::wording`.
std::string source_of_wording(Node words);

/// They are Markdown if `owner`, the problem or the assignment, has "markdown": true. Markdown can
/// quote the owner's values, and the defaults of `keys`.
Wording read_wording(Node words, Node owner, const KeySet* keys = nullptr);

}  // namespace showwork
