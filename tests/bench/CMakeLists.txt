add_executable(bench-packet PacketMaker.cpp)
target_link_libraries(bench-packet PRIVATE arcferry-core)

add_executable(bench-console ConsoleBench.cpp LongLog.cpp)
target_link_libraries(bench-console PRIVATE arcferry-ui)
