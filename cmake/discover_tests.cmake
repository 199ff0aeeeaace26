# CTest reads this. Each function that PROGRAM lists is a test of its own, so one that is skipped shows as such.
function(pitbench_discover_tests folder program launcher)
    if(NOT EXISTS ${program}) # a sanitizer's preset builds only some
        return()
    endif()
    execute_process(COMMAND ${program} OUTPUT_VARIABLE listed OUTPUT_STRIP_TRAILING_WHITESPACE
        COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\n" ";" tests "${listed}")
    set(environment RC_PARAMS=seed=1 QTEST_DISABLE_STACK_DUMP=1 SDL_AUDIODRIVER=dummy)
    set(serial OFF)
    if(launcher)
        set(serial ON) # software OpenGL takes every core
        # Qt3D, Mesa and D-Bus hold memory to the end, from code that is unloaded before it can be named.
        list(APPEND environment LSAN_OPTIONS=detect_leaks=0)
    endif()
    foreach(test IN LISTS tests)
        string(REPLACE "/" ";" arguments ${test})
        add_test(${folder}/${test} ${launcher} ${program} ${arguments})
        set_tests_properties(${folder}/${test} PROPERTIES ENVIRONMENT "${environment}" RUN_SERIAL ${serial}
            SKIP_REGULAR_EXPRESSION " 0 failed, [1-9][0-9]* skipped")
    endforeach()
endfunction()
