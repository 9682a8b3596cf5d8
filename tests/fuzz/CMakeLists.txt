# Compiled in every build, so that it cannot go stale. Only Clang has libFuzzer to link it with.
add_library(fuzz-targets OBJECT Parsers.cpp)
target_link_libraries(fuzz-targets PUBLIC test-support)

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    add_executable(fuzz ../packets/ArchiveWriters.cpp ../sheets/Sheets.cpp)
    target_link_libraries(fuzz PRIVATE fuzz-targets)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
