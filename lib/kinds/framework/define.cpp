#include "kinds/framework/define.hpp"

namespace showwork {

Part part_for(AnswerName name, Shape shape, Asking asking) {
  const bool is_truth = shape.form == Shape::Form::truth;
  return {.name = std::string(name.text()),
          .points = std::move(asking.points),
          .ask = std::move(asking.ask),
          .how = std::move(asking.how),
          .example = is_truth ? "yes (or no)" : asking.example,
          .aliases = std::move(asking.aliases),
          .shape = std::move(shape)};
}

}  // namespace showwork
