#include "kinds/collisions/broad_phase/kind.hpp"
#include "problem/asking.hpp"

namespace showwork::broad_phase {

Question question(const Instance& instance, const Asked& asked) {
  Question result{
      .task =
          task_of(asked, {{"costs", "With each bound, what does one pair cost on average?"},
                          {"best", "Which bound makes the overall cost least? Give all that tie."},
                          {"break_even",
                           "At what narrow-phase cost would the two bounds cost the same "
                           "overall? Answer none unless there is exactly one such cost."}}),
      .room = 2 + 3 * static_cast<int>(asked.size())};
  state_data(instance, result.data);
  return result;
}

}  // namespace showwork::broad_phase
