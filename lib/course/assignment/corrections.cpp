#include "course/assignment/corrections.hpp"

#include "core/base/names.hpp"
#include "core/base/strings.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "course/assignment/fingerprint.hpp"
#include "course/assignment/posing.hpp"
#include "marking/answers/read_answers.hpp"
#include "marking/marker/marker.hpp"

namespace showwork {
namespace {

std::string json_of(const AssignedProblem& assigned) {
  JsonWriter json;
  json.open_object();
  write_problem(json.key(assigned.id()), assigned.written());
  json.close();
  return std::move(json).finish();
}

/// Throws Error unless `typed` is an answer to that part.
Value read_second_answer(const AnswerKey& key, const std::string& part, const std::string& typed) {
  const std::string sheet = fmt::format("{}: {}\n", part, typed);
  for (const Entry& entry : read_submission({"value", sheet}, key.rubric.form)) {
    if (entry.name != part) continue;
    if (const auto* value = std::get_if<Value>(&entry.content)) return *value;
    throw Error("this cannot be read as an answer to {}: {}", part,
                std::get<Unreadable>(entry.content).why);
  }
  throw Error("this cannot be read as an answer to {}", part);
}

/// The key by which only the second answer is right, for that part.
AnswerKey key_with(AnswerKey key, const std::string& name, const std::string& typed) {
  const Value value = read_second_answer(key, name, typed);
  std::erase_if(key.answers, [&](const Member& answer) { return answer.key == name; });
  key.answers.push_back({name, value});
  Part& part = *std::ranges::find(key.rubric.parts, name, &Part::name);
  part.judge = judge::usual();
  part.right_answers = nullptr;
  part.has_untried_answers = nullptr;
  return key;
}

const Part& part_named_in(Node correction, const Rubric& rubric) {
  const auto name = correction.find(declared<CorrectionKeys>().answer);
  std::vector<std::string> names;
  for (const Part& part : rubric.parts) {
    if (name ? part.name == name->text() : rubric.parts.size() == 1) return part;
    names.push_back(in_quotes(part.name));
  }
  name.value_or(correction).fail(R"("answer" must be {})", join_in_words(names, "or"));
}

PartReport with_full_marks(const PartReport& part, const Text& why) {
  PartReport full = part;
  full.verdict = Verdict::correct;
  full.score = part.max_score;
  full.first_error.reset();
  full.mistake.reset();
  full.quote.clear();
  full.feedback = {};
  full.feedback.add(Paragraph{why});
  return full;
}

}  // namespace

Corrections::Corrections(const Assignment& assignment) {
  const auto corrections = assignment.root().find(declared<AssignmentKeys>().corrections);
  if (!corrections) return;
  const Variant common = assignment.variant();
  std::vector<std::string> ids;
  for (const ProblemId& one : assignment.ids()) ids.push_back(one.id);
  for (const Node correction : *corrections) {
    const Node id = correction[declared<CorrectionKeys>().problem];
    const auto group = std::ranges::find_if(common.groups, [&](const auto& one) {
      return one->outline.id == id.name() ||
             std::ranges::count(one->problems, id.name(), &AssignedProblem::id) > 0;
    });
    if (group == common.groups.end()) {
      id.fail("no problem has the id {}{}", in_quotes(id.name()), did_you_mean(id.name(), ids));
    }
    add(correction, **group, assignment.is_shared(group - common.groups.begin()));
  }
  for (std::size_t i = 0; i < common.groups.size(); ++i) {
    auto printed = corrections->blame([&] { return with_typos(common.groups[i]); });
    if (assignment.is_shared(i)) printed_.emplace(common.groups[i].get(), std::move(printed));
  }
}

void Corrections::add(Node correction, const ProblemGroup& group, bool shared) {
  const auto& keys = declared<CorrectionKeys>();
  const std::string id = correction[keys.problem].name();
  const auto is = [&](std::string_view action) {
    return same_keyword(correction[keys.action].text(), action);
  };
  if (!is("accept")) {
    forbid(correction, {keys.answer, keys.value}, R"(unless the action is "accept")");
  }
  if (!is("typo")) forbid(correction, {keys.printed, keys.meant}, R"(unless the action is "typo")");

  if (is("typo")) {
    const Typo& typo =
        typos_.emplace_back(Typo{group.outline.id, json_string(correction[keys.printed].text()),
                                 json_string(correction[keys.meant].text())});
    const auto has_it = [&](const std::string& json) {
      return json.find(typo.meant) != std::string::npos;
    };
    if (any_of(group.problems, has_it, json_of)) return;
    correction[keys.meant].fail("no text of the problem is exactly this; correct the problem too");
  }
  if (is("accept")) {
    const auto found = std::ranges::find(group.problems, id, &AssignedProblem::id);
    if (found == group.problems.end()) correction[keys.problem].fail("name one of its parts");
    const AnswerKey& key = group.keys()[found - group.problems.begin()];
    const Part& part = part_named_in(correction, key.rubric);
    const Node typed = correction[keys.value];
    accepted_.push_back({id, part.name, std::string(typed.text())});
    const Value value =
        typed.blame([&] { return read_second_answer(key, part.name, accepted_.back().typed); });
    // Only a choice's text, which becomes each student's own label, is the same answer for all.
    if (shared ||
        (found->problem.kind->keys().find("shuffle") != nullptr && tidied(part, value) != value)) {
      return;
    }
    typed.fail(
        "this problem differs from student to student, so only the text of a choice can be "
        "accepted for everybody");
  }
  for (const AssignedProblem& assigned : group.problems) {
    if (id != group.outline.id && id != assigned.id()) continue;
    if (!waivers_.emplace(assigned.id(), is("give") ? Waiver::give : Waiver::drop).second) {
      correction.fail("another correction already gives or drops this problem; keep only one");
    }
  }
}

std::shared_ptr<const ProblemGroup> Corrections::with_typos(
    std::shared_ptr<const ProblemGroup> group) const {
  if (std::ranges::count(typos_, group->outline.id, &Typo::group) == 0) return group;
  auto printed = std::make_shared<ProblemGroup>();
  printed->outline = group->outline;
  printed->problems = group->problems;
  for (AssignedProblem& assigned : printed->problems) {
    std::string json = json_of(assigned);
    for (const Typo& typo : typos_) {
      if (typo.group == group->outline.id) json = replace_all(json, typo.meant, typo.printed);
    }
    assigned.file = Document::parse({"<as printed>", json});
    const Problem problem = read_problem(assigned.written(), *assigned.problem.kind);
    assigned.problem.instance = problem.instance;
    assigned.digest = digest_of(assigned.written(), problem);
  }
  return printed;
}

std::optional<Variant> Corrections::as_printed(const Variant& variant,
                                               std::string_view fingerprint) const {
  if (typos_.empty() || same_fingerprint(fingerprint, variant.fingerprint)) return std::nullopt;
  Variant printed = variant;
  for (auto& group : printed.groups) {
    const auto known = printed_.find(group.get());
    group = known != printed_.end() ? known->second : with_typos(group);
  }
  printed.fingerprint = fingerprint_of(printed);
  return printed;
}

void Corrections::accept_second_answers(AssignmentReport& report, const Variant& variant,
                                        const StudentSheet& sheet) const {
  for (const auto& [id, name, typed] : accepted_) {
    const auto problem = std::ranges::find(report.problems, id, &ProblemReport::id);
    if (problem == report.problems.end() || problem->is_reading_only) continue;
    const auto part = std::ranges::find(problem->parts, name, &PartReport::name);
    if (part->score == part->max_score || part->verdict == Verdict::missing) continue;
    for (const auto& group : variant.groups) {
      const auto found = std::ranges::find(group->problems, id, &AssignedProblem::id);
      if (found == group->problems.end()) continue;
      const AnswerKey& own = group->keys()[found - group->problems.begin()];
      // The value is written for the corrected problem.
      std::string as_typed = typed;
      for (const Typo& typo : typos_) {
        if (json_string(typed) == typo.meant &&
            json_of(*found).find(typo.printed) != std::string::npos) {
          as_typed = Document::parse({"", typo.printed}).root().text();
        }
      }
      const AnswerKey key = key_with(own, name, as_typed);
      const Report second =
          mark(key, sheet.entries(id, key.rubric.form), sheet.source(), Disclosure::hint);
      if (second.parts[part - problem->parts.begin()].verdict != Verdict::correct) continue;
      *part = with_full_marks(*part, "This answer is accepted too.");
    }
  }
}

void Corrections::waive(AssignmentReport& report) const {
  for (ProblemReport& problem : report.problems) {
    const auto waiver = waivers_.find(problem.id);
    if (waiver == waivers_.end() || problem.is_reading_only) continue;
    const bool dropped = waiver->second == Waiver::drop;
    for (PartReport& part : problem.parts) {
      if (dropped) part.max_score = 0;
      part = with_full_marks(part, dropped ? Text("This problem was dropped, and does not count.")
                                           : Text("Everybody gets the points for this problem."));
    }
  }
}

}  // namespace showwork
