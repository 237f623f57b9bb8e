#include "course/assignment/variant.hpp"

#include "core/base/files.hpp"

namespace showwork {
namespace {

class NotedError : public LocatedError {
 public:
  NotedError(const LocatedError& cause, std::string_view note)
      : LocatedError(cause), noted_(fmt::format("{}\n{}", cause.what(), note)) {}

  const char* what() const noexcept override { return noted_.what(); }

 private:
  Error noted_;  // Not a string, so that a copy cannot throw.
};

/// Finds the problems that share the outline's points. Returns the points that the others have.
Rational find_shares(ProblemGroup& group, const Outline& outline,
                     std::vector<AssignedProblem*>& sharing) {
  if (outline.parts.empty()) sharing.push_back(&group.problems[outline.begin]);
  return total_of(outline.parts, [&](const Outline& part) {
    if (part.extra_credit != outline.extra_credit) return Rational();
    return part.has_own_points ? group.points_of(part) : find_shares(group, part, sharing);
  });
}

}  // namespace

void ProblemPlace::rethrow(const LocatedError& error) const {
  if (id.empty()) throw LocatedError(error);
  throw NotedError(error, fmt::format("{}:{}: in problem {}", printable(place.source->name),
                                      line_number(*place.source, place.offset), in_quotes(id)));
}

const AnswerKey& AssignedProblem::key() const {
  const std::scoped_lock lock(kept.solving);
  if (!kept.key) kept.key.emplace(place.blame([&] { return answer_key_of(problem); }));
  return *kept.key;
}

Rational ProblemGroup::points_of(const Outline& part) const {
  const auto own = std::span(problems).subspan(part.begin, part.end - part.begin);
  return total_of(own, [&](const AssignedProblem& assigned) {
    return part.extra_credit || !assigned.choices.extra_credit ? assigned.points() : Rational();
  });
}

void ProblemGroup::share_points(Node total, const Outline& part) {
  std::vector<AssignedProblem*> sharing;
  const Rational given = find_shares(*this, part, sharing);
  const Rational left = total.rational() - given;
  if (sharing.empty() && left != 0) {
    total.fail("the parts' points add up to {}; change them, or remove this key",
               spell(given, {.decimals = true}));
  }
  if (!sharing.empty() && given > 0 && left <= 0) {
    total.fail("this leaves no points for the part {}; give each part its own points",
               in_quotes(sharing.front()->id()));
  }
  const Rational weight = total_of(sharing, &AssignedProblem::points);
  for (AssignedProblem* assigned : sharing) {
    for (const Part& asked : assigned->rubric().parts) {
      assigned->problem.marking.ask[asked.name] = asked.points * left / weight;
    }
  }
}

std::vector<std::reference_wrapper<const AssignedProblem>> Variant::problems() const {
  std::vector<std::reference_wrapper<const AssignedProblem>> all;
  all.reserve(groups.size());
  for (const auto& group : groups) append(all, group->problems);
  return all;
}

Rational Variant::points() const {
  return total_of(problems(), [](const AssignedProblem& assigned) {
    return assigned.choices.extra_credit ? Rational() : assigned.points();
  });
}

bool Variant::decimals() const {
  return any_of(problems(), &Problem::decimals, &AssignedProblem::problem);
}

std::string json_object(const WriteMembers& write, bool ascii) {
  JsonWriter json(ascii);
  json.open_object();
  write(json);
  json.close();
  return std::move(json).finish();
}

std::string variant_json(const Variant& variant, bool ascii, const WriteMembers& write) {
  const auto write_all = [&](JsonWriter& json) {
    json.key("format").literal(std::to_string(format_version));
    json.key("title").string(variant.title);
    write_or_null(json.key("student"), variant.student);
    write_or_null(json.key("fingerprint"), variant.fingerprint);
    if (!variant.version.empty()) json.key("version").string(variant.version);
    write(json);
  };
  return json_object(write_all, ascii);
}

void write_id_and_points(JsonWriter& json, const AssignedProblem& assigned) {
  write_or_null(json.key("id"), assigned.id());
  json.key("points").literal(spell_as_json(assigned.points()));
  if (assigned.choices.extra_credit) json.key("extra_credit").literal("true");
}

void write_problem(JsonWriter& json, Node node, JsonWriter::Layout layout) {
  if (node.is_null()) return json.literal("null");
  if (node.type() == JsonType::string) return json.string(node.text());
  if (node.is_scalar()) return json.literal(node.text());
  node.is_list() ? json.open_list(layout) : json.open_object(layout);
  for (const Node item : node) {
    if (node.is_object()) json.key(item.key().text());
    if (node.is_object() && item.key().text() == "file" && item.type() == JsonType::string) {
      json.string(path_beside(item.source().name, item.text()));
    } else {
      write_problem(json, item, JsonWriter::Layout::one_line);
    }
  }
  json.close();
}

void write_or_null(JsonWriter& json, std::string_view text) {
  text.empty() ? json.literal("null") : json.string(text);
}

}  // namespace showwork
