#include "kinds/general/quiz/kind.hpp"

#include <ranges>

#include "core/spec/validate.hpp"
#include "kinds/framework/problem.hpp"

namespace showwork::quiz {
namespace {

constexpr std::size_t most_choices = 26;

constexpr auto sorts = keywords<Sort>({{"choose-one", Sort::choose_one},
                                       {"choose-all", Sort::choose_all},
                                       {"true-false", Sort::true_false},
                                       {"matching", Sort::matching},
                                       {"short-answer", Sort::short_answer},
                                       {"number", Sort::number},
                                       {"prose", Sort::prose}});

Type choice_type() { return type::wording(type::name()); }

struct AnswerKeys : KeySet {
  Key choices = optional("choices", type::list(choice_type()).with_at_most(most_choices),
                         "What to choose from. For matching: extra choices that match nothing.");
  Key pairs =
      optional("pairs",
               type::list(type::tuple({choice_type(), choice_type()}).shown_as("[item, choice]"))
                   .with_at_least(2)
                   .with_at_most(most_choices),
               "For matching: each item with its right choice.");
  Key answer = optional(
      "answer", type::anything(),
      "Depending on the type: the text of the right choice, or a list of such texts; true or "
      "false; a short answer, or a list of accepted ones; a number; or a model answer.");
  Key shuffle = defaulted("shuffle", type::truth(), "false", "Whether the choices are shuffled.");
  Key keep_last = defaulted("keep_last", type::integer().between(0, most_choices), "0",
                            "How many choices at the end of the list are not shuffled.");
  Key seed = defaulted("seed", type::integer().at_least(0), "0",
                       "Decides the shuffled order. An assignment sets it for each student.");
};

std::string letter(std::size_t position) { return {static_cast<char>('a' + position)}; }
std::string numeral(std::size_t position) { return std::to_string(position + 1); }
std::string coded(std::size_t position) { return "x" + numeral(position); }
std::string coded_item(std::size_t position) { return "q" + numeral(position); }

using Labelling = std::string (*)(std::size_t);

/// The one of `texts` that differs from `text` in letter case at most, or null.
const std::string* twin_of(std::string_view text, const Names& texts) {
  const std::string folded = fold_case(trim(text));
  return first_where(texts, [&](const std::string& one) { return fold_case(trim(one)) == folded; });
}

/// Whether letter case cannot change what a word means: "Blue", but not "N", "O(n)" or "\Theta".
bool is_plain_word(std::string_view word) {
  word = strip(word, "(),.:;?!\"");
  return has(split_words("an as at by in is it no of on or to"), fold_case(word)) ||
         (display_width(word) > 2 && word.find_first_of("\\$`([{^_") == nowhere);
}

/// Whether twins plainly mean the same, because only plain words differ, or an opening "A".
bool are_one_choice(std::string_view text, std::string_view twin) {
  const auto ours = split_words(text);
  const auto theirs = split_words(twin);
  const bool has_article = ours.size() > 1 && fold_case(ours[0]) == "a" && is_plain_word(ours[1]);
  for (std::size_t i = has_article ? 1 : 0; i < ours.size(); ++i) {
    if (ours[i] != theirs.at(i) && !is_plain_word(ours[i])) return false;
  }
  return true;
}

/// Whether a student who writes `text` could mean a label, such as "(b)". Where several choices may
/// be picked, it could also be a run of labels, such as "AB".
bool reads_as_labels(std::string_view text, const std::vector<Option>& options, Sort sort) {
  std::string rest = without(
      fold_case(text), [](char c) { return is_space(c) || c == '(' || c == ')' || c == ','; });
  if (rest.ends_with('.')) rest.pop_back();
  if (sort != Sort::choose_all) return has(options, rest, &Option::label);
  if (rest.empty()) return false;
  // From the last, so that 12 is found before 1.
  for (const Option& option : std::views::reverse(options)) {
    if (const auto at = rest.find(option.label); at != nowhere) rest.erase(at, option.label.size());
  }
  return rest.empty();
}

/// Uses the first labelling that no text in `taken` can be mistaken for, so that a student's "a"
/// has one meaning.
std::vector<Option> labelled(const Names& texts, std::initializer_list<Labelling> labellings,
                             const Names& taken, Sort sort) {
  for (const Labelling label : labellings) {
    const auto options =
        mapped(texts, [&](auto& text, std::size_t i) { return Option{label(i), text}; });
    const auto clashes = [&](auto& text) { return reads_as_labels(text, options, sort); };
    if (none_of(taken, clashes)) return options;
  }
  throw Error(
      "these choices can be mistaken for every kind of label (a, 1, x1, q1); reword one of them");
}

/// A choice or an item, which may be in a file.
std::string text_of(Node node) {
  return node.is_object() ? normalized(trim(source_of_wording(node))) : node.name();
}

void add_text(Names& texts, Node node) {
  const std::string text = text_of(node);
  node.require(twin_of(text, texts) == nullptr, "{} is listed twice; keep one", in_quotes(text));
  texts.push_back(text);
}

/// Puts the choices in the order of their labels. The last `keep_last` stay where they are.
void arrange(Names& texts, Node problem, const AnswerKeys& keys, Sort sort) {
  const std::int64_t count = problem[keys.keep_last].integer();
  const auto choices = problem.find(keys.choices);
  if (std::cmp_greater(count, choices ? choices->size() : 0)) {
    problem.fail_at(keys.keep_last, R"(this is more than the number of "choices")");
  }
  Names moved(texts.begin(), texts.end() - count);
  // In the order of the pairs, they would give the answer away.
  if (sort == Sort::matching) std::ranges::sort(moved, alphabetically_before);
  if (problem[keys.shuffle].truth()) Random(problem[keys.seed].integer()).shuffle(moved);
  std::ranges::copy(moved, texts.begin());
}

/// "All of the above", "None of these".
bool speaks_of_the_others(const Option& choice) {
  std::string text =
      without(fold_case(choice.text), [](char c) { return !is_letter(c) && c != ' '; });
  return text.find(" the above") != nowhere || text.ends_with(" of these");
}

/// A seed decides each label for ever, as stored answers are labels. So only the order in which the
/// choices are shown can change here.
void show_last_what_speaks_of_the_others(Instance& instance) {
  const auto is_plain = std::not_fn(speaks_of_the_others);
  if (std::ranges::is_partitioned(instance.choices, is_plain)) return;
  const auto moved = std::ranges::stable_partition(instance.choices, is_plain);
  warn(instance.key, "labels-out-of-order",
       "{} is shown last, but keeps its shuffled label. To have the labels in order, list "
       "it last and add {}.",
       verbatim(in_quotes(moved.front().text)),
       code(fmt::format(R"("keep_last": {})", moved.size())));
}

/// Gives each choice and item the form in which it is set.
void set_options(Node problem, const AnswerKeys& keys, Instance& instance) {
  std::map<std::string, Node> written;
  const auto note_all = [&](Node list) {
    for (const Node one : list) written.emplace(text_of(one), one);
  };
  if (const auto choices = problem.find(keys.choices)) note_all(*choices);
  if (const auto pairs = problem.find(keys.pairs)) {
    for (const Node pair : *pairs) note_all(pair);
  }
  for (auto* options : {&instance.items, &instance.choices}) {
    for (Option& option : *options) {
      option.shown = read_wording(written.at(option.text), problem).steps;
    }
  }
}

std::string label_of(Node text, const std::vector<Option>& choices) {
  const Names texts = mapped(choices, &Option::text);
  if (const auto* twin = twin_of(text_of(text), texts)) return choices[twin - texts.data()].label;
  text.fail("{} is not one of the choices{}; give the text of the right choice",
            in_quotes(text_of(text)), did_you_mean(text_of(text), texts));
}

/// One value, or a list of them.
std::vector<Node> values_of(Node answer) {
  return answer.is_list() ? mapped(answer, std::identity()) : std::vector{answer};
}

void read_choices(Node problem, const AnswerKeys& keys, Instance& instance) {
  Names texts;
  for (const Node choice : problem[keys.choices]) add_text(texts, choice);
  if (texts.size() < 2) problem.fail_at(keys.choices, "give at least two choices");
  arrange(texts, problem, keys, instance.sort);
  instance.choices = labelled(texts, {letter, numeral, coded}, texts, instance.sort);

  const Node answer = problem[keys.answer];
  const Names right = mapped(values_of(answer), [&](Node value) {
    validate(value, choice_type());
    return label_of(value, instance.choices);
  });
  if (instance.sort == Sort::choose_one) {
    if (right.size() != 1) answer.fail(R"(give one choice, or make the type "choose-all")");
    instance.key.choice = right.front();
  } else {
    const auto is_right = [&](const Option& choice) { return has(right, choice.label); };
    instance.key.choices = filtered(instance.choices, is_right, &Option::label);
  }
}

void read_matching(Node problem, const AnswerKeys& keys, Instance& instance) {
  Names items;
  Names texts;
  for (const Node pair : problem[keys.pairs]) {
    add_text(items, pair[0]);
    const std::string text = text_of(pair[1]);
    const std::string* twin = twin_of(text, texts);
    if (twin == nullptr) {
      texts.push_back(text);
    } else if (!are_one_choice(text, *twin)) {
      pair[1].fail(
          "{} and {} differ only in letter case; spell them alike if they are one choice, and "
          "otherwise reword one of them",
          in_quotes(*twin), in_quotes(text));
    }
  }
  if (const auto extra = problem.find(keys.choices)) {
    for (const Node choice : *extra) add_text(texts, choice);
  }
  if (texts.size() > most_choices) {
    problem.fail_at(keys.choices, "there are more than the limit of {} choices", most_choices);
  }
  arrange(texts, problem, keys, instance.sort);
  instance.choices = labelled(texts, {letter, coded}, texts, instance.sort);
  Names taken = items;
  append(taken, texts);
  instance.items = labelled(items, {numeral, coded_item}, taken, instance.sort);
  instance.key.matches = mapped(problem[keys.pairs], [&](Node pair, std::size_t i) {
    return Named<std::string>{instance.items[i].label, label_of(pair[1], instance.choices)};
  });
}

void read_wordings(Node answer, Instance& instance) {
  instance.wordings = mapped(values_of(answer), &Node::name);
  if (instance.wordings.empty()) answer.fail("give at least one accepted answer");
  instance.key.text = instance.wordings.front();
}

void read_model(Node problem, const AnswerKeys& keys, Instance& instance) {
  Wording model;
  if (const auto answer = problem.find(keys.answer)) {
    validate(*answer, type::wording());
    model = read_wording(*answer, problem);
  }
  instance.key.prose = replace_all(trim(model.source), "\n", " ");
  instance.model = std::move(model.steps);
}

void read_answer(Node problem, const AnswerKeys& keys, Instance& instance) {
  const Sort sort = instance.sort;
  const bool matching = sort == Sort::matching;
  const bool has_choices = matching || sort == Sort::choose_one || sort == Sort::choose_all;
  constexpr std::string_view where = "in a question of this type; remove it";
  if (!has_choices) forbid(problem, {keys.choices, keys.keep_last}, where);
  forbid(problem, {matching ? keys.answer : keys.pairs}, where);
  switch (sort) {
    case Sort::choose_one:
    case Sort::choose_all: read_choices(problem, keys, instance); break;
    case Sort::matching: read_matching(problem, keys, instance); break;
    case Sort::true_false: instance.key.truth = problem[keys.answer].truth(); break;
    case Sort::number: instance.key.number = problem[keys.answer].number(); break;
    case Sort::short_answer: read_wordings(problem[keys.answer], instance); break;
    case Sort::prose: read_model(problem, keys, instance); break;
  }
  if (problem[keys.shuffle].truth()) show_last_what_speaks_of_the_others(instance);
  set_options(problem, keys, instance);
}

struct QuestionKey : KeySet {
  Key words = required("question", type::wording(), "The question.");
};

struct ExplanationKey : KeySet {
  Key words = defaulted("explanation", type::wording(), R"("")",
                        "Why the answer is right. It is shown in the key and in feedback.");
};

template <class Keys>
Steps read_words(Node problem, const Keys& keys) {
  return read_wording(problem[keys.words], problem).steps;
}

}  // namespace

Declaration declare() {
  Define<Instance, Answers> k;
  k.key("type", &Instance::sort, sorts, "The type of question.");
  k.keys(&Instance::question, read_words<QuestionKey>);
  k.keys(read_answer);
  k.keys(&Instance::explanation, read_words<ExplanationKey>);

  const auto answer = [&k](auto member, Sort sort, const char* only_if, const char* ask,
                           std::string_view example) {
    return k.answer(member, 1, ask, example, {"answer"})
        .called("Answer")
        .only_if(only_if, [sort](const Instance& instance) { return instance.sort == sort; });
  };
  answer(&Answers::choice, Sort::choose_one, "For choose-one", "Choose one.", "z")
      .how("Write its label.");
  answer(&Answers::choices, Sort::choose_all, "For choose-all", "Choose all that apply.", "y, z")
      .how("Write their labels, or none. A wrong choice takes credit away.");
  answer(&Answers::truth, Sort::true_false, "For true-false", "Is the statement true?", "");
  answer(&Answers::matches, Sort::matching, "For matching",
         "Match each item to a choice. A choice may match several items, or none.", "31=z, 32=y")
      .how("Write their labels.");
  answer(&Answers::text, Sort::short_answer, "For short-answer",
         "Answer with one word or a few words.", "your words")
      .written_as(shape::text());
  answer(&Answers::number, Sort::number, "For number", "Answer with a number.", "7/9");
  answer(&Answers::prose, Sort::prose, "For prose", "Answer in your own words.", "your words")
      .how("Use as many lines as you need. A person will mark it.")
      .written_as(shape::text());
  return k.build(std::nullopt);
}

}  // namespace showwork::quiz
