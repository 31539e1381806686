# Installs what has the reference's names: the links to the command, and the drop-in libraries.

glspv_path_between(way_from_compat ${compat_folder} ${CMAKE_INSTALL_BINDIR})

function(glspv_install_link name destination)
  set(link ${CMAKE_CURRENT_BINARY_DIR}/${name})
  file(CREATE_LINK ${destination} ${link} SYMBOLIC)
  install(FILES ${link} DESTINATION ${compat_folder})
endfunction()

foreach(name IN LISTS link_names)
  if(WIN32)
    install(PROGRAMS $<TARGET_FILE:glspv_command> DESTINATION ${compat_folder} RENAME ${name}.exe)
  else()
    glspv_install_link(${name} ${way_from_compat}/glspv)
  endif()
endforeach()

# The libraries. The archives have a folder of their own, or -l could not choose them, and Microsoft's
# would have the names of the import libraries.

set(compat_headers ${compat_folder}/include)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/compat/ DESTINATION ${compat_headers} PATTERN .* EXCLUDE)

install(TARGETS glspv_glslang glspv_glslang_spirv glspv_glslang_limits EXPORT glslang-shared-targets
        DESTINATION ${compat_folder} INCLUDES DESTINATION ${compat_headers})
get_directory_property(archives DIRECTORY ${PROJECT_SOURCE_DIR}/src/compat GLSPV_glslang_archives)
install(TARGETS ${archives} EXPORT glslang-static-targets
        DESTINATION ${compat_folder}/static INCLUDES DESTINATION ${compat_headers})

install(TARGETS glspv_shaderc DESTINATION ${compat_folder})
get_directory_property(archives DIRECTORY ${PROJECT_SOURCE_DIR}/src/compat GLSPV_shaderc_archives)
install(TARGETS ${archives} DESTINATION ${compat_folder}/static)
if(NOT WIN32)
  get_target_property(other_names glspv_shaderc GLSPV_OTHER_NAMES)
  foreach(name IN LISTS other_names)
    glspv_install_link(${name} libshaderc${CMAKE_SHARED_LIBRARY_SUFFIX})
  endforeach()
endif()

# Finding them

foreach(kind IN ITEMS shared static)
  install(EXPORT glslang-${kind}-targets NAMESPACE glslang:: DESTINATION ${compat_folder}/cmake)
endforeach()
write_basic_package_version_file(glslang-config-version.cmake VERSION 16.6.0
                                 COMPATIBILITY AnyNewerVersion)
install(FILES glslang-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/glslang-config-version.cmake
        DESTINATION ${compat_folder}/cmake)

function(glspv_install_pkg_config name version)
  list(JOIN ARGN " " link_flags)
  configure_file(drop_in.pc.in ${name}.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.pc DESTINATION ${compat_folder}/pkgconfig)
endfunction()

set(from_shared "-L\${libdir}")
set(shaderc_name shaderc_shared)
if(NOT WIN32)
  # Without the run path, the loader would take the system's library of this name.
  list(APPEND from_shared "-Wl,-rpath,\${libdir}")
  set(shaderc_name shaderc)
endif()
find_package(Threads REQUIRED)
set(from_static "-L\${libdir}/static")
set(static_needs ${private_libraries} ${CMAKE_THREAD_LIBS_INIT})

glspv_install_pkg_config(shaderc 2026.3.1 ${from_shared} -l${shaderc_name})
glspv_install_pkg_config(shaderc_combined 2026.3.1 ${from_static} -lshaderc_combined ${static_needs})
glspv_install_pkg_config(shaderc_static 2026.3.1 ${from_static} -lshaderc_combined ${static_needs})
glspv_install_pkg_config(glslang 16.6.0 ${from_shared} -lglslang -lglslang-default-resource-limits)
glspv_install_pkg_config(spirv 16.6.0 ${from_shared} -lSPIRV -lglslang)
glspv_install_pkg_config(glslang_static 16.6.0 ${from_static} -lglslang ${static_needs})
