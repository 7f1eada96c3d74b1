install_subdir('library', install_dir: data_dir)

subdir('workshop')
