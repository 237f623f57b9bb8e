#include "kinds/physics/particles/kind.hpp"

namespace showwork::particles {
namespace {

/// On a line, a value needs no brackets.
Reading read_on_line(Reader& in) {
  const std::optional<Number> number = read_number(in);
  return number ? Reading(Vector{*number}) : std::nullopt;
}

/// For a list that has a value for each step after `start`, each of which follows from the last.
void mark_steps(Part& part, const Vector& start, const Callback<NextRow(const List&)>& next) {
  // With a row too many or too few, it is not clear which step a row is meant to follow.
  part.judge = [next](const Value& given, const Value& right, const Standard& standard) {
    const bool is_whole = given.list().size() == right.list().size();
    const Judge chosen = is_whole ? judge::recurrence("step", next) : judge::positions("step");
    return chosen(given, right, standard);
  };
  part.follows_own_rows = true;
  part.conventions = {{.mistake = {"start-listed", "The list begins with the value at the start."},
                       .rule = "Leave out the value at the start.",
                       .translate = std::bind_front(after_start, Value(start))}};
  // On a line, `[1, 2]` is two positions, and not one in the plane.
  part.shape = shape::list(shape::tuple(std::vector(start.size(), shape::number())));
  if (start.size() == 1) part.notation.read_item = read_on_line;
  if (start.size() == 1) part.example = "17, -5/2";
  if (start.size() == 3) part.example = "(17, -5/2, 40), (41, 23, 9)";
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  // Each velocity follows from the one before it, at the position that those lead to.
  mark_steps(rubric[&Answers::velocities], instance.start.velocity, [&](const List&) {
    return [&instance, state = instance.start](const Value& row) mutable {
      state = moved(instance, state, row.vector());
      return Value(state.velocity + instance.dt * acceleration_at(instance, state));
    };
  });
  rubric[&Answers::velocities].notation.units = {"m/s"};
  // Each position follows if it is the right distance from the one before it.
  mark_steps(rubric[&Answers::positions], instance.start.position, [](const List& right) {
    return [&right, n = std::size_t{0}](const Value& row) mutable -> std::optional<Value> {
      if (++n >= right.size()) return std::nullopt;
      return row.vector() + right[n].vector() - right[n - 1].vector();
    };
  });
  Part& end = rubric[&Answers::true_position];
  end.shape = rubric[&Answers::positions].shape.item();
  if (instance.dimensions() == 1) end.example = "17";
  if (instance.dimensions() == 3) end.example = "(17, -5/2, 40)";
  follow(rubric, &Answers::positions, from(&Answers::velocities), [&](std::vector<Vector> rows) {
    State state = instance.start;
    for (Vector& row : rows) {
      state = moved(instance, state, row);
      row = state.position;
    }
    return rows;
  });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, auto member, const auto& misread, const char* words) {
    found.add(id, words, [&instance, member, misread] {
      try {
        return solve(changed(instance, member, misread));
      } catch (const Error&) {
        return Answers();  // The wrong method may land on the anchor, or blow up.
      }
    });
  };
  if (instance.scheme == Scheme::euler) {
    add("new-velocity", &Instance::scheme, Scheme::symplectic,
        "Euler's method moves by the old velocity, not by the new one.");
  } else {
    add("old-velocity", &Instance::scheme, Scheme::euler,
        "The symplectic method moves by the new velocity, not by the old one.");
  }
  add("mass-omitted", &Instance::mass, 1,
      "A force is divided by the mass to give an acceleration.");
  if (instance.gravity) {
    add("gravity-divided", &Instance::gravity, *instance.gravity / instance.mass,
        "Gravity is an acceleration already, so it is not divided by the mass.");
  }
  add("drag-reversed", &Instance::drag, -instance.drag,
      "Drag acts against the velocity: it is $−k·v$.");
  if (const auto& spring = instance.spring) {
    add("spring-reversed", &Instance::spring,
        changed(*spring, &Spring::stiffness, -spring->stiffness),
        "A stretched spring pulls the particle toward its anchor.");
    add("rest-length-ignored", &Instance::spring, changed(*spring, &Spring::rest_length, 0),
        "A spring's force depends on its length minus its rest length.");
  }
  add("step-omitted", &Instance::dt, 1,
      "The acceleration and the velocity are each multiplied by $Δt$.");
  if (!instance.accelerates_evenly()) return;
  const Number end = instance.end_time();
  const Vector again = end * end / 2 * acceleration_at(instance, instance.start);
  found.add("half-omitted", "A constant acceleration adds $a·T²/2$ to the position, not $a·T²$.",
            {.true_position = true_position_at(instance, end) + again});
}

}  // namespace showwork::particles
