#include "core/base/names.hpp"
#include "core/number/parse.hpp"
#include "course/grading/grader.hpp"
#include "output/solution/notation.hpp"

namespace showwork::grading {
namespace {

/// What a line is about: a part, a problem, or with neither, the whole.
struct Target {
  const Override* typed;
  ProblemReport* problem = nullptr;
  PartReport* part = nullptr;
};

/// A spreadsheet takes the id 1.0 for a number, and may save it as 1 or 1E+00.
bool same_number(std::string_view a, std::string_view b) {
  try {
    return parse_decimal(a) == parse_decimal(b);
  } catch (const Error&) {
    return false;
  }
}

auto& find_named(auto& items, auto name, const std::string& typed, std::string_view missing) {
  const std::vector<std::string> names = mapped(items, name);
  if (const auto exact = position_of(names, fold_case(typed), fold_case)) return items[*exact];
  const auto alike = positions_where(names, std::bind_front(same_number, typed));
  if (alike.size() == 1) return items[alike.front()];
  throw Error("{} {}{}", missing, in_quotes(typed), did_you_mean(typed, names));
}

Target target_of(const Override& typed, AssignmentReport& report) {
  const MarkLine& line = typed.line;
  if (line.problem.empty()) return {&typed};
  return typed.place.blame([&]() -> Target {
    ProblemReport& problem = find_named(report.problems, &ProblemReport::id, line.problem,
                                        "no problem is marked under the id");
    std::vector<PartReport>& parts = problem.parts;
    if (line.part.empty()) return {&typed, &problem, parts.size() == 1 ? parts.data() : nullptr};
    const std::string missing = fmt::format("problem {} has no part", in_quotes(line.problem));
    return {&typed, &problem, &find_named(parts, &PartReport::name, line.part, missing)};
  });
}

/// Whether both lines give some of the same points, and are not merely repeated.
bool clash(const Target& a, const Target& b) {
  if (!a.typed->score || !b.typed->score) return false;
  if (a.problem == b.problem && a.part == b.part) return a.typed->score != b.typed->score;
  if (a.problem == nullptr || b.problem == nullptr) return true;
  return a.problem == b.problem && (a.part == nullptr || b.part == nullptr);
}

/// Full marks may be typed as they are shown: 3.33 of 10/3.
Rational checked_score(const Override& typed, const Rational& max_score) {
  const Rational shown = reported_points(max_score);
  if (*typed.score == shown) return max_score;
  if (*typed.score <= max_score) return *typed.score;
  typed.place.fail("the score {} is more than the maximum of {}", typed.line.score,
                   spell_score(shown));
}

void set_score(PartReport& part, const Override& typed) {
  part = {.name = part.name,
          .verdict = Verdict::correct,
          .score = checked_score(typed, part.max_score),
          .max_score = part.max_score,
          .quote = part.quote,
          .read_as = part.read_as};
  const Verdict short_of_full = part.score > 0 ? Verdict::partial : Verdict::incorrect;
  if (part.score < part.max_score) part.verdict = short_of_full;
  part.feedback.say("A person has marked this.");
}

void add_comment(PartReport& part, std::string_view comment) {
  for (const std::string_view line : split(comment, '\n')) {
    if (trim(line).empty()) continue;
    part.feedback.say("Comment: {}", verbatim(replace_all(line, "\t", " ")));
  }
}

/// Prose as it was read. For any other answer, all that the student wrote for that problem.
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

std::string model_answer(const AnswerKey& key, const Part& part) {
  const Value* value = find(key.answers, part.name);
  if (value == nullptr) return "";
  if (const auto* prose = std::get_if<std::string>(&value->content())) return *prose;
  const auto spell_line = [&](const Text& line) { return plain(line, {key.rubric.decimals}); };
  const std::vector<std::string> lines = mapped(notate_lines(*value, part.shape), spell_line);
  return lines.empty() ? spell_line(notate(*value, part.shape)) : join(lines, "\n");
}

/// Asks for a part's score.
MarkLine part_query(const ProblemReport& problem, const PartReport& part, const StudentSheet& sheet,
                    const AssignedProblem& assigned) {
  const AnswerKey& key = assigned.key();
  const std::string answer = answer_text(problem, part, sheet);
  const Part& asked = *std::ranges::find(key.rubric.parts, part.name, &Part::name);
  Digest digest;
  digest.add(assigned.id()).add(std::to_string(assigned.digest)).add(part.name);
  for (const std::string_view word : split_words(answer)) digest.add(word);
  return {.problem = problem.id,
          .part = part.name,
          .out_of = spell_points(part.max_score),
          .reason = first_line_as_sentence(plain_feedback(part)),
          .answer = quotation_of(answer),
          .model_answer = quotation_of(model_answer(key, asked)),
          // It begins with a letter, so that a spreadsheet does not take it for a number.
          .same_answer = answer.empty() ? "" : fmt::format("a{:012x}", digest.value() >> 16)};
}

}  // namespace

AssignmentReport left_to_a_person(const Variant& variant) {
  const auto unmarked = [](const Part& part) {
    return PartReport{.name = part.name, .verdict = Verdict::manual, .max_score = part.points};
  };
  AssignmentReport report{.title = variant.title};
  for (const AssignedProblem& assigned : variant.problems()) {
    const Report parts{.parts = mapped(assigned.rubric().parts, unmarked)};
    report.problems.push_back({parts, assigned.id(), assigned.choices.extra_credit});
  }
  return report;
}

HandMarks apply_hand_marks(Grade& grade, std::span<const Override* const> overrides) {
  std::vector<Target> targets;
  for (const Override* typed : overrides) {
    const Target target = target_of(*typed, grade.report);
    const Target* other = first_where(targets, std::bind_front(clash, target));
    if (other != nullptr) refuse_second(*typed, *other->typed, "these points");
    targets.push_back(target);
  }

  HandMarks marks;
  // The parts of these problems are merged into one, so a target's `part` no longer points to any.
  std::vector<ProblemReport*> whole;
  for (const auto& [typed, problem, part] : targets) {
    if (!typed->score) continue;
    marks.any = true;
    if (problem != nullptr && typed->line.part.empty()) marks.problems.insert(problem->id);
    if (part != nullptr) {
      set_score(*part, *typed);
    } else if (problem != nullptr) {
      whole.push_back(problem);
      problem->parts = {{.name = "all", .max_score = problem->max_score()}};
      set_score(problem->parts.front(), *typed);
    } else {
      marks.total = typed;
    }
  }

  std::set<std::tuple<std::string_view, std::string_view, std::string_view>> said;
  for (const auto& [typed, problem, part] : targets) {
    const MarkLine& line = typed->line;
    const bool is_new = said.emplace(line.problem, line.part, line.comment).second;
    if (line.comment.empty() || !is_new) continue;
    const bool is_on_part = part != nullptr && !has(whole, problem);
    if (problem == nullptr || marks.total != nullptr) {
      grade.comments.push_back(line.comment);
    } else {
      add_comment(is_on_part ? *part : problem->parts.front(), line.comment);
    }
  }
  return marks;
}

Rational checked_total(const Override& typed, const AssignmentReport& report) {
  const std::string& out_of = typed.line.out_of;
  const Rational max_score = reported_points(report.max_score());
  const auto read = [&] { return parse_number(out_of).rational(); };
  if (!out_of.empty() && typed.place.blame(read) != max_score) {
    typed.place.fail(
        "this total is out of {}, but the assignment is now worth {}; correct both cells", out_of,
        spell_score(max_score));
  }
  return checked_score(typed, total_of(report.problems, &Report::max_score));
}

void check_files(Grade& grade, const Dossier& dossier, const Files& files,
                 const StudentSheet* sheet) {
  for (const Override* typed : dossier.overrides) {
    const auto is_it = [&](const SubmittedFile* file) {
      // Its folder may have been moved or zipped since, and a line's number may have changed.
      const auto name = [&](std::string_view path) {
        return leaf_of(path).substr(0, file->is_line ? leaf_of(path).rfind(':') : nowhere);
      };
      return name(typed->line.file) == name(file->file);
    };
    if (!typed->score || typed->line.file.empty() || any_of(files, is_it)) continue;
    typed->place.fail(
        "this score was given to {}, but {}; to keep the score anyway, clear the "
        "\"file\" cell of this line",
        in_quotes(leaf_of(typed->line.file)),
        files.empty() ? "that file is not among the submissions"
                      : "the student's work is now " + names_of(files));
  }
  for (const Override* typed : dossier.overrides) {
    const MarkLine& line = typed->line;
    if (sheet == nullptr || !typed->score || line.answer.empty() || line.part.empty()) continue;
    const Target target = target_of(*typed, grade.report);
    const std::string answer = answer_text(*target.problem, *target.part, *sheet);
    const std::string cell = csv_line({quotation_of(answer)});
    // No spreadsheet changes these characters.
    if (letters_and_digits(cell) == letters_and_digits(line.answer)) continue;
    typed->place.fail(
        "the student's answer has changed since this score was given; clear the \"score\" cell to "
        "mark the new answer, or clear the \"answer\" cell to keep the score");
  }
}

SharedMarks shared_marks_in(std::span<const Override> overrides) {
  SharedMarks marks;
  for (const Override& typed : overrides) {
    if (!typed.score || typed.line.same_answer.empty() || typed.line.part.empty()) continue;
    const Override*& first = marks.try_emplace(typed.line.same_answer, &typed).first->second;
    if (first != nullptr && first->score != typed.score) first = nullptr;
  }
  return marks;
}

std::vector<MarkLine> settle_equal_answers(AssignmentReport& report, const Variant& variant,
                                           const StudentSheet& sheet, const SharedMarks& marks) {
  std::vector<MarkLine> queries;
  for (auto next = report.problems.begin(); const AssignedProblem& assigned : variant.problems()) {
    ProblemReport& problem = *next++;
    for (PartReport& part : problem.parts) {
      if (!is_pending(part.verdict)) continue;
      MarkLine& query = queries.emplace_back(part_query(problem, part, sheet, assigned));
      if (!marks.contains(query.same_answer)) continue;
      query.reason = "Equal answers have different scores, so this one needs its own.";
      const Override* typed = marks.at(query.same_answer);
      if (typed == nullptr) continue;
      set_score(part, *typed);
      add_comment(part, typed->line.comment);
      query.reason = fmt::format("Done: it has the score {} from the equal answer of {}.",
                                 spell_score(typed->score), typed->line.student);
    }
  }
  return queries;
}

MarkLine problem_query(const ProblemReport& problem, const AnswerKey* key) {
  std::vector<std::string> answers;
  for (const Part& part : key != nullptr ? std::span(key->rubric.parts) : std::span<const Part>()) {
    const std::string answer = model_answer(*key, part);
    if (!answer.empty()) answers.push_back(part.name + ": " + answer);
  }
  return {.problem = problem.id,
          .out_of = spell_points(problem.max_score()),
          .reason = "Open the file, and mark this problem.",
          .model_answer = quotation_of(join(answers, "\n"))};
}

void add_queries(Grade& grade, const Dossier& dossier, const FileChoice& choice,
                 std::vector<MarkLine> queries) {
  std::vector<MarkLine>& lines = grade.to_mark;
  lines = filtered(dossier.overrides, &Override::in_place, &Override::line);
  const std::size_t typed_lines = lines.size();
  for (MarkLine& query : queries) {
    // A line that has only a comment so far still asks for its score.
    const auto typed = std::span(lines).first(typed_lines);
    MarkLine* same = first_where(typed, [&](const MarkLine& line) {
      return line.problem == query.problem && line.part == query.part && line.file == query.file &&
             (line.score.empty() || !line.file.empty());
    });
    if (same == nullptr) {
      lines.push_back(std::move(query));
      continue;
    }
    same->reason = query.reason;
    same->answer = query.answer;
    same->model_answer = query.model_answer;
    same->same_answer = query.same_answer;
  }
  if (lines.empty() && !choice.notes.empty()) {
    lines.push_back({.out_of = spell_score(grade.max_score),
                     .reason = "The student left a note. No score is needed."});
  }
  const std::string section = dossier.enrolled != nullptr ? dossier.enrolled->section : "";
  for (MarkLine& line : lines) {
    line.student = grade.student;
    if (line.section.empty()) line.section = section;
    line.student_note = quotation_of(join(choice.notes, "\n"));
  }
}

std::string quotation_of(std::string_view text) {
  constexpr std::size_t longest = 4'000;
  return cut_short(text, longest, " [The rest is in the file.]");
}

std::string first_line_as_sentence(std::string_view message) {
  std::string sentence(message.substr(0, message.find('\n')));
  // It may begin with a file's name instead.
  const auto begins = [&](const char* word) { return sentence.starts_with(word); };
  if (begins("the ") || begins("it ") || begins("what ")) sentence[0] = to_upper(sentence[0]);
  return sentence.ends_with('.') ? sentence : sentence + '.';
}

}  // namespace showwork::grading
