subdir('type')
subdir('figure')
subdir('page')
