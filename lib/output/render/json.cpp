#include "output/render/json.hpp"

#include "output/solution/notation.hpp"

namespace showwork {
namespace {

using Layout = JsonWriter::Layout;

void write_plainly(JsonWriter& json, const Number& number) { json.literal(spell_as_json(number)); }
void write_exactly(JsonWriter& json, const Number& number) { json.string(spell_exactly(number)); }

void write_answers(JsonWriter& json, const std::vector<Solution::Answer>& answers,
                   const JsonStyle& style) {
  json.open_object();
  for (const auto& [name, shape, value] : answers) {
    write_value(json.key(name), value, style,
                takes_lines(shape) ? Layout::line_each : Layout::one_line);
  }
  json.close();
}

/// An object of two strings, on one line.
void write_labelled(JsonWriter& json, std::string_view key, std::string_view label,
                    std::string_view text) {
  json.open_object(Layout::one_line);
  json.key(key).string(label);
  json.key("text").string(text);
  json.close();
}

void write_table(JsonWriter& json, const Table& table, const NumberStyle& style) {
  const auto spelled_cell = [&](const Cell& cell) { return plain(cell.text, style); };
  json.open_object();
  json.key("type").string("table");
  json.key("header").strings(mapped(table.header(), spelled_cell));
  json.key("rows").open_list();
  for (const Table::Row& row : table.rows()) json.strings(mapped(row, spelled_cell));
  json.close();
  if (!table.caption().empty()) json.key("caption").string(plain(table.caption(), style));
  if (table.omitted() > 0) json.key("omitted").literal(std::to_string(table.omitted()));
  json.close();
}

void write_step(JsonWriter& json, const Step& step, const NumberStyle& style) {
  const auto write = [&](std::string_view type, const Text& text) {
    write_labelled(json, "type", type, plain(text, style));
  };
  const Overloaded write_any{
      [&](const Heading& heading) { write("heading", heading.text); },
      [&](const Paragraph& paragraph) { write("paragraph", paragraph.text); },
      [&](const Formula& formula) { write("formula", formula.text); },
      [&](const Item& item) { write("item", item.text); },
      [&](const Notice& notice) { write("notice", notice.text); },
      [&](const Listing& listing) { write_labelled(json, "type", "listing", listing.code); },
      [&](const Table& table) { write_table(json, table, style); },
      [](const auto& /*only for a paper*/) {}};
  std::visit(write_any, step);
  check_output_size(json.size());
}

void write_solution(JsonWriter& json, const Solution& solution, const RenderOptions& options) {
  const NumberStyle style{.decimals = solution.decimals, .ascii = options.ascii};
  json.open_object();
  json.key("format").literal(std::to_string(format_version));
  json.key("kind").string(solution.kind);
  json.key("title").string(solution.title);
  if (!solution.statement.source.empty()) json.key("statement").string(solution.statement.source);
  write_findings(json, solution, options);

  json.key("steps").open_list();
  for (const Step& step : solution.steps.all()) write_step(json, step, style);
  json.close();
  json.close();
}

}  // namespace

void write_value(JsonWriter& json, const Value& value, const JsonStyle& style, Layout layout) {
  const auto write_item = [&](const Value& item) {
    const bool may_spread = layout != Layout::one_line && style.layout_of != nullptr;
    write_value(json, item, style, may_spread ? style.layout_of(item) : Layout::one_line);
  };
  const Overloaded write{
      [&](std::monostate) { json.literal("null"); },
      [&](bool truth) { json.literal(truth ? "true" : "false"); },
      [&](const std::string& text) { json.string(text); },
      [&](const Number& number) { style.write_number(json, number); },
      [&](const List& items) {
        json.open_list(layout);
        for (const Value& item : items) write_item(item);
        json.close();
      },
      [&](const Record& members) {
        json.open_object(layout);
        for (const auto& [key, item] : members) {
          json.key(key);
          write_item(item);
        }
        json.close();
      },
  };
  std::visit(write, value.content());
  check_output_size(json.size());
}

void write_findings(JsonWriter& json, const Solution& solution, const RenderOptions& options) {
  const NumberStyle style{.decimals = solution.decimals, .ascii = options.ascii};
  write_answers(json.key("answers"), solution.answers, {.write_number = write_plainly});
  write_answers(json.key("exact"), solution.answers, {.write_number = write_exactly});

  json.key("warnings").open_list();
  for (const Warning& warning : solution.warnings) {
    write_labelled(json, "id", warning.id, plain(warning.text, style));
  }
  json.close();
}

std::string render_json(std::span<const Solution> solutions, const RenderOptions& options) {
  JsonWriter json(options.ascii);
  if (solutions.size() != 1) json.open_list();
  for (const Solution& solution : solutions) write_solution(json, solution, options);
  if (solutions.size() != 1) json.close();
  return std::move(json).finish();
}

}  // namespace showwork
