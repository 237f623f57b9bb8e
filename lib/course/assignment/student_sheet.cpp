#include "course/assignment/student_sheet.hpp"

#include "core/base/names.hpp"
#include "core/spec/json_text.hpp"

namespace showwork {
namespace {

/// How certain it is that a line is a heading: bare (`p1:`), plain (`Problem p1`, `## p1`, `[p1]`)
/// or ruled (`== Problem p1 ==`, or underlined).
enum class Strength { bare, plain, ruled };

/// A line of a text sheet that says which problem the lines below it answer.
struct ProblemHeading {
  /// Null if the assignment has no such id.
  const ProblemId* problem = nullptr;
  /// As it is written.
  std::string id;
  Strength strength;
  std::size_t line_start = 0;
  /// Where the text under it begins. That may be on the same line: `Problem p2: cost 8`.
  std::size_t body_start = 0;
};

/// `line` without colour codes, and with the `\u00e9` of `--ascii` read.
std::string as_typed(std::string_view line) {
  std::string typed(line);
  for (std::size_t at = 0; (at = typed.find("\x1b[", at)) != nowhere;) {
    typed.erase(at, std::min(typed.find('m', at), typed.size()) + 1 - at);
  }
  if (typed.find("\\u") != nowhere) {
    try {
      typed = Document::parse({"", '"' + replace_all(typed, "\"", "\\\"") + '"'}).root().text();
    } catch (const Error&) {
      return typed;  // The backslash is the student's own.
    }
  }
  return is_ascii(typed) ? typed : normalized(typed);
}

/// Removes `word`, in any letter case, from the start of `text`, with the space after it.
bool take_word(std::string_view& text, std::string_view word) {
  if (!std::ranges::equal(text.substr(0, word.size()), word, {}, to_lower, to_lower)) return false;
  text = trim(text.substr(word.size()));
  return true;
}

std::string_view leading_word(std::string_view text) {
  std::string_view rest = text;
  for (auto after = rest; !after.empty() && is_word_character(take_character(after));) rest = after;
  return text_before(rest, text);
}

/// Whether `rest` can follow an id in a heading, unlike the rest of "Problem 2 showed that".
bool ends_id(std::string_view rest) {
  constexpr auto signs = std::to_array<std::string_view>(
      {":", ". ", ".*", ") ", "] ", "** ", " ==", " (", " [", " - ", " –", " —"});
  return strip(rest, "#=*-_]).").empty() ||
         any_of(signs, [&](std::string_view sign) { return rest.starts_with(sign); });
}

/// The longest id that `text` begins with.
const ProblemId* leading_id(std::string_view text, std::span<const ProblemId> ids) {
  const ProblemId* found = nullptr;
  for (const ProblemId& one : ids) {
    std::string_view rest = text;
    if (!take_word(rest, one.id) || !ends_id(text.substr(one.id.size()))) continue;
    if (found == nullptr || one.id.size() > found->id.size()) found = &one;
  }
  return found;
}

bool is_underline(std::string_view line) {
  line = trim(line);
  return line.size() >= 3 && line.find_first_not_of("-=~") == nowhere;
}

/// A line that begins with an id, in its pieces: `## `, `Problem`, `p1`, ` (5 points)`.
struct Opening {
  std::string_view lead;
  /// Whether "Problem", "Question" or "Part" comes before the id.
  bool named = false;
  const ProblemId* problem = nullptr;
  std::string_view id;
  std::string_view rest;
};

std::optional<Opening> opening_of(std::string_view text, std::span<const ProblemId> ids) {
  Opening opening{.lead = text.substr(0, text.find_first_not_of("#=*-[ \t"))};
  // The wrapped comment lines of a blank sheet begin like this.
  if (opening.lead.starts_with("#  ")) return std::nullopt;
  text.remove_prefix(opening.lead.size());

  const ProblemId* problem = leading_id(text, ids);
  if (problem == nullptr) {
    const bool part = take_word(text, "part");
    opening.named = part || take_word(text, "problem") || take_word(text, "question");
    if (!opening.named) return std::nullopt;
    problem = leading_id(text, ids);
    if (part && (problem == nullptr || problem->role != ProblemId::Role::part)) return std::nullopt;
  }
  opening.problem = problem;
  opening.id = problem != nullptr ? text.substr(0, problem->id.size()) : leading_word(text);
  opening.rest = text.substr(opening.id.size());
  const bool like_an_id = any_of(opening.id, is_digit) && ends_id(opening.rest);
  return problem != nullptr || like_an_id ? std::optional(opening) : std::nullopt;
}

std::optional<Strength> strength_of(const Opening& opening, bool underlined) {
  const auto& [lead, named, problem, id, rest] = opening;
  if (trim(lead).starts_with("==") || (underlined && named)) return Strength::ruled;
  if (named || has(lead, '#') || (trim(lead) == "[" && trim(rest) == "]")) return Strength::plain;
  const bool only_a_number = trim(rest).empty() && all_of(id, is_digit);
  if (!strip(lead, "*").empty() || id != problem->id || only_a_number) return std::nullopt;
  return Strength::bare;
}

/// What follows the id and its points on their line, which may be the answer.
std::string_view after_heading(std::string_view rest) {
  const auto skip_signs = [&rest] {
    rest.remove_prefix(std::min(rest.find_first_not_of(":.)]*"), rest.size()));
  };
  skip_signs();
  const std::size_t close = rest.find(')');
  if (trim(rest).starts_with('(') && close != nowhere && rest.find("point") < close) {
    rest.remove_prefix(close);
    skip_signs();
  }
  if (rest.starts_with(" - ")) rest.remove_prefix(2);
  return rest;
}

/// `start` is where the line is in the sheet.
std::optional<ProblemHeading> read_heading(std::string_view line, std::size_t start,
                                           std::string_view next, std::span<const ProblemId> ids) {
  constexpr std::size_t longest_read = 400;
  const std::string typed = as_typed(line.substr(0, character_start(line, longest_read)));
  const auto opening = opening_of(typed, ids);
  const auto strength = opening ? strength_of(*opening, is_underline(next)) : std::nullopt;
  if (!strength) return std::nullopt;

  std::size_t body = typed.size() - after_heading(opening->rest).size();
  if (is_underline(next) && opening->named) {
    body = line.size() + 1 + next.size();
  } else if (*strength == Strength::ruled) {
    const std::size_t rule = line.rfind("==");
    body = rule != nowhere && rule > opening->lead.size() ? rule + 2 : line.size();
  } else if (!line.starts_with(typed.substr(0, body))) {
    // A colour code or an accent has shifted it.
    body = line.size() - std::min(typed.size() - body, line.size());
  }
  return {{opening->problem, std::string(opening->id), *strength, start, start + body}};
}

/// An answer or a question can look like the weaker forms, so an id's plain headings count only if
/// it has no ruled one, and bare ones only on a sheet that has no others.
std::vector<ProblemHeading> find_headings(const Source& sheet, std::span<const ProblemId> ids) {
  const std::vector<std::string_view> lines = split(sheet.text, '\n');
  std::vector<ProblemHeading> headings;
  Strength strongest = Strength::bare;
  std::map<const ProblemId*, Strength> needed;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const std::string_view next = i + 1 < lines.size() ? lines[i + 1] : "";
    auto found = read_heading(lines[i], sheet.offset_of(lines[i]), next, ids);
    if (!found) continue;
    needed[found->problem] = std::max(needed[found->problem], found->strength);
    if (found->problem != nullptr) strongest = std::max(strongest, found->strength);
    headings.push_back(*std::move(found));
  }
  std::erase_if(headings, [&](const ProblemHeading& heading) {
    const bool held_to_all = heading.problem == nullptr || heading.strength == Strength::bare;
    return heading.strength < (held_to_all ? strongest : needed[heading.problem]);
  });
  std::set<const ProblemId*> seen;
  for (const ProblemHeading& heading : headings) {
    if (heading.strength != Strength::bare || seen.insert(heading.problem).second) continue;
    throw LocatedError(sheet, heading.line_start,
                       fmt::format("two lines begin with {}; put a heading such as \"Problem "
                                   "{}\" above each problem's answers",
                                   in_quotes(heading.id), heading.id));
  }
  return headings;
}

bool takes_answers(const ProblemId& problem) {
  return problem.role != ProblemId::Role::holds_parts;
}

std::optional<Node> given(Node object, std::string_view key) {
  const auto value = object.member(key);
  return value && !value->is_null() ? value : std::nullopt;
}

/// A blank line of underscores is not a value, but an ID may end in an underscore.
std::string_view filled_in(std::string_view value) {
  return strip(value, "_*").empty() ? "" : strip(value, "*`");
}

std::vector<Entry> json_entries(Node node, const SheetForm& form) {
  if (node.is_object()) return read_json_answers(node.member("answers").value_or(node), form);
  std::vector<Entry> entries;
  if (node.is_scalar()) entries = read_text_answers(node.text(), form);
  const Unreadable no_object{"the answers to a problem must be an object, {...}"};
  for (const Field& field : form.fields) {
    if (node.is_list() && field.asked) entries.push_back({field.name, no_object});
  }
  return placed_at(node, std::move(entries));
}

/// Where the value ends in its source; with curly quotes, only roughly.
std::size_t end_of(Node node) {
  const std::string& text = node.source().text;
  const std::size_t start = node.offset();
  if (node.is_null()) return start + token_at(text, start).size();
  if (node.is_scalar()) return start + std::max(token_at(text, start).size(), node.text().size());
  std::optional<Node> last;
  for (const Node item : node) last = item;
  return std::min(text.find_first_of("]}", last ? end_of(*last) : start), text.size()) + 1;
}

}  // namespace

