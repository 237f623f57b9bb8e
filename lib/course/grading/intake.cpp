#include <filesystem>

#include "core/archive/zip.hpp"
#include "course/grading/submissions.hpp"

namespace showwork::grading {
namespace {

namespace fs = std::filesystem;

// docs/limits.md states these limits. Past one of the first two, the whole run is refused.
constexpr std::size_t most_submissions = 250'000;
/// All that is to be read from zip archives.
constexpr std::size_t most_unpacked = std::size_t{512} << 20;
// Past one of these, one submission is unreadable.
constexpr std::size_t own_zip_entries = 100;
constexpr std::size_t own_zip_bytes = std::size_t{32} << 20;
/// How many times smaller a zip archive may make a file that is larger than `freely_packed_bytes`.
constexpr std::size_t most_packing = 400;
constexpr std::size_t freely_packed_bytes = std::size_t{64} << 10;

using Archive = std::shared_ptr<const ZipReader>;
/// Throws Error if the archive is damaged, or has too many entries.
using Opener = Callback<Archive()>;

/// A folder may hold more small archives than can be kept open. So each is closed once it is
/// listed, and is opened again when the whole class has proved to be within the limits.
struct SmallArchive {
  Opener open;
  /// The position of each item in the archive, and among the submissions.
  std::vector<std::pair<std::size_t, std::size_t>> items;
};

bool is_small(const ZipReader& zip) { return zip.items().size() <= own_zip_entries; }

/// An Error that ends the whole run, instead of making one submission unreadable.
struct Refusal : Error {
  using Error::Error;
};

/// The Content of a file that cannot be read: it throws `why`.
Content failing(const std::string& why) {
  return [why]() -> Transcript { throw Error(why); };
}

/// Reads it now, and keeps only its text, so that a scan takes no room.
Content held(const Content& content) {
  try {
    return [transcript = content()] { return transcript; };
  } catch (const Error& error) {
    return failing(error.what());
  }
}

/// Throws Error if an archive's file is too large to unpack.
void check_size(const ZipReader::Item& item, std::size_t most) {
  if (item.size > most) throw Error("it is larger than the limit of {} MiB", most >> 20);
  if (item.size <= freely_packed_bytes || item.size / most_packing <= item.packed_size) return;
  throw Error("it unpacks to more than the limit of {} times its size in the archive",
              most_packing);
}

/// The archive may have been replaced since it was listed, so the item is checked again.
std::string unpack_item(const ZipReader& zip, std::size_t position) {
  if (position >= zip.items().size()) throw Error("its zip archive changed while it was read");
  check_size(zip.items()[position], own_zip_bytes);
  return zip.unpack(zip.items()[position]);
}

Opener opener_of(const std::string& path, std::size_t most_items) {
  return [=] { return ZipReader::of_file(path, most_items); };
}

std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

std::size_t indentation(std::string_view line) {
  return std::min(line.find_first_not_of(" \t"), line.size());
}

bool holds_no_record(std::string_view line) {
  return line.empty() || line == "[" || line == "]" || line == "\x1A" || line.starts_with('#') ||
         line.starts_with("//") || line.starts_with("```");
}

/// Whether one line ends an object and the next begins another.
bool looks_like_json_lines(std::string_view text) {
  text = trim(text);
  const std::string_view first = first_line(text);
  return text.starts_with('{') && trim(first).ends_with('}') &&
         trim(text.substr(first.size())).starts_with('{');
}

/// Gives `take` each record of a JSON Lines file, with the number of its first line. It uses only
/// the layout, so a broken record does not affect the others.
///
/// A record is a line, or an indented object that opens on a line of its own, as jq prints it.
/// Comments are skipped, and so are the brackets and commas that make a list of the records.
void for_each_record(std::string_view text,
                     const Callback<void(std::string_view record, std::size_t line)>& take) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  std::size_t number = 0;
  const auto take_line = [&] {
    const std::string_view line = first_line(text);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    ++number;
    // Files that were joined may each have a mark.
    return line.substr(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  };
  while (!text.empty()) {
    const std::string_view opening = take_line();
    if (holds_no_record(trim(opening))) continue;
    const std::size_t start = number;
    std::string_view record = opening;
    if (trim(opening) == "{") {
      const auto extend = [&] { record = {record.begin(), take_line().end()}; };
      while (indentation(first_line(text)) > indentation(opening)) extend();
      if (trim(first_line(text)).starts_with('}')) extend();
    }
    record = trim(record);
    take(record.substr(0, record.size() - (record.ends_with("},") ? 1 : 0)), start);
  }
}

bool is_litter(std::string_view name) {
  constexpr auto litter =
      std::to_array<std::string_view>({"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini",
                                       "Desktop.ini", ".directory", ".git", ".gitkeep", ".svn"});
  return has(litter, name) || name.starts_with("._") || name.starts_with("~$") ||
         name.starts_with(".~lock.") || name.ends_with(":Zone.Identifier") ||
         (name.starts_with('.') && name.ends_with(".swp"));
}

bool is_named_as_lines(const SubmittedFile& found) {
  return !found.download && is_word_in(extension_of(found.file), ".jsonl .ndjson");
}

std::string bytes_of_file(const std::string& path, std::size_t most_bytes) {
  try {
    return read_all(path == "-" ? stdin : open_stream(path, "rb").get(), most_bytes);
  } catch (const std::system_error& error) {
    throw Error(error.code().message());
  }
}

/// A document may have pictures in it.
std::size_t most_bytes_of(const SubmittedFile& found) {
  return is_named_as_document(found.file) ? limits::document_bytes : most_sheet_bytes;
}

class Gatherer {
 public:
  Gatherer(const std::vector<std::string>& others, const Decoders& decoders)
      : decoders_(std::make_shared<Decoders>(decoders)) {
    for (const std::string& path : others) others_.insert(fs::weakly_canonical(fs::absolute(path)));
  }

