# The programs that tests/bench/run holds showwork to. Only that builds them.
foreach(peer IN ITEMS boost_dijkstra cgal_sum)
  add_executable(${peer} EXCLUDE_FROM_ALL peers/${peer}.cpp)
  target_link_libraries(${peer} PRIVATE deps::json)
endforeach()
target_link_libraries(cgal_sum PRIVATE deps::cgal)
