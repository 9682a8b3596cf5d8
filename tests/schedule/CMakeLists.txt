add_test_program(schedule-tests)
target_compile_definitions(schedule-tests PRIVATE MAIL_SERVER="${CMAKE_CURRENT_SOURCE_DIR}/mail_server.py")
