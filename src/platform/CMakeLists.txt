# An archive, so that a program takes only the parts that it calls.
file(GLOB sources CONFIGURE_DEPENDS *.c posix/*.c)
add_library(glspv_platform STATIC ${sources})
target_include_directories(glspv_platform PUBLIC ${PROJECT_SOURCE_DIR}/src)
set_target_properties(glspv_platform PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                C_VISIBILITY_PRESET hidden)

set(THREADS_PREFER_PTHREAD_FLAG ON)
find_package(Threads REQUIRED)
target_compile_definitions(glspv_platform PRIVATE _GNU_SOURCE)
target_link_libraries(glspv_platform PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
