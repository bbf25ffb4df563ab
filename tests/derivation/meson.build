foreach name : ['engine', 'laws', 'momentum', 'teaching', 'working']
  unit_tests += {'derivation/' + name: [export_dep]}
endforeach
