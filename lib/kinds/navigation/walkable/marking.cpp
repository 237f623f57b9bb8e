#include "kinds/navigation/walkable/kind.hpp"
#include "kinds/shared/answers/list_rules.hpp"

namespace showwork::walkable {

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::slopes].notation.quantity = Quantity::angle;
  rubric[&Answers::slopes].judge = judge::positions("slope");
  rubric[&Answers::walkable].judge = judge::set("face");
  rubric[&Answers::walkable].notation.read = some_indices(instance.surface.faces.size());
  rubric[&Answers::regions].judge = judge::set("region");
  rubric[&Answers::regions].tidy = [](const Value& own) {
    std::vector<List> regions = mapped(own.list(), &Value::list);
    for (List& faces : regions) std::ranges::sort(faces, {}, &Value::number);
    return list_of(regions);
  };
  const Surface& mesh = instance.surface;
  follow(rubric, &Answers::walkable, from(&Answers::slopes), [&](const Slopes& own) {
    if (own.size() != mesh.faces.size()) refuse_answer_type();
    return faces_within(own, instance.max_slope);
  });
  follow(rubric, &Answers::regions, from(&Answers::walkable), [&](const Faces& own) {
    if (any_of(own, [&](std::size_t f) { return f >= mesh.faces.size(); })) refuse_answer_type();
    return regions_of(mesh, sorted_distinct(own));
  });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Surface& mesh = instance.surface;
  const Number& limit = instance.max_slope;
  const Lazy<Slopes> right([&] { return slopes_of(mesh, instance.axis()); });
  const auto add = [&](const char* id, const char* words, Number (*instead)(const Number&)) {
    found.add(id, words, [=, &instance] { return answers_for(instance, mapped(*right, instead)); });
  };
  add("from-the-ground",
      "The angles were measured from the ground to the normal. Measure them from up.",
      [](const Number& slope) { return abs(90 - slope); });
  add("normal-reversed", "The cross products were taken in the wrong order.",
      [](const Number& slope) { return 180 - slope; });
  add("underside-walkable",
      "A face that looks down was treated as if it looked up. Its slope is more than 90°.",
      [](const Number& slope) { return slope > 90 ? 180 - slope : slope; });
  found.add("wrong-axis", "The slopes were measured from the wrong axis.",
            [&] { return answers_for(instance, slopes_of(mesh, 3 - instance.axis())); });
  const char* at_limit = "A face exactly at the limit was left out. It is walkable.";
  found.add("limit-excluded", at_limit, [&, right] {
    const Faces gentle = positions_where(*right, [&](auto& slope) { return slope < limit; });
    return Answers{.walkable = gentle, .regions = regions_of(mesh, gentle)};
  });
  const char* at_corners = "Faces that share only a corner were joined. They must share an edge.";
  found.add("joined-at-corners", at_corners, [&, right] {
    return Answers{.regions = regions_of(mesh, faces_within(*right, limit), Joined::by_corners)};
  });
}

}  // namespace showwork::walkable
