# glspv in the folder where an engine has kept glslang, with the flags and the targets of such engines.
include(${CMAKE_CURRENT_LIST_DIR}/package.cmake)

write_engine([[
set(CMAKE_CXX_STANDARD 11)
add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
set(GLSLANG_ENABLE_INSTALL ON)
add_subdirectory(${glspv_folder} glslang)
add_library(parts STATIC parts.cpp)
target_link_libraries(parts PRIVATE glslang SPIRV shaderc)
add_library(exported STATIC parts.cpp)
target_link_libraries(exported PRIVATE glslang)
install(TARGETS exported EXPORT engine)
install(EXPORT engine DESTINATION lib/cmake)
]])
write(engine/parts.cpp [[
#include "glslang/glslang/Public/ShaderLang.h"
#include <SPIRV/GlslangToSpv.h>
#include <shaderc/shaderc.hpp>
]])
check_engine(-Dglspv_folder=${SOURCE})
finish()
