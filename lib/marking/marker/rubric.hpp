#pragma once

#include "core/base/memo.hpp"
#include "marking/judges/precision.hpp"
#include "marking/marker/part.hpp"

namespace showwork {

/// What is asked of a student, and how it is marked. It holds no answer.
struct Rubric {
  std::string title;
  /// Each comes after those that it follows from.
  std::vector<Part> parts;
  /// The names that answers are read with, unless a part has its own.
  std::shared_ptr<const Lexicon> lexicon = std::make_shared<Lexicon>();
  /// Sentences for the head of the sheet, such as the tie rule.
  std::vector<Text> conventions;
  SheetForm form;
  Precision precision;
  Rational follow_through = 1;
  /// As in a Solution.
  bool decimals = false;

  /// Requires that it has this part.
  Part& operator[](AnswerName answer);
  /// Answers may use only these names. `noun` is what a message calls one: "node".
  void allow_names(std::string noun, std::vector<std::string> names);
  /// Moves these parts before the others, in this order.
  void put_first(std::initializer_list<AnswerName> answers);
  void drop(std::string_view part);
};

/// A rubric with the right answers. Made once, it marks any number of sheets.
struct AnswerKey {
  Rubric rubric;
  Record answers;
  /// Of two that fit, the earlier is named.
  std::vector<Mistake> mistakes;
  /// For a method's result and a right answer to a part, the share of each that the other gets
  /// wrong. A class meets the same few pairs again and again.
  Memo<std::pair<Rational, Rational>, const Mistake*, std::string, Value, Value> gaps;
};

/// What an answer sheet says above the part's label.
Text prompt_of(const Part& part);

/// The part's example as it stands on a sheet, with its label.
std::string example_of(const Part& part);

}  // namespace showwork