  std::vector<SubmittedFile> finish() && {
    // One student's zip bomb must not stop the class. If there is nothing else, the run fails.
    if (!found_.empty() && bombs_ == found_.size()) refuse_unpacking();
    for (const SmallArchive& archive : small_archives_) unpack(archive);
    const auto lms_of = [](const SubmittedFile& file) { return file.download->lms; };
    const auto systems = sorted_distinct(filtered(found_, &SubmittedFile::download, lms_of));
    std::erase_if(found_, [&](const SubmittedFile& file) {
      const auto adds_it = [&](const Lms* lms) { return lms->is_own_file(leaf_of(file.file)); };
      return !file.download && any_of(systems, adds_it);
    });
    return std::move(found_);
  }

  void add_operand(const std::string& path, bool alone) {
    const fs::file_status status = path == "-" ? fs::file_status() : fs::status(path);
    if (status.type() == fs::file_type::not_found) {
      throw Error("cannot read {}: No such file or directory", printable(path));
    }
    if (fs::is_directory(status)) return add_folder(path, fs::canonical(path));
    const SubmittedFile found = named(path == "-" ? "<stdin>" : path);
    if (alone && extension_of(path) == ".zip") {
      // Without the download, every student would seem to be missing.
      try {
        return add_archive(opener_of(path, most_submissions), {found.file}, false);
      } catch (const Error& error) {
        throw Error("cannot read {}: {}", found.file, error.what());
      }
    }
    if (fs::is_regular_file(status) && extension_of(path) != ".json") return add_file(path, found);
    // A pipe can be read only once, and JSON Lines are often named .json.
    guarded(found, [&] {
      std::string bytes = bytes_of_file(path, limits::file_bytes);
      if (is_named_as_lines(found) || (!found.download && looks_like_json_lines(bytes))) {
        return add_lines(std::move(bytes), found);
      }
      fs::is_regular_file(status) ? add_file(path, found)
                                  : add(found, held(content_of(found, [&] { return bytes; })));
    });
  }

 private:
  static SubmittedFile named(std::string_view path) {
    const std::string file = printable(path);
    return {.file = file, .download = read_download_name(file)};
  }

  /// A file is read more than once, so a document's text is kept.
  Content content_of(const SubmittedFile& found, Callback<std::string()> bytes) const {
    Content content = [name = found.file, bytes = std::move(bytes), decoders = decoders_] {
      return transcribe(name, bytes(), *decoders);
    };
    if (!is_named_as_document(found.file)) return content;
    return [kept = Lazy<Content>([content] { return held(content); })] { return (*kept)(); };
  }

  void add(SubmittedFile found, Content content) {
    if (found_.size() == most_submissions) {
      throw Refusal("the number of submissions is above the limit of {}",
                    grouped(most_submissions));
    }
    found.content = std::move(content);
    found_.push_back(std::move(found));
  }

  /// If `work` fails, `found` is a submission that cannot be read.
  void guarded(const SubmittedFile& found, const auto& work) {
    try {
      work();
    } catch (const Refusal&) {
      throw;
    } catch (const Error& error) {
      add(found, failing(error.what()));
    }
  }

  void add_folder(const fs::path& path, const fs::path& real) {
    std::error_code error;
    std::vector<fs::directory_entry> entries(fs::directory_iterator(path, error), {});
    if (error) throw Error("cannot read {}: {}", printable(path.string()), error.message());
    std::ranges::sort(entries, {}, [](const auto& one) -> auto& { return one.path().native(); });
    for (const fs::directory_entry& entry : entries) {
      const fs::path name = entry.path().filename();
      if (is_litter(name.native()) || others_.contains(real / name)) continue;
      SubmittedFile found = named(entry.path().native());
      // A link might lead to the key, which the feedback would then quote.
      if (entry.is_symlink() || (!entry.is_directory() && !entry.is_regular_file())) {
        add(std::move(found), failing("it is a link or a device, not a file"));
      } else if (entry.is_directory()) {
        guarded(found, [&] { add_folder(entry.path(), real / name); });
      } else {
        add_file(entry.path(), found);
      }
    }
  }

