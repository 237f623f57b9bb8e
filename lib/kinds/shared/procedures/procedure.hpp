#pragma once

#include "kinds/framework/toolkit.hpp"
#include "kinds/shared/procedures/cases.hpp"

// An answer that is a procedure on a DCEL: all that a kind needs to ask for one.

namespace showwork::procedures {

/// Whether the problem's `ask` names this answer. A problem has a procedure only then.
bool is_in_ask(Node problem, AnswerName answer);
/// Whether it asks only for procedures, and has none of `data_keys`.
bool needs_no_data(Node problem, std::initializer_list<std::string_view> data_keys);
/// The same of a question.
bool has_only_procedures(const Asked& asked);

Text ask_for(Task task);

template <class Instance, class Answers>
auto declare_procedure(Define<Instance, Answers>& k, auto member, Task task) {
  return k
      .answer(member, 0, ask_for(task),
              "sides(f) {\n  L = empty list\n  e = f.incident\n"
              "  do { L.add(e); e = e.next } while (e != f.incident)\n  return L\n}")
      .how("Use any usual style. It is marked by running it, so write each step as code.");
}
/// The model answer.
std::string key_procedure(Task task);

/// Adds what a student must know of the DCEL and, if there is no figure yet, an example.
void pose_procedure(Task task, Question& question);
/// The working: the key's procedure, and its run on `own` if it applies there, or on an example.
void explain_procedure(Task task, AnswerName answer, const std::optional<Case>& own, Steps& steps);
void mark_procedure(Task task, AnswerName answer, Rubric& rubric);

Judgement judge_procedure(Task task, const std::string& text);
/// For Part::preview.
Steps preview_procedure(Task task, const std::string& text);

}  // namespace showwork::procedures
