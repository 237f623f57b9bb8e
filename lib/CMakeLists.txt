# libshowwork.a holds every folder here. scripts/check-layers says which may include which.

add_library(showwork_library STATIC)
set_target_properties(showwork_library PROPERTIES OUTPUT_NAME showwork)
target_include_directories(showwork_library PUBLIC . api/include)
set(dependencies deps::mpfr deps::gmp deps::utf8proc deps::minizip deps::icu deps::json
                 deps::cmark deps::gumbo deps::pugixml)
target_link_libraries(showwork_library PUBLIC deps::fmt PRIVATE ${dependencies} Threads::Threads)

# In a release's large units, precompiled headers save GCC no time.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

# Adds SOURCES to the library, as a target of their own so that they can have their own options.
function(showwork_objects name)
  add_library(${name} OBJECT ${ARGN})
  target_include_directories(${name} PRIVATE . api/include)
  target_link_libraries(${name} PRIVATE deps::fmt ${dependencies})
  target_sources(showwork_library PRIVATE $<TARGET_OBJECTS:${name}>)
  batch_by_folder(${name})
endfunction()

file(GLOB_RECURSE computing CONFIGURE_DEPENDS core/*.cpp math/*.cpp marking/procedures/*.cpp)
list(FILTER computing EXCLUDE REGEX "/region/cgal.cpp$")
showwork_objects(computing ${computing})
target_precompile_headers(computing PRIVATE core/base/prelude.hpp)
# These take long whatever they are batched with, and seldom change.
set_property(SOURCE core/base/fmt.cpp core/spec/json_reader.cpp math/geometry/box_tree.cpp
             PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
set_property(SOURCE core/base/fmt.cpp PROPERTY SKIP_PRECOMPILE_HEADERS ON)

showwork_objects(cgal math/region/cgal.cpp)
target_link_libraries(cgal PRIVATE deps::cgal)
target_compile_options(cgal PRIVATE ${light_optimisation})

file(GLOB_RECURSE kinds CONFIGURE_DEPENDS kinds/*.cpp course/*.cpp)
showwork_objects(kinds ${kinds})
target_compile_options(kinds PRIVATE ${least_optimisation})
target_compile_definitions(kinds PRIVATE SHOWWORK_VERSION="${PROJECT_VERSION}")
target_precompile_headers(kinds PRIVATE kinds/framework/toolkit.hpp)

file(GLOB_RECURSE explaining CONFIGURE_DEPENDS output/*.cpp marking/*.cpp api/*.cpp)
list(REMOVE_ITEM explaining ${computing})
showwork_objects(explaining ${explaining})
target_precompile_headers(explaining PRIVATE core/base/prelude.hpp)
assets_source(assets)
target_sources(showwork_library PRIVATE "${assets}")
target_compile_options(explaining PRIVATE ${light_optimisation})
target_compile_definitions(explaining PRIVATE SHOWWORK_VERSION="${PROJECT_VERSION}")
