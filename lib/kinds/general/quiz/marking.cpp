#include "kinds/general/quiz/kind.hpp"
#include "output/solution/page.hpp"

namespace showwork::quiz {
namespace {

/// Each way to write a choice or an item, with its label.
using Spellings = std::map<std::string, std::string>;

Spellings spellings_of(const Instance& instance) {
  Spellings spellings;
  for (const auto* options : {&instance.items, &instance.choices}) {
    for (const Option& option : *options) spellings[option.label] = option.label;
  }
  for (const auto& [label, text, shown] : instance.choices) {
    for (const std::string& spelling :
         {text, label + ")", "(" + label + ")", fmt::format("({}) {}", label, text),
          fmt::format("{}) {}", label, text), fmt::format("{}. {}", label, text),
          fmt::format("{} - {}", label, text), fmt::format("{} ({})", label, text)}) {
      spellings.try_emplace(spelling, label);
    }
    // "Dijkstra" is enough for "Dijkstra's algorithm", if no other choice has it.
    const std::string owner = text.substr(0, text.find("'s "));
    const auto has_it = [&](const Option& one) { return one.text.find(owner) != nowhere; };
    if (owner != text && count_if(instance.choices, has_it) == 1) {
      spellings.try_emplace(owner, label);
    }
  }
  return spellings;
}

/// With labels in place of every other spelling, and each choice once.
Value in_labels(const Value& answer, const Spellings& spellings) {
  if (const auto* matches = std::get_if<Record>(&answer.content())) {
    return mapped(*matches, [&](const Member& match) {
      return Member{spellings.at(match.key), in_labels(match.value, spellings)};
    });
  }
  if (const auto* choices = std::get_if<List>(&answer.content())) {
    std::set<std::string> labels;
    for (const Value& choice : *choices) labels.insert(spellings.at(choice.text()));
    return list_of(labels);
  }
  return spellings.at(answer.text());
}

/// The share of right choices that are ticked, minus the share of wrong ones.
Judgement judge_ticks(std::size_t choices, const Value& given, const Value& right,
                      const Standard& standard) {
  Judgement result = judge::whole()(given, right, standard);
  const std::size_t needed = right.list().size();
  if (!result.fault || needed == 0) return result;
  const auto hits = count_if(given.list(), [&](auto& tick) { return has(right.list(), tick); });
  const Rational wrong_ticks = Rational(given.list().size()) - hits;
  const Rational penalty = wrong_ticks == 0 ? 0 : wrong_ticks / (choices - needed);
  result.credit = std::max<Rational>(Rational(hits) / needed - penalty, 0);
  return result;
}

/// Removes what does not matter in a wording: case, accents, spaces and the final full stop.
std::string essence(std::string_view wording) {
  std::string text;
  for (const Token& token : tokens_of(replace_all(wording, "\n", " "))) text += token.text;
  text = without(strip_accents(fold_case(text)), is_space);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

/// Whether `wording` is somewhere in `text`, with at most one slip in five letters.
bool holds_nearly(std::string_view text, std::string_view wording) {
  for (; !text.empty(); text.remove_prefix(1)) {
    spend(wording.size() * wording.size());
    const auto match = [&](std::size_t i, std::size_t j) { return text[i] == wording[j]; };
    const std::size_t slips =
        edit_distance(std::min(text.size(), wording.size()), wording.size(), match);
    if (5 * slips <= wording.size()) return true;
  }
  return false;
}

/// A near miss is left to a person. It may be a typo, or the right answer in a sentence, or a
/// sentence that denies it.
Judgement judge_wording(const Names& right, const Value& given, const Value& key,
                        const Standard& standard) {
  const std::string text = essence(given.text());
  if (has(right, text)) return {};
  const bool near = any_of(right, [&](const std::string& wording) {
    return holds_nearly(text, wording) ||
           (wording.size() > 3 && !did_you_mean(text, {wording}).empty());
  });
  return near ? Judgement{.manual = true} : judge::whole()(given, key, standard);
}

Judgement judge_prose(const Value& given, const Value& model, const Standard& /*standard*/) {
  return {.manual = model.text().empty() || essence(given.text()) != essence(model.text())};
}

}  // namespace

void marking(const Instance& instance, Rubric& rubric) {
  rubric[&Answers::choices].judge = std::bind_front(judge_ticks, instance.choices.size());
  rubric[&Answers::text].judge = std::bind_front(judge_wording, mapped(instance.wordings, essence));
  rubric[&Answers::prose].judge = judge_prose;
  for (Part& part : rubric.parts) {
    part.why = [&instance](const Value&) { return run_together(instance.explanation); };
  }
  if (instance.choices.empty()) return;

  const Spellings spellings = spellings_of(instance);
  rubric.allow_names("choice", mapped(spellings, &Spellings::value_type::first));
  for (Part& part : rubric.parts) {
    part.tidy = [spellings](const Value& answer) { return in_labels(answer, spellings); };
    part.choices = mapped(instance.choices, &Option::label);
    part.items = mapped(instance.items, &Option::label);
  }
}

}  // namespace showwork::quiz
