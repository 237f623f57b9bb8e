#include "kinds/general/quiz/read.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "core/base/names.hpp"
#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork::quiz {
namespace {

constexpr std::size_t most_choices = 26;

constexpr Keywords<Sort, 7> sorts{{{
    {"choose-one", Sort::choose_one},
    {"choose-all", Sort::choose_all},
    {"true-false", Sort::true_false},
    {"matching", Sort::matching},
    {"short-answer", Sort::short_answer},
    {"number", Sort::number},
    {"prose", Sort::prose},
}}};

struct Keys : KeySet {
  Key sort = required("type", sorts.type(), "What sort of question it is.");
  Key question = required("question", type::text(), "The question.");
  Key choices = optional("choices", type::list(type::name()).with_at_most(most_choices),
                         "What to choose from. For matching: further choices that match nothing.");
  Key pairs =
      optional("pairs",
               type::list(type::tuple({type::name(), type::name()}).shown_as("[item, choice]"))
                   .with_at_least(2)
                   .with_at_most(most_choices),
               "For matching: each item with its right choice.");
  Key answer = optional(
      "answer", type::anything(),
      "The right choice or a list of them, in their own words; true or false; a short answer "
      "or a list of right wordings; a number; or a model answer in prose.");
  Key explanation =
      defaulted("explanation", type::text(), R"("")", "Why; for the key and for feedback.");
  Key shuffle = defaulted("shuffle", type::truth(), "false",
                          "Whether the choices come in an order set by seed.");
  Key seed = defaulted("seed", type::integer().at_least(0), "0",
                       "An assignment sets it for each student.");
};

std::string letter(std::size_t position) { return {static_cast<char>('a' + position)}; }
std::string numeral(std::size_t position) { return std::to_string(position + 1); }
std::string coded(std::size_t position) { return "x" + numeral(position); }
std::string coded_item(std::size_t position) { return "q" + numeral(position); }

using Labelling = std::string (*)(std::size_t);

bool is_among(std::string_view text, const std::vector<std::string>& texts) {
  return std::ranges::any_of(texts, [&](const std::string& other) {
    return fold_case(trim(other)) == fold_case(trim(text));
  });
}

/// Whether a student who writes `text` could mean a label, "(b)", or where several are chosen a run
/// of them, "AB".
bool reads_as_labels(std::string_view text, const std::vector<Option>& options, Sort sort) {
  std::string rest = fold_case(text);
  std::erase_if(rest, [](char c) { return is_space(c) || c == '(' || c == ')' || c == ','; });
  if (rest.ends_with('.')) rest.pop_back();
  if (sort != Sort::choose_all) return std::ranges::count(options, rest, &Option::label) > 0;
  if (rest.empty()) return false;
  // From the last, so that 12 is found before 1.
  for (const Option& option : std::views::reverse(options)) {
    if (const auto at = rest.find(option.label); at != std::string::npos) {
      rest.erase(at, option.label.size());
    }
  }
  return rest.empty();
}

/// By the first labelling whose labels none of `taken` reads as, so that a student's "a" has one
/// meaning.
std::vector<Option> labelled(const std::vector<std::string>& texts,
                             std::initializer_list<Labelling> labellings,
                             const std::vector<std::string>& taken, Sort sort) {
  for (const Labelling label : labellings) {
    std::vector<Option> options;
    options.reserve(texts.size());
    for (const std::string& text : texts) options.push_back({label(options.size()), text});
    const auto clashes = [&](const std::string& text) {
      return reads_as_labels(text, options, sort);
    };
    if (std::ranges::none_of(taken, clashes)) return options;
  }
  throw Error("these choices read like every kind of label (a, 1, x1, q1); reword one of them");
}

void add_text(std::vector<std::string>& texts, Node node) {
  if (is_among(node.name(), texts)) {
    node.fail(fmt::format("{} is listed twice; keep one", in_quotes(node.name())));
  }
  texts.push_back(node.name());
}

void arrange(std::vector<std::string>& texts, Node problem, const Keys& keys) {
  if (problem[keys.shuffle].truth()) Random(problem[keys.seed].integer()).shuffle(texts);
}

std::string label_of(Node text, const std::vector<Option>& choices) {
  std::vector<std::string> texts;
  for (const Option& choice : choices) {
    if (is_among(text.name(), {choice.text})) return choice.label;
    texts.push_back(choice.text);
  }
  text.fail(fmt::format("{} is none of the choices{}; give the right one in its own words",
                        in_quotes(text.name()), did_you_mean(text.name(), texts)));
}

/// One value, or a list of them.
std::vector<Node> values_of(Node answer) {
  if (!answer.is_list()) return {answer};
  std::vector<Node> values;
  for (const Node value : answer) values.push_back(value);
  return values;
}

void read_choices(Node problem, const Keys& keys, Instance& instance) {
  std::vector<std::string> texts;
  for (const Node choice : problem[keys.choices]) add_text(texts, choice);
  if (texts.size() < 2) problem.fail_at(keys.choices, "give at least two choices");
  arrange(texts, problem, keys);
  instance.choices = labelled(texts, {letter, numeral, coded}, texts, instance.sort);

  const Node answer = problem[keys.answer];
  std::vector<std::string> right;
  for (const Node value : values_of(answer)) right.push_back(label_of(value, instance.choices));
  if (instance.sort == Sort::choose_one) {
    if (right.size() != 1) answer.fail(R"(give one choice, or make the type "choose-all")");
    instance.answer = right.front();
    return;
  }
  List labels;
  for (const Option& choice : instance.choices) {
    if (is_among(choice.label, right)) labels.emplace_back(choice.label);
  }
  instance.answer = std::move(labels);
}

void read_matching(Node problem, const Keys& keys, Instance& instance) {
  std::vector<std::string> items;
  std::vector<std::string> texts;
  for (const Node pair : problem[keys.pairs]) {
    add_text(items, pair[0]);
    if (!is_among(pair[1].name(), texts)) texts.push_back(pair[1].name());
  }
  if (const auto further = problem.find(keys.choices)) {
    for (const Node choice : *further) add_text(texts, choice);
  }
  if (texts.size() > most_choices) {
    problem.fail_at(keys.choices,
                    fmt::format("there are more than the limit of {} choices", most_choices));
  }
  // In the order of the pairs, they would give the answer away.
  std::ranges::sort(texts, alphabetically_before);
  arrange(texts, problem, keys);

  instance.choices = labelled(texts, {letter, coded}, texts, instance.sort);
  std::vector<std::string> taken = items;
  for (const Option& choice : instance.choices) taken.push_back(choice.text);
  instance.items = labelled(items, {numeral, coded_item}, taken, instance.sort);
  Record matches;
  for (const Node pair : problem[keys.pairs]) {
    matches.push_back({instance.items[matches.size()].label, label_of(pair[1], instance.choices)});
  }
  instance.answer = std::move(matches);
}

void read_wordings(Node answer, Instance& instance) {
  for (const Node wording : values_of(answer)) instance.wordings.push_back(wording.name());
  if (instance.wordings.empty()) answer.fail("give at least one right wording");
  instance.answer = instance.wordings.front();
}

void refuse_idle_keys(Node problem, const Keys& keys, Sort sort) {
  const bool matching = sort == Sort::matching;
  const bool has_choices = matching || sort == Sort::choose_one || sort == Sort::choose_all;
  constexpr std::string_view where = "in a question of this type; take it out";
  if (!has_choices) forbid(problem, {keys.choices}, where);
  forbid(problem, {matching ? keys.answer : keys.pairs}, where);
}

}  // namespace

const KeySet& key_set() { return declared<Keys>(); }

Instance read(Node problem) {
  const auto& keys = declared<Keys>();
  Instance instance{.sort = sorts.read(problem[keys.sort]),
                    .question = std::string(problem[keys.question].text()),
                    .explanation = std::string(problem[keys.explanation].text())};
  refuse_idle_keys(problem, keys, instance.sort);
  switch (instance.sort) {
    case Sort::choose_one:
    case Sort::choose_all: read_choices(problem, keys, instance); break;
    case Sort::matching: read_matching(problem, keys, instance); break;
    case Sort::true_false: instance.answer = problem[keys.answer].truth(); break;
    case Sort::number: instance.answer = problem[keys.answer].number(); break;
    case Sort::short_answer: read_wordings(problem[keys.answer], instance); break;
    case Sort::prose:
      instance.answer = std::string(problem.find(keys.answer) ? problem[keys.answer].text() : "");
      break;
  }
  return instance;
}

}  // namespace showwork::quiz
