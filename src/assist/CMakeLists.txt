# Whoever links this also links the library, in the form that suits it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(glspv_assist STATIC ${sources})
target_link_libraries(glspv_assist PUBLIC glspv_support)
