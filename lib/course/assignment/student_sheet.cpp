#include "course/assignment/student_sheet.hpp"

#include "core/base/names.hpp"
#include "core/base/spacing.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/json_cleanup.hpp"
#include "core/spec/json_tokens.hpp"
#include "course/assignment/headings.hpp"
#include "course/assignment/student.hpp"
#include "marking/answers/read_answers.hpp"

namespace showwork {
namespace {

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
  for (const Field& field : form.fields) {
    if (!node.is_list() || !field.asked) continue;
    entries.push_back(
        {field.name, Unreadable{"the answers to a problem must be an object, {...}"}});
  }
  return placed_at(node, std::move(entries));
}

/// Where the value ends in its source; with curly quotes, only roughly.
std::size_t end_of(Node node) {
  const std::string& text = node.source().text;
  if (!node.is_list() && !node.is_object()) {
    return node.offset() +
           std::max(token_at(text, node.offset()).size(), node.is_null() ? 0 : node.text().size());
  }
  std::optional<Node> last;
  for (const Node item : node) last = item;
  return std::min(text.find_first_of("]}", last ? end_of(*last) : node.offset()), text.size()) + 1;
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
    if (heading.problem == nullptr) {
      note_unknown(heading.id, heading.line_start);
    } else if (takes_answers(*heading.problem)) {
      pieces_.back().id = heading.problem->id;
    }
  }
}

void StudentSheet::take_identity(std::size_t end) {
  constexpr std::size_t longest_line = 1'000;
  for (const std::string_view line : split(sheet_.text, '\n')) {
    if (line.size() > longest_line || line.find(':') == std::string_view::npos) continue;
    const std::size_t offset = sheet_.offset_of(line);
    const std::string_view label = strip(line.substr(0, line.find(':')), "#*-/");
    const bool is_student =
        offset < end && (same_keyword(label, "student") || same_keyword(label, "student id") ||
                         same_keyword(label, "id"));
    const bool is_fingerprint = fingerprint_.empty() && same_keyword(label, "fingerprint");
    const bool is_name = offset < end && same_keyword(label, "name");
    if (!is_student && !is_fingerprint && !is_name) continue;

    const std::string typed = as_typed(line.substr(line.find(':') + 1));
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
    const std::string label =
        colon == std::string_view::npos ? "" : fold_case(strip(line.substr(0, colon), "*-"));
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
  if (const auto id = given(root, "student")) {
    student_ = id->blame([&] { return tidy_student(id->text()); });
  }
  if (const auto digits = given(root, "fingerprint")) fingerprint_ = trim(digits->text());
  if (const auto note = given(root, "note"); note && note->is_scalar() && !note->text().empty()) {
    notes_.emplace_back(note->text());
  }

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
  const auto problem =
      std::ranges::find_if(ids_, [&](const ProblemId& one) { return fold_case(one.id) == wanted; });
  if (problem == ids_.end()) note_unknown(id.text(), id.offset());
  const bool known = problem != ids_.end() && takes_answers(*problem);
  pieces_.push_back({.id = known ? std::string_view(problem->id) : "", .node = answers});
  if (problem == ids_.end() || known || !answers.is_object()) return;
  // The answers to the parts may be nested inside their problem.
  for (const Node value : answers) add_json_piece(value.key(), value);
}

void StudentSheet::note_unknown(std::string_view id, std::size_t offset) {
  constexpr std::size_t most_notices = 10;
  if (notices_.size() == most_notices) return;
  std::vector<std::string> known;
  for (const ProblemId& problem : ids_) known.push_back(problem.id);
  notices_.push_back(
      compose("Line {}: no problem has the id {}, so the answers under it earn nothing.",
              line_number(source(), offset), verbatim(in_quotes(id) + did_you_mean(id, known))));
}

std::vector<Entry> StudentSheet::entries_under(std::string_view id, const SheetForm& form) const {
  std::vector<Entry> all;
  for (const Piece& piece : pieces_) {
    if (piece.id != id) continue;
    const auto text = std::string_view(answers_).substr(piece.begin, piece.end - piece.begin);
    for (Entry& entry :
         piece.node ? json_entries(*piece.node, form) : read_text_answers(text, form)) {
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
    std::vector<Entry> own = entries_under(id, form);
    if (own.empty()) return stray_entries(id, form);
    return own;
  });
}

std::vector<Entry> StudentSheet::stray_entries(std::string_view id, const SheetForm& form) const {
  std::vector<Entry> stray = entries_under("", form);
  std::erase_if(stray,
                [](const Entry& one) { return !std::holds_alternative<Value>(one.content); });
  for (Entry& entry : stray) {
    entry.content = Unreadable{fmt::format(
        "it is not under the heading of any problem; if it is for {0}, put it under {0}",
        in_quotes(id))};
  }
  return stray;
}

}  // namespace showwork
