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
    for (const Node entry : *problems) {
      const auto id = entry.is_object() ? entry.find(declared<EntryKeys>().id) : std::nullopt;
      if (!id) continue;
      Listed{id->name(), entry.place()}.blame(
          [&] { validate(entry, type::object(declared<EntryKeys>())); });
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
  const auto& keys = declared<EntryKeys>();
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
  for (const Node entry : problems) {
    const auto parts = entry.find(keys.parts);
    add(entry[keys.id], parts ? Role::holds_parts : Role::problem);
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
    const ProblemEntry& entry = entries_.emplace_back(node, kinds);
    const bool personal = entry.varies() && root[keys.variants].truth();
    shared_.push_back(personal ? nullptr : entry.pose(variant_seed(seed_, entry.id(), "")));
    varies_ = varies_ || personal;
  }
}

std::vector<std::string> Assignment::files() const {
  std::vector<std::string> paths;
  for (const ProblemEntry& entry : entries_) {
    if (auto path = entry.path()) paths.push_back(*std::move(path));
  }
  return paths;
}

Variant Assignment::variant(std::string_view student) const {
  const auto& keys = declared<AssignmentKeys>();
  Variant variant{.title = std::string(document_->root()[keys.title].text()),
                  .statement = std::string(document_->root()[keys.statement].text()),
                  .student = tidy_student(student),
                  .varies = varies_,
                  .sections = shared_};
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (shared_[i]) continue;
    variant.sections[i] = entries_[i].pose(variant_seed(seed_, entries_[i].id(), variant.student));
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
  const auto section = lone_section(document.root(), kind_of(document.root(), kinds, &kind));
  return {.title = section->title, .lone = true, .sections = {section}};
}

}  // namespace showwork
