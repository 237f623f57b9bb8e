#include "course/assignment/recipe.hpp"

#include "core/base/strings.hpp"
#include "core/spec/validate.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "course/assignment/digest.hpp"
#include "course/assignment/fingerprint.hpp"
#include "course/assignment/points.hpp"
#include "kinds/framework/generate.hpp"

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

std::string statement_in(Node problem) {
  const Node statement = problem[declared<CommonKeys>().statement];
  validate(statement, type::wording());
  return source_of_wording(statement);
}

/// Those that `node`, an assignment or an entry of it, makes or else leaves as they are.
AuthorChoices shown_under(Node node, AuthorChoices choices) {
  const auto show = node.find(recipe_keys().show);
  if (!show) return choices;
  const auto& keys = declared<ShowKeys>();
  const auto choose = [&](const Key& key, std::optional<bool>& choice) {
    if (const auto value = show->find(key)) choice = value->truth();
  };
  choose(keys.data, choices.data);
  choose(keys.figure, choices.figure);
  choose(keys.task, choices.task);
  choose(keys.conventions, choices.conventions);
  choose(keys.h_values, choices.h_values);
  return choices;
}

AuthorChoices choices_under(Node entry, AuthorChoices choices) {
  const auto& keys = recipe_keys();
  if (const auto extra = entry.find(keys.extra_credit)) {
    if (choices.extra_credit && !extra->truth()) {
      extra->fail("this is a part of extra credit, so it is extra credit too; remove this key");
    }
    choices.extra_credit = extra->truth();
  }
  if (const auto room = entry.find(keys.room)) {
    const bool is_count = alternative_for(*room, keys.room.type).form == Type::Form::integer;
    choices.has_room = is_count || room->truth();
    choices.lines = is_count ? std::optional(static_cast<int>(room->integer())) : std::nullopt;
  }
  return shown_under(entry, choices);
}

std::uint64_t seed_for(std::string_view purpose, std::uint64_t seed) {
  return Digest().add(std::to_string(seed)).add(purpose).value();
}

}  // namespace

/// What an entry hands down to its parts.
struct ProblemRecipe::Inheritance {
  /// Its one member is the problem so far, which is empty until an entry gives one.
  Document file = filed_under("problem", Document::parse({"", "{}"}).root());
  std::string origin;
  std::uint64_t seed = 0;
  AuthorChoices choices;
  /// The nearest "markdown" of the assignment's own.
  std::optional<Node> markdown;
};

ProblemRecipe::ProblemRecipe(Node node, Node assignment, std::span<const Kind> kinds)
    : assignment_(assignment), kinds_(kinds), root_(read_entry(node, false)) {
  note_shuffles(root_, nullptr);
}

ProblemRecipe::Entry ProblemRecipe::read_entry(Node node, bool inherits_problem) {
  const auto& keys = recipe_keys();
  Entry entry{node, place_of(node)};
  const auto parts = node.find(keys.parts);
  entry.place.blame([&] {
    const int origins =
        static_cast<int>(count_if(std::array{&keys.file, &keys.problem, &keys.generate},
                                  [&](const Key* key) { return node.find(*key).has_value(); }));
    const bool has_nothing = origins == 0 && !inherits_problem;
    if (origins > 1 || (has_nothing && (!parts || node[keys.set].size() > 0))) {
      node.fail(R"(give exactly one of "file", "problem" and "generate")");
    }
    if (parts) forbid(node, {keys.require}, "beside `parts`; move it into one of them");
    if (const auto options = node.find(keys.generate)) return read_generate(*options, entry);
    if (origins == 1) read_written(entry);
  });
  if (!parts) return entry;
  for (const Node part : *parts) {
    entry.parts.push_back(read_entry(part, inherits_problem || entry.gives_problem()));
  }
  return entry;
}

