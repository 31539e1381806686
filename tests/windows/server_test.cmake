# The language server's streams and URIs on Windows; or without Jansson, what it says instead.
include(${CMAKE_CURRENT_LIST_DIR}/../cli/common.cmake)

set(glspv ${EMULATOR} ${GLSPV})
if(NOT HAS_LSP)
  run(${glspv} --lsp STATUS 1 ERR "install Jansson")
  return()
endif()

# As VS Code spells a drive.
set(absolute ${FOLDER})
if(EMULATOR)
  set(absolute Z:${FOLDER})
endif()
string(SUBSTRING ${absolute} 0 1 drive)
string(SUBSTRING ${absolute} 2 -1 rest)
string(TOLOWER ${drive} drive)
set(root "file:///${drive}%3A${rest}")

function(send method params)
  set(body "{\"method\":\"${method}\",\"params\":${params}}")
  if(ARGN)
    string(REPLACE "{\"method" "{\"id\":${ARGN},\"method" body "${body}")
  endif()
  string(LENGTH "${body}" length)
  set(session "${session}Content-Length: ${length}\n\n${body}" PARENT_SCOPE)
endfunction()

write(glspv.flags "* -Iсвет\\lib\n")
write("свет/lib/Wrong.glsl" "int wrong = lost;\n")
write("свет/lib/unsaved.glsl" "#error the editor's text counts\n")
send(initialize "{\"rootUri\":\"${root}\"}" 1)
send(textDocument/didOpen
     "{\"textDocument\":{\"uri\":\"${root}/свет/lib/unsaved.glsl\",\"text\":\"\"}}")
send(textDocument/didOpen "{\"textDocument\":{\"uri\":\"${root}/a.frag\",\"text\":\
\"#version 450\\n#include <UNSAVED.glsl>\\n#include <wrong.GLSL>\\nvoid main() {}\"}}")
write(session "${session}")

set(header "${root}/%D1%81%D0%B2%D0%B5%D1%82/lib/Wrong.glsl")
run(${glspv} --lsp INPUT session STATUS 1
    OUT "\"${header}\",\"diagnostics\":.{[^[]*undeclared-name.*unsaved.glsl\",\"version\":0,\"diagnostics\":..}")
