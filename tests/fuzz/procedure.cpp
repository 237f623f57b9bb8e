#include "kinds/shared/procedures/procedure.hpp"

#include "fuzz/target.hpp"
#include "marking/marker/report.hpp"
#include "marking/marker/rubric.hpp"

namespace showwork::fuzz {

/// The first byte chooses the task, and the rest is the pseudocode.
void procedure(std::string_view bytes) {
  if (bytes.empty()) return;
  const auto choice = static_cast<unsigned char>(bytes[0]);
  const procedures::Task task{static_cast<procedures::Goal>(choice % 4), choice % 8 >= 4};
  const Judgement judgement = procedures::judge_procedure(task, as_file(bytes.substr(1)).text);
  require(judgement.credit >= 0 && judgement.credit <= 1, "credit is from 0 to 1");
  require(judgement.is_right() == (judgement.credit == 1), "only a right procedure earns it all");
  if (judgement.is_right()) return;
  require(!plain_feedback({.feedback = judgement.evidence->words(true)}).empty(), "it says why");
  if (judgement.evidence->figure) judgement.evidence->figure(true);
}

}  // namespace showwork::fuzz
