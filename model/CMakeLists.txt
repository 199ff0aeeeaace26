include(${PROJECT_SOURCE_DIR}/cmake/embed_presets.cmake)

# Header-only libraries that no header of ours includes are not asked of the installed package's users.
set(eigen $<BUILD_INTERFACE:Eigen3::Eigen>)
set(json $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

pitbench_layer(units model/units PUBLIC Boost::headers fmt::fmt)
pitbench_layer(schema model/schema PUBLIC pitbench_units)
pitbench_layer(defs model/defs LIGHT PUBLIC pitbench_schema)
pitbench_layer(physics model/physics PUBLIC pitbench_defs xsimd)
pitbench_layer(sim model/sim PUBLIC pitbench_physics)
pitbench_layer(analysis model/analysis PUBLIC pitbench_sim PRIVATE TBB::tbb ${eigen})
pitbench_layer(formats model/formats PUBLIC pitbench_analysis PRIVATE yaml-cpp pugixml::pugixml ${json})
pitbench_layer(exchange model/exchange LIGHT PUBLIC pitbench_formats PRIVATE pugixml::pugixml ${json})
pitbench_embed_presets(pitbench_formats)

# These reach oneTBB. Compiled apart, they stay out of the game library.
set_source_files_properties(analysis/sweep.cpp formats/sweep_text.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

pitbench_layer(api model/api SHARED PRIVATE pitbench_formats)
set_target_properties(pitbench_api PROPERTIES OUTPUT_NAME pitbench VERSION 1.0.0 SOVERSION 1)
target_include_directories(pitbench_api INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api>)
target_link_options(pitbench_api PRIVATE
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/api/exports.map LINKER:--as-needed)

if(PITBENCH_APP)
    pitbench_layer(live model/live PUBLIC pitbench_analysis PRIVATE Threads::Threads)
    pitbench_layer(document model/document QT LIGHT PUBLIC pitbench_formats Qt6::Gui)
endif()
