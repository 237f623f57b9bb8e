#include "core/base/names.hpp"
#include "core/spec/validate.hpp"
#include "course/assignment/assignment.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "output/solution/notation.hpp"

namespace showwork {
namespace {

const RecipeKeys& recipe_keys() { return declared<RecipeKeys>(); }
const CommonKeys& common_keys() { return declared<CommonKeys>(); }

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
  std::vector<Node> values = mapped(holder[keys.set], std::identity());
  std::ranges::stable_sort(values, {}, [](Node value) { return value.key().text(); });
  for (const Node value : values) set_key(file, value.key().text(), value);
  for (const Key* key : {&keys.title, &keys.statement}) {
    if (const auto value = holder.find(*key)) set_key(file, key->name, *value);
  }
}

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
  const Node statement = problem[common_keys().statement];
  validate(statement, type::wording());
  return source_of_wording(statement);
}

/// Those that `node`, an assignment or an entry of it, makes or else leaves as they are.
AuthorChoices choices_under(Node node, AuthorChoices choices) {
  const auto& keys = recipe_keys();
  if (const auto extra = node.find(keys.extra_credit)) {
    extra->require(!choices.extra_credit || extra->truth(),
                   "this is a part of extra credit, so it is extra credit too; remove this key");
    choices.extra_credit = extra->truth();
  }
  if (const auto room = node.find(keys.room)) {
    const bool is_count = alternative_for(*room, keys.room.type).form == Type::Form::integer;
    choices.has_room = is_count || room->truth();
    choices.lines = is_count ? std::optional(static_cast<int>(room->integer())) : std::nullopt;
  }
  if (const auto show = node.find(keys.show)) declared<ShowKeys>().read(*show, choices);
  return choices;
}

struct Unmet {
  Place place;
  std::string reason;
};

bool has_value(const Value& answer, Node wanted) {
  if (answer.is_none() || wanted.is_null()) return answer.is_none() && wanted.is_null();
  if (answer.is<bool>()) return answer.truth() == wanted.truth();
  if (answer.is<Number>()) return answer.number() == wanted.number();
  if (answer.is<std::string>()) return answer.text() == wanted.name();
  wanted.fail("this answer is a list or a table, so only null can be required of it");
}

/// Solves the problem, and notes in it the warnings that are intended. Released variants depend on
/// this, so it may use only answers and warnings' ids.
std::optional<Unmet> check_requirement(Node require, AssignedProblem& assigned) {
  const auto& keys = declared<RequireKeys>();
  const Solution solution = solve(assigned.problem, Detail::answers_only);
  const auto ids = mapped(solution.warnings, &Warning::id);
  const std::string found =
      ids.empty() ? "there is no warning" : "the warnings are " + join_in_words(ids, "and");
  for (const Node id : require[keys.warnings]) {
    if (!has(ids, id.name())) return Unmet{id.place(), found};
    assigned.intended.push_back(id.name());
  }
  for (const Node id : require[keys.no_warnings]) {
    if (has(ids, id.name())) return Unmet{id.place(), found};
  }
  const auto names = mapped(solution.answers, &Solution::Answer::name);
  for (const Node wanted : require[keys.answers]) {
    const std::string name = wanted.key().name();
    const auto position = position_of(names, name);
    if (!position) {
      wanted.key().fail("this problem has no answer {}{}", in_quotes(name),
                        did_you_mean(name, names));
    }
    const Solution::Answer& answer = solution.answers[*position];
    if (has_value(answer.value, wanted)) continue;
    return Unmet{wanted.place(), name + " is " + plain(notate(answer.value, answer.shape))};
  }
  return std::nullopt;
}

/// The problem, a part or a subpart.
struct RecipeEntry {
  Node node;
  ProblemPlace place;
  /// Its one member is the entry's own problem, if that is written out.
  std::optional<Document> written;
  const Kind* generated = nullptr;
  std::vector<RecipeEntry> parts;

  bool gives_problem() const { return written || generated != nullptr; }

  /// That problem, before any `set`.
  Document instance(std::uint64_t seed) const {
    if (written) return *written;
    const Node options = node[recipe_keys().generate];
    const auto fixed = options.member("seed");
    if (fixed && !fixed->is_null()) seed = fixed->integer();
    const Document fresh = Document::parse({"<generated>", generate(*generated, options, seed)});
    return filed_under(place.id, fresh.root());
  }
};

