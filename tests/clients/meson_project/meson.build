project('shaders')

compiler = find_program('glslangValidator')
message('Compiler: ' + compiler.full_path())

foreach shader : ['lit.frag', 'plain.vert']
  custom_target(
    shader,
    input: shader,
    output: shader + '.spv',
    depfile: shader + '.d',
    command: [compiler, '-V', '--quiet', '--depfile', '@DEPFILE@', '-o', '@OUTPUT@', '@INPUT@'],
    build_by_default: true,
  )
endforeach
