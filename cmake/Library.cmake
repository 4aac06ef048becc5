# Installs the core, the solver and the formats, for find_package(mines).
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/mines)
foreach(layer unicode core solver formats)
  set_target_properties(mines_${layer} PROPERTIES EXPORT_NAME ${layer})
  install(TARGETS mines_${layer} EXPORT mines ARCHIVE COMPONENT library
          INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()
install(DIRECTORY include/mines/core include/mines/solver include/mines/formats
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/mines COMPONENT library)

install(EXPORT mines NAMESPACE mines:: FILE mines-targets.cmake DESTINATION ${package} COMPONENT library)
write_basic_package_version_file(mines-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/mines-config.cmake cmake/SmallLibraries.cmake
              ${PROJECT_BINARY_DIR}/mines-config-version.cmake
        DESTINATION ${package} COMPONENT library)
