# The page. This is a project of its own, as it has another compiler; ./build configures it.
cmake_minimum_required(VERSION 3.25)

# Clang is run directly, since emcc takes longer to start than a file of GMP takes to compile.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_COMPILER "${EMSCRIPTEN}/bin/clang-19")
set(CMAKE_CXX_COMPILER "${CMAKE_C_COMPILER}")
set(CMAKE_AR "${EMSCRIPTEN}/bin/llvm-ar")
set(CMAKE_RANLIB "${EMSCRIPTEN}/bin/llvm-ranlib")
file(GLOB emscripten "${EMSCRIPTEN}/lib/emscripten-*")
set(sysroot "${emscripten}/cache/sysroot")
# With 64-bit pointers, `long`, `size_t` and GMP's limbs are as in the program, so numbers, seeds
# and limits behave alike. The linker lowers the memory to 32 bits, which every browser has.
set(CMAKE_C_FLAGS "--target=wasm64-unknown-emscripten --sysroot=${sysroot} -Oz -w \
-Xclang -iwithsysroot/include/compat -fvisibility=hidden")
set(CMAKE_CXX_FLAGS "${CMAKE_C_FLAGS} -fwasm-exceptions -fno-rtti -Xclang -fno-pch-timestamp")
set(CMAKE_BUILD_TYPE Page)
project(showwork_web LANGUAGES C CXX)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
set(PROJECT_SOURCE_DIR "${root}")
include("${root}/cmake/Toolchain.cmake")
include("${root}/cmake/Assets.cmake")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
     "${root}/lib/core/base/*.cpp" "${root}/lib/core/number/*.cpp" "${root}/lib/core/spec/*.cpp"
     "${root}/lib/math/*.cpp" "${root}/lib/output/*.cpp" "${root}/lib/marking/*.cpp"
     "${root}/lib/kinds/*.cpp" "${root}/lib/course/assignment/*.cpp"
     "${root}/lib/course/practice/*.cpp")
# The page has no ICU, writes no file, and prints nothing.
list(FILTER sources EXCLUDE REGEX
     "/base/(encoding|scratch_folder)\\.cpp$|/render/(latex|pdf_|markdown|svg_page)")
assets_source(assets)
add_library(solver STATIC ${sources} "${assets}" solver.cpp stand_ins.cpp)
target_include_directories(solver PRIVATE "${root}/lib")
target_compile_definitions(solver PRIVATE BOOST_NO_CXX98_FUNCTION_BASE CGAL_USE_GMPXX=1 CGAL_NDEBUG
                           CGAL_DISABLE_ROUNDING_MATH_CHECK)
target_precompile_headers(solver PRIVATE "${root}/lib/kinds/framework/toolkit.hpp" <ranges>)

# Most of the time goes on templates that every file uses, so a unit is a whole folder, or the files
# of many kinds, whose namespaces keep them apart.
set_target_properties(solver PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
  string(REGEX MATCH "/lib/([a-z_]+/[a-z_]+)/" folder "${source}")
  string(MAKE_C_IDENTIFIER "${CMAKE_MATCH_1}" folder)
  if(folder MATCHES "^kinds_" AND NOT folder MATCHES "_(framework|shared)$")
    list(APPEND of_kinds "${source}")
    list(LENGTH of_kinds count)
    math(EXPR folder "${count} / 80")
  endif()
  if(source MATCHES "/(fmt|cgal|box_tree|json_reader|catalog)\\.cpp$")
    set_source_files_properties("${source}" PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                                COMPILE_OPTIONS -frtti)
  else()
    set_property(SOURCE "${source}" PROPERTY UNITY_GROUP ${folder})
  endif()
endforeach()

# Its many small files come last, so that no core is idle while a large unit ends.
include(Libraries.cmake)

# These few passes save a tenth of the size, in a small part of the time that -Oz takes.
string(JOIN , passes optimize-instructions duplicate-function-elimination merge-similar-functions
       simplify-locals vacuum coalesce-locals reorder-locals remove-unused-module-elements)
add_custom_command(
  OUTPUT compiled.js compiled.wasm
  DEPENDS solver libraries
  COMMAND "${CMAKE_COMMAND}" -E env "PATH=${EMSCRIPTEN}/bin:/usr/bin:/bin"
          "EM_BINARYEN_ROOT=${BINARYEN}" em++ "$<TARGET_FILE:solver>" "$<TARGET_FILE:libraries>"
          -o compiled.js -O1 -g0 -fwasm-exceptions -sMEMORY64=2 -sSTRICT --no-entry
          -Wno-experimental -Wno-version-check -sENVIRONMENT=worker -sMODULARIZE
          -sEXPORT_NAME=loadSolver -sDYNAMIC_EXECUTION=0 -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH
          -sINCOMING_MODULE_JS_API=instantiateWasm -sEXPORTED_FUNCTIONS=_respond
          -sEXPORTED_RUNTIME_METHODS=FS -sFORCE_FILESYSTEM
          "-sBINARYEN_EXTRA_PASSES=${passes}"
  VERBATIM)

file(GLOB page CONFIGURE_DEPENDS page/* "${root}/lib/output/render/assets/*")
add_custom_command(OUTPUT showwork.html DEPENDS pack compiled.js compiled.wasm ${page}
                   COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/pack" . "${emscripten}")
add_custom_target(page ALL DEPENDS showwork.html)
