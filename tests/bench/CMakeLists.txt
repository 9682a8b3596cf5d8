add_executable(bench-packet PacketMaker.cpp)
target_link_libraries(bench-packet PRIVATE arcferry-core)
