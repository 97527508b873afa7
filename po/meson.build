translations = i18n.gettext('gridwave', preset: 'glib')[0]
