#include <iostream>
#include <random>

#include "commands.hpp"
#include "course/practice/tutor.hpp"
#include "output/render/text.hpp"
#include "output/solution/notation.hpp"

namespace showwork::cli {
namespace {

struct Quit {};

struct PartScore {
  Rational best;
  /// 0 until the part is tried or skipped, so that to quit costs nothing.
  Rational most;
  bool is_manual = false;
};

std::vector<Kind> generated_kinds() {
  return filtered(catalog(), [](const Kind& kind) { return kind.generator().has_value(); });
}

class Practice {
 public:
  explicit Practice(const Request& request) : request_(request) {
    constexpr unsigned easy_to_type = 1'000'000;
    if (!request.seed) request_.seed = std::random_device()() % easy_to_type;
  }

  void run() {
    try {
      std::string kind = request_.operands.empty() ? choose_kind() : request_.operands.front();
      if (kind == "-") throw Error("your answers come from standard input, so name a file");
      if (kind.find_first_of("./\\") != nowhere) {
        const Tutor tutor =
            tutor_for(read_source(kind, request_.encoding), std::exchange(request_.overrides, {}));
        work_through(tutor);
        if (!tutor.problem().kind->generator()) throw Quit();
        kind = tutor.problem().kind->name;
        offer_another(tutor);
      }
      for (;; ++*request_.seed) {
        const Tutor tutor = fresh_problem(kind);
        work_through(tutor);
        offer_another(tutor);
      }
    } catch (const Quit&) {
      say(compose("Your score: {}.", score()));
    }
  }

 private:
  void show(const Page& page) const {
    write_standard_output('\n' + render_text(page, render_options(request_)));
  }

  void say(Text text) const {
    Page page;
    page.steps.add(Paragraph{std::move(text)});
    show(page);
  }

  /// Nothing at the end of the input.
  std::optional<std::string> read_line(std::string_view prompt) const {
    while (true) {
      write_standard_output(prompt);
      std::string line;
      if (!std::getline(std::cin, line)) break;
      try {
        return replace_all(decode_text(line, request_.encoding), "\n", "");
      } catch (const Error& error) {
        say(verbatim(fmt::format("That cannot be read: {}.", error.what())));
      }
    }
    write_standard_output("\n");
    return std::nullopt;
  }

  std::string ask(std::string_view prompt, const Vocabulary& names = {}) const {
    const std::string line = read_line(prompt).value_or("/quit");
    // A command's word may be a name in the problem. It then needs its slash.
    std::string word = fold_case(trim(line));
    if (names.find(word) == nullptr) word = '/' + std::string(strip(word, "/"));
    if (word == "/quit" || word == "/exit") throw Quit();
    if (word == "/?" || word == "/help") return "/hint";
    return word == "/hint" || word == "/skip" || word == "/solution" ? word : line;
  }

  /// Empty for a mixture.
  std::string choose_kind() const {
    const std::vector<Kind> kinds = generated_kinds();
    for (std::size_t number = 0; const Kind& kind : kinds) {
      write_standard_output(fmt::format("{:>3}  {:<16} {}\n", ++number, kind.name, kind.summary));
    }
    while (true) {
      const std::string line = ask("\nType a number or a name, or press Enter for a mixture: ");
      const std::string typed(trim(line));
      const std::uint64_t number = whole_number(typed).value_or(0);
      if (number >= 1 && number <= kinds.size()) return std::string(kinds[number - 1].name);
      try {
        return typed.empty() ? "" : std::string(topic_named(typed, request_).kind->name);
      } catch (const Error& error) {
        say(verbatim(error.what()));
      }
    }
  }

  static Tutor tutor_for(Source problem, std::span<const std::string> overrides = {}) {
    return {lone_variant(Document::parse(std::move(problem)), catalog(), overrides),
            Medium::terminal};
  }

  Tutor fresh_problem(const std::string& kind) const {
    const std::uint64_t seed = *request_.seed;
    const std::string chosen(kind.empty() ? Random(seed).pick(generated_kinds()).name : kind);
    const Topic topic = topic_named(chosen, request_);
    Tutor tutor = tutor_for({"<generated>", generate(*topic.kind, topic.options.root(), seed)});
    std::string command = fmt::format("showwork practice {} --seed {}", topic.kind->name, seed);
    for (const std::string& option : request_.overrides) command += " --set " + option;
    say(compose("To get this problem again: {}", code(command)));
    return tutor;
  }

  void work_through(const Tutor& tutor) {
    const Rubric& rubric = tutor.key().rubric;
    Page page = tutor.question();
    const std::string said = plain(run_together(page.steps));
    const auto is_new = [&](const Text& rule) { return said.find(plain(rule)) == nowhere; };
    const std::vector<Text> rules = filtered(rules_of(rubric), is_new);
    if (!rules.empty()) page.steps.say("Rules for these answers:");
    for (const Text& rule : rules) page.steps.add(Item{rule});
    page.steps.say("Type an answer, or `hint`, `skip`, `solution` or `quit`.");
    show(page);
    attempt_ = {};
    has_seen_solution_ = false;
    for (std::size_t i = 0; i < rubric.parts.size(); ++i) {
      scores_.emplace_back();
      if (!has_seen_solution_) work_on_part(tutor, i);
      if (!scores_.back().is_manual) scores_.back().most = rubric.parts[i].points;
    }
  }

