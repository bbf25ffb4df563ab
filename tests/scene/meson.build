foreach name : ['file', 'number', 'scene']
  unit_tests += {'scene/' + name: [scene_dep]}
endforeach
