file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp cli/*.h)
add_executable(arcferry-cli CliMain.cpp ${cli_sources})
target_link_libraries(arcferry-cli PRIVATE arcferry-core)
target_compile_definitions(arcferry-cli PRIVATE ARCFERRY_VERSION="${PROJECT_VERSION}")
target_precompile_headers(arcferry-cli PRIVATE <app/cli/Command.h>)

add_executable(arcferry ConsoleMain.cpp)
target_link_libraries(arcferry PRIVATE arcferry-ui)
target_compile_definitions(arcferry PRIVATE ARCFERRY_VERSION="${PROJECT_VERSION}")