  void work_on_part(const Tutor& tutor, std::size_t position) {
    const Part& part = tutor.key().rubric.parts[position];
    Page page{.decimals = tutor.variant().decimals()};
    page.steps.heading("{} ({})", label_of(part), points_text(part.points));
    // An earlier answer may hold this one, as a trace holds its order.
    if (const PartReport implied = tutor.mark(attempt_).parts[position];
        implied.verdict == Verdict::correct) {
      page.steps.say("You have answered this already. {}", verdict_text(implied));
      scores_.back().best = implied.score;
      return show(page);
    }
    const Text end = part.shape.is_code ? " End with two empty lines." : " End with an empty line.";
    page.steps.say("{}{} Like this:", prompt_of(part), when(is_long(part), end));
    page.steps.add(Listing{std::string(part.example)});
    show(page);

    earlier_ = attempt_.entries;
    // What is copied from a worked step earns nothing more.
    bool counts = true;
    for (int hints = 0; !has_seen_solution_;) {
      const std::string line = ask(fmt::format("\n{}> ", part.name), part.lexicon->names);
      if (line == "/skip") return;
      if (line == "/hint" || line == "/solution") {
        const Hint hint = line == "/hint" ? static_cast<Hint>(hints++) : Hint::solution;
        show(tutor.hint(hint, position, attempt_));
        counts = counts && hint < Hint::step;
        has_seen_solution_ = hint == Hint::solution;
      } else if (!trim(line).empty()) {
        const PartReport report = mark_answer(tutor, position, line);
        const bool is_manual = report.verdict == Verdict::manual;
        const Rational best = std::max(scores_.back().best, counts ? report.score : Rational());
        scores_.back() = {best, is_manual ? best : part.points, is_manual};
        if (is_manual || report.score == part.points) return;
        hints = 0;  // A new answer has its own first error.
      }
    }
  }

  static bool is_long(const Part& part) {
    return takes_lines(part.shape) || part.shape.is_matrix || part.shape.form == Shape::Form::text;
  }

  /// Reads the rest of the answer, and says what it earns.
  PartReport mark_answer(const Tutor& tutor, std::size_t position, std::string text) {
    const Rubric& rubric = tutor.key().rubric;
    const Part& part = rubric.parts[position];
    const std::string prompt = std::string(part.name.size(), ' ') + "> ";
    const std::string_view end = part.shape.is_code ? "\n\n" : "\n";
    while (is_long(part) && !text.ends_with(end)) {
      const std::string line = read_line(prompt).value_or("");
      text += '\n' + (trim(line).empty() ? "" : line);
    }
    text.erase(text.find_last_not_of('\n') + 1);
    // The earlier answers' text is gone, and so are their places in it.
    attempt_.entries = earlier_;
    for (Entry& entry : attempt_.entries) {
      entry.offset = 0;
      entry.remarks.clear();
    }
    attempt_.sheet.text = text.find('\n') == nowhere ? text : '\n' + text;
    const Field& field = *std::ranges::find(rubric.form.fields, part.name, &Field::name);
    const auto read = [&] { return read_answer_text(attempt_.sheet.text, field, rubric.form); };
    append(attempt_.entries, read_within_limit({{field}}, 0, read));

    PartReport report = tutor.mark(attempt_).parts[position];
    Page page;
    if (!report.read_as.empty() && !part.shape.is_code) {
      page.steps.say("Read as: {}", verbatim(report.read_as));
    }
    const bool is_over = report.verdict == Verdict::manual || report.score == part.points;
    page.steps.say("{}{}", verdict_text(report),
                   is_over ? "" : " Try again, or type `hint` or `skip`.");
    if (report.verdict == Verdict::unreadable) {
      page.steps.add(Listing{excerpt(attempt_.sheet, report.offset)});
    }
    show(page);
    return report;
  }

  void offer_another(const Tutor& tutor) const {
    say(compose("Score so far: {}.", score()));
    while (ask("\nPress Enter for another problem, or type solution or quit: ") == "/solution") {
      show(tutor.hint(Hint::solution, 0, attempt_));
    }
  }

  Text score() const {
    return score_text(total_of(scores_, &PartScore::best), total_of(scores_, &PartScore::most));
  }

  Request request_;
  /// One for each part so far.
  std::vector<PartScore> scores_;
  Attempt attempt_;
  /// The answers to the parts before the one that is being asked.
  std::vector<Entry> earlier_;
  bool has_seen_solution_ = false;
};

}  // namespace

ExitStatus practise(const Request& request) {
  Practice(request).run();
  return ExitStatus::done;
}

}  // namespace showwork::cli
