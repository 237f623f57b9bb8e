# Writes the man page, the completions and the schemas, from the program's own table of commands.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(write_reference ${sources})
target_link_libraries(write_reference PRIVATE showwork_commands)
target_compile_options(write_reference PRIVATE ${least_optimisation})
target_compile_definitions(write_reference PRIVATE SHOWWORK_VERSION="${PROJECT_VERSION}")

set(reference "${PROJECT_BINARY_DIR}/reference")
file(GLOB templates CONFIGURE_DEPENDS *.in)
add_custom_command(OUTPUT "${reference}/showwork.1"
                   COMMAND write_reference "${CMAKE_CURRENT_SOURCE_DIR}" "${reference}"
                   DEPENDS write_reference ${templates}
                   COMMENT "Writing the man page, completions and schemas")
add_custom_target(reference DEPENDS "${reference}/showwork.1")

# So that a build of the program alone can be installed.
add_dependencies(showwork reference)
