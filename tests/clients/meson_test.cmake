include(${CMAKE_CURRENT_LIST_DIR}/rebuilds.cmake)

make_project(meson_project)
run(meson setup build source OUT "Compiler: [^\n]*/meson/bin/glslangValidator\n")
check_rebuilds(ninja -C build)
