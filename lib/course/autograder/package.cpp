#include "course/autograder/package.hpp"

#include <filesystem>
#include <system_error>

#if defined(__linux__) && defined(__x86_64__)
#include <sys/auxv.h>
#endif

#include "core/archive/zip_writer.hpp"
#include "core/base/files.hpp"
#include "core/base/json_writer.hpp"
#include "core/base/limits.hpp"
#include "core/base/stream.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "core/spec/json_cleanup.hpp"
#include "core/spec/json_tokens.hpp"
#include "course/grading/grader.hpp"

namespace showwork::gradescope {
namespace {

namespace fs = std::filesystem;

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

/// Puts the assignment and its files in one folder, and updates the file names in them.
class Flattener {
 public:
  explicit Flattener(const Assignment& assignment) : problem_files_(assignment.files()) {}

  /// Returns its new name.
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
      text.replace(name.offset(), token_at(text, name.offset()).size(),
                   json_string(add_named(path, source.encoding)));
    }
    return add(std::move(text), ".json");
  }

  std::vector<ZippedFile> finish() && { return std::move(files_); }

 private:
  static void find_file_names(Node node, std::vector<Node>& names) {
    if (!node.is_list() && !node.is_object()) return;
    for (const Node item : node) {
      const std::string key = node.is_object() ? fold_case(item.key().text()) : "";
      if ((key == "file" || key.ends_with(".file")) && item.type() == JsonType::string) {
        names.push_back(item);
      }
      find_file_names(item, names);
    }
  }

  std::string add_named(const std::string& path, const Encoding& encoding) {
    const auto [entry, fresh] = names_.try_emplace(fs::weakly_canonical(path));
    if (!fresh) return entry->second;
    const bool is_problem = std::ranges::count(problem_files_, path) > 0;
    const Source source = read_source(path, encoding);
    return entry->second =
               is_problem ? add_json(source) : add(source.text, fs::path(path).extension());
  }

  std::string add(std::string content, const std::string& extension) {
    std::string name = std::to_string(files_.size() + 1) + extension;
    files_.push_back({"assignment/" + name, std::move(content)});
    return name;
  }

  std::vector<std::string> problem_files_;
  std::map<fs::path, std::string> names_;
  std::vector<ZippedFile> files_;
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

  Flattener flattener(assignment);
  const std::string name = flattener.add_json(source);
  std::vector<ZippedFile> files = std::move(flattener).finish();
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
