#include "kinds/framework/problem.hpp"

#include "core/base/names.hpp"
#include "core/spec/validate.hpp"
#include "kinds/framework/common_keys.hpp"

namespace showwork {
namespace {

/// By spelling, or else by a word of a kind's name or summary: "dijkstra", "fractal".
std::string suggest_kind(std::string_view written, std::span<const Kind> kinds) {
  const auto names = mapped(kinds, [](const Kind& kind) { return std::string(kind.name); });
  if (std::string slip = did_you_mean(written, names); !slip.empty()) return slip;

  const auto words_of = [](std::string_view text) {
    std::string words = replace_all(replace_all(fold_case(text), "*", "star"), "l-sys", "lsys");
    std::ranges::replace_if(words, [](char c) { return !is_letter(c); }, ' ');
    return ' ' + words;
  };
  const std::string wanted = words_of(written);
  const auto evidence = [&](const Kind& kind) {
    constexpr std::size_t shortest_word = 4;
    std::size_t found = 0;
    for (const std::string_view word : split_words(wanted)) {
      const std::string start = ' ' + std::string(word);
      if (words_of(kind.name).find(start) != std::string::npos && word.size() > 2) found += 2;
      if (words_of(kind.summary).find(start) != std::string::npos && word.size() >= shortest_word) {
        ++found;
      }
    }
    return found;
  };
  const Kind& best = *std::ranges::max_element(kinds, {}, evidence);
  return evidence(best) == 0 ? "" : fmt::format(" (did you mean {}?)", in_quotes(best.name));
}

bool is_decimal(std::string_view text) {
  const std::size_t point = text.find('.');
  return point != std::string_view::npos &&
         text.find_first_not_of("0123456789+-.eE") == std::string_view::npos &&
         text.find_first_not_of('0', point + 1) != std::string_view::npos;
}

/// Whether any number in it has decimals. Those in a data file that it names are taken to.
bool has_decimals(Node node) {
  if (node.is_scalar()) return is_decimal(node.text());
  const auto file = node.is_object() ? node.member("file") : std::nullopt;
  if (file && !file->is_null()) return !file->is_scalar() || !file->text().ends_with(".md");
  return position_where(node, has_decimals).has_value();
}

std::map<std::string, Rational> read_ask(Node ask, const AnyInstance& problem) {
  const auto given = mapped(problem.rubric().parts, &Part::name);

  std::map<std::string, Rational> points;
  for (const Node item : ask) {
    const Node name = ask.is_list() ? item : item.key();
    const auto part = std::ranges::find_if(
        given, [&](const auto& one) { return same_keyword(one, name.text()); });
    if (part == given.end()) {
      name.fail("this problem does not have the keys needed for {}; add them, or ask for {}",
                in_quotes(name.text()), join_in_words(given, "or"));
    }
    if (!points.try_emplace(*part, ask.is_list() ? 1 : item.rational()).second) {
      name.fail("{} is asked twice; keep one", in_quotes(*part));
    }
  }
  if (all_of(points, [](const auto& asked) { return asked.second == 0; })) {
    ask.fail("nothing here is worth a point; give at least one answer some points");
  }
  return points;
}

/// Adds an error for each name in `ask` that the kind does not have.
void check_asked_names(Node file, const Kind& kind, ErrorList& errors) {
  const Key& key = declared<CommonKeys>().ask;
  const auto ask = file.find(key);
  if (!ask || errors.doubts(key.name)) return;
  const Type known = type::keyword(mapped(kind.answers(), &Part::name));
  for (const Node item : *ask) {
    errors.attempt([&] { validate(ask->is_list() ? item : item.key(), known); });
  }
}

Marking read_marking(Node file, const AnyInstance& problem) {
  const auto& common = declared<CommonKeys>();
  const auto& keys = declared<MarkingKeys>();
  const Node settings = file[common.marking];
  Marking marking{.follow_through = settings[keys.follow_through].rational(),
                  .fixed_conventions = settings[keys.fixed_conventions].truth()};
  if (const auto ask = file.find(common.ask)) marking.ask = read_ask(*ask, problem);
  if (const auto tolerance = settings.find(keys.tolerance)) {
    marking.precision.tolerance = tolerance->rational();
  }
  if (const auto places = settings.find(keys.decimals)) {
    marking.precision.decimals = static_cast<int>(places->integer());
  }
  return marking;
}

std::vector<Solution::Answer> with_shapes(Record found, const Kind& kind) {
  std::vector<Solution::Answer> answers;
  for (const Part& declared : kind.answers()) {
    const auto member = std::ranges::find(found, declared.name, &Member::key);
    if (member == found.end()) continue;
    answers.push_back({declared.name, declared.shape, std::move(member->value)});
  }
  return answers;
}

}  // namespace

void check_format(Node format) {
  if (format.integer() <= format_version) return;
  format.fail("this showwork reads format {}; a later release is needed for this file",
              format_version);
}

const Kind& find_kind(std::span<const Kind> kinds, std::string_view name) {
  for (const Kind& kind : kinds) {
    if (same_keyword(kind.name, name)) return kind;
  }
  throw Error("no kind is named {}{}; `showwork --help` lists them", in_quotes(name),
              suggest_kind(name.substr(0, limits::name_bytes), kinds));
}

const Kind& kind_of(Node problem, std::span<const Kind> kinds, const Kind* expected) {
  if (!problem.is_object()) problem.fail_as_not("a problem, {...}");
  check_format(problem[declared<CommonKeys>().format]);
  const auto named = problem.find(declared<CommonKeys>().kind);
  if (!named && expected != nullptr) return *expected;
  if (!named) {
    problem.fail(R"(the key "kind" is missing; add one such as "kind": "{}")", kinds.front().name);
  }
  if (same_keyword(named->text(), "assignment")) {
    named->fail(
        "this is an assignment, not a problem; `showwork sheet` prints its questions, and "
        "`showwork key` solves them");
  }
  const Kind& kind = *named->blame([&] { return &find_kind(kinds, named->text()); });
  if (expected != nullptr && kind.name != expected->name) {
    named->fail("this problem's kind is {}, not {}; use `showwork solve` on it", kind.name,
                expected->name);
  }
  return kind;
}

Problem read_problem(Source source, std::span<const Kind> kinds, const ReadOptions& options) {
  Document document = Document::parse(std::move(source));
  const Kind& kind = kind_of(document.root(), kinds, options.kind);
  for (const std::string& assignment : options.overrides) {
    apply_override(document, ProblemKeys(kind), assignment);
  }
  // An override may have changed the kind or the format.
  return read_problem(document.root(), kind_of(document.root(), kinds, &kind));
}

Problem read_problem(Node problem, const Kind& kind) {
  const WorkMeter meter;
  const ProblemKeys keys(kind);
  ErrorList errors;
  validate(problem, keys, errors);
  const std::shared_ptr<const AnyInstance> posed = kind.declaration().read(problem, errors);
  check_asked_names(problem, kind, errors);
  errors.raise();

  const auto& common = declared<CommonKeys>();
  const auto is_in_decimals = [&](const Key& key) {
    const auto value = problem.find(key);
    return value && has_decimals(*value);
  };
  return {
      .kind = &kind,
      .instance = posed,
      .title = std::string(problem[common.title].text()),
      .statement = read_wording(problem[common.statement], problem, &kind.keys()),
      .decimals = any_of(kind.keys().all(), is_in_decimals),
      .marking = read_marking(problem, *posed),
      .place = problem.place(),
  };
}

Solution solve(const Problem& problem, Detail detail, Steps::Length length) {
  Solution solution{.kind = std::string(problem.kind->name),
                    .title = problem.title,
                    .decimals = problem.decimals};
  if (detail != Detail::answers_only) solution.statement = problem.statement;
  const bool drawn = detail == Detail::working_with_figures;
  solution.steps = Steps(drawn ? Steps::Figures::wanted : Steps::Figures::unwanted, length);

  const TieWatch watch;
  const WorkMeter meter;
  Findings findings = problem.place.blame([&] {
    return problem.instance->solve(detail == Detail::answers_only ? nullptr : &solution.steps);
  });
  if (watch.saw_doubtful_tie()) {
    findings.warnings.push_back(
        {"approximate-tie",
         "Two values that are known only approximately could not be told apart, and were "
         "taken to be equal."});
  }
  solution.answers = with_shapes(std::move(findings.answers), *problem.kind);
  solution.warnings = std::move(findings.warnings);
  return solution;
}

}  // namespace showwork