StudentSheet::StudentSheet(Source sheet, std::span<const ProblemId> ids)
    : ids_(ids), sheet_(std::move(sheet)) {
  check_sheet_size(sheet_);
  if (trim(sheet_.text).empty()) throw Error("{} is empty", printable(sheet_.name));
  after_padding(sheet_.text).starts_with('{') ? read_json() : read_text();
}

void StudentSheet::read_text() {
  sheet_.text = with_plain_spaces(sheet_.text);
  const std::vector<ProblemHeading> headings = find_headings(sheet_, ids_);
  const std::size_t size = sheet_.text.size();
  pieces_.push_back({.end = headings.empty() ? size : headings.front().line_start});
  answers_ = sheet_.text;
  take_identity(pieces_.front().end);
  take_notes(headings.empty() ? 0 : pieces_.front().end);

  if (none_of(headings, &ProblemHeading::problem)) {
    const std::string& first = std::ranges::find_if(ids_, takes_answers)->id;
    if (count_if(ids_, takes_answers) > 1) {
      throw Error(
          "{} does not say which problem each answer is for; put a line such as \"Problem {}\" "
          "above each problem's answers, as `showwork blank` does",
          printable(sheet_.name), first);
    }
    pieces_.front().id = first;
  }
  for (const ProblemHeading& heading : headings) {
    pieces_.back().end = heading.line_start;
    pieces_.push_back({.begin = heading.body_start, .end = size});
    const ProblemId* problem = heading.problem;
    if (problem == nullptr) note_unknown(heading.id, heading.line_start);
    if (problem != nullptr && takes_answers(*problem)) pieces_.back().id = problem->id;
  }
}

