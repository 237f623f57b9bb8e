
#include "kinds/meshes/dcel_link/kind.hpp"
#include "kinds/shared/procedures/procedure.hpp"

namespace showwork::dcel_link {
namespace {

using procedures::Goal;

/// Calls `visit` with the member of Answers that holds the procedure for `goal`.
template <class Visit>
void with_member(Goal goal, Visit visit) {
  if (goal == Goal::link) return visit(&Answers::link_procedure);
  if (goal == Goal::neighbors) return visit(&Answers::edge_neighbors_procedure);
  visit(&Answers::crossings_procedure);
}

procedures::Task task_of(const Instance& instance, Goal goal) {
  return {goal, instance.boundary_vertices};
}

/// The problem's own input, if it has one.
std::optional<procedures::Case> own_case(const Instance& instance, Goal goal) {
  const Dcel& mesh = instance.mesh.dcel;
  if (goal == Goal::link && instance.link) return procedures::link_case(mesh, *instance.link);
  if (goal == Goal::neighbors && instance.edge) {
    return procedures::neighbors_case(mesh, *instance.edge);
  }
  if (goal == Goal::crossings && instance.segment) {
    return procedures::crossings_case(mesh, *instance.segment);
  }
  return std::nullopt;
}

}  // namespace

void declare_procedures(Define<Instance, Answers>& k) {
  k.key("boundary_vertices", &Instance::boundary_vertices,
        "Whether a procedure must also work for a vertex, or an edge's end, on the boundary.")
      .or_default("false");
  for (const Goal goal : {Goal::link, Goal::neighbors, Goal::crossings}) {
    with_member(goal, [&](auto member) {
      k.then([=](Node problem, Instance& instance) {
        if (procedures::is_in_ask(problem, member)) instance.goals.push_back(goal);
      });
      procedures::declare_procedure(k, member, {goal})
          .written_as(shape::code())
          .called("Procedure")
          .only_if("If `ask` names it", [goal](const Instance& instance) {
            return std::ranges::count(instance.goals, goal) > 0;
          });
    });
  }
}

Answers with_procedures(const Instance& instance, Answers answers) {
  for (const Goal goal : instance.goals) {
    with_member(goal, [&](auto member) {
      answers.*member = procedures::key_procedure(task_of(instance, goal));
    });
  }
  return answers;
}

void pose_procedures(const Instance& instance, const Asked& asked, Question& question) {
  for (const Goal goal : instance.goals) {
    with_member(goal, [&](auto member) {
      if (asked.has(member)) procedures::pose_procedure(task_of(instance, goal), question);
    });
  }
}

void explain_procedures(const Instance& instance, Steps& steps) {
  for (const Goal goal : instance.goals) {
    with_member(goal, [&](auto member) {
      procedures::explain_procedure(task_of(instance, goal), member, own_case(instance, goal),
                                    steps);
    });
  }
}

void mark_procedures(const Instance& instance, Rubric& rubric) {
  for (const Goal goal : instance.goals) {
    with_member(goal, [&](auto member) {
      procedures::mark_procedure(task_of(instance, goal), member, rubric);
    });
  }
}

}  // namespace showwork::dcel_link
