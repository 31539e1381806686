# What is installed, and where. No installed file names the prefix, so the tree can be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/glspv)
# Nothing looks here unless it is told to, so the reference's names overwrite and hide nothing.
set(compat_folder ${CMAKE_INSTALL_LIBDIR}/glspv/compat)

# The way from one installed folder to another.
function(glspv_path_between result from to)
  get_filename_component(from "${from}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
  get_filename_component(to "${to}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
  file(RELATIVE_PATH path "${from}" "${to}")
  string(REGEX REPLACE "/$" "" path "${path}")
  set(${result} "${path}" PARENT_SCOPE)
endfunction()

# The commands and the library

set_target_properties(glspv_shared PROPERTIES EXPORT_NAME shared)
set_target_properties(glspv_command PROPERTIES EXPORT_NAME command)
install(TARGETS glspv glspv_shared glspv_command EXPORT glspv
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS glspv_compare)
install(FILES ${PROJECT_SOURCE_DIR}/include/glspv.h TYPE INCLUDE)

# Finding them

install(EXPORT glspv NAMESPACE glspv:: FILE glspvTargets.cmake DESTINATION ${config_folder})
write_basic_package_version_file(glspvConfigVersion.cmake VERSION ${PROJECT_VERSION}
                                 COMPATIBILITY AnyNewerVersion)
install(FILES glspvConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/glspvConfigVersion.cmake
              ${PROJECT_SOURCE_DIR}/cmake/AddShaders.cmake
        DESTINATION ${config_folder})

glspv_path_between(way_to_prefix ${CMAKE_INSTALL_LIBDIR}/pkgconfig .)
glspv_path_between(way_to_libraries . ${CMAKE_INSTALL_LIBDIR})
glspv_path_between(way_to_headers . ${CMAKE_INSTALL_INCLUDEDIR})
glspv_path_between(way_to_commands . ${CMAKE_INSTALL_BINDIR})
list(TRANSFORM math_library PREPEND -l OUTPUT_VARIABLE private_libraries)
configure_file(glspv.pc.in glspv.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/glspv.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

include(compat.cmake)
include(documents.cmake)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  include(archives.cmake)
endif()
