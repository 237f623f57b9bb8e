# The libraries that showwork builds on, each as a target.

find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

# Makes the target deps::NAME. An archive is preferred, so that the program can be static.
function(showwork_find name header package)
  find_path(${name}_INCLUDE_DIR ${header})
  if(NOT ${name}_INCLUDE_DIR)
    message(FATAL_ERROR "${header} was not found. On Debian, install ${package}.")
  endif()
  add_library(deps::${name} INTERFACE IMPORTED)
  target_include_directories(deps::${name} INTERFACE ${${name}_INCLUDE_DIR})
  foreach(library IN LISTS ARGN)
    find_library(${library}_LIBRARY NAMES lib${library}.a ${library} REQUIRED)
    target_link_libraries(deps::${name} INTERFACE ${${library}_LIBRARY})
  endforeach()
endfunction()

showwork_find(cmark cmark-gfm-core-extensions.h "libcmark-gfm-dev and libcmark-gfm-extensions-dev"
              cmark-gfm-extensions cmark-gfm)
showwork_find(fmt fmt/core.h libfmt-dev) # Compiled in lib/core/base/fmt.cpp.
showwork_find(gmp gmpxx.h libgmp-dev gmpxx gmp)
showwork_find(gumbo gumbo.h libgumbo-dev gumbo)
showwork_find(icu unicode/ucnv.h libicu-dev)
# By name, so that only the static program copies the 30 MB of tables.
target_link_libraries(deps::icu INTERFACE icuuc icudata)
showwork_find(json nlohmann/json.hpp nlohmann-json3-dev)
showwork_find(minizip minizip/unzip.h libminizip-dev minizip z)
showwork_find(mpfr mpfr.h libmpfr-dev mpfr gmp)
showwork_find(pugixml pugixml.hpp libpugixml-dev pugixml)
showwork_find(utf8proc utf8proc.h libutf8proc-dev utf8proc)

# CGAL is all headers. Its own CMake package would bring in shared libraries.
showwork_find(cgal CGAL/version.h libcgal-dev mpfr gmpxx gmp)
target_compile_options(deps::cgal INTERFACE -frounding-math)
target_compile_definitions(deps::cgal INTERFACE CGAL_USE_GMPXX=1 CGAL_NDEBUG)
if(SHOWWORK_SANITIZE)
  # Its arrangements cast their records to derived classes that add no members.
  target_compile_options(deps::cgal INTERFACE -fno-sanitize=vptr)
endif()
