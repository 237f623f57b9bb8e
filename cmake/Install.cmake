# What `cmake --install` and CPack put where.

# Not lib/<triplet>, which would depend on the prefix that the build was configured with.
set(CMAKE_INSTALL_LIBDIR lib CACHE PATH "Where the library is installed")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(share "${CMAKE_INSTALL_DATADIR}")
set(reference "${PROJECT_BINARY_DIR}/reference")

install(TARGETS showwork showwork_library)
install(DIRECTORY lib/api/include/ TYPE INCLUDE)
install(FILES "${reference}/showwork.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${reference}/showwork" DESTINATION "${share}/bash-completion/completions")
install(FILES "${reference}/_showwork" DESTINATION "${share}/zsh/site-functions")
install(DIRECTORY "${reference}/schemas" problems DESTINATION "${share}/showwork")
install(DIRECTORY docs TYPE DOC)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)

# The terms of what is linked into the program, where the system has them to hand.
install(FILES /usr/share/common-licenses/GPL-3 /usr/share/common-licenses/LGPL-3
        DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" OPTIONAL)
foreach(package IN ITEMS libcgal-dev libcli11-dev libfmt-dev libgmp-dev libminizip-dev libmpfr-dev
                         libcmark-gfm-dev libgumbo-dev libicu-dev libpugixml-dev libutf8proc-dev
                         nlohmann-json3-dev zlib1g-dev)
  install(FILES "/usr/share/doc/${package}/copyright" RENAME ${package}
          DESTINATION "${CMAKE_INSTALL_DOCDIR}/licences" OPTIONAL)
endforeach()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/showwork")
configure_package_config_file(cmake/showworkConfig.cmake.in package/showworkConfig.cmake
  INSTALL_DESTINATION "${package_folder}" PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(package/showworkConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION "${package_folder}")

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The showwork developers")
set(CPACK_PACKAGE_DESCRIPTION "It prints the working as a solution key would, makes problem sheets,
checks answers and grades a class.")
set(CPACK_PACKAGE_FILE_NAME "showwork-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "texlive-latex-recommended, texlive-pictures, poppler-utils"
    "libgmp-dev, libicu-dev, libmpfr-dev, libutf8proc-dev"
    "libcmark-gfm-dev, libcmark-gfm-extensions-dev")
list(JOIN CPACK_DEBIAN_PACKAGE_SUGGESTS ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
set(CPACK_SOURCE_GENERATOR "")
include(CPack)
