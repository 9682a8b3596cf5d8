cmake_minimum_required(VERSION 3.25)
project(Arcferry VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets Concurrent LinguistTools)
find_package(PkgConfig REQUIRED)

# Fields that an initialiser leaves out take their defaults, which is the point of designated initialisers.
# GCC 12 warns falsely about overlapping string copies and unset optionals (its bugs 105329 and 80635).
add_compile_options(-Wall -Wextra -Wshadow -Wnon-virtual-dtor -Werror -Wno-missing-field-initializers
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
add_compile_definitions(QT_NO_KEYWORDS)

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

# Only the tests need RapidCheck, and the programs build without it.
find_package(rapidcheck QUIET)
if(rapidcheck_FOUND)
    enable_testing()
    add_subdirectory(tests)
endif()
