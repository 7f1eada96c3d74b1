# Each plugin's meson.build sets `parts`: for each of its folders, the sources and what else they need.
plugins = ['import', 'social', 'roleplay']

# The parts that a plugin may have, and the last folder that each may include.
layers = {
  'runtime': session_dep,
  'hud': player_dep,
  'editing': check_dep,
  'window': app_dep,
}

# The parts that each program takes.
programs = {
  'player': ['runtime', 'hud'],
  'cli': ['runtime', 'editing'],
  'app': ['runtime', 'hud', 'editing', 'window'],
}

# The parts of its own plugin that each may use.
builds_on = {'runtime': [], 'hud': ['runtime'], 'editing': ['runtime'], 'window': ['runtime', 'hud', 'editing']}

plugins_include_dep = declare_dependency(include_directories: include_directories('.'))
built = []
foreach plugin : plugins
  subdir(plugin)
  libraries = {}
  foreach part, layer : layers
    if part in parts
      needs = [layer, plugins_include_dep, parts[part].get('needs', [])]
      foreach base : builds_on[part]
        needs += libraries.get(base, [])
      endforeach
      library = declare_dependency(
        link_with: static_library(f'ex-@plugin@-@part@', parts[part]['sources'], dependencies: needs),
        dependencies: needs,
      )
      libraries += {part: library}
      built += {'part': part, 'symbol': f'ex_plugin_@plugin@_@part@', 'dependency': library}
    endif
  endforeach
endforeach

# player_plugins_dep, cli_plugins_dep and app_plugins_dep each define ex_plugins.
foreach program, taken : programs
  declarations = ''
  entries = ''
  needs = []
  foreach entry : built
    if entry['part'] in taken
      declarations += 'extern const ExPlugin @0@;\n'.format(entry['symbol'])
      entries += '&@0@, '.format(entry['symbol'])
      needs += entry['dependency']
    endif
  endforeach
  list = configure_file(
    input: 'list.c.in',
    output: program + '-list.c',
    configuration: {'DECLARATIONS': declarations, 'ENTRIES': entries},
  )
  set_variable(program + '_plugins_dep', declare_dependency(sources: list, dependencies: needs))
endforeach
