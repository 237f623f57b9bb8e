# Sets RESULT to a source file that holds the styles, scripts and TeX macros of our pages, the words
# that answers are read with, and each kind's example, as strings.
function(assets_source result)
  set(folder "${PROJECT_SOURCE_DIR}/lib/output/render/assets")
  file(GLOB files CONFIGURE_DEPENDS "${folder}/*.css" "${folder}/*.js" "${folder}/*.tex"
       "${folder}/*.in" "${PROJECT_SOURCE_DIR}/lib/marking/answers/words.txt")
  file(GLOB examples CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/lib/kinds/*/*/example.json"
       "${PROJECT_SOURCE_DIR}/lib/course/assignment/example.json")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files} ${examples})
  set(code "#include \"output/render/assets.hpp\"\n")
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER "${name}" name)
    file(READ "${file}" text)
    if(name MATCHES "_(css|js)$") # A style or a script begins on the line below its tag.
      string(PREPEND text "\n")
    endif()
    string(APPEND code "namespace showwork::assets {\n"
           "extern const std::string_view ${name} = R\"~(${text})~\";\n}\n")
  endforeach()
  string(APPEND code "namespace showwork {\nstd::string_view example_of(std::string_view kind) {\n")
  foreach(file IN LISTS examples)
    file(READ "${file}" text)
    string(JSON kind GET "${text}" kind)
    string(APPEND code "if (kind == \"${kind}\") return R\"~(${text})~\";\n")
  endforeach()
  string(APPEND code "throw std::logic_error(\"a kind has no example.json\");\n}\n}\n")
  set(${result} "${CMAKE_CURRENT_BINARY_DIR}/assets.cpp" PARENT_SCOPE)
  file(CONFIGURE OUTPUT assets.cpp CONTENT "@code@" @ONLY)
endfunction()