void ProblemRecipe::read_written(Entry& entry) {
  const auto file = entry.node.find(recipe_keys().file);
  entry.written = file ? filed_under(entry.place.id, Document::parse(file->file()).root())
                       : filed_under(entry.place.id, entry.node[recipe_keys().problem]);
  const Node problem = problem_in(*entry.written);
  if (!problem.is_object()) problem.fail_as_not("a problem, {...}");
  if (same_keyword(text_at(problem, declared<CommonKeys>().kind), "assignment")) {
    file.value_or(problem).fail(
        "an assignment cannot include itself or another assignment; list the problems here");
  }
  if (file) files_.push_back(problem.source().name);
}

void ProblemRecipe::read_generate(Node options, Entry& entry) {
  if (!options.is_object()) options.fail_as_not(R"(a kind and its options, {"kind": ...})");
  const Kind& kind = kind_of(options, kinds_);
  if (!kind.generator()) {
    options.fail(R"(a {} cannot be generated; write it out under "problem")", kind.name);
  }
  const GenerateKeys keys(kind.generator()->options);
  validate(options, type::object(keys));
  entry.generated = &kind;
  generates_ = generates_ || !options.find(keys.seed);
}

void ProblemRecipe::note_shuffles(const Entry& entry, const Document* inherited) {
  if (entry.gives_problem()) inherited = entry.written ? &*entry.written : nullptr;
  std::optional<Document> file;
  entry.place.blame([&] {
    if (inherited == nullptr) return;
    file = filed_under(entry.place.id, problem_in(*inherited));
    apply_set(*file, entry.node);
    if (!entry.parts.empty()) return;
    shuffles_ = wants_seed(problem_in(*file), kind_of(problem_in(*file), kinds_)) || shuffles_;
  });
  for (const Entry& part : entry.parts) note_shuffles(part, file ? &*file : nullptr);
}

Document ProblemRecipe::Entry::instance(std::uint64_t seed) const {
  if (written) return *written;
  const Node options = node[recipe_keys().generate];
  const auto fixed = options.member("seed");
  if (fixed && !fixed->is_null()) seed = fixed->integer();
  const Document fresh = Document::parse({"<generated>", generate(*generated, options, seed)});
  return filed_under(place.id, fresh.root());
}

ProblemRecipe::Inheritance ProblemRecipe::descend(const Entry& entry,
                                                  const Inheritance& above) const {
  const auto& common = declared<CommonKeys>();
  const bool is_fresh = entry.gives_problem();
  const std::uint64_t seed =
      is_fresh && &entry != &root_ ? seed_for(entry.place.id, above.seed) : above.seed;
  const auto own_markdown = entry.node.find(recipe_keys().markdown);
  Inheritance here{
      .file = is_fresh ? entry.instance(seed) : filed_under(entry.place.id, problem_in(above.file)),
      .origin = is_fresh ? entry.place.id : above.origin,
      .seed = seed,
      .choices = choices_under(entry.node, above.choices),
      .markdown = own_markdown ? own_markdown : above.markdown};
  if (here.markdown && (own_markdown || !problem_in(here.file).find(common.markdown))) {
    set_key(here.file, common.markdown.name, *here.markdown);
  }
  // So that "explain why" can quote the problem that it follows.
  if (is_fresh && !above.origin.empty() && problem_in(here.file)[common.markdown].truth() &&
      !problem_in(here.file).find(common.quotes)) {
    set_key(here.file, common.quotes.name, problem_in(above.file));
  }
  apply_set(here.file, entry.node);
  return here;
}

AssignedProblem ProblemRecipe::assign(const Entry& entry, const Inheritance& here) const {
  AssignedProblem assigned{
      .place = entry.place, .file = here.file, .choices = here.choices, .origin = here.origin};
  const Kind& kind = kind_of(assigned.written(), kinds_);
  if (wants_seed(assigned.written(), kind)) {
    // Below 2^53, so that any reader of JSON keeps it exactly.
    const std::string digits = std::to_string(here.seed % (std::uint64_t{1} << 53));
    set_key(assigned.file, "seed", Document::parse({"<seed>", digits}).root());
  }
  assigned.problem = read_problem(assigned.written(), kind);
  assigned.digest = digest_of(assigned.written(), assigned.problem);
  return assigned;
}

