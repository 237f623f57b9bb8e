#include "kinds/general/quiz/kind.hpp"

#include <algorithm>
#include <ranges>

#include <fmt/core.h>

#include "core/base/names.hpp"
#include "core/base/random.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork::quiz {
namespace {

constexpr std::string_view example = R"({
  "kind": "quiz",
  "type": "choose-one",
  "question": "Which search always finds a shortest path when no weight is negative?",
  "choices": ["Best-first search", "Depth-first search", "Dijkstra's algorithm"],
  "answer": "Dijkstra's algorithm",
  "explanation": "It takes nodes in order of their distance from the start."
}
)";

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

struct AnswerKeys : KeySet {
  Key choices = optional("choices", type::list(type::name()).with_at_most(most_choices),
                         "What to choose from. For matching: extra choices that match nothing.");
  Key pairs =
      optional("pairs",
               type::list(type::tuple({type::name(), type::name()}).shown_as("[item, choice]"))
                   .with_at_least(2)
                   .with_at_most(most_choices),
               "For matching: each item with its right choice.");
  Key answer = optional(
      "answer", type::anything(),
      "Depending on the type: the text of the right choice, or a list of such texts; true or "
      "false; a short answer, or a list of accepted ones; a number; or a model answer.");
  Key shuffle = defaulted("shuffle", type::truth(), "false", "Whether the choices are shuffled.");
  Key seed = defaulted("seed", type::integer().at_least(0), "0",
                       "Decides the shuffled order. An assignment sets it for each student.");
};

std::string letter(std::size_t position) { return {static_cast<char>('a' + position)}; }
std::string numeral(std::size_t position) { return std::to_string(position + 1); }
std::string coded(std::size_t position) { return "x" + numeral(position); }
std::string coded_item(std::size_t position) { return "q" + numeral(position); }

using Labelling = std::string (*)(std::size_t);

bool is_among(std::string_view text, const Names& texts) {
  return std::ranges::any_of(texts, [&](const std::string& other) {
    return fold_case(trim(other)) == fold_case(trim(text));
  });
}

/// Whether a student who writes `text` could mean a label, such as "(b)". Where several choices may
/// be picked, it could also be a run of labels, such as "AB".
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

/// Uses the first labelling that no text in `taken` can be mistaken for, so that a student's "a"
/// has one meaning.
std::vector<Option> labelled(const Names& texts, std::initializer_list<Labelling> labellings,
                             const Names& taken, Sort sort) {
  for (const Labelling label : labellings) {
    std::vector<Option> options;
    options.reserve(texts.size());
    for (const std::string& text : texts) options.push_back({label(options.size()), text});
    const auto clashes = [&](const std::string& text) {
      return reads_as_labels(text, options, sort);
    };
    if (std::ranges::none_of(taken, clashes)) return options;
  }
  throw Error(
      "these choices can be mistaken for every kind of label (a, 1, x1, q1); reword one of them");
}

void add_text(Names& texts, Node node) {
  if (is_among(node.name(), texts)) {
    node.fail(fmt::format("{} is listed twice; keep one", in_quotes(node.name())));
  }
  texts.push_back(node.name());
}

void arrange(Names& texts, Node problem, const AnswerKeys& keys) {
  if (problem[keys.shuffle].truth()) Random(problem[keys.seed].integer()).shuffle(texts);
}

std::string label_of(Node text, const std::vector<Option>& choices) {
  Names texts;
  for (const Option& choice : choices) {
    if (is_among(text.name(), {choice.text})) return choice.label;
    texts.push_back(choice.text);
  }
  text.fail(fmt::format("{} is not one of the choices{}; give the text of the right choice",
                        in_quotes(text.name()), did_you_mean(text.name(), texts)));
}

/// One value, or a list of them.
std::vector<Node> values_of(Node answer) {
  if (!answer.is_list()) return {answer};
  std::vector<Node> values;
  for (const Node value : answer) values.push_back(value);
  return values;
}

void read_choices(Node problem, const AnswerKeys& keys, Instance& instance) {
  Names texts;
  for (const Node choice : problem[keys.choices]) add_text(texts, choice);
  if (texts.size() < 2) problem.fail_at(keys.choices, "give at least two choices");
  arrange(texts, problem, keys);
  instance.choices = labelled(texts, {letter, numeral, coded}, texts, instance.sort);

  const Node answer = problem[keys.answer];
  Names right;
  for (const Node value : values_of(answer)) right.push_back(label_of(value, instance.choices));
  if (instance.sort == Sort::choose_one) {
    if (right.size() != 1) answer.fail(R"(give one choice, or make the type "choose-all")");
    instance.key.choice = right.front();
    return;
  }
  Names labels;
  for (const Option& choice : instance.choices) {
    if (is_among(choice.label, right)) labels.emplace_back(choice.label);
  }
  instance.key.choices = std::move(labels);
}

