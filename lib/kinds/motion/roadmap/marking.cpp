#include "kinds/motion/roadmap/kind.hpp"
#include "kinds/shared/answers/list_rules.hpp"

namespace showwork::roadmap {
namespace {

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
  return read_runs(in, shape::list(shape::name()), read_linked_samples);
}

/// Each link once, with its lower end first.
Value distinct_links(const Value& written) {
  std::set<std::pair<Number, Number>> seen;
  List links;
  for (const Value& link : written.list()) {
    const auto [low, high] = std::minmax(link[0].number(), link[1].number());
    if (seen.emplace(low, high).second) links.emplace_back(List{low, high});
  }
  return links;
}

/// A path that is given by the numbers of its samples may leave out its ends.
Value with_ends(const Value& path) {
  const auto is_sample = [](const Value& at) {
    return at.is<std::string>() && whole_number(at.text());
  };
  List all = path.list();
  if (all.empty() || !all_of(all, is_sample)) return path;
  all.insert(all.begin(), "start");
  all.emplace_back("goal");
  return all;
}

/// A student's tidy links. Throws Error unless they are between samples.
Links links_in(const Instance& instance, const Value& written) {
  auto links = value_as<Links>(written);
  if (any_of(links, [&](auto& link) { return link[1] >= instance.start(); })) refuse_answer_type();
  return links;
}

LinkLength lengths_of(const Instance& instance, const Links& links) {
  std::set<std::pair<Point, Point>> all;
  for (const auto& [i, j] : links) all.insert(std::minmax(instance.point(i), instance.point(j)));
  return [all = std::move(all)](const Point& a, const Point& b) {
    return all.contains(std::minmax(a, b)) ? std::optional(distance(a, b)) : std::nullopt;
  };
}

void mark_path(const Instance& instance, Rubric& rubric) {
  const Lazy<Links> right([&] { return build(instance).links; });
  const Lazy<LinkLength> lengths([&, right] { return lengths_of(instance, *right); });
  const auto& [start, goal] = *instance.ends;
  Points places = instance.samples;
  append(places, {start, goal});
  ByName<Point> named;
  for (const Point& at : places) named.push_back({instance.label(named.size()), at});
  append(named, {{"s", start}, {"g", goal}, {"t", goal}});
  Part& path = rubric[&Answers::path];
  allow_point_names(path, named);
  path.tidy = [by_points = path.tidy](const Value& own) { return by_points(with_ends(own)); };
  path.judge = judge::any_shortest(places, [=](auto& a, auto& b) { return (*lengths)(a, b); });
  path.illustrate = drawn_on_question(instance, polyline_strokes);
  // Along the student's links between samples, and the right ones of the start and the goal. Of
  // several shortest paths, it is the student's that follows.
  const auto by_own_links = [&instance, right, landmarks = Landmarks(places)](const Record& own) {
    Links links = links_in(instance, own[0].value);
    append(links, filtered(*right, [&](const Link& link) { return link[1] >= instance.start(); }));
    const std::optional<Points> best = path_along(instance, links);
    if (!best || own[1].value.is_none()) return to_value(best);
    const Points way = points_meant(own[1].value, landmarks, {});
    const bool ties = !way.empty() && way.front() == best->front() && way.back() == best->back() &&
                      length_along(way, lengths_of(instance, links)) == length_of(*best);
    return to_value(ties ? way : *best);
  };
  path.follows = {{{rubric[&Answers::links].name, path.name}, by_own_links}};
  follow_own_length(rubric[&Answers::length], path, *instance.ends, places);
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::kept].judge = judge::set("sample");
  rubric[&Answers::kept].notation.read = some_indices(instance.samples.size());
  Part& links = rubric[&Answers::links];
  links.notation.read = [](Reader& in) { return maybe_bracketed(in, read_links); };
  links.tidy = distinct_links;
  links.judge = judge::set("link");
  links.illustrate = drawn_on_question(instance, [&](const Value& all) {
    const auto stroke = [](const Segment& line) { return Spots{spot(line.from), spot(line.to)}; };
    return mapped(links_in(instance, all), [&](Link link) { return stroke(instance.line(link)); });
  });
  follow(rubric, &Answers::links, from(&Answers::kept), [&](const Indices& own) {
    if (any_of(own, [&](std::size_t i) { return i >= instance.start(); })) refuse_answer_type();
    return *answers_for(instance, build(instance, Slip::none, sorted_distinct(own))).links;
  });
  if (instance.ends) mark_path(instance, rubric);
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  const auto add = [&](const char* id, Slip slip, const char* words) {
    found.add(id, words, [&instance, slip] {
      // The mistake is in the links, from which the path follows.
      const Answers own = answers_for(instance, build(instance, slip));
      return Answers{.kept = own.kept, .links = own.links, .length = own.length};
    });
  };
  add("sight-untested", Slip::sight_untested,
      "Points were linked through an obstacle. They must see each other too.");
  add("touching-blocks", Slip::touching_blocks,
      "Touching an obstacle was treated as entering it. A sample may lie on a side, and a link may "
      "touch one.");
  if (instance.radius) {
    return add("limit-excluded", Slip::limit_excluded,
               "Points that are exactly the radius apart were not linked. They are within it.");
  }
  add("mutual-only", Slip::mutual,
      "Two samples were linked only if each is among the nearest of the other. It is enough that "
      "one is.");
  add("hidden-replaced", Slip::hidden_replaced,
      "A further sample took the place of a hidden one. A hidden sample still counts among the "
      "nearest.");
}

}  // namespace showwork::roadmap
