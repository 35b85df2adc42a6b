# The three programs hold their icons, translations, manual and models, and find one another in one folder.
include(GNUInstallDirs)

install(TARGETS pickglass pickglass-cli pickglass-networks)

if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
    return()
endif()

set(id org.pickglass.Pickglass)
install(FILES ${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${id}.mime.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages RENAME ${id}.xml)
install(FILES ../resources/icons/pickglass.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pickglass RENAME copyright)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pickglass)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pickglass)
install(FILES pickglass.1 pickglass-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME pickglass)
set(CPACK_PACKAGE_CONTACT "The Pickglass project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for textile laboratories")
set(CPACK_PACKAGE_DESCRIPTION "Pickglass grades pilling, finds defects, cuts motifs out of hyperspectral\ncubes and reads stitch charts from photographs of knitting.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so is not found among the linked libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "fonts-dejavu-core, fonts-wqy-microhei, libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, libopenblas0-pthread")
include(CPack)
