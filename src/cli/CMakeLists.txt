# All but `main` is a library, which the runner of the shader tests shares.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(glspv_cli STATIC ${sources})
target_include_directories(glspv_cli PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(glspv_cli PUBLIC glspv_support)

add_executable(glspv_command main.c)
set_target_properties(glspv_command PROPERTIES OUTPUT_NAME glspv
                                               RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(glspv_command PRIVATE glspv_lsp glspv_assist glspv_cli)
glspv_link_whole(glspv_command)
glspv_link_statically(glspv_command)
