cmake_minimum_required(VERSION 3.25)
project(showwork VERSION 0.1.0 LANGUAGES CXX)

option(SHOWWORK_TESTS "Build the tests" OFF)
option(SHOWWORK_WERROR "Treat compiler warnings as errors" OFF)
option(SHOWWORK_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

include(cmake/Toolchain.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Layers.cmake)

add_subdirectory(lib)
add_subdirectory(apps/showwork)

if(SHOWWORK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
