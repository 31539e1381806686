file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(glspv_compare ${sources})
set_target_properties(glspv_compare PROPERTIES OUTPUT_NAME glspv-compare
                                               RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(glspv_compare PRIVATE glspv_support glspv)
