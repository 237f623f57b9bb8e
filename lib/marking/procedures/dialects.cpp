#include "marking/procedures/syntax.hpp"

namespace showwork::procedures {
namespace {

/// A variable belongs to its whole function, and an argument is a copy. The student may have meant
/// a block's own variable, or the caller's.
void doubt_parameters(Program& program, bool is_like_c, bool is_textbook) {
  for (Function& function : program.functions) {
    each_expression(function.body, [&](const Expression& one, const Statement& in) {
      const bool is_assigned = one.op == Op::assign || one.op == Op::increase;
      if (!is_assigned && one.op != Op::declare && &one != &in.target) return;
      const Expression& target = &one == &in.target ? one : one.operands[0];
      const auto* parameter = first_where(function.parameters, [&](const auto& each) {
        return target.op == Op::variable && each.variable.number == target.number;
      });
      if (parameter == nullptr) return;
      const bool grows = one.op == Op::assign &&
                         (one.operands[1].op == Op::plus || one.operands[1].op == Op::unite);
      if (is_assigned && (parameter->is_reference || (is_textbook && grows))) {
        program.aside = {in.line, "it may be meant to change the caller's variable"};
      } else if (!is_assigned && is_like_c) {
        program.aside = {in.line, "its variable has the name of a parameter"};
      }
    });
  }
}

}  // namespace

void find_doubts(Program& program, const Script& script) {
  if (script.elision && !program.aside) {
    program.aside = {*script.elision, "it is a comment, which may stand for steps that are needed"};
  }
  if (script.proviso) program.aside = {*script.proviso, "its words in brackets may change it"};

  const bool is_python = script.has("def range len");
  const bool is_like_c = !is_python && script.has("{") && script.has("; let const");
  const bool is_textbook = !is_python && !is_like_c;
  const bool has_stacks = script.has("stack deque arraydeque linkedlist");
  doubt_parameters(program, is_like_c, is_textbook);
  each_expression(program, [&](const Expression& one, const Statement& in) {
    const auto allow = [&](bool applies, bool Dialect::* way, const char* why) {
      const auto has_it = [&](const auto& other) { return other.first.*way; };
      if (!applies || any_of(program.other_dialects, has_it)) return;
      program.other_dialects.emplace_back(changed(Dialect(), way, true), Unclear{in.line, why});
    };
    allow(one.op == Op::item && is_textbook, &Dialect::counts_from_one,
          "its items may be counted from 0 or from 1");
    allow(one.op == Op::push && one.operands.size() == 2 && (is_textbook || has_stacks),
          &Dialect::pushes_in_front, "it may add to either end of the list");
    allow(one.op == Op::helper && !is_python, &Dialect::shares_variables,
          "the function may or may not change outer variables");
    allow(in.test == Statement::Test::either, &Dialect::tests_after,
          "its test may come before or after the first round");
    allow(one.op == Op::range && one.operands.size() == 4, &Dialect::stops_short,
          "it may or may not count its last number");
  });
}

}  // namespace showwork::procedures
