foreach name : ['blocks', 'files', 'transcript', 'worksheet']
  unit_tests += {'export/' + name: [export_dep]}
endforeach
