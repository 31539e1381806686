include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

write("two errors.vert" "#version 450\nint a;\nint a;\n#error say \"hi\"\nvoid main() {}\n")
set(check ${GLSPV} "two errors.vert")

run(${check} --diagnostics-format=glslc STATUS 2 ERR "^two errors.vert:3: error: [^\n]*\ntwo errors.vert:4: error: [^\n]*\n$")
run(${check} --diagnostics-format glslang --max-errors=1 STATUS 2 ERR "^ERROR: two errors.vert:3: [^\n]*\n[^\n]*stopped after 1")
run(${check} --diagnostics-format=json STATUS 2
    ERR [=[^\[{"severity":"error","name":"redefinition",.*"line":3,"column":5,"start_line":3,"start_column":5,"end_line":3,"end_column":6,"notes":\[{"severity":"note",.*"line":2,.*say \\"hi\\"]=])
run(${check} --diagnostics-format=sarif STATUS 2
    ERR [=[^{"version":"2.1.0".*"ruleId":"redefinition","level":"error".*"uri":"two%20errors.vert"},"region":{"startLine":3,"startColumn":5,"endLine":3,"endColumn":6}]=])

# Programs get a document even when there is nothing to say, and one for all inputs.
run(${GLSPV} --diagnostics-format=json good.vert good.frag ERR "^\\[\\]\n$")

run(${GLSPV} --diagnostics-format=xml good.vert STATUS 1 ERR "'xml' is no format")
run(${GLSPV} --max-errors=few good.vert STATUS 1 ERR "takes a count")
run(${GLSPV} -Wnonsense good.vert STATUS 1 ERR "'-Wnonsense' names no warning")
