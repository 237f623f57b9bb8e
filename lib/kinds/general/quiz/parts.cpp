#include "kinds/general/quiz/parts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/core.h>

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "marking/answers/signs.hpp"

namespace showwork::quiz {
namespace {

/// Each way to write a choice or an item, with its label.
using Spellings = std::map<std::string, std::string>;

Spellings spellings_of(const Instance& instance) {
  Spellings spellings;
  for (const auto* options : {&instance.items, &instance.choices}) {
    for (const Option& option : *options) spellings[option.label] = option.label;
  }
  for (const auto& [label, text] : instance.choices) {
    for (const std::string& spelling :
         {text, label + ")", fmt::format("({}) {}", label, text),
          fmt::format("{}) {}", label, text), fmt::format("{}. {}", label, text)}) {
      spellings.try_emplace(spelling, label);
    }
  }
  return spellings;
}

std::shared_ptr<const Lexicon> lexicon_of(const Spellings& spellings) {
  std::vector<std::string> names;
  for (const auto& [spelling, label] : spellings) names.push_back(spelling);
  return std::make_shared<Lexicon>(Lexicon{{"choice", std::move(names)}});
}

/// With labels in place of every other spelling, and each choice once.
Value in_labels(const Value& answer, const Spellings& spellings) {
  if (const auto* matches = std::get_if<Record>(&answer.content())) {
    Record tidy;
    for (const auto& [item, choice] : *matches) {
      tidy.push_back({spellings.at(item), in_labels(choice, spellings)});
    }
    return tidy;
  }
  if (const auto* choices = std::get_if<List>(&answer.content())) {
    std::set<std::string> labels;
    for (const Value& choice : *choices) labels.insert(spellings.at(choice.text()));
    return list_of(labels);
  }
  return spellings.at(answer.text());
}

/// The share of right choices that are ticked, less the share of wrong ones.
Judge judge_ticks(std::size_t choices) {
  return [choices](const Value& given, const Value& right, const Standard& standard) {
    Judgement result = judge::whole()(given, right, standard);
    const std::size_t wanted = right.list().size();
    if (!result.fault || wanted == 0) return result;
    const auto hits = std::ranges::count_if(given.list(), [&](const Value& tick) {
      return std::ranges::count(right.list(), tick) > 0;
    });
    const Rational strays = Rational(given.list().size()) - hits;
    const Rational penalty = strays == 0 ? 0 : strays / (choices - wanted);
    result.credit = std::max<Rational>(Rational(hits) / wanted - penalty, 0);
    return result;
  };
}

/// Without what makes no difference to a wording: case, accents, spaces and the final full stop.
std::string essence(std::string_view wording) {
  std::string text = strip_accents(fold_case(plain_signs(wording)));
  std::erase_if(text, is_space);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

/// A near miss may be a slip of the pen, or the right answer in a sentence, or its denial.
Judge judge_wording(const Instance& instance) {
  std::vector<std::string> right(instance.wordings.size());
  std::ranges::transform(instance.wordings, right.begin(), essence);
  return [right](const Value& given, const Value& key, const Standard& standard) {
    const std::string text = essence(given.text());
    if (std::ranges::count(right, text) > 0) return Judgement();
    const bool near = std::ranges::any_of(right, [&](const std::string& wording) {
      return text.find(wording) != std::string::npos ||
             (wording.size() > 3 && !did_you_mean(text, {wording}).empty());
    });
    return near ? Judgement{.manual = true} : judge::whole()(given, key, standard);
  };
}

Judgement judge_prose(const Value& given, const Value& model, const Standard& /*standard*/) {
  return {.manual = model.text().empty() || essence(given.text()) != essence(model.text())};
}

void describe(Part& part, const Instance& instance) {
  switch (instance.sort) {
    case Sort::choose_one:
      part.ask = "The label of your choice.";
      part.example = "z";
      break;
    case Sort::choose_all:
      part.ask = "The labels of all that apply, or none. A wrong one takes credit away.";
      part.example = "y, z";
      part.judge = judge_ticks(instance.choices.size());
      break;
    case Sort::matching:
      part.ask = "For each item, the label of its choice.";
      part.example = "31=z, 32=y";
      break;
    case Sort::true_false: part.ask = "Is the statement true?"; break;
    case Sort::number:
      part.ask = "The number.";
      part.example = "7/9";
      break;
    case Sort::short_answer:
      part.ask = "A word or a few.";
      part.example = "your words";
      part.judge = judge_wording(instance);
      break;
    case Sort::prose:
      part.ask = "Your answer, in as many lines as it needs. A person will mark it.";
      part.example = "your words";
      part.judge = judge_prose;
      break;
  }
}

}  // namespace

Questionnaire questionnaire(const Instance& instance) {
  Part part{.name = answer_name(instance.sort),
            .points = 1,
            .aliases = {"answer"},
            .why = [&instance](const Value&) {
              return instance.explanation.empty()
                         ? Text()
                         : verbatim(replace_all(instance.explanation, "\n", " "));
            }};
  describe(part, instance);
  if (!instance.choices.empty()) {
    const Spellings spellings = spellings_of(instance);
    part.lexicon = lexicon_of(spellings);
    part.tidy = [spellings](const Value& answer) { return in_labels(answer, spellings); };
  }
  return {.parts = {std::move(part)}};
}

}  // namespace showwork::quiz
