#include "kinds/motion/config_space/mechanism.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/base/changed.hpp"
#include "core/base/strings.hpp"
#include "core/base/unicode.hpp"

namespace showwork::config_space {
namespace {

Coordinates position_of(const Mechanism& mechanism) {
  if (mechanism.motion == Motion::fixed) return {};
  Coordinates position{{"x", "the x-coordinate of the body"},
                       {"y", "the y-coordinate of the body"},
                       {"z", "the z-coordinate of the body"}};
  position.resize(mechanism.space);
  return position;
}

Coordinates orientation_of(const Mechanism& mechanism) {
  const Body body = mechanism.body;
  if (mechanism.motion != Motion::translate_rotate || body == Body::point || body == Body::ball) {
    return {};
  }
  if (mechanism.space == 2) return {{"θ", "the angle of the body to the x-axis"}};
  if (body == Body::segment) {
    return {{"α", "the heading of the body, about the z-axis"},
            {"β", "the elevation of the body above the xy-plane"}};
  }
  return {
      {"α", "the yaw of the body"}, {"β", "the pitch of the body"}, {"γ", "the roll of the body"}};
}

/// What each of a joint's coordinates measures.
std::vector<const char*> measures_of(Joint joint, std::size_t space) {
  if (joint == Joint::slider) return {"extension"};
  if (joint == Joint::hinge || space == 2) return {"angle"};
  if (joint == Joint::universal) return {"first angle", "second angle"};
  return {"yaw", "pitch", "roll"};
}

std::string joint_symbol(std::size_t number) { return "q" + subscript(number); }

}  // namespace

Coordinates Freedoms::all() const {
  Coordinates result = position;
  result.insert(result.end(), orientation.begin(), orientation.end());
  for (const Coordinates& joint : joints) result.insert(result.end(), joint.begin(), joint.end());
  return result;
}

Freedoms freedoms_of(const Mechanism& mechanism) {
  Freedoms result{position_of(mechanism), orientation_of(mechanism)};
  std::size_t count = 0;
  for (const Joint joint : mechanism.joints) {
    Coordinates& own = result.joints.emplace_back();
    for (const char* measure : measures_of(joint, mechanism.space)) {
      own.push_back({joint_symbol(++count), fmt::format("the {} of joint {}, a {}", measure,
                                                        result.joints.size(), noun_of(joint))});
    }
  }
  return result;
}

std::size_t dimensions_of(const Mechanism& mechanism) {
  return freedoms_of(mechanism).all().size();
}

std::size_t idle_turns(const Mechanism& mechanism) {
  const Mechanism rigid = changed(mechanism, &Mechanism::body, Body::rigid);
  return orientation_of(rigid).size() - orientation_of(mechanism).size();
}

bool has_flattened_joint(const Mechanism& mechanism) {
  return mechanism.space == 2 && std::ranges::any_of(mechanism.joints, [](Joint joint) {
           return joint == Joint::universal || joint == Joint::ball;
         });
}

const char* noun_of(Joint joint) {
  switch (joint) {
    case Joint::hinge: return "hinge";
    case Joint::slider: return "slider";
    case Joint::universal: return "universal joint";
    default: return "ball joint";
  }
}

std::string symbols_of(const Coordinates& coordinates) {
  std::vector<std::string> symbols(coordinates.size());
  std::ranges::transform(coordinates, symbols.begin(), &Coordinate::symbol);
  return join(symbols, ", ");
}

}  // namespace showwork::config_space
