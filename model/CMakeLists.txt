include(${PROJECT_SOURCE_DIR}/cmake/embed_presets.cmake)

pitbench_layer(units model/units PUBLIC Boost::headers fmt::fmt)
pitbench_layer(schema model/schema PUBLIC pitbench_units)
pitbench_layer(defs model/defs PUBLIC pitbench_schema)
pitbench_layer(physics model/physics PUBLIC pitbench_defs xsimd)
pitbench_layer(sim model/sim PUBLIC pitbench_physics)
pitbench_layer(analysis model/analysis PUBLIC pitbench_sim PRIVATE TBB::tbb)
pitbench_layer(formats model/formats PUBLIC pitbench_analysis PRIVATE yaml-cpp nlohmann_json::nlohmann_json)
pitbench_layer(live model/live PUBLIC pitbench_analysis PRIVATE Threads::Threads)
pitbench_layer(document model/document QT PUBLIC pitbench_formats Qt6::Gui)

pitbench_embed_presets(pitbench_formats)
