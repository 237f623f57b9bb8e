
#include "kinds/navigation/walkable/kind.hpp"

namespace showwork::walkable {
namespace {

Value each_ascending(const Value& regions) {
  return list_of(regions.list(), [](const Value& region) {
    List faces = region.list();
    std::ranges::sort(faces, {}, &Value::number);
    return faces;
  });
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  const std::size_t count = instance.surface.normals.size();
  Part& slopes = rubric[&Answers::slopes];
  slopes.notation.quantity = Quantity::angle;
  slopes.judge = judge::positions("slope");
  rubric[&Answers::walkable].judge = judge::set("face");
  rubric[&Answers::regions].tidy = each_ascending;
  rubric[&Answers::regions].judge = judge::set("region");

  follow(rubric, &Answers::walkable, from(&Answers::slopes), [&instance, count](const Slopes& own) {
    if (own.size() != count) refuse_answer_type();
    return faces_within(own, instance.max_slope);
  });
  follow(rubric, &Answers::regions, from(&Answers::walkable), [&instance, count](Faces own) {
    std::ranges::sort(own);
    own.erase(std::ranges::unique(own).begin(), own.end());
    if (!own.empty() && own.back() >= count) refuse_answer_type();
    return regions_of(instance.surface, own);
  });
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const Surface& surface = instance.surface;
  const Lazy<Slopes> right([&instance] { return slopes_of(instance.surface, instance.axis()); });
  const auto add = [&](std::string id, Text explanation, Number (*instead)(const Number&)) {
    found.add(std::move(id), std::move(explanation), [&instance, right, instead] {
      Slopes slopes = *right;
      for (Number& slope : slopes) slope = instead(slope);
      return std::vector{answers_for(instance, std::move(slopes))};
    });
  };
  add("from-the-ground",
      "The angles were measured from the ground to the normal. Measure them from up.",
      [](const Number& slope) { return abs(90 - slope); });
  add("normal-reversed", "The cross products were taken in the wrong order.",
      [](const Number& slope) { return 180 - slope; });
  add("underside-walkable",
      "A face that looks down was treated as if it looked up. Its slope is more than 90°.",
      [](const Number& slope) { return slope > 90 ? 180 - slope : slope; });
  found.add("wrong-axis", "The slopes were measured from the wrong axis.", [&] {
    return std::vector{answers_for(instance, slopes_of(surface, 3 - instance.axis()))};
  });
  found.add(
      "limit-excluded", "A face exactly at the limit was left out. It is walkable.", [&, right] {
        Faces gentle = faces_within(*right, instance.max_slope);
        std::erase_if(gentle, [&](std::size_t f) { return (*right)[f] == instance.max_slope; });
        return std::vector{Answers{.walkable = gentle, .regions = regions_of(surface, gentle)}};
      });
  found.add(
      "joined-at-corners", "Faces that share only a corner were joined. They must share an edge.",
      [&, right] {
        const Faces gentle = faces_within(*right, instance.max_slope);
        return std::vector{Answers{.regions = regions_of(surface, gentle, Joined::by_corners)}};
      });
}

}  // namespace showwork::walkable
