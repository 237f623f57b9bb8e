#pragma once

#include "commands.hpp"
#include "course/assignment/assignment.hpp"
#include "course/assignment/key.hpp"
#include "marking/marker/feedback.hpp"
#include "output.hpp"

// The commands whose first operand is an assignment or a lone problem.

namespace showwork::cli {

Disclosure disclosure_of(const Request& request);

/// With the `--set` options applied.
Assignment assignment_in(Document document, const Request& request);

KeyOptions key_options(const Request& request, Format format);

ExitStatus print_worksheet(const Request& request);
ExitStatus print_sheet(const Request& request);
ExitStatus print_key(const Request& request);
ExitStatus print_blank(const Request& request);
ExitStatus check_answers(const Request& request);

}  // namespace showwork::cli
