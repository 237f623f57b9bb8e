#include "kinds/shared/procedures/procedure.hpp"

#include "kinds/shared/meshes/elements.hpp"
#include "output/render/plain.hpp"

namespace showwork::procedures {
namespace {

struct Model {
  const char* title;
  const char* idea;
  const char* code;
  const char* time;
};

constexpr auto models = std::to_array<Model>({
    {"A procedure for the link",
     "If `e` leaves `v`, then `e.prev.twin` is the next half-edge out of `v` counterclockwise. So "
     "turn around `v`, and walk along the far side of each face.",
     R"(link(v) {
  L = empty list
  e = v.incident
  do {
    if (!e.left.isObstacle)
      for (s = e.next; s.dest != v; s = s.next)
        L.add(s)
    e = e.prev.twin
  } while (e != v.incident)
  return L
})",
     "Each face adds at least one half-edge, and each half-edge costs $O(1)$. So the time is "
     "proportional to the length of $L$."},
    {"A procedure for the vertices around an edge",
     "From a half-edge `s`, `s.prev.twin` is the next one counterclockwise out of the same vertex. "
     "Turn once around each end, starting from the edge itself. The first turn stops in the face "
     "where the second begins.",
     R"(neighbors(e) {
  L = empty list
  for each (start in [e.twin, e]) {
    s = start.prev.twin
    while (s != start) {
      L.add(s.dest)
      s = s.prev.twin
    }
  }
  return L
})",
     "Each turn adds a vertex in $O(1)$, so the time is proportional to the length of $L$."},
    {"A procedure for the edges crossed",
     "Go around the current face until a side crosses $ab$, and step over that side. The search in "
     "the next face starts just after the side by which it was entered. A convex face has only one "
     "other side that crosses, so the walk never steps back.",
     R"(crossings(a, b, fa, fb) {
  L = empty list
  e = fa.incident
  while (e.left != fb) {
    while (!e.cross(a, b))
      e = e.next
    L.add(e)
    e = e.twin.next
  }
  return L
})",
     "Each side of a face on the way is tested at most once, and no other edge is looked at."},
    {"A procedure for the list $L$",
     "From a half-edge `s`, `s.twin.next` is the next one clockwise out of the same vertex. The "
     "obstacle edges `e` and `e.next` leave the two ends of `e`. Turn in this way from each, until "
     "an edge has the obstacle on its right.",
     R"(spokes(e) {
  L = empty list
  for each (wall in [e, e.next]) {
    s = wall.twin.next
    while (!s.right.isObstacle) {
      L.add(s)
      s = s.twin.next
    }
  }
  return L
})",
     "Each turn adds a half-edge in $O(1)$, so the time is proportional to the length of $L$."},
});

constexpr const char* fields =
    "In the DCEL, a half-edge `e` has `e.org`, `e.dest`, `e.twin`, the face `e.left`, and `e.next` "
    "and `e.prev`, which go around that face with it on their left. You may write `e.right` for "
    "`e.twin.left`, `e.onext` for `e.prev.twin`, and `e.oprev` for `e.twin.next`. A vertex `v` has "
    "`v.incident`, some half-edge out of it. A face `f` has `f.incident`, some half-edge with `f` "
    "on its left, and `f.isObstacle`, which is true outside the mesh.";

Text demand_of(Task task) {
  const Text convex = " Faces are convex, and may have any number of sides.";
  const Text quick = " Its time must be proportional to the length of $L$.";
  switch (task.goal) {
    case Goal::link:
      return compose(
                 "is given {} `v`, and returns a list $L$ of the half-edges of its link: the sides "
                 "of its faces that do not touch it. The list and each half-edge must run "
                 "counterclockwise around `v`, from any start.{}",
                 task.has_boundary ? "a vertex" : "an interior vertex",
                 task.has_boundary ? " If `v` is on the boundary, leave out the obstacle's sides."
                                   : "") +
             convex + quick;
    case Goal::neighbors:
      return compose(
                 "is given a half-edge `e`, and returns a list $L$ of the other vertices that are "
                 "adjacent to either of its ends, counterclockwise around `e` from any start. A "
                 "vertex that is adjacent to both ends may be listed once or twice. {}",
                 task.has_boundary ? "The ends may be on the boundary."
                                   : "Both ends are interior vertices of degree 3 or more.") +
             convex + quick;
    case Goal::crossings:
      return "is given points `a` and `b`, and the faces `fa` and `fb` that contain them, which "
             "may be the same. It returns a list $L$ of the edges that the segment $ab$ crosses, "
             "in order from `a`, with either half of each. `e.cross(a, b)` is true of both halves "
             "of such an edge. The segment stays inside the mesh, and meets no vertex." +
             convex + " It may look only at the faces that the segment meets.";
    default:
      return "is given a half-edge `e` of a navigation mesh, with an obstacle on its left. It "
             "returns a list $L$, in any order, of the half-edges that point out of the two ends "
             "of `e` and have no obstacle on either side. Each vertex has two obstacle edges, and "
             "may have no other edge." +
             quick;
  }
}

