# Lets showwork_NAME and its users include lib/PATH, through a link in an include folder of its own.
function(showwork_expose name path)
  set(link "${PROJECT_BINARY_DIR}/layers/${name}/${path}")
  cmake_path(GET link PARENT_PATH parent)
  file(MAKE_DIRECTORY "${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/lib/${path}" "${link}" SYMBOLIC)
  target_include_directories(showwork_${name} PUBLIC "${PROJECT_BINARY_DIR}/layers/${name}")
endfunction()

# Makes the library showwork_NAME from the sources in lib/FOLDER, NAME being its last component.
#
#   showwork_layer(FOLDER [USES layer...] [LINKS library...])
#
# A layer sees its own folder and those of the layers that it USES, and nothing else, so an include
# that runs the wrong way does not compile.
function(showwork_layer folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS")
  cmake_path(GET folder FILENAME name)
  file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/lib/${folder}/*.cpp")
  list(TRANSFORM arg_USES PREPEND showwork_)
  add_library(showwork_${name} STATIC ${sources})
  showwork_expose(${name} ${folder})
  target_link_libraries(showwork_${name} PUBLIC ${arg_USES} PRIVATE ${arg_LINKS})
  set_property(GLOBAL APPEND PROPERTY SHOWWORK_LAYERS ${folder})
endfunction()
