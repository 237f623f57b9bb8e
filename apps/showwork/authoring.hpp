#pragma once

#include "commands.hpp"
#include "course/assignment/practice_set.hpp"
#include "kinds/framework/kind.hpp"

// The commands that help to write a problem or an assignment.

namespace showwork::cli {

ExitStatus print_example(const Request& request);
ExitStatus print_schema(const Request& request);
/// With the generator's options that the request gives. Throws Error if it gives no seed.
Topic topic_named(const std::string& name, const Request& request);

ExitStatus print_generated(const Request& request);

/// The options of its generator, if it has one.
std::string generator_help(const Kind& kind);
/// Those of every kind.
std::string generators_help();
/// The keys of an assignment, and an example.
std::string assignment_help();

}  // namespace showwork::cli
