#include <fstream>

#include <unistd.h>

#include "commands.hpp"
#include "course/autograder/autograder.hpp"
#include "course/grading/results_folder.hpp"
#include "programs.hpp"

namespace showwork::cli {
namespace {

/// A bar on standard error, if that is a terminal. It is wiped when this is destroyed.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() {
    if (percent_) std::fprintf(stderr, "\r%*s\r", width_, "");
  }

  void operator()(std::size_t done, std::size_t all) {
    constexpr std::size_t length = 40;
    if (!on_terminal_ || percent_ == 100 * done / all) return;
    percent_ = 100 * done / all;
    const std::string line = fmt::format("[{:<{}}] {} of {}", std::string(length * done / all, '#'),
                                         length, grouped(done), grouped(all));
    width_ = static_cast<int>(line.size());
    std::fprintf(stderr, "\r%s", line.c_str());
  }

 private:
  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  std::optional<std::size_t> percent_;
  int width_ = 0;
};

Assignment whole_assignment(const Request& request) {
  Document document = Document::parse(read_source(request.operands.front(), request.encoding));
  if (!is_assignment(document.root())) {
    throw Error(
        "{} is not an assignment; `showwork example assignment` prints one to put a problem in",
        printable(document.root().source().name));
  }
  return assignment_in(std::move(document), request);
}

std::optional<Roster> roster_of(const Request& request) {
  if (!request.roster && !request.id_column.empty()) throw Error("--id-column is for a --roster");
  if (!request.roster) return std::nullopt;
  const Source table = read_table_file(*request.roster, request.encoding, is_roster_title);
  return read_roster(table, request.id_column);
}

std::string folder_of(const Request& request) {
  if (request.output && *request.output != "-") return *request.output;
  throw Error("add --out DIR, the folder to write into");
}

gradescope::Showing showing_of(const Request& request) {
  return {request.show_key ? Disclosure::full : Disclosure::hint, request.visibility};
}

/// On standard error, since scripts read the standard output.
void print_changes(const std::vector<std::string>& changes) {
  constexpr std::size_t most_printed = 20;
  if (changes.empty()) return;
  std::string text = counted(changes.size(), "score") + " changed since the last run:\n";
  const auto shown = std::span(changes).first(std::min(changes.size(), most_printed));
  for (const std::string& change : shown) text += "  " + printable(change) + '\n';
  std::fputs(text.c_str(), stderr);
  if (changes.size() <= most_printed) return;
  std::fprintf(stderr, "  The rest are in %s.\n", grading::summary_file);
}

/// It may be too large to hold.
void print_file(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string piece(1 << 16, '\0');
  while (file.read(piece.data(), std::ssize(piece)).gcount() > 0) {
    write_standard_output(std::string_view(piece).substr(0, file.gcount()));
  }
}

}  // namespace

ExitStatus hand_out_sheets(const Request& request) {
  const Assignment assignment = whole_assignment(request);
  const std::optional<Roster> roster = roster_of(request);
  if (!roster && assignment.versions().empty()) {
    throw Error("add --roster FILE, the students to make sheets for");
  }
  if (request.format == "json") throw Error("sheets are pages; for JSON, use `showwork sheet`");
  const Format format = folder_format(request);
  if (request.for_printer && format != Format::pdf) throw Error("--for-printer needs --format pdf");
  grading::Handout handout{.out = folder_of(request),
                           .extension = extension_for(format),
                           .as_forms = format == Format::html,
                           .text = {.ascii = request.ascii},
                           .for_printer = request.for_printer,
                           .jobs = request.jobs};
  if (format != Format::text) handout.print = std::bind_front(printed, format);
  if (!request.no_keys) handout.keys = key_options(request, format);
  const std::vector<std::string> warnings = stoppably([&] {
    ProgressBar bar;
    handout.progress = [&bar](std::size_t done, std::size_t all) {
      throw_if_stopped();
      bar(done, all);
    };
    return grading::hand_out(assignment, roster, handout);
  });
  std::ranges::for_each(warnings, warn);
  const std::filesystem::path folder = handout.out;
  const auto index = folder / (roster ? grading::students_file : grading::sheets_folder);
  write_standard_output(printable(index.string()) +
                        (roster ? " lists each student's sheets.\n" : " has each version.\n"));
  return ExitStatus::done;
}

ExitStatus grade_submissions(const Request& request) {
  const Assignment assignment = whole_assignment(request);
  grading::Batch batch{.submissions = {request.operands.begin() + 1, request.operands.end()},
                       .out = folder_of(request),
                       .roster = roster_of(request),
                       .score_column = request.score_column,
                       .replace_scores = request.replace_scores,
                       .overrides = request.hand_marks,
                       .inputs = assignment.files(),
                       .decoders = {request.encoding, pdf_reader()},
                       .now = time_now(),
                       .extension = extension_for(folder_format(request)),
                       .disclosure = disclosure_of(request),
                       .json = request.format == "json",
                       .jobs = request.jobs};
  batch.inputs.push_back(request.operands.front());
  if (request.roster) batch.inputs.push_back(*request.roster);
  const auto render = std::bind_front(rendered, folder_format(request), request.ascii);
  if (!request.no_feedback) batch.feedback = render;

  const grading::BatchOutcome outcome = [&] {
    ProgressBar bar;
    batch.progress = std::ref(bar);
    return grading::grade_class(assignment, batch);
  }();
  std::ranges::for_each(outcome.warnings, warn);
  print_changes(outcome.changes);
  if (batch.json) {
    print_file(std::filesystem::path(batch.out) / grading::reports_file);
    std::fprintf(stderr, "%s\n", outcome.closing_line.c_str());
  } else {
    write_standard_output(outcome.closing_line + '\n');
  }
  return ExitStatus::done;
}

ExitStatus pack_autograder(const Request& request) {
  if (!request.output) throw Error("add -o autograder.zip, the file to write");
  const Assignment assignment = whole_assignment(request);
  const std::optional<Roster> roster = roster_of(request);
  if (request.roster && is_same_file(*request.roster, *request.output)) {
    throw Error("-o would overwrite the roster; choose another name");
  }
  deliver(request, gradescope::package(gradescope::own_program(), assignment.root().source(),
                                       assignment, roster, showing_of(request)));
  if (assignment.varies() && !roster) {
    warn(
        "each student's variant must be made from the e-mail address that Gradescope has, its "
        "part before the @, or their student ID there; for other IDs, give --roster");
  }
  return ExitStatus::done;
}

ExitStatus run_autograder(const Request& request) {
  deliver(request, gradescope::autograde(whole_assignment(request), request.operands[1],
                                         roster_of(request), showing_of(request)));
  return ExitStatus::done;
}

}  // namespace showwork::cli
