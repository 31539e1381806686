# The shader test runner must fail a test whose expectations do not hold.
include(${CMAKE_CURRENT_LIST_DIR}/common.cmake)

function(expect_verdict status output body)
  write(test.vert "#version 450\nvoid main() {\n${body}\n}\n")
  run(${RUNNER} test.vert STATUS ${status} OUT "${output}")
endfunction()

expect_verdict(0 "1 of 1" "nothing; // error: undeclared-name")
expect_verdict(0 "1 of 1" "// error@4: undeclared-name\nnothing;")
expect_verdict(1 "test.vert:3: unexpected error undeclared-name" "nothing;")
expect_verdict(1 "test.vert:3: expected error undeclared-name" "// error: undeclared-name\nnothing;")
expect_verdict(1 "expected warning undeclared-name" "nothing; // warning: undeclared-name")
expect_verdict(1 "expected error other" "nothing; // error: undeclared-name, other")
expect_verdict(1 "names no diagnostic" "// error:")

expect_verdict(0 "1 of 1" "// check: Name 4 \"main\"\n// check: 4(main): * None 3\n// check-not: Kill")
expect_verdict(0 "1 of 1" "// flags: -V --target-env vulkan1.2\n// check: Version 10500")
expect_verdict(1 "lacks 'Kill'" "// check: Kill")
expect_verdict(1 "lacks 'Label' after the previous" "// check: Return\n// check: Label")
expect_verdict(1 "lacks 'Label.Return'" "// check: Label*Return")
expect_verdict(1 "holds 'Label'" "// check: Return\n// check-not: Label")
expect_verdict(1 "no module to check" "// flags: none\n// check-not: Kill")
run(${RUNNER} STATUS 1 OUT "0 of 0")
