include(GNUInstallDirs)

install(TARGETS tiebreak tiebreak-cli)
install(FILES tiebreak.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ../resources/icons/tiebreak.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../README.md ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tiebreak)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tiebreak)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tiebreak)
set(CPACK_PACKAGE_CONTACT "The Tiebreak developers")
set(CPACK_PACKAGE_DESCRIPTION "Screen records by hand, see where models disagree, and export labeled subsets.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins are loaded at run time, so the search for shared libraries misses them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, fonts-dejavu-core")
include(CPack)
