include(${CMAKE_CURRENT_LIST_DIR}/PitbenchC.cmake)
set(Pitbench_c_FOUND TRUE)

# Only the C++ libraries need anything else, so a game that uses the C interface installs none of it.
set(_pitbench_missing "")
if(CMAKE_CXX_COMPILER_LOADED)
    foreach(_pitbench_package Boost fmt pugixml TBB xsimd yaml-cpp)
        find_package(${_pitbench_package} QUIET CONFIG)
        if(NOT ${_pitbench_package}_FOUND)
            list(APPEND _pitbench_missing ${_pitbench_package})
        endif()
    endforeach()
else()
    set(_pitbench_missing "the CXX language")
endif()

if(NOT _pitbench_missing)
    set_property(TARGET xsimd PROPERTY INTERFACE_LINK_LIBRARIES "") # Debian's names xtl, which it does not need
    include(${CMAKE_CURRENT_LIST_DIR}/PitbenchModel.cmake)
    set(Pitbench_model_FOUND TRUE)
elseif(Pitbench_FIND_REQUIRED_model)
    set(Pitbench_FOUND FALSE)
    set(Pitbench_NOT_FOUND_MESSAGE "Pitbench::model also needs: ${_pitbench_missing}")
endif()
