include("${PROJECT_SOURCE_DIR}/cmake/Catalog.cmake")

# The catalog: a line for each kind, in the order that `showwork --help` lists them.

# Search
showwork_kind(search/astar_trace USES readers)
showwork_kind(search/graph_facts USES readers)
showwork_kind(search/path_smooth USES readers planning)

# Navigation meshes
showwork_kind(navigation/simplify)
showwork_kind(navigation/ear_clip USES readers)
showwork_kind(navigation/window_offset USES readers mesh_problem)

# Motion planning
showwork_kind(motion/cobstacle USES readers planning)
showwork_kind(motion/config_space)
showwork_kind(motion/dodge)

# Collisions
showwork_kind(collisions/hit_test)
showwork_kind(collisions/impact_time)
showwork_kind(collisions/separating_axis USES readers)
showwork_kind(collisions/broad_phase)
showwork_kind(collisions/grid_line)

# Animation
showwork_kind(animation/intercept)
showwork_kind(animation/skeleton)
showwork_kind(animation/quaternion)

# Meshes
showwork_kind(meshes/dcel_link USES readers mesh_problem)

# Procedural geometry
showwork_kind(procedural/fractal_dim LINKS deps::mpfr deps::gmp)
showwork_kind(procedural/perlin USES readers)
showwork_kind(procedural/curve USES readers)
showwork_kind(procedural/patch USES readers)

# Decisions
showwork_kind(decisions/fsm)
showwork_kind(decisions/decision_rules)
showwork_kind(decisions/behavior_tree)

# Other questions
showwork_kind(general/quiz)

showwork_catalog()
