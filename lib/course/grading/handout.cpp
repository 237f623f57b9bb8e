#include "course/grading/batch.hpp"
#include "course/grading/in_order.hpp"
#include "course/grading/results_folder.hpp"
#include "output/render/pdf_pages.hpp"
#include "output/render/text.hpp"

namespace showwork::grading {
namespace {

/// Enough to make the cost of starting TeX small, and few enough that progress is seen.
constexpr std::size_t papers_in_a_run = 10;

/// What one run makes.
struct Bundle {
  /// Each a student's, or a version with no name on it; and the surprises in each.
  std::vector<Variant> copies;
  std::vector<std::vector<Surprise>> surprises;
  /// A paper for each copy, and then a key for each of `keys`.
  std::vector<PrintedPaper> printed;
  std::vector<Variant> keys;
};

/// The stem of a file that is the student's own, or else that all with the same questions share.
std::string stem_of(const Variant& variant, bool is_own) {
  if (is_own) return file_stem_for(variant.student);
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
    if (roster) folder_.append(students_file, "student,name,email,questions,answers,key,version\n");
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
    return mapped(warned_, [&](const auto& entry) {
      const auto& [what, warned] = entry;
      return fmt::format("problem {}, on {} of {}, such as {}: {} ({})", in_quotes(what.first),
                         grouped(warned.count), counted(size(), "paper"), in_quotes(warned.first),
                         warned.text, what.second);
    });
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

  Variant copy_at(std::size_t i) const {
    if (!roster_) return assignment_.versions()[i];
    const Enrolled& student = roster_->students[i];
    return changed(assignment_.variant(student.id), &Variant::name, student.name);
  }

  std::string key_name(const Variant& variant) const {
    return stem_of(variant, assignment_.varies()) + ".key" + handout_.extension;
  }

  /// The questions of each key. The first run makes those that are shared.
  std::vector<Variant> keys_for(const Bundle& bundle, bool is_first) const {
    if (!handout_.keys || (!is_first && !assignment_.varies())) return {};
    if (assignment_.varies()) return bundle.copies;
    if (assignment_.versions().empty()) return {assignment_.variant()};
    return assignment_.versions();
  }

  Bundle make(std::size_t begin, std::size_t end) const {
    const bool is_text = !handout_.print;
    Bundle bundle;
    std::vector<PrintedPaper>& printed = bundle.printed;
    std::vector<Page> pages;
    for (std::size_t i = begin; i < end; ++i) {
      const Variant& variant = bundle.copies.emplace_back(copy_at(i));
      if (handout_.as_forms) {
        printed.push_back({form_html(variant)});
      } else if (is_text) {
        printed.push_back({render_text(sheet_page(variant, Medium::terminal), handout_.text)});
      } else {
        pages.push_back(sheet_page(variant, Medium::paper));
      }
      bundle.surprises.push_back(surprises_in(variant));
    }
    bundle.keys = keys_for(bundle, begin == 0);
    for (const Variant& variant : bundle.keys) {
      is_text ? printed.push_back({key_text(variant, *handout_.keys, handout_.text)})
              : pages.push_back(key_page(variant, *handout_.keys));
    }
    if (!is_text) std::ranges::move(handout_.print(pages), std::back_inserter(printed));
    return bundle;
  }

  void write(ResultsFolder& folder, const std::string& inner, const std::string& name,
             const PrintedPaper& paper) {
    folder.keep(folder.draft(inner + name, paper.content));
    for (const auto& [image, bytes] : paper.images) {
      if (images_.insert(inner + image).second) folder.keep(folder.draft(inner + image, bytes));
    }
  }

  void keep_copy(const Variant& copy, const std::string& stem, const PrintedPaper& paper) {
    const std::string inner = sheets_folder + std::string("/");
    const std::string questions = stem + ".questions" + handout_.extension;
    const std::string answers = stem + ".answers.txt";
    write(folder_, inner, questions, paper);
    write(folder_, inner, answers, {blank_text(copy)});
    if (handout_.for_printer) {
      const PdfPages pages(paper.content);
      binder_.add(pages, 0, pages.size());
      binder_.finish_leaf();
    }
    if (!roster_) return;
    const Enrolled& student = roster_->students[done_];
    const std::string key = handout_.keys ? keys_folder + ('/' + key_name(copy)) : "";
    folder_.append(students_file,
                   csv_line({student.id, student.name, student.email, inner + questions,
                             inner + answers, key, copy.version}));
  }

  void keep(const Bundle& bundle) {
    auto paper = bundle.printed.begin();
    for (auto surprises = bundle.surprises.begin(); const Variant& copy : bundle.copies) {
      const std::string stem = stem_of(copy, roster_.has_value());
      keep_copy(copy, stem, *paper++);
      for (const auto& [problem, warning] : *surprises++) {
        const Warned first{plain(warning.text), roster_ ? copy.student : stem};
        ++warned_.try_emplace({problem, warning.id}, first).first->second.count;
      }
      handout_.progress(++done_, size());
    }
    for (const Variant& key : bundle.keys) write(*keys_, "", key_name(key), *paper++);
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
