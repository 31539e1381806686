# Runs TRAINEE on SHADERS. gcc keeps the counts beside each object file, so they are then copied from
# the objects that counted to those of TARGETS, which will use them.

set(counting ${BUILD}/CMakeFiles/glspv_counting.dir)
file(GLOB_RECURSE stale_counts ${counting}/*.gcda)
file(REMOVE ${BUILD}/training/done ${stale_counts})

# The jobs of one batch. glslc's lines take the ways that the drop-in libraries do.
set(jobs "")
set(job_count 0)
macro(train rounds pattern command)
  file(GLOB shaders RELATIVE ${SHADERS} ${SHADERS}/${pattern})
  list(FILTER shaders EXCLUDE REGEX "\\.glsl$")
  foreach(round RANGE 1 ${rounds})
    foreach(shader IN LISTS shaders)
      math(EXPR job_count "${job_count} + 1")
      string(APPEND jobs "${command} ${shader} -o \"${BUILD}/training/${job_count}.spv\"\n")
    endforeach()
  endforeach()
endmacro()

set(glspv "glspv -V --target-env vulkan1.2")
set(glslc "glslc --target-env=vulkan1.3")
train(1 */* "${glspv}")
train(1 */* "${glslc} -O")
train(1 */* "${glspv} -Os")
train(1 post/* "${glspv} -gVS")
# Most real shaders are as short as these, so they count several times.
train(4 basic/* "glspv -V")
train(16 basic/* "glslc")
train(6 basic/* "glslc -O")
foreach(macros "FORMAT=0 -DCOOPERATIVE" "FORMAT=1 -DHALF_PRECISION" "FORMAT=3 -DHAS_EXPERTS"
               "FORMAT=4 -DWITHOUT_SUBGROUPS")
  train(2 inference/* "${glslc} -D${macros}")
  train(1 inference/* "${glslc} -D${macros} -O")
endforeach()

file(WRITE ${BUILD}/training/jobs "${jobs}")
execute_process(COMMAND ${TRAINEE} -j1 --batch ${BUILD}/training/jobs WORKING_DIRECTORY ${SHADERS}
                RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "The training failed (${status}). -DGLSPV_PGO=OFF builds without it.")
endif()

string(REPLACE , ";" targets ${TARGETS})
foreach(target IN LISTS targets)
  file(COPY ${counting}/ DESTINATION ${BUILD}/CMakeFiles/${target}.dir FILES_MATCHING PATTERN *.gcda)
endforeach()
file(TOUCH ${BUILD}/training/done)
