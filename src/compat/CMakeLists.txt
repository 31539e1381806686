# The drop-in libraries, under the reference's names: shared in compat/ of the build folder, and
# static in compat/static/. Each holds all that it needs, and exports its interface alone.

set(drop_in_folder ${PROJECT_BINARY_DIR}/compat)
set(headers ${PROJECT_SOURCE_DIR}/include/compat)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
include_directories(${headers} ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src)

# Engines often turn exceptions off for all that they build, and the classes must catch an Includer's.
if(MSVC)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:/EHsc>)
else()
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fexceptions>)
endif()

set(shared_sources context_pool.c held_includes.c)
file(GLOB shaderc_sources CONFIGURE_DEPENDS shaderc/*.c)
file(GLOB glslang_sources CONFIGURE_DEPENDS glslang/*.c glslang/c_interface/*.c glslang/limits/table.c)
set(class_sources "")
set(class_limits "")
if(glspv_has_cxx)
  file(GLOB class_sources CONFIGURE_DEPENDS glslang/classes/*.cpp)
  set(class_limits glslang/limits/limits.cpp)
endif()

include(shared.cmake)
include(static.cmake)
