#include "course/assignment/recipe.hpp"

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

const RecipeKeys& recipe_keys() { return declared<RecipeKeys>(); }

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
  const auto& keys = recipe_keys();
  // In the order of their names, so that "grid" comes before "grid.moves" however they are written.
  std::vector<Node> values;
  for (const Node value : holder[keys.set]) values.push_back(value);
  std::ranges::stable_sort(values, {}, [](Node value) { return value.key().text(); });
  for (const Node value : values) set_key(file, value.key().text(), value);
  for (const Key* key : {&keys.title, &keys.statement}) {
    if (const auto value = holder.find(*key)) set_key(file, key->name, *value);
  }
}

/// What is marked under an id of its own: the recipe's parts, or else the recipe.
std::vector<Node> holders_of(Node recipe) {
  const auto parts = recipe.find(recipe_keys().parts);
  if (!parts) return {recipe};
  std::vector<Node> holders;
  for (const Node part : *parts) holders.push_back(part);
  return holders;
}

ProblemPlace place_of(Node holder) { return {holder[recipe_keys().id].name(), holder.place()}; }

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

void scale(AssignedProblem& assigned, const Rational& points) {
  const Rubric rubric = rubric_of(assigned.problem);
  const Rational factor = points / total_points(rubric);
  for (const Part& part : rubric.parts)
    assigned.problem.marking.ask[part.name] = part.points * factor;
}

/// Parts that give no points of their own share what is left of the problem's.
void share_points(Node total, const std::vector<Node>& holders,
                  std::vector<AssignedProblem>& problems) {
  Rational given;
  Rational weight;
  std::vector<AssignedProblem*> sharing;
  for (std::size_t i = 0; i < problems.size(); ++i) {
    const bool own = holders[i].find(recipe_keys().points).has_value();
    (own ? given : weight) += problems[i].points();
    if (!own) sharing.push_back(&problems[i]);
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
  for (AssignedProblem* assigned : sharing) scale(*assigned, left * assigned->points() / weight);
}

/// How many keys of the instance a part changes.
std::size_t changes_by(Node part) {
  std::size_t count = 0;
  for (const Node value : part[recipe_keys().set]) {
    if (declared<CommonKeys>().find(value.key().text()) == nullptr) ++count;
  }
  return count;
}

/// Moves the title and the statement that all the parts share to their group.
void hoist_wording(ProblemGroup& group, Node problem) {
  group.title = text_at(problem, declared<CommonKeys>().title);
  group.statement = text_at(problem, declared<CommonKeys>().statement);
  for (AssignedProblem& assigned : group.problems) {
    if (assigned.problem.title == group.title) assigned.problem.title.clear();
    if (assigned.problem.statement == group.statement) assigned.problem.statement.clear();
  }
}

}  // namespace

ProblemRecipe::ProblemRecipe(Node node, std::span<const Kind> kinds)
    : node_(node), kinds_(kinds), place_(place_of(node)) {
  place_.blame([&] { read_origin(); });
  if (!written_) return;
  for (const Node holder : holders_of(node_)) {
    place_of(holder).blame([&] {
      const Document file = overlaid(problem_in(*written_), holder);
      varies_ = wants_seed(problem_in(file), kind_of(problem_in(file), kinds_)) || varies_;
    });
  }
}

void ProblemRecipe::read_origin() {
  const auto& keys = recipe_keys();
  const auto file = node_.find(keys.file);
  const auto inline_problem = node_.find(keys.problem);
  const auto options = node_.find(keys.generate);
  if (std::ranges::count_if(std::array{file, inline_problem, options},
                            &std::optional<Node>::has_value) != 1) {
    node_.fail(R"(give exactly one of "file", "problem" and "generate")");
  }
  if (options) return read_generate(*options);

  written_ = file ? filed_under(id(), Document::parse(file->file()).root())
                  : filed_under(id(), *inline_problem);
  const Node problem = problem_in(*written_);
  if (!problem.is_object()) problem.fail_as_not("a problem, {...}");
  if (same_keyword(text_at(problem, declared<CommonKeys>().kind), "assignment")) {
    file.value_or(problem).fail(
        "an assignment cannot include itself or another assignment; list the problems here");
  }
}

void ProblemRecipe::read_generate(Node options) {
  if (!options.is_object()) options.fail_as_not(R"(a kind and its options, {"kind": ...})");
  generated_ = &kind_of(options, kinds_);
  if (!generated_->generator()) {
    options.fail(
        fmt::format(R"(a {} cannot be generated; write it out under "problem")", generated_->name));
  }
  const GenerateKeys keys(generated_->generator()->options);
  validate(options, type::object(keys));
  varies_ = !options.find(keys.seed);
}

std::optional<std::string> ProblemRecipe::path() const {
  if (!node_.find(recipe_keys().file)) return std::nullopt;
  return problem_in(*written_).source().name;
}

Document ProblemRecipe::instance(std::uint64_t seed) const {
  if (written_) return *written_;
  const Node options = node_[recipe_keys().generate];
  if (!varies_) seed = options.member("seed")->integer();
  const Document fresh = Document::parse({"<generated>", generate(*generated_, options, seed)});
  return filed_under(id(), fresh.root());
}

Document ProblemRecipe::overlaid(Node instance, Node holder) const {
  const std::string holder_id = holder[recipe_keys().id].name();
  Document file = filed_under(holder_id, instance);
  apply_set(file, node_);
  if (holder_id != id()) apply_set(file, holder);
  return file;
}

AssignedProblem ProblemRecipe::pose_problem(Node instance, Node holder, std::uint64_t seed) const {
  const auto& keys = recipe_keys();
  AssignedProblem assigned{.place = place_of(holder), .file = overlaid(instance, holder)};
  const Kind& kind = kind_of(assigned.written(), kinds_);
  if (wants_seed(assigned.written(), kind)) {
    // Below 2^53, so that any reader of JSON keeps it exactly.
    const std::string digits = std::to_string(seed % (std::uint64_t{1} << 53));
    set_key(assigned.file, "seed", Document::parse({"<seed>", digits}).root());
  }
  assigned.problem = read_problem(assigned.written(), kind);
  assigned.digest = digest_of(assigned.written(), assigned.problem);
  if (const auto points = holder.find(keys.points)) scale(assigned, points->rational());
  for (const Node giver : {node_, holder}) {
    if (const auto room = giver.find(keys.room)) assigned.room = static_cast<int>(room->integer());
  }
  return assigned;
}

std::shared_ptr<const ProblemGroup> ProblemRecipe::pose(std::uint64_t seed) const {
  const Document file = place_.blame([&] { return instance(seed); });
  const std::vector<Node> holders = holders_of(node_);
  auto group = std::make_shared<ProblemGroup>();
  group->id = id();
  for (const Node holder : holders) {
    group->problems.push_back(
        place_of(holder).blame([&] { return pose_problem(problem_in(file), holder, seed); }));
  }
  group->pictured = std::ranges::min_element(holders, {}, changes_by) - holders.begin();
  place_.blame([&] {
    hoist_wording(*group, problem_in(overlaid(problem_in(file), node_)));
    if (const auto total = node_.find(recipe_keys().points)) {
      share_points(*total, holders, group->problems);
    }
  });
  return group;
}

std::shared_ptr<const ProblemGroup> lone_group(Node problem, const Kind& kind) {
  auto group = std::make_shared<ProblemGroup>();
  group->problems.push_back({.place = {"", problem.place()},
                             .problem = read_problem(problem, kind),
                             .file = filed_under("problem", problem)});
  hoist_wording(*group, problem);
  return group;
}

}  // namespace showwork
