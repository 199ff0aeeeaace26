find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(benchmark REQUIRED)
find_package(Bullet REQUIRED)

pitbench_layer(test_support tests/support PUBLIC pitbench_exchange Qt6::Test)
pitbench_layer(gui_support tests/gui/support PUBLIC pitbench_test_support pitbench_window)

# Commands are tested under a locale with decimal commas, which few machines have installed.
set(german ${PROJECT_BINARY_DIR}/locales/de_DE.UTF-8)
add_custom_command(OUTPUT ${german}/LC_NUMERIC
    COMMAND ${CMAKE_COMMAND} -E make_directory ${german}
    COMMAND localedef -i de_DE -f UTF-8 ${german})
add_custom_target(pitbench-tests ALL DEPENDS ${german}/LC_NUMERIC)
add_dependencies(pitbench-tests pitbench pitbench-window)

# Tests compile for longer than they run.
set(optimisation -O1)
if(PITBENCH_SANITIZE)
    set(optimisation -O0)
endif()

# Each FOLDER/NAME_test.cpp is one program and one CTest test.
function(pitbench_tests folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "DISPLAY" "" "LINK")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM target)
        add_executable(${target} ${source})
        add_dependencies(pitbench-tests ${target})
        set_target_properties(${target} PROPERTIES AUTOMOC ON)
        target_link_libraries(${target} PRIVATE pitbench_test_support ${arg_LINK})
        target_compile_definitions(${target} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
        target_compile_options(${target} PRIVATE ${optimisation})
        string(REPLACE "_test" "" name ${folder}/${target})
        if(arg_DISPLAY)
            add_test(NAME ${name} COMMAND ${PROJECT_SOURCE_DIR}/scripts/with-display $<TARGET_FILE:${target}>)
            set_tests_properties(${name} PROPERTIES RUN_SERIAL ON) # software OpenGL takes every core
        else()
            add_test(NAME ${name} COMMAND ${target})
        endif()
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1;QTEST_DISABLE_STACK_DUMP=1;SDL_AUDIODRIVER=dummy")
        if(arg_DISPLAY)
            # Qt3D, Mesa and D-Bus hold memory to the end, from code that is unloaded before it can be named.
            set_property(TEST ${name} APPEND PROPERTY ENVIRONMENT LSAN_OPTIONS=detect_leaks=0)
        endif()
    endforeach()
endfunction()

foreach(folder units schema physics validation cli exchange)
    pitbench_tests(${folder})
endforeach()
pitbench_tests(sim LINK rapidcheck)
pitbench_tests(analysis LINK rapidcheck)
pitbench_tests(formats LINK rapidcheck pitbench_fuzzed)
pitbench_tests(api LINK Pitbench::c)
pitbench_tests(document LINK pitbench_document)
pitbench_tests(live LINK pitbench_live)
pitbench_tests(render LINK pitbench_render)
pitbench_tests(devices LINK pitbench_devices SDL2::SDL2)
pitbench_tests(gui DISPLAY LINK pitbench_gui_support SDL2::SDL2)

# A test builds these against the installed package; here they get the warnings and the linter.
add_subdirectory(consumer)

add_executable(pitbench-bench bench/step_bench.cpp bench/bullet_car.cpp)
target_include_directories(pitbench-bench PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(pitbench-bench SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(pitbench-bench PRIVATE pitbench_formats Pitbench::c benchmark::benchmark ${BULLET_LIBRARIES})

add_executable(pitbench-study-bench bench/study_bench.cpp)
target_link_libraries(pitbench-study-bench PRIVATE pitbench_formats)

foreach(bench window view)
    add_executable(pitbench-${bench}-bench bench/${bench}_bench.cpp)
    set_target_properties(pitbench-${bench}-bench PROPERTIES AUTOMOC ON)
    target_link_libraries(pitbench-${bench}-bench PRIVATE pitbench_gui_support)
endforeach()
