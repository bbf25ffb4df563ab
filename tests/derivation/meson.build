foreach name : ['engine', 'laws', 'teaching', 'working']
  unit_tests += {'derivation/' + name: [export_dep]}
endforeach
