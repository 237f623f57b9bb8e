#include "output/render/assets.hpp"
#include "output/render/blocks.hpp"
#include "output/render/formats.hpp"
#include "output/render/latex_text.hpp"

namespace showwork {
namespace {

/// A listing or a list of choices of no more lines than this is kept on one page.
constexpr std::size_t most_unbroken = 16;

/// What it costs to begin a new page of a paper. Leaving a fifth of a page empty costs 100, and
/// leaving half of it empty about 1,600.
namespace break_cost {
constexpr int before_problem = -250;
constexpr int before_part = 0;
constexpr int within_solution = 150;
constexpr int before_solution = 500;
constexpr int after_introduction = 1'200;
constexpr int before_table_to_fill = 2'500;
constexpr int within_question = 4'000;
constexpr int before_room = 6'000;
/// Added where the last page would have only a few lines.
constexpr int near_the_end = 3'500;
constexpr int never = 10'000;
}  // namespace break_cost

/// Roughly.
std::size_t lines_taken(const auto& block) {
  const Overloaded count{
      [](const Paragraph& paragraph) { return plain(paragraph.text).size() / 90 + 1; },
      [](const Listing& listing) { return lines_of(listing).size(); },
      [](const Table& table) { return table.rows().size() + 2; },
      [](const TableToFill& table) { return table.rows.size() * 3 / 2; },
      [](const Room& room) { return static_cast<std::size_t>(room.lines); },
      [](const Figure&) -> std::size_t { return 14; },
      [](const Image&) -> std::size_t { return 10; },
      [](const Division&) -> std::size_t { return 0; },
      [](const DivisionEnd&) -> std::size_t { return 0; },
      [](const StepRun<Item>& items) { return items.size(); },
      [](const auto&) -> std::size_t { return 1; }};
  return count(block);
}

bool begins_solution(const Step& step) {
  const auto* division = std::get_if<Division>(&step);
  return division != nullptr && division->sort == Division::Sort::solution;
}

class LatexWriter {
 public:
  LatexWriter(const Page& page, Latex::Form form, Latex& latex)
      : typesetter_({.decimals = page.decimals}),
        form_(form),
        on_paper_(page.stationery.has_value()),
        source_(latex.source),
        images_(latex.images) {
    if (on_paper_) {
      is_key_ = any_of(page.steps.all(), begins_solution);
      if (is_key_) source_ += "\\showworkCloser\n";
      write_head(page.title, *page.stationery);
      for_each_block(page.steps, [this](const auto& block) { lines_left_ += lines_taken(block); });
    } else if (!page.title.empty()) {
      source_ += fmt::format("\n{{\\LARGE\\bfseries {}\\par}}\\nopagebreak\\medskip\n",
                             typesetter_.escape(page.title));
    }
    for_each_block(page.steps, [this](const auto& block) { write_block(block); });
  }

  const std::set<char32_t>& missing() const { return typesetter_.missing(); }

 private:
  struct OpenDivision {
    Division::Sort sort;
    /// In points.
    double indent = 0;
    bool has_parts = false;
  };

  template <class Block>
  void write_block(const Block& block) {
    constexpr bool is_end = std::is_same_v<Block, DivisionEnd>;
    const bool runs_in = std::is_same_v<Block, Paragraph> && !run_in_.empty();
    if (!runs_in && !run_in_.empty()) {
      write(Paragraph{});
      stays_ = true;
    }
    source_ += '\n';
    if (on_paper_ && !runs_in && !is_end) allow_break(cost_before(block));
    if (on_paper_) lines_left_ -= lines_taken(block);
    if (is_end) stays_ = false;
    write(block);
    check_output_size(source_.size());
  }

  bool in_solution() const { return has(open_, Division::Sort::solution, &OpenDivision::sort); }

  template <class Block>
  int cost_before(const Block& block) const {
    using namespace break_cost;
    if constexpr (std::is_same_v<Block, Division>) {
      using enum Division::Sort;
      if (block.sort == problem) return before_problem;
      if (block.sort == solution) return before_solution;
      if (block.sort == part) return open_.back().has_parts ? before_part : after_introduction;
    }
    if (std::is_same_v<Block, TableToFill>) return before_table_to_fill;
    if (std::is_same_v<Block, Room> || std::is_same_v<Block, Blanks>) return before_room;
    if (!in_solution()) return within_question;
    const bool stands_alone = std::is_same_v<Block, Paragraph> || std::is_same_v<Block, Figure> ||
                              std::is_same_v<Block, Heading>;
    return stands_alone ? within_solution : after_introduction;
  }

  void allow_break(int cost) {
    constexpr std::size_t fewest_on_last_page = 14;
    if (is_key_) cost /= 5;  // Space that is left in a key is of no use to anybody.
    if (lines_left_ < fewest_on_last_page) cost += break_cost::near_the_end;
    if (std::exchange(stays_, false)) cost = break_cost::never;
    const int within = in_solution() ? break_cost::after_introduction : break_cost::within_question;
    source_ += fmt::format("\\penalty{} \\interlinepenalty={}\n", cost, within);
  }

