#pragma once

#include "core/spec/keys.hpp"

// The keys of an assignment that only marking reads. None of them changes a fingerprint.

namespace showwork {

struct LateKeys : KeySet {
  Key due = required("due", type::text(), R"(When it is due, as in "2027-03-01 23:59".)");
  Key grace = optional("grace", type::text(), R"(Work this late is on time: "15 minutes".)");
  Key flat = optional("flat", type::text(), R"(What all late work loses: "10%" or "2 points".)");
  Key per_day = optional("per_day", type::text(), "What it loses for each day that has begun.");
  Key cutoff = optional("cutoff", type::text(), "Work after this time earns nothing.");
  Key untimed =
      optional("untimed", type::text(), "What late work loses if the LMS does not say how late.");
};

struct CorrectionKeys : KeySet {
  Key problem = required("problem", type::name(), "The id of a problem or a part.");
  Key action = required("action", type::keyword({"give", "drop", "accept", "typo"}),
                        "Give everybody its points, drop it, accept a second answer, or record "
                        "that a typo has been corrected.");
  Key answer = optional("answer", type::name(),
                        "For accept: the name of the answer, if the problem asks for several.");
  Key value =
      optional("value", type::text(), "For accept: the answer, as a student would type it.");
  Key printed = optional("printed", type::text(), "For typo: the whole text as the sheets had it.");
  Key meant =
      optional("meant", type::text(), "For typo: the whole text as the problem now has it.");
};

}  // namespace showwork
