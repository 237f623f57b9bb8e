#include "core/base/names.hpp"
#include "course/assignment/assignment_keys.hpp"
#include "course/assignment/assignment_report.hpp"

namespace showwork {
namespace {

std::string json_of(const AssignedProblem& assigned) {
  return json_object(
      [&](JsonWriter& json) { write_problem(json.key(assigned.id()), assigned.written()); });
}

/// `json` is a string in JSON.
bool has_text(const AssignedProblem& assigned, const std::string& json) {
  return json_of(assigned).find(json) != nowhere;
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
  part.right_answers = {};
  part.has_untried_answers = {};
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

void give_full_marks(PartReport& part, const char* why) {
  part.verdict = Verdict::correct;
  part.score = part.max_score;
  part.first_error.reset();
  part.mistake.reset();
  part.quote.clear();
  part.feedback = {};
  part.feedback.add(Paragraph{why});
}

}  // namespace

Corrections::Corrections(const Assignment& assignment) {
  const auto corrections = assignment.root().find(declared<AssignmentKeys>().corrections);
  if (!corrections) return;
  const Variant common = assignment.variant();
  for (const Node correction : *corrections) {
    const Node id = correction[declared<CorrectionKeys>().problem];
    const auto* group = first_where(common.groups, [&](const auto& one) {
      return one->outline.id == id.name() || has(one->problems, id.name(), &AssignedProblem::id);
    });
    if (group == nullptr) {
      id.fail("no problem has the id {}{}", in_quotes(id.name()),
              did_you_mean(id.name(), mapped(assignment.ids(), &ProblemId::id)));
    }
    add(correction, **group);
  }
  for (const auto& group : common.groups) {
    auto printed = corrections->blame([&] { return with_typos(group); });
    if (group->problems.front().is_shared) printed_.emplace(group.get(), std::move(printed));
  }
}

void Corrections::add(Node correction, const ProblemGroup& group) {
  const auto& keys = declared<CorrectionKeys>();
  const std::string id = correction[keys.problem].name();
  const auto is = std::bind_front(same_keyword, correction[keys.action].text());
  const bool accepts = is("accept");
  if (!accepts) forbid(correction, {keys.answer, keys.value}, R"(unless the action is "accept")");
  if (!is("typo")) forbid(correction, {keys.printed, keys.meant}, R"(unless the action is "typo")");

  if (is("typo")) {
    typos_.push_back({group.outline.id, json_string(correction[keys.printed].text()),
                      json_string(correction[keys.meant].text())});
    const auto has_it = [&](const auto& one) { return has_text(one, typos_.back().meant); };
    if (any_of(group.problems, has_it)) return;
    correction[keys.meant].fail("no text of the problem is exactly this; correct the problem too");
  }
  if (accepts) {
    const auto found = std::ranges::find(group.problems, id, &AssignedProblem::id);
    if (found == group.problems.end()) correction[keys.problem].fail("name one of its parts");
    const Part& part = part_named_in(correction, found->key().rubric);
    const Node typed = correction[keys.value];
    accepted_.push_back({id, part.name, std::string(typed.text())});
    const Value value = typed.blame(
        [&] { return read_second_answer(found->key(), part.name, accepted_.back().typed); });
    // Only a choice's text, which becomes each student's own label, is the same answer for all.
    if (found->is_shared || (found->is_only_shuffled() && tidied(part, value) != value)) return;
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
  if (!has(typos_, group->outline.id, &Typo::group)) return group;
  auto printed = std::make_shared<ProblemGroup>(*group);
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
    const auto* known = lookup(printed_, group.get());
    group = known != nullptr ? *known : with_typos(group);
  }
  printed.fingerprint = fingerprint_of(printed);
  return printed;
}

void Corrections::accept_second_answers(AssignmentReport& report, const Variant& variant,
                                        const StudentSheet& sheet) const {
  for (const auto& [id, name, typed] : accepted_) {
    const std::size_t problem = position_of(report.problems, id, &ProblemReport::id).value();
    if (report.problems[problem].is_reading_only) continue;
    std::vector<PartReport>& parts = report.problems[problem].parts;
    const auto part = std::ranges::find(parts, name, &PartReport::name);
    if (part->score == part->max_score || part->verdict == Verdict::missing) continue;
    const AssignedProblem& assigned = variant.problems()[problem].get();
    // The value is written for the corrected problem.
    std::string as_typed = typed;
    for (const Typo& typo : typos_) {
      if (json_string(typed) != typo.meant || !has_text(assigned, typo.printed)) continue;
      as_typed = Document::parse({"", typo.printed}).root().text();
    }
    const AnswerKey key = key_with(assigned.key(), name, as_typed);
    const Report second =
        mark(key, sheet.entries(id, key.rubric.form), sheet.source(), Disclosure::hint);
    if (second.parts[part - parts.begin()].verdict != Verdict::correct) continue;
    give_full_marks(*part, "This answer is accepted too.");
  }
}

void Corrections::waive(AssignmentReport& report) const {
  for (ProblemReport& problem : report.problems) {
    if (!waives(problem.id) || problem.is_reading_only) continue;
    const bool dropped = waivers_.at(problem.id) == Waiver::drop;
    for (PartReport& part : problem.parts) {
      if (dropped) part.max_score = 0;
      give_full_marks(part, dropped ? "This problem was dropped, and does not count."
                                    : "Everybody gets the points for this problem.");
    }
  }
}

}  // namespace showwork
