add_test_program(engine-tests)
