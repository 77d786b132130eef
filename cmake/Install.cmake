# Installs what is in the folder `built`. The prefix may be chosen at install time, and moved later.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

install(PROGRAMS "${built}/ferroze" TYPE BIN)
install(FILES include/ferroze.h TYPE INCLUDE)
install(FILES LICENSE TYPE DOC)

# The build scripts of the two libraries give them this number in their sonames.
set(abi 0)
foreach(library libferroze.so libferroze_cpu.so)
  install(PROGRAMS "${built}/${library}" TYPE LIB RENAME ${library}.${abi})
  file(CREATE_LINK ${library}.${abi} "${PROJECT_BINARY_DIR}/${library}" SYMBOLIC)
  install(FILES "${PROJECT_BINARY_DIR}/${library}" TYPE LIB)
endforeach()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/Ferroze")
configure_package_config_file(
  cmake/FerrozeConfig.cmake.in FerrozeConfig.cmake
  INSTALL_DESTINATION "${package_folder}"
  PATH_VARS CMAKE_INSTALL_BINDIR CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR)
write_basic_package_version_file(FerrozeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/FerrozeConfig.cmake"
              "${PROJECT_BINARY_DIR}/FerrozeConfigVersion.cmake" DESTINATION "${package_folder}")

file(RELATIVE_PATH lib_to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/ferroze.pc.in ferroze.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/ferroze.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
