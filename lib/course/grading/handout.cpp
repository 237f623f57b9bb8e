#include "course/grading/handout.hpp"

#include <filesystem>

#include "core/base/strings.hpp"
#include "course/assignment/form.hpp"
#include "course/assignment/requirement.hpp"
#include "course/assignment/sheet.hpp"
#include "course/grading/file_names.hpp"
#include "course/grading/in_order.hpp"
#include "course/grading/results_folder.hpp"
#include "output/render/pdf_pages.hpp"
#include "output/render/plain.hpp"
#include "output/render/text.hpp"

namespace showwork::grading {
namespace {

/// Enough to make the cost of starting TeX small, and few enough that progress is seen.
constexpr std::size_t papers_in_a_run = 10;

/// One paper: a student's, or a version with no name on it.
struct Copy {
  Variant variant;
  std::string email;
  std::string stem;
  /// Students who have the same questions share a key.
  std::string key_stem;
  std::vector<Surprise> surprises;
};

/// What one run makes.
struct Bundle {
  std::vector<Copy> copies;
  /// A paper for each copy, and then a key for each of `keys`.
  std::vector<PrintedPaper> printed;
  std::vector<std::string> keys;
};

std::string stem_of_version(const Variant& variant) {
  return variant.version.empty() ? "all" : "version-" + variant.version;
}

class HandingOut {
 public:
  HandingOut(const Assignment& assignment, const std::optional<Roster>& roster,
             const Handout& handout)
      : assignment_(assignment),
        roster_(roster),
        handout_(handout),
        folder_(handout.out, sheets_folder) {
    if (folder_.has(grades_file)) {
      throw Error("--out already contains the grades of a class; choose another folder");
    }
    folder_.check_unchanged();
    // The keys of an earlier run must not stay beside new sheets.
    if (handout.keys || std::filesystem::exists(folder_.path(keys_folder))) {
      keys_.emplace(folder_.path(keys_folder), keys_folder).check_unchanged();
    }
    if (roster) {
      folder_.append(students_file, csv_line({"student", "name", "email", "questions", "answers",
                                              "key", "version"}));
    }
  }

  std::vector<std::string> run() && {
    const std::size_t each =
        std::clamp<std::size_t>((size() + handout_.jobs - 1) / handout_.jobs, 1, papers_in_a_run);
    handout_.progress(0, std::max<std::size_t>(size(), 1));
    for_each_in_order(
        (size() + each - 1) / each, handout_.jobs,
        [&](std::size_t i) { return make(i * each, std::min(size(), (i + 1) * each)); },
        [&](const Bundle& bundle) { keep(bundle); });
    if (handout_.for_printer) folder_.append(printer_file, binder_.finish());
    folder_.commit();
    if (keys_) keys_->commit();
    return warnings();
  }

 private:
  struct Warned {
    std::string text;
    std::string first;
    std::size_t count = 0;
  };

  std::size_t size() const {
    return roster_ ? roster_->students.size() : assignment_.versions().size();
  }

  Copy copy_at(std::size_t i) const {
    if (!roster_) {
      const Variant& version = assignment_.versions()[i];
      return {version, "", stem_of_version(version), stem_of_version(version)};
    }
    const Enrolled& student = roster_->students[i];
    Copy copy{assignment_.variant(student.id), student.email};
    copy.variant.name = student.name;
    copy.stem = file_stem_for(copy.variant.student);
    copy.key_stem = assignment_.varies() ? copy.stem : stem_of_version(copy.variant);
    return copy;
  }

  /// Each key's stem and questions. The first run also makes those that are shared.
  std::vector<std::pair<std::string, Variant>> keys_for(const Bundle& bundle, bool is_first) const {
    std::vector<std::pair<std::string, Variant>> keys;
    if (!handout_.keys) return keys;
    if (assignment_.varies()) {
      for (const Copy& copy : bundle.copies) keys.emplace_back(copy.key_stem, copy.variant);
    } else if (is_first) {
      for (const Variant& one : assignment_.versions()) {
        keys.emplace_back(stem_of_version(one), one);
      }
      if (keys.empty()) keys.emplace_back("all", assignment_.variant());
    }
    return keys;
  }

