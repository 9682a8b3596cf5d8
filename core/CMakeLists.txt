pkg_check_modules(CoreLibraries REQUIRED IMPORTED_TARGET
    icu-uc libarchive libb2 libcrypto libcurl libdeflate libisal libmariadb libpq libsecret-1 libturbojpeg libxxhash
    pugixml re2 sqlite3)
find_package(Qt6 REQUIRED COMPONENTS Sql)
find_package(absl REQUIRED)
find_package(Boost REQUIRED)
find_package(tomlplusplus REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(arcferry-core STATIC ${sources})
target_include_directories(arcferry-core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(arcferry-core
    PUBLIC Qt6::Core
    PRIVATE PkgConfig::CoreLibraries absl::flat_hash_map Boost::headers tomlplusplus::tomlplusplus)
# Only one file uses Qt Sql, and finds its headers by their full names, so that the others compile without its flags.
target_link_libraries(arcferry-core INTERFACE $<LINK_ONLY:Qt6::Sql>)
target_precompile_headers(arcferry-core PRIVATE
    <QJsonObject> <QObject> <algorithm> <array> <chrono> <deque> <filesystem> <functional> <map> <mutex> <optional>
    <set> <span> <unordered_map> <variant> <vector>)

# The target update_translations brings the catalogue up to date with the sources.
file(GLOB_RECURSE translated_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/app/*.cpp ${PROJECT_SOURCE_DIR}/app/*.h
    ${PROJECT_SOURCE_DIR}/ui/*.cpp ${PROJECT_SOURCE_DIR}/ui/*.h)
qt_add_translations(arcferry-core TS_FILES ${PROJECT_SOURCE_DIR}/translations/arcferry_zh_CN.ts
    SOURCES ${sources} ${translated_sources} INCLUDE_DIRECTORIES ${PROJECT_SOURCE_DIR}
    LUPDATE_OPTIONS -locations none -no-obsolete)

file(GLOB profile CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/profile/*.toml)
qt_add_resources(arcferry-core profile PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${profile})
