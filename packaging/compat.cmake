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

get_directory_property(targets DIRECTORY ${PROJECT_SOURCE_DIR}/src/compat BUILDSYSTEM_TARGETS)
foreach(target IN LISTS targets)
  get_target_property(type ${target} TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    install(TARGETS ${target} DESTINATION ${compat_folder})
  endif()
endforeach()

if(WIN32)
  set(shaderc_link_flags -lshaderc_shared)
else()
  # Without the run path, the loader would take the system's library of this name.
  set(shaderc_link_flags "-Wl,-rpath,\${libdir} -lshaderc")
  get_target_property(other_names glspv_shaderc GLSPV_OTHER_NAMES)
  foreach(name IN LISTS other_names)
    glspv_install_link(${name} libshaderc${CMAKE_SHARED_LIBRARY_SUFFIX})
  endforeach()
endif()
configure_file(shaderc.pc.in shaderc.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/shaderc.pc DESTINATION ${compat_folder}/pkgconfig)
