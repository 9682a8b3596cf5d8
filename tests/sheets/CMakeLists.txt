add_test_program(sheet-tests)
