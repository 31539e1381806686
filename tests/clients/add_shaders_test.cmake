include(${CMAKE_CURRENT_LIST_DIR}/rebuilds.cmake)

set(prefix "${FOLDER}/my prefix")
run(${CMAKE_COMMAND} --install ${BUILD} --prefix ${prefix} OUT ".*")
set(configure ${CMAKE_COMMAND} -S source -B build -DCMAKE_PREFIX_PATH=${prefix})

# CMake rewrites dependency files, and then escapes only spaces.
set(colors "my own/colors.glsl")

foreach(generator IN ITEMS "Unix Makefiles" Ninja)
  make_project(shaders_project)
  run(${configure} -G ${generator} OUT ".*")
  check_rebuilds(${CMAKE_COMMAND} --build build)

  set(build_command ${CMAKE_COMMAND} --build build)
  run(build/app OUT "^07230203 00010000\n$")
  run(${configure} -Dtarget_env=vulkan1.2 OUT ".*")
  expect_compiled(plain.vert)
  run(build/app OUT "^07230203 00010500\n$")
endforeach()

# configure_with(<lines of CMake> [<what to expect, as for run>...])
function(configure_with lines)
  file(REMOVE_RECURSE ${FOLDER}/build)
  write(source/CMakeLists.txt "cmake_minimum_required(VERSION 3.21)\nproject(shaders NONE)
find_package(glspv REQUIRED)\nadd_custom_target(modules ALL)\n${lines}\n")
  run(${configure} OUT ".*" ${ARGN})
endfunction()

write(source/sum.comp "#version 450\nshared float total;\nvoid main() { total = max(PAIR) + A + B; }\n")
configure_with([[
configure_file(plain.vert made/copy.vert COPYONLY)
glspv_add_shaders(modules SOURCES ${CMAKE_BINARY_DIR}/made/copy.vert ../good.frag TARGET_ENV opengl)
glspv_add_shaders(modules SOURCES sum.comp OUTPUT_DIRECTORY "other way" TARGET_ENV spirv1.0
                  DEFINITIONS "PAIR=1, 2 > 1 ? 4 : 0" "$<1:A=1$<SEMICOLON>B=2>" $<0:C>)
glspv_add_shaders(modules SOURCES sum.comp OUTPUT_DIRECTORY fast DEFINITIONS PAIR=1,2 A=3 B=4
                  OPTIONS $<IF:$<CONFIG:Debug>,-gVS,-O>)]])
run(${CMAKE_COMMAND} --build build OUT ".*")
run(${GLSPV} -H build/made/copy.vert.spv OUT "gl_VertexID")
run(${GLSPV} -H build/good.frag.spv OUT "OriginLowerLeft")
run(${GLSPV} -H "build/other way/sum.comp.spv" OUT "Constant 1088421888")
run(${GLSPV} -V -O source/sum.comp -DPAIR=1,2 -DA=3 -DB=4 -o fast.spv)
expect_same_bytes(build/fast/sum.comp.spv fast.spv)

# Each configuration builds, embeds and installs its own modules, in whichever order they are built.
file(REMOVE_RECURSE ${FOLDER}/build)
write(source/mode.comp "#version 450\nshared int mode;\nvoid main() { mode = MODE; }\n")
write(source/app.c [[
#include <stdint.h>
#include <stdio.h>
#include "mode.comp.h"
int main(void) { return fwrite(mode_comp, sizeof mode_comp, 1, fopen("embedded.spv", "wb")) != 1; }
]])
write(source/CMakeLists.txt [[
cmake_minimum_required(VERSION 3.21)
project(shaders C)
find_package(glspv REQUIRED)
add_executable(app app.c)
set(mode DEFINITIONS MODE=$<IF:$<CONFIG:Debug>,111,222>)
glspv_add_shaders(app SOURCES mode.comp ${mode} OUTPUT_VARIABLE modules)
glspv_add_shaders(app SOURCES mode.comp ${mode} OUTPUT_DIRECTORY $<CONFIG>-own)
glspv_add_shaders(app EMBED SOURCES mode.comp ${mode})
install(FILES ${modules} DESTINATION .)
]])
run(${configure} -G "Ninja Multi-Config" OUT ".*")
run(${CMAKE_COMMAND} --build build --config Release OUT ".*")
run(${CMAKE_COMMAND} --build build --config Debug OUT ".*")
run(${CMAKE_COMMAND} --build build --config Release OUT "no work to do")
set(configurations Release Debug)
set(modes 222 111)
foreach(configuration mode IN ZIP_LISTS configurations modes)
  run(${CMAKE_COMMAND} --install build --config ${configuration} --prefix ${FOLDER}/${mode} OUT ".*")
  run(build/${configuration}/app)
  foreach(module IN ITEMS ${mode}/mode.comp.spv build/${configuration}-own/mode.comp.spv embedded.spv)
    run(${GLSPV} -H ${module} OUT "Constant ${mode}")
  endforeach()
endforeach()

configure_with("glspv_add_shaders(modules SOURCES ../wrong.vert)")
run(${CMAKE_COMMAND} --build build STATUS 2 OUT ".*" ERR "wrong.vert:3:5: error")

configure_with("glspv_add_shaders(modules plain.vert)" STATUS 1 ERR "must follow the word SOURCES")
configure_with("glspv_add_shaders(other SOURCES plain.vert)" STATUS 1 ERR "'other' is not a target")
configure_with("glspv_add_shaders(modules SOURCES plain.vert ./plain.vert)" STATUS 1 ERR "twice")
