#include "marking/answers/readings.hpp"

namespace showwork {
namespace {

/// Takes the `##`, `- `, `(b)` or `Q2.` before a label.
void skip_markup(Cursor& in) {
  in.skip_any("# * • > _");
  if (in.peek(1).spaced) in.take("-");
  Cursor ahead = in;
  if (!ahead.peek(1).is_any("= :")) ahead.take_any("part question q");
  const bool is_bracketed = ahead.take("(");
  const bool has_number = ahead.peek().is_number() && ahead.take_next();
  const bool has_letter =
      ahead.peek().is_one_letter() && !(has_number && ahead.peek().spaced) && ahead.take_next();
  const bool may_stop = !is_bracketed && ahead.peek(1).spaced;
  if ((has_number || has_letter) && ahead.take_any(may_stop ? ") ." : ")")) in = ahead;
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
    const std::string_view typed = after.typed_since(in.position());
    const bool is_name = title == field.titles.data() && typed.size() == field.name.size();
    const Match match{&field, in.position(), after.position(), typed == title->spelling, is_name};
    if (!best || best->rank() < match.rank()) best = match;
  }
  return best;
}

/// A title among harmless words: "the total cost".
std::optional<Match> head_of(const Cursor& in, const SheetForm& form) {
  std::optional<Match> best;
  for (Cursor ahead = in; !ahead.done() && !form.fields.empty(); ahead.skip()) {
    const auto match = title_at(ahead, form);
    const bool is_letter_in_prose = match && match->end == match->start + 1 &&
                                    ahead.size() < in.size() && ahead.peek().text.size() == 1 &&
                                    !ahead.peek(1).is_any(": =");
    if (match && !is_letter_in_prose && (!best || best->rank() < match->rank())) best = match;
    const bool is_within = best && ahead.position() + 1 < best->end;
    const bool leads = is_within || ahead.at("the my our so thus therefore hence");
    if (!leads && !is_noun(ahead.peek(), best ? *best->field : form.fields[0])) break;
  }
  return best;
}

/// Takes "of the path" or "(2 points)", and then a colon or an equals sign.
bool take_sign_of_label(Cursor& in, const Field& field) {
  Cursor ahead = in;
  for (; !ahead.take_any(": = := ~"); ahead.skip_unit()) {
    const Token& word = ahead.peek();
    const bool is_note = word.is("?") || (word.opens() && word.spaced);
    if (word.is("?") && ahead.size() > 1 && !ahead.peek(1).is_any(": = (")) {
      ahead.skip();
      break;
    }
    if (!is_note && !is_small_word(word) && !is_noun(word, field)) return false;
  }
  in = ahead;
  return true;
}

/// For `clauses_about`. A clause goes on until its sentence ends, or one about another answer
/// begins.
std::string clauses_in(Cursor in, const Field& field, const SheetForm& form) {
  std::string lines;
  std::string_view heading;
  const Field* subject = nullptr;
  const Token* const first = in.position();
  const Token* clause = first;
  const auto end_at = [&](const Token* end) {
    if (std::exchange(subject, nullptr) != &field) return;
    lines += fmt::format("\n{} {}", heading, spanning(clause->typed, end[-1].typed));
  };
  for (const Token* start = first; !in.done(); in.skip_unit()) {
    if (in.follows(", ; : . and with whose so")) start = in.position();
    if (in.at(".") && in.peek(1).spaced) end_at(in.position());
    if (in.at(":") && subject == nullptr) heading = spanning(first->typed, in.peek().typed);
    const std::optional<Match> match = title_at(in, form);
    if (!match || !match->field->asked || (subject != nullptr && start == clause)) continue;
    end_at(start - 1);
    subject = match->field;
    clause = start;
    // The whole line after a label is that answer's.
    if (in.peek(match->end - match->start).is(":")) in.skip(in.size());
  }
  end_at(in.position());
  return lines;
}

}  // namespace

