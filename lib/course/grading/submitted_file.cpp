#include <filesystem>

#include "course/grading/submissions.hpp"

namespace showwork::grading {
namespace {

using Role = DownloadName::Role;

bool has_role(const SubmittedFile& submission, Role role) {
  return submission.download && submission.download->role == role;
}

/// The ID, if the text opens with it as `{"student": "ann"` does.
std::optional<std::string_view> opening_signature(std::string_view text) {
  for (const std::string_view token : {"{", "\"student\"", ":", "\""}) {
    text = trim(text);
    if (!take_leading(text, token)) return std::nullopt;
  }
  const std::string_view id = text.substr(0, text.find('"'));
  if (id.size() == text.size() || has(id, '\\') || !is_ascii(id)) return std::nullopt;
  return id;
}

/// The signature of a sheet that cannot be read, if it can still be found.
std::string salvaged_signature(std::string_view text) {
  for (const std::string_view label : {"\"student\"", "Student"}) {
    const std::size_t at = text.find(label);
    if (at == nowhere) continue;
    const std::string_view rest = trim(text.substr(at + label.size()));
    if (!rest.starts_with(':')) continue;
    const std::size_t end = rest.find_first_of(label.starts_with('"') ? ",}\n" : "\n");
    if (end == nowhere || rest.find('\\') < end) continue;
    return tidy_student(strip(rest.substr(1, end - 1), "\"_"));
  }
  return "";
}

/// Whether many students might give their file this name.
bool is_common_name(std::string_view stem) {
  constexpr std::string_view common =
      "answer answers submission submissions sheet answersheet solution solutions homework hw "
      "assignment work blank";
  std::string key = title_key(stem);
  key.erase(key.find_last_not_of("0123456789") + 1);
  return is_word_in(key, common);
}

}  // namespace

Transcript transcript_of(const SubmittedFile& submission) {
  if (has_role(submission, Role::link)) throw Error("it is a link, which showwork does not follow");
  Transcript content = submission.content();
  if (!has_role(submission, Role::receipt)) return content;
  const std::string typed = submission.download->lms->read_receipt(content.text).answers;
  return typed.starts_with('<') ? transcribe_html(typed) : Transcript{typed};
}

std::string comment_in(const SubmittedFile& submission) {
  if (!has_role(submission, Role::receipt)) return "";
  try {
    return submission.download->lms->read_receipt(submission.content().text).comment;
  } catch (const Error&) {
    return "";  // The reason is given when it is marked.
  }
}

StudentSheet sheet_in(const SubmittedFile& submission, std::string text,
                      std::span<const ProblemId> ids) {
  constexpr std::ptrdiff_t most_lines = 20'000;
  const std::string_view start = trim(text).substr(0, 15);
  if (start.starts_with('[') && start.find_first_of("[{", 1) != nowhere) {
    throw Error("the file is a JSON list, but a sheet must be text or one object, {...}");
  }
  if (std::ssize(text) > most_lines && std::ranges::count(text, '\n') > most_lines) {
    throw Error("the file is longer than the limit of {} lines", grouped(most_lines));
  }
  // The student's own name for the file, because they will see it in the feedback.
  const auto& download = submission.download;
  const std::string name(download ? download->original : leaf_of(submission.file));
  return {{name, std::move(text)}, ids};
}

std::string signature_of(const SubmittedFile& submission, std::span<const ProblemId> ids) {
  try {
    const std::string text = transcript_of(submission).text;
    if (const auto id = opening_signature(text)) return tidy_student(*id);
    try {
      return sheet_in(submission, text, ids).student();
    } catch (const Error&) {
      return salvaged_signature(text);
    }
  } catch (const Error&) {
    return "";  // The reason is given when it is marked.
  }
}

std::vector<std::string> names_in_path(const SubmittedFile& submission) {
  std::vector<std::string> names;
  if (submission.is_line || submission.file.starts_with('<')) return names;
  const std::vector<std::string_view> components = split(submission.file, '/');
  for (std::size_t back = 1; back <= std::min<std::size_t>(components.size(), 2); ++back) {
    const std::filesystem::path component = components[components.size() - back];
    const bool is_file = back == 1 || component.extension() == ".zip";
    try {
      std::string name = tidy_student((is_file ? component.stem() : component).string());
      if (!strip(name, ".").empty() && !is_common_name(name)) names.push_back(std::move(name));
    } catch (const Error&) {
      continue;  // It is not an ID.
    }
  }
  return names;
}

bool is_meant_as_sheet(const SubmittedFile& submission) {
  const std::string type = extension_of(submission.file);
  return submission.is_line || type.empty() || type == ".txt" || type == ".json" || type == ".zip";
}

}  // namespace showwork::grading
