# All of this stays below the tests' own build folder, where the programs in bin/ never look.
find_package(Java 17 REQUIRED COMPONENTS Development)
find_package(Qt6 REQUIRED COMPONENTS Sql)
find_file(H2_JAR h2.jar PATHS /usr/share/java REQUIRED)

set(classes ${CMAKE_CURRENT_BINARY_DIR}/classes)
file(GLOB server_sources CONFIGURE_DEPENDS server/*.java)
add_custom_command(OUTPUT ${classes}/dictionary.sql
    COMMAND ${Java_JAVAC_EXECUTABLE} -Xlint:all,-path -Werror -cp ${H2_JAR} -d ${classes} ${server_sources}
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/server/dictionary.sql ${classes}
    DEPENDS ${server_sources} server/dictionary.sql)
add_custom_target(oracle-standin-server DEPENDS ${classes}/dictionary.sql)

add_library(oracle-standin-qoci MODULE qoci/Plugin.cpp)
set_target_properties(oracle-standin-qoci PROPERTIES AUTOMOC ON
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/plugins/sqldrivers)
target_include_directories(oracle-standin-qoci PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(oracle-standin-qoci PRIVATE Qt6::Sql)

add_library(oracle-standin STATIC OracleStandIn.cpp)
target_link_libraries(oracle-standin PUBLIC test-support)
target_compile_definitions(oracle-standin PRIVATE STANDIN_JAVA="${Java_JAVA_EXECUTABLE}"
    STANDIN_CLASSES="${classes}:${H2_JAR}" STANDIN_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins"
    STANDIN_TOOLS="${CMAKE_CURRENT_SOURCE_DIR}/tools")
add_dependencies(oracle-standin oracle-standin-server oracle-standin-qoci)
