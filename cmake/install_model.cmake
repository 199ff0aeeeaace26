# The package that games build against: Pitbench::c for the shared C library, and Pitbench::model for C++.
include(CMakePackageConfigHelpers)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/pitbench)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Pitbench)

foreach(layer units schema defs physics sim analysis formats exchange)
    set_target_properties(pitbench_${layer} PROPERTIES EXPORT_NAME ${layer})
    install(TARGETS pitbench_${layer} EXPORT PitbenchModel COMPONENT model INCLUDES DESTINATION ${headers})
    install(DIRECTORY model/${layer} DESTINATION ${headers}/model COMPONENT model FILES_MATCHING PATTERN *.h)
endforeach()
add_library(pitbench_model INTERFACE)
target_link_libraries(pitbench_model INTERFACE pitbench_exchange)
target_compile_features(pitbench_model INTERFACE cxx_std_20)
set_target_properties(pitbench_model PROPERTIES EXPORT_NAME model)
install(TARGETS pitbench_model EXPORT PitbenchModel COMPONENT model)

set_target_properties(pitbench_api PROPERTIES EXPORT_NAME c)
install(TARGETS pitbench_api EXPORT PitbenchC COMPONENT model INCLUDES DESTINATION ${headers})
install(FILES model/api/pitbench.h DESTINATION ${headers} COMPONENT model)

# The same names serve a project that adds this one as a subdirectory.
add_library(Pitbench::model ALIAS pitbench_model)
add_library(Pitbench::c ALIAS pitbench_api)

foreach(set PitbenchC PitbenchModel)
    install(EXPORT ${set} NAMESPACE Pitbench:: DESTINATION ${package} COMPONENT model)
endforeach()
write_basic_package_version_file(PitbenchConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/PitbenchConfig.cmake ${PROJECT_BINARY_DIR}/PitbenchConfigVersion.cmake
    DESTINATION ${package} COMPONENT model)
