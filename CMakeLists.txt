cmake_minimum_required(VERSION 3.25)
project(showwork VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Solver for the exam problems of a game-programming course")

option(SHOWWORK_TESTS "Build the tests" OFF)
option(SHOWWORK_WERROR "Treat compiler warnings as errors" OFF)
option(SHOWWORK_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(SHOWWORK_FUZZ "Build the fuzzers; needs Clang" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Assets.cmake)

add_subdirectory(lib)
add_subdirectory(apps/showwork)
add_subdirectory(apps/reference)
include(cmake/Install.cmake)

if(SHOWWORK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SHOWWORK_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
