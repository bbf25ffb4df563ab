foreach name : ['engine', 'laws', 'momentum', 'names', 'numbers', 'teaching', 'working']
  unit_tests += {'derivation/' + name: [export_dep]}
endforeach