  void add_file(const std::string& path, const SubmittedFile& found) {
    guarded(found, [&] {
      if (is_named_as_lines(found)) return add_lines(whole_file(path), found);
      const auto bytes = std::bind_front(bytes_of_file, path, most_bytes_of(found));
      if (extension_of(path) != ".zip") return add(found, content_of(found, bytes));
      const std::size_t most = found.download ? own_zip_entries : most_submissions;
      add_archive(opener_of(path, most), found, false);
    });
  }

  static std::string whole_file(const std::string& path) {
    try {
      return bytes_of_file(path, limits::file_bytes);
    } catch (const Error& error) {
      throw Refusal("cannot read {}: {}", printable(path), error.what());
    }
  }

  void add_lines(std::string bytes, const SubmittedFile& found) {
    // Otherwise each line is decoded by itself, so that one student's bytes spoil no other's.
    const bool wide = has(std::string_view(bytes).substr(0, 4), '\0');
    if (wide || !has(bytes, '\n')) bytes = decode_text(std::move(bytes), decoders_->encoding);
    const auto owner = std::make_shared<const std::string>(std::move(bytes));
    for_each_record(*owner, [&](std::string_view record, std::size_t line) {
      add({.file = fmt::format("{}:{}", found.file, line), .is_line = true},
          [owner, record, decoders = decoders_] {
            return Transcript{decode_text(std::string(record), decoders->encoding)};
          });
    });
  }

  /// `nested` says whether it lies within another archive.
  void add_archive(const Opener& open, const SubmittedFile& whole, bool nested) {
    const std::size_t before = found_.size();
    const Archive zip = open();
    SmallArchive later{open};
    if (!is_small(*zip)) later.open = [zip] { return Archive(zip); };
    for (std::size_t i = 0; i < zip->items().size(); ++i) {
      const std::string& name = zip->items()[i].name;
      if (any_of(split(name, '/'), is_litter)) continue;
      SubmittedFile found = named(name);
      found.file = whole.file + '/' + found.file;
      // A file name inside a student's own archive must not let them claim to be someone else.
      if (whole.download) found.download = whole.download;
      guarded(found, [&] { add_item(zip, i, found, nested, later); });
    }
    if (is_small(*zip)) small_archives_.push_back(std::move(later));
    if (found_.size() == before) throw Error("the zip archive contains no files");
  }

  void add_item(const Archive& zip, std::size_t position, const SubmittedFile& found, bool nested,
                SmallArchive& later) {
    const ZipReader::Item& item = zip->items()[position];
    if (extension_of(item.name) == ".zip") {
      if (nested) throw Error("it is a zip archive inside two other zip archives");
      count_unpacked(item, own_zip_bytes);
      const Opener open = [outer = later.open, position] {
        return ZipReader::of_bytes(unpack_item(*outer(), position), own_zip_entries);
      };
      return add_archive(open, found, true);
    }
    const bool lines = !nested && is_named_as_lines(found);
    count_unpacked(item, lines ? limits::file_bytes : most_bytes_of(found));
    if (lines) return add_lines(zip->unpack(item), found);
    // A large archive stays open, and its items are unpacked when they are needed.
    const auto bytes = [zip, &item] { return zip->unpack(item); };
    if (!is_small(*zip)) return add(found, content_of(found, bytes));
    later.items.emplace_back(position, found_.size());
    add(found, Content());
  }

  /// Gives each of its submissions its content.
  void unpack(const SmallArchive& archive) {
    Archive zip;
    for (const auto& [item, submission] : archive.items) {
      found_[submission].content = held([&] {
        if (!zip) zip = archive.open();
        return transcribe(found_[submission].file, unpack_item(*zip, item), *decoders_);
      });
    }
  }

  /// Counts the item against the limits on unpacking.
  void count_unpacked(const ZipReader::Item& item, std::size_t most_bytes) {
    if (item.size > most_unpacked) ++bombs_;
    check_size(item, most_bytes);
    // What does not shrink, such as a scan, costs no more than the download did.
    if (item.size / 2 > item.packed_size) unpacked_ += item.size;
    if (unpacked_ > most_unpacked) refuse_unpacking();
  }

  [[noreturn]] static void refuse_unpacking() {
    throw Refusal("the zip archives unpack to more than the limit of {} MiB", most_unpacked >> 20);
  }

  std::shared_ptr<const Decoders> decoders_;
  std::set<fs::path> others_;
  std::vector<SubmittedFile> found_;
  std::vector<SmallArchive> small_archives_;
  std::size_t unpacked_ = 0;
  std::size_t bombs_ = 0;
};

}  // namespace

std::vector<SubmittedFile> gather(const std::vector<std::string>& paths,
                                  const std::vector<std::string>& others,
                                  const Decoders& decoders) {
  try {
    Gatherer gatherer(others, decoders);
    for (const std::string& path : paths) gatherer.add_operand(path, paths.size() == 1);
    return std::move(gatherer).finish();
  } catch (const fs::filesystem_error& error) {
    throw Error("cannot read {}: {}", printable(error.path1().string()), error.code().message());
  }
}

}  // namespace showwork::grading
