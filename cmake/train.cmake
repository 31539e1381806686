# Runs TRAINEE on SHADERS. gcc keeps the counts beside each object file, so they are then copied from
# the objects that counted to those of TARGETS, which will use them.

set(counting ${BUILD}/CMakeFiles/glspv_counting.dir)
file(GLOB_RECURSE stale_counts ${counting}/*.gcda)
file(REMOVE ${BUILD}/training/done ${stale_counts})

function(train)
  execute_process(COMMAND ${TRAINEE} --target-env vulkan1.2 -j1 ${ARGN} --out-dir ${BUILD}/training
                  RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "The training failed (${status}). -DGLSPV_PGO=OFF builds without it.")
  endif()
endfunction()

train(${SHADERS})
# Most real shaders are as short as these, so they count several times.
foreach(round RANGE 1 12)
  train(${SHADERS}/basic)
endforeach()
train(${SHADERS}/post -gVS)
# As glslc optimizes, without names; and as glslang does.
train(${SHADERS} -O -g0)
train(${SHADERS} -Os)
foreach(round RANGE 1 6)
  train(${SHADERS}/basic -O -g0)
endforeach()

string(REPLACE , ";" targets ${TARGETS})
foreach(target IN LISTS targets)
  file(COPY ${counting}/ DESTINATION ${BUILD}/CMakeFiles/${target}.dir FILES_MATCHING PATTERN *.gcda)
endforeach()
file(TOUCH ${BUILD}/training/done)
