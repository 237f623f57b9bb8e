#include "course/assignment/entry.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/strings.hpp"
#include "core/number/spelling.hpp"
#include "core/spec/validate.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "course/assignment/fingerprint.hpp"
#include "kinds/framework/generate.hpp"
#include "kinds/framework/rubric.hpp"
#include "marking/marker/blank.hpp"

namespace showwork {
namespace {

const EntryKeys& entry_keys() { return declared<EntryKeys>(); }

/// A document whose one member is `problem`, so that the path in every error begins with `id`.
Document filed_under(const std::string& id, Node problem) {
  Document file = Document::parse({"", "{}"});
  file.set({&id, 1}, problem);
  return file;
}

Node problem_in(const Document& file) { return *file.root().begin(); }

void set_key(Document& file, std::string_view dotted, Node value) {
  std::vector<std::string> path{std::string(problem_in(file).key().text())};
  for (const std::string_view step : split(dotted, '.')) path.emplace_back(trim(step));
  file.set(path, value);
}

void apply_set(Document& file, Node holder) {
  const auto& keys = entry_keys();
  // In the order of their names, so that "grid" comes before "grid.moves" however they are written.
  std::vector<Node> values;
  for (const Node value : holder[keys.set]) values.push_back(value);
  std::ranges::stable_sort(values, {}, [](Node value) { return value.key().text(); });
  for (const Node value : values) set_key(file, value.key().text(), value);
  for (const Key* key : {&keys.title, &keys.statement}) {
    if (const auto value = holder.find(*key)) set_key(file, key->name, *value);
  }
}

/// What is marked under an id of its own: the entry's parts, or else the entry.
std::vector<Node> holders_of(Node entry) {
  const auto parts = entry.find(entry_keys().parts);
  if (!parts) return {entry};
  std::vector<Node> holders;
  for (const Node part : *parts) holders.push_back(part);
  return holders;
}

Listed listed_at(Node holder) { return {holder[entry_keys().id].name(), holder.place()}; }

/// Whether the problem uses a `seed` and leaves it to the assignment to choose one.
bool wants_seed(Node problem, const Kind& kind) {
  const Key* seed = kind.keys().find("seed");
  const Key* shuffle = kind.keys().find("shuffle");
  return seed != nullptr && !problem.find(*seed) &&
         (shuffle == nullptr || problem[*shuffle].truth());
}

std::string text_at(Node problem, const Key& key) {
  const auto value = problem.find(key);
  return value && value->is_scalar() ? std::string(value->text()) : "";
}

void scale(Task& task, const Rational& points) {
  const Rubric rubric = rubric_of(task.problem);
  const Rational factor = points / total_points(rubric);
  for (const Part& part : rubric.parts) task.problem.marking.ask[part.name] = part.points * factor;
}

/// Parts that give no points of their own share what is left of the problem's.
void share_points(Node total, const std::vector<Node>& holders, std::vector<Task>& tasks) {
  Rational given;
  Rational weight;
  std::vector<Task*> sharing;
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    const bool own = holders[i].find(entry_keys().points).has_value();
    (own ? given : weight) += tasks[i].points();
    if (!own) sharing.push_back(&tasks[i]);
  }
  const Rational left = total.rational() - given;
  if (sharing.empty() && left != 0) {
    total.fail(fmt::format("the parts' points add up to {}; change them, or remove this key",
                           spell(given, {.decimals = true})));
  }
  if (!sharing.empty() && given > 0 && left <= 0) {
    total.fail(fmt::format("this leaves no points for the part {}; give each part its own points",
                           in_quotes(sharing.front()->id())));
  }
  for (Task* task : sharing) scale(*task, left * task->points() / weight);
}

/// How many keys of the instance a part changes.
std::size_t changes_by(Node part) {
  std::size_t count = 0;
  for (const Node value : part[entry_keys().set]) {
    if (declared<CommonKeys>().find(value.key().text()) == nullptr) ++count;
  }
  return count;
}

/// Moves the title and the statement that all the parts share to their group.
void hoist_wording(Section& section, Node problem) {
  section.title = text_at(problem, declared<CommonKeys>().title);
  section.statement = text_at(problem, declared<CommonKeys>().statement);
  for (Task& task : section.tasks) {
    if (task.problem.title == section.title) task.problem.title.clear();
    if (task.problem.statement == section.statement) task.problem.statement.clear();
  }
}

}  // namespace

