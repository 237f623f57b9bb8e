#include <filesystem>

#if defined(__linux__) && defined(__x86_64__)
#include <sys/auxv.h>
#endif

#include "core/archive/zip.hpp"
#include "core/spec/json_text.hpp"
#include "course/autograder/autograder.hpp"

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
