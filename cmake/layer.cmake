# pitbench_layer(NAME FOLDER [QT] [SHARED] [PUBLIC libs…] [PRIVATE libs…])
#
# Builds every source under FOLDER as the library pitbench_NAME. Its include directory holds a link to
# that folder and nothing else, so including a layer that is not linked fails to compile.
function(pitbench_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "QT;SHARED" "" "PUBLIC;PRIVATE")
    set(source ${PROJECT_SOURCE_DIR}/${folder})
    set(include ${PROJECT_BINARY_DIR}/include/${name})

    cmake_path(GET folder PARENT_PATH parent)
    file(MAKE_DIRECTORY ${include}/${parent})
    file(CREATE_LINK ${source} ${include}/${folder} SYMBOLIC)

    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${source}/*.cpp ${source}/*.h)
    if(arg_SHARED)
        add_library(pitbench_${name} SHARED ${files})
    else()
        add_library(pitbench_${name} STATIC ${files})
    endif()
    target_include_directories(pitbench_${name} PUBLIC $<BUILD_INTERFACE:${include}>)
    target_link_libraries(pitbench_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(pitbench_${name} PROPERTIES AUTOMOC ${arg_QT})
    if(PITBENCH_SANITIZE AND arg_QT AND NOT name STREQUAL render)
        target_compile_options(pitbench_${name} PRIVATE -O0) # widgets compile for longer than they run
    endif()
endfunction()
