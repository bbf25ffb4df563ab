# Each folder is a library that links only to those named before its row.
src_include = include_directories('.')

subdir('physics')
subdir('formula')

subdir('scene')
subdir('derivation')

subdir('draw')

subdir('cli')
subdir('app')
