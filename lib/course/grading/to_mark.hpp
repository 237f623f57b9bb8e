#pragma once

#include "course/grading/file_choice.hpp"
#include "course/grading/grade.hpp"

// What `to-mark.csv` asks of a person.

namespace showwork::grading {

/// Cut short, if it is too long for a cell.
std::string quotation_of(std::string text);

/// An error's message without its excerpt, as a sentence.
std::string first_line_as_sentence(std::string_view message);

/// Prose as it was read. For any other answer, all that the student wrote for that problem.
std::string answer_text(const ProblemReport& problem, const PartReport& part,
                        const StudentSheet& sheet);

/// Asks for a part's score. Equal answers to equal questions get the same `same_answer`.
MarkLine part_query(const ProblemReport& problem, const PartReport& part, const StudentSheet& sheet,
                    const AssignedProblem& assigned, const AnswerKey& key);

/// Asks for a whole problem's score. `key` is null if their variant is not known.
MarkLine problem_query(const ProblemReport& problem, const AnswerKey* key);

struct Queries {
  /// Sentences about the submission as a whole.
  std::vector<std::string> doubts;
  std::string doubt_of_time;
  /// If that doubt is about which attempt counts, the files to choose from.
  Files attempts;
  /// About its problems and parts.
  std::vector<MarkLine> lines;
};

/// Gives the grade its lines of `to-mark.csv`: those that a person has typed there, and these. Its
/// notes say the same.
void add_queries(Grade& grade, const Dossier& dossier, const FileChoice& choice, Queries queries);

/// The whole file. The lines about whole submissions come first, and then those about each part,
/// with equal answers together.
std::string to_mark_text(std::vector<MarkLine> lines, const std::vector<std::string>& other_titles);

}  // namespace showwork::grading
