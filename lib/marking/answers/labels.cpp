#include "marking/answers/labels.hpp"

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "marking/answers/readings.hpp"
#include "marking/answers/words.hpp"

namespace showwork {
namespace {

constexpr std::size_t longest_label = 100;

/// Takes the `##`, `- `, `(b)` or `Q2.` before a label.
void skip_markup(Cursor& in) {
  while (in.take_any("# * • > _")) continue;
  if (in.peek(1).spaced) in.take("-");
  Cursor ahead = in;
  if (ahead.peek().is_any("part question q") && !ahead.peek(1).is_any("= :")) ahead.skip();
  const bool is_bracketed = ahead.take("(");
  const Token* start = ahead.position();
  if (ahead.peek().is_number()) ahead.skip();
  if (ahead.peek().is_word() && ahead.peek().text.size() == 1 &&
      (ahead.position() == start || !ahead.peek().spaced)) {
    ahead.skip();
  }
  const bool is_closed =
      ahead.take(")") || (!is_bracketed && ahead.peek(1).spaced && ahead.take("."));
  if (ahead.position() > start + 1 && is_closed) in = ahead;
}

struct Match {
  const Field* field = nullptr;
  const Token* start = nullptr;
  const Token* end = nullptr;
  bool is_exact = false;
  bool is_name = false;

  /// The last word of "shortest path cost" says what it is.
  auto rank() const { return std::tuple(end, end - start, is_exact, is_name, field->asked); }
};

/// The best title that begins at `in`.
std::optional<Match> title_at(const Cursor& in, const SheetForm& form) {
  std::optional<Match> best;
  for (const Field& field : form.fields) {
    Cursor after = in;
    const Field::Title* title = take_title(after, field);
    if (title == nullptr) continue;
    const Match match{&field, in.position(), after.position(),
                      after.typed_since(in.position()) == title->spelling,
                      title == field.titles.data() &&
                          after.typed_since(in.position()).size() == field.name.size()};
    if (!best || best->rank() < match.rank()) best = match;
  }
  return best;
}

/// A title among harmless words: "the total cost".
std::optional<Match> take_head(Cursor& in, const SheetForm& form) {
  std::optional<Match> best;
  const Field& any = form.fields.front();
  for (Cursor ahead = in; !ahead.done(); ahead.skip()) {
    const auto match = title_at(ahead, form);
    const bool is_letter_in_prose = match && ahead.position() != in.position() &&
                                    match->end - match->start == 1 &&
                                    match->start->text.size() == 1 && !ahead.peek(1).is_any(": =");
    if (match && !is_letter_in_prose && (!best || best->rank() < match->rank())) best = match;
    const Token& word = ahead.peek();
    const bool is_within = best && ahead.position() + 1 < best->end;
    const bool leads = is_noun(word, best ? *best->field : any) ||
                       word.is_any("the my our so thus therefore hence");
    if (!is_within && !leads) break;
  }
  if (best) in.move_to(best->end);
  return best;
}

/// Takes "of the path" or "(2 points)".
void skip_qualifiers(Cursor& in, const Field& field) {
  for (Cursor ahead = in; !ahead.done(); ahead.skip_unit()) {
    if (ahead.peek().is_any(": = := ~")) return in.move_to(ahead.position());
    const Token& word = ahead.peek();
    const bool is_qualifier = word.is_word() ? is_small_word(word) || is_noun(word, field)
                                             : word.is("?") || (word.opens() && word.spaced);
    if (!is_qualifier) return;
  }
}

bool is_key_of_record(const Match& match) {
  const Shape& shape = match.field->shape;
  return shape.form == Shape::Form::record && match.start->text.size() == 1 &&
         shape.item().key.starts_with(match.start->text);
}

}  // namespace

bool has_field_for(const Field& record, const Field& other) {
  return std::ranges::count(record.shape.members, other.name, &Shape::key) > 0;
}

std::optional<Label> label_of(std::string_view line, const SheetForm& form) {
  const std::vector<Token> tokens = tokens_of(line.substr(0, character_start(line, longest_label)));
  Cursor in(tokens);
  skip_markup(in);
  const Token* start = in.position();
  const std::optional<Match> first = title_at(in, form);
  const std::optional<Match> match = form.fields.empty() ? std::nullopt : take_head(in, form);
  if (!match) return std::nullopt;
  const Field& field = *match->field;
  const auto rest_after = [&](std::string_view typed) {
    return line.substr(typed.data() + typed.size() - line.data());
  };
  const std::string_view word = in.typed_since(match->start);
  const std::string_view sentence = spanning(start->typed, line);
  // `best length: A` gives a field of `best`.
  if (first && first->end == match->start && has_field_for(*first->field, field) &&
      readings_of(sentence, field).all.empty()) {
    return Label{first->field, start->typed, sentence};
  }
  skip_qualifiers(in, field);
  if (in.take_any(": = := ~")) {
    const bool is_colon = in.previous().is(":");
    std::string_view value = is_key_of_record(*match) ? sentence : rest_after(in.previous().typed);
    if (value.starts_with("**")) value.remove_prefix(2);
    return Label{&field, word, value, is_colon && match->is_name, !is_colon};
  }
  // With no sign after it, it is a label only if it is alone or its value can be read.
  const bool is_truth = field.shape.form == Shape::Form::truth;
  const std::string_view value = rest_after(word);
  const bool is_alone = in.done() || (in.group_size() == in.rest().size() && in.peek(2).is_word());
  if (is_alone && (!is_truth || match->start == start)) {
    return Label{&field, word, line.substr(line.size())};
  }
  if (word.size() == 1) return std::nullopt;
  const bool has_dash = in.peek().is("-");
  for (const std::string_view text : {value, sentence}) {
    if (readings_of(text, field, has_dash)) {
      return Label{&field, word, text, false, false, has_dash};
    }
    if (!is_truth) break;
  }
  return std::nullopt;
}

const Field* field_titled(std::string_view title, const SheetForm& form) {
  const auto exact = std::ranges::find(form.fields, title, &Field::name);
  if (exact != form.fields.end()) return &*exact;
  const std::vector<Token> tokens = tokens_of(title);
  const auto match = title_at(Cursor(tokens), form);
  return match && match->end == tokens.data() + tokens.size() ? match->field : nullptr;
}

bool seems_about(std::string_view line, const Field& field) {
  if (field.name.size() < 3) return false;
  const std::string text = fold_case(strip(line, "#*-"));
  const std::size_t sign = text.find_first_of(":=");
  return text.find(replace_all(field.name, "_", " ")) != nowhere ||
         (sign < longest_label && !did_you_mean(trim(text.substr(0, sign)), {field.name}).empty());
}

}  // namespace showwork
