#include "course/assignment/assignment.hpp"

#include "core/base/changed.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/overrides.hpp"
#include "core/spec/validate.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "course/assignment/fingerprint.hpp"
#include "course/assignment/student.hpp"
#include "output/authored/image.hpp"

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
    node.fail("this id is longer than the limit of {} bytes", limits::id_bytes);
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
      id.fail("the id {} is already used on line {}; give each problem and part its own id",
              in_quotes(id.name()), line_number(first->second.source(), first->second.offset()));
    }
    ids.push_back({id.name(), role});
  };
  const auto add_all = [&](const auto& self, Node entries, Role role) -> void {
    for (const Node entry : entries) {
      const auto parts = entry.find(keys.parts);
      add(entry[keys.id], parts ? Role::holds_parts : role);
      if (parts) self(self, *parts, Role::part);
    }
  };
  add_all(add_all, problems, Role::problem);
  return ids;
}

Front read_front(Node root) {
  const auto& keys = declared<AssignmentKeys>();
  const auto text = [&](const Key& key) { return std::string(root[key].text()); };
  const bool is_a4 = same_keyword(text(keys.paper), "a4");
  Front front{.statement = read_wording(root[keys.statement], root),
              .stationery = {.size = is_a4 ? Stationery::Size::a4 : Stationery::Size::letter,
                             .course = text(keys.course),
                             .term = text(keys.term),
                             .date = text(keys.date),
                             .preamble = source_of_wording(root[keys.preamble]),
                             .stylesheet = source_of_wording(root[keys.stylesheet])}};
  if (const auto logo = root.find(keys.logo)) {
    front.stationery.logo = image_at(logo->text(), logo->place());
  }
  const auto table = root.find(keys.score_table);
  front.has_score_table =
      table ? table->truth()
            : same_keyword(text(keys.style), "exam") && root[keys.problems].size() > 1;
  return front;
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
  front_ = read_front(root);
  const auto versions = root.find(keys.versions);
  if (versions && !root[keys.variants].truth()) {
    versions->fail(
        R"(with "variants": false there is only one version; remove one of the two keys)");
  }
  for (const Node node : root[keys.problems]) {
    const ProblemRecipe& recipe = recipes_.emplace_back(node, root, kinds);
    const bool personal = recipe.varies() && root[keys.variants].truth();
    shared_.push_back(personal ? nullptr : recipe.pose(variant_seed(seed_, recipe.id(), "")));
    varies_ = varies_ || (personal && !versions);
  }
  for (std::int64_t i = 0; versions && i < versions->integer(); ++i) {
    const std::string letter(1, static_cast<char>('A' + i));
    // No student's ID has a control character.
    versions_.push_back(changed(variant_of('\n' + letter), &Variant::version, letter));
  }
}

std::vector<std::string> Assignment::files() const {
  std::vector<std::string> paths;
  for (const ProblemRecipe& recipe : recipes_) {
    paths.insert(paths.end(), recipe.files().begin(), recipe.files().end());
  }
  return paths;
}

Variant Assignment::variant_of(std::string_view owner) const {
  Variant variant{.title = std::string(document_->root()[declared<AssignmentKeys>().title].text()),
                  .front = front_,
                  .varies = varies_,
                  .groups = shared_};
  for (std::size_t i = 0; i < recipes_.size(); ++i) {
    if (shared_[i]) continue;
    variant.groups[i] = recipes_[i].pose(variant_seed(seed_, recipes_[i].id(), owner));
  }
  variant.fingerprint = fingerprint_of(variant);
  return variant;
}

Variant Assignment::variant(std::string_view student, std::string_view fingerprint) const {
  const std::string id = tidy_student(student);
  if (versions_.empty()) return changed(variant_of(id), &Variant::student, id);
  const auto taken = std::ranges::find_if(versions_, [&](const Variant& version) {
    return same_fingerprint(version.fingerprint, fingerprint);
  });
  const std::size_t own = id.empty() ? 0 : variant_seed(seed_, "", id) % versions_.size();
  return changed(taken == versions_.end() ? versions_[own] : *taken, &Variant::student, id);
}

const Variant& Assignment::version(std::string_view letter) const {
  if (versions_.empty()) throw Error(R"(this assignment has no versions; add "versions": 3 to it)");
  for (const Variant& version : versions_) {
    if (same_keyword(version.version, letter)) return version;
  }
  throw Error("there is no version {}; they run from A to {}", in_quotes(letter),
              versions_.back().version);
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
  return {.title = group->outline.title, .lone = true, .groups = {group}};
}

}  // namespace showwork
