# pitbench_unity(TARGET FILES…)
#
# Compiles the sources of each folder as one unit, so that Qt's and Boost's headers are parsed once a folder.
# Names in unnamed namespaces must therefore differ within a folder.
function(pitbench_unity target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes an included source for a header, and warns of its unnamed namespace.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    foreach(file IN LISTS ARGN)
        cmake_path(GET file PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# pitbench_layer(NAME FOLDER [QT] [SHARED] [LIGHT] [PUBLIC libs…] [PRIVATE libs…])
#
# Builds every source under FOLDER as the library pitbench_NAME. Its include directory holds a link to
# that folder and nothing else, so including a layer that is not linked fails to compile. A LIGHT layer has
# no inner loops of its own, so it is optimised less and compiles sooner.
function(pitbench_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 arg "QT;SHARED;LIGHT" "" "PUBLIC;PRIVATE")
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
    pitbench_unity(pitbench_${name} ${files})
    target_include_directories(pitbench_${name} PUBLIC $<BUILD_INTERFACE:${include}>)
    target_link_libraries(pitbench_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    set_target_properties(pitbench_${name} PROPERTIES AUTOMOC ${arg_QT})
    if(arg_LIGHT AND PITBENCH_SANITIZE AND arg_QT)
        target_compile_options(pitbench_${name} PRIVATE -O0)
    elseif(arg_LIGHT)
        target_compile_options(pitbench_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()
