pkg_check_modules(TurboJpeg REQUIRED IMPORTED_TARGET libturbojpeg)

add_test_program(packet-tests)
target_link_libraries(packet-tests PRIVATE PkgConfig::TurboJpeg)
target_compile_definitions(packet-tests PRIVATE ARCFERRY_SOURCE="${PROJECT_SOURCE_DIR}")