  std::string file_of(const Image& image) {
    const Bitmap& bitmap = *image.bitmap;
    std::string name =
        fmt::format("image-{:016x}.{}", std::hash<std::string>()(bitmap.bytes), bitmap.type);
    images_.try_emplace(name, bitmap.bytes);
    return name;
  }

  void write_head(const std::string& title, const Stationery& paper) {
    const auto set = [this](const std::string& text) { return typesetter_.escape(text); };
    source_ +=
        fmt::format("\\def\\showworkTitle{{{}}}\\def\\showworkOwner{{{}{}}}\n", set(title),
                    paper.asks_name ? R"(Name: \rule[-1pt]{13em}{.4pt}\ )" : "", set(paper.owner));
    std::string logo;
    if (paper.logo) {
      logo = fmt::format(R"(\includegraphics[height=36pt,width=110pt,keepaspectratio]{{{}}}\quad)",
                         file_of(*paper.logo));
    }
    source_ += fmt::format("\\showworkHead{{{}}}{{{}}}{{{}}}{{{}}}{{{}}}\n", logo,
                           set(paper.course), set(paper.term), set(title), set(paper.date));
    stays_ = true;
  }

  void command(std::string_view start, const Text& argument) {
    source_ += fmt::format("{}{{{}}}\n", start, typesetter_.set(argument));
  }

  void write(const Division& division) {
    using enum Division::Sort;
    constexpr std::size_t longest_hung = 6;
    const bool is_indented = division.sort != problem && division.sort != solution;
    const double indent = is_indented && open_.size() < 8 ? 22 : 0;
    if (division.sort == part) open_.back().has_parts = true;
    open_.push_back({division.sort, indent});
    source_ += fmt::format("\\begingroup\\showworkIndent{{{}pt}}", indent);
    if (division.sort == problem) source_ += R"(\vskip8pt plus4pt minus3pt)";
    if (division.sort == part) source_ += R"(\vskip3pt)";
    if (division.sort == item) source_ += R"(\parskip=2pt)";
    source_ += "\\relax\n";
    stays_ = division.sort == quotation;
    if (division.sort == quotation) return;

    std::string label =
        typesetter_.set(division.sort == item ? division.label : in_bold(division.label));
    if (division.label.empty()) label = R"($\bullet$)";
    if (division.sort == solution) label = R"(\showworkHighlight{)" + label + "}";
    const bool hangs = is_indented && plain(division.label).size() <= longest_hung;
    run_in_ = hangs ? R"(\leavevmode\llap{)" + label + R"(\enspace})" : label + R"(\enspace{})";
    if (!division.lead.empty()) run_in_ += typesetter_.set(division.lead) + ' ';
  }

  void write(const DivisionEnd& /*end*/) {
    open_.pop_back();
    source_ += "\\par\\endgroup\n";
  }

  /// On a paper, a heading of the first level begins a new page.
  void write(const Heading& heading) {
    if (on_paper_) {
      command(heading.level == 1 ? R"(\clearpage{\Large\bfseries)" : R"(\smallskip{\itshape)",
              heading.text);
      source_ += "\\par}\n";
      stays_ = true;
      return;
    }
    std::string name = "section*";
    for (int level = 1; level < std::min(heading.level, 3); ++level) name.insert(0, "sub");
    source_ += fmt::format("\\showworkNeed{{{}}}\\{}{{\\boldmath {}}}\n",
                           heading.level == 1 ? 10 : 5, name, typesetter_.set(heading.text));
  }

  void write(const Paragraph& paragraph) {
    source_ += std::exchange(run_in_, {}) + typesetter_.set(paragraph.text) + '\n';
  }

  void write(const Notice& notice) { command(R"(\showworkNotice)", notice.text); }

  void write(const Table& table) {
    const double indent = total_of(open_, &OpenDivision::indent);
    source_ += "\\nopagebreak" + latex_table(table, typesetter_, indent) + "\\smallskip\n";
  }

  void write(const TableToFill& table) { source_ += latex_table(table, typesetter_); }

  void write(const StepRun<Formula>& formulas) {
    source_ += "\\nopagebreak\\smallskip\n";
    for (const Formula& formula : formulas) {
      if (formulas.size() <= 3) source_ += R"(\nopagebreak)";
      command(R"(\showworkFormula)", formula.text);
    }
  }

  void write(const StepRun<Item>& items) {
    source_ += "\\nopagebreak\n";
    const bool choices = are_lettered(items);
    for (const Item& item : items) {
      // No page begins with only the last item of a list.
      const bool is_last = &item == &items.back().get();
      if (is_last || (choices && items.size() <= most_unbroken)) source_ += R"(\nopagebreak)";
      const std::string_view bullet = item.nested ? "{3em}{--}" : R"({1.5em}{$\bullet$})";
      command(fmt::format(R"(\showworkItem{})", choices ? R"({1em\hangindent=1.9em}{})" : bullet),
              item.text);
    }
  }

