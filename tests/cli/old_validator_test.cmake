# An old spirv-val is not believed, and a missing one stops only glspv. Scripts stand in for it.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

function(install_validator script)
  write(bin/spirv-val "#!/bin/sh\n${script}\n")
  run(chmod +x bin/spirv-val)
endfunction()
set(ENV{PATH} "${FOLDER}/bin:$ENV{PATH}")

# It answers an option that it does not know with its usage.
install_validator("echo USAGE; exit 1")
run(${GLSPV} -V --spirv-val good.vert STATUS 2 ERR "^glspv: error: the spirv-val on PATH is too old[^\n]*\n$")
expect_no_file(vert.spv)
run(${GLSLANG} -V --quiet --spirv-val good.vert ERR "^glslang: warning: [^\n]*too old[^\n]*\n$")

# It knows the options, but perhaps not all that the module uses.
function(install_release version)
  install_validator("case \"$*\" in *--version) echo SPIRV-Tools ${version}; exit;; esac
echo 'error: unknown capability' >&2; exit 1")
endfunction()
install_release(v2025.2)
run(${GLSPV} -V --spirv-val good.vert STATUS 2 ERR "unknown capability\nnote: this spirv-val is 2025.2, and may be too old")
install_release(2026.4)
run(${GLSPV} -V --spirv-val good.vert STATUS 2 ERR "unknown capability\n$")
run(${GLSPV} -V --spirv-val good.vert --diagnostics-format=json STATUS 2
    ERR "^\\[{[^\n]*refuses the module[^\n]*\"notes\":[^\n]*unknown capability\"}\\]}\\]\n$")

set(ENV{PATH} ${FOLDER})
run(${GLSLANG} -V --quiet --spirv-val good.vert -o unchecked.spv ERR "^glslang: warning: [^\n]*not on PATH")
run(${GLSPV} -H unchecked.spv OUT "EntryPoint Vertex")
