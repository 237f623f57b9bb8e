
#include "kinds/physics/particles/kind.hpp"
#include "marking/judges/recurrence.hpp"

namespace showwork::particles {
namespace {

/// On a line, a value needs no brackets.
Reading read_on_line(Reader& in) {
  const std::optional<Number> number = read_number(in);
  return number ? Reading(Vector{*number}) : std::nullopt;
}

/// Each velocity follows from the one before it, at the position that those lead to.
Judge velocities_judge(const Instance& instance) {
  return judge::recurrence("step", [&instance](const List&) {
    return [&instance, state = instance.start](const Value& row) mutable {
      state = moved(instance, state, row.vector());
      return Value(state.velocity + instance.dt * acceleration_at(instance, state));
    };
  });
}

/// Each position follows if it is the right distance from the one before it.
Judge positions_judge() {
  return judge::recurrence("step", [](const List& right) {
    return [&right, n = std::size_t{0}](const Value& row) mutable -> std::optional<Value> {
      if (++n >= right.size()) return std::nullopt;
      return row.vector() + right[n].vector() - right[n - 1].vector();
    };
  });
}

/// With a row too many or too few, it is not clear which step a row is meant to follow.
Judge if_whole(Judge stepwise) {
  return [stepwise = std::move(stepwise)](const Value& given, const Value& right,
                                          const Standard& standard) {
    const bool is_whole = given.list().size() == right.list().size();
    return is_whole ? stepwise(given, right, standard)
                    : judge::positions("step")(given, right, standard);
  };
}

Convention start_listed(const Vector& start) {
  return {.mistake = {"start-listed", "The list begins with the value at the start."},
          .rule = "Leave out the value at the start.",
          .translate = std::bind_front(after_start, Value(start))};
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  Part& velocities = rubric[&Answers::velocities];
  Part& positions = rubric[&Answers::positions];
  Part& end = rubric[&Answers::true_position];
  // On a line, `[1, 2]` is two positions, and not one in the plane.
  end.shape = shape::tuple(std::vector(instance.dimensions(), shape::number()));
  velocities.shape = positions.shape = shape::list(end.shape);
  velocities.notation.units = {"m/s"};
  velocities.judge = if_whole(velocities_judge(instance));
  positions.judge = if_whole(positions_judge());
  velocities.conventions = {start_listed(instance.start.velocity)};
  positions.conventions = {start_listed(instance.start.position)};
  velocities.follows_own_rows = positions.follows_own_rows = true;
  if (instance.dimensions() == 1) {
    velocities.notation.read_item = positions.notation.read_item = read_on_line;
    velocities.example = positions.example = "17, -5/2";
    end.example = "17";
  } else if (instance.dimensions() == 3) {
    velocities.example = positions.example = "(17, -5/2, 40), (41, 23, 9)";
    end.example = "(17, -5/2, 40)";
  }
  follow(rubric, &Answers::positions, from(&Answers::velocities),
         [&instance](std::vector<Vector> rows) {
           State state = instance.start;
           for (Vector& row : rows) row = (state = moved(instance, state, row)).position;
           return rows;
         });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, const char* words, const Instance& misread) {
    found.add(id, words, [misread]() -> std::vector<Answers> {
      try {
        return {solve(misread)};
      } catch (const Error&) {
        return {};  // The wrong method may land on the anchor, or blow up.
      }
    });
  };
  if (instance.scheme == Scheme::euler) {
    add("new-velocity", "Euler's method moves by the old velocity, not by the new one.",
        changed(instance, &Instance::scheme, Scheme::symplectic));
  } else {
    add("old-velocity", "The symplectic method moves by the new velocity, not by the old one.",
        changed(instance, &Instance::scheme, Scheme::euler));
  }
  add("mass-omitted", "A force is divided by the mass to give an acceleration.",
      changed(instance, &Instance::mass, 1));
  if (instance.gravity) {
    add("gravity-divided", "Gravity is an acceleration already, so it is not divided by the mass.",
        changed(instance, &Instance::gravity, *instance.gravity / instance.mass));
  }
  add("drag-reversed", "Drag acts against the velocity: it is $−k·v$.",
      changed(instance, &Instance::drag, -instance.drag));
  if (const auto& spring = instance.spring) {
    add("spring-reversed", "A stretched spring pulls the particle toward its anchor.",
        changed(instance, &Instance::spring,
                changed(*spring, &Spring::stiffness, -spring->stiffness)));
    add("rest-length-ignored", "A spring's force depends on its length minus its rest length.",
        changed(instance, &Instance::spring, changed(*spring, &Spring::rest_length, 0)));
  }
  add("step-omitted", "The acceleration and the velocity are each multiplied by $Δt$.",
      changed(instance, &Instance::dt, 1));
  if (!instance.accelerates_evenly()) return;
  const Number end = instance.steps * instance.dt;
  found.add("half-omitted", "A constant acceleration adds $a·T²/2$ to the position, not $a·T²$.",
            Answers{.true_position = true_position_at(instance, end) +
                                     end * end / 2 * acceleration_at(instance, instance.start)});
}

}  // namespace showwork::particles
