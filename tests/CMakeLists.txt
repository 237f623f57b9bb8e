find_package(GTest REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
set_property(SOURCE support/folders.cpp
             PROPERTY COMPILE_DEFINITIONS SHOWWORK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# The tests run for seconds and would take minutes longer to optimise.
target_compile_options(test_support PUBLIC -O0)
target_precompile_headers(test_support PRIVATE <gmock/gmock.h> support/checking.hpp
                          support/solving.hpp ../lib/kinds/framework/toolkit.hpp)
target_link_libraries(test_support PUBLIC showwork_library GTest::gmock GTest::gtest_main)

# Makes NAME_test from the sources in tests/FOLDER, NAME being its last component.
function(showwork_test folder)
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE test_support deps::mpfr deps::gmp)
  target_precompile_headers(${name}_test REUSE_FROM test_support)
  add_test(NAME ${folder} COMMAND ${name}_test --gtest_brief=1)
endfunction()

add_subdirectory(bench)

# The tests mirror lib/.
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
list(TRANSFORM folders REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
  showwork_test(${folder})
endforeach()

# Each cli/NAME_test.py runs the program as its users do.
file(GLOB scripts CONFIGURE_DEPENDS cli/*_test.py)
foreach(script IN LISTS scripts)
  string(REGEX REPLACE ".*/(.*)_test\\.py" "\\1" name "${script}")
  add_test(NAME ${name} COMMAND "${script}")
  set_property(TEST ${name} PROPERTY ENVIRONMENT "SHOWWORK=$<TARGET_FILE:showwork>"
               "SHOWWORK_BUILD=${PROJECT_BINARY_DIR}" "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/bench")
endforeach()

# A sanitized program is neither static nor fit for another project to link.
if(SHOWWORK_SANITIZE OR CMAKE_CXX_FLAGS MATCHES "sanitize")
  set_tests_properties(install PROPERTIES DISABLED ON)
  set_property(TEST manual APPEND PROPERTY ENVIRONMENT SHOWWORK_SANITIZED=1)
endif()
