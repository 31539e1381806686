file(GLOB sources CONFIGURE_DEPENDS posix/*.c)
add_library(glspv_platform STATIC ${sources})
target_include_directories(glspv_platform PUBLIC ${PROJECT_SOURCE_DIR}/src)
set_target_properties(glspv_platform PROPERTIES POSITION_INDEPENDENT_CODE ON
                                                C_VISIBILITY_PRESET hidden)
