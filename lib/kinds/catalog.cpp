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
namespace {

/// The declaration is built when it is first wanted, so a run pays only for the kinds that it uses.
template <Declaration (*Declare)()>
Kind row(std::string_view name, std::string_view subject, std::string_view summary) {
  const auto once = []() -> const Declaration& {
    static const Declaration declaration = Declare();
    return declaration;
  };
  return {name, subject, summary, example_of(name), once};
}

}  // namespace

std::span<const Kind> catalog() {
  constexpr std::string_view searching = "Search";
  constexpr std::string_view navigation = "Navigation meshes";
  constexpr std::string_view motion = "Motion planning";
  constexpr std::string_view collisions = "Collisions";
  constexpr std::string_view physics = "Crowds and physics";
  constexpr std::string_view animation = "Animation";
  constexpr std::string_view meshes = "Meshes";
  constexpr std::string_view procedural = "Procedural geometry";
  constexpr std::string_view decisions = "Decisions";
  constexpr std::string_view other = "Other questions";
  static const std::vector<Kind> kinds{
      row<astar_trace::declare>(
          "astar-trace", searching,
          "Trace A*, Dijkstra's algorithm or best-first search on a graph or a grid"),
      row<graph_facts::declare>(
          "graph-facts", searching,
          "Say whether a graph is connected, cyclic or a tree, and list its paths"),
      row<path_smooth::declare>(
          "path-smooth", searching,
          "Straighten a path greedily, and compare it with the shortest path"),
      row<simplify::declare>("simplify", navigation,
                             "Simplify a polygonal curve by the Ramer-Douglas-Peucker algorithm"),
      row<ear_clip::declare>("ear-clip", navigation,
                             "Triangulate a polygon by cutting ears, shortest cutting edge first"),
      row<window_offset::declare>(
          "window-offset", navigation,
          "Find the windows through which a disk can cross a navigation mesh"),
      row<funnel::declare>("funnel", navigation,
                           "Pull a path tight through the portals of a navigation mesh"),
      row<walkable::declare>("walkable", navigation,
                             "Find the faces that are gentle enough to walk on, and their regions"),
      row<quadtree::declare>("quadtree", navigation,
                             "Split a map into a quadtree, and find a path through its leaves"),
      row<path_quality::declare>("path-quality", navigation,
                                 "Compare paths by length, turning, cost of terrain and clearance"),
      row<cobstacle::declare>("cobstacle", motion,
                              "C-obstacles of a translating robot, and a shortest path among them"),
      row<config_space::declare>(
          "config-space", motion,
          "Count the dimensions of a configuration space, and say what each means"),
      row<dodge::declare>(
          "dodge", motion,
          "Dodge falling missiles: C-obstacles in the (t, x) plane, and a safe path"),
      row<pursuit::declare>("pursuit", motion,
                            "Find a path on which a pursuer must see an evader of any speed"),
      row<medial_axis::declare>(
          "medial-axis", motion,
          "Find the medial axis of a polygon, with its junctions and clearances"),
      row<roadmap::declare>("roadmap", motion,
                            "Build a probabilistic roadmap from its samples, and search it"),
      row<rrt::declare>("rrt", motion, "Grow a rapidly-exploring random tree from its samples"),
      row<potential_field::declare>("potential-field", motion,
                                    "Find the forces of a potential field, and follow them"),
      row<hit_test::declare>(
          "hit-test", collisions,
          "Test a point or a segment against a disk, cylinder, sphere, box or cone"),
      row<impact_time::declare>(
          "impact-time", collisions,
          "Find when a moving ball meets a plane, exactly and by interval halving"),
      row<separating_axis::declare>(
          "separating-axis", collisions,
          "Test two convex polygons or boxes for overlap, and find how deep it is"),
      row<broad_phase::declare>("broad-phase", collisions,
                                "Choose the bounding volume that makes collision tests cheapest"),
      row<grid_line::declare>(
          "grid-line", collisions,
          "Find the grid squares that a line crosses, or the one that holds a point"),
      row<flock::declare>("flock", physics,
                          "The four flocking forces on a boid, and its next step"),
      row<velocity_obstacle::declare>(
          "velocity-obstacle", physics,
          "The forbidden velocities of a walker in a crowd, and the best allowed one"),
      row<particles::declare>(
          "particles", physics,
          "Step a particle under gravity, drag and a spring, by Euler's method"),
      row<inverse_kinematics::declare>(
          "inverse-kinematics", physics,
          "The joint angles with which an arm of two links reaches a target"),
      row<intercept::declare>(
          "intercept", animation,
          "Aim a ball so that it meets a runner: the angle, the time and the place"),
      row<skeleton::declare>(
          "skeleton", animation,
          "Pose a skeleton: local matrices, a point in each frame, and skinning"),
      row<quaternion::declare>(
          "quaternion", animation,
          "Quaternions: from an axis and angle, products, slerp, rotating a vector"),
      row<dcel_link::declare>(
          "dcel-link", meshes,
          "Walk a DCEL: a vertex's link, an edge's neighbours, a segment's crossings"),
      row<fractal_dim::declare>(
          "fractal-dim", procedural,
          "The dimension of a fractal, from its copies, L-system or drawn generator"),
      row<perlin::declare>(
          "perlin", procedural,
          "Evaluate Perlin noise at a point: dot products, faded weights and octaves"),
      row<curve::declare>(
          "curve", procedural,
          "Expand and evaluate a linear, Hermite, Bezier or interpolating cubic curve"),
      row<patch::declare>(
          "patch", procedural,
          "Find a point, a normal and a mesh of a planar, bilinear or bicubic patch"),
      row<turtle::declare>("turtle", procedural,
                           "Grow an L-system, with chance or in 3D, and draw it with a turtle"),
      row<mandelbrot::declare>("mandelbrot", procedural,
                               "The orbit of a point: when it escapes, or its period"),
      row<csg::declare>(
          "csg", procedural,
          "Constructive solid geometry: test points and a ray against a tree of solids"),
      row<shading::declare>("shading", procedural,
                            "The shading equation of Phong or Blinn, with bump mapping"),
      row<fsm::declare>("fsm", decisions,
                        "Run a finite state machine, or mark a student's design of one"),
      row<decision_rules::declare>(
          "decision-rules", decisions,
          "Turn a decision tree into rules, and find its action on given facts"),
      row<behavior_tree::declare>("behavior-tree", decisions,
                                  "Tick a behavior tree: the leaves that it runs, and its result"),
      row<quiz::declare>(
          "quiz", other,
          "A question with the author's own key: choices, matching, a word or prose"),
  };
  return kinds;
}

}  // namespace showwork
