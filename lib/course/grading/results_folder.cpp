#include "course/grading/results_folder.hpp"

#include <cerrno>
#include <charconv>
#include <csignal>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace showwork::grading {
namespace {

namespace fs = std::filesystem;

/// Its first line is "memo TEXT". Each other line has a file's digest, in hexadecimal, and its
/// name.
constexpr std::string_view manifest_name = ".showwork-manifest";

/// Each line is "upload DIGEST" or "mark DIGEST PATH".
constexpr const char* history_file = ".showwork-history";
/// The folder's memo lists the files of marks, with this between them.
constexpr std::string_view memo_separator = " --overrides ";

/// Windows has devices of these names in every folder.
bool is_device_name(std::string_view stem) {
  const std::string name = student_key(stem.substr(0, stem.find('.')));
  const bool port = name.size() == 4 && is_digit(name.back()) &&
                    (name.starts_with("com") || name.starts_with("lpt"));
  return port || name == "con" || name == "prn" || name == "aux" || name == "nul";
}

std::uint64_t digest_file(const fs::path& path) {
  const Stream file = open_stream(path, "rb");
  std::uint64_t digest = fnv1a_of_nothing;
  std::array<char, 1 << 16> buffer;
  while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get())) {
    digest = fnv1a({buffer.data(), count}, digest);
  }
  return digest;
}

/// Returns `work()`, and turns a system error into an Error.
auto writing(const fs::path& path, const auto& work) {
  try {
    return work();
  } catch (const std::system_error& error) {
    throw Error("cannot write {}: {}", printable(path.string()), error.code().message());
  }
}

std::string manifest_lines(const auto& files) {
  std::string lines;
  for (const auto& [name, digest] : files) lines += fmt::format("{:016x} {}\n", digest, name);
  return lines;
}

void close_checked(Stream file) {
  if (std::fclose(file.release()) != 0) throw_last_error();
}

/// While it lives, nothing but SIGKILL can end the program.
class Uninterrupted {
 public:
  Uninterrupted() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

bool swap_in_one_step([[maybe_unused]] const fs::path& a, [[maybe_unused]] const fs::path& b) {
#ifdef RENAME_EXCHANGE
  return renameat2(AT_FDCWD, a.c_str(), AT_FDCWD, b.c_str(), RENAME_EXCHANGE) == 0;
#else
  return false;
#endif
}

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

std::string file_stem_for(std::string_view student) {
  constexpr std::size_t longest = 100;
  std::string stem;
  for (std::string_view rest = student; !rest.empty() && stem.size() < longest;) {
    const char32_t character = take_character(rest);
    const bool inner_sign = has(std::u32string_view(U"-.@+"), character);
    const bool kept = is_word_character(character) || (inner_sign && !stem.empty());
    append_character(stem, kept ? character : U'_');
  }
  if (stem == student && is_ascii(stem) && !is_device_name(stem)) return stem;
  // No plain ID has a tilde.
  return fmt::format("{}~{:012x}", replace_all(stem, ".", "_"),
                     Digest().add(student_key(student)).value() >> 16);
}

ResultsFolder::ResultsFolder(const std::string& path, std::string inner)
    : folder_(path), draft_(folder_ / ".showwork-draft"), inner_(std::move(inner)) {
  writing(folder_, [&] {
    made_ = fs::create_directories(folder_);
    lock_ = open_stream(folder_, "r");
    if (flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw Error("another run is writing to {}", printable(path));
    }
    read_manifest();
    fs::remove_all(draft_);
    fs::create_directories(draft_ / inner_);
  });
}

ResultsFolder::~ResultsFolder() {
  growing_.clear();
  std::error_code ignored;
  fs::remove_all(draft_, ignored);
  if (made_) fs::remove(folder_, ignored);  // Only if it is empty.
}

void ResultsFolder::read_manifest() {
  if (!fs::exists(folder_ / manifest_name)) return;
  const Source manifest = read_source(folder_ / manifest_name);
  for (const std::string_view line : split(manifest.text, '\n')) {
    if (line.starts_with("memo ")) memo_ = line.substr(5);
    const std::string_view digits = line.substr(0, line.find(' '));
    if (digits.size() != 16 || digits == line) continue;
    const std::string_view name = line.substr(digits.size() + 1);
    // A manifest may come from elsewhere, and must not lead out of the folder.
    const std::size_t slash = name.rfind('/');
    if (slash != nowhere && name.substr(0, slash) != inner_) continue;
    std::uint64_t digest = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), digest, 16);
    written_.emplace(name, digest);
  }
}

bool ResultsFolder::has(const std::string& name) const {
  return writing(folder_ / name, [&] {
    const auto [first, last] = written_.equal_range(name);
    if (first == last || !fs::is_regular_file(folder_ / name)) return false;
    const std::uint64_t digest = digest_file(folder_ / name);
    return std::any_of(first, last, [&](const auto& file) { return file.second == digest; });
  });
}

