#pragma once

#include <memory>

#include "kinds/search/astar_trace/instance.hpp"
#include "marking/answers/submission.hpp"

namespace showwork::astar_trace {

/// The stage table as a student writes it, in either of its forms. It answers `trace`, `order`,
/// `f` and `d`.
TableForm stage_table_form(const Instance& instance, const std::shared_ptr<const Lexicon>& lexicon);

}  // namespace showwork::astar_trace
