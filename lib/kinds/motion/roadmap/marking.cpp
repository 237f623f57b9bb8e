
#include "kinds/motion/roadmap/kind.hpp"

namespace showwork::roadmap {
namespace {

/// Throws Error if there is no such sample.
void require_sample(const Instance& instance, std::size_t i) {
  if (i >= instance.samples.size()) refuse_answer_type();
}

/// `0-3`, the chain `0-3-4`, or the neighbours in `0: 3, 4`: a list of links.
Reading read_linked_samples(Reader& in) {
  // `1: 3, 4` may be the first line of a numbered list.
  static constexpr Doubt numbered;
  const auto take_sample = [](Reader& from) {
    const auto index = from.peek().is_whole() ? whole_number(from.peek().text) : std::nullopt;
    return index && from.take_next() ? Reading(*index) : std::nullopt;
  };
  Reading from = take_sample(in);
  const bool is_row = in.peek().is(":") && in.choose(numbered) == 0;
  List links;
  for (Reader next = in; from; in = next) {
    const char* in_row = links.empty() ? ":" : ",";
    if (!next.take_any(is_row ? in_row : "- -> <->")) break;
    if (next.previous().is("-")) next.take("-");
    const Reading to = take_sample(next);
    if (!to || next.peek().is(":")) break;
    links.emplace_back(List{*from, *to});
    if (!is_row) from = to;
  }
  return links.empty() ? std::nullopt : Reading(links);
}

Reading read_links(Reader& in) {
  const auto groups = read_items(in, shape::list(shape::name()), read_linked_samples);
  if (!groups) return std::nullopt;
  List links;
  for (const Value& group : groups->values) {
    std::ranges::copy(group.list(), std::back_inserter(links));
  }
  return links;
}

/// Each link once, with its lower end first.
Value distinct_links(const Value& written) {
  std::set<std::pair<Number, Number>> seen;
  List links;
  for (const Value& link : written.list()) {
    const auto [low, high] = std::minmax({link[0].number(), link[1].number()});
    if (seen.emplace(low, high).second) links.emplace_back(List{low, high});
  }
  return links;
}

/// A path that is given by the numbers of its samples may leave out its ends.
Value with_ends(const Value& path) {
  const auto is_sample = [](const Value& point) {
    const auto* label = std::get_if<std::string>(&point.content());
    return label != nullptr && whole_number(*label);
  };
  List all = path.list();
  if (all.empty() || !all_of(all, is_sample)) return path;
  all.insert(all.begin(), "start");
  all.emplace_back("goal");
  return all;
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
  const auto& [start, goal] = *instance.ends;
  named.insert(named.end(), {{"s", start}, {"g", goal}, {"t", goal}});
  allow_point_names(path, named);
  path.tidy = [by_points = path.tidy](const Value& own) { return by_points(with_ends(own)); };
  path.judge = judge::any_shortest(places, [linked](const Point& a, const Point& b) {
    return linked->contains(std::minmax(a, b)) ? std::optional(distance(a, b)) : std::nullopt;
  });
  path.illustrate = drawn_on_question(instance, polyline_strokes);
  follow(rubric, &Answers::path, from(&Answers::links),
         [&instance, roadmap](const Links& own) { return path_by(instance, *roadmap, own); });
  follow_own_length(rubric[&Answers::length], path, *instance.ends, std::move(places));
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::kept].judge = judge::set("sample");
  Part& links = rubric[&Answers::links];
  links.notation.read = [](Reader& in) { return maybe_bracketed(in, read_links); };
  links.tidy = distinct_links;
  links.judge = judge::set("link");
  links.illustrate = drawn_on_question(instance, [&instance](const Value& all) {
    Polylines lines;
    for (const auto& [i, j] : value_as<Links>(all)) {
      require_sample(instance, std::max(i, j));
      lines.push_back(spots({instance.samples[i], instance.samples[j]}));
    }
    return lines;
  });
  follow(rubric, &Answers::links, from(&Answers::kept), [&instance](const Indices& own) {
    for (const std::size_t i : own) require_sample(instance, i);
    const std::set<std::size_t> kept(own.begin(), own.end());
    return *answers_for(instance, build(instance, {kept.begin(), kept.end()})).links;
  });
  if (instance.ends) mark_path(instance, rubric);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](std::string id, Text explanation, Slip slip) {
    found.add(std::move(id), std::move(explanation), [&instance, slip] {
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
