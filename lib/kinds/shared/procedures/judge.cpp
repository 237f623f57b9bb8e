// What a trial earns, and what the student is told.

#include "kinds/shared/meshes/elements.hpp"
#include "kinds/shared/procedures/procedure.hpp"

namespace showwork::procedures {
namespace {

const Mistake& mistake_for(Bug bug) {
  static const auto mistakes = std::to_array<Mistake>({
      {"assumes-triangles",
       "It is right if every face is a triangle, but a face may have more sides."},
      {"one-incident",
       "It works for only some choices of `incident`, which may be any half-edge of its vertex or "
       "face."},
      {"never-ends", "Check that each loop or recursion reaches the case that stops it."},
      {"never-starts",
       "A loop's test is false from the start, so its body never runs. To go all the way around, "
       "test after the body."},
      {"clockwise",
       "It runs clockwise. The list, and any half-edge in it, must run counterclockwise: from `e`, "
       "turn to `e.prev.twin`."},
      {"backwards", "It lists the edges from `b` to `a`."},
      {"pointed-inward", "It lists half-edges that point into an end of `e`, and not out of it."},
      {"included-spokes",
       "It lists edges that touch `v`. The link has only the far sides of the faces."},
      {"included-ends", "It lists an end of `e` as well as the other vertices."},
      {"included-obstacle-edges", "It lists edges of an obstacle."},
      {"repeated-item", "It lists an item more than once."},
      {"missed-face",
       "It misses one of the faces around `v`. Check where the loop starts and stops."},
      {"missed-item", "It leaves out an item. Check where each loop starts and stops."},
  });
  return mistakes[static_cast<std::size_t>(bug)];
}

Steps why_unclear(const Unclear& unclear, std::string_view text) {
  constexpr std::size_t longest_shown = 200;
  const std::vector<std::string_view> lines = lines_of_code(text);
  const std::size_t line = std::max<std::size_t>(unclear.line, 1);
  Steps steps;
  steps.say("Line {} of the procedure cannot be run with certainty: {}.", line,
            verbatim(unclear.why));
  if (line <= lines.size() && lines[line - 1].size() <= longest_shown) {
    steps.add(Listing{std::string(trim(lines[line - 1]))});
  }
  return steps;
}

/// The failing run again, with its rows up to where it goes wrong.
ShownRun replayed(const Program& program, const Trial::Failure& failure) {
  constexpr std::size_t most_rows = 80;
  constexpr std::size_t rows_of_endless_run = 24;
  Settings settings = failure.settings;
  settings.most_rows = failure.has_ended ? most_rows : rows_of_endless_run;
  if (!failure.has_ended) settings.most_steps = 5'000;
  ShownRun shown{*failure.test, run(program, failure.test->input, settings)};
  const Data& result = shown.run.result;
  std::size_t count = shown.run.rows.size();
  if (const std::size_t agreed = compare(result, *failure.test).items; agreed < result.size()) {
    // In a list that is reordered, no one row is to blame.
    const bool is_in_order = std::ranges::is_sorted(result, {}, &Datum::row);
    shown.ends_wrongly = is_in_order && result[agreed].row < count;
    if (shown.ends_wrongly) count = result[agreed].row + 1;
  }
  shown.rows = mapped_up_to(count, std::identity());
  return shown;
}

Steps counterexample(const Program& program, const Trial::Failure& failure, bool shows_key) {
  const ShownRun shown = replayed(program, failure);
  const Case& test = *failure.test;
  const Dcel& mesh = test.mesh();
  const auto faces = each(mesh.faces(), [&](Face f) { return face_text(mesh, f); });
  Steps steps;
  steps.say(
      "The smallest test that it fails has the faces {}, each listed counterclockwise. There, {}.",
      listed(faces, faces.size()), shown.input());
  const Text endless = "It does not stop. The table shows how it begins.";
  const Text returns = compose("It returns {}.", list_text(shown.run.result, mesh));
  steps.add(Item{failure.has_ended ? returns : endless});
  if (shows_key) {
    constexpr std::array freedoms{", from any start", ", from any start", "", ", in any order"};
    steps.item("It should return {}{}.", list_text(test.right, mesh),
               test.right.size() > 1 ? freedoms[static_cast<std::size_t>(test.goal)] : "");
  }
  if (!shown.rows.empty()) steps.add(shown.table(program));
  return steps;
}

Steps findings(const Program& program, const Trial& trial, Task task, bool shows_key) {
  Steps steps;
  if (trial.scans()) {
    const Suite& suite = suite_for(task);
    steps.say(
        "It takes {} steps on a mesh of {} faces, and {} when {} faces are added far from the "
        "input. The time must depend only on {}, so it earns half of what it otherwise would.",
        trial.steps_before, suite.before_growth.mesh().faces().size(),
        trial.steps_after > Settings().most_steps ? Text("far more") : Text(trial.steps_after),
        suite.after_growth.mesh().faces().size() - suite.before_growth.mesh().faces().size(),
        task.goal == Goal::crossings ? "the faces that the segment meets"
                                     : "the length of the list");
  }
  if (trial.failure) steps.append(counterexample(program, *trial.failure, shows_key));
  return steps;
}

Judgement judgement_of(const std::shared_ptr<const Program>& program, Task task) {
  static const Mistake scanning{
      "scans-mesh", "Follow the links from the input, and never go through all the mesh."};
  const Trial trial = try_out(*program, task);
  if (!trial.failure && !trial.scans()) return {};
  const auto words = [=](bool shows_key) { return findings(*program, trial, task, shows_key); };
  Evidence evidence{.words = words};
  const char* fault = "the procedure gives the right list, but its time grows with the whole mesh";
  if (trial.failure) {
    fault = trial.failure->has_ended ? "the procedure does not always give the right list"
                                     : "the procedure does not always end";
    evidence.figure = [=](bool shows_key) {
      return replayed(*program, *trial.failure).figure(shows_key);
    };
    if (trial.bug) evidence.mistake = &mistake_for(*trial.bug);
  } else {
    evidence.mistake = &scanning;
  }
  return {.credit = trial.credit(),
          .fault = plain_fault(fault),
          .evidence = std::make_shared<Evidence>(std::move(evidence))};
}

}  // namespace

Judgement judge_procedure(Task task, const std::string& text) {
  try {
    const auto program = std::make_shared<Program>(read_program(text, given_names(task.goal)));
    return judgement_of(program, task);
  } catch (const Unclear& unclear) {
    const Evidence evidence{.words = [words = why_unclear(unclear, text)](bool) { return words; }};
    return {.credit = 0, .manual = true, .evidence = std::make_shared<Evidence>(evidence)};
  }
}

Steps preview_procedure(Task task, const std::string& text) {
  // It is not run, because whether a person is needed can depend on whether it is right.
  try {
    read_program(text, given_names(task.goal));
    return {};
  } catch (const Unclear& unclear) {
    Steps steps = why_unclear(unclear, text);
    steps.say("Unless you change that, a person will mark it.");
    return steps;
  }
}

}  // namespace showwork::procedures
