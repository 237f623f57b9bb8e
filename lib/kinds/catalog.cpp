#include "kinds/catalog.hpp"

#include "kinds/animation/intercept/kind.hpp"
#include "kinds/animation/quaternion/kind.hpp"
#include "kinds/animation/skeleton/kind.hpp"
#include "kinds/collisions/broad_phase/kind.hpp"
#include "kinds/collisions/grid_line/kind.hpp"
#include "kinds/collisions/hit_test/kind.hpp"
#include "kinds/collisions/impact_time/kind.hpp"
#include "kinds/collisions/separating_axis/kind.hpp"
#include "kinds/decisions/behavior_tree/kind.hpp"
#include "kinds/decisions/decision_rules/kind.hpp"
#include "kinds/decisions/fsm/kind.hpp"
#include "kinds/general/quiz/kind.hpp"
#include "kinds/meshes/dcel_link/kind.hpp"
#include "kinds/motion/cobstacle/kind.hpp"
#include "kinds/motion/config_space/kind.hpp"
#include "kinds/motion/dodge/kind.hpp"
#include "kinds/motion/medial_axis/kind.hpp"
#include "kinds/motion/potential_field/kind.hpp"
#include "kinds/motion/pursuit/kind.hpp"
#include "kinds/motion/roadmap/kind.hpp"
#include "kinds/motion/rrt/kind.hpp"
#include "kinds/navigation/ear_clip/kind.hpp"
#include "kinds/navigation/funnel/kind.hpp"
#include "kinds/navigation/path_quality/kind.hpp"
#include "kinds/navigation/quadtree/kind.hpp"
#include "kinds/navigation/simplify/kind.hpp"
#include "kinds/navigation/walkable/kind.hpp"
#include "kinds/navigation/window_offset/kind.hpp"
#include "kinds/physics/flock/kind.hpp"
#include "kinds/physics/inverse_kinematics/kind.hpp"
#include "kinds/physics/particles/kind.hpp"
#include "kinds/physics/velocity_obstacle/kind.hpp"
#include "kinds/procedural/csg/kind.hpp"
#include "kinds/procedural/curve/kind.hpp"
#include "kinds/procedural/fractal_dim/kind.hpp"
#include "kinds/procedural/mandelbrot/kind.hpp"
#include "kinds/procedural/patch/kind.hpp"
#include "kinds/procedural/perlin/kind.hpp"
#include "kinds/procedural/shading/kind.hpp"
#include "kinds/procedural/turtle/kind.hpp"
#include "kinds/search/astar_trace/kind.hpp"
#include "kinds/search/graph_facts/kind.hpp"
#include "kinds/search/path_smooth/kind.hpp"

namespace showwork {

std::span<const Kind> catalog() {
  static const std::vector<Kind> kinds{
      astar_trace::kind(),
      graph_facts::kind(),
      path_smooth::kind(),
      simplify::kind(),
      ear_clip::kind(),
      window_offset::kind(),
      funnel::kind(),
      walkable::kind(),
      quadtree::kind(),
      path_quality::kind(),
      cobstacle::kind(),
      config_space::kind(),
      dodge::kind(),
      pursuit::kind(),
      medial_axis::kind(),
      roadmap::kind(),
      rrt::kind(),
      potential_field::kind(),
      hit_test::kind(),
      impact_time::kind(),
      separating_axis::kind(),
      broad_phase::kind(),
      grid_line::kind(),
      flock::kind(),
      velocity_obstacle::kind(),
      particles::kind(),
      inverse_kinematics::kind(),
      intercept::kind(),
      skeleton::kind(),
      quaternion::kind(),
      dcel_link::kind(),
      fractal_dim::kind(),
      perlin::kind(),
      curve::kind(),
      patch::kind(),
      turtle::kind(),
      mandelbrot::kind(),
      csg::kind(),
      shading::kind(),
      fsm::kind(),
      decision_rules::kind(),
      behavior_tree::kind(),
      quiz::kind(),
  };
  return kinds;
}

}  // namespace showwork