void StudentSheet::take_identity(std::size_t end) {
  constexpr std::size_t longest_line = 1'000;
  for (const std::string_view line : split(sheet_.text, '\n')) {
    const std::size_t colon = line.find(':');
    if (line.size() > longest_line || colon == nowhere) continue;
    const std::size_t offset = sheet_.offset_of(line);
    const auto says = std::bind_front(same_keyword, strip(line.substr(0, colon), "#*-/"));
    const bool is_student = offset < end && (says("student") || says("student id") || says("id"));
    const bool is_fingerprint = fingerprint_.empty() && says("fingerprint");
    const bool is_name = offset < end && says("name");
    if (!is_student && !is_fingerprint && !is_name) continue;

    const std::string typed = as_typed(line.substr(colon + 1));
    if (is_fingerprint) fingerprint_ = filled_in(typed);
    if (is_student && student_.empty()) student_ = tidy_student(filled_in(typed));
    answers_.replace(offset, line.size(), line.size(), ' ');
  }
}

void StudentSheet::take_notes(std::size_t head_end) {
  bool continued = false;
  for (const std::string_view line : split(answers_, '\n')) {
    const auto offset = static_cast<std::size_t>(line.data() - answers_.data());
    const std::size_t colon = line.substr(0, 40).find(':');
    const std::string label = colon == nowhere ? "" : fold_case(strip(line.substr(0, colon), "*-"));
    const bool addressed = label.starts_with("note to ") || label.starts_with("note for ");
    const bool begins = addressed || label == "note" || label == "notes" || label == "comment";
    continued = continued && offset < head_end && !trim(line).empty() && label.empty();
    if (!begins && !continued) continue;
    if (begins) notes_.emplace_back();
    notes_.back().append(begins ? "" : " ").append(strip(line.substr(begins ? colon + 1 : 0), "*"));
    // Under a heading, a plain note may be part of the answer.
    if (addressed || offset < head_end) answers_.replace(offset, line.size(), line.size(), ' ');
    continued = true;
  }
  std::erase(notes_, "");
}

