# Two Debian packages: the workbench, and the model for games.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "Pitbench" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for the tyres and cars of driving games")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_APP_PACKAGE_NAME pitbench)
set(CPACK_DEBIAN_APP_DESCRIPTION "Edit tyres, fuel maps and setups, see a whole stint change, and export presets.")
# These are loaded as the program runs, so the linker's list does not show them.
set(CPACK_DEBIAN_APP_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-wayland, libgl1-mesa-dri, fonts-inter")

set(CPACK_DEBIAN_MODEL_PACKAGE_NAME libpitbench-dev)
set(CPACK_DEBIAN_MODEL_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_MODEL_DESCRIPTION "The simulation as a C library and as C++ libraries, with no Qt.")
set(CPACK_DEBIAN_MODEL_PACKAGE_RECOMMENDS
    "libboost-dev, libfmt-dev, libpugixml-dev, libtbb-dev, libxsimd-dev, libyaml-cpp-dev")

include(CPack)
