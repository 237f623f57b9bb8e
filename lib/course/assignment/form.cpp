#include "course/assignment/form.hpp"

#include "course/assignment/sheet.hpp"
#include "course/assignment/variant_json.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"
#include "output/render/html.hpp"
#include "output/render/html_text.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

void write_flag(JsonWriter& json, std::string_view key, bool is_set) {
  if (is_set) json.key(key).literal("true");
}

void write_shape(JsonWriter& json, const Shape& shape) {
  constexpr std::array forms{"number", "truth", "name", "text", "tuple",
                             "list",   "path",  "rows", "map",  "record"};
  json.open_object(JsonWriter::Layout::one_line);
  json.key("form").string(forms.at(static_cast<std::size_t>(shape.form)));
  json.key("key").string(shape.key);
  json.key("absent").string(shape.absent);
  json.key("first_line").literal(std::to_string(shape.first_line));
  write_flag(json, "nameable", shape.nameable);
  write_flag(json, "optional", shape.optional);
  write_flag(json, "is_matrix", shape.is_matrix);
  write_flag(json, "is_interval", shape.is_interval);
  write_flag(json, "is_code", shape.is_code);
  write_flag(json, "is_open", shape.fewest > 0);
  write_flag(json, "has_writer", shape.writer != nullptr);
  write_flag(json, "takes_lines", takes_lines(shape));
  json.key("members").open_list(JsonWriter::Layout::one_line);
  for (const Shape& member : shape.members) write_shape(json, member);
  json.close();
  json.close();
}

void write_field(JsonWriter& json, const Part& part, const NumberStyle& style) {
  constexpr std::size_t most_names = 5'000;  // No figure shows more.
  const auto write_names = [&](std::string_view key, const std::vector<std::string>& names) {
    json.key(key).strings(names.size() > most_names ? std::vector<std::string>() : names);
  };
  json.open_object();
  json.key("name").string(part.name);
  json.key("label").string(plain(label_of(part)));
  json.key("points").string(plain(points_text(part.points)));
  json.key("ask").string(html_text(part.ask, style));
  json.key("how").string(html_text(part.how, style));
  json.key("example").string(part.example);
  write_shape(json.key("shape"), part.shape);
  // A choice's other spellings are of no use to a button.
  write_names("names", part.choices.empty() ? part.lexicon->names.names() : part.choices);
  write_names("labels", part.lexicon->labels.names());
  write_names("items", part.items);
  write_flag(json, "is_choice", !part.choices.empty());
  json.close();
}

}  // namespace

std::string form_json(const Variant& variant) {
  JsonWriter json;
  open_variant(json, variant);
  json.key("name").string(variant.name);
  write_flag(json, "asks_for_student", asks_for_student(variant));
  json.key("problems").open_list();
  for (const AssignedProblem& assigned : variant.problems()) {
    const Rubric rubric = rubric_of(assigned.problem);
    const NumberStyle style{.decimals = variant.decimals()};
    open_problem(json, assigned);
    json.key("rules").open_list();
    for (const Text& rule : rules_of(rubric)) json.string(html_text(rule, style));
    json.close();
    json.key("fields").open_list();
    for (const Part& part : rubric.parts) write_field(json, part, style);
    json.close();
    json.close();
  }
  json.close();
  json.close();
  return std::move(json).finish();
}

std::string form_html(const Variant& variant) {
  return render_html(sheet_page(variant, Medium::paper), form_json(variant));
}

}  // namespace showwork
