add_test_program(translation-tests)
target_compile_definitions(translation-tests PRIVATE
    ARCFERRY_SOURCE="${PROJECT_SOURCE_DIR}" ARCFERRY_LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
