#include "course/assignment/assignment.hpp"

#include "core/spec/validate.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "output/authored/markdown_reader.hpp"

namespace showwork {
namespace {

/// Validates each problem by itself first, so that an error in one can name it.
void validate_assignment(Node root) {
  const auto& keys = declared<AssignmentKeys>();
  check_format(root[keys.format]);
  const auto problems = root.find(keys.problems);
  if (!problems || !problems->is_list()) return validate(root, type::object(keys));
  const auto& of_recipe = declared<RecipeKeys>();
  for (const Node recipe : *problems) {
    const auto id = recipe.is_object() ? recipe.find(of_recipe.id) : std::nullopt;
    if (!id) continue;
    ProblemPlace{id->name(), recipe.place()}.blame(
        [&] { validate(recipe, type::object(of_recipe)); });
  }
  validate(root, type::object(keys));
}

/// An id is typed by students and found again on their sheets.
void check_id(Node node) {
  const std::string id = node.name();
  node.require(id.size() <= limits::id_bytes, "this id is longer than the limit of {} bytes",
               limits::id_bytes);
  std::string_view rest = id;
  const bool is_tidy = trim(id) == id && printable(id) == id && id.find("  ") == nowhere;
  if (is_word_character(take_character(rest)) && is_tidy) return;
  node.fail(
      R"(an id must begin with a letter or a digit, and must have no extra spaces; try "p1")");
}

/// `seen` has the earlier ids, with their case folded.
void read_ids(Node entries, ProblemId::Role role, std::vector<ProblemId>& ids,
              std::map<std::string, Node>& seen) {
  for (const Node entry : entries) {
    const Node id = entry[declared<RecipeKeys>().id];
    check_id(id);
    if (const auto [first, fresh] = seen.try_emplace(fold_case(id.name()), id); !fresh) {
      id.fail("the id {} is already used on line {}; give each problem and part its own id",
              in_quotes(id.name()), line_number(first->second.source(), first->second.offset()));
    }
    const auto parts = entry.find(declared<RecipeKeys>().parts);
    ids.push_back({id.name(), parts ? ProblemId::Role::holds_parts : role});
    if (parts) read_ids(*parts, ProblemId::Role::part, ids, seen);
  }
}

/// All that a paper has besides its problems.
Variant read_front(Node root) {
  const auto& keys = declared<AssignmentKeys>();
  const auto text = [&](const Key& key) { return std::string(root[key].text()); };
  const bool is_a4 = same_keyword(text(keys.paper), "a4");
  Variant front{.title = text(keys.title),
                .statement = read_wording(root[keys.statement], root),
                .stationery = {.size = is_a4 ? Stationery::Size::a4 : Stationery::Size::letter,
                               .course = text(keys.course),
                               .term = text(keys.term),
                               .date = text(keys.date),
                               .preamble = source_of_wording(root[keys.preamble]),
                               .stylesheet = source_of_wording(root[keys.stylesheet])}};
  const auto logo = root.find(keys.logo);
  if (logo) front.stationery.logo = image_at(logo->text(), logo->place());
  front.has_score_table = same_keyword(text(keys.style), "exam") && root[keys.problems].size() > 1;
  if (const auto table = root.find(keys.score_table)) front.has_score_table = table->truth();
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
  std::map<std::string, Node> seen;
  read_ids(root[keys.problems], ProblemId::Role::problem, ids_, seen);
  shared_ = read_front(root);
  const auto versions = root.find(keys.versions);
  if (versions && !root[keys.variants].truth()) {
    versions->fail(
        R"(with "variants": false there is only one version; remove one of the two keys)");
  }
  for (const Node node : root[keys.problems]) {
    const Recipe& recipe = recipes_.emplace_back(read_recipe(node, root, kinds));
    append(files_, recipe.files);
    const std::uint64_t seed = variant_seed(seed_, recipe.id, "");
    shared_.groups.push_back(recipe.is_shared ? recipe.pose(seed) : nullptr);
  }
  shared_.varies = !versions && !all_of(recipes_, &Recipe::is_shared);
  for (std::int64_t i = 0; versions && i < versions->integer(); ++i) {
    const std::string letter(1, static_cast<char>('A' + i));
    // No student's ID has a control character.
    versions_.push_back(changed(variant_of('\n' + letter), &Variant::version, letter));
  }
}

Variant Assignment::variant_of(std::string_view owner) const {
  Variant variant = shared_;
  for (std::size_t i = 0; i < recipes_.size(); ++i) {
    const Recipe& recipe = recipes_[i];
    if (!recipe.is_shared) variant.groups[i] = recipe.pose(variant_seed(seed_, recipe.id, owner));
  }
  variant.fingerprint = fingerprint_of(variant);
  return variant;
}

Variant Assignment::variant(std::string_view student, std::string_view fingerprint) const {
  const std::string id = tidy_student(student);
  if (versions_.empty()) return changed(variant_of(id), &Variant::student, id);
  const auto taken = position_where(versions_, [&](const Variant& version) {
    return same_fingerprint(version.fingerprint, fingerprint);
  });
  const std::size_t own = id.empty() ? 0 : variant_seed(seed_, "", id) % versions_.size();
  return changed(versions_[taken.value_or(own)], &Variant::student, id);
}

const Variant& Assignment::version(std::string_view letter) const {
  if (versions_.empty()) throw Error(R"(this assignment has no versions; add "versions": 3 to it)");
  const auto is_it = [&](const Variant& one) { return same_keyword(one.version, letter); };
  if (const Variant* found = first_where(versions_, is_it)) return *found;
  throw Error("there is no version {}; they run from A to {}", in_quotes(letter),
              versions_.back().version);
}

Topic topic_with(const Kind& kind, const std::vector<std::string>& settings) {
  Topic topic{&kind, Document::parse({"<options>", "{}"})};
  if (!kind.generator()) return topic;  // `generate` says so.
  const KeySet& keys = kind.generator()->options;
  for (const std::string& setting : settings) apply_override(topic.options, keys, setting);
  validate(topic.options.root(), type::object(keys));
  return topic;
}

Variant practice_set(std::span<const Topic> topics, std::size_t count, std::uint64_t seed,
                     std::span<const Kind> kinds) {
  constexpr std::size_t most_repeats = 200;
  std::set<std::string> seen;
  std::vector<std::string> entries;
  for (std::size_t attempt = 0; entries.size() < count; ++attempt) {
    const Topic& topic = topics[entries.size() % topics.size()];
    if (attempt > entries.size() + most_repeats) {
      throw Error("{} has too few different problems for this; lower --count to {}",
                  topic.kind->name, entries.size());
    }
    const std::uint64_t own = seed_for(std::to_string(attempt), seed);
    const auto [problem, is_new] = seen.insert(generate(*topic.kind, topic.options.root(), own));
    if (!is_new) continue;
    entries.push_back(fmt::format(R"({{"id": "{}", "problem": {}}})", seen.size(), *problem));
  }
  const std::string file =
      fmt::format(R"({{"kind": "assignment", "title": "Practice set {}", "style": "homework", )"
                  R"("statement": "The answers are at the back.", "problems": [{}]}})",
                  seed, join(entries, ", "));
  Variant variant = Assignment(Document::parse({"<practice set>", file}), kinds).variant();
  variant.lone = true;  // Nobody hands it in, so it needs no ID and no fingerprint.
  return variant;
}

}  // namespace showwork
