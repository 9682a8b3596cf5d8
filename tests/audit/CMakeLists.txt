add_test_program(audit-tests)
