# What the command does differently on Windows.
include(${CMAKE_CURRENT_LIST_DIR}/../cli/common.cmake)

set(glspv ${EMULATOR} ${GLSPV})
set(includes "#version 450\n#extension GL_GOOGLE_include_directive : require\n")

# Names beyond any one code page, and backslashes.
write("свет 光/lit.frag" "${includes}#include \"ü/light.glsl\"\nvoid main() { light(); }\n")
write("свет 光/ü/light.glsl" "void light() {}\n")
run(${glspv} -V "свет 光\\lit.frag" -o "свет 光\\é.spv" --depfile lit.d)
run(${glspv} -H "свет 光/é.spv" OUT "Name [0-9]+ +\"light\\(\"")
expect_text(lit.d "свет\\ 光\\é.spv: свет\\ 光\\lit.frag свет\\ 光/ü/light.glsl\n")

# A drive's letter starts an absolute path, and its colon is not escaped.
set(absolute ${FOLDER})
if(EMULATOR)
  set(absolute Z:${FOLDER})
endif()
write(empty.glsl "")
write(sub/drive.frag "${includes}#include \"${absolute}/empty.glsl\"\nvoid main() {}\n")
run(${glspv} -V sub/drive.frag -o drive.spv --depfile - OUT "^drive.spv: sub/drive.frag [A-Z]:/")

# The standard streams are binary. This module holds the bytes of a line end.
write(ten.comp "#version 450\nlayout(local_size_x = 10) in;\nvoid main() {}\n")
run(${glspv} -V ten.comp -o ten.spv)
execute_process(COMMAND ${glspv} -V --stdin -S comp -o - INPUT_FILE ${FOLDER}/ten.comp
                OUTPUT_FILE ${FOLDER}/piped.spv)
run(${CMAKE_COMMAND} -E compare_files ten.spv piped.spv)

run(${glspv} -V good.vert -o NUL)
expect_no_file(NUL)
run(${glspv} -V good.vert -o GOOD.VERT STATUS 1 ERR "error")
expect_text(good.vert "#version 450\nvoid main() {}\n")

# Two spellings of a file that is not there yet, and of one that is included.
run(${glspv} -V good.vert -o new.spv --depfile .\\NEW.SPV. STATUS 1 ERR "both be written")
write(jobs.txt "-V good.vert -o made/a.spv\n-V good.frag -o MADE\\b\\..\\a.spv\n")
run(${glspv} --batch jobs.txt STATUS 1 ERR "would both write")
run(${glspv} -V sub/drive.frag -o EMPTY.glsl STATUS 1 ERR "would overwrite the input")
run(${glspv} -V good.vert -o new.spv --depfile absent\\new.d STATUS 1 ERR "cannot write")
expect_no_file(new.spv)

run(${glspv} -V sub\\absent.frag --diagnostics-format=sarif STATUS 1 ERR "\"uri\":\"sub/absent.frag\"")

# Its name counts in any case.
file(COPY_FILE ${GLSPV} ${FOLDER}/GLSLC.EXE)
run(${EMULATOR} ${FOLDER}/GLSLC.EXE -c "свет 光\\lit.frag")
run(${glspv} -H lit.frag.spv OUT "GL_GOOGLE_cpp_style_line_directive")
run(${EMULATOR} ${BUILD}/compat/glslangValidator.exe -V good.vert ERR "^good.vert\n$")

# A folder of shaders, on several threads.
run(${glspv} -V -j 2 "свет 光" sub --out-dir out\\deep)
file(GLOB_RECURSE modules ${FOLDER}/out/deep/*.spv)
list(TRANSFORM modules REPLACE ".*/" "")
list(SORT modules)
if(NOT modules STREQUAL "drive.frag.spv;lit.frag.spv")
  message(SEND_ERROR "the batch made '${modules}'")
endif()