bool is_procedure(std::string_view answer) { return fold_case(answer).ends_with("procedure"); }

/// As they are written, since `ask` may not have been checked yet.
std::vector<std::string_view> names_in_ask(Node problem) {
  std::vector<std::string_view> names;
  const auto ask = problem.member("ask");
  if (!ask) return names;
  for (const Node item : *ask) {
    const Node name = ask->is_list() ? item : item.key();
    if (name.is_scalar()) names.push_back(name.text());
  }
  return names;
}

}  // namespace

bool is_in_ask(Node problem, AnswerName answer) {
  return any_of(names_in_ask(problem),
                [&](std::string_view name) { return same_keyword(name, answer.text()); });
}

bool needs_no_data(Node problem, std::initializer_list<std::string_view> data_keys) {
  const std::vector<std::string_view> names = names_in_ask(problem);
  const auto is_given = [&](auto key) {
    return problem.member(key) && !problem.member(key)->is_null();
  };
  return !names.empty() && all_of(names, is_procedure) && none_of(data_keys, is_given);
}

bool has_only_procedures(const Asked& asked) {
  return !asked.names.empty() && all_of(asked.names, is_procedure);
}

Text ask_for(Task task) { return "Write a procedure, in pseudocode, that " + demand_of(task); }

std::string key_procedure(Task task) {
  std::string text = models[static_cast<std::size_t>(task.goal)].code;
  if (task.has_boundary) return text;
  return replace_all(text,
                     "if (!e.left.isObstacle)\n      for (s = e.next; s.dest != v; s = s.next)\n  ",
                     "for (s = e.next; s.dest != v; s = s.next)\n");
}

void pose_procedure(Task task, Question& question) {
  constexpr int lines_to_write_in = 14;
  const auto is_said = [](const Step& step) {
    const auto* paragraph = std::get_if<Paragraph>(&step);
    return paragraph != nullptr && plain(paragraph->text) == plain(Text(fields));
  };
  if (none_of(question.data.all(), is_said)) question.data.add(Paragraph{fields});
  question.room += lines_to_write_in;
  if (question.figure || question.data.all().size() > 1) return;
  const Case& example = suite_for(task).example;
  question.figure = ShownRun{example, {.result = example.right}}.figure(false);
  question.figure->caption = "An example. " + question.figure->caption;
}

void explain_procedure(Task task, AnswerName answer, const std::optional<Case>& own, Steps& steps) {
  const Model& model = models[static_cast<std::size_t>(task.goal)];
  const std::string text = key_procedure(task);
  const Program program = read_program(text, given_names(task.goal));
  // An author's input is used if the run on it is short and right.
  const Run tried = own ? run(program, own->input, {.most_steps = 700}) : Run();
  const bool is_own = own && tried.has_ended && compare(tried.result, *own).is_right;
  const Case& test = is_own ? *own : suite_for(task).example;
  ShownRun shown{test, run(program, test.input, {.most_rows = 300})};
  shown.rows = positions_where(shown.run.rows, [&](const Row& row) {
    if (steps.is_brief()) return !row.items.empty() && row.sort == Row::Sort::assigned;
    return row.sort != Row::Sort::tested;
  });
  steps.section(model.title, {answer});
  steps.sets_out(answer);
  steps.add(Paragraph{model.idea});
  steps.add(Listing{text});
  steps.add(Paragraph{model.time});
  const std::vector<Face> faces = mapped(test.mesh().faces(), std::identity());
  steps.say("Here is its run on {}, where {}.",
            is_own ? "the given mesh" : "a mesh with the faces " + some_faces(test.mesh(), faces),
            shown.input());
  if (!shown.rows.empty()) steps.add(shown.table(program));
  steps.illustrate([&] { return shown.figure(false); });
  steps.say("It returns {}.", list_text(shown.run.result, test.mesh()));
}

void mark_procedure(Task task, AnswerName answer, Rubric& rubric) {
  const auto is_said = [](const Text& text) { return plain(text) == plain(Text(fields)); };
  if (none_of(rubric.conventions, is_said)) rubric.conventions.emplace_back(fields);
  Part& part = rubric[answer];
  part.ask = ask_for(task);
  part.judge = [task](const Value& given, const Value&, const Standard&) {
    return judge_procedure(task, given.text());
  };
  part.preview = [task](const Value& given) { return preview_procedure(task, given.text()); };
  part.scoring =
      "A wrong procedure earns half if it has one usual bug, such as running clockwise, assuming "
      "triangles, or listing too much or too little; or if it is right on three quarters of the "
      "inputs. It earns a quarter if it is right on a quarter of them. Going through the whole "
      "mesh halves what any procedure earns.";
}

}  // namespace showwork::procedures
