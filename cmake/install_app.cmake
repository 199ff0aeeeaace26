# What a desktop needs beside the two programs.
set(data ${CMAKE_INSTALL_DATADIR})
set(manual ${data}/doc/pitbench)

install(DIRECTORY presets DESTINATION ${data}/pitbench COMPONENT app)
install(FILES resources/desktop/pitbench.desktop DESTINATION ${data}/applications COMPONENT app)
install(FILES resources/desktop/pitbench.svg DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT app)
install(FILES resources/icons/pitbench.png DESTINATION ${data}/icons/hicolor/128x128/apps COMPONENT app)
install(FILES resources/desktop/pitbench.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT app)
install(DIRECTORY docs DESTINATION ${manual} COMPONENT app)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${manual} COMPONENT app)
install(FILES resources/desktop/copyright DESTINATION ${manual} COMPONENT app)
