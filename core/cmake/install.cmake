# What `cmake --install` gives: the command, its man pages, the site and the manual.
install(TARGETS snakedice)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE README.md README.ko.md DESTINATION ${CMAKE_INSTALL_DOCDIR})

foreach(language en ko)
  set(phrases ${PROJECT_SOURCE_DIR}/core/hosts/cli/${language}.json)
  set(page ${PROJECT_BINARY_DIR}/man/${language}/snakedice.1)
  add_custom_command(
    OUTPUT ${page}
    COMMAND ${CMAKE_COMMAND} -DPHRASES=${phrases} -DVERSION=${PROJECT_VERSION} -DOUTPUT=${page} -P
            ${CMAKE_CURRENT_LIST_DIR}/manual.cmake
    DEPENDS ${phrases} ${CMAKE_CURRENT_LIST_DIR}/manual.cmake
    VERBATIM)
  add_custom_target(manual_${language} ALL DEPENDS ${page})
endforeach()
install(FILES ${PROJECT_BINARY_DIR}/man/en/snakedice.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${PROJECT_BINARY_DIR}/man/ko/snakedice.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/ko/man1)

install(DIRECTORY ${SNAKEDICE_SITE}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/snakedice/site OPTIONAL)
install(CODE "
  if(NOT EXISTS [[${SNAKEDICE_SITE}/index.html]])
    message(WARNING [[The site is not built, so it was left out. Run ./build.sh, and install again.]])
  endif()")
