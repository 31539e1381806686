# What the command and the drop-in libraries share. An archive, so that each takes only what it calls.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(glspv_support STATIC ${sources})
target_include_directories(glspv_support PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(glspv_support PUBLIC glspv_platform)
set_target_properties(glspv_support PROPERTIES POSITION_INDEPENDENT_CODE ON
                                               C_VISIBILITY_PRESET hidden)
