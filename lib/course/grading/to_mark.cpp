#include "course/grading/to_mark.hpp"

#include "core/base/csv.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/digest.hpp"
#include "course/grading/limits.hpp"
#include "marking/marker/report_output.hpp"
#include "output/render/plain.hpp"
#include "output/solution/notation.hpp"

namespace showwork::grading {
namespace {

std::string model_answer(const AnswerKey& key, const Part& part) {
  const Value* value = find(key.answers, part.name);
  if (value == nullptr) return "";
  if (const auto* prose = std::get_if<std::string>(&value->content())) return *prose;
  const NumberStyle style{.decimals = key.rubric.decimals};
  std::vector<std::string> lines;
  for (const Text& line : notate_lines(*value, part.shape)) lines.push_back(plain(line, style));
  return lines.empty() ? plain(notate(*value, part.shape), style) : join(lines, "\n");
}

/// It begins with a letter, so that a spreadsheet does not take it for a number.
std::string code_of_answer(const AssignedProblem& assigned, const PartReport& part,
                           std::string_view answer) {
  Digest digest;
  digest.add(assigned.id()).add(std::to_string(assigned.digest)).add(part.name);
  for (const std::string_view word : split_words(answer)) digest.add(word);
  return fmt::format("a{:012x}", digest.value() >> 16);
}

/// A line that has only a comment so far still asks for its score.
void ask(std::vector<MarkLine>& lines, std::size_t typed_lines, MarkLine query) {
  const auto typed = std::span(lines).first(typed_lines);
  const auto same = std::ranges::find_if(typed, [&](const MarkLine& line) {
    return line.problem == query.problem && line.part == query.part && line.file == query.file &&
           (line.score.empty() || !line.file.empty());
  });
  if (same == typed.end()) return lines.push_back(std::move(query));
  same->reason = query.reason;
  same->answer = query.answer;
  same->model_answer = query.model_answer;
  same->same_answer = query.same_answer;
}

std::string pending_parts(const AssignmentReport& report) {
  if (report.is_reading_only()) return "";
  std::vector<std::string> pending;
  for (const ProblemReport& problem : report.problems) {
    for (const PartReport& part : problem.parts) {
      if (!is_pending(part.verdict)) continue;
      pending.push_back(
          fmt::format("{} {} ({})", problem.id, part.name, showwork::keyword_of(part.verdict)));
    }
  }
  return join(pending, ", ");
}

}  // namespace

std::string quotation_of(std::string text) {
  if (text.size() <= limits::quoted_bytes) return text;
  text.resize(character_start(text, limits::quoted_bytes));
  return text + " [The rest is in the file.]";
}

std::string first_line_as_sentence(std::string_view message) {
  std::string sentence(message.substr(0, message.find('\n')));
  // It may begin with a file's name instead.
  if (sentence.starts_with("the ") || sentence.starts_with("it ") ||
      sentence.starts_with("what ")) {
    sentence.front() = to_upper(sentence.front());
  }
  return sentence.ends_with('.') ? sentence : sentence + '.';
}

std::string answer_text(const ProblemReport& problem, const PartReport& part,
                        const StudentSheet& sheet) {
  if (!part.quote.empty()) return part.quote;
  for (const std::string_view id : {std::string_view(problem.id), std::string_view()}) {
    std::vector<std::string> lines;
    for (const std::string_view piece : sheet.written_under(id)) {
      for (const std::string_view line : split(piece, '\n')) {
        if (!trim(line).empty() && !trim(line).starts_with("# ")) lines.emplace_back(line);
      }
    }
    if (!lines.empty()) return join(lines, "\n");
  }
  return "";
}

MarkLine part_query(const ProblemReport& problem, const PartReport& part, const StudentSheet& sheet,
                    const AssignedProblem& assigned, const AnswerKey& key) {
  const std::string answer = answer_text(problem, part, sheet);
  const Part& asked = *std::ranges::find(key.rubric.parts, part.name, &Part::name);
  return {.problem = problem.id,
          .part = part.name,
          .out_of = spell_score(reported_points(part.max_score)),
          .reason = first_line_as_sentence(plain_feedback(part)),
          .answer = quotation_of(answer),
          .model_answer = quotation_of(model_answer(key, asked)),
          .same_answer = answer.empty() ? "" : code_of_answer(assigned, part, answer)};
}

MarkLine problem_query(const ProblemReport& problem, const AnswerKey* key) {
  std::vector<std::string> answers;
  for (const Part& part : key != nullptr ? std::span(key->rubric.parts) : std::span<const Part>()) {
    const std::string answer = model_answer(*key, part);
    if (!answer.empty()) answers.push_back(part.name + ": " + answer);
  }
  return {.problem = problem.id,
          .out_of = spell_score(reported_points(problem.max_score())),
          .reason = "Open the file, and mark this problem.",
          .model_answer = quotation_of(join(answers, "\n"))};
}

void add_queries(Grade& grade, const Dossier& dossier, const FileChoice& choice, Queries queries) {
  std::vector<MarkLine>& lines = grade.to_mark;
  for (const Override* typed : dossier.overrides) {
    if (typed->in_place) lines.push_back(typed->line);
  }
  const std::size_t typed_lines = lines.size();
  const std::string out_of = spell_score(grade.max_score);

  if (!queries.doubts.empty()) {
    std::string reason = join(queries.doubts, " ");
    if (grade.total) {
      reason +=
          fmt::format(R"( As read, it earns {}; "use" accepts that.)", spell_score(grade.earned));
    }
    for (const std::string& file : grade.files) {
      ask(lines, typed_lines, {.file = file, .out_of = out_of, .reason = reason});
    }
    grade.notes.insert(grade.notes.end(), queries.doubts.begin(), queries.doubts.end());
  }
  if (!queries.doubt_of_time.empty()) {
    if (queries.attempts.empty()) ask(lines, typed_lines, {.reason = queries.doubt_of_time});
    for (const SubmittedFile* file : queries.attempts) {
      ask(lines, typed_lines, {.file = file->file, .reason = queries.doubt_of_time});
    }
    grade.notes.push_back(queries.doubt_of_time);
  }
  for (MarkLine& query : queries.lines) {
    query.file = grade.files.front();
    ask(lines, typed_lines, std::move(query));
  }
  if (const std::string pending = pending_parts(grade.report); !pending.empty()) {
    grade.notes.push_back(fmt::format("To mark: {}.", pending));
  }

  if (lines.empty() && !choice.notes.empty()) {
    lines.push_back({.out_of = out_of, .reason = "The student left a note. No score is needed."});
  }
  for (MarkLine& line : lines) {
    line.student = grade.student;
    if (line.section.empty() && dossier.enrolled != nullptr) {
      line.section = dossier.enrolled->section;
    }
    line.student_note = quotation_of(join(choice.notes, "\n"));
  }
}

std::string to_mark_text(std::vector<MarkLine> lines,
                         const std::vector<std::string>& other_titles) {
  struct Group {
    std::size_t first;
    std::size_t size = 0;
  };
  std::map<std::string, Group> answers;
  std::vector<std::tuple<std::string, std::string, std::size_t, std::size_t>> order;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    const MarkLine& line = lines[i];
    Group& group = answers.try_emplace(line.same_answer, Group{i}).first->second;
    ++group.size;
    order.emplace_back(line.part.empty() ? "" : line.problem, line.part,
                       line.same_answer.empty() ? i : group.first, i);
  }
  std::ranges::sort(order);

  std::vector<std::string> titles(mark_line_titles.begin(), mark_line_titles.end());
  titles.insert(titles.end(), other_titles.begin(), other_titles.end());
  // Without the byte-order mark, Excel shows accents wrongly, and saves them so.
  std::string text = "\uFEFF" + csv_line(titles);
  for (const auto& place : order) {
    MarkLine& line = lines[std::get<3>(place)];
    if (line.score.empty() && answers.at(line.same_answer).size == 1) line.same_answer.clear();
    text += csv_line(line.cells());
  }
  return text;
}

}  // namespace showwork::grading
