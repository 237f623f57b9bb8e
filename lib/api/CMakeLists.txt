# libshowwork.a: the public functions, in one archive with every layer.
get_property(layers GLOBAL PROPERTY SHOWWORK_LAYERS)
list(TRANSFORM layers REPLACE "^.*/" "")
list(TRANSFORM layers REPLACE ".+" "$<TARGET_OBJECTS:showwork_\\0>")

add_library(showwork_library STATIC showwork.cpp ${layers} $<TARGET_OBJECTS:showwork_catalog>)
set_target_properties(showwork_library PROPERTIES OUTPUT_NAME showwork)
target_include_directories(showwork_library PUBLIC ../include)
target_compile_definitions(showwork_library PRIVATE SHOWWORK_VERSION="${PROJECT_VERSION}")
target_link_libraries(showwork_library PRIVATE showwork_catalog showwork_classroom)
