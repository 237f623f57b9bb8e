# A project that knows showwork only as it is installed.
cmake_minimum_required(VERSION 3.25)
project(consumer CXX)

find_package(showwork 1.0 REQUIRED)
add_executable(consumer consumer.cpp)
target_link_libraries(consumer PRIVATE showwork::showwork)
