#include "kinds/framework/define.hpp"

namespace showwork {

Part part_for(AnswerName name, Shape shape, Rational points, Text ask, std::string_view example,
              Names aliases) {
  return {.name = std::string(name.text()),
          .points = std::move(points),
          .ask = std::move(ask),
          .example = shape.form == Shape::Form::truth ? "yes (or no)" : example,
          .aliases = std::move(aliases),
          .shape = std::move(shape)};
}

}  // namespace showwork
