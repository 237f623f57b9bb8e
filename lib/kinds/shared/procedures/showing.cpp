
#include "kinds/shared/meshes/mesh_view.hpp"
#include "kinds/shared/procedures/cases.hpp"

namespace showwork::procedures {
namespace {

using Kind = Datum::Sort;

constexpr std::size_t most_items = 14;

Text datum_text(Datum value, const Dcel& mesh) {
  switch (value.sort) {
    case Kind::truth: return value.value != 0 ? "true" : "false";
    case Kind::number: return value.value;
    case Kind::vertex: return vertex_text(mesh, Vertex(value.value));
    case Kind::half_edge: return half_edge_text(mesh, HalfEdge(value.value));
    case Kind::face: return face_text(mesh, Face(value.value));
    case Kind::point: return value.value == 0 ? "`a`" : "`b`";
    case Kind::mesh: return "the mesh";
    case Kind::list: return "a list";
    default: return "nothing";
  }
}

/// With only the last few items of a list, as those are what has changed.
Text effect_text(const Row& row, const Dcel& mesh) {
  constexpr std::size_t most = 3;
  Text value = datum_text(row.value, mesh);
  if (row.value.sort == Kind::list) {
    const auto shown = std::span(row.items).last(std::min(most, row.items.size()));
    value = compose("$⟨{}{}⟩$", shown.size() < row.items.size() ? "…, " : "",
                    joined(each(shown, [&](Datum item) { return datum_text(item, mesh); })));
  }
  if (row.sort == Row::Sort::returned) return "returns " + value;
  return row.name.empty() ? value : compose("{} = {}", code(row.name), value);
}

Text statement_text(const std::string& line) {
  constexpr std::size_t longest = 60;
  if (line.size() <= longest) return code(line);
  return code(line.substr(0, character_start(line, longest - 3)) + "...");
}

/// Draws the given vertex, edge or segment with the mesh, and says how.
Text draw_input(const MeshView& view, const Case& test, Drawing& drawing) {
  const Datum given = test.input.given[0];
  view.draw_holes(drawing);
  view.draw_edges(drawing);
  view.draw_vertices(drawing,
                     test.goal == Goal::link ? std::optional(Vertex(given.value)) : std::nullopt);
  if (test.goal == Goal::link) return "The circled vertex is `v`.";
  if (test.goal != Goal::crossings) {
    drawing.line(view.line(HalfEdge(given.value)), {.line = Line::heavy, .arrow = true});
    return "The heavy black arrow is `e`.";
  }
  const Spots ends{spot(test.segment.from), spot(test.segment.to)};
  drawing.line(ends, {.line = Line::dashed, .arrow = true});
  for (const std::size_t i : {0, 1}) {
    drawing.dot(ends[i], {.fill = Fill::white});
    drawing.label_near(ends[i], i == 0 ? "a" : "b", {.bold = true});
  }
  return "The dashed arrow runs from `a` to `b`.";
}

void draw_right_list(const MeshView& view, const Case& test, Drawing& drawing) {
  const double radius = size_of(view.extent().size()) / 40;
  for (const Datum item : test.right) {
    if (item.sort == Kind::vertex) {
      drawing.disk(spot(view.mesh().position(Vertex(item.value))), radius,
                   {Line::none, Fill::dark, Tint::green});
    } else {
      drawing.line(view.line(HalfEdge(item.value)), {.line = Line::band, .tint = Tint::green});
    }
  }
}

void draw_item(const MeshView& view, Datum item, std::size_t position, Drawing& drawing) {
  if (item.sort == Kind::half_edge) {
    view.draw_half_edge(drawing, HalfEdge(item.value), ordinal_label(position),
                        {.tint = Tint::blue});
  } else if (item.sort == Kind::vertex) {
    drawing.label_near(spot(view.mesh().position(Vertex(item.value))), ordinal_label(position),
                       {Tint::blue, true, true});
  }
}

}  // namespace

Text list_text(const Data& list, const Dcel& mesh) {
  const auto shown = std::span(list).first(std::min(list.size(), 2 * most_items));
  std::vector<Text> items = each(shown, [&](Datum item) { return datum_text(item, mesh); });
  if (shown.size() < list.size()) items.emplace_back("…");
  return compose("$⟨${}$⟩$", joined(std::move(items)));
}

Text ShownRun::input() const {
  constexpr std::size_t most_incidents = 4;
  const Dcel& mesh = test.mesh();
  const Data& given = test.input.given;
  const auto names = given_names(test.goal);
  std::vector<Text> facts;
  for (std::size_t i = 0; i < given.size(); ++i) {
    if (given[i].sort == Kind::point) continue;
    facts.push_back(compose("{} is {}", code(names[i]), datum_text(given[i], mesh)));
  }
  for (const auto& [owner, e] :
       std::span(run.incidents).first(std::min(run.incidents.size(), most_incidents))) {
    const auto position = position_of(given, owner);
    const Text field = position ? code(std::string(names[*position]) + ".incident")
                                : "the `incident` of " + datum_text(owner, mesh);
    facts.push_back(compose("{} is {}", field, half_edge_text(mesh, e)));
  }
  return listed(std::move(facts));
}

Table ShownRun::table(const Program& program) const {
  Table table({"Step", "Line", "Code", "Result"});
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = run.rows[rows[i]];
    const Text effect = effect_text(row, test.mesh());
    const bool is_wrong = ends_wrongly && i + 1 == rows.size();
    table.begin_frame();
    table.add_row({i + 1, row.line, statement_text(program.lines[row.line - 1]),
                   is_wrong ? highlighted(effect + ": wrong") : effect});
  }
  return table;
}

std::optional<Figure> ShownRun::figure(bool shows_right) const {
  const auto view = MeshView::whole(test.mesh());
  if (!view) return std::nullopt;
  Drawing drawing;
  if (shows_right) draw_right_list(*view, test, drawing);
  Text caption = draw_input(*view, test, drawing);
  const Pen current{.line = Line::heavy, .tint = Tint::red, .arrow = true};
  for (int frame = 0; const std::size_t position : rows) {
    const Datum value = run.rows[position].value;
    ++frame;
    drawing.during({frame, frame});
    if (value.sort == Kind::half_edge) drawing.line(view->line(HalfEdge(value.value)), current);
  }
  for (std::size_t i = 0; i < std::min(run.result.size(), most_items); ++i) {
    const auto frame =
        std::ranges::lower_bound(rows, std::size_t{run.result[i].row}) - rows.begin();
    drawing.during({static_cast<int>(frame) + 1});
    draw_item(*view, run.result[i], i, drawing);
  }
  if (!run.result.empty()) caption += " The numbers show the list that is returned.";
  if (shows_right && !test.right.empty()) caption += " The items of the right list are shaded.";
  if (test.goal == Goal::spokes) caption += " All that is outside the triangles is an obstacle.";
  return Figure{{std::move(drawing)}, std::move(caption), !rows.empty()};
}

}  // namespace showwork::procedures
