find_package(Qt6 REQUIRED COMPONENTS Sql)
add_subdirectory(standin)

add_test_program(oracle-tests)
target_sources(oracle-tests PRIVATE ../engines/Engines.cpp)
target_link_libraries(oracle-tests PRIVATE oracle-standin Qt6::Sql)
