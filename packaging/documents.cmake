# Installs the manual, the man pages and the completion.

# A parent project's own name would be in the usual folder's.
set(document_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/glspv)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(document_folder ${CMAKE_INSTALL_DOCDIR})
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${document_folder})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md
              ${PROJECT_SOURCE_DIR}/CHANGELOG.md ${PROJECT_SOURCE_DIR}/LICENSE
        DESTINATION ${document_folder})

if(WIN32)
  return()
endif()

foreach(name IN ITEMS glspv glspv-compare)
  install(FILES completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
          RENAME ${name})
endforeach()

# A page is made from its command's help, so the command has to run here.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

function(glspv_add_man_page target name)
  set(template ${CMAKE_CURRENT_SOURCE_DIR}/${name}.1.in)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/help_to_man.cmake)
  add_custom_command(
    OUTPUT ${name}.1
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:${target}> -DVERSION=${PROJECT_VERSION}
            -DTEMPLATE=${template} -DPAGE=${name}.1 -P ${script}
    DEPENDS ${target} ${template} ${script}
    VERBATIM)
  add_custom_target(${target}_man_page ALL DEPENDS ${name}.1)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()

glspv_add_man_page(glspv_command glspv)
glspv_add_man_page(glspv_compare glspv-compare)
