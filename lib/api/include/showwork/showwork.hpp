#pragma once

/// showwork as a library: solve a problem, check answers to it, and render either.
///
///     namespace sw = showwork::api;
///     const sw::Solution solution = sw::solve(sw::read_file("graph.json"));
///     std::cout << solution.answer("path") << '\n' << sw::render(solution, sw::Format::latex);
///
/// Files and results are as the program reads and prints them. All text is UTF-8. Every function
/// may be called from several threads at once, and throws Error for bad input.

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace showwork::api {

/// Its message names the file, the line and the cause.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// "1.0.0".
std::string_view version();

/// The name of every kind of problem.
std::vector<std::string> kinds();

/// A problem, an assignment or an answer sheet.
struct File {
  std::string text;
  /// For messages. The files that it names are looked for beside it.
  std::string path = "<text>";
  /// As for `--encoding`: that of this text and of the files that it names, where it is not UTF-8.
  std::string encoding{};  // NOLINT(readability-redundant-member-init): callers may leave it out.
};

/// A `path` of "-" is standard input.
File read_file(const std::string& path, std::string_view encoding = {});

enum class Format { text, json, markdown, latex, html, svg };

struct SolveOptions {
  /// Each a `KEY=VALUE`, as for `--set`.
  std::vector<std::string> overrides;
  /// Whether to leave out the working, and with it an answer such as a trace.
  bool answers_only = false;
};

/// It is immutable, and cheap to copy.
class Solution {
 public:
  std::string kind() const;
  /// Those that it has, in the order that they are printed.
  std::vector<std::string> answer_names() const;
  /// As on an answer sheet: "s → a → t", "1 + √2". Throws Error if it has none of that name.
  std::string answer(std::string_view name) const;
  /// The nearest double, or nothing for "none" and infinity. Throws Error unless that answer is one
  /// number.
  std::optional<double> number(std::string_view name) const;
  /// Their ids: "not-shortest".
  std::vector<std::string> warnings() const;

 private:
  friend Solution solve(const File& problem, const SolveOptions& options);
  friend std::string render(const Solution& solution, Format format);
  struct Content;

  explicit Solution(std::shared_ptr<const Content> content);

  std::shared_ptr<const Content> content_;
};

Solution solve(const File& problem, const SolveOptions& options = {});

struct CheckOptions {
  /// Each a `KEY=VALUE` for the problem or the assignment, as for `--set`.
  std::vector<std::string> overrides;
  /// Whose variant of an assignment to hold the sheet to; by default, that of whom it names. A
  /// problem by itself is the same for everybody.
  std::string student;
  /// Whether the feedback keeps the right values back.
  bool hint = false;
};

/// It is immutable, and cheap to copy. Its JSON has the verdict on each part.
class Report {
 public:
  /// Not rounded. Nothing if the sheet was not scored, as it may answer another student's
  /// questions.
  std::optional<double> score() const;
  double max_score() const;
  bool has_full_marks() const;
  /// Whether a person must look: it is not scored, or a part is unreadable or is left to them.
  bool needs_review() const;

 private:
  friend Report check(const File& questions, const File& answers, const CheckOptions& options);
  friend std::string render(const Report& report, Format format);
  struct Content;

  explicit Report(std::shared_ptr<const Content> content);

  std::shared_ptr<const Content> content_;
};

/// `questions` is a problem or an assignment.
Report check(const File& questions, const File& answers, const CheckOptions& options = {});

std::string render(const Solution& solution, Format format = Format::text);
std::string render(const Report& report, Format format = Format::text);

}  // namespace showwork::api