void StudentSheet::read_json() {
  document_ = std::make_unique<Document>(Document::parse(std::move(sheet_)));
  const Node root = document_->root();
  const auto student = given(root, "student");
  if (student) student_ = student->blame([&] { return tidy_student(student->text()); });
  if (const auto digits = given(root, "fingerprint")) fingerprint_ = trim(digits->text());
  const auto note = given(root, "note");
  if (note && note->is_scalar() && !note->text().empty()) notes_.emplace_back(note->text());

  if (const auto answers = given(root, "answers")) {
    if (!answers->is_object()) answers->fail_as_not("an object of each problem's answers, {...}");
    for (const Node value : *answers) add_json_piece(value.key(), value);
  } else if (const auto problems = given(root, "problems"); problems && problems->is_list()) {
    // This is the layout of a solution key.
    for (const Node problem : *problems) {
      const auto id = given(problem, "id");
      if (!id) problem.fail(R"(the key "id" is missing)");
      add_json_piece(*id, problem);
    }
  } else {
    root.fail(R"(the key "answers" is missing; write {"answers": {"ID": {...}}})");
  }
}

void StudentSheet::add_json_piece(Node id, Node answers) {
  const std::string wanted = fold_case(normalized(trim(id.text())));
  const auto is_it = [&](const ProblemId& one) { return fold_case(one.id) == wanted; };
  const ProblemId* problem = first_where(ids_, is_it);
  if (problem == nullptr) note_unknown(id.text(), id.offset());
  const bool known = problem != nullptr && takes_answers(*problem);
  pieces_.push_back({.id = known ? std::string_view(problem->id) : "", .node = answers});
  if (problem == nullptr || known || !answers.is_object()) return;
  // The answers to the parts may be nested inside their problem.
  for (const Node value : answers) add_json_piece(value.key(), value);
}

void StudentSheet::note_unknown(std::string_view id, std::size_t offset) {
  constexpr std::size_t most_notices = 10;
  if (notices_.size() == most_notices) return;
  const std::string named = in_quotes(id) + did_you_mean(id, mapped(ids_, &ProblemId::id));
  notices_.push_back(
      compose("Line {}: no problem has the id {}, so the answers under it earn nothing.",
              line_number(source(), offset), verbatim(named)));
}

std::vector<Entry> StudentSheet::entries_under(std::string_view id, const SheetForm& form) const {
  std::vector<Entry> all;
  for (const Piece& piece : pieces_) {
    if (piece.id != id) continue;
    const auto text = std::string_view(answers_).substr(piece.begin, piece.end - piece.begin);
    auto entries = piece.node ? json_entries(*piece.node, form) : read_text_answers(text, form);
    for (Entry& entry : entries) {
      entry.offset += piece.begin;
      for (std::size_t& remark : entry.remarks) remark += piece.begin;
      all.push_back(std::move(entry));
    }
  }
  return all;
}

std::vector<std::string_view> StudentSheet::written_under(std::string_view id) const {
  const std::string_view whole = is_json() ? source().text : answers_;
  std::vector<std::string_view> texts;
  for (const Piece& piece : pieces_) {
    if (piece.id != id) continue;
    const std::size_t begin = piece.offset();
    texts.push_back(whole.substr(begin, (piece.node ? end_of(*piece.node) : piece.end) - begin));
  }
  return texts;
}

std::vector<Entry> StudentSheet::entries(std::string_view id, const SheetForm& form) const {
  const auto piece = std::ranges::find(pieces_, id, &Piece::id);
  return read_within_limit(form, piece == pieces_.end() ? 0 : piece->offset(), [&] {
    std::vector<Entry> found = entries_under(id, form);
    if (!found.empty()) return found;
    const Unreadable stray{fmt::format(
        "it is not under the heading of any problem; if it is for {0}, put it under {0}",
        in_quotes(id))};
    for (Entry& entry : entries_under("", form)) {
      if (!std::holds_alternative<Value>(entry.content)) continue;
      found.emplace_back(std::move(entry)).content = stray;
    }
    return found;
  });
}

}  // namespace showwork
