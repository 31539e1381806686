# docs/diagnostics.md and docs/warnings.md must show what the command prints.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

file(READ ${CMAKE_CURRENT_LIST_DIR}/../../docs/diagnostics.md page)
file(READ ${CMAKE_CURRENT_LIST_DIR}/../../docs/warnings.md warnings_page)
string(APPEND page "${warnings_page}")

function(expect_on_page before after)
  execute_process(COMMAND ${GLSPV} ${ARGN} WORKING_DIRECTORY ${FOLDER} ERROR_VARIABLE output)
  string(STRIP "${output}" output)
  string(FIND "${page}" "${before}${output}${after}" position)
  if(position EQUAL -1)
    message(SEND_ERROR "docs/diagnostics.md lacks\n${before}${output}${after}")
  endif()
endfunction()

function(expect_session)
  list(JOIN ARGN " " arguments)
  expect_on_page("```\n$ glspv ${arguments}\n" "\n```" ${ARGN})
endfunction()

write(common.glsl "#define LUMA(c) dot(c, vec3(0.299, 0.587, 0.114))\n")
write(tone.frag [[#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
layout(location = 0) in vec4 radiance;
layout(location = 0) out vec4 color;
void main() {
    float luma = LUMA(radiance);
    float total = subgroupAdd(radiance.a);
    color = radience;
    color.a = gl_PointSize;
}
]])
expect_session(-V --target-env vulkan1.1 tone.frag)

write(sum.comp [[#version 450
layout(binding = 0) buffer Data { float weights[4], total; };
void main() {
    float sum;
    for (int i = 0; i < 4; i++)
        sum += weights[i];
    total = sum;
}
]])
expect_session(-V -Wall sum.comp)
foreach(format glslang glslc json)
  expect_on_page("| `${format}` | `" "` |" -V -Wall --diagnostics-format=${format} sum.comp)
endforeach()

write(screen.frag "#version 450\nlayout(binding = 0) uniform sampler2DRect screen;\nvoid main() {}\n")
file(READ ${CMAKE_CURRENT_LIST_DIR}/../../docs/valid-modules.md other_page)
string(APPEND page "${other_page}")
expect_session(-V screen.frag)

# Every warning is listed.
file(GLOB catalogues ${CMAKE_CURRENT_LIST_DIR}/../../src/diag/catalogue/*.def)
foreach(catalogue IN LISTS catalogues)
  file(READ ${catalogue} text)
  string(REGEX MATCHALL "(WARNING|FORBIDDEN|ADVICE|LINT|OPT_IN)\\([a-z_0-9]+" rows "${text}")
  foreach(row IN LISTS rows)
    string(REGEX REPLACE ".*\\(" "" name "${row}")
    string(REPLACE "_" "-" name "${name}")
    if(NOT page MATCHES "`${name}`")
      message(SEND_ERROR "docs/warnings.md lacks the warning ${name}")
    endif()
  endforeach()
endforeach()
