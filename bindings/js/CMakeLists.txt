# The package's three WebAssembly modules. `make wasm` configures this with emcmake.
cmake_minimum_required(VERSION 3.21...3.25)
project(glspv_js LANGUAGES C)

if(NOT EMSCRIPTEN)
  message(FATAL_ERROR "This needs Emscripten's toolchain: run `make wasm` in the project's folder.")
endif()
option(GLSPV_WERROR "Treat warnings as errors" OFF)

get_filename_component(root ../.. ABSOLUTE)
include(${root}/cmake/CompilerOptions.cmake)

function(ask result)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  set(${result} ${answer} PARENT_SCOPE)
endfunction()

# Running out of memory unwinds with WebAssembly's own exceptions, which need no JavaScript.
set(unwinding -sSUPPORT_LONGJMP=wasm)

# emcc takes as long to start as clang to compile a file, so clang is called with emcc's flags.
ask(llvm ${EMSCRIPTEN_ROOT_PATH}/em-config LLVM_ROOT)
ask(binaryen ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT)
ask(clang_flags ${CMAKE_C_COMPILER} --cflags ${unwinding})
string(REPLACE "<CMAKE_C_COMPILER>" "\"${llvm}/clang\" ${clang_flags}" CMAKE_C_COMPILE_OBJECT
       "${CMAKE_C_COMPILE_OBJECT}")

include_directories(${root}/include ${root}/src native)
add_compile_options(-Oz -flto)
add_compile_definitions(NDEBUG)

function(glob result folder)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${files} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${root}/src ${root}/src/*.c)
list(FILTER sources EXCLUDE REGEX "^(cli|compare|compat|lsp|platform|support)/")
list(TRANSFORM sources PREPEND ${root}/src/)
add_library(library OBJECT ${sources} native/memory.c)

# A call costs more here than in native code, and -Oz inlines almost none. These files make the most
# calls in a compile.
set(hot_files base/names preprocess/preprocessor parse/tokens parse/expressions sema/names/words
    sema/names/scopes sema/expr/identifiers sema/expr/operators spirv/build/builder spirv/build/code)
list(TRANSFORM hot_files REPLACE ".+" "${root}/src/\\0.c")
set_source_files_properties(${hot_files} PROPERTIES COMPILE_OPTIONS -Os)

# The linker's output is taken bare, since src/instance.ts does the little that it needs.
function(add_module name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .linked.wasm)
  target_link_options(${name} PRIVATE
    -Os ${unwinding} -sSTRICT --oformat=bare -Wno-experimental --no-entry
    -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB
    # Below all data, the stack traps if it overflows.
    -sSTACK_SIZE=1MB LINKER:--stack-first)
  # Cutting the runs of zeros out of the tables would make them compress worse.
  add_custom_command(TARGET ${name} POST_BUILD BYPRODUCTS ${name}.wasm
    COMMAND ${binaryen}/bin/wasm-opt -Oz --skip-pass=memory-packing --low-memory-unused
            --strip-debug --strip-producers --strip-target-features
            $<TARGET_FILE:${name}> -o ${name}.wasm)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.wasm DESTINATION .)
endfunction()

glob(sources ${root}/src support/*.c)
add_library(support STATIC ${sources})

add_module(glspv native/library.c $<TARGET_OBJECTS:library>)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS native/glslang/omitted.txt)
file(STRINGS native/glslang/omitted.txt omitted REGEX "^[a-z]")
foreach(path ${omitted})
  if(NOT EXISTS ${root}/src/${path})
    message(FATAL_ERROR "native/glslang/omitted.txt names src/${path}, which is not there.")
  endif()
endforeach()
list(JOIN omitted "|" omitted)
glob(sources native glslang/*.c)
add_module(glslang ${sources}
  "$<FILTER:$<TARGET_OBJECTS:library>,EXCLUDE,/src/(${omitted})(/[^/]*)?\\.o$>")
target_link_options(glslang PRIVATE
  LINKER:--unresolved-symbols=ignore-all,--wrap=strtod,--wrap=vsnprintf)

glob(sources ${root}/src cli/*.c)
glob(own_sources native command/*.c)
set(platform contents.c drafts.c folders.c posix/descriptors.c posix/drafts.c posix/files.c)
list(TRANSFORM platform PREPEND ${root}/src/platform/)
add_module(command ${sources} ${own_sources} ${platform} $<TARGET_OBJECTS:library>)
target_compile_definitions(command PRIVATE _GNU_SOURCE)
target_link_libraries(command PRIVATE support)

# The modules hold parts of Emscripten's C library.
install(FILES ${root}/LICENSE DESTINATION licenses RENAME glspv.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/LICENSE DESTINATION licenses RENAME emscripten.txt)
install(FILES ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT DESTINATION licenses
        RENAME musl.txt)
