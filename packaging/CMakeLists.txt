include(GNUInstallDirs)

set(id org.arcferry.Arcferry)
install(TARGETS arcferry arcferry-cli)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES arcferry.1 arcferry-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES arcferry-schedule@.service DESTINATION lib/systemd/system)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/arcferry)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/arcferry)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME arcferry)
set(CPACK_PACKAGE_CONTACT "Arcferry maintainers <root@localhost>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "moves each day's records and scans into an archive")
set(CPACK_PACKAGE_DESCRIPTION "Arcferry extracts, packs, sends, checks, maps and loads a housing-fund centre's
records and their scanned papers, whole or not at all. It has a desktop console,
a command line and a schedule.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
# The clients of SQLite, PostgreSQL and MariaDB are linked, so this finds them. Only what is loaded later is listed.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, fonts-dejavu-core, fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, unar")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gnumeric | libreoffice-calc, gnome-keyring")
include(CPack)
