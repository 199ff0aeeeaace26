cmake_minimum_required(VERSION 3.25)
project(Pitbench VERSION 0.1.0 LANGUAGES CXX)

option(PITBENCH_APP "Build the workbench; without it, only the model is built, and Qt is not needed" ON)
option(PITBENCH_TESTS "Build the tests and benchmarks" OFF)
set(PITBENCH_SANITIZE "" CACHE STRING "Sanitizers to build with, as -fsanitize takes them")

include(GNUInstallDirs)
include(cmake/toolchain.cmake)
include(cmake/layer.cmake)

find_package(Boost 1.74 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
find_package(xsimd REQUIRED)
set_property(TARGET xsimd PROPERTY INTERFACE_LINK_LIBRARIES "") # Debian's names xtl, which it does not need
find_package(yaml-cpp REQUIRED)

if(PITBENCH_APP)
    find_package(CLI11 REQUIRED)
    find_package(glm REQUIRED)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts 3DCore 3DRender)
    find_package(SDL2 REQUIRED)
    find_package(TinyGLTF REQUIRED)
endif()

add_subdirectory(model)
include(cmake/install_model.cmake)

if(PITBENCH_APP)
    foreach(folder devices views render app)
        add_subdirectory(${folder})
    endforeach()
    include(cmake/install_app.cmake)
endif()
include(cmake/package.cmake)

if(PITBENCH_TESTS OR PITBENCH_SANITIZE MATCHES fuzzer)
    add_subdirectory(tests/fuzz)
endif()

if(PITBENCH_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
