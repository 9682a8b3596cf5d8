# Loaded into arcferry-cli, so that the product needs no switches for faults.
add_library(faulty-disk MODULE preload/Calls.cpp preload/FaultyDisk.cpp preload/Sockets.cpp DiskImage.cpp FaultPlan.cpp)
target_include_directories(faulty-disk PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(faulty-disk PRIVATE -U_FORTIFY_SOURCE -fno-sanitize=all)
target_link_libraries(faulty-disk PRIVATE ${CMAKE_DL_LIBS})

add_test_program(sweep-tests)
target_compile_definitions(sweep-tests PRIVATE FAULTY_DISK="$<TARGET_FILE:faulty-disk>")
add_dependencies(sweep-tests faulty-disk)
# CTest starts the costly ones first.
set_tests_properties(ChoreSweepTest FailureSweepTest KillSweepTest RecoverySweepTest ServerSweepTest PROPERTIES COST 60)
