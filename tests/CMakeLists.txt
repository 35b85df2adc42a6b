find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(GTest REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

pickglass_layer(pickglass_test_support support USES pickglass_shell PUBLIC GTest::gmock Qt6::Test)
target_precompile_headers(pickglass_test_support PRIVATE
    <gmock/gmock.h> <opencv2/imgproc.hpp> <QApplication> <QJsonObject> <QLabel> <QSqlQuery> <QTest> <stop_token>)

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
add_executable(pickglass-tests main.cpp ${tests})
target_link_libraries(pickglass-tests PRIVATE pickglass_test_support GDAL::GDAL exiv2lib)
target_precompile_headers(pickglass-tests REUSE_FROM pickglass_test_support)
set_property(SOURCE workflows/released_formats_test.cpp
    PROPERTY COMPILE_DEFINITIONS PICKGLASS_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
add_dependencies(pickglass-tests pickglass-cli)
gtest_discover_tests(pickglass-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)
if(NOT MSVC) # Compiling the tests takes far longer than running them.
    target_compile_options(pickglass_test_support PUBLIC -O0)
endif()

file(GLOB benchmarks CONFIGURE_DEPENDS bench/*.cpp)
add_executable(pickglass-bench ${benchmarks})
target_link_libraries(pickglass-bench PRIVATE pickglass_shell benchmark::benchmark)

add_executable(pickglass-digit-check crosscheck/digit_check.cpp)
target_link_libraries(pickglass-digit-check PRIVATE pickglass_pilling ZLIB::ZLIB)
