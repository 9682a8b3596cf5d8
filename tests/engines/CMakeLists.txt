add_test_program(engine-tests)
target_link_libraries(engine-tests PRIVATE oracle-standin)
