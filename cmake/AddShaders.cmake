# glspv_add_shaders(<target> SOURCES <shader>... [EMBED] [OUTPUT_DIRECTORY <folder>]
#                   [TARGET_ENV <name>...] [INCLUDE_DIRECTORIES <folder>...]
#                   [DEFINITIONS <name[=value]>...] [OPTIONS <flag>...] [OUTPUT_VARIABLE <variable>])
#
# Compiles shaders to SPIR-V before the target is built. docs/install.md describes it.

cmake_policy(PUSH)
cmake_policy(VERSION 3.16...3.25)

function(_glspv_find_command result)
  if(GLSPV_EXECUTABLE)
    set(${result} "${GLSPV_EXECUTABLE}" PARENT_SCOPE)
  elseif(NOT CMAKE_CROSSCOMPILING)
    set(${result} "$<TARGET_FILE:glspv::command>" PARENT_SCOPE)
  else()
    find_program(GLSPV_EXECUTABLE glspv NO_CMAKE_FIND_ROOT_PATH DOC "A glspv that runs on this machine")
    if(NOT GLSPV_EXECUTABLE)
      message(FATAL_ERROR "glspv_add_shaders: to cross-compile, set GLSPV_EXECUTABLE to a glspv that "
                          "runs on this machine")
    endif()
    set(${result} "${GLSPV_EXECUTABLE}" PARENT_SCOPE)
  endif()
endfunction()

# Appends the flag with its value attached. A generator expression may stand for any number of values.
function(_glspv_append_flag list flag value)
  if(value MATCHES "^\\$<")
    list(APPEND ${list} "$<$<NOT:$<STREQUAL:${value},>>:${flag}$<JOIN:${value},$<SEMICOLON>${flag}>>")
  else()
    list(APPEND ${list} "${flag}${value}")
  endif()
  set(${list} "${${list}}" PARENT_SCOPE)
endfunction()

# This and the functions below read the arguments of glspv_add_shaders, which are named arg_*.
function(_glspv_make_flags result)
  set(flags "")
  foreach(environment IN LISTS arg_TARGET_ENV)
    list(APPEND flags --target-env ${environment})
  endforeach()
  if(NOT "${arg_TARGET_ENV}" MATCHES "vulkan|opengl" AND NOT "-G" IN_LIST arg_OPTIONS)
    list(APPEND flags -V)
  endif()
  foreach(folder IN LISTS arg_INCLUDE_DIRECTORIES)
    if(NOT folder MATCHES "^\\$<")
      cmake_path(ABSOLUTE_PATH folder NORMALIZE)
    endif()
    _glspv_append_flag(flags -I "${folder}")
  endforeach()
  foreach(definition IN LISTS arg_DEFINITIONS)
    _glspv_append_flag(flags -D "${definition}")
  endforeach()
  set(${result} ${flags} ${arg_OPTIONS} PARENT_SCOPE)
endfunction()

# A shader's path below the current binary or source folder, or else its file name.
function(_glspv_name_shader result source)
  cmake_path(GET source FILENAME name)
  cmake_path(IS_PREFIX CMAKE_CURRENT_SOURCE_DIR "${source}" is_in_sources)
  cmake_path(IS_PREFIX CMAKE_CURRENT_BINARY_DIR "${source}" is_generated)
  cmake_path(IS_PREFIX CMAKE_CURRENT_BINARY_DIR "${CMAKE_CURRENT_SOURCE_DIR}" build_holds_sources)
  if(is_generated AND NOT (is_in_sources AND build_holds_sources))
    file(RELATIVE_PATH name "${CMAKE_CURRENT_BINARY_DIR}" "${source}")
  elseif(is_in_sources)
    file(RELATIVE_PATH name "${CMAKE_CURRENT_SOURCE_DIR}" "${source}")
  endif()
  set(${result} "${name}" PARENT_SCOPE)
endfunction()

function(_glspv_add_shader result source command flags)
  cmake_path(ABSOLUTE_PATH source NORMALIZE)
  _glspv_name_shader(name "${source}")
  set(output "${arg_OUTPUT_DIRECTORY}/${name}.spv")
  if(arg_EMBED)
    set(output "${arg_OUTPUT_DIRECTORY}/${name}.h")
    string(MAKE_C_IDENTIFIER "${name}" array)
    list(APPEND flags --vn ${array})
  endif()

  get_property(taken GLOBAL PROPERTY "GLSPV_OUTPUT ${output}" SET)
  if(taken)
    message(FATAL_ERROR "glspv_add_shaders: ${output} would be made twice; give one of the calls "
                        "its own OUTPUT_DIRECTORY")
  endif()
  set_property(GLOBAL PROPERTY "GLSPV_OUTPUT ${output}" ON)

  cmake_path(GET output PARENT_PATH folder)
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND "${command}" ${flags} "${source}" -o "${output}" --depfile "${output}.d"
    DEPENDS "${source}" "${command}"
    DEPFILE "${output}.d"
    COMMENT "Compiling ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
  set(${result} "${output}" PARENT_SCOPE)
endfunction()

# A target of their own lets the shaders' rules be in another folder than the target that needs them.
function(_glspv_build_before target)
  set(name ${target}_shaders)
  set(number 1)
  while(TARGET ${name})
    math(EXPR number "${number} + 1")
    set(name ${target}_shaders_${number})
  endwhile()
  add_custom_target(${name} DEPENDS ${ARGN})
  add_dependencies(${target} ${name})
endfunction()

function(glspv_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "EMBED" "OUTPUT_DIRECTORY;OUTPUT_VARIABLE"
                        "SOURCES;TARGET_ENV;INCLUDE_DIRECTORIES;DEFINITIONS;OPTIONS")
  if(CMAKE_VERSION VERSION_LESS 3.21)
    message(FATAL_ERROR "glspv_add_shaders needs CMake 3.21, which reads dependency files")
  elseif(NOT TARGET ${target})
    message(FATAL_ERROR "glspv_add_shaders: '${target}' is not a target")
  elseif(DEFINED arg_UNPARSED_ARGUMENTS OR NOT DEFINED arg_SOURCES)
    message(FATAL_ERROR "glspv_add_shaders: the shaders must follow the word SOURCES")
  endif()
  get_filename_component(arg_OUTPUT_DIRECTORY "${arg_OUTPUT_DIRECTORY}" ABSOLUTE
                         BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  # Flags may differ between configurations, so like a target's each has its own folder.
  get_property(has_configurations GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
  if(has_configurations AND NOT arg_OUTPUT_DIRECTORY MATCHES "\\$<")
    string(APPEND arg_OUTPUT_DIRECTORY "/$<CONFIG>")
  endif()

  _glspv_find_command(command)
  _glspv_make_flags(flags)
  set(outputs "")
  foreach(source IN LISTS arg_SOURCES)
    _glspv_add_shader(output "${source}" "${command}" "${flags}")
    list(APPEND outputs "${output}")
  endforeach()
  _glspv_build_before(${target} ${outputs})

  get_target_property(type ${target} TYPE)
  if(arg_EMBED AND type STREQUAL "INTERFACE_LIBRARY")
    target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${arg_OUTPUT_DIRECTORY}>")
  elseif(arg_EMBED AND NOT type STREQUAL "UTILITY")
    target_include_directories(${target} PRIVATE "${arg_OUTPUT_DIRECTORY}")
  endif()
  if(arg_OUTPUT_VARIABLE)
    set(${arg_OUTPUT_VARIABLE} "${outputs}" PARENT_SCOPE)
  endif()
endfunction()

cmake_policy(POP)