void ResultsFolder::check_replaceable(const std::string& name) const {
  std::error_code absent;
  if (!fs::exists(fs::symlink_status(folder_ / name, absent)) || has(name)) return;
  throw Error("{} {}, and would be lost; rename it, or give another --out", printable(path(name)),
              written_.contains(name) ? "has been changed since showwork wrote it"
                                      : "was not written by showwork");
}

void ResultsFolder::check_unchanged() const {
  for (const auto& [name, digest] : written_) check_replaceable(name);
}

std::optional<std::string> ResultsFolder::take_over(const std::string& name) {
  return writing(folder_ / name, [&]() -> std::optional<std::string> {
    if (!fs::exists(folder_ / name)) return std::nullopt;
    std::string bytes = read_all(open_stream(folder_ / name, "rb").get(), limits::file_bytes);
    written_.emplace(name, fnv1a(bytes));
    return bytes;
  });
}

ResultsFolder::Drafted ResultsFolder::draft(std::string name, std::string_view content) const {
  writing(folder_ / name, [&] {
    Stream file = open_stream(draft_ / name, "wbx");
    write_all(file.get(), content);
    close_checked(std::move(file));
  });
  return {std::move(name), fnv1a(content)};
}

void ResultsFolder::append(const std::string& name, std::string_view content) {
  Stream& file = growing_[name];
  std::uint64_t& digest = drafted_.try_emplace(name, fnv1a_of_nothing).first->second;
  if (file && content.empty()) return;
  digest = fnv1a(content, digest);
  if (!file) file = writing(folder_ / name, [&] { return open_stream(draft_ / name, "wbx"); });
  if (std::fwrite(content.data(), 1, content.size(), file.get()) == content.size()) return;
  writing(folder_ / name, throw_last_error);
}

/// The inner folder is replaced as a whole, so whatever else it holds joins the draft.
void ResultsFolder::carry_over_others() const {
  if (fs::is_symlink(folder_ / inner_)) {
    throw Error("{} is a link, and would be lost; rename it", printable(path(inner_)));
  }
  if (!fs::exists(folder_ / inner_)) return;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / inner_)) {
    const std::string name = inner_ + '/' + entry.path().filename().string();
    if (written_.contains(name)) continue;
    fs::copy(entry, draft_ / name, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  }
}

/// Or removes the old file, if the draft has none of that name.
void ResultsFolder::move_into_place(const std::string& name) const {
  if (!fs::exists(draft_ / name)) {
    fs::remove(folder_ / name);
    return;
  }
  if (name == inner_ && fs::exists(folder_ / name)) {
    if (swap_in_one_step(draft_ / name, folder_ / name)) return;
    fs::rename(folder_ / name, draft_ / "old");
  }
  fs::rename(draft_ / name, folder_ / name);
}

void ResultsFolder::commit(std::string_view memo) {
  for (auto& [name, file] : growing_) {
    writing(folder_ / name, [&] {
      if (std::fflush(file.get()) != 0 || fsync(fileno(file.get())) != 0) throw_last_error();
      close_checked(std::move(file));
    });
  }
  std::set<std::string> outer;
  const auto note = [&](const std::string& name) { outer.insert(name.substr(0, name.find('/'))); };
  for (const auto& [name, digest] : drafted_) note(name);
  for (const auto& [name, digest] : written_) note(name);
  writing(folder_, [&] {
    // While the files are moved, the manifest lists both the old and the new ones.
    const std::string fresh = manifest_lines(drafted_);
    write_file(draft_ / "both", fmt::format("memo {}\n{}{}", memo.empty() ? memo_ : memo, fresh,
                                            manifest_lines(written_)));
    write_file(draft_ / "new", fmt::format("memo {}\n{}", memo, fresh));
    for (const auto& [name, digest] : drafted_) {
      if (!written_.contains(name)) check_replaceable(name);
    }
    check_unchanged();
    if (outer.contains(inner_)) carry_over_others();

    // Nothing from here on needs room on the disk.
    const Uninterrupted uninterrupted;
    fs::rename(draft_ / "both", folder_ / manifest_name);
    for (const std::string& name : outer) move_into_place(name);
    fs::rename(draft_ / "new", folder_ / manifest_name);
    std::error_code not_empty;
    if (outer.contains(inner_)) fs::remove(folder_ / inner_, not_empty);
  });
}

History::History(const ResultsFolder& folder) : grades_path_(folder.path(grades_file)) {
  // To remove the grades is the way to start afresh without a file of marks.
  const bool has_grades = folder.has(grades_file);
  if (has_grades) {
    const CsvTable table =
        read_csv(read_source(grades_path_), [](auto key) { return key == "student"; });
    const std::vector<std::string> titles = table.header.value_or(CsvRow()).cells;
    const std::size_t status = std::ranges::find(titles, "status") - titles.begin();
    for (const CsvRow& row : table.rows) {
      if (row[status] == "graded") last_totals_.emplace(row[0], row[status - 1]);
    }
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
  for (const auto& [file, lines_of_file] : earlier) {
    const auto is_it = [&](auto& one) { return printable(one) == file || is_same_file(one, file); };
    const bool moved = !lines_of_file.empty() && std::ranges::includes(subjects, lines_of_file);
    if (!moved && none_of(paths, is_it)) forgotten.push_back(file);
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
