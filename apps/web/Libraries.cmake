# The C libraries, as the target `libraries`. Their own build systems take several minutes to find
# out what is stated here.

set(CMAKE_UNITY_BUILD OFF)
set(cmark "${SOURCES}/libcmark-gfm-dev")
set(gmp "${SOURCES}/libgmp-dev")
set(mpfr "${SOURCES}/libmpfr-dev/src")
set(made "${CMAKE_CURRENT_BINARY_DIR}/made")

# The system's headers serve, but those of its C library must stay out of sight.
file(MAKE_DIRECTORY "${made}/include")
file(GLOB headers /usr/include/cmark-gfm*.h /usr/include/*-linux-gnu/gmp.h)
foreach(name boost CGAL fmt gmpxx.h mpfr.h nlohmann utf8proc.h)
  list(APPEND headers /usr/include/${name})
endforeach()
foreach(header IN LISTS headers)
  cmake_path(GET header FILENAME name)
  file(CREATE_LINK "${header}" "${made}/include/${name}" SYMBOLIC)
endforeach()
include_directories(SYSTEM "${made}/include")

# Writes one of GMP's tables, with the program that GMP has for that.
function(gmp_table header program)
  if(NOT EXISTS "${made}/${header}")
    execute_process(COMMAND cc -w "${gmp}/gen-${program}.c" -o "${made}/gen-${program}" -lm
                    COMMAND_ERROR_IS_FATAL ANY)
    execute_process(COMMAND "${made}/gen-${program}" ${ARGN} OUTPUT_FILE "${made}/${header}"
                    COMMAND_ERROR_IS_FATAL ANY)
  endif()
endfunction()
gmp_table(fac_table.h fac 64 0)
gmp_table(fib_table.c fib table 64 0)
gmp_table(fib_table.h fib header 64 0)
gmp_table(jacobitab.h jacobitab)
gmp_table(mp_bases.c bases table 64 0)
gmp_table(mp_bases.h bases header 64 0)
gmp_table(perfsqr.h psqr 64 0)
gmp_table(trialdivtab.h trialdivtab 64 8000)
file(CONFIGURE OUTPUT "${made}/config.h" CONTENT "")
configure_file("${mpfr}/mparam_h.in" "${made}/mparam.h" COPYONLY)
set(facts HAVE_STDINT_H=1 HAVE_INTTYPES_H=1 HAVE_DOUBLE_IEEE_LITTLE_ENDIAN=1)

file(GLOB sources "${gmp}/mp[fqz]/*.c" "${gmp}/rand/*.c"
     "${gmp}/mpn/generic/*.c" "${gmp}/mp_*.c")
list(FILTER sources EXCLUDE REGEX "/(logops_n|popham|sec_[a-z0-9_]*|udiv_w_sdiv)\\.c$")
foreach(name assert errno extract-dbl invalid memory nextprime primesieve tal-reent)
  list(APPEND sources "${gmp}/${name}.c")
endforeach()
add_library(gmp OBJECT ${sources} "${made}/fib_table.c" "${made}/mp_bases.c")
target_include_directories(gmp PRIVATE "${made}" "${gmp}" "${gmp}/mpn/generic")
target_compile_definitions(gmp PRIVATE ${facts} __GMP_WITHIN_GMP NO_ASM WANT_TMP_REENTRANT=1
                           HAVE_LIMB_LITTLE_ENDIAN=1 HAVE_MEMSET=1 HAVE_UNISTD_H=1 HAVE_RAISE=1
                           SIZEOF_MP_LIMB_T=8 SIZEOF_UNSIGNED_LONG=8)

file(GLOB sources "${mpfr}/*.c")
# These are included by others, or are for input and output.
list(FILTER sources EXCLUDE REGEX
     "/(jyn_asympt|round_raw_generic|.*_extracted|.*printf|fpif|.et_(d64|d128|float128|ld))\\.c$")
add_library(mpfr OBJECT ${sources})
target_include_directories(mpfr PRIVATE "${made}" "${mpfr}")
target_compile_definitions(mpfr PRIVATE ${facts} NO_ASM HAVE_LITTLE_ENDIAN=1 HAVE_STDARG=1)

file(GLOB sources "${cmark}/src/*.c" "${cmark}/extensions/*.c")
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(cmark OBJECT ${sources})
target_include_directories(cmark PRIVATE "${cmark}/src" /usr/include/cmark-gfm)

add_library(libraries STATIC "${SOURCES}/libutf8proc-dev/utf8proc.c")
target_link_libraries(libraries PRIVATE cmark gmp mpfr)