/// What an entry hands down to its parts.
struct Inheritance {
  /// Its one member is the problem so far, which is empty until an entry gives one.
  Document file = filed_under("problem", Document::parse({"", "{}"}).root());
  std::string origin;
  std::uint64_t seed = 0;
  AuthorChoices choices;
  /// The nearest "markdown" of the assignment's own.
  std::optional<Node> markdown;
};

class ProblemRecipe {
 public:
  ProblemRecipe(Node node, Node assignment, std::span<const Kind> kinds)
      : assignment_(assignment), kinds_(kinds), root_(read_entry(node, false)) {
    note_shuffles(root_, nullptr);
  }

  const std::string& id() const { return root_.place.id; }
  const std::vector<std::string>& files() const { return files_; }

  bool is_shared() const {
    return (!generates_ && !shuffles_) || !assignment_[declared<AssignmentKeys>().variants].truth();
  }

  std::shared_ptr<const ProblemGroup> pose(std::uint64_t seed) const {
    const auto& keys = declared<AssignmentKeys>();
    const bool is_exam = same_keyword(assignment_[keys.style].text(), "exam");
    Inheritance top{.seed = seed,
                    .choices = choices_under(assignment_, {.has_room = is_exam}),
                    .markdown = assignment_.find(keys.markdown)};
    // The first attempt is the problem that the recipe gives with no requirement.
    constexpr std::size_t most_attempts = 1'000;
    for (std::size_t count = 1;; top.seed = seed_for(fmt::format("#{}", ++count), seed)) {
      auto group = std::make_shared<ProblemGroup>();
      std::optional<Unmet> unmet;
      group->outline = pose_entry(root_, top, *group, unmet);
      for (AssignedProblem& assigned : group->problems) {
        if (assigned.problem.title == group->outline.title) assigned.problem.title.clear();
      }
      if (!unmet) return group;
      if (generates_ && count < most_attempts) continue;
      root_.place.blame([&] {
        if (!generates_) unmet->place.fail("the problem does not meet this: {}", unmet->reason);
        unmet->place.fail("none of {} generated problems meets this; in the last, {}",
                          grouped(most_attempts), unmet->reason);
      });
    }
  }