Outline ProblemRecipe::pose_entry(const Entry& entry, const Inheritance& above,
                                  Attempt& attempt) const {
  const auto& keys = recipe_keys();
  std::vector<AssignedProblem>& problems = attempt.group->problems;
  const Inheritance here = entry.place.blame([&] { return descend(entry, above); });
  const auto points = entry.node.find(keys.points);
  Outline outline{.id = entry.place.id,
                  .label = text_at(entry.node, keys.label),
                  .has_own_points = points.has_value(),
                  .extra_credit = here.choices.extra_credit,
                  .origin = here.origin,
                  .begin = problems.size()};
  for (const Entry& part : entry.parts) outline.parts.push_back(pose_entry(part, here, attempt));
  entry.place.blame([&] {
    if (entry.parts.empty()) problems.push_back(assign(entry, here));
    outline.end = problems.size();
    word(outline, problem_in(here.file), problem_in(above.file));
    if (points) share_points(*points, outline, problems);
    if (const auto require = entry.node.find(keys.require); require && !attempt.unmet) {
      attempt.unmet = check_requirement(*require, problems.back());
    }
  });
  return outline;
}

/// A title and a statement are printed at the entry that brings them.
void ProblemRecipe::word(Outline& outline, Node problem, Node above) const {
  const auto& common = declared<CommonKeys>();
  const bool is_fresh = outline.origin == outline.id;
  const std::string title = text_at(problem, common.title);
  if (title != text_at(above, common.title)) outline.title = title;
  if (!is_fresh && statement_in(problem) == statement_in(above)) return;
  if (statement_in(problem).empty()) return;
  const KeySet* keys = problem.find(common.kind) ? &kind_of(problem, kinds_).keys() : nullptr;
  outline.statement = read_wording(problem[common.statement], problem, keys).steps;
}

std::shared_ptr<const ProblemGroup> ProblemRecipe::pose(std::uint64_t seed) const {
  const auto& keys = declared<AssignmentKeys>();
  const bool is_exam = same_keyword(assignment_[keys.style].text(), "exam");
  Inheritance top{.seed = seed,
                  .choices = shown_under(assignment_, {.has_room = is_exam}),
                  .markdown = assignment_.find(keys.markdown)};
  // The first attempt is the problem that the recipe gives with no requirement.
  constexpr std::size_t most_attempts = 1'000;
  for (std::size_t count = 1;; top.seed = seed_for(fmt::format("#{}", ++count), seed)) {
    Attempt attempt;
    attempt.group->outline = pose_entry(root_, top, attempt);
    if (!attempt.unmet) {
      for (AssignedProblem& assigned : attempt.group->problems) {
        if (assigned.problem.title == attempt.group->outline.title) assigned.problem.title.clear();
      }
      return attempt.group;
    }
    if (generates_ && count < most_attempts) continue;
    root_.place.blame([&] {
      attempt.unmet->place.fail(
          generates_ ? fmt::format("none of {} generated problems meets this; in the last, {}",
                                   grouped(most_attempts), attempt.unmet->reason)
                     : "the problem does not meet this: " + attempt.unmet->reason);
    });
  }
}

std::shared_ptr<const ProblemGroup> lone_group(Node problem, const Kind& kind) {
  auto group = std::make_shared<ProblemGroup>();
  group->problems.push_back({.place = {"", problem.place()},
                             .problem = read_problem(problem, kind),
                             .file = filed_under("problem", problem)});
  Problem& read = group->problems.front().problem;
  group->outline = {
      .title = std::exchange(read.title, ""), .statement = read.statement.steps, .end = 1};
  return group;
}

}  // namespace showwork
