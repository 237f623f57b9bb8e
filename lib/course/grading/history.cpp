#include "course/grading/history.hpp"

#include "core/base/csv.hpp"
#include "core/base/files.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/digest.hpp"
#include "course/assignment/student.hpp"
#include "course/grading/file_names.hpp"

namespace showwork::grading {
namespace {

/// Each line is "upload DIGEST" or "mark DIGEST PATH".
constexpr const char* history_file = ".showwork-history";
/// The folder's memo lists the files of marks, with this between them.
constexpr std::string_view memo_separator = " --overrides ";

std::string digest_of_upload(std::string_view student, std::string_view text) {
  return fmt::format("{:016x}", Digest().add(student_key(student)).add(text).value());
}

std::string digest_of_subject(const Override& typed) {
  const MarkLine& line = typed.line;
  Digest digest;
  digest.add(student_key(line.student)).add(fold_case(line.problem)).add(fold_case(line.part));
  return fmt::format("{:016x}", digest.add(typed.score ? "points" : line.score).value());
}

}  // namespace

History::History(const ResultsFolder& folder) : grades_path_(folder.path(grades_file)) {
  // To remove the grades is the way to start afresh without a file of marks.
  const bool has_grades = folder.has(grades_file);
  if (has_grades) {
    read_last_totals(folder);
    const std::string paths = replace_all(folder.memo(), memo_separator, "\n");
    for (const std::string_view path : split(paths, '\n')) {
      if (!path.empty()) marks_[std::string(path)];
    }
  }
  if (!folder.has(history_file)) {
    // Release 1.0 kept no history, and uploaded every final total.
    for (const auto& [student, total] : last_totals_) note_upload(student, total);
    return;
  }
  const Source history = read_source(folder.path(history_file));
  for (const std::string_view line : split(history.text, '\n')) {
    const std::vector<std::string_view> words = split(line, ' ');
    if (words.size() == 2 && words[0] == "upload") uploaded_.emplace(words[1]);
    if (words.size() > 2 && words[0] == "mark" && has_grades) {
      marks_[std::string(words[2].begin(), line.end())].emplace(words[1]);
    }
  }
}

void History::read_last_totals(const ResultsFolder& folder) {
  const CsvTable table = read_csv(read_source(folder.path(grades_file)),
                                  [](std::string_view key) { return key == "student"; });
  const std::vector<std::string> titles = table.header.value_or(CsvRow()).cells;
  const std::size_t status = std::ranges::find(titles, "status") - titles.begin();
  for (const CsvRow& row : table.rows) {
    if (row[status] == "graded") last_totals_.emplace(row[0], row[status - 1]);
  }
}

const std::string* History::last_total(const std::string& student) const {
  const auto found = last_totals_.find(student);
  return found == last_totals_.end() ? nullptr : &found->second;
}

bool History::has_uploaded(std::string_view student, std::string_view text) const {
  return uploaded_.contains(digest_of_upload(student, text));
}

void History::note_upload(std::string_view student, std::string_view text) {
  uploaded_.insert(digest_of_upload(student, text));
}

void History::take_marks(std::span<const Override> lines, const std::vector<std::string>& paths) {
  const auto earlier = std::exchange(marks_, {});
  std::set<std::string> subjects;
  for (const Override& typed : lines) {
    const std::string& subject = *subjects.insert(digest_of_subject(typed)).first;
    if (!typed.in_place) marks_[printable(typed.place.source->name)].insert(subject);
  }
  std::vector<std::string> forgotten;
  for (const auto& file : earlier) {
    const auto is_it = [&](const std::string& path) {
      return printable(path) == file.first || is_same_file(path, file.first);
    };
    const bool moved = !file.second.empty() && std::ranges::includes(subjects, file.second);
    if (!moved && none_of(paths, is_it)) forgotten.push_back(file.first);
  }
  if (forgotten.empty()) return;
  throw Error("{0} contains marks that would be lost; give --overrides {1} again, or remove {0}",
              printable(grades_path_), printable(join(forgotten, memo_separator)));
}

void History::commit(ResultsFolder& folder) const {
  std::string text;
  std::vector<std::string> paths;
  for (const std::string& digest : uploaded_) text += fmt::format("upload {}\n", digest);
  for (const auto& [path, subjects] : marks_) {
    paths.push_back(path);
    for (const std::string& subject : subjects) text += fmt::format("mark {} {}\n", subject, path);
  }
  folder.append(history_file, text);
  folder.commit(join(paths, memo_separator));
}

}  // namespace showwork::grading
