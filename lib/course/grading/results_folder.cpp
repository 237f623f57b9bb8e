#include "course/grading/results_folder.hpp"

#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstdio>
#include <system_error>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/limits.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"
#include "course/assignment/digest.hpp"

namespace showwork::grading {
namespace {

namespace fs = std::filesystem;

/// Its first line is "memo TEXT". Each other line has a file's digest, in hexadecimal, and its
/// name.
constexpr std::string_view manifest_name = ".showwork-manifest";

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
template <class Work>
auto writing(const fs::path& path, Work work) {
  try {
    return work();
  } catch (const std::system_error& error) {
    throw Error("cannot write {}: {}", printable(path.string()), error.code().message());
  }
}

template <class Digests>
std::string manifest_lines(const Digests& files) {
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

}  // namespace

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
    if (slash != std::string_view::npos && name.substr(0, slash) != inner_) continue;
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

void ResultsFolder::finish_draft() {
  for (auto& file : growing_) {
    writing(folder_ / file.first, [&] {
      if (std::fflush(file.second.get()) != 0 || fsync(fileno(file.second.get())) != 0) {
        throw_last_error();
      }
      close_checked(std::move(file.second));
    });
  }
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

void ResultsFolder::move_into_place(const std::string& name) const {
  if (name == inner_ && fs::exists(folder_ / name)) {
    if (swap_in_one_step(draft_ / name, folder_ / name)) return;
    fs::rename(folder_ / name, draft_ / "old");
  }
  fs::rename(draft_ / name, folder_ / name);
}

void ResultsFolder::commit(std::string_view memo) {
  finish_draft();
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
    for (const std::string& name : outer) {
      if (fs::exists(draft_ / name)) {
        move_into_place(name);
      } else {
        fs::remove(folder_ / name);
      }
    }
    fs::rename(draft_ / "new", folder_ / manifest_name);
    std::error_code not_empty;
    if (outer.contains(inner_)) fs::remove(folder_ / inner_, not_empty);
  });
}

}  // namespace showwork::grading
