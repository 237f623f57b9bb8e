find_package(GTest REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PRIVATE SHOWWORK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC showwork_problem GTest::gmock GTest::gtest_main)

# Makes NAME_test from the sources in tests/FOLDER, NAME being its last component.
function(showwork_test folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE test_support ${ARGN})
  # The tests run for seconds and would take minutes longer to optimise.
  target_compile_options(${name}_test PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name}_test --gtest_brief=1)
endfunction()

# The tests mirror lib/.
get_property(layers GLOBAL PROPERTY SHOWWORK_LAYERS)
foreach(folder IN LISTS layers)
  cmake_path(GET folder FILENAME name)
  showwork_test(${folder} showwork_${name} deps::mpfr deps::gmp)
endforeach()
showwork_test(catalog showwork_catalog)
target_link_libraries(classroom_test PRIVATE showwork_catalog)

add_test(NAME cli COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/cli/cli_test.py")
add_test(NAME formats COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/cli/formats_test.py")
add_test(NAME assignments COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/cli/assignments_test.py")
set_tests_properties(cli formats assignments PROPERTIES ENVIRONMENT
                     "SHOWWORK=$<TARGET_FILE:showwork>")
