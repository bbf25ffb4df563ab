foreach name : ['cushions', 'drag', 'edit', 'file', 'join', 'scene']
  unit_tests += {'scene/' + name: [document_dep]}
endforeach

# Any compiler keeps the harnesses compiling; only Clang can link them. See docs/testing.md.
foreach name : ['fuzz-file', 'fuzz-number']
  harness = static_library(name + '-harness', name + '.c', dependencies: document_dep)
  if cc.get_id() == 'clang'
    executable(
      name,
      link_whole: harness,
      dependencies: document_dep,
      link_args: '-fsanitize=fuzzer',
      build_by_default: false,
    )
  endif
endforeach
