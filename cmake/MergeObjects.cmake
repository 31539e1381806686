# In an archive of many objects, every name that they share can clash with one of the program's own.
# Linking them into one object first lets us hide those names, and optimize across files once and
# for all.

include(CheckCSourceCompiles)

set(merge_options -r -nostdlib LINKER:--no-gc-sections)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
  list(APPEND merge_options -flinker-output=nolto-rel)
endif()

function(glspv_check_merging result)
  set(${result} OFF PARENT_SCOPE)
  # Instrumented code may come with a run-time library, which the object must not swallow.
  if(GLSPV_SANITIZE OR CMAKE_C_FLAGS MATCHES "sanitize|coverage|profile-(instr-)?gen"
     OR NOT CMAKE_OBJCOPY OR NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    return()
  endif()
  set(CMAKE_REQUIRED_LINK_OPTIONS ${merge_options})
  set(CMAKE_TRY_COMPILE_TARGET_TYPE EXECUTABLE)
  set(CMAKE_TRY_COMPILE_CONFIGURATION ${CMAKE_BUILD_TYPE})
  check_c_source_compiles("int missing(void);\nint main(void) { return missing(); }" GLSPV_CAN_MERGE)
  set(${result} ${GLSPV_CAN_MERGE} PARENT_SCOPE)
endfunction()
glspv_check_merging(glspv_can_merge_objects)

# The target is an executable only so that CMake passes the compiler's flags.
function(glspv_merge_objects target lto)
  add_executable(${target} ${ARGN})
  # Of what a parent project links its programs with, only these bear on reading the objects.
  get_directory_property(options LINK_OPTIONS)
  list(FILTER options INCLUDE REGEX "-flto|-fuse-ld|^-m(32|64)$")
  list(APPEND options ${merge_options})
  set_target_properties(${target} PROPERTIES
    SUFFIX .o RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} LINKER_LANGUAGE C
    LINK_OPTIONS "${options}" LINK_LIBRARIES "" INTERPROCEDURAL_OPTIMIZATION ${lto})
  set_property(TARGET ${target} PROPERTY POSITION_INDEPENDENT_CODE)
endfunction()

# glspv_hide_names(<merged target> KEEP <pattern> OUTPUT <object file>)
function(glspv_hide_names target)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "KEEP;OUTPUT" "")
  # The compiler's own helpers start with two underscores, and all objects share one copy of each.
  add_custom_command(
    OUTPUT ${the_OUTPUT}
    COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=${the_KEEP} --keep-global-symbol=__*
            $<TARGET_FILE:${target}> ${the_OUTPUT}
    DEPENDS ${target}
    VERBATIM)
endfunction()
