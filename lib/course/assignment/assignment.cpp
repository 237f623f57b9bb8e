#include "course/assignment/assignment.hpp"

#include <map>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/overrides.hpp"
#include "core/spec/validate.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "course/assignment/fingerprint.hpp"
#include "course/assignment/student.hpp"

namespace showwork {
namespace {

/// Validates each problem by itself first, so that an error in one can name it.
void validate_assignment(Node root) {
  const auto& keys = declared<AssignmentKeys>();
  check_format(root[keys.format]);
  if (const auto problems = root.find(keys.problems); problems && problems->is_list()) {
    for (const Node recipe : *problems) {
      const auto id = recipe.is_object() ? recipe.find(declared<RecipeKeys>().id) : std::nullopt;
      if (!id) continue;
      ProblemPlace{id->name(), recipe.place()}.blame(
          [&] { validate(recipe, type::object(declared<RecipeKeys>())); });
    }
  }
  validate(root, type::object(keys));
}

/// An id is typed by students and found again on their sheets.
void check_id(Node node) {
  const std::string id = node.name();
  if (id.size() > limits::id_bytes) {
    node.fail(fmt::format("this id is longer than the limit of {} bytes", limits::id_bytes));
  }
  std::string_view rest = id;
  if (!is_word_character(take_character(rest)) || trim(id) != id || printable(id) != id ||
      id.find("  ") != std::string::npos) {
    node.fail(
        R"(an id must begin with a letter or a digit, and must have no extra spaces; try "p1")");
  }
}

std::vector<ProblemId> read_ids(Node problems) {
  using Role = ProblemId::Role;
  const auto& keys = declared<RecipeKeys>();
  std::vector<ProblemId> ids;
  std::map<std::string, Node> seen;
  const auto add = [&](Node id, Role role) {
    check_id(id);
    if (const auto [first, fresh] = seen.try_emplace(fold_case(id.name()), id); !fresh) {
      id.fail(fmt::format(
          "the id {} is already used on line {}; give each problem and part its own id",
          in_quotes(id.name()), line_number(first->second.source(), first->second.offset())));
    }
    ids.push_back({id.name(), role});
  };
  for (const Node recipe : problems) {
    const auto parts = recipe.find(keys.parts);
    add(recipe[keys.id], parts ? Role::holds_parts : Role::problem);
    if (!parts) continue;
    for (const Node part : *parts) add(part[keys.id], Role::part);
  }
  return ids;
}

}  // namespace

bool is_assignment(Node root) {
  const auto kind = root.is_object() ? root.member("kind") : std::nullopt;
  return kind && kind->is_scalar() && same_keyword(kind->text(), "assignment");
}

Assignment::Assignment(Document document, std::span<const Kind> kinds,
                       std::span<const std::string> overrides) {
  const auto& keys = declared<AssignmentKeys>();
  for (const std::string& setting : overrides) apply_override(document, keys, setting);
  document_ = std::make_shared<Document>(std::move(document));
  const Node root = document_->root();
  validate_assignment(root);
  seed_ = root[keys.seed].integer();
  ids_ = read_ids(root[keys.problems]);
  for (const Node node : root[keys.problems]) {
    const ProblemRecipe& recipe = recipes_.emplace_back(node, kinds);
    const bool personal = recipe.varies() && root[keys.variants].truth();
    shared_.push_back(personal ? nullptr : recipe.pose(variant_seed(seed_, recipe.id(), "")));
    varies_ = varies_ || personal;
  }
}

std::vector<std::string> Assignment::files() const {
  std::vector<std::string> paths;
  for (const ProblemRecipe& recipe : recipes_) {
    if (auto path = recipe.path()) paths.push_back(*std::move(path));
  }
  return paths;
}

Variant Assignment::variant(std::string_view student) const {
  const auto& keys = declared<AssignmentKeys>();
  Variant variant{.title = std::string(document_->root()[keys.title].text()),
                  .statement = std::string(document_->root()[keys.statement].text()),
                  .student = tidy_student(student),
                  .varies = varies_,
                  .groups = shared_};
  for (std::size_t i = 0; i < recipes_.size(); ++i) {
    if (shared_[i]) continue;
    variant.groups[i] = recipes_[i].pose(variant_seed(seed_, recipes_[i].id(), variant.student));
  }
  variant.fingerprint = fingerprint_of(variant);
  return variant;
}

Variant lone_variant(Document document, std::span<const Kind> kinds,
                     std::span<const std::string> overrides) {
  if (const Node root = document.root(); root.is_object() && root.member("problems")) {
    root.fail(R"(only an assignment can have "problems"; add "kind": "assignment")");
  }
  const Kind& kind = kind_of(document.root(), kinds);
  for (const std::string& setting : overrides) apply_override(document, ProblemKeys(kind), setting);
  // An override may have changed the kind or the format.
  const auto group = lone_group(document.root(), kind_of(document.root(), kinds, &kind));
  return {.title = group->title, .lone = true, .groups = {group}};
}

}  // namespace showwork
