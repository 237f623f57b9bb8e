#include "marking/marker/marker.hpp"

namespace showwork {
namespace {

Text followed_parts(const Assessment& assessment) {
  return (assessment.followed.size() == 1 ? "answer to " : "answers to ") +
         listed(each(assessment.followed, code));
}

Text fault_sentence(const Assessment& assessment, Disclosure disclosure) {
  const Fault& fault = *assessment.judgement.fault;
  Text text = disclosure == Disclosure::hint ? fault.hint : fault.correction;
  if (!fault.place.empty()) text = compose("{}: {}", fault.place, text);
  if (!assessment.followed.empty()) {
    text = compose("given your {}, {}", followed_parts(assessment), text);
  }
  return capitalized(std::move(text)) + ".";
}

Text why_manual(const Assessment& assessment) {
  if (assessment.too_much_work) return ", because checking it automatically takes too much work";
  if (assessment.followed.empty()) return {};
  return compose(", because it may follow from your {}, which a person must mark first",
                 followed_parts(assessment));
}

Text follow_sentence(const Assessment& assessment, const Rubric& rubric) {
  const Text source = assessment.followed.empty() ? "earlier rows" : followed_parts(assessment);
  const Text start =
      compose("This is not the answer in the key, but it is correct given your {}", source);
  if (rubric.follow_through == 1) return start + ", so you lose no more points.";
  if (rubric.follow_through == 0) return start + ". This problem gives no credit for that.";
  return start + compose(". That earns {} of the credit.", rubric.follow_through);
}

Steps evidence_for(const Assessment& assessment, Disclosure disclosure) {
  const auto& evidence = assessment.judgement.evidence;
  return evidence ? evidence->words(disclosure == Disclosure::full) : Steps();
}

}  // namespace

Steps explain(const Assessment& assessment, const Part& part, const Rubric& rubric,
              Disclosure disclosure) {
  Steps feedback;
  if (assessment.convention != nullptr) {
    feedback.say("Your answer uses another convention, which is allowed. {}",
                 assessment.convention->mistake.explanation);
  }
  if (assessment.verdict == Verdict::correct) return feedback;
  if (assessment.verdict == Verdict::manual) {
    feedback.append(evidence_for(assessment, disclosure));
    feedback.say("A person must mark this answer{}. It earns no points until then.",
                 why_manual(assessment));
    return feedback;
  }
  const Judgement& judgement = assessment.judgement;
  Text text = judgement.fault ? fault_sentence(assessment, disclosure)
                              : follow_sentence(assessment, rubric);
  const auto add = [&](const Text& sentence) { text += when(!sentence.empty(), " " + sentence); };
  if (judgement.fault && part.why && assessment.followed.empty() &&
      disclosure == Disclosure::full) {
    // The score does not depend on this sentence, so it can be left out.
    add(within_limit([&] { return part.why(judgement.fault->subject); }).value_or(Text()));
  }
  if (assessment.mistake != nullptr) {
    if (assessment.has_other_errors) {
      add("Apart from other errors, your answer matches a wrong method.");
    }
    add(compose("{} ({})", assessment.mistake->explanation, code(assessment.mistake->id)));
    if (assessment.capped) {
      add("An answer that comes from a wrong method earns at most half of the points.");
    }
  } else if (judgement.fault && judgement.followed && rubric.follow_through > 0) {
    add("The later rows are marked using your own values.");
  }
  feedback.add(Paragraph{std::move(text)});
  feedback.append(evidence_for(assessment, disclosure));
  return feedback;
}

Steps explain_unreadable(const Entry& entry, const Part& part, const Source& sheet) {
  Steps feedback;
  const std::string& why = std::get<Unreadable>(entry.content).why;
  feedback.say("Line {} cannot be read: {}{}", line_number(sheet, entry.offset), verbatim(why),
               why.ends_with("?)") ? "" : ".");
  feedback.add(Listing{excerpt(sheet, entry.offset)});
  feedback.say("Write it like this, with your own values:");
  feedback.add(Listing{example_of(part)});
  return feedback;
}

void mention_remarks(Steps& feedback, const Entry& entry, const Source& sheet) {
  constexpr std::size_t most_named = 5;
  if (entry.remarks.empty()) return;
  std::vector<Text> lines(entry.remarks.size());
  for (std::size_t i = 0; i < std::min(lines.size(), most_named + 1); ++i) {
    lines[i] = line_number(sheet, entry.remarks[i]);
  }
  const bool one = lines.size() == 1;
  feedback.say("{} {} {}.", one ? "Line" : "Lines", listed(std::move(lines), most_named),
               one ? "was read as a comment, not as part of the answer"
                   : "were read as comments, not as part of the answer");
}

}  // namespace showwork
