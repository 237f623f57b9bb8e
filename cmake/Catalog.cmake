# Adds the kind in lib/kinds/FOLDER, whose namespace is the folder's last component.
#
#   showwork_kind(FOLDER [USES layer...] [LINKS library...])
#
# It is a layer of its own, so no kind can include another.
function(showwork_kind folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
  cmake_path(GET folder FILENAME name)
  showwork_layer(kinds/${folder} USES problem ${arg_USES} LINKS ${arg_LINKS})
  set_property(GLOBAL APPEND PROPERTY SHOWWORK_KINDS ${name})
endfunction()

# Makes showwork_catalog, which defines `catalog()` from the kinds added so far.
function(showwork_catalog)
  get_property(kinds GLOBAL PROPERTY SHOWWORK_KINDS)
  list(TRANSFORM kinds REPLACE ".+" "namespace \\0 { Kind kind()$ }" OUTPUT_VARIABLE declarations)
  list(JOIN declarations "\n" declarations)
  string(REPLACE "$" ";" declarations "${declarations}")
  list(TRANSFORM kinds APPEND "::kind()" OUTPUT_VARIABLE entries)
  list(JOIN entries ", " entries)
  configure_file(catalog.cpp.in catalog.cpp @ONLY)

  list(TRANSFORM kinds PREPEND showwork_)
  add_library(showwork_catalog STATIC "${CMAKE_CURRENT_BINARY_DIR}/catalog.cpp")
  showwork_expose(catalog kinds/catalog.hpp)
  target_link_libraries(showwork_catalog PUBLIC showwork_problem PRIVATE ${kinds})
endfunction()