void read_matching(Node problem, const AnswerKeys& keys, Instance& instance) {
  Names items;
  Names texts;
  for (const Node pair : problem[keys.pairs]) {
    add_text(items, pair[0]);
    if (!is_among(pair[1].name(), texts)) texts.push_back(pair[1].name());
  }
  if (const auto extra = problem.find(keys.choices)) {
    for (const Node choice : *extra) add_text(texts, choice);
  }
  if (texts.size() > most_choices) {
    problem.fail_at(keys.choices,
                    fmt::format("there are more than the limit of {} choices", most_choices));
  }
  // In the order of the pairs, they would give the answer away.
  std::ranges::sort(texts, alphabetically_before);
  arrange(texts, problem, keys);

  instance.choices = labelled(texts, {letter, coded}, texts, instance.sort);
  Names taken = items;
  for (const Option& choice : instance.choices) taken.push_back(choice.text);
  instance.items = labelled(items, {numeral, coded_item}, taken, instance.sort);
  ByName<std::string> matches;
  for (const Node pair : problem[keys.pairs]) {
    matches.push_back({instance.items[matches.size()].label, label_of(pair[1], instance.choices)});
  }
  instance.key.matches = std::move(matches);
}

void read_wordings(Node answer, Instance& instance) {
  for (const Node wording : values_of(answer)) instance.wordings.push_back(wording.name());
  if (instance.wordings.empty()) answer.fail("give at least one accepted answer");
  instance.key.text = instance.wordings.front();
}

void read_answer(Node problem, Instance& instance) {
  const auto& keys = declared<AnswerKeys>();
  const Sort sort = instance.sort;
  const bool matching = sort == Sort::matching;
  const bool has_choices = matching || sort == Sort::choose_one || sort == Sort::choose_all;
  constexpr std::string_view where = "in a question of this type; remove it";
  if (!has_choices) forbid(problem, {keys.choices}, where);
  forbid(problem, {matching ? keys.answer : keys.pairs}, where);
  switch (sort) {
    case Sort::choose_one:
    case Sort::choose_all: read_choices(problem, keys, instance); break;
    case Sort::matching: read_matching(problem, keys, instance); break;
    case Sort::true_false: instance.key.truth = problem[keys.answer].truth(); break;
    case Sort::number: instance.key.number = problem[keys.answer].number(); break;
    case Sort::short_answer: read_wordings(problem[keys.answer], instance); break;
    case Sort::prose:
      instance.key.prose =
          problem.find(keys.answer) ? replace_all(problem[keys.answer].text(), "\n", " ") : "";
      break;
  }
}

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("type", &Instance::sort, sorts, "The type of question.");
  k.key("question", &Instance::question, type::text(), &Node::text, "The question.");
  k.keys(declared<AnswerKeys>(), read_answer);
  k.key("explanation", &Instance::explanation, type::text(), &Node::text,
        "Why the answer is right. It is shown in the key and in feedback.")
      .or_default(R"("")");

  const auto answer = [&k](auto member, Sort sort, const char* only_if, Asking asking) {
    asking.points = 1;
    asking.aliases = {"answer"};
    return k.answer(member, std::move(asking)).only_if(only_if, [sort](const Instance& instance) {
      return instance.sort == sort;
    });
  };
  answer(&Answers::choice, Sort::choose_one, "For choose-one",
         {.ask = "Choose one.", .how = "Write its label.", .example = "z"});
  answer(&Answers::choices, Sort::choose_all, "For choose-all",
         {.ask = "Choose all that apply.",
          .how = "Write their labels, or none. A wrong choice takes credit away.",
          .example = "y, z"});
  answer(&Answers::truth, Sort::true_false, "For true-false", {.ask = "Is the statement true?"});
  answer(&Answers::matches, Sort::matching, "For matching",
         {.ask = "Match each item to a choice. A choice may match several items, or none.",
          .how = "Write their labels.",
          .example = "31=z, 32=y"});
  answer(&Answers::text, Sort::short_answer, "For short-answer",
         {.ask = "Answer with one word or a few words.", .example = "your words"})
      .written_as(shape::text());
  answer(&Answers::number, Sort::number, "For number",
         {.ask = "Answer with a number.", .example = "7/9"});
  answer(&Answers::prose, Sort::prose, "For prose",
         {.ask = "Answer in your own words.",
          .how = "Use as many lines as you need. A person will mark it.",
          .example = "your words"})
      .written_as(shape::text());

  return k.build({.solve = [](const Instance& instance) { return instance.key; },
                  .explain = explain,
                  .question = question,
                  .marking = marking});
}

}  // namespace

Kind kind() {
  return {"quiz", "Other questions",
          "A question with the author's own key: choices, matching, a word or prose", example,
          once<declare>};
}

}  // namespace showwork::quiz
