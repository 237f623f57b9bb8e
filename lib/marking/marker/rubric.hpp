#pragma once

#include "marking/answers/submission.hpp"
#include "marking/judges/judges.hpp"
#include "marking/marker/overlay.hpp"

// What a kind tells the marker. Its functions may refer to their instance, which outlives them, and
// must be safe to call from several threads. Every value that they see has been through `tidy`.

namespace showwork {

/// A way that an answer follows from the student's own earlier ones.
struct Follow {
  /// Parts that come before this one. It is tried if one of them was asked, and answered but not
  /// rightly. Where many answers may follow, it can name this part too, and so see the student's.
  std::vector<std::string> from;
  /// The answer, given a value for each of `from`: the student's, or the key's where they have
  /// none. Theirs may be "none". Gives nothing if no answer follows.
  Callback<std::optional<Value>(const Record& own)> derive;
  /// Whether those values are a real attempt, and not chosen to make this part easy. Without it,
  /// each must have earned more than half.
  Callback<bool(const Record& own)> is_attempt;
};

/// The answers that some method gives to one part: none if it has no bearing on it, or several. It
/// sees the student's answers, so that it can make the choices that they made.
using Method = Callback<std::vector<Value>(std::string_view part, const Record& given)>;

/// A method whose answers are known: one record for each form that it takes.
Method giving(std::vector<Record> variants);

/// The same, for answers that are worked out only if the method is ever tried.
Method giving_lazily(Callback<std::vector<Record>()> variants);

/// A method that gives the student's own answer to `part`, wherever `applies` holds of that. It is
/// for a mistake that is known by its symptom.
Method giving_own(AnswerName part, Callback<bool(const Value&)> applies);

/// A wrong method. It is named where it gives the student's answer, and that is not right.
struct Mistake {
  std::string id;
  /// A sentence that holds no right value, since `--hint` shows it.
  Text explanation;
  Method method;
  /// An answer that has the errors of a wrong method earns at most half, unless that is only a
  /// slip.
  bool is_slip = false;
};

/// What a judge found by testing an answer. The judge's credit is then final. The functions are
/// put off until a report needs them, and may outlive the problem.
struct Evidence {
  /// It lives for ever. Its method is not used.
  const Mistake* mistake = nullptr;
  /// Follows the sentence on the fault. `shows_key` is false for `--hint`.
  Callback<Steps(bool shows_key)> words;
  /// It may be empty.
  Callback<std::optional<Figure>(bool shows_key)> figure;
};

/// Another way in which books or programs state the same answer. The marker puts the student's
/// answer in the key's terms and marks that too, and the better result counts.
struct Convention {
  /// Its id, and how it differs from the key. Its method is not used.
  Mistake mistake;
  /// Sentences to end the question with: `rule` if the problem fixes the key's convention, and
  /// `offer` if it does not. Either may be empty.
  Text rule;
  Text offer;
  /// A student's tidy answer in the key's terms; nothing if it cannot be in this convention.
  Callback<std::optional<Value>(const Value&)> translate;
  /// In place of the part's, where translating would spoil a rounded number.
  Judge judge;
  /// Whether the question rules it out. It then earns nothing more, and is named as a mistake.
  bool is_fixed = false;
};

/// For Convention::translate: the list from its other end.
std::optional<Value> in_reverse(const Value& items);

/// An answer that can be asked for. It is known before solving, so a blank sheet cannot leak.
struct Part {
  /// As the kind declares it.
  std::string name;
  /// What it is worth when the problem has no `ask`; 0 if it is not asked then.
  Rational points;
  /// What is wanted, in whole sentences.
  Text ask;
  /// How to type it. It may be empty.
  Text how;
  /// An answer on other data, as it is typed after the label; a line for each row. A yes or no
  /// needs none.
  std::string_view example;
  /// What else students call it.
  std::vector<std::string> aliases;
  /// If it is picked from a list, in no order: the labels, which a form shows as buttons. For a
  /// map, `items` are its keys.
  std::vector<std::string> choices;
  std::vector<std::string> items;

  Notation notation;
  /// Makes a list of the record that `notation.read` gives for labelled items. It sees the
  /// student's answers to the parts before this one.
  Callback<List(const Record& labelled, const Record& earlier)> arrange;
  /// Brings the many ways to write one answer to one form. Not called for "none".
  Callback<Value(const Value&)> tidy;
  Judge judge = judge::usual();
  /// Where the problem leaves a choice: the right answers, given the key's and all the student's.
  Callback<std::vector<Value>(const Value& key, const Record& given)> right_answers;
  /// Whether there are too many of those to try. An answer that is not found right is then left to
  /// a person.
  Callback<bool(const Record& given)> has_untried_answers;
  std::vector<Convention> conventions;
  std::vector<Follow> follows;
  /// Whether its judge gives follow-through within it, from one row or item to the next.
  bool follows_own_rows = false;
  /// A sentence on why the key is as it is, at a Fault's subject. It may be empty.
  Callback<Text(const Value& subject)> why;
  /// For an answer that is a polygon, a path or anything else that a figure can show.
  Illustrator illustrate;
  /// What to tell a student who is shown only how the answer was read. It may be empty.
  Callback<Steps(const Value&)> preview;
  /// How it is scored, for the rubric of a key, if the general rules do not say.
  Text scoring;

  /// The names that it is read with, if not the Rubric's.
  std::shared_ptr<const Lexicon> lexicon;
  Shape shape;
  /// Which problems have it, if not all do: "With two bounds".
  Text only_if;
  /// What a paper calls it, if not its name.
  Text called;
};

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
