#pragma once

#include <array>

#include "marking/answers/lexemes.hpp"

namespace showwork::decision_rules {

/// The words and symbols of a rule, which a name must be quoted to hold. Markdown's bold is read
/// as a space, and a dash may be a "not" or a bullet.
// clang-format off
inline constexpr auto rule_signs = std::to_array<SignSpelling>({
    {"if", '?'}, {"when", '?'},
    {"then", '>'}, {"do", '>'}, {"return", '>'}, {"->", '>'}, {"-->", '>'}, {"=>", '>'},
    {"==>", '>'}, {"⟹", '>'}, {"\\implies", '>'},
    {"and", '&'}, {"but", '&'}, {"&", '&'}, {"&&", '&'}, {"∧", '&'}, {"^", '&'}, {"/\\", '&'},
    {"\\land", '&'}, {"\\wedge", '&'},
    {"or", '|'}, {"|", '|'}, {"||", '|'}, {"∨", '|'}, {"\\/", '|'}, {"\\lor", '|'}, {"\\vee", '|'},
    {"not", '!'}, {"!", '!'}, {"~", '!'}, {"¬", '!'}, {"\\neg", '!'}, {"\\lnot", '!'},
    {"-", '-'}, {"−", '-'}, {"–", '-'},
    {"neither", 'N'}, {"nor", 'n'},
    {"=", '='}, {"==", '='}, {"is", '='}, {"!=", '#'}, {"≠", '#'},
    {"true", 'T'}, {"yes", 'T'}, {"false", 'F'}, {"no", 'F'},
    {"always", '*'}, {"else", 'E'}, {"otherwise", 'E'},
    {"(", '('}, {")", ')'}, {":", ':'}, {",", ','}, {";", ';'}, {".", ';'}, {"**", ' '},
});
// clang-format on

}  // namespace showwork::decision_rules
