#include "kinds/general/quiz/instance.hpp"

namespace showwork::quiz {

const char* answer_name(Sort sort) {
  switch (sort) {
    case Sort::choose_one: return "choice";
    case Sort::choose_all: return "choices";
    case Sort::true_false: return "truth";
    case Sort::matching: return "matches";
    case Sort::short_answer: return "text";
    case Sort::number: return "number";
    default: return "prose";
  }
}

}  // namespace showwork::quiz
