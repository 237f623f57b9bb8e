#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/spec/keys.hpp"

namespace showwork::config_space {

namespace limits {
inline constexpr std::size_t joints = 1'000;
inline constexpr std::size_t drawn_joints = 6;
}  // namespace limits

enum class Body { point, segment, ball, rigid };
enum class Motion { translate_rotate, translate, fixed };
enum class Joint { hinge, slider, universal, ball };

inline constexpr Keywords<Body, 4> body_words{{{{"point", Body::point},
                                                {"segment", Body::segment},
                                                {"ball", Body::ball},
                                                {"rigid", Body::rigid}}}};
inline constexpr Keywords<Motion, 3> motion_words{{{{"translate-rotate", Motion::translate_rotate},
                                                    {"translate", Motion::translate},
                                                    {"fixed", Motion::fixed}}}};
inline constexpr Keywords<Joint, 4> joint_words{{{{"hinge", Joint::hinge},
                                                  {"slider", Joint::slider},
                                                  {"universal", Joint::universal},
                                                  {"ball", Joint::ball}}}};

/// A body, and a further rigid part for each joint. They close no loop.
struct Mechanism {
  std::size_t space = 3;
  Body body = Body::rigid;
  Motion motion = Motion::translate_rotate;
  std::vector<Joint> joints;
};

struct Coordinate {
  std::string symbol;
  std::string meaning;
};

using Coordinates = std::vector<Coordinate>;

/// The coordinates of a configuration, by what they belong to.
struct Freedoms {
  Coordinates position;
  Coordinates orientation;
  std::vector<Coordinates> joints;

  Coordinates all() const;
  /// How many the joints have between them.
  std::size_t of_joints() const { return all().size() - position.size() - orientation.size(); }
};

Freedoms freedoms_of(const Mechanism& mechanism);
std::size_t dimensions_of(const Mechanism& mechanism);

/// How many of the turns that the body may make leave it the same.
std::size_t idle_turns(const Mechanism& mechanism);
/// Whether it lies in the plane, and has a joint that is made to turn out of it.
bool has_flattened_joint(const Mechanism& mechanism);

/// "hinge", "ball joint".
const char* noun_of(Joint joint);
/// "x, y".
std::string symbols_of(const Coordinates& coordinates);

}  // namespace showwork::config_space