std::optional<Label> label_of(std::string_view line, const SheetForm& form) {
  constexpr std::size_t longest = 100;
  const std::vector<Token> tokens = tokens_of(line.substr(0, character_start(line, longest)));
  Cursor in(tokens);
  skip_markup(in);
  const Token* start = in.position();
  const std::optional<Match> match = head_of(in, form);
  if (!match) return std::nullopt;
  const std::optional<Match> first = title_at(in, form);
  const Field& field = *match->field;
  const auto rest_of_line = [&] { return line.substr(spanning(line, in.previous().typed).size()); };
  in.move_to(match->end);
  const std::string_view word = in.typed_since(match->start);
  const std::string_view sentence = spanning(start->typed, line);
  // `best length: A` gives a field of `best`.
  if (first && first->end == match->start && has_field_for(*first->field, field) &&
      !readings_of(sentence, field)) {
    return Label{first->field, start->typed, sentence};
  }
  if (take_sign_of_label(in, field)) {
    const std::string& letter = match->start->text;
    const bool is_key = field.shape.form == Form::record && letter.size() == 1 &&
                        field.shape.item().key.starts_with(letter);
    std::string_view value = is_key ? sentence : rest_of_line();
    for (const std::string_view end_of_bold : {"**", "}"}) {
      if (value.starts_with(end_of_bold)) value.remove_prefix(end_of_bold.size());
    }
    return Label{&field, word, value, in.follows(":") && match->is_name, !in.follows(":")};
  }
  // With no sign after it, it is a label only if it is alone or its value can be read.
  const bool is_truth = field.shape.form == Form::truth;
  const bool is_alone = in.done() || (in.group_size() == in.size() && in.peek(2).is_word());
  Label label{&field, word, line.substr(line.size())};
  // Words that are far apart head the columns of a table.
  const std::string_view words = spanning(start->typed, word);
  if (is_alone && (has(words, '\t') || words.find("  ") != nowhere)) return std::nullopt;
  if (is_alone && (!is_truth || match->start == start)) return label;
  if (word.size() == 1) return std::nullopt;
  label.value = rest_of_line();
  label.has_dash = in.at("-");
  if (readings_of(label.value, field, label.has_dash)) return label;
  label.value = sentence;
  if (is_truth && readings_of(sentence, field, label.has_dash)) return label;
  return std::nullopt;
}

std::optional<Label> label_in(std::string_view line, const SheetForm& form) {
  constexpr std::size_t longest_heading = 30;
  const std::string_view text = trim(line);
  if (text.empty()) return std::nullopt;
  if (!is_comment(text) || text.starts_with("##")) return label_of(line, form);
  const bool is_heading = text.size() <= longest_heading && text[0] == '#' &&
                          !text.starts_with("#  ") && !text.ends_with('.');
  const auto label = is_heading ? label_of(line, form) : std::nullopt;
  return label && !has_value(*label) ? label : std::nullopt;
}

std::string clauses_about(const Field& field, std::string_view text, const SheetForm& form) {
  const std::vector<Token> tokens = tokens_of(text);
  if (any_of(tokens, is_hedge)) return "";
  std::string lines;
  for (Cursor rest(tokens); !rest.done(); rest.skip()) {
    const Token* start = rest.position();
    while (!rest.done() && !rest.at("\n")) rest.skip();
    Cursor line = rest;
    line.move_to(start);
    line.end_at(rest.position());
    lines += clauses_in(line, field, form);
  }
  return lines;
}

const Field* field_titled(std::string_view title, const SheetForm& form) {
  if (const auto exact = position_of(form.fields, title, &Field::name)) return &form.fields[*exact];
  const std::vector<Token> tokens = tokens_of(title);
  const auto match = title_at(Cursor(tokens), form);
  return match && match->end == tokens.data() + tokens.size() ? match->field : nullptr;
}

}  // namespace showwork
