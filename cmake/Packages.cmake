# `cpack` makes a .deb and a tarball of what `cmake --install` installs.
set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME sim)
set(CPACK_PACKAGE_CONTACT "The Sim maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Plays, scores and solves the game of Sim and its relatives.
Rules, match formats and strategies are plugins, and the SDK is included.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cmake, g++, make, python3")
include(CPack)
