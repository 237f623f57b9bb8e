#pragma once

#include "kinds/framework/toolkit.hpp"

namespace showwork::config_space {

namespace limits {
inline constexpr std::size_t joints = 1'000;
inline constexpr std::size_t drawn_joints = 6;
}  // namespace limits

enum class Body { point, segment, ball, rigid };
enum class Motion { translate_rotate, translate, fixed };
enum class Joint { hinge, slider, universal, ball };

inline constexpr auto body_words = keywords<Body>({{"point", Body::point},
                                                   {"segment", Body::segment},
                                                   {"ball", Body::ball},
                                                   {"rigid", Body::rigid}});
inline constexpr auto motion_words =
    keywords<Motion>({{"translate-rotate", Motion::translate_rotate},
                      {"translate", Motion::translate},
                      {"fixed", Motion::fixed}});
inline constexpr auto joint_words = keywords<Joint>({{"hinge", Joint::hinge},
                                                     {"slider", Joint::slider},
                                                     {"universal", Joint::universal},
                                                     {"ball", Joint::ball}});

/// A body, and one more rigid part for each joint. The joints form no loop.
struct Instance {
  std::size_t space = 3;
  Body body = Body::rigid;
  Motion motion = Motion::translate_rotate;
  std::vector<Joint> joints;
};

struct Answers {
  Answer<std::size_t, "dimensions"> dimensions;
  Answer<std::vector<std::string>, "coordinates"> coordinates;
  std::vector<Warning> warnings;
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
  /// The number of coordinates of all the joints.
  std::size_t of_joints() const { return all().size() - position.size() - orientation.size(); }
};

Freedoms freedoms_of(const Instance& instance);

/// How many of the turns that the body may make leave it the same.
std::size_t idle_turns(const Instance& instance);
/// Whether it lies in the plane, and has a joint that could turn out of the plane.
bool has_flattened_joint(const Instance& instance);

inline const char* noun_of(Joint joint) {
  constexpr std::array nouns{"hinge", "slider", "universal joint", "ball joint"};
  return nouns.at(static_cast<std::size_t>(joint));
}

Answers solve(const Instance& instance);
void explain(const Instance& instance, const Answers& answers, Steps& steps);
Question question(const Instance& instance, const Asked& asked);
void marking(const Instance& instance, Rubric& rubric);
void mistakes(const Instance& instance, Mistakes<Answers>& found);
Generator generator();
Declaration declare();

}  // namespace showwork::config_space
