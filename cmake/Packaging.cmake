set(assets ${PROJECT_SOURCE_DIR}/assets)
set(CPACK_PACKAGE_VENDOR "minesweeper")
set(CPACK_PACKAGE_CONTACT "The minesweeper project")
set(CPACK_STRIP_FILES ON)
# The packages hold the game, and leave the library out.
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Unspecified;/")
set(CMAKE_SKIP_INSTALL_ALL_DEPENDENCY ON) # Packing must not build the tests.

if(WIN32)
  set(CPACK_GENERATOR ZIP)
  set(manual .)
  file(GLOB dlls ${MINES_WINDOWS_LIBRARIES}/bin/*.dll)
  file(COPY ${dlls} DESTINATION ${PROJECT_BINARY_DIR}) # Beside the tests too.
  install(TARGETS minesweeper RUNTIME DESTINATION .)
  install(FILES ${dlls} DESTINATION .)
else()
  include(GNUInstallDirs)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_PACKAGE_DESCRIPTION
      "It saves every move, deals boards that need no guess, and explains its hints.")
  set(manual ${CMAKE_INSTALL_DOCDIR})
  set(data ${CMAKE_INSTALL_DATADIR})
  set(completions ${PROJECT_BINARY_DIR}/completions)
  install(TARGETS minesweeper)
  install(FILES ${assets}/minesweeper.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
  install(FILES ${completions}/bash DESTINATION ${data}/bash-completion/completions RENAME minesweeper)
  install(FILES ${completions}/fish DESTINATION ${data}/fish/vendor_completions.d RENAME minesweeper.fish)
  # Debian's zsh looks in the first under /usr, and every zsh in the second under /usr/local.
  foreach(folder vendor-completions site-functions)
    install(FILES ${completions}/zsh DESTINATION ${data}/zsh/${folder} RENAME _minesweeper)
  endforeach()
endif()

install(FILES README.md DESTINATION ${manual})
install(DIRECTORY docs DESTINATION ${manual})
install(DIRECTORY ${assets}/pictures ${assets}/themes DESTINATION ${manual}/assets)

include(cmake/Licences.cmake)
mines_install_licences(${manual}/licences)

include(CPack)