  Bundle make(std::size_t begin, std::size_t end) const {
    const bool is_text = !handout_.print;
    Bundle bundle;
    std::vector<Page> pages;
    for (std::size_t i = begin; i < end; ++i) {
      const Variant& variant = bundle.copies.emplace_back(copy_at(i)).variant;
      if (handout_.as_forms) {
        bundle.printed.push_back({form_html(variant)});
      } else if (is_text) {
        bundle.printed.push_back(
            {render_text(sheet_page(variant, Medium::terminal), handout_.text)});
      } else {
        pages.push_back(sheet_page(variant, Medium::paper));
      }
      bundle.copies.back().surprises = surprises_in(variant);
    }
    for (const auto& [stem, variant] : keys_for(bundle, begin == 0)) {
      bundle.keys.push_back(stem);
      if (is_text) {
        bundle.printed.push_back({key_text(variant, *handout_.keys, handout_.text)});
      } else {
        pages.push_back(key_page(variant, *handout_.keys));
      }
    }
    if (!is_text) std::ranges::move(handout_.print(pages), std::back_inserter(bundle.printed));
    return bundle;
  }

  void write(ResultsFolder& folder, const std::string& inner, const std::string& name,
             const PrintedPaper& paper) {
    folder.keep(folder.draft(inner + name, paper.content));
    for (const auto& [image, bytes] : paper.images) {
      if (images_.insert(inner + image).second) folder.keep(folder.draft(inner + image, bytes));
    }
  }

  void keep_copy(const Copy& copy, const PrintedPaper& paper) {
    const std::string inner = sheets_folder + std::string("/");
    const std::string questions = copy.stem + ".questions" + handout_.extension;
    const std::string answers = copy.stem + ".answers.txt";
    write(folder_, inner, questions, paper);
    write(folder_, inner, answers, {blank_text(copy.variant)});
    if (handout_.for_printer) {
      const PdfPages pages(paper.content);
      binder_.add(pages, 0, pages.size());
      binder_.finish_leaf();
    }
    if (!roster_) return;
    const std::string key =
        fmt::format("{}/{}.key{}", keys_folder, copy.key_stem, handout_.extension);
    folder_.append(students_file, csv_line({roster_->students[done_].id, copy.variant.name,
                                            copy.email, inner + questions, inner + answers,
                                            handout_.keys ? key : "", copy.variant.version}));
  }

  void keep(const Bundle& bundle) {
    auto paper = bundle.printed.begin();
    for (const Copy& copy : bundle.copies) {
      keep_copy(copy, *paper++);
      for (const auto& [problem, warning] : copy.surprises) {
        const Warned first{plain(warning.text), roster_ ? copy.variant.student : copy.stem};
        ++warned_.try_emplace({problem, warning.id}, first).first->second.count;
      }
      handout_.progress(++done_, size());
    }
    for (const std::string& stem : bundle.keys) {
      write(*keys_, "", stem + ".key" + handout_.extension, *paper++);
    }
  }

  std::vector<std::string> warnings() const {
    std::vector<std::string> lines;
    lines.reserve(warned_.size());
    for (const auto& [what, warned] : warned_) {
      lines.push_back(fmt::format("problem {}, on {} of {}, such as {}: {} ({})",
                                  in_quotes(what.first), grouped(warned.count),
                                  counted(size(), "paper"), in_quotes(warned.first), warned.text,
                                  what.second));
    }
    return lines;
  }

  const Assignment& assignment_;
  const std::optional<Roster>& roster_;
  const Handout& handout_;
  ResultsFolder folder_;
  std::optional<ResultsFolder> keys_;
  PdfBinder binder_;
  std::set<std::string> images_;
  /// By the ids of the problem and of the warning.
  std::map<std::pair<std::string, std::string>, Warned> warned_;
  std::size_t done_ = 0;
};

}  // namespace

std::vector<std::string> hand_out(const Assignment& assignment, const std::optional<Roster>& roster,
                                  const Handout& handout) {
  return HandingOut(assignment, roster, handout).run();
}

}  // namespace showwork::grading
