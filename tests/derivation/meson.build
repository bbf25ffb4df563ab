foreach name : ['engine', 'laws', 'momentum', 'numbers', 'teaching', 'working']
  unit_tests += {'derivation/' + name: [export_dep]}
endforeach
