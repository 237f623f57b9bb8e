# Each layer may include only those that it USES, all of which stand above it here.

showwork_layer(base LINKS deps::utf8proc)
target_link_libraries(showwork_base PUBLIC deps::fmt)
showwork_layer(number USES base LINKS deps::gmp deps::mpfr)
showwork_layer(geometry USES number)
showwork_layer(region USES geometry LINKS deps::cgal)
showwork_layer(graph USES geometry)
showwork_layer(mesh USES geometry)
showwork_layer(planning USES region graph)
showwork_layer(spec USES geometry LINKS nlohmann_json::nlohmann_json)
showwork_layer(readers USES spec graph mesh)
showwork_layer(solution USES geometry)
showwork_layer(render USES solution)
showwork_layer(problem USES spec render)
showwork_layer(mesh_problem USES problem mesh)

add_subdirectory(kinds)
