# Included by the tests that use glspv as docs/install.md says to. They are given SOURCE and BUILD,
# the project's folders, and work in a temporary FOLDER outside both, which `finish` removes.

execute_process(COMMAND mktemp -d OUTPUT_VARIABLE FOLDER OUTPUT_STRIP_TRAILING_WHITESPACE
                COMMAND_ERROR_IS_FATAL ANY)
include(${CMAKE_CURRENT_LIST_DIR}/../cli/common.cmake)

function(finish)
  file(REMOVE_RECURSE ${FOLDER})
endfunction()

# Runs a command that may print anything.
macro(succeed)
  run(${ARGV} OUT ".*" ERR ".*")
endmacro()

# The manual's first block of code that holds `text`.
function(snippet result text)
  file(READ ${SOURCE}/docs/install.md manual)
  if(NOT manual MATCHES "```[a-z]+\n([^`]*${text}[^`]*)```")
    message(FATAL_ERROR "docs/install.md has no snippet with '${text}'")
  endif()
  set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

function(expect_same_file name other)
  run(${CMAKE_COMMAND} -E compare_files ${name} ${other})
endfunction()

# What the manual's program should print, by the command that was built.
snippet(main_program "glspv_context_create")
write(main.c "${main_program}")
write(empty.comp "#version 450\nvoid main() {}\n")
run(${GLSPV} -V empty.comp -o empty.spv)
file(SIZE ${FOLDER}/empty.spv size)
math(EXPR word_count "${size} / 4")
set(main_output "^${word_count} words\n$")

