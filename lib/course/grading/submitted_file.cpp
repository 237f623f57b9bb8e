#include "course/grading/submitted_file.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "core/base/encoding.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/student.hpp"
#include "course/grading/limits.hpp"
#include "course/lms/typed_text.hpp"

namespace showwork::grading {
namespace {

/// It has the student's own file name, because they will see that name in the feedback.
Source text_of(const SubmittedFile& submission) {
  const auto& download = submission.download;
  Source source{download ? download->original : std::string(leaf_of(submission.file)),
                decode_text(submission.bytes(), submission.encoding)};
  if (download && download->typed) source.text = typed_text(source.text);
  return source;
}

StudentSheet split_by_problem(Source source, std::span<const ProblemId> ids) {
  const std::string_view start = trim(source.text).substr(0, 15);
  if (start.starts_with('[') && start.find_first_of("[{", 1) != nowhere) {
    throw Error("the file is a JSON list, but a sheet must be text or one object, {...}");
  }
  if (fold_case(start).starts_with("<!doctype") || fold_case(start).starts_with("<html")) {
    throw Error("the file is a web page or a link; hand in plain text");
  }
  if (source.text.size() > limits::sheet_lines &&
      std::cmp_greater(std::ranges::count(source.text, '\n'), limits::sheet_lines)) {
    throw Error(
        fmt::format("the file is longer than the limit of {} lines", grouped(limits::sheet_lines)));
  }
  return {std::move(source), ids};
}

/// The ID, if the text opens with it as `{"student": "ann"` does.
std::optional<std::string_view> opening_signature(std::string_view text) {
  for (const std::string_view token : {"{", "\"student\"", ":", "\""}) {
    text = trim(text);
    if (!text.starts_with(token)) return std::nullopt;
    text.remove_prefix(token.size());
  }
  const std::string_view id = text.substr(0, text.find('"'));
  if (id.size() == text.size() || id.find('\\') != nowhere || !is_ascii(id)) return std::nullopt;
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
      " answer answers submission submissions sheet answersheet solution solutions homework hw "
      "assignment work blank ";
  std::string key = title_key(stem);
  key.erase(key.find_last_not_of("0123456789") + 1);
  return !key.empty() && common.find(' ' + key + ' ') != nowhere;
}

}  // namespace

Bytes failing(const std::string& why) {
  return [why]() -> std::string { throw Error(why); };
}

Bytes held(const Bytes& bytes, const Encoding& encoding) {
  try {
    return [text = decode_text(bytes(), encoding)] { return text; };
  } catch (const Error& error) {
    return failing(error.what());
  }
}

std::string extension_of(std::string_view file) {
  const std::string_view leaf = leaf_of(file);
  return fold_case(leaf.substr(std::min(leaf.rfind('.'), leaf.size())));
}

StudentSheet read_sheet(const SubmittedFile& submission, std::span<const ProblemId> ids) {
  return split_by_problem(text_of(submission), ids);
}

std::string signature_of(const SubmittedFile& submission, std::span<const ProblemId> ids) {
  try {
    const Source source = text_of(submission);
    if (const auto id = opening_signature(source.text)) return tidy_student(*id);
    try {
      return split_by_problem(source, ids).student();
    } catch (const Error&) {
      return salvaged_signature(source.text);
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
