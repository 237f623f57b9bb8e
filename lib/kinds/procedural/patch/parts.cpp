// What is asked, and how it is marked.

#include <algorithm>

#include "kinds/framework/legacy.hpp"
#include "kinds/procedural/patch/kind.hpp"
#include "marking/answers/labelled_items.hpp"
#include "marking/answers/read_value.hpp"
#include "marking/judges/worked_out.hpp"
#include "output/solution/places.hpp"

namespace showwork::patch {
namespace {

/// For a flat patch, on which (x, y, 0) is (x, y): a vector, or a list of them.
Value in_the_plane(const Value& given) {
  const List& items = given.list();
  if (!items.empty() && std::holds_alternative<List>(items[0].content())) {
    return list_of(items, in_the_plane);
  }
  return items.size() == 3 && items[2] == 0 ? Value(given.vector().resized(2)) : given;
}

Value mesh_in_the_plane(const Value& mesh) {
  return Record{{"vertices", in_the_plane(mesh["vertices"])},
                {"edges", mesh["edges"]},
                {"faces", mesh["faces"]}};
}

/// `∂p/∂t = (0, 1), p_s = (1, 0)`: by the letter that ends each label, before any argument.
std::optional<Value> read_labelled_partials(std::string_view text, const Lexicon& lexicon) {
  const auto items = labelled_items(text, 2, [](std::string_view label) -> std::size_t {
    const std::string_view name = strip(label.substr(0, label.find('(', 1)), "{})");
    if (name.ends_with('s') || name.ends_with('u')) return 0;
    return name.ends_with('t') || name.ends_with('v') ? 1 : nowhere;
  });
  if (!items) return std::nullopt;
  return list_of(*items,
                 [&](std::string_view item) { return read_value(item, shape::vector(), lexicon); });
}

void add_place_parts(const Instance& instance, const Vector& at, std::vector<Part>& parts) {
  const bool flat = instance.is_flat();
  // The question gives the corners.
  const bool at_corner = std::ranges::all_of(at, [](const Number& x) { return x == 0 || x == 1; });
  std::vector<std::string> labels = calls_of("p", at);
  labels.insert(labels.end(), {"p", "p(s,t)", "p(s, t)", "position"});
  parts.push_back({.name = "point",
                   .points = at_corner ? 0 : 3,
                   .ask = compose("The point $p{}$.", at),
                   .example = flat ? "(7/9, -11)" : "(7/9, -11, 0.35)",
                   .aliases = std::move(labels),
                   .tidy = flat ? in_the_plane : nullptr});
  parts.push_back({.name = "partials",
                   .ask = "The derivatives there: $∂p/∂s$, and then $∂p/∂t$.",
                   .example = flat ? "(7, 0), (-1, 11)" : "(7, 0, 9), (-1, 11, 2)",
                   .aliases = {"derivatives", "partial derivatives", "tangents"},
                   .read = read_labelled_partials,
                   .tidy = flat ? in_the_plane : nullptr,
                   .judge = judge::worked_positions("derivative")});
  const Follow from_partials{
      .from = {"partials"},
      .derive = [](const Record& own) -> std::optional<Value> {
        return normal_of(own[0].value[0].vector(), own[0].value[1].vector());
      },
      .is_attempt =
          [&instance, &at](const Record& own) {
            const Evaluation key = evaluate(instance.net, at);
            return looks_worked_out(own[0].value, List{key.along_s, key.along_t}) &&
                   !are_parallel(own[0].value[0].vector(), own[0].value[1].vector());
          }};
  parts.push_back({.name = "normal",
                   .points = 3,
                   .ask = "The normal $∂p/∂s × ∂p/∂t$ there, or any positive multiple of it.",
                   .example = "(-7, 11, 13)",
                   .aliases = {"N", "normal vector"},
                   .judge = judge::whole(same_up_to(Factor::positive)),
                   .follows = {from_partials}});
}

void add_mesh_parts(const Instance& instance, const Grid& grid, std::vector<Part>& parts) {
  constexpr std::size_t most_faces_by_hand = 6;
  parts.push_back(
      {.name = "mesh",
       .points = grid.faces() <= most_faces_by_hand ? 6 : 0,
       .ask = "The vertices, in any order. Then the edges and the faces, by the positions of their "
              "vertices in that list, counted from 0. Go round each face in order.",
       .example = "vertices: (7, 0, 0), (9, 0, 0), (9, 5, 1), (7, 5, 1)\n"
                  "edges: (0, 1), (1, 2), (2, 3), (3, 0)\n"
                  "faces: (0, 1, 2, 3)",
       .read = read_mesh,
       .tidy = instance.is_flat() ? mesh_in_the_plane : nullptr,
       .judge = judge_mesh});
  const auto count_own = [](const Record& own) -> std::optional<Value> {
    const auto size = [&](const char* list) { return own[0].value[list].list().size(); };
    return counts_value(size("vertices"), size("edges"), size("faces"));
  };
  parts.push_back({.name = "counts",
                   .points = 3,
                   .ask = "The numbers of the mesh's vertices, edges and faces.",
                   .example = "V=31, E=70, F=40",
                   .aliases = {"sizes", "count"},
                   .follows = {{{"mesh"}, count_own}}});
}

}  // namespace

Question question(const Instance& instance, const Asked& asked) {
  std::vector<Demand> demands;
  if (const auto& at = instance.at) {
    demands = {{"point", compose("Find the point $p{}$.", *at)},
               {"partials", compose("Find $∂p/∂s$ and $∂p/∂t$ at $(s, t) = {}$.", *at)},
               {"normal", compose("Find the normal $∂p/∂s × ∂p/∂t$ at $(s, t) = {}$. Any positive "
                                  "multiple will do.",
                                  *at)}};
  }
  demands.push_back({"mesh", "List the mesh's vertices, its edges and its faces."});
  demands.push_back({"counts", "Count the mesh's vertices, edges and faces."});
  Question result{.task = task_of(asked, std::move(demands)),
                  .figure = question_figure(instance),
                  .room = instance.form == Form::bicubic ? 24 : 14};
  state_patch(instance, result.data);
  if (const auto& grid = instance.samples) {
    result.data.say(
        "Equal steps of $s$ and $t$ from 0 to 1 cut it into a mesh of quadrilaterals, {} along $s$ "
        "by {} along $t$. Vertices are not merged, even if they fall at one place.",
        grid->m, grid->n);
  }
  return result;
}

Questionnaire questionnaire(const Instance& instance) {
  Questionnaire result;
  if (instance.at) add_place_parts(instance, *instance.at, result.parts);
  if (instance.samples) add_mesh_parts(instance, *instance.samples, result.parts);
  return result;
}

}  // namespace showwork::patch
