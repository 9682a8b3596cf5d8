add_test_program(sync-tests)
target_link_libraries(sync-tests PRIVATE oracle-standin)
