# ./run strings makes the template, because it adds the names in the stock libraries.
catalogs = i18n.gettext(meson.project_name(), preset: 'glib')[0]
