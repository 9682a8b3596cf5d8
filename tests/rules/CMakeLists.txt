add_test_program(rules-tests)
target_link_libraries(rules-tests PRIVATE gmpxx gmp)
