add_test_program(release-tests)
target_sources(release-tests PRIVATE ../sheets/Sheets.cpp)
target_compile_definitions(release-tests PRIVATE ARCFERRY_SOURCE="${PROJECT_SOURCE_DIR}"
    ARCFERRY_BUILD="${PROJECT_BINARY_DIR}")
add_dependencies(release-tests arcferry)