ProblemEntry::ProblemEntry(Node node, std::span<const Kind> kinds)
    : node_(node), kinds_(kinds), listed_(listed_at(node)) {
  listed_.blame([&] { read_origin(); });
  if (!written_) return;
  for (const Node holder : holders_of(node_)) {
    listed_at(holder).blame([&] {
      const Document file = overlaid(problem_in(*written_), holder);
      varies_ = wants_seed(problem_in(file), kind_of(problem_in(file), kinds_)) || varies_;
    });
  }
}

void ProblemEntry::read_origin() {
  const auto& keys = entry_keys();
  const auto file = node_.find(keys.file);
  const auto inline_problem = node_.find(keys.problem);
  const auto recipe = node_.find(keys.generate);
  if (std::ranges::count_if(std::array{file, inline_problem, recipe},
                            &std::optional<Node>::has_value) != 1) {
    node_.fail(R"(give exactly one of "file", "problem" and "generate")");
  }
  if (recipe) return read_recipe(*recipe);

  written_ = file ? filed_under(id(), Document::parse(file->file()).root())
                  : filed_under(id(), *inline_problem);
  const Node problem = problem_in(*written_);
  if (!problem.is_object()) problem.fail_as_not("a problem, {...}");
  if (same_keyword(text_at(problem, declared<CommonKeys>().kind), "assignment")) {
    file.value_or(problem).fail(
        "an assignment cannot include itself or another assignment; list the problems here");
  }
}

void ProblemEntry::read_recipe(Node recipe) {
  if (!recipe.is_object()) recipe.fail_as_not(R"(a kind and its options, {"kind": ...})");
  generated_ = &kind_of(recipe, kinds_);
  if (!generated_->generator()) {
    recipe.fail(
        fmt::format(R"(a {} cannot be generated; write it out under "problem")", generated_->name));
  }
  const RecipeKeys keys(generated_->generator()->options);
  validate(recipe, type::object(keys));
  varies_ = !recipe.find(keys.seed);
}

std::optional<std::string> ProblemEntry::path() const {
  if (!node_.find(entry_keys().file)) return std::nullopt;
  return problem_in(*written_).source().name;
}

Document ProblemEntry::instance(std::uint64_t seed) const {
  if (written_) return *written_;
  const Node recipe = node_[entry_keys().generate];
  if (!varies_) seed = recipe.member("seed")->integer();
  const Document fresh = Document::parse({"<generated>", generate(*generated_, recipe, seed)});
  return filed_under(id(), fresh.root());
}

Document ProblemEntry::overlaid(Node instance, Node holder) const {
  const std::string holder_id = holder[entry_keys().id].name();
  Document file = filed_under(holder_id, instance);
  apply_set(file, node_);
  if (holder_id != id()) apply_set(file, holder);
  return file;
}

Task ProblemEntry::pose_task(Node instance, Node holder, std::uint64_t seed) const {
  const auto& keys = entry_keys();
  Task task{.listed = listed_at(holder), .file = overlaid(instance, holder)};
  const Kind& kind = kind_of(task.written(), kinds_);
  if (wants_seed(task.written(), kind)) {
    // Below 2^53, so that any reader of JSON keeps it exactly.
    const std::string digits = std::to_string(seed % (std::uint64_t{1} << 53));
    set_key(task.file, "seed", Document::parse({"<seed>", digits}).root());
  }
  task.problem = read_problem(task.written(), kind);
  task.digest = digest_of(task.written(), task.problem);
  if (const auto points = holder.find(keys.points)) scale(task, points->rational());
  for (const Node giver : {node_, holder}) {
    if (const auto room = giver.find(keys.room)) task.room = static_cast<int>(room->integer());
  }
  return task;
}

std::shared_ptr<const Section> ProblemEntry::pose(std::uint64_t seed) const {
  const Document file = listed_.blame([&] { return instance(seed); });
  const std::vector<Node> holders = holders_of(node_);
  auto section = std::make_shared<Section>();
  section->id = id();
  for (const Node holder : holders) {
    section->tasks.push_back(
        listed_at(holder).blame([&] { return pose_task(problem_in(file), holder, seed); }));
  }
  section->pictured = std::ranges::min_element(holders, {}, changes_by) - holders.begin();
  listed_.blame([&] {
    hoist_wording(*section, problem_in(overlaid(problem_in(file), node_)));
    if (const auto total = node_.find(entry_keys().points)) {
      share_points(*total, holders, section->tasks);
    }
  });
  return section;
}

std::shared_ptr<const Section> lone_section(Node problem, const Kind& kind) {
  auto section = std::make_shared<Section>();
  section->tasks.push_back({.listed = {"", problem.place()},
                            .problem = read_problem(problem, kind),
                            .file = filed_under("problem", problem)});
  hoist_wording(*section, problem);
  return section;
}

}  // namespace showwork
