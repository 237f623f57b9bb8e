# The language, the warnings and the compiler cache.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
# Most of the time of a run goes on core and math, so the rest is compiled for the speed of the build.
set(light_optimisation $<$<CONFIG:Release>:-O1>)
set(least_optimisation $<$<CONFIG:Release>:-Og>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_BUILD_TYPE STREQUAL "Release")
  # GCC is slow on the huge functions that it makes by inlining all that is called once, and on the
  # clean-up code that marks the end of each object's life.
  list(APPEND light_optimisation -fno-inline-functions-called-once -fno-lifetime-dse)
  list(APPEND least_optimisation -fno-lifetime-dse -fira-region=one)
endif()

# Most of a small file's time goes on templates that every file uses, so a folder is compiled as one
# unit. Two of its files therefore cannot each have a private function of the same signature.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

# A release has larger units still, each given here as NAME=FOLDERS. A program that links the library
# takes in whole units, so what needs minizip, gumbo or pugixml is in none that the API uses.
set(release_units "core=core/(base|number|spec)" "files=core/(archive|documents)" math=math
    marking=marking "output=output|api" "classes=course/(autograder|grading|lms)"
    "shared=kinds($|/framework|/shared)|course/(assignment|practice)"
    motion=kinds/motion navigation=kinds/navigation procedural=kinds/procedural
    "bodies=kinds/(animation|collisions|physics)" "graphs=kinds/(decisions|general|meshes|search)")

function(batch_by_folder target)
  set_property(TARGET ${target} PROPERTY UNITY_BUILD_MODE GROUP)
  get_property(sources TARGET ${target} PROPERTY SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(RELATIVE_PATH source OUTPUT_VARIABLE folder)
    cmake_path(GET folder PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER "${folder}" group)
    foreach(unit IN LISTS release_units)
      string(REGEX MATCH "(.*)=(.*)" unit "${unit}")
      set(name "${CMAKE_MATCH_1}")
      if(CMAKE_BUILD_TYPE STREQUAL "Release" AND folder MATCHES "^(${CMAKE_MATCH_2})")
        set(group ${name})
      endif()
    endforeach()
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
  endforeach()
endfunction()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without CCACHE_DEPEND, each unit would be preprocessed twice. Huge pages speed up the compiler.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_DEPEND=1
      GLIBC_TUNABLES=glibc.malloc.hugetlb=1
      CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
endif()

# Warnings take time, and are of no use to someone who only wants the program.
if(SHOWWORK_WERROR OR NOT CMAKE_BUILD_TYPE STREQUAL "Release")
  add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wold-style-cast
                      -Wnon-virtual-dtor)
endif()
add_compile_options(
  -Wno-missing-field-initializers # Designated initializers leave members to their defaults.
  -Wno-sign-conversion
  -fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=
  -ffp-contract=off # Fused multiply-adds would make printed digits depend on the processor.
)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 reports both falsely inside std::string and std::variant (GCC bugs 105329, 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  add_compile_options(-Wno-subobject-linkage) # It takes a file in a batch for a header.
  add_compile_options(--param=ggc-min-heapsize=524288) # It then collects less garbage, and is faster.
endif()
if(SHOWWORK_WERROR)
  add_compile_options(-Werror)
endif()

if(SHOWWORK_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SHOWWORK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
