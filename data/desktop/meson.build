share = get_option('datadir')
po_dir = meson.project_source_root() / 'po'
desktop_file_validate = find_program('desktop-file-validate', required: false)
appstreamcli = find_program('appstreamcli', required: false)

foreach id : [application_id, application_id + '.Player']
  entry = i18n.merge_file(
    input: id + '.desktop.in',
    output: id + '.desktop',
    type: 'desktop',
    po_dir: po_dir,
    install: true,
    install_dir: share / 'applications',
  )
  if desktop_file_validate.found()
    test(id + '.desktop', desktop_file_validate, args: entry, suite: 'unit')
  endif
endforeach

metainfo = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: share / 'metainfo',
)
if appstreamcli.found()
  test('metainfo', appstreamcli, args: ['validate', '--no-net', metainfo], suite: 'unit')
endif

i18n.merge_file(
  input: application_id + '.mime.xml.in',
  output: application_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: share / 'mime' / 'packages',
)

install_data('..' / 'icons' / application_id + '.svg', install_dir: share / 'icons/hicolor/scalable/apps')
install_data('..' / 'icons' / application_id + '-symbolic.svg', install_dir: share / 'icons/hicolor/symbolic/apps')
