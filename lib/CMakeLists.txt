# Each layer may include only those that it USES, all of which stand above it here.

showwork_layer(base LINKS deps::utf8proc)
target_link_libraries(showwork_base PUBLIC deps::fmt)
showwork_layer(number USES base LINKS deps::gmp deps::mpfr)
showwork_layer(geometry USES number)
showwork_layer(region USES geometry LINKS deps::cgal)
showwork_layer(graph USES geometry)
showwork_layer(mesh USES geometry)
showwork_layer(planning USES region graph)
showwork_layer(spec USES geometry)
showwork_layer(readers USES spec graph mesh)
showwork_layer(figure USES geometry)
showwork_layer(solution USES figure)
showwork_layer(render USES solution)
showwork_layer(sheet USES spec solution)
showwork_layer(marking USES sheet render)
showwork_layer(problem USES marking)
showwork_layer(mesh_problem USES problem mesh)
showwork_layer(classroom USES problem)
showwork_layer(archive USES base LINKS deps::minizip)
showwork_layer(gradebook USES classroom)
showwork_layer(grading USES gradebook archive LINKS Threads::Threads)
showwork_layer(gradescope USES grading)

# These take long whatever they are batched with, and seldom change.
set_source_files_properties(region/cgal.cpp base/fmt.cpp geometry/box_tree.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(kinds)
add_subdirectory(api)
