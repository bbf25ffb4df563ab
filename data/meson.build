subdir('lessons')
