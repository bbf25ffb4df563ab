foreach name : ['engine', 'laws', 'teaching', 'transcript', 'working']
  unit_tests += {'derivation/' + name: [derivation_dep]}
endforeach
