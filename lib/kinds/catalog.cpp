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

/// Builds a declaration when it is first wanted, so a run pays only for the kinds that it uses.
template <Declaration (*Declare)()>
const Declaration& once() {
  static const Declaration declaration = Declare();
  return declaration;
}

constexpr Kind row(std::string_view name, std::string_view subject,
                   const Declaration& (*declaration)(), std::string_view summary) {
  return {.name = name, .subject = subject, .summary = summary, .declaration = declaration};
}

constexpr std::array listed_kinds{
    row("astar-trace", "Search", once<astar_trace::declare>,
        "Trace A*, Dijkstra's algorithm or best-first search on a graph or a grid"),
    row("graph-facts", "Search", once<graph_facts::declare>,
        "Say whether a graph is connected, cyclic or a tree, and list its paths"),
    row("path-smooth", "Search", once<path_smooth::declare>,
        "Straighten a path greedily, and compare it with the shortest path"),
    row("simplify", "Navigation meshes", once<simplify::declare>,
        "Simplify a polygonal curve by the Ramer-Douglas-Peucker algorithm"),
    row("ear-clip", "Navigation meshes", once<ear_clip::declare>,
        "Triangulate a polygon by cutting ears, shortest cutting edge first"),
    row("window-offset", "Navigation meshes", once<window_offset::declare>,
        "Find the windows through which a disk can cross a navigation mesh"),
    row("funnel", "Navigation meshes", once<funnel::declare>,
        "Pull a path tight through the portals of a navigation mesh"),
    row("walkable", "Navigation meshes", once<walkable::declare>,
        "Find the faces that are gentle enough to walk on, and their regions"),
    row("quadtree", "Navigation meshes", once<quadtree::declare>,
        "Split a map into a quadtree, and find a path through its leaves"),
    row("path-quality", "Navigation meshes", once<path_quality::declare>,
        "Compare paths by length, turning, cost of terrain and clearance"),
    row("cobstacle", "Motion planning", once<cobstacle::declare>,
        "C-obstacles of a translating robot, and a shortest path among them"),
    row("config-space", "Motion planning", once<config_space::declare>,
        "Count the dimensions of a configuration space, and say what each means"),
    row("dodge", "Motion planning", once<dodge::declare>,
        "Dodge falling missiles: C-obstacles in the (t, x) plane, and a safe path"),
    row("pursuit", "Motion planning", once<pursuit::declare>,
        "Find a path on which a pursuer must see an evader of any speed"),
    row("medial-axis", "Motion planning", once<medial_axis::declare>,
        "Find the medial axis of a polygon, with its junctions and clearances"),
    row("roadmap", "Motion planning", once<roadmap::declare>,
        "Build a probabilistic roadmap from its samples, and search it"),
    row("rrt", "Motion planning", once<rrt::declare>,
        "Grow a rapidly-exploring random tree from its samples"),
    row("potential-field", "Motion planning", once<potential_field::declare>,
        "Find the forces of a potential field, and follow them"),
    row("hit-test", "Collisions", once<hit_test::declare>,
        "Test a point or a segment against a disk, cylinder, sphere, box or cone"),
    row("impact-time", "Collisions", once<impact_time::declare>,
        "Find when a moving ball meets a plane, exactly and by interval halving"),
    row("separating-axis", "Collisions", once<separating_axis::declare>,
        "Test two convex polygons or boxes for overlap, and find how deep it is"),
    row("broad-phase", "Collisions", once<broad_phase::declare>,
        "Choose the bounding volume that makes collision tests cheapest"),
    row("grid-line", "Collisions", once<grid_line::declare>,
        "Find the grid squares that a line crosses, or the one that holds a point"),
    row("flock", "Crowds and physics", once<flock::declare>,
        "The four flocking forces on a boid, and its next step"),
    row("velocity-obstacle", "Crowds and physics", once<velocity_obstacle::declare>,
        "The forbidden velocities of a walker in a crowd, and the best allowed one"),
    row("particles", "Crowds and physics", once<particles::declare>,
        "Step a particle under gravity, drag and a spring, by Euler's method"),
    row("inverse-kinematics", "Crowds and physics", once<inverse_kinematics::declare>,
        "The joint angles with which an arm of two links reaches a target"),
    row("intercept", "Animation", once<intercept::declare>,
        "Aim a ball so that it meets a runner: the angle, the time and the place"),
    row("skeleton", "Animation", once<skeleton::declare>,
        "Pose a skeleton: local matrices, a point in each frame, and skinning"),
    row("quaternion", "Animation", once<quaternion::declare>,
        "Quaternions: from an axis and angle, products, slerp, rotating a vector"),
    row("dcel-link", "Meshes", once<dcel_link::declare>,
        "Walk a DCEL: a vertex's link, an edge's neighbours, a segment's crossings"),
    row("fractal-dim", "Procedural geometry", once<fractal_dim::declare>,
        "The dimension of a fractal, from its copies, L-system or drawn generator"),
    row("perlin", "Procedural geometry", once<perlin::declare>,
        "Evaluate Perlin noise at a point: dot products, faded weights and octaves"),
    row("curve", "Procedural geometry", once<curve::declare>,
        "Expand and evaluate a linear, Hermite, Bezier or interpolating cubic curve"),
    row("patch", "Procedural geometry", once<patch::declare>,
        "Find a point, a normal and a mesh of a planar, bilinear or bicubic patch"),
    row("turtle", "Procedural geometry", once<turtle::declare>,
        "Grow an L-system, with chance or in 3D, and draw it with a turtle"),
    row("mandelbrot", "Procedural geometry", once<mandelbrot::declare>,
        "The orbit of a point: when it escapes, or its period"),
    row("csg", "Procedural geometry", once<csg::declare>,
        "Constructive solid geometry: test points and a ray against a tree of solids"),
    row("shading", "Procedural geometry", once<shading::declare>,
        "The shading equation of Phong or Blinn, with bump mapping"),
    row("fsm", "Decisions", once<fsm::declare>,
        "Run a finite state machine, or mark a student's design of one"),
    row("decision-rules", "Decisions", once<decision_rules::declare>,
        "Turn a decision tree into rules, and find its action on given facts"),
    row("behavior-tree", "Decisions", once<behavior_tree::declare>,
        "Tick a behavior tree: the leaves that it runs, and its result"),
    row("quiz", "Other questions", once<quiz::declare>,
        "A question with the author's own key: choices, matching, a word or prose"),
};

}  // namespace

std::span<const Kind> catalog() {
  static const std::vector<Kind> kinds = mapped(listed_kinds, [](const Kind& kind) {
    return changed(kind, &Kind::example, example_of(kind.name));
  });
  return kinds;
}

}  // namespace showwork
