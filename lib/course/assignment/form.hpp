#pragma once

#include "course/assignment/variant.hpp"

namespace showwork {

/// The fields to answer in, for the scripts in output/render/assets. Nothing is solved.
std::string form_json(const Variant& variant);

/// The questions with those fields, as one file. Without scripts, it is the paper to write on.
std::string form_html(const Variant& variant);

}  // namespace showwork