 private:
  RecipeEntry read_entry(Node node, bool inherits_problem) {
    const auto& keys = recipe_keys();
    RecipeEntry entry{node, {node[keys.id].name(), node.place()}};
    const auto parts = node.find(keys.parts);
    entry.place.blame([&] {
      const std::array sources{&keys.file, &keys.problem, &keys.generate};
      const auto origins =
          count_if(sources, [&](auto* key) { return node.find(*key).has_value(); });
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

  void read_written(RecipeEntry& entry) {
    const auto file = entry.node.find(recipe_keys().file);
    entry.written = filed_under(entry.place.id, file ? Document::parse(file->file()).root()
                                                     : entry.node[recipe_keys().problem]);
    const Node problem = problem_in(*entry.written);
    if (!problem.is_object()) problem.fail_as_not("a problem, {...}");
    if (same_keyword(text_at(problem, common_keys().kind), "assignment")) {
      file.value_or(problem).fail(
          "an assignment cannot include itself or another assignment; list the problems here");
    }
    if (file) files_.push_back(problem.source().name);
  }

  void read_generate(Node options, RecipeEntry& entry) {
    if (!options.is_object()) options.fail_as_not(R"(a kind and its options, {"kind": ...})");
    const Kind& kind = kind_of(options, kinds_);
    options.require(kind.generator().has_value(),
                    R"(a {} cannot be generated; write it out under "problem")", kind.name);
    const GenerateKeys keys(kind.generator()->options);
    validate(options, type::object(keys));
    entry.generated = &kind;
    generates_ = generates_ || !options.find(keys.seed);
  }

  void note_shuffles(const RecipeEntry& entry, const Document* inherited) {
    if (entry.gives_problem()) inherited = entry.written ? &*entry.written : nullptr;
    std::optional<Document> file;
    entry.place.blame([&] {
      if (inherited == nullptr) return;
      file = filed_under(entry.place.id, problem_in(*inherited));
      apply_set(*file, entry.node);
      if (!entry.parts.empty()) return;
      shuffles_ = wants_seed(problem_in(*file), kind_of(problem_in(*file), kinds_)) || shuffles_;
    });
    for (const RecipeEntry& part : entry.parts) note_shuffles(part, file ? &*file : nullptr);
  }

  Inheritance descend(const RecipeEntry& entry, const Inheritance& above) const {
    const auto& common = common_keys();
    const bool is_fresh = entry.gives_problem();
    const std::string& id = entry.place.id;
    const std::uint64_t seed = is_fresh && &entry != &root_ ? seed_for(id, above.seed) : above.seed;
    const auto own_markdown = entry.node.find(recipe_keys().markdown);
    Inheritance here{
        .file = is_fresh ? entry.instance(seed) : filed_under(id, problem_in(above.file)),
        .origin = is_fresh ? id : above.origin,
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

  AssignedProblem assign(const RecipeEntry& entry, const Inheritance& here) const {
    AssignedProblem assigned{entry.place, here.file, here.choices, here.origin, is_shared()};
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

  /// Adds its problems to the group, and notes the first requirement that one does not meet.
  Outline pose_entry(const RecipeEntry& entry, const Inheritance& above, ProblemGroup& group,
                     std::optional<Unmet>& unmet) const {
    const auto& keys = recipe_keys();
    const Inheritance here = entry.place.blame([&] { return descend(entry, above); });
    const auto points = entry.node.find(keys.points);
    Outline outline{.id = entry.place.id,
                    .label = text_at(entry.node, keys.label),
                    .has_own_points = points.has_value(),
                    .extra_credit = here.choices.extra_credit,
                    .origin = here.origin,
                    .begin = group.problems.size()};
    for (const RecipeEntry& part : entry.parts) {
      outline.parts.push_back(pose_entry(part, here, group, unmet));
    }
    entry.place.blame([&] {
      if (entry.parts.empty()) group.problems.push_back(assign(entry, here));
      outline.end = group.problems.size();
      word(outline, problem_in(here.file), problem_in(above.file));
      if (points) group.share_points(*points, outline);
      const auto require = entry.node.find(keys.require);
      if (require && !unmet) unmet = check_requirement(*require, group.problems.back());
    });
    return outline;
  }

  /// A title and a statement are printed at the entry that brings them.
  void word(Outline& outline, Node problem, Node above) const {
    const auto& common = common_keys();
    const bool is_fresh = outline.origin == outline.id;
    const std::string title = text_at(problem, common.title);
    if (title != text_at(above, common.title)) outline.title = title;
    const std::string statement = statement_in(problem);
    if ((!is_fresh && statement == statement_in(above)) || statement.empty()) return;
    const KeySet* keys = problem.find(common.kind) ? &kind_of(problem, kinds_).keys() : nullptr;
    outline.statement = read_wording(problem[common.statement], problem, keys).steps;
  }

  Node assignment_;
  std::span<const Kind> kinds_;
  std::vector<std::string> files_;
  bool generates_ = false;
  bool shuffles_ = false;
  RecipeEntry root_;  // Reading it fills in the members above.
};

}  // namespace

Recipe read_recipe(Node node, Node assignment, std::span<const Kind> kinds) {
  const auto recipe = std::make_shared<const ProblemRecipe>(node, assignment, kinds);
  return {recipe->id(), recipe->files(), recipe->is_shared(),
          std::bind_front(&ProblemRecipe::pose, recipe)};
}

Variant lone_variant(Document document, std::span<const Kind> kinds,
                     std::span<const std::string> overrides) {
  if (const Node root = document.root(); root.is_object() && root.member("problems")) {
    root.fail(R"(only an assignment can have "problems"; add "kind": "assignment")");
  }
  const Kind& kind = kind_of(document.root(), kinds);
  for (const std::string& setting : overrides) apply_override(document, ProblemKeys(kind), setting);
  // An override may have changed the kind or the format.
  const Node root = document.root();
  Problem problem = read_problem(root, kind_of(root, kinds, &kind));
  const auto group = std::make_shared<ProblemGroup>();
  group->outline = {
      .title = std::exchange(problem.title, ""), .statement = problem.statement.steps, .end = 1};
  Document file = filed_under("problem", root);
  group->problems.push_back(
      {.place = {"", root.place()}, .file = std::move(file), .problem = problem});
  return {.title = group->outline.title, .lone = true, .groups = {group}};
}

}  // namespace showwork
