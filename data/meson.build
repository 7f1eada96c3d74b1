install_subdir('campaigns', install_dir: data_dir)
install_subdir('library', install_dir: data_dir)

subdir('desktop')
subdir('workshop')
