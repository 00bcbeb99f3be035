include(GNUInstallDirs)

set(app_id org.tiebreak.Tiebreak)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS tiebreak tiebreak-cli)
install(FILES ${app_id}.desktop DESTINATION ${data}/applications)
install(FILES ${app_id}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ../resources/icons/tiebreak.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES ../README.md copyright DESTINATION ${data}/doc/tiebreak)
install(DIRECTORY ../docs DESTINATION ${data}/doc/tiebreak FILES_MATCHING PATTERN *.md PATTERN *.png PATTERN *.csv)
foreach(program tiebreak tiebreak-cli)
    install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
endforeach()
install(FILES completion.zsh DESTINATION ${data}/zsh/vendor-completions RENAME _tiebreak)

# The manual pages are made from the programs' own help, so the two cannot part.
foreach(program tiebreak tiebreak-cli)
    add_custom_command(OUTPUT ${program}.1.gz
        COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/man-page $<TARGET_FILE:${program}> ${program}.1.gz
        DEPENDS man-page ${program} VERBATIM)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
configure_file(changelog.in changelog @ONLY)
add_custom_command(OUTPUT changelog.gz COMMAND gzip -9nkf changelog DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/changelog)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/changelog.gz DESTINATION ${data}/doc/tiebreak)
add_custom_target(manuals ALL DEPENDS tiebreak.1.gz tiebreak-cli.1.gz changelog.gz)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tiebreak)
set(CPACK_PACKAGE_CONTACT "The Tiebreak developers <tiebreak@packages.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "review machine predictions and label records")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Tiebreak screens records by hand, shows where models disagree, runs blind
validation studies, and exports labeled subsets. It uses the network only
when asked to fetch abstracts or to connect to a team's database.

These parts are optional: libqt6sql6-psql connects to a team's PostgreSQL,
poppler-utils matches PDFs by their first page, and xdg-utils opens PDFs and
links. Parquet files need the program duckdb on the PATH, which Debian lacks
and conda-forge has as duckdb-cli.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins, translations, fonts and TLS are loaded at run time, so the search for shared libraries misses them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-dejavu-core, libssl3, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libqt6sql6-psql, poppler-utils, xdg-utils")
include(CPack)
