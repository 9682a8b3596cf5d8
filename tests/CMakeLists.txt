find_package(Qt6 REQUIRED COMPONENTS Test)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp support/*.h)
add_library(test-support STATIC ${support_sources})
target_link_libraries(test-support PUBLIC arcferry-core Qt6::Test rapidcheck)
target_compile_definitions(test-support PRIVATE ARCFERRY_CLI="$<TARGET_FILE:arcferry-cli>"
    FAKE_TIME="/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE}/faketime/libfaketimeMT.so.1")
# Tests compile in half the time without optimisation, and the code under test keeps its own.
target_compile_options(test-support PUBLIC -O0)
add_dependencies(test-support arcferry-cli)

# One program from a folder's sources, and one CTest entry for each of its *Test.cpp.
# A folder without a Main.cpp gets the usual one.
function(add_test_program name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/Main.cpp)
        list(APPEND sources ${PROJECT_SOURCE_DIR}/tests/Main.cpp)
    endif()
    add_executable(${name} ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE test-support)
    target_precompile_headers(${name} PRIVATE <QTest> <QJsonArray> <QJsonObject> <filesystem> <map> <set>)
    file(GLOB tests CONFIGURE_DEPENDS *Test.cpp)
    foreach(file IN LISTS tests)
        cmake_path(GET file STEM test)
        add_test(NAME ${test} COMMAND ${name} ${test})
        set_tests_properties(${test} PROPERTIES TIMEOUT 900 LABELS ${name}
            ENVIRONMENT "LC_ALL=C.UTF-8;LANGUAGE=en;QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=20140609")
    endforeach()
endfunction()

file(GLOB programs CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(file IN LISTS programs)
    cmake_path(GET file PARENT_PATH folder)
    add_subdirectory(${folder})
endforeach()
