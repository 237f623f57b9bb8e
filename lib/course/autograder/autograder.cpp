#include "course/autograder/autograder.hpp"

#include <filesystem>

#include "core/base/files.hpp"

namespace showwork::gradescope {
namespace {

using grading::Grade;
using grading::spell_score;

/// Whoever handed it in, with the IDs of all of them if they are a group.
Enrolled read_users(Node metadata, const std::optional<Roster>& roster) {
  const auto users = metadata.member("users");
  if (!users || users->size() == 0) throw Error("Gradescope does not say who handed this in");
  const auto directory = roster ? std::make_unique<grading::Directory>(*roster) : nullptr;
  std::vector<std::string> ids;
  for (const Node user : *users) {
    const auto text_at = [&](std::string_view key) {
      const auto value = user.member(key);
      return value && value->is_scalar() ? tidy_student(value->text()) : "";
    };
    const std::string email = text_at("email");
    for (const std::string& id : {email, text_at("sid"), email.substr(0, email.find('@'))}) {
      const Enrolled* listed = directory ? directory->with_id(id) : nullptr;
      if (listed != nullptr) ids.push_back(listed->id);
      if (!directory && !id.empty()) ids.push_back(id);
    }
  }
  if (ids.empty()) throw Error("the course's roster does not have your e-mail address or ID");
  Enrolled student{.id = ids.front()};
  for (std::string& id : ids) {
    if (!grading::goes_by(student, id)) student.other_ids.push_back(std::move(id));
  }
  return student;
}

/// A time such as "2027-03-01T21:15:07.000000-08:00", in UTC.
std::optional<LocalTime> moment_at(std::optional<Node> object, std::string_view key) {
  const auto value = object && object->is_object() ? object->member(key) : std::nullopt;
  const std::string_view text = value && value->is_scalar() ? value->text() : "";
  const auto time = read_time(text.substr(0, 16));
  const std::size_t sign = text.find_first_of("+-", 16);
  if (!time || sign == nowhere) return time;
  const std::vector<std::string_view> zone = split(text.substr(sign + 1), ':');
  const Minutes offset(60 * whole_number(zone.front()).value_or(0) +
                       (zone.size() > 1 ? whole_number(zone[1]).value_or(0) : 0));
  return text[sign] == '+' ? *time - offset : *time + offset;
}

/// Gradescope's own due time is used, since it knows the time zone and each student's extension.
Arrival arrival_in(Node metadata) {
  const auto users = metadata.member("users");
  const bool has_user = users && users->size() > 0 && (*users)[0].is_object();
  const auto due =
      std::max(moment_at(metadata.member("assignment"), "due_date"),
               moment_at(has_user ? (*users)[0].member("assignment") : std::nullopt, "due_date"));
  const auto time = moment_at(metadata, "created_at");
  return due && time ? Arrival{.late_by = *time - *due} : Arrival();
}

void write_output(JsonWriter& json, std::string_view output) {
  json.key("output").string(output);
  json.key("output_format").string("text");
}

void write_outcome(JsonWriter& json, const Rational& score, std::string_view output) {
  json.key("score").literal(spell_score(score));
  write_output(json, output);
  json.key("stdout_visibility").string("hidden");
}

void write_test(JsonWriter& json, const ProblemReport& problem, const PartReport& part) {
  json.open_object();
  json.key("name").string(fmt::format("Problem {}: {}", problem.id, part.name));
  json.key("name_format").string("text");
  json.key("score").literal(spell_score(reported_score(part.score, part.max_score)));
  json.key("max_score").literal(grading::spell_points(part.max_score));
  json.key("status").string(part.score == part.max_score ? "passed" : "failed");
  write_output(json, plain_feedback(part, {.decimals = problem.decimals}));
  json.close();
}

/// A test that is only text, and has no score.
void write_text(JsonWriter& json, std::string_view name, const std::vector<std::string>& lines,
                std::string_view visibility) {
  json.open_object();
  json.key("name").string(name);
  write_output(json, join(lines, "\n"));
  json.key("visibility").string(visibility);
  json.close();
}

std::vector<std::string> remarks_on(const Grade& grade) {
  std::vector<std::string> lines = grade.notes;
  for (const Text& notice : grade.report.notices) lines.push_back(plain(notice));
  return lines;
}

/// `grade` has marked nothing, so this cannot depend on what is right.
std::vector<std::string> readings_in(const Grade& grade) {
  std::vector<std::string> lines = remarks_on(grade);
  for (const auto& [problem, part] : grade.report.parts()) {
    const std::string read = part.verdict == Verdict::manual ? part.read_as : plain_feedback(part);
    lines.push_back(fmt::format("Problem {}, {}: {}", problem.id, part.name, read));
  }
  return lines;
}

/// With a `reading`, that is all that the student sees at first.
std::string scored_results(const Grade& grade, const std::optional<Grade>& reading,
                           const Showing& showing) {
  std::vector<std::string> lines = remarks_on(grade);
  for (const grading::ScoreChange& change : grade.changes) lines.push_back(spell_change(change));
  const char* advice = "Check how your sheet was read. The scores are shown later.";
  return json_object([&](JsonWriter& json) {
    write_outcome(json, grade.total.value_or(0), reading ? advice : join(lines, "\n"));
    json.key("visibility").string(showing.visibility);
    json.key("tests").open_list();
    if (reading) write_text(json, "How your sheet was read", readings_in(*reading), "visible");
    if (reading && !lines.empty()) write_text(json, "Notes", lines, showing.visibility);
    for (const auto& [problem, part] : grade.report.parts()) write_test(json, problem, part);
    json.close();
  });
}

/// Throws Error, in words for the student, if it cannot be marked.
Grade grade_submission(const Assignment& assignment, const grading::Grader& grader,
                       const std::filesystem::path& root, const std::optional<Roster>& roster) {
  const std::string folder = root / "submission";
  std::vector<grading::SubmittedFile> files = grading::gather({folder});
  if (files.empty()) throw Error("no file was handed in");

  // The student's identity matters only if students have different questions.
  Enrolled student;
  if (assignment.varies() || late_policy_of(assignment)) {
    const Document metadata = Document::parse(read_source(root / "submission_metadata.json"));
    if (assignment.varies()) student = read_users(metadata.root(), roster);
    student.arrival = arrival_in(metadata.root());
  }
  grading::Dossier dossier{student.id, &student};
  for (grading::SubmittedFile& file : files) {
    file.file.erase(0, folder.size() + 1);
    file.download.reset();  // The student chose the whole name.
    dossier.files.push_back(&file);
    const std::string signature = grading::signature_of(file, assignment.ids());
    if (assignment.varies() && !signature.empty() && !grading::goes_by(student, signature)) {
      throw Error("the sheet is signed {}, but was handed in by {}", in_quotes(signature),
                  in_quotes(student.id));
    }
  }
  Grade grade = grader.grade(dossier);
  if (!grade.fault.empty()) throw Error("{}: {}", grade.files.front(), grade.fault);
  if (grade.files.size() <= 1) return grade;
  throw Error("more than one file could be the answer sheet; hand in only one");
}

}  // namespace

std::string autograde(const Assignment& assignment, const std::string& root,
                      const std::optional<Roster>& roster, const Showing& showing) {
  const grading::Grader grader(assignment, {.disclosure = showing.disclosure});
  try {
    const Grade grade = grade_submission(assignment, grader, root, roster);
    if (grade.report.problems.empty()) return unscored_results(join(grade.notes, " "));
    if (showing.visibility == "visible") return scored_results(grade, std::nullopt, showing);
    const grading::Grader reader(assignment, {.disclosure = Disclosure::reading});
    return scored_results(grade, grade_submission(assignment, reader, root, roster), showing);
  } catch (const Error& error) {
    return unscored_results(error.what());
  }
}

std::string unscored_results(std::string_view why) {
  const std::string line = fmt::format("Not marked: {}", why);
  return json_object([&](JsonWriter& json) { write_outcome(json, 0, line); });
}

}  // namespace showwork::gradescope
