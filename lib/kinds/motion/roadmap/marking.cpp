#include <algorithm>
#include <set>

#include "core/base/strings.hpp"
#include "kinds/motion/roadmap/kind.hpp"
#include "marking/answers/reader.hpp"

namespace showwork::roadmap {
namespace {

/// Throws Error if there is no such sample.
void require_sample(const Instance& instance, std::size_t i) {
  if (i >= instance.samples.size()) refuse_answer_type();
}

/// `0-3`.
std::optional<Value> read_dashed_link(Reader& in) {
  const auto first = whole_number(in.peek().text);
  const auto second = whole_number(in.peek(2).text);
  if (!first || !in.peek(1).is("-") || !second || in.peek(3).is("-")) return std::nullopt;
  in.skip(3);
  return List{*first, *second};
}

Value with_lower_first(const Value& links) {
  return list_of(links.list(), [](const Value& link) {
    return link[0].number() <= link[1].number() ? link : Value(List{link[1], link[0]});
  });
}

/// The student's links between samples, and the right ones of the start and the goal.
std::optional<Points> path_by(const Instance& instance, const Roadmap& roadmap, Links own) {
  for (const Link& link : own) require_sample(instance, link[1]);
  std::ranges::copy_if(roadmap.links, std::back_inserter(own),
                       [&](const Link& link) { return link[1] >= instance.start(); });
  return path_along(instance, own);
}

void mark_path(const Instance& instance, Rubric& rubric) {
  const Lazy<Roadmap> roadmap([&instance] { return build(instance, kept_samples(instance)); });
  const Lazy<std::set<std::pair<Point, Point>>> linked([&instance, roadmap] {
    std::set<std::pair<Point, Point>> all;
    for (const auto& [i, j] : roadmap->links) {
      all.insert(std::minmax(instance.point(i), instance.point(j)));
    }
    return all;
  });
  Points places;
  ByName<Point> named;
  for (std::size_t i = 0; i < instance.point_count(); ++i) {
    named.push_back({point_label(instance, i), places.emplace_back(instance.point(i))});
  }
  Part& path = rubric[&Answers::path];
  allow_point_names(path, named);
  path.judge = judge::any_shortest(places, [linked](const Point& a, const Point& b) {
    return linked->contains(std::minmax(a, b)) ? std::optional(distance(a, b)) : std::nullopt;
  });
  path.illustrate = drawn_on_question(instance, polyline_strokes);
  follow(rubric, &Answers::path).from(&Answers::links).by([&instance, roadmap](const Links& own) {
    return path_by(instance, *roadmap, own);
  });
  follow_own_length(rubric[&Answers::length], path, *instance.ends, std::move(places));
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::kept].judge = judge::set("sample");
  Part& links = rubric[&Answers::links];
  links.notation.read_item = read_dashed_link;
  links.tidy = with_lower_first;
  links.judge = judge::set("link");
  links.illustrate = drawn_on_question(instance, [&instance](const Value& all) {
    Polylines lines;
    for (const auto& [i, j] : value_as<Links>(all)) {
      require_sample(instance, std::max(i, j));
      lines.push_back(spots({instance.samples[i], instance.samples[j]}));
    }
    return lines;
  });
  follow(rubric, &Answers::links).from(&Answers::kept).by([&instance](const Indices& own) {
    for (const std::size_t i : own) require_sample(instance, i);
    const std::set<std::size_t> kept(own.begin(), own.end());
    return *answers_for(instance, build(instance, {kept.begin(), kept.end()})).links;
  });
  if (instance.ends) mark_path(instance, rubric);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](std::string id, Text explanation, Slip slip) {
    found.add_lazily(std::move(id), std::move(explanation), [&instance, slip] {
      Indices kept = kept_samples(instance);
      std::erase_if(kept, [&](std::size_t i) {
        const Point& sample = instance.samples[i];
        return slip == Slip::touching_blocks && instance.obstacles.sight.touches({sample, sample});
      });
      Answers own = answers_for(instance, build(instance, std::move(kept), slip));
      own.path = decltype(own.path)();  // The mistake is in the links, from which the path follows.
      return std::vector{own};
    });
  };
  add("sight-untested", "Points were linked through an obstacle. They must see each other too.",
      Slip::sight_untested);
  add("touching-blocks",
      "Touching an obstacle was treated as entering it. A sample may lie on a side, and a link may "
      "touch one.",
      Slip::touching_blocks);
  if (instance.radius) {
    return add("limit-excluded",
               "Points that are exactly the radius apart were not linked. They are within it.",
               Slip::limit_excluded);
  }
  add("mutual-only",
      "Two samples were linked only if each is among the nearest of the other. It is enough that "
      "one is.",
      Slip::mutual);
  add("hidden-replaced",
      "A further sample took the place of a hidden one. A hidden sample still counts among the "
      "nearest.",
      Slip::hidden_replaced);
}

}  // namespace showwork::roadmap
