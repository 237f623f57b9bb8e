file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(showwork_commands STATIC ${sources})
target_include_directories(showwork_commands PUBLIC .)
set_source_files_properties(command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON) # CLI11.
target_compile_options(showwork_commands PRIVATE ${least_optimisation})
target_link_libraries(showwork_commands PUBLIC showwork_library PRIVATE CLI11::CLI11)

add_executable(showwork main.cpp)
target_link_libraries(showwork PRIVATE showwork_commands)
set_target_properties(showwork PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS
                            SHOWWORK_VERSION="${PROJECT_VERSION}")

# Loading shared libraries takes longer than solving an exam problem. With plain -static, so does
# the first exception, which sorts the unwinding tables.
set(libraries ${gmp_LIBRARY} ${mpfr_LIBRARY} ${utf8proc_LIBRARY} ${minizip_LIBRARY} ${z_LIBRARY}
    ${gumbo_LIBRARY} ${pugixml_LIBRARY})
if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT CMAKE_CXX_FLAGS MATCHES "sanitize"
   AND NOT SHOWWORK_SANITIZE AND "${libraries}" MATCHES "^([^;]+\\.a;?)+$")
  target_link_options(showwork PRIVATE -static-pie)
endif()
