#include "kinds/navigation/window_offset/kind.hpp"

namespace showwork::window_offset {
namespace {

auto saying(const char* sentence) {
  return [sentence](const Value& /*subject*/) { return Text(sentence); };
}

Text why_offset(const Dcel& mesh, const Offset& offset) {
  const Text angle = compose("the angle at {} between {} and the obstacle edge to {}",
                             vertex_text(mesh, mesh.org(offset.edge)),
                             half_edge_text(mesh, offset.edge), vertex_text(mesh, offset.far_end));
  if (!offset.acute) return angle + " is not acute, so the offset is $r$";
  return compose("{} is acute with $sin θ = {}$, so the offset is $r / sin θ {}$", angle,
                 offset.sine, equals(offset.distance));
}

Text why_candidate(const Reference& reference, const Value& subject) {
  if (subject.is_none()) return {};
  const HalfEdge e = reference.find(subject[0]).value();
  const Vertex far_end = reference.mesh().find_vertex(subject[1].text()).value();
  const auto offset = std::ranges::find(reference.end(e).candidates, far_end, &Offset::far_end);
  return capitalized(why_offset(reference.mesh(), *offset)) + ".";
}

Text why_window(const Reference& reference, const Value& subject) {
  const auto e = reference.find(subject);
  const Dcel& mesh = reference.mesh();
  if (!e || mesh.on_boundary(*e)) return {};
  const Window& window = reference.window(*e);
  const Text whole = with_decimal(edge_length(mesh, *e));
  if (!window.open) {
    return compose("Its offsets, {} and {}, add up to more than its length, {}.",
                   with_decimal(window.first.offset()), with_decimal(window.last.offset()), whole);
  }
  const End& end = reference.end(*e);
  const Text vertex = vertex_text(mesh, mesh.org(*e));
  if (end.candidates.empty()) {
    return compose("Vertex {} is not on an obstacle, so it has no offset.", vertex);
  }
  return compose("The edge has length {}, and {}.", whole, why_offset(mesh, end.winner()));
}

Text why_reachable(const Reference& reference, const Value& /*subject*/) {
  const Verdicts& trip = reference.verdicts();
  if (!trip.start.fits) return "The disk does not fit at the start.";
  if (!trip.goal.fits) return "The disk does not fit at the goal.";
  if (!trip.route) return "No chain of windows joins the start's triangle to the goal's triangle.";
  if (trip.route->edges.empty()) return "The start and the goal are in the same triangle.";
  return compose("The route crosses {}.", some_edges(reference.mesh(), trip.route->edges));
}

Text why_truly_reachable(const Reference& reference, const Value& subject) {
  const Verdicts& trip = reference.verdicts();
  if (!trip.ends_fit()) return why_reachable(reference, subject);
  return trip.barrier ? "Obstacles, and gaps narrower than $2r$, separate the start from the goal."
                      : "The disk fits at both ends, and no gap narrower than $2r$ separates them.";
}

/// The key's route; and where the method is wrong, the route by the clear stretches too.
List right_routes(const Reference& reference, const Value& key, const Record& /*given*/) {
  const Analysis& analysis = reference.analysis();
  if (!analysis.method_differs()) return {key};
  if (!reference.verdicts().truly_reachable()) return {key, Value()};
  const auto has_room = [](const Window& window) { return !window.clear.empty(); };
  const HalfEdges passable = filtered(analysis.windows, has_room, &Window::edge);
  return {key, to_value(route_across(analysis, passable))};
}

/// Right, rounded too much, or a digit off because something was rounded too early.
bool is_about(const Number& given, const Number& right) {
  const Precision usual;
  const Rational digit = unit_at(std::max(2, first_place(right) + 1));
  return usual.accepts(given, right) || usual.is_too_coarse(given, right) ||
         abs(given - right) < 2 * digit;
}

/// The largest offset given for each end that has any to give.
std::map<HalfEdge, Number> own_offsets(const Reference& reference, const OffsetRows& rows) {
  std::map<HalfEdge, Number> largest;
  for (const OffsetRow& row : rows) {
    const auto e = reference.inner(row.edge);
    if (!e || reference.end(*e).candidates.empty()) continue;
    for (const auto& [wall, distance] : row.by) {
      Number& offset = largest.try_emplace(*e, distance).first->second;
      offset = std::max(offset, distance);
    }
  }
  return largest;
}

/// Whether a student continues with the digits written down, or with those in the calculator.
enum class Carry { as_written, unrounded };

StretchRows own_windows(const Reference& reference, Carry carry, const OffsetRows& rows) {
  const std::map<HalfEdge, Number> offsets = own_offsets(reference, rows);
  return windows_by(reference.analysis(), [&](const End& end) {
    const Number* own = lookup(offsets, end.edge);
    const bool exact =
        own == nullptr || (carry == Carry::unrounded && is_about(*own, end.offset()));
    return exact ? end.offset() : *own;
  });
}

/// Offsets near 0 would make every window whole, and huge ones would leave none to work out.
bool offsets_are_an_attempt(const Reference& reference, const OffsetRows& rows) {
  const Analysis& analysis = reference.analysis();
  const std::size_t ends = obstacle_ends(analysis.windows).size();
  std::size_t sizeable = 0;
  std::size_t wrong = 0;
  for (const auto& [e, offset] : own_offsets(reference, rows)) {
    sizeable += 2 * offset >= analysis.radius() ? 1 : 0;
    wrong += is_about(offset, reference.end(e).offset()) ? 0 : 1;
  }
  const std::size_t left = own_windows(reference, Carry::unrounded, rows).size();
  return 2 * sizeable > ends && (wrong <= 1 || 2 * left >= open_edges(analysis.windows).size());
}

/// For windows that earn little but are not made up, for example when angles are ignored. An end is
/// worked out if r, or either candidate, puts it where it is.
bool windows_are_an_attempt(const Reference& reference, const StretchRows& rows) {
  const Analysis& analysis = reference.analysis();
  std::size_t ends = 0;
  std::size_t worked_out = 0;
  std::set<HalfEdge> found;
  for (const StretchRow& row : rows) {
    const auto e = reference.inner(row.edge);
    if (!e) continue;
    if (reference.window(*e).open) found.insert(reference.window(*e).edge());
    const Number whole = edge_length(reference.mesh(), *e);
    for (const End* end : {&reference.end(*e), &reference.end(reference.mesh().twin(*e))}) {
      if (end->candidates.empty()) continue;
      const auto fits = [&](const Number& offset) {
        return end->edge == e ? is_about(row.from, offset / whole)
                              : is_about(row.to, 1 - offset / whole);
      };
      ++ends;
      if (fits(analysis.radius()) || any_of(end->candidates, fits, &Offset::distance)) ++worked_out;
    }
  }
  return worked_out > 0 && 2 * worked_out >= ends &&
         2 * found.size() >= open_edges(analysis.windows).size();
}

std::optional<HalfEdgeNames> route_through(const Reference& reference, const StretchRows& windows) {
  HalfEdges edges;
  for (const StretchRow& row : windows) {
    if (const auto e = reference.inner(row.edge)) edges.push_back(*e);
  }
  return route_across(reference.analysis(), edges);
}

void mark_edge(const MeshNames& names, Rubric& rubric) {
  Part& previous = rubric[&Answers::previous];
  Part& next = rubric[&Answers::next];
  Part& list = rubric[&Answers::spokes];
  previous.tidy = next.tidy = std::bind_front(&MeshNames::tidy, names);
  previous.why =
      saying("It is `e.prev`: it ends at the origin of $e$, with the obstacle on its left.");
  next.why =
      saying("It is `e.next`: it leaves the destination of $e$, with the obstacle on its left.");
  list.tidy = std::bind_front(&MeshNames::tidy_each, names);
  list.judge = judge::set("half-edge");
  list.why = saying(
      "Each half-edge of $L$ lies between two triangles, and points away from an end of $e$.");
}

void mark_trip(const Reference& reference, Rubric& rubric) {
  Part& reachable = rubric[&Answers::reachable];
  Part& route = rubric[&Answers::route];
  reachable.notation.phrases = {
      {"path", true}, {"route", true}, {"possible", true}, {"blocked", false}};
  reachable.why = route.why = std::bind_front(why_reachable, reference);
  reachable.right_answers = [reference](const Value& key, const Record&) {
    return List{key, reference.verdicts().truly_reachable()};
  };
  route.tidy = std::bind_front(&MeshNames::tidy_each, reference);
  route.judge = std::bind_front(judge_route, reference);
  route.right_answers = std::bind_front(right_routes, reference);
  rubric[&Answers::truly_reachable].why = std::bind_front(why_truly_reachable, reference);

  // Both follow from windows that earned more than half, and from others that are a real attempt.
  const auto follow_windows = [&](auto answer, auto derive) {
    follow(rubric, answer, from(&Answers::windows), std::bind_front(derive, reference));
    follow(rubric, answer, from(&Answers::windows), std::bind_front(derive, reference),
           std::bind_front(windows_are_an_attempt, reference));
  };
  follow_windows(&Answers::reachable, [](const Reference& known, const StretchRows& windows) {
    return route_through(known, windows).has_value();
  });
  follow_windows(&Answers::route, route_through);
}

/// Changes the ends of each stretch of an inner edge, given the length of that edge.
auto changing_ends(const Reference& reference, void (*change)(StretchRow&, const Number& length)) {
  return [reference, change](const Value& written) {
    auto rows = value_as<StretchRows>(written);
    for (StretchRow& row : rows) {
      if (const auto e = reference.inner(row.edge)) change(row, edge_length(reference.mesh(), *e));
    }
    return std::optional(to_value(rows));
  };
}

void mark_stretches(const Reference& reference, Truth truth, Part& part) {
  part.notation.keys = {{"α", "from"},  {"alpha", "from"}, {"start", "from"}, {"min", "from"},
                        {"t1", "from"}, {"t_1", "from"},   {"β", "to"},       {"beta", "to"},
                        {"end", "to"},  {"max", "to"},     {"t2", "to"},      {"t_2", "to"}};
  part.judge = std::bind_front(judge_stretches, reference, truth, Unit::fraction);
  const auto as_fractions = [](StretchRow& row, const Number& whole) {
    row.from /= whole;
    row.to /= whole;
  };
  const auto from_one_vertex = [](StretchRow& row, const Number&) { row.to = 1 - row.to; };
  part.conventions = {
      {.mistake = {"as-distances",
                   "The ends are given as distances. The key gives fractions of the edge."},
       .rule = "Give them as fractions of the edge.",
       .offer = "You may give fractions of the edge, or distances.",
       .translate = changing_ends(reference, as_fractions),
       .judge = std::bind_front(judge_stretches, reference, truth, Unit::distance)},
      {.mistake = {"from-both-vertices",
                   "Each end is measured from its own vertex. Measure both from the vertex "
                   "that you name first."},
       .translate = changing_ends(reference, from_one_vertex),
       .is_fixed = true}};
}

Polylines strokes_of(const Reference& reference, const Value& stretches) {
  Polylines lines;
  for (const StretchRow& row : value_as<StretchRows>(stretches)) {
    for (const Spots& edge : reference.strokes(List{to_value(row.edge)})) {
      const Spot way = edge[1] - edge[0];
      lines.push_back({edge[0] + row.from.to_double() * way, edge[0] + row.to.to_double() * way});
    }
  }
  return lines;
}

Answers ignoring_angles(const Analysis& analysis) {
  Answers answers{.offsets = offset_rows(analysis),
                  .windows = windows_by(analysis, [&](const End&) { return analysis.radius(); })};
  for (OffsetRow& row : *answers.offsets) {
    for (Named<Number>& offset : row.by) offset.value = analysis.radius();
  }
  return answers;
}

}  // namespace

void mark_mesh(const Instance& instance, Rubric& rubric) {
  const Reference reference(instance);
  rubric.lexicon = reference.lexicon();
  rubric.conventions = {reference.convention()};
  for (Part& part : rubric.parts) part.notation.quantity = Quantity::size;
  mark_edge(reference, rubric);
  rubric[&Answers::offsets].judge = std::bind_front(judge_offsets, reference);
  rubric[&Answers::offsets].why = std::bind_front(why_candidate, reference);

  Part& windows = rubric[&Answers::windows];
  Part& clear = rubric[&Answers::clear];
  mark_stretches(reference, Truth::counts, windows);
  mark_stretches(reference, Truth::does_not_count, clear);
  windows.why = std::bind_front(why_window, reference);
  clear.why = saying("Every obstacle counts here, not only those at the ends of the edge.");
  for (const Carry carry : {Carry::unrounded, Carry::as_written}) {
    follow(rubric, &Answers::windows, from(&Answers::offsets),
           std::bind_front(own_windows, reference, carry),
           std::bind_front(offsets_are_an_attempt, reference));
  }
  windows.illustrate = clear.illustrate =
      drawn_on_question(instance, std::bind_front(strokes_of, reference));

  mark_trip(reference, rubric);
  rubric[&Answers::route].illustrate =
      drawn_on_question(instance, std::bind_front(&MeshNames::strokes, reference));
}

void mistakes(const Instance& instance, Mistakes<Answers>& found) {
  if (!instance.has_mesh()) return;
  const Reference reference(instance);
  const auto add = [&](const char* id, const Text& explanation, Answers answers) {
    if (instance.trip) {
      answers.route = route_through(reference, *answers.windows);
      answers.reachable = answers.route->has_value();
    }
    Method& method = found.add(id, explanation, answers).method;
    // A yes or no says little about its method. So if the sheet has windows, they alone show it.
    method = [plain = method](std::string_view part, const Record& given) {
      const bool is_trip = part == name_of(&Answers::reachable) || part == name_of(&Answers::route);
      if (is_trip && find(given, &Answers::windows) != nullptr) return std::vector<Value>();
      return plain(part, given);
    };
  };
  add("ignored-angle",
      "The offset $r$ was used for every angle. If the angle $θ$ to the obstacle edge is acute, "
      "the centre must go $r / sin θ$ along the inner edge to be $r$ away from the obstacle edge.",
      ignoring_angles(reference.analysis()));
  const auto smaller_offset = [](const End& end) {
    return std::ranges::max_element(end.candidates, {}, &Offset::sine)->distance;
  };
  add("smaller-offset",
      "The smaller of the two offsets at each end was used. The disk must clear both obstacle "
      "edges, so the larger offset counts.",
      {.windows = windows_by(reference.analysis(), smaller_offset)});
}

}  // namespace showwork::window_offset
