# FetchContent, and through it add_subdirectory.
include(${CMAKE_CURRENT_LIST_DIR}/package.cmake)

# A repository of the files as they are now, committed or not.
file(GLOB files ${SOURCE}/*)
list(FILTER files EXCLUDE REGEX "/(build[^/]*|\\.[^/]*)$")
file(COPY ${files} DESTINATION ${FOLDER}/repository)
set(git git -C repository -c user.name=test -c user.email=test@example.invalid -c commit.gpgSign=false)
succeed(${git} init --initial-branch=main)
succeed(${git} add .)
succeed(${git} commit -m "All")

snippet(fetch "FetchContent_Declare")
write_project("enable_testing()\nadd_link_options(LINKER:--gc-sections)\n${fetch}")
# The library uses this name too.
file(APPEND ${FOLDER}/project/blur.c "int text_append;\n")
check_project(-G Ninja -Dglspv_url=file://${FOLDER}/repository)

run(${CMAKE_CTEST_COMMAND} --test-dir project-build -N OUT "Total Tests: 0\n")
run(${CMAKE_COMMAND} --install project-build --prefix installed
    OUT "^-- Install configuration: \"\"\n-- Installing: [^\n]*/share/app/lit.frag.spv\n$")
run(ninja -C project-build -t commands CMakeFiles/app.dir/blur.c.o
    OUT "/cc +(-I[^ ]+ +)+-MD [^\n]*/blur.c\n$")
run(grep -E "^(GLSPV_[A-Z]*:BOOL|CMAKE_PROJECT_VERSION|CMAKE_BUILD_TYPE:STRING=.|CPACK|CMAKE_INSTALL_.*DIR)"
    project-build/CMakeCache.txt STATUS 1)
expect_no_file(project-build/compile_commands.json)
foreach(pattern IN ITEMS glsl* lib* static/*)
  expect_no_file(project-build/_deps/glspv-build/compat/${pattern})
endforeach()
finish()
