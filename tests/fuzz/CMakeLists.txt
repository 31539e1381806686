# <target>_fuzzer.c: a libFuzzer target, which tools/fuzz.py builds and runs. Other builds compile
# the sources without linking them, so that they keep up with the API.
file(GLOB targets CONFIGURE_DEPENDS *_fuzzer.c)
set(shared_sources input.c mutator.c properties.c)
set(server "")
if(glspv_has_lsp)
  set(server glspv_lsp glspv_assist glspv_cli)
else()
  list(FILTER targets EXCLUDE REGEX "/messages_fuzzer\\.c$")
endif()

if(NOT GLSPV_FUZZ)
  add_library(glspv_fuzzer_objects OBJECT ${targets} ${shared_sources} words.c)
  target_link_libraries(glspv_fuzzer_objects PRIVATE ${server} glspv)
  return()
endif()

add_executable(glspv_compile_fuzzer compile_fuzzer.c ${shared_sources})
add_executable(glspv_preprocess_fuzzer preprocess_fuzzer.c ${shared_sources})
add_executable(glspv_analyze_fuzzer analyze_fuzzer.c ${shared_sources})
add_executable(glspv_complete_fuzzer complete_fuzzer.c ${shared_sources})
add_executable(glspv_listing_fuzzer listing_fuzzer.c properties.c)
add_executable(glspv_optimize_fuzzer optimize_fuzzer.c words.c properties.c)
add_executable(glspv_disassemble_fuzzer disassemble_fuzzer.c words.c properties.c)
add_executable(glspv_assemble_fuzzer assemble_fuzzer.c properties.c)
if(glspv_has_lsp)
  add_executable(glspv_messages_fuzzer messages_fuzzer.c properties.c)
  target_link_libraries(glspv_messages_fuzzer PRIVATE ${server})
endif()
foreach(source IN LISTS targets)
  get_filename_component(name ${source} NAME_WE)
  target_link_libraries(glspv_${name} PRIVATE glspv)
  target_link_options(glspv_${name} PRIVATE -fsanitize=fuzzer)
endforeach()

# The mutators' branches say nothing about an input, and instrumenting them costs much of a run.
set_source_files_properties(mutator.c words.c properties.c
                            PROPERTIES COMPILE_OPTIONS -fno-sanitize=all)