  void write(const Listing& listing) {
    source_ += "\\nopagebreak\\smallskip\n";
    const std::vector<std::string_view> lines = lines_of(listing);
    constexpr std::size_t widest_in_usual_type = 78;
    const bool is_wide =
        any_of(lines, [](std::string_view line) { return line.size() > widest_in_usual_type; });
    for (const std::string_view line : lines) {
      if (lines.size() <= most_unbroken) source_ += R"(\nopagebreak)";
      source_ += fmt::format("\\showworkLine{{{}{}}}\n", is_wide ? R"(\footnotesize )" : "",
                             typesetter_.escape(line, Words::Role::code));
    }
  }

  void write(const Figure& figure) {
    const auto draw = form_ == Latex::Form::for_pdf ? pdf_picture : tikz_picture;
    source_ += "\\setbox0=\\hbox{" + draw(still_of(figure), typesetter_) + "}\n";
    command(R"(\showworkFigure)", figure.caption);
  }

  void write(const Image& image) {
    source_ += image.width == 0
                   ? fmt::format(R"(\showworkImage{{{}}})", file_of(image))
                   : fmt::format(R"(\setbox0=\hbox{{\includegraphics[width={}\linewidth]{{{}}}}})",
                                 image.width / 100.0, file_of(image));
    command(R"(\showworkFigure)", image.caption);
  }

  void write(const Room& room) { source_ += fmt::format("\\showworkRoom{{{}}}\n", room.lines); }

  void write(const Blanks& blanks) {
    const auto set = [&](const Text& one) {
      return R"(\showworkBlank{)" + typesetter_.set(one) + "}";
    };
    source_ += "\\nopagebreak\\medskip " + join_each(blanks.labels, set, "\\quad\n") +
               "\\par\\smallskip\n";
  }

  Typesetter typesetter_;
  Latex::Form form_;
  bool on_paper_;
  bool is_key_ = false;
  std::string& source_;
  std::map<std::string, std::string>& images_;
  std::vector<OpenDivision> open_;
  /// The label of a division, which waits for its first paragraph.
  std::string run_in_;
  /// Whether the next block must stay on the page of the last.
  bool stays_ = false;
  std::size_t lines_left_ = 0;
};

std::string packages_for(Latex::Form form) {
  return fmt::format(R"(\usepackage{{amsmath,amssymb,array,booktabs,longtable,{}}})",
                     form == Latex::Form::for_pdf ? "color,graphicx" : "tikz");
}

/// The text is equally wide on A4 and on letter paper, so tables and figures fit both.
std::string preamble_for(const Page& page, Latex::Form form) {
  if (form == Latex::Form::fragment) return "% The preamble needs: " + packages_for(form) + '\n';
  const std::optional<Stationery>& paper = page.stationery;
  const std::string size = paper && paper->size == Stationery::Size::a4 ? "a4" : "letter";
  const char* margins = "paper,textwidth=6.5in,top=.85in,bottom=.75in,headsep=14pt,footskip=24pt";
  const std::string geometry = paper ? size + margins : "margin=1in";
  return fmt::format(
      "{}\\documentclass[11pt]{{article}}\n{}\n\\usepackage[{}]{{geometry}}\n{}{}{}\n"
      "\\begin{{document}}\n",
      form == Latex::Form::for_pdf ? "\\pdfobjcompresslevel=0\n" : "", packages_for(form), geometry,
      assets::preamble_tex, paper ? assets::paper_preamble_tex : "", paper ? paper->preamble : "");
}

std::vector<std::string> stand_in_warnings(const std::set<char32_t>& missing) {
  constexpr std::size_t most = 20;
  std::vector<std::string> warnings = mapped(missing, [](char32_t character) {
    std::string shown;
    append_character(shown, character);
    return fmt::format("pdflatex cannot set {}, so it is shown as a box with U+{:04X}",
                       in_quotes(shown), static_cast<unsigned>(character));
  });
  if (warnings.size() <= most) return warnings;
  warnings.resize(most);
  warnings.push_back("the same goes for " + counted(missing.size() - most, "more character"));
  return warnings;
}

}  // namespace

Latex render_latex(const Page& page, Latex::Form form) { return render_latex({&page, 1}, form); }

Latex render_latex(std::span<const Page> papers, Latex::Form form) {
  const bool is_whole = form != Latex::Form::fragment;
  Latex latex{preamble_for(papers.front(), form)};
  std::set<char32_t> missing;
  for (const Page& page : papers) {
    latex.source += fmt::format("\\par\\begingroup\n{}{}", assets::macros_tex,
                                page.stationery ? assets::paper_macros_tex : "");
    const LatexWriter writer(page, form, latex);
    missing.insert(writer.missing().begin(), writer.missing().end());
    latex.source += page.stationery && is_whole ? "\n\\showworkFinish" : "\n";
    latex.source += "\\par\\endgroup\n";
  }
  if (is_whole) latex.source += "\\end{document}\n";
  latex.warnings = stand_in_warnings(missing);
  return latex;
}

std::vector<std::size_t> page_counts(std::string_view log) {
  constexpr std::string_view notice = "showwork pages: ";
  std::vector<std::size_t> counts;
  for (std::string_view line : split(log, '\n')) {
    if (take_leading(line, notice)) counts.push_back(whole_number(take_digits(line)).value_or(0));
  }
  return counts;
}

}  // namespace showwork