# Writes the manual's project in project/, with `way_in` for its find_package line.
function(write_project way_in)
  snippet(project "add_executable.app ")
  snippet(modules "OUTPUT_VARIABLE")
  snippet(embedding "EMBED")
  snippet(blur "blur_code")
  string(REPLACE "find_package(glspv 0.1 REQUIRED)" "${way_in}" project "${project}")
  write(project/CMakeLists.txt "${project}${modules}${embedding}
target_sources(app PRIVATE blur.c)
add_executable(app_shared main.c)
target_link_libraries(app_shared PRIVATE glspv::shared)\n")
  write(project/main.c "${main_program}")
  write(project/blur.c "${blur}")
  write(project/shaders/blur.comp "#version 450\nvoid main() {}\n")
  write(project/shaders/include/light.glsl "const float light = LIGHTS;\n")
  write(project/shaders/lit.frag [[
#version 450
#extension GL_GOOGLE_include_directive : require
#include <light.glsl>
layout(location = 0) out float color;
void main() { color = light; }
]])
endfunction()

# Builds project/ with the flags given, and checks both libraries and the command through it.
function(check_project)
  file(REMOVE_RECURSE ${FOLDER}/project-build)
  run(${CMAKE_COMMAND} -S project -B project-build ${ARGN} OUT ".*")
  run(${CMAKE_COMMAND} --build project-build OUT ".*")
  run(${FOLDER}/project-build/app OUT "${main_output}")
  run(${FOLDER}/project-build/app_shared OUT "${main_output}")
  run(${GLSPV} --target-env vulkan1.3 -O -DLIGHTS=4 -Iproject/shaders/include project/shaders/lit.frag -o lit.spv)
  expect_same_file(project-build/shaders/lit.frag.spv lit.spv)
endfunction()

function(check_pkg_config library_folder)
  snippet(commands "--static")
  set(environment ${CMAKE_COMMAND} -E env PKG_CONFIG_PATH=${library_folder}/pkgconfig)
  run(${environment} sh -ec "${commands}")
  run(${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=${library_folder} ./app OUT "${main_output}")
  run(./app-static OUT "${main_output}")
endfunction()

function(check_compat_folder library_folder)
  write(lit.frag "#version 450\nvoid main() {}\n")
  write(shaderc_client.c [[
#include <shaderc/shaderc.h>
#include <stdio.h>
int main(void)
{
    unsigned version, revision;
    shaderc_get_spv_version(&version, &revision);
    return printf("%x\n", version) < 0;
}
]])
  snippet(commands "compatdir")
  write(compat.sh "${commands}
glslangValidator -V empty.comp -o by-link.spv
cc shaderc_client.c -o shaderc_client $(pkg-config --cflags --libs shaderc)
unset LD_LIBRARY_PATH
./shaderc_client
ldd shaderc_client\n")
  run(${CMAKE_COMMAND} -E env PKG_CONFIG_PATH=${library_folder}/pkgconfig sh -e compat.sh
      OUT "^10600\n.*libshaderc.so.1 => [^\n]*/glspv/compat/" ERR "^empty.comp\n$")
  expect_same_file(by-link.spv empty.spv)

  # A program that was linked with shaderc's own build.
  write(stand_in.c "void shaderc_get_spv_version(void) {}\n")
  run(cc -shared -fPIC stand_in.c -Wl,-soname,libshaderc_shared.so.1 -o stand_in.so)
  run(cc -I${library_folder}/glspv/compat/include shaderc_client.c stand_in.so -o upstream_client)
  run(${CMAKE_COMMAND} -E env LD_LIBRARY_PATH=${library_folder}/glspv/compat ./upstream_client
      OUT "^10600\n$")

  run(${GLSPV} -H lit.frag.spv OUT "GL_GOOGLE_cpp_style_line_directive")
endfunction()

# Writes the manual's engine in engine/, with `way_in` for its find_package line.
function(write_engine way_in)
  snippet(project "glslang::SPIRV")
  snippet(program "GlslangToSpv")
  string(REPLACE "find_package(glslang CONFIG REQUIRED)" "${way_in}" project "${project}")
  write(engine/CMakeLists.txt "${project}")
  write(engine/engine.cpp "${program}")
endfunction()

function(check_engine)
  file(REMOVE_RECURSE ${FOLDER}/engine-build)
  run(${CMAKE_COMMAND} -S engine -B engine-build -G Ninja ${ARGN} OUT ".*")
  run(${CMAKE_COMMAND} --build engine-build OUT ".*")
  run(${FOLDER}/engine-build/engine OUT "${main_output}")
endfunction()

function(check_drop_in_packages compat)
  write_engine("find_package(glslang CONFIG REQUIRED)")
  check_engine(-DCMAKE_PREFIX_PATH=${compat})
  run(ldd engine-build/engine OUT "libglslang.so.16 => [^\n]*/glspv/compat/")
  check_engine(-DCMAKE_PREFIX_PATH=${compat} -Dglslang_USE_STATIC_LIBS=ON)
  run(sh -c "ldd engine-build/engine | grep glslang" STATUS 1)

  set(shell ${CMAKE_COMMAND} -E env PKG_CONFIG_PATH=${compat}/pkgconfig sh -ec)
  foreach(package IN ITEMS glslang glslang_static)
    run(${shell} "c++ engine/engine.cpp -o by-flags $(pkg-config --cflags --libs ${package})")
    run(./by-flags OUT "${main_output}")
  endforeach()
  run(${shell} "cc shaderc_client.c -o combined $(pkg-config --cflags --libs shaderc_combined)")
  run(./combined OUT "^10600\n$")
endfunction()

# Checks all that is installed under a prefix.
function(check_installation prefix)
  file(GLOB_RECURSE archive ${prefix}/libglspv.a)
  get_filename_component(library_folder "${archive}" DIRECTORY)
  run(${prefix}/bin/glspv -V empty.comp -o installed.spv)
  expect_same_file(installed.spv empty.spv)
  run(ls ${prefix}/bin OUT "^glspv\nglspv-compare\n$")
  run(ls ${library_folder} OUT "^cmake\nglspv\n(libglspv[.a-z0-9]+\n)+pkgconfig\n$")
  succeed(ls ${prefix}/share/man/man1/glspv.1 ${prefix}/share/bash-completion/completions/glspv
          ${prefix}/share/doc/glspv/LICENSE ${prefix}/share/doc/glspv/docs/install.md)
  check_pkg_config(${library_folder})
  check_compat_folder(${library_folder})
  check_drop_in_packages(${library_folder}/glspv/compat)
  write_project("find_package(glspv 0.1 REQUIRED)")
  check_project(-DCMAKE_PREFIX_PATH=${prefix})
endfunction()
