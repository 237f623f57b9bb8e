include("${PROJECT_SOURCE_DIR}/cmake/Catalog.cmake")

# The catalog: a line for each kind, in the order that `showwork --help` lists them.
showwork_kind(search/astar_trace USES readers)
showwork_kind(motion/cobstacle USES readers planning)
showwork_kind(navigation/window_offset USES readers mesh_problem)
showwork_kind(meshes/dcel_link USES readers mesh_problem)
showwork_kind(procedural/fractal_dim LINKS deps::mpfr deps::gmp)
showwork_kind(general/quiz)

showwork_catalog()
