#include "course/assignment/variant_json.hpp"

#include "core/base/files.hpp"
#include "core/number/spelling.hpp"

namespace showwork {
namespace {

void write_node(JsonWriter& json, Node node, JsonWriter::Layout layout) {
  if (node.is_null()) return json.literal("null");
  if (node.type() == JsonType::string) return json.string(node.text());
  if (node.is_scalar()) return json.literal(node.text());
  node.is_list() ? json.open_list(layout) : json.open_object(layout);
  for (const Node item : node) {
    if (node.is_object()) json.key(item.key().text());
    if (node.is_object() && item.key().text() == "file" && item.type() == JsonType::string) {
      json.string(path_beside(item.source().name, item.text()));
    } else {
      write_node(json, item, JsonWriter::Layout::one_line);
    }
  }
  json.close();
}

}  // namespace

void open_variant(JsonWriter& json, const Variant& variant) {
  json.open_object();
  json.key("format").literal(std::to_string(format_version));
  json.key("title").string(variant.title);
  write_or_null(json.key("student"), variant.student);
  write_or_null(json.key("fingerprint"), variant.fingerprint);
  if (!variant.version.empty()) json.key("version").string(variant.version);
}

void open_problem(JsonWriter& json, const AssignedProblem& assigned) {
  json.open_object();
  write_or_null(json.key("id"), assigned.id());
  json.key("points").literal(spell_as_json(assigned.points()));
  if (assigned.choices.extra_credit) json.key("extra_credit").literal("true");
}

void write_problem(JsonWriter& json, Node problem) {
  write_node(json, problem, JsonWriter::Layout::line_each);
}

void write_or_null(JsonWriter& json, std::string_view text) {
  text.empty() ? json.literal("null") : json.string(text);
}

}  // namespace showwork
