#include "course/autograder/autograder.hpp"

#include <filesystem>

#if defined(__linux__) && defined(__x86_64__)
#include <sys/auxv.h>
#endif

#include "core/archive/zip.hpp"
#include "core/spec/json_text.hpp"

namespace showwork::gradescope {
namespace {

namespace fs = std::filesystem;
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
                       const fs::path& root, const std::optional<Roster>& roster) {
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

/// For a run that could not mark anything.
std::string unscored_results(std::string_view why) {
  const std::string line = fmt::format("Not marked: {}", why);
  return json_object([&](JsonWriter& json) { write_outcome(json, 0, line); });
}

constexpr std::string_view setup_script = R"sh(#!/usr/bin/env bash
# The program is static, so there is nothing to install.
chmod +x "$(dirname "$0")/showwork" 2>/dev/null || chmod +x /autograder/source/showwork
)sh";

constexpr std::string_view run_script = R"sh(#!/usr/bin/env bash
# Gradescope runs a copy of this from /autograder, beside source/, submission/ and results/.
cd "$(dirname "$0")" || exit
[[ -d source ]] || cd ..
mkdir -p results
# This result is used if the program is stopped before it writes its own.
cp source/unfinished.json results/results.json
timeout --signal=KILL "${{SHOWWORK_SECONDS:-120}}" source/showwork autograde source/assignment/{} . \
  {} -o results/results.json
exit 0
)sh";

void find_file_names(Node node, std::vector<Node>& names) {
  if (!node.is_list() && !node.is_object()) return;
  for (const Node item : node) {
    const std::string key = node.is_object() ? fold_case(item.key().text()) : "";
    const bool is_name = key == "file" || key.ends_with(".file");
    if (is_name && item.type() == JsonType::string) names.push_back(item);
    find_file_names(item, names);
  }
}

/// Puts the assignment and its files in one folder, and updates the file names in them. Each of its
/// functions returns the file's new name.
struct Flattener {
  std::string add_json(const Source& source) {
    std::string text = strict_json(source);
    const Document document = Document::parse(source);
    std::vector<Node> names;
    find_file_names(document.root(), names);
    // From the end, so that the offsets stay valid.
    std::ranges::reverse(names);
    for (const Node name : names) {
      const std::string path = path_beside(source.name, name.text());
      if (std::error_code absent; !fs::is_regular_file(path, absent)) continue;
      const auto [renamed, fresh] = new_names.try_emplace(fs::weakly_canonical(path));
      if (fresh) {
        const Source named = read_source(path, source.encoding);
        renamed->second = has(problem_files, path) ? add_json(named)
                                                   : add(named.text, fs::path(path).extension());
      }
      text.replace(name.offset(), token_at(text, name.offset()).size(),
                   json_string(renamed->second));
    }
    return add(std::move(text), ".json");
  }

  std::string add(std::string content, const std::string& extension) {
    std::string name = std::to_string(files.size() + 1) + extension;
    files.push_back({"assignment/" + name, std::move(content)});
    return name;
  }

  std::vector<std::string> problem_files;
  std::map<fs::path, std::string> new_names;
  std::vector<ZippedFile> files;
};

/// A plain list, with each student's ID first.
std::string ids_only(const Roster& roster) {
  std::string list = csv_line({"student", "email", "sid", "id"});
  for (const Enrolled& student : roster.students) {
    std::vector<std::string> ids = student.other_ids;
    std::erase(ids, student.email);
    ids.insert(ids.begin(), {student.id, student.email});
    ids.resize(4);
    list += csv_line(ids);
  }
  return list;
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

std::string own_program() {
#if defined(__linux__) && defined(__x86_64__)
  // A static program has no loader.
  if (getauxval(AT_BASE) == 0) {
    try {
      return read_all(open_stream("/proc/self/exe", "rb").get(), limits::file_bytes);
    } catch (const std::system_error& error) {
      throw Error("cannot read the program itself: {}", error.code().message());
    }
  }
#endif
  throw Error(
      "this showwork is not a static program for x86-64 Linux, so it would not run on Gradescope; "
      "build it there with ./run, which links it statically");
}

std::string package(std::string program, const Source& source, const Assignment& assignment,
                    const std::optional<Roster>& roster, const Showing& showing) {
  // Find errors in the problems now, not when a student hands in.
  const grading::Grader checked(assignment, {});

  Flattener flattener{assignment.files()};
  const std::string name = flattener.add_json(source);
  std::vector<ZippedFile>& files = flattener.files;
  std::string options = "--visibility " + showing.visibility;
  if (showing.disclosure == Disclosure::full) options += " --show-key";
  if (roster) {
    options += " --roster source/roster.csv --id-column student";
    files.push_back({"roster.csv", ids_only(*roster)});
  }
  files.push_back({"unfinished.json",
                   unscored_results("the autograder did not finish. Tell your instructor.")});
  files.push_back({"setup.sh", std::string(setup_script), true});
  files.push_back({"run_autograder", fmt::format(run_script, name, options), true});
  files.push_back({"showwork", std::move(program), true});
  return zip_of(files);
}

}  // namespace showwork::gradescope
