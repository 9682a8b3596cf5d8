add_test_program(sending-tests)
