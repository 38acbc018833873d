add_library(test_support STATIC Suite.cpp)
target_link_libraries(test_support PUBLIC stackwright_model Qt6::Test)
target_compile_definitions(test_support PUBLIC TESTS_DIRECTORY="${PROJECT_SOURCE_DIR}/tests")
stackwright_precompile(test_support Core)
